// The driver's events, on which a host thread sleeps until the GPU interrupts it.
#pragma once

#include <linux/kfd_ioctl.h>

#include "common.h"

namespace events {

int create(kfd_ioctl_create_event_args& call);
int destroy(kfd_ioctl_destroy_event_args& call);
int set(kfd_ioctl_set_event_args& call);
int wait(kfd_ioctl_wait_events_args& call);

void interrupt(u32 id);

}  // namespace events

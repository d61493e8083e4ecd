// The rings of packets that the host fills, and the one thread that serves them all.
#pragma once

#include <linux/kfd_ioctl.h>

#include "common.h"

struct Queue {
  u64 ring;  // a GPU address
  u64 ring_bytes;
  u64* read_position;
  u64* doorbell;
  // Runs the next packet. False if there is none or it has to wait: it never blocks.
  bool (*advance)(const Queue&);
};

// An AQL doorbell holds the index of the last packet, so this stands for none.
constexpr u64 kNoAqlPacket = UINT64_MAX;

bool advance_aql(const Queue& queue);
bool advance_sdma(const Queue& queue);

namespace queues {

// The queue's id is its index in `doorbells`.
int create(kfd_ioctl_create_queue_args& call, u64* doorbells, u32 doorbell_count);
int destroy(kfd_ioctl_destroy_queue_args& call);

}  // namespace queues

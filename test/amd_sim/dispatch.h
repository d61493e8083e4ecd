// Runs a kernel: splits its grid into workgroups and waves, and gives each wave its registers.
#pragma once

#include "common.h"

void dispatch(u64 packet_address);

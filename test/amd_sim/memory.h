// Allocations, and the GPU's page table over them.
#pragma once

#include <linux/kfd_ioctl.h>

#include "common.h"

namespace memory {

// A huge anonymous file, of which only the touched pages cost memory.
int sparse_file(const char* name);

void* view(int file, u64 offset, u64 size);

// What opening the render node gives. ROCm maps the allocations from it.
int file();

int available(kfd_ioctl_get_available_memory_args& call);
int allocate(kfd_ioctl_alloc_memory_of_gpu_args& call);
int release(kfd_ioctl_free_memory_of_gpu_args& call);
int map(kfd_ioctl_map_memory_to_gpu_args& call);
int unmap(kfd_ioctl_unmap_memory_from_gpu_args& call);

// Where the bytes at a GPU address are in this process. Stops the run unless the GPU may touch
// them.
void* translate(u64 address, u64 size);

template <typename T>
T& at(u64 address) {
  return *static_cast<T*>(translate(address, sizeof(T)));
}

}  // namespace memory

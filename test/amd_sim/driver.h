// The calls that ROCm makes on /dev/kfd.
#pragma once

namespace driver {

// What opening /dev/kfd gives. ROCm maps the doorbells from it.
int file();

bool owns(int file, unsigned long request);

// Returns 0 or an errno value.
int call(unsigned long request, void* arguments);

}  // namespace driver

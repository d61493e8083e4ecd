/* The host's part of HIP, without the kernel language, which no library's C API needs. */
#pragma once
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>

#ifdef __cplusplus
#include <cstdint>
#endif

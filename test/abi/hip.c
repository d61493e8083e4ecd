#include <hip/hip_runtime_api.h>

#include "received.h"

hipError_t hipLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes, hipStream_t stream) {
  RECEIVE(ADDRESS(function), grid.x, grid.y, grid.z, block.x, block.y, block.z, ADDRESS(arguments),
          shared_bytes, ADDRESS(stream));
  return hipSuccess;
}

hipError_t hipMalloc3D(hipPitchedPtr* pointer, hipExtent extent) {
  *pointer = make_hipPitchedPtr((void*)0x7f0000001000, extent.depth, extent.width, extent.height);
  return hipSuccess;
}

hipError_t hipMemset3D(hipPitchedPtr pointer, int value, hipExtent extent) {
  RECEIVE(ADDRESS(pointer.ptr), pointer.pitch, pointer.xsize, pointer.ysize, value, extent.width,
          extent.height, extent.depth);
  return hipSuccess;
}

hipError_t hipIpcOpenMemHandle(void** pointer, hipIpcMemHandle_t handle, unsigned flags) {
  RECEIVE(handle.reserved[0], handle.reserved[31], handle.reserved[63], flags);
  return hipSuccess;
}

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return (hipChannelFormatDesc){x, y, z, w, kind};
}

hipError_t hipTexRefSetMipmapLevelClamp(textureReference* texture, float low, float high) {
  texture->minMipmapLevelClamp = low;
  texture->maxMipmapLevelClamp = high;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  RECEIVE(properties->arch.hasWarpVote, properties->arch.hasWarpBallot);
  properties->arch = (hipDeviceArch_t){.hasDoubles = 1, .hasDynamicParallelism = 1};
  properties->totalGlobalMem = 192ull << 30;
  properties->asicRevision = device;  // the last field
  return hipSuccess;
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data,
                                unsigned flags) {
  callback(stream, hipErrorNotReady, data);
  return hipSuccess;
}

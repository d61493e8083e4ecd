#include <cuda.h>

#include "received.h"

CUresult cuMemPrefetchAsync_v2(CUdeviceptr pointer, size_t count, CUmemLocation location,
                               unsigned flags, CUstream stream) {
  RECEIVE(pointer, count, location.type, location.id, flags, ADDRESS(stream));
  return CUDA_SUCCESS;
}

CUresult cuMemAdvise_v2(CUdeviceptr pointer, size_t count, CUmem_advise advice,
                        CUmemLocation location) {
  RECEIVE(pointer, count, advice, location.type, location.localized.deviceId,
          location.localized.localityDomainId);
  return CUDA_SUCCESS;
}

CUresult cuIpcOpenMemHandle_v2(CUdeviceptr* pointer, CUipcMemHandle handle, unsigned flags) {
  RECEIVE(handle.reserved[0], handle.reserved[31], handle.reserved[63], flags);
  *pointer = 0xfedcba9876543210;
  return CUDA_SUCCESS;
}

CUresult cuOccupancyMaxPotentialBlockSize(int* grid, int* block, CUfunction function,
                                          CUoccupancyB2DSize bytes_for, size_t bytes, int limit) {
  RECEIVE(bytes_for ? bytes_for(limit) : bytes);
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig* config, CUfunction function, void** parameters,
                          void** extra) {
  const CUlaunchAttribute* attributes = config->attrs;
  RECEIVE(ADDRESS(config->hStream), config->numAttrs, attributes[0].value.clusterDim.z,
          attributes[1].id, attributes[1].value.priority);
  return CUDA_SUCCESS;
}

CUresult cuTensorMapReplaceAddress(CUtensorMap* map, void* address) {
  RECEIVE(ADDRESS(map) % _Alignof(CUtensorMap), map->opaque[15]);
  return CUDA_SUCCESS;
}

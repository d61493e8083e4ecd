"""y = a * x + y through the raw CUDA driver API and NVRTC."""

import ctypes
from ctypes import byref, c_float, c_int, c_size_t, c_void_p

import gpuctypes.cuda as cuda

SOURCE = b"""
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK = 1000, 64


def check(status: int) -> None:
    if status:
        raise RuntimeError(f"CUDA or NVRTC status {status}")


device, context, major, minor = cuda.CUdevice(), cuda.CUcontext(), c_int(), c_int()
check(cuda.cuInit(0))
check(cuda.cuDeviceGet(byref(device), 0))
check(cuda.cuDevicePrimaryCtxRetain(byref(context), device))
check(cuda.cuCtxSetCurrent(context))
check(cuda.cuDeviceComputeCapability(byref(major), byref(minor), device))

program, size = cuda.nvrtcProgram(), c_size_t()
option = cuda.char_pointer_cast(f"--gpu-architecture=sm_{major.value}{minor.value}")
check(cuda.nvrtcCreateProgram(byref(program), SOURCE, b"saxpy.cu", 0, None, None))
check(cuda.nvrtcCompileProgram(program, 1, byref(option)))
check(cuda.nvrtcGetCUBINSize(program, byref(size)))
cubin = ctypes.create_string_buffer(size.value)
check(cuda.nvrtcGetCUBIN(program, cubin))
check(cuda.nvrtcDestroyProgram(byref(program)))

module, kernel = cuda.CUmodule(), cuda.CUfunction()
check(cuda.cuModuleLoadData(byref(module), cubin))
check(cuda.cuModuleGetFunction(byref(kernel), module, b"saxpy"))

host = (c_float * COUNT)(*range(COUNT))
x, y = cuda.CUdeviceptr(), cuda.CUdeviceptr()
for memory in (x, y):
    check(cuda.cuMemAlloc(byref(memory), ctypes.sizeof(host)))
    check(cuda.cuMemcpyHtoD(memory, host, ctypes.sizeof(host)))

# The table holds bare addresses, so the values need names of their own to stay alive.
a, n = c_float(2), c_int(COUNT)
table = (c_void_p * 4)(*[ctypes.addressof(value) for value in (a, x, y, n)])
check(cuda.cuLaunchKernel(kernel, -(-COUNT // BLOCK), 1, 1, BLOCK, 1, 1, 0, None, table, None))
check(cuda.cuMemcpyDtoH(host, y, ctypes.sizeof(host)))

assert list(host) == [3 * i for i in range(COUNT)]
print(f"saxpy on CUDA: all {COUNT} elements are right")

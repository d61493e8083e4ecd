"""y = a * x + y through the CUDA driver API and NVRTC."""

from array import array
from ctypes import c_float, c_int, c_ubyte, c_void_p

import gpuctypes
import gpuctypes.cuda
from gpuctypes import OUT

SOURCE = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK = 1000, 64

cuda = gpuctypes.checked(gpuctypes.cuda)
cuda.cuInit(0)
device = cuda.cuDeviceGet(OUT, 0)
cuda.cuCtxSetCurrent(cuda.cuDevicePrimaryCtxRetain(OUT, device))
major, minor = cuda.cuDeviceComputeCapability(OUT, OUT, device)

program = cuda.nvrtcCreateProgram(OUT, SOURCE, "saxpy.cu", 0, None, None)
cuda.nvrtcCompileProgram(program, 1, [f"--gpu-architecture=sm_{major}{minor}"])
cubin = cuda.nvrtcGetCUBIN(program, OUT(c_ubyte * cuda.nvrtcGetCUBINSize(program, OUT)))
cuda.nvrtcDestroyProgram(program)
kernel = cuda.cuModuleGetFunction(OUT, cuda.cuModuleLoadData(OUT, cubin), "saxpy")

x, y = cuda.cuMemAlloc(OUT, 4 * COUNT), cuda.cuMemAlloc(OUT, 4 * COUNT)
for memory in (x, y):
    cuda.cuMemcpyHtoD(memory, array("f", range(COUNT)), 4 * COUNT)

arguments = c_float(2), c_void_p(x), c_void_p(y), c_int(COUNT)
cuda.cuLaunchKernel(kernel, -(-COUNT // BLOCK), 1, 1, BLOCK, 1, 1, 0, None, arguments, None)

assert cuda.cuMemcpyDtoH(OUT(c_float * COUNT), y, 4 * COUNT) == [3 * i for i in range(COUNT)]
print(f"saxpy on CUDA: all {COUNT} elements are right")

"""y = a * x + y through HIP and hiprtc."""

from array import array
from ctypes import c_float, c_int, c_ubyte, c_void_p

import gpuctypes
import gpuctypes.hip
from gpuctypes import OUT

SOURCE = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK = 1000, 64

hip = gpuctypes.checked(gpuctypes.hip)
target = hip.hipGetDeviceProperties(OUT, 0).gcnArchName.decode()

program = hip.hiprtcCreateProgram(OUT, SOURCE, "saxpy.hip", 0, None, None)
hip.hiprtcCompileProgram(program, 1, [f"--offload-arch={target}"])
code = hip.hiprtcGetCode(program, OUT(c_ubyte * hip.hiprtcGetCodeSize(program, OUT)))
hip.hiprtcDestroyProgram(program)
kernel = hip.hipModuleGetFunction(OUT, hip.hipModuleLoadData(OUT, code), "saxpy")

x, y = hip.hipMalloc(OUT, 4 * COUNT), hip.hipMalloc(OUT, 4 * COUNT)
for memory in (x, y):
    hip.hipMemcpyHtoD(memory, array("f", range(COUNT)), 4 * COUNT)

arguments = c_float(2), c_void_p(x), c_void_p(y), c_int(COUNT)
hip.hipModuleLaunchKernel(kernel, -(-COUNT // BLOCK), 1, 1, BLOCK, 1, 1, 0, None, arguments, None)

assert hip.hipMemcpyDtoH(OUT(c_float * COUNT), y, 4 * COUNT) == [3 * i for i in range(COUNT)]
print(f"saxpy on HIP: all {COUNT} elements are right")

"""y = a * x + y through raw HIP and hiprtc."""

import ctypes
from ctypes import byref, c_float, c_int, c_size_t, c_void_p

import gpuctypes.hip as hip

SOURCE = b"""
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
COUNT, BLOCK = 1000, 64


def check(status: int) -> None:
    if status:
        raise RuntimeError(f"HIP or hiprtc status {status}")


properties = hip.hipDeviceProp_t()
check(hip.hipGetDeviceProperties(byref(properties), 0))

program, size = hip.hiprtcProgram(), c_size_t()
option = hip.char_pointer_cast(b"--offload-arch=" + properties.gcnArchName)
check(hip.hiprtcCreateProgram(byref(program), SOURCE, b"saxpy.hip", 0, None, None))
check(hip.hiprtcCompileProgram(program, 1, byref(option)))
check(hip.hiprtcGetCodeSize(program, byref(size)))
code = ctypes.create_string_buffer(size.value)
check(hip.hiprtcGetCode(program, code))
check(hip.hiprtcDestroyProgram(byref(program)))

module, kernel = hip.hipModule_t(), hip.hipFunction_t()
check(hip.hipModuleLoadData(byref(module), code))
check(hip.hipModuleGetFunction(byref(kernel), module, b"saxpy"))

host = (c_float * COUNT)(*range(COUNT))
x, y = c_void_p(), c_void_p()
for memory in (x, y):
    check(hip.hipMalloc(byref(memory), ctypes.sizeof(host)))
    check(hip.hipMemcpy(memory, host, ctypes.sizeof(host), hip.hipMemcpyHostToDevice))

# The table holds bare addresses, so the values need names of their own to stay alive.
a, n = c_float(2), c_int(COUNT)
table = (c_void_p * 4)(*[ctypes.addressof(value) for value in (a, x, y, n)])
check(
    hip.hipModuleLaunchKernel(kernel, -(-COUNT // BLOCK), 1, 1, BLOCK, 1, 1, 0, None, table, None)
)
check(hip.hipMemcpy(host, y, ctypes.sizeof(host), hip.hipMemcpyDeviceToHost))

assert list(host) == [3 * i for i in range(COUNT)]
print(f"saxpy on HIP: all {COUNT} elements are right")

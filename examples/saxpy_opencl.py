"""y = a * x + y through raw OpenCL."""

import ctypes
from ctypes import byref, c_float, c_int, c_size_t

import gpuctypes.opencl as cl

SOURCE = """
kernel void saxpy(float a, global const float *x, global float *y, int n) {
  int i = get_global_id(0);
  if (i < n) y[i] += a * x[i];
}"""
COUNT = 1000


def check(status: int) -> None:
    if status:
        raise RuntimeError(f"OpenCL status {status}")


platform, device, status = cl.cl_platform_id(), cl.cl_device_id(), cl.cl_int()
check(cl.clGetPlatformIDs(1, byref(platform), None))
check(cl.clGetDeviceIDs(platform, cl.CL_DEVICE_TYPE_ALL, 1, byref(device), None))
context = cl.clCreateContext(None, 1, byref(device), None, None, byref(status))
check(status.value)
queue = cl.clCreateCommandQueue(context, device, 0, byref(status))
check(status.value)

source = cl.char_pointer_cast(SOURCE)
program = cl.clCreateProgramWithSource(context, 1, byref(source), None, byref(status))
check(status.value)
check(cl.clBuildProgram(program, 1, byref(device), None, None, None))
kernel = cl.clCreateKernel(program, b"saxpy", byref(status))
check(status.value)

host = (c_float * COUNT)(*range(COUNT))
nbytes = ctypes.sizeof(host)
x = cl.clCreateBuffer(context, cl.CL_MEM_COPY_HOST_PTR, nbytes, host, byref(status))
check(status.value)
y = cl.clCreateBuffer(context, cl.CL_MEM_COPY_HOST_PTR, nbytes, host, byref(status))
check(status.value)

for index, value in enumerate((c_float(2), x, y, c_int(COUNT))):
    check(cl.clSetKernelArg(kernel, index, ctypes.sizeof(value), byref(value)))
check(cl.clEnqueueNDRangeKernel(queue, kernel, 1, None, c_size_t(COUNT), None, 0, None, None))
check(cl.clEnqueueReadBuffer(queue, y, cl.CL_TRUE, 0, nbytes, host, 0, None, None))

assert list(host) == [3 * i for i in range(COUNT)]
print(f"saxpy on OpenCL: all {COUNT} elements are right")

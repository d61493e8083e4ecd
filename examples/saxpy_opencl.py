"""y = a * x + y through OpenCL."""

from array import array
from ctypes import byref, c_float, c_int, sizeof

import gpuctypes
import gpuctypes.opencl
from gpuctypes import OUT

SOURCE = """
kernel void saxpy(float a, global const float *x, global float *y, int n) {
  int i = get_global_id(0);
  if (i < n) y[i] += a * x[i];
}"""
COUNT = 1000

cl = gpuctypes.checked(gpuctypes.opencl)
platform = cl.clGetPlatformIDs(1, OUT, None)
device = cl.clGetDeviceIDs(platform, cl.CL_DEVICE_TYPE_ALL, 1, OUT, None)
context = cl.clCreateContext(None, 1, [device], None, None)
queue = cl.clCreateCommandQueue(context, device, 0)

program = cl.clCreateProgramWithSource(context, 1, [SOURCE], None)
cl.clBuildProgram(program, 1, [device], None, None, None)
kernel = cl.clCreateKernel(program, "saxpy")

values, nbytes = array("f", range(COUNT)), 4 * COUNT
x = cl.clCreateBuffer(context, cl.CL_MEM_COPY_HOST_PTR, nbytes, values)
y = cl.clCreateBuffer(context, cl.CL_MEM_COPY_HOST_PTR, nbytes, values)

for index, argument in enumerate((c_float(2), x, y, c_int(COUNT))):
    cl.clSetKernelArg(kernel, index, sizeof(argument), byref(argument))
cl.clEnqueueNDRangeKernel(queue, kernel, 1, None, [COUNT], None, 0, None, None)
result = cl.clEnqueueReadBuffer(queue, y, True, 0, nbytes, OUT(c_float * COUNT), 0, None, None)

assert result == [3 * i for i in range(COUNT)]
print(f"saxpy on OpenCL: all {COUNT} elements are right")

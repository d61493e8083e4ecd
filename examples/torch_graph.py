"""Captures launches on a torch tensor into a CUDA graph, and times its replay with events."""

from ctypes import c_float, c_int, c_void_p

import torch

import gpuctypes
import gpuctypes.cuda

SOURCE = """
extern "C" __global__ void add(float *x, float step, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] += step;
}"""
COUNT, LAUNCHES = 1 << 20, 100

cuda = gpuctypes.checked(gpuctypes.cuda)
tensor = torch.zeros(COUNT, device="cuda")
device = gpuctypes.open_device("cuda:0")  # the context that torch uses
device.synchronize()

stream, graph, executable = cuda.CUstream(), cuda.CUgraph(), cuda.CUgraphExec()
cuda.cuStreamCreate(stream, cuda.CU_STREAM_NON_BLOCKING)
kernel = device.compile(SOURCE).kernel("add", [c_void_p, c_float, c_int])
launch = kernel.bind(COUNT // 256, 256, stream=stream)

cuda.cuStreamBeginCapture(stream, cuda.CU_STREAM_CAPTURE_MODE_GLOBAL)
for _ in range(LAUNCHES):
    launch(tensor, 1.0, COUNT)
cuda.cuStreamEndCapture(stream, graph)
cuda.cuGraphInstantiateWithFlags(executable, graph, 0)

start, end, milliseconds = cuda.CUevent(), cuda.CUevent(), c_float()
cuda.cuEventCreate(start, cuda.CU_EVENT_DEFAULT)
cuda.cuEventCreate(end, cuda.CU_EVENT_DEFAULT)
cuda.cuEventRecord(start, stream)
cuda.cuGraphLaunch(executable, stream)
cuda.cuEventRecord(end, stream)
cuda.cuEventSynchronize(end)
cuda.cuEventElapsedTime(milliseconds, start, end)

assert bool((tensor == LAUNCHES).all())
print(f"{LAUNCHES} launches in {milliseconds.value:.3f} ms: all {COUNT} elements are right")

"""Captures launches on a torch tensor into a CUDA graph, and times its replay with events."""

from ctypes import c_float, c_int, c_void_p

import torch

import gpuctypes

SOURCE = """
extern "C" __global__ void add(float *x, float step, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] += step;
}"""
COUNT, LAUNCHES = 1 << 20, 100

device = gpuctypes.open_device("cuda:0")  # the context that torch uses
add = device.compile(SOURCE).kernel("add", [c_void_p, c_float, c_int])
tensor, stream = torch.zeros(COUNT, device="cuda"), device.stream()

with stream.capture() as graph:
    for _ in range(LAUNCHES):
        add(tensor, 1.0, COUNT, grid=COUNT // 256, block=256, stream=stream)

start = stream.record()
graph.launch()
seconds = stream.record().seconds_since(start)

assert bool((tensor == LAUNCHES).all())
print(f"{LAUNCHES} launches in {1000 * seconds:.3f} ms: all {COUNT} elements are right")

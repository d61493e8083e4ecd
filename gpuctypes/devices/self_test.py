"""One checked kernel, to prove that a device works."""

from __future__ import annotations

from array import array
from ctypes import c_float, c_int, c_void_p

from ..errors import Error
from .device import Device

_SAXPY_CPP = """
extern "C" __global__ void saxpy(float a, const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
_SAXPY_OPENCL = """
kernel void saxpy(float a, global const float *x, global float *y, int n) {
  int i = get_global_id(0);
  if (i < n) y[i] += a * x[i];
}"""
SAXPY_TYPES = [c_float, c_void_p, c_void_p, c_int]


def saxpy_source(runtime: str) -> str:
    return _SAXPY_OPENCL if runtime == "opencl" else _SAXPY_CPP


def saxpy(device: Device) -> str:
    """Says how it went, or raises."""
    count = 1000  # no multiple of the block
    xs, ys = array("f", range(count)), array("f", range(count, 0, -1))
    expected = [2 * x + y for x, y in zip(xs, ys)]
    kernel = device.compile(saxpy_source(device.runtime)).kernel("saxpy", SAXPY_TYPES)
    x, y = device.upload(xs), device.upload(ys)
    kernel.bind(grid=16, block=64)(2.0, x, y, count)
    right = sum(got == wanted for got, wanted in zip(y.download(ys), expected))
    result = f"saxpy got {right} of {count} elements right"
    if right != count:
        raise Error(result)
    return result

"""Copies of 256 MiB between ordinary host memory and a buffer."""

from __future__ import annotations

import ctypes
import time
import tracemalloc
from functools import partial
from typing import Callable

import gpuctypes
from gpuctypes import cuda, opencl

from .measure import US, baseline, medians, show

NBYTES = 256 << 20


def _milliseconds(copy: Callable[[], object]) -> float:
    start = time.perf_counter()
    result = copy()
    if isinstance(result, int) and result:
        raise RuntimeError(f"the C copy failed with status {result}")
    return 1e3 * (time.perf_counter() - start)


def run(device_id: str) -> None:
    device = gpuctypes.open_device(device_id)
    host = bytearray(b"\x01") * NBYTES
    buffer = device.upload(host)
    address, size = (ctypes.c_char * NBYTES).from_buffer(host), ctypes.c_size_t(NBYTES)
    if device.runtime == "cuda":
        copy, memory = baseline().cuda_copy, ctypes.c_void_p(buffer.handle)
        up = partial(copy, cuda.cuMemcpyHtoD, cuda.cuCtxSynchronize, memory, address, size)
        down = partial(copy, cuda.cuMemcpyDtoH, cuda.cuCtxSynchronize, address, memory, size)
    else:
        copy, rest = baseline().opencl_copy, (device.handle, buffer.handle, address, size)
        up = partial(copy, opencl.clEnqueueWriteBuffer, *rest)
        down = partial(copy, opencl.clEnqueueReadBuffer, *rest)

    ours: dict[str, Callable[[], object]] = {
        "Upload": partial(buffer.upload, host),
        "Download": partial(buffer.download, host),
    }
    for (title, with_us), with_c in zip(ours.items(), (up, down)):
        timers = {"C": partial(_milliseconds, with_c), US: partial(_milliseconds, with_us)}
        show(f"{title} of 256 MiB on {device.id}", "ms", medians(timers, rounds=61), "C")
        tracemalloc.start()
        with_us()
        print(f"Python's peak allocation during one: {tracemalloc.get_traced_memory()[1]} bytes")
        tracemalloc.stop()

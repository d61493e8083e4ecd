"""Copies of 256 MiB between ordinary host memory and a buffer."""

from __future__ import annotations

import ctypes
import itertools
import tracemalloc
from functools import partial
from typing import Callable

import gpuctypes
from gpuctypes import cuda, opencl

from .measure import US, Settings, check, figure, in_c, medians, row, table, timed

NBYTES = 256 << 20


def run(settings: Settings, device_id: str) -> None:
    device = gpuctypes.open_device(device_id)
    host = bytearray(b"\x01") * NBYTES
    buffer = device.upload(host)
    address, size = (ctypes.c_char * NBYTES).from_buffer(host), ctypes.c_size_t(NBYTES)
    if device.runtime == "cuda":
        copy, memory = in_c().cuda_copy, ctypes.c_void_p(buffer.handle)
        up = partial(copy, cuda.cuMemcpyHtoD, cuda.cuCtxSynchronize, memory, address, size)
        down = partial(copy, cuda.cuMemcpyDtoH, cuda.cuCtxSynchronize, address, memory, size)
    else:
        copy, rest = in_c().opencl_copy, (device.handle, buffer.handle, address, size)
        up = partial(copy, opencl.clEnqueueWriteBuffer, *rest)
        down = partial(copy, opencl.clEnqueueReadBuffer, *rest)
    marks = itertools.count()

    def milliseconds(copy: Callable[[], object]) -> float:
        """The two sides differ in their last bytes before the copy, and must agree after it."""
        host[-8:] = next(marks).to_bytes(8, "little")
        elapsed = timed(copy)
        check(buffer.download(offset=NBYTES - 8) == host[-8:], "a copy")
        return 1e3 * elapsed

    columns = ("", "C, ms", f"{US}, ms", "Times C", "Python's peak allocation, bytes")
    table(f"Copies of 256 MiB on {device.id}", *columns)
    directions: list[tuple[str, Callable[[bytearray], object], Callable[[], object]]] = [
        ("Upload", buffer.upload, up),
        ("Download", buffer.download, down),
    ]
    for title, ours, theirs in directions:
        timers = {
            "C": partial(milliseconds, theirs),
            US: partial(milliseconds, partial(ours, host)),
        }
        times = medians(timers, settings.seconds(0.5))
        tracemalloc.start()
        ours(host)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        row(title, figure(times["C"]), figure(times[US]), f"{times[US] / times['C']:.2f}", peak)

"""Costs that should not depend on how much is alive, each at one size and at ten times that.

Where a row times many objects, it gives the time for one. So a ratio near 1 means linear time.
"""

from __future__ import annotations

import time
from array import array
from typing import Callable

import gpuctypes
from gpuctypes.devices import Buffer, Kernel

from . import kernels
from .measure import Settings, check, figure, medians, row, table, timed

Timer = Callable[[], float]
_ALIGNED = 512  # a view that every OpenCL takes starts at a multiple of this


def _adds_one(kernel: Kernel, x: Buffer, y: Buffer) -> bool:
    y.upload(bytes(4))
    kernel.bind(1, 1)(1.0, x, y, 1)
    return y.download() == x.download()


def _closing(device_id: str, count: int) -> Timer:
    device = gpuctypes.open_device(device_id)
    kernel = device.compile(kernels.source(device.runtime)).kernel("saxpy", kernels.TYPES)
    x, y = device.upload(array("f", [1])), device.alloc(4)
    alive = [kernel.bind(1, 1) for _ in range(count)]
    for launch in alive:
        launch(0.0, x, y, 0)

    def seconds() -> float:
        check(_adds_one(kernel, x, y), "a launch between closes")
        alive.append(kernel.bind(1, 1))
        alive[-1](0.0, x, y, 0)
        device.synchronize()
        return timed(alive.pop().close)  # to release an older one, PoCL walks a list of them all

    return seconds


def _finding(device_id: str, count: int) -> Timer:
    device = gpuctypes.open_device(device_id)
    padding = "".join(f"KERNEL k{i}(GLOBAL int *p) {{ *p = {i}; }}\n" for i in range(count - 2))
    program = device.compile(kernels.source(device.runtime) + padding)
    x, y = device.upload(array("f", [1])), device.alloc(4)

    def seconds() -> float:
        found = []
        elapsed = timed(lambda: found.append(program.kernel("saxpy", kernels.TYPES)))
        check(_adds_one(found[0], x, y), "the kernel that was found")
        return elapsed

    return seconds


def _chain_of_views(device_id: str, count: int) -> Timer:
    device = gpuctypes.open_device(device_id)

    def seconds() -> float:
        arena = rest = device.alloc(count + 1)
        for _ in range(count):
            rest = rest[1:]
        check(rest.nbytes == 1, "the last view")
        device.synchronize()
        return timed(arena.close) / count

    return seconds


def _dropping_views(device_id: str, count: int) -> Timer:
    device = gpuctypes.open_device(device_id)
    kernel = device.compile(kernels.source(device.runtime)).kernel("saxpy", kernels.TYPES)
    one, arena = device.upload(array("f", [1])), device.alloc(_ALIGNED * count)

    def seconds() -> float:
        arena.fill(0)
        views = [arena[start : start + 4] for start in range(0, arena.nbytes, _ALIGNED)]
        for view in views[:: max(count // 50, 1)]:  # PoCL's own cost grows with each that it sees
            kernel(1.0, one, view, 1, grid=1, block=1)
        check(views[0].download() == one.download(), "a launch on a view")
        return timed(views.clear) / count

    return seconds


def _closing_in_a_capture(device_id: str, count: int) -> Timer:
    device = gpuctypes.open_device(device_id)
    stream, word = device.stream(), device.alloc(4)

    def seconds() -> float:
        buffers = [device.alloc(4) for _ in range(count)]
        start = time.perf_counter()
        with stream.capture() as graph:
            word.fill(1, stream=stream)
            for buffer in buffers:
                buffer.close()
        elapsed = time.perf_counter() - start
        word.fill(0)
        device.synchronize()
        graph.launch()
        check(word.download() == b"\1" * 4, "a capture with closes in it")
        return elapsed / count

    return seconds


_COSTS = {
    "`launcher.close()`, by launchers alive": (_closing, 1000),
    "`program.kernel()`, by kernels in the program": (_finding, 20),
    "Closing a chain of views, for each view": (_chain_of_views, 2000),
    "Dropping views, for each": (_dropping_views, 2000),
    "Closing buffers in a capture, for each": (_closing_in_a_capture, 500),
}


def run(settings: Settings, device_id: str) -> None:
    table(f"Growth on {device_id}", "", "Size", "µs", "Ten times that", "µs", "Ratio")
    for title, (make, size) in _COSTS.items():
        sizes = {f"{count:,}": count for count in (size, 10 * size)}
        timers = {label: make(device_id, count) for label, count in sizes.items()}
        (small, before), (large, after) = medians(timers, settings.seconds(0.25)).items()
        row(title, small, figure(1e6 * before), large, figure(1e6 * after), f"{after / before:.2f}")

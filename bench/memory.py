"""Memory and handle counts over long loops, in which nobody waits for the device."""

from __future__ import annotations

import ctypes
import gc
import os
import random
import sys
from array import array
from pathlib import Path
from typing import Callable

import gpuctypes
from gpuctypes import cuda, opencl
from gpuctypes.devices import Device

from . import kernels
from .measure import Settings, attempt, check, row, table


def _gauge(device: Device) -> tuple[str, Callable[[], int]]:
    """What the driver can tell of the device's use."""
    if device.runtime == "cuda" or "NVIDIA" in device.name:
        # NVIDIA's OpenCL counts nothing, but CUDA sees the whole card.
        witness = device if device.runtime == "cuda" else gpuctypes.open_device("cuda:0")

        def mebibytes() -> int:
            api, free, total = gpuctypes.checked(cuda), ctypes.c_size_t(), ctypes.c_size_t()
            api.cuCtxSetCurrent(witness.handle)
            api.cuMemGetInfo(free, total)
            return (total.value - free.value) >> 20

        return "Device MiB", mebibytes

    def references() -> int:
        api, context, count = gpuctypes.checked(opencl), opencl.cl_context(), opencl.cl_uint()
        where = ctypes.byref(context)
        api.clGetCommandQueueInfo(device.handle, opencl.CL_QUEUE_CONTEXT, 8, where, None)
        api.clGetContextInfo(context, opencl.CL_CONTEXT_REFERENCE_COUNT, 4, count, None)
        return count.value

    return "Objects in the context", references


def _kept_mebibytes(device: Device) -> int:
    """Dropped blocks pile up to a bound and are then cut back, so this differs at each reading."""
    return sum(size * len(blocks) for size, blocks in device._state.pool.items()) >> 20


def run(settings: Settings, device_id: str) -> None:
    device = gpuctypes.open_device(device_id)
    program = device.compile(kernels.source(device.runtime))
    saxpy, add_through = (program.kernel(name, kernels.TYPES) for name in ("saxpy", "add_through"))
    launch, x, y = saxpy.bind(1, 1), device.upload(array("f", [1])), device.alloc(4)
    heading, gauge = _gauge(device)
    gauge()  # builds its functions now, so that they do not count as growth
    sizes = random.Random(0)

    def temporary() -> None:
        nbytes = int(2 ** sizes.uniform(4, 22))  # 16 bytes to 4 MiB, seldom the same twice
        add_through(1.0, device.alloc(nbytes), y, 1, grid=1, block=1)

    stream, scratch, host = device.stream(), device.alloc(4), device.alloc_pinned(4)
    on_stream = saxpy.bind(1, 1, stream=stream)
    host[:] = x.download()

    def five_operations() -> None:
        scratch.fill(0, stream=stream)
        scratch.upload(memoryview(host), stream=stream)
        on_stream(1.0, scratch, y, 1)
        stream.wait(stream.record())

    # Each with how many things one step does. Every step adds 1 to `y`.
    series: dict[str, tuple[int, int, Callable[[], None]]] = {
        "launches": (1_000_000, 1, lambda: launch(1.0, x, y, 1)),
        "temporaries": (100_000, 1, temporary),
        "fills, pinned copies, launches, events and waits": (200_000, 5, five_operations),
    }
    if device.runtime == "cuda":
        with attempt("torch"):
            import torch

            tensor = torch.ones(1, device="cuda")
            series["launches with temporary tensors"] = (
                1_000_000,
                1,
                lambda: on_stream(1.0, tensor.clone(), y, 1),
            )
    columns: tuple[str, ...] = (
        "After",
        "Resident MiB",
        "Python blocks",
        "Files",
        heading,
        "Kept for reuse, MiB",
    )
    columns += ("Events",) if device.runtime == "cuda" else ()
    table(f"Memory on {device.id}", *columns)
    for what, (total, each, step) in series.items():
        total //= 20 if settings.quick else 1
        y.upload(bytes(4))
        for start, stop in [(0, total // 10), (total // 10, total // 2), (total // 2, total)]:
            for _ in range(start, stop):
                step()
            gc.collect()  # before any wait, which would hide what piles up without one
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            resident = f"{pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.1f}"
            files, blocks = len(os.listdir("/proc/self/fd")), f"{sys.getallocatedblocks():,}"
            cells = (resident, blocks, files, gauge(), _kept_mebibytes(device))
            events = getattr(device._state.backend, "_events", None)
            row(f"{stop * each:,} {what}", *cells, *([] if events is None else [len(events)]))
        check(y.download(array("f", [0]))[0] == total, what)

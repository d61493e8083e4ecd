"""Memory and handle counts over many launches, and over many buffers made and dropped."""

from __future__ import annotations

import ctypes
import gc
import os
import sys
from pathlib import Path

import gpuctypes
from gpuctypes import cuda, opencl
from gpuctypes.devices import Device
from gpuctypes.devices.self_test import SAXPY_TYPES, saxpy_source


def _device_usage(device: Device) -> str:
    if device.runtime == "cuda":
        gpuctypes.checked(cuda).cuMemGetInfo(free := ctypes.c_size_t(), total := ctypes.c_size_t())
        return f"{(total.value - free.value) >> 20} MiB in use"
    if device.runtime != "opencl":
        return "not measured"
    api, context, count = gpuctypes.checked(opencl), opencl.cl_context(), opencl.cl_uint()
    api.clGetCommandQueueInfo(
        device.handle, opencl.CL_QUEUE_CONTEXT, 8, ctypes.byref(context), None
    )
    api.clGetContextInfo(context, opencl.CL_CONTEXT_REFERENCE_COUNT, 4, count, None)
    return f"{count.value} context references"


def _row(label: str, device: Device) -> None:
    device.synchronize()
    gc.collect()
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    files, blocks = len(os.listdir("/proc/self/fd")), sys.getallocatedblocks()
    print(f"| {label} | {resident / 2**20:.1f} | {blocks} | {files} | {_device_usage(device)} |")


def run(device_id: str) -> None:
    with gpuctypes.open_device(device_id) as device:
        launch = (
            device.compile(saxpy_source(device.runtime)).kernel("saxpy", SAXPY_TYPES).bind(1, 1)
        )
        x = device.upload(bytes(4))
        _device_usage(device)  # builds its functions now, so that they do not count as growth
        print(f"\nMemory on {device.id}")
        print("| after | resident MiB | Python blocks | files | device |\n|---|---|---|---|---|")
        for start, stop in [(0, 100_000), (100_000, 1_000_000)]:
            for number in range(start, stop):
                launch(float(number), x, x, 1)
            _row(f"{stop:,} launches", device)
        for start, stop in [(0, 1_000), (1_000, 11_000)]:
            for _ in range(start, stop):
                launch(0.0, x, device.alloc(1 << 20), 1)
            _row(f"{stop:,} buffers of 1 MiB", device)

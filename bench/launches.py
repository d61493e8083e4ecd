"""Host time to queue a 4-argument kernel whose first argument changes at every launch.

Each peer gets its scalars ready-made, in the type that it takes best.
"""

from __future__ import annotations

import ctypes
import time
from array import array
from ctypes import c_void_p
from functools import partial
from typing import Any, Callable

import numpy

import gpuctypes
from gpuctypes import cuda, opencl
from gpuctypes.devices import Buffer, Device, Kernel, Program
from gpuctypes.devices.launch_code import converted, untyped_function
from gpuctypes.devices.self_test import SAXPY_TYPES, saxpy_source

from .measure import US, baseline, medians, show

THREADS = 64
BATCH = 500  # short of a full queue, where the device would set the pace
ROUNDS = 200
FLOATS = [float(number) for number in range(BATCH)]
NUMPY_FLOATS = [numpy.float32(number) for number in FLOATS]


def _cuda_peers(
    program: Program, kernel: Kernel, x: Buffer, y: Buffer
) -> dict[str, Callable[[], object]]:
    import cupy
    from cuda import core
    from cuda.bindings import driver

    n, x_address, y_address = numpy.int32(THREADS), x.handle, y.handle
    c_arguments = (kernel.handle, c_void_p(x_address), c_void_p(y_address), THREADS, BATCH)

    gpu = core.Device()
    gpu.set_current()
    core_kernel = core.ObjectCode.from_cubin(program.binary).get_kernel("saxpy")
    stream, config, core_launch = (
        gpu.default_stream,
        core.LaunchConfig(grid=1, block=THREADS),
        core.launch,
    )

    def with_core() -> None:
        for a in NUMPY_FLOATS:
            core_launch(stream, config, core_kernel, a, x_address, y_address, n)

    cupy_kernel = cupy.RawKernel(saxpy_source("cuda"), "saxpy")
    cupy_x, cupy_y = cupy.asarray(x), cupy.asarray(y)

    def with_cupy() -> None:
        for a in NUMPY_FLOATS:
            cupy_kernel((1,), (THREADS,), (a, cupy_x, cupy_y, n))

    function = driver.CUfunction(ctypes.cast(kernel.handle, c_void_p).value)
    null_stream, types, launch = driver.CUstream(0), tuple(SAXPY_TYPES), driver.cuLaunchKernel

    def with_bindings() -> None:
        for a in FLOATS:
            arguments = ((a, x_address, y_address, THREADS), types)
            launch(function, 1, 1, 1, THREADS, 1, 1, 0, null_stream, arguments, 0)

    # The least that any ctypes binding could take: one call, with nothing to check or convert.
    values = (
        ctypes.c_float(FLOATS[-1] / 2),
        c_void_p(x_address),
        c_void_p(y_address),
        ctypes.c_int(THREADS),
    )
    table = (c_void_p * len(values))(*map(ctypes.addressof, values))
    shape = cuda.CUlaunchConfig(1, 1, 1, THREADS, 1, 1)
    bare = untyped_function("CUDA", "cuLaunchKernelEx")
    constants = (ctypes.byref(shape), converted(kernel.handle), ctypes.byref(table), None)

    def with_bare_call(_keeps_alive: object = values) -> None:
        for _ in FLOATS:
            bare(*constants)

    return {
        "one bare ctypes call": with_bare_call,
        "C": partial(baseline().cuda_launches, cuda.cuLaunchKernel, *c_arguments),
        "cuda.core": with_core,
        "CuPy": with_cupy,
        "cuda.bindings": with_bindings,
    }


def _opencl_peers(
    device: Device, program: Program, kernel: Kernel, x: Buffer, y: Buffer
) -> dict[str, Callable[[], object]]:
    import pyopencl

    def shared(kind: Any, handle: Any) -> Any:
        return kind.from_int_ptr(ctypes.cast(handle, c_void_p).value)

    queue = shared(pyopencl.CommandQueue, device.handle)
    their_kernel = pyopencl.Kernel(shared(pyopencl.Program, program.handle), "saxpy")
    their_kernel.set_scalar_arg_dtypes([numpy.float32, None, None, numpy.int32])
    their_x, their_y = shared(pyopencl.Buffer, x.handle), shared(pyopencl.Buffer, y.handle)

    def with_pyopencl() -> None:
        for a in FLOATS:
            their_kernel(queue, (THREADS,), (THREADS,), a, their_x, their_y, THREADS)

    functions = (opencl.clSetKernelArg, opencl.clEnqueueNDRangeKernel)
    handles = (device.handle, kernel.handle, x.handle, y.handle)
    return {
        "C": partial(baseline().opencl_launches, *functions, *handles, THREADS, BATCH),
        "pyopencl": with_pyopencl,
    }


def run(device_id: str) -> tuple[str, dict[str, float]]:
    device = gpuctypes.open_device(device_id)
    program = device.compile(saxpy_source(device.runtime))
    kernel = program.kernel("saxpy", SAXPY_TYPES)
    x, y = (device.upload(array("f", [1] * THREADS)) for _ in "xy")
    launch = kernel.bind(grid=1, block=THREADS)

    def with_us(launch: Callable[..., None] = launch) -> None:
        for a in FLOATS:
            launch(a, x, y, THREADS)

    def microseconds(batch: Callable[[], object]) -> float:
        y.upload(bytes(y.nbytes))
        start = time.perf_counter()
        batch()
        elapsed = time.perf_counter() - start
        if list(y.download(array("f", bytes(y.nbytes)))) != [sum(FLOATS)] * THREADS:
            raise RuntimeError(f"{batch} computed a wrong result")
        return 1e6 * elapsed / BATCH

    if device.runtime == "cuda":
        batches = _cuda_peers(program, kernel, x, y)
        batches["our inner function"] = partial(with_us, launch.func)  # for the profile
    else:
        batches = _opencl_peers(device, program, kernel, x, y)
    batches[US] = with_us
    results = medians({name: partial(microseconds, b) for name, b in batches.items()}, ROUNDS)
    title = f"{device.id}, {device.name}"
    show(f"Launch on {title}", "µs", results, "C")
    return title, results

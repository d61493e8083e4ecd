"""The everyday workloads, done with the other ways to reach CUDA."""

from __future__ import annotations

import ctypes
from ctypes import c_void_p
from functools import partial
from typing import Any

import numpy

from gpuctypes import cuda
from gpuctypes.devices import Device

from .. import kernels
from ..measure import in_c
from . import workloads as w
from .library import Library
from .workloads import THREADS, Batch, Job


class Core(Library):
    name = "cuda.core"

    def __init__(self, device: Device) -> None:
        from cuda import core

        super().__init__(device)
        self.core, self.gpu = core, core.Device(int(device.id.partition(":")[2]))
        self.gpu.set_current()
        self.code = core.ObjectCode.from_cubin(self.program.binary)

    def _tools(self, job: Job, kernel: str = "saxpy") -> tuple[Any, ...]:
        """As local names, which Python reads fastest."""
        config = self.core.LaunchConfig(grid=1, block=THREADS)
        stream, n = self.gpu.default_stream, numpy.int32(job.n)
        return self.core.launch, stream, config, self.code.get_kernel(kernel), n

    def same(self, job: Job) -> Batch:
        launch, stream, config, kernel, n = self._tools(job)
        arguments = job.arguments(numpy.float32, w.address)

        def batch() -> None:
            for a, x, y in arguments:
                launch(stream, config, kernel, a, x, y, n)

        return batch

    rotating = addresses = same

    def tensors(self, job: Job) -> Batch:
        launch, stream, config, kernel, n = self._tools(job)
        arguments = job.arguments(numpy.float32, w.tensor)

        def batch() -> None:
            for a, x, y in arguments:
                launch(stream, config, kernel, a, x.data_ptr(), y.data_ptr(), n)

        return batch

    def grid(self, job: Job) -> Batch:
        launch, stream, _, kernel, n = self._tools(job)
        configure, x, y = self.core.LaunchConfig, job.xs[0].handle, job.ys[0].handle
        steps = [(numpy.float32(step.a), step.grid) for step in job.steps]

        def batch() -> None:
            for a, grid in steps:
                launch(stream, configure(grid=grid, block=THREADS), kernel, a, x, y, n)

        return batch

    def temporary(self, job: Job) -> Batch:
        launch, stream, config, kernel, n = self._tools(job, "add_through")
        gpu, arguments, size = self.gpu, job.arguments(numpy.float32, w.address), w.TEMPORARY

        def batch() -> None:
            for a, _, y in arguments:
                launch(stream, config, kernel, a, gpu.allocate(size, stream=stream), y, n)

        return batch

    def graph_or_loop(self, job: Job) -> Batch:
        launch, _, config, kernel, n = self._tools(job)
        stream, arguments = self.gpu.create_stream(), job.arguments(numpy.float32, w.address)

        def batch() -> None:
            for _ in range(w.REPLAYS):
                for a, x, y in arguments:
                    launch(stream, config, kernel, a, x, y, n)
                stream.sync()

        return batch

    def graph(self, job: Job) -> Batch:
        launch, _, config, kernel, n = self._tools(job)
        stream, builder = self.gpu.create_stream(), self.gpu.create_graph_builder()
        builder.begin_building()
        for a, x, y in job.arguments(numpy.float32, w.address):
            launch(builder, config, kernel, a, x, y, n)
        graph = builder.end_building().complete()

        def batch() -> None:
            for _ in range(w.REPLAYS):
                graph.launch(stream)
                stream.sync()

        return batch


class CuPy(Library):
    name = "CuPy"

    def __init__(self, device: Device) -> None:
        import cupy

        super().__init__(device)
        self.cupy, self.module = cupy, cupy.RawModule(code=kernels.source("cuda"))

    def _tools(self, job: Job, kernel: str = "saxpy") -> tuple[Any, ...]:
        return self.module.get_function(kernel), (1,), (THREADS,), numpy.int32(job.n)

    def same(self, job: Job) -> Batch:
        kernel, grid, block, n = self._tools(job)
        arguments = job.arguments(numpy.float32, w.array)

        def batch() -> None:
            for a, x, y in arguments:
                kernel(grid, block, (a, x, y, n))

        return batch

    rotating = arrays = same

    def grid(self, job: Job) -> Batch:
        kernel, _, block, n = self._tools(job)
        x, y = w.array(job.xs[0]), w.array(job.ys[0])
        steps = [(numpy.float32(step.a), step.grid) for step in job.steps]

        def batch() -> None:
            for a, grid in steps:
                kernel((grid,), block, (a, x, y, n))

        return batch

    def temporary(self, job: Job) -> Batch:
        kernel, grid, block, n = self._tools(job, "add_through")
        empty, size, byte = self.cupy.empty, w.TEMPORARY, numpy.dtype("u1")
        arguments = job.arguments(numpy.float32, w.array)

        def batch() -> None:
            for a, _, y in arguments:
                kernel(grid, block, (a, empty(size, byte), y, n))

        return batch

    def round_trip(self, job: w.RoundTrip) -> Batch:
        kernel, grid, block, n = self._tools(job)
        arguments, source, result = job.arguments(numpy.float32, w.array), job.source, job.result

        def batch() -> None:
            for a, x, y in arguments:
                x.set(source)
                kernel(grid, block, (a, x, y, n))
                y.get(out=result)

        return batch

    def pipeline(self, job: w.Pipeline) -> Batch:
        kernel, _, _, n = self._tools(job)
        streams = [self.cupy.cuda.Stream(non_blocking=True) for _ in range(2)]
        chunks, a = job.chunks(streams, [w.array(y) for y in job.ys]), numpy.float32(w.FACTOR)

        def batch() -> None:
            for stream, chunk, source, result in chunks:
                with stream:
                    chunk.set(source)
                    kernel((job.n // 256,), (256,), (a, chunk, chunk, n))
                    chunk.get(out=result, blocking=False)
            for stream in streams:
                stream.synchronize()

        return batch

    small_pipeline = pipeline


class Bindings(Library):
    name = "cuda.bindings"

    def __init__(self, device: Device) -> None:
        from cuda.bindings import driver

        super().__init__(device)
        self.driver = driver

    def _tools(self, job: Job) -> tuple[Any, ...]:
        function = self.driver.CUfunction(ctypes.cast(self.saxpy.handle, c_void_p).value)
        stream, types = self.driver.CUstream(0), tuple(kernels.TYPES)
        return self.driver.cuLaunchKernel, function, stream, types, job.n

    def same(self, job: Job) -> Batch:
        launch, function, stream, types, n = self._tools(job)
        arguments = job.arguments(float, w.address)

        def batch() -> None:
            for a, x, y in arguments:
                launch(function, 1, 1, 1, THREADS, 1, 1, 0, stream, ((a, x, y, n), types), 0)

        return batch

    rotating = addresses = same

    def round_trip(self, job: w.RoundTrip) -> Batch:
        launch, function, stream, types, n = self._tools(job)
        upload, download = self.driver.cuMemcpyHtoD, self.driver.cuMemcpyDtoH
        arguments, source, result = job.arguments(float, w.address), job.source, job.result

        def batch() -> None:
            for a, x, y in arguments:
                upload(x, source, 4 * n)
                launch(function, 1, 1, 1, THREADS, 1, 1, 0, stream, ((a, x, y, n), types), 0)
                download(result, y, 4 * n)

        return batch


class C(Library):
    name, is_peer = "C", False

    def same(self, job: Job) -> Batch:
        x, y = c_void_p(job.xs[0].handle), c_void_p(job.ys[0].handle)
        arguments = (cuda.cuLaunchKernel, self.saxpy.handle, x, y, THREADS, w.BATCH)
        return partial(in_c().cuda_launches, *arguments)


class BareCall(Library):
    """The least that any ctypes binding could take: nothing is stored, checked or converted."""

    name, is_peer = "one bare ctypes call", False

    def same(self, job: Job) -> Batch:
        mean = sum(step.a for step in job.steps) / len(job.steps)
        given: tuple[Any, ...] = (mean, job.xs[0].handle, job.ys[0].handle, job.n)
        self.values = [ctype(value) for ctype, value in zip(kernels.TYPES, given)]
        table = (c_void_p * len(given))(*map(ctypes.addressof, self.values))
        config = cuda.CUlaunchConfig(1, 1, 1, THREADS, 1, 1)
        function = c_void_p.from_param(ctypes.cast(self.saxpy.handle, c_void_p).value)
        constants = (ctypes.byref(config), function, ctypes.byref(table), None)
        launch = ctypes.CDLL("libcuda.so.1").cuLaunchKernelEx

        def batch() -> None:
            for _ in job.steps:
                launch(*constants)

        return batch


LIBRARIES = [Core, CuPy, Bindings, C, BareCall]

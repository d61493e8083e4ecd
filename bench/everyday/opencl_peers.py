"""The everyday workloads, done with the other ways to reach OpenCL, in the same context as ours."""

from __future__ import annotations

import ctypes
from functools import partial
from typing import Any

import numpy

from gpuctypes import opencl
from gpuctypes.devices import Device

from ..measure import in_c
from . import workloads as w
from .library import Library
from .workloads import THREADS, Batch, Job


def _shared(kind: Any, ours: Any) -> Any:
    return kind.from_int_ptr(ctypes.cast(ours.handle, ctypes.c_void_p).value)


class PyOpenCL(Library):
    name = "pyopencl"

    def __init__(self, device: Device) -> None:
        import pyopencl.tools

        super().__init__(device)
        self.cl: Any = pyopencl
        self.buffer = partial(_shared, pyopencl.Buffer)

    def _tools(self, job: Job, name: str = "saxpy") -> tuple[Any, ...]:
        """As local names, which Python reads fastest."""
        kernel = self.cl.Kernel(_shared(self.cl.Program, self.program), name)
        kernel.set_scalar_arg_dtypes([numpy.float32, None, None, numpy.int32])
        return kernel, _shared(self.cl.CommandQueue, self.device), (THREADS,), job.n

    def same(self, job: Job) -> Batch:
        kernel, queue, block, n = self._tools(job)
        arguments = job.arguments(float, self.buffer)

        def batch() -> None:
            for a, x, y in arguments:
                kernel(queue, block, block, a, x, y, n)

        return batch

    rotating = same

    def grid(self, job: Job) -> Batch:
        kernel, queue, block, n = self._tools(job)
        x, y = self.buffer(job.xs[0]), self.buffer(job.ys[0])
        steps = [(step.a, step.grid * THREADS) for step in job.steps]

        def batch() -> None:
            for a, threads in steps:
                kernel(queue, (threads,), block, a, x, y, n)

        return batch

    def temporary(self, job: Job) -> Batch:
        kernel, queue, block, n = self._tools(job, "add_through")
        pool = self.cl.tools.MemoryPool(self.cl.tools.ImmediateAllocator(queue))
        arguments, size = job.arguments(float, self.buffer), w.TEMPORARY

        def batch() -> None:
            for a, _, y in arguments:
                kernel(queue, block, block, a, pool.allocate(size), y, n)

        return batch

    def round_trip(self, job: w.RoundTrip) -> Batch:
        kernel, queue, block, n = self._tools(job)
        copy, arguments = self.cl.enqueue_copy, job.arguments(float, self.buffer)
        source, result = job.source, job.result

        def batch() -> None:
            for a, x, y in arguments:
                copy(queue, x, source)
                kernel(queue, block, block, a, x, y, n)
                copy(queue, result, y)

        return batch

    def graph_or_loop(self, job: Job) -> Batch:
        launches, queue = self.same(job), _shared(self.cl.CommandQueue, self.device)

        def batch() -> None:
            for _ in range(w.REPLAYS):
                launches()
                queue.finish()

        return batch

    def pipeline(self, job: w.Pipeline) -> Batch:
        kernel, queue, _, n = self._tools(job)
        queues, copy = [self.cl.CommandQueue(queue.context) for _ in range(2)], self.cl.enqueue_copy
        chunks = job.chunks(queues, [self.buffer(y) for y in job.ys])

        def batch() -> None:
            events = []  # dropping a copy's event would wait for it
            for queue, chunk, source, result in chunks:
                events.append(copy(queue, chunk, source, is_blocking=False))
                kernel(queue, (n,), (256,), w.FACTOR, chunk, chunk, n)
                events.append(copy(queue, result, chunk, is_blocking=False))
            for queue in queues:
                queue.finish()

        return batch

    small_pipeline = pipeline


class C(Library):
    name, is_peer = "C", False

    def same(self, job: Job) -> Batch:
        functions = (opencl.clSetKernelArg, opencl.clEnqueueNDRangeKernel)
        handles = (self.device.handle, self.saxpy.handle, job.xs[0].handle, job.ys[0].handle)
        return partial(in_c().opencl_launches, *functions, *handles, THREADS, w.BATCH)


LIBRARIES = [PyOpenCL, C]

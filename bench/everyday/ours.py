"""The everyday workloads, done with gpuctypes."""

from __future__ import annotations

from typing import Any, Callable

from gpuctypes.devices import Device

from .. import kernels
from ..measure import US
from . import workloads as w
from .library import Library
from .workloads import THREADS, Batch, Job


def _itself(buffer: Any) -> Any:
    return buffer


class Launching(Library):
    """The workloads that differ only in their arguments, through a launcher."""

    is_peer = False

    def __init__(self, device: Device, name: str = US) -> None:
        super().__init__(device)
        self.name = name

    def _launches(self, job: Job, pointer: Callable[[Any], Any]) -> Batch:
        launch, arguments, n = self.saxpy.bind(1, THREADS), job.arguments(float, pointer), job.n

        def batch() -> None:
            for a, x, y in arguments:
                launch(a, x, y, n)

        return batch

    def same(self, job: Job) -> Batch:
        return self._launches(job, _itself)

    rotating = same

    def addresses(self, job: Job) -> Batch:
        return self._launches(job, w.address)

    def tensors(self, job: Job) -> Batch:
        return self._launches(job, w.tensor)

    def arrays(self, job: Job) -> Batch:
        return self._launches(job, w.array)


class Unbound(Launching):
    """The same, by calling the kernel itself."""

    def _launches(self, job: Job, pointer: Callable[[Any], Any]) -> Batch:
        saxpy, arguments, n = self.saxpy, job.arguments(float, pointer), job.n

        def batch() -> None:
            for a, x, y in arguments:
                saxpy(a, x, y, n, grid=1, block=THREADS)

        return batch


class Ours(Launching):
    def grid(self, job: Job) -> Batch:
        saxpy, x, y, n = self.saxpy, job.xs[0], job.ys[0], job.n
        steps = [(step.a, step.grid) for step in job.steps]

        def batch() -> None:
            for a, grid in steps:
                saxpy(a, x, y, n, grid=grid, block=THREADS)

        return batch

    def temporary(self, job: Job) -> Batch:
        launch = self.program.kernel("add_through", kernels.TYPES).bind(1, THREADS)
        device, arguments, n, size = self.device, job.arguments(float, _itself), job.n, w.TEMPORARY

        def batch() -> None:
            for a, _, y in arguments:
                launch(a, device.alloc(size), y, n)

        return batch

    def round_trip(self, job: w.RoundTrip) -> Batch:
        launch, arguments, n = self.saxpy.bind(1, THREADS), job.arguments(float, _itself), job.n
        source: Any = job.source
        result: Any = job.result

        def batch() -> None:
            for a, x, y in arguments:
                x.upload(source)
                launch(a, x, y, n)
                y.download(result)

        return batch

    def graph(self, job: Job) -> Batch:
        stream = self.device.stream()
        with stream.capture() as graph:
            for a, x, y in job.arguments(float, _itself):
                self.saxpy(a, x, y, job.n, grid=1, block=THREADS, stream=stream)

        def batch() -> None:
            for _ in range(w.REPLAYS):
                graph.launch()
                stream.synchronize()

        return batch

    graph_or_loop = graph

    def pipeline(self, job: w.Pipeline) -> Batch:
        streams = [self.device.stream() for _ in range(2)]
        saxpy, chunks, n = self.saxpy, job.chunks(streams, job.ys), job.n

        def batch() -> None:
            for stream, chunk, source, result in chunks:
                chunk.upload(source, stream=stream)
                saxpy(w.FACTOR, chunk, chunk, n, grid=n // 256, block=256, stream=stream)
                chunk.download(result, stream=stream)
            for stream in streams:
                stream.synchronize()

        return batch

    small_pipeline = pipeline

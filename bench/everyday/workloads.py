"""What every library is asked to do, and the host's model of the result."""

from __future__ import annotations

import functools
from typing import Any, Callable, NamedTuple, Sequence

import numpy

from gpuctypes.devices import Device

THREADS = 64
BATCH = 500  # short of a full queue, where the device would set the pace
BUFFERS = 4
TEMPORARY = 1 << 20
SMALL = 32  # floats in a round trip
GRAPH, REPLAYS = 100, 5
PIPELINE, CHUNK, SMALL_CHUNK = 64 << 20, 2 << 20, 64 << 10  # in floats
SMALL_CHUNKS = 64
FACTOR = 2.0  # the pipeline's `a`

Batch = Callable[[], object]


class Step(NamedTuple):
    """One launch: its scalar, which of the buffers it takes, and its blocks."""

    a: float
    x: int = 0
    y: int = 0
    grid: int = 1


class Job:
    """One library's memory for one workload. Peers get the addresses, so one check serves all."""

    def __init__(self, device: Device, steps: list[Step], n: int = THREADS) -> None:
        self.device, self.steps, self.n = device, steps, n
        self.xs = [device.upload(numpy.full(n, 1 + i, "f4")) for i in range(BUFFERS)]
        self.ys = [device.upload(numpy.zeros(n, "f4")) for _ in range(BUFFERS)]
        self.expected = numpy.zeros((BUFFERS, n), "f4")
        for step in steps:
            self.expected[step.y, : step.grid * THREADS] += step.a * (1 + step.x)

    def arguments(
        self, scalar: Callable[[float], Any], pointer: Callable[[Any], Any]
    ) -> list[tuple[Any, Any, Any]]:
        """Each step's `a`, `x` and `y`, ready-made in the types that a library takes best."""
        xs, ys = [pointer(x) for x in self.xs], [pointer(y) for y in self.ys]
        return [(scalar(step.a), xs[step.x], ys[step.y]) for step in self.steps]

    def reset(self) -> None:
        for y in self.ys:
            y.upload(bytes(y.nbytes))

    def is_right(self) -> bool:
        return [y.download() for y in self.ys] == [row.tobytes() for row in self.expected]


class RoundTrip(Job):
    def __init__(self, device: Device) -> None:
        super().__init__(device, [Step(float(a)) for a in range(100)], SMALL)
        self.source, self.result = numpy.ones(SMALL, "f4"), numpy.zeros(SMALL, "f4")

    def reset(self) -> None:
        super().reset()
        self.xs[0].upload(bytes(4 * SMALL))
        self.result[:] = 0

    def is_right(self) -> bool:
        return bool((self.result == self.expected[0]).all())


class Replays(Job):
    def __init__(self, device: Device) -> None:
        super().__init__(device, [Step(float(a)) for a in range(GRAPH)])
        self.expected *= REPLAYS


@functools.lru_cache(maxsize=None)
def _pinned_arrays(device: Device) -> tuple[Any, Any]:
    """Shared by the libraries: where host memory lies decides how fast it is copied."""
    memories: list[Any] = [device.alloc_pinned(4 * PIPELINE) for _ in range(2)]
    source, result = (numpy.frombuffer(memory, "f4") for memory in memories)
    source.reshape(-1, CHUNK)[:] = numpy.arange(CHUNK, dtype="f4")
    source.reshape(-1, CHUNK)[:] += numpy.arange(PIPELINE // CHUNK, dtype="f4")[:, None]
    return source, result


class Pipeline(Job):
    """Chunks take turns on two streams: up, `chunk += FACTOR * chunk`, and down."""

    _SAMPLE = slice(None, None, 251)  # reading it all would take longer than the pipeline

    def __init__(self, device: Device, chunk: int = CHUNK, total: int = PIPELINE) -> None:
        super().__init__(device, [], chunk)
        self.source, self.result = (array[:total] for array in _pinned_arrays(device))

    def chunks(self, streams: Sequence[Any], buffers: Sequence[Any]) -> list[tuple[Any, ...]]:
        """Each chunk's stream, device memory, source and destination."""
        pairs = zip(self.source.reshape(-1, self.n), self.result.reshape(-1, self.n))
        return [(streams[i % 2], buffers[i % 2], *pair) for i, pair in enumerate(pairs)]

    def reset(self) -> None:
        self.result[self._SAMPLE] = -1

    def is_right(self) -> bool:
        return bool((self.result[self._SAMPLE] == (1 + FACTOR) * self.source[self._SAMPLE]).all())


class Workload(NamedTuple):
    title: str
    job: Callable[[Device], Any]
    steps: int = BATCH  # what a batch's time is divided by


def _same(device: Device) -> Job:
    return Job(device, [Step(float(a)) for a in range(BATCH)])


def _rotating(device: Device) -> Job:
    return Job(device, [Step(float(a), a % BUFFERS, a % (BUFFERS - 1)) for a in range(BATCH)])


def _growing(device: Device) -> Job:
    return Job(device, [Step(float(a), grid=1 + a) for a in range(BATCH)], BATCH * THREADS)


# A library takes part in a workload by having a method of that name, from a job to a batch.
WORKLOADS = {
    "same": Workload("The same buffers", _same),
    "rotating": Workload("Rotating buffers", _rotating),
    "addresses": Workload("Raw addresses", _rotating),
    "tensors": Workload("torch tensors", _rotating),
    "arrays": Workload("CuPy arrays", _rotating),
    "grid": Workload("A grid that changes at every launch", _growing),
    "temporary": Workload("A 1 MiB temporary at every launch", _same),
    "round_trip": Workload("Upload 128 bytes, launch, download", RoundTrip, 100),
    "graph_or_loop": Workload("100 launches and the wait: our graph, their loop", Replays, REPLAYS),
    "graph": Workload("100 launches and the wait: both as graphs", Replays, REPLAYS),
    "pipeline": Workload("256 MiB through a pinned, two-stream pipeline", Pipeline, 1),
    "small_pipeline": Workload(
        "One 256 KiB chunk of such a pipeline",
        functools.partial(Pipeline, chunk=SMALL_CHUNK, total=SMALL_CHUNKS * SMALL_CHUNK),
        SMALL_CHUNKS,
    ),
}


def address(buffer: Any) -> Any:
    return buffer.handle


def tensor(buffer: Any) -> Any:
    import torch

    return torch.as_tensor(buffer, device="cuda")


def array(buffer: Any) -> Any:
    import cupy

    return cupy.asarray(buffer)

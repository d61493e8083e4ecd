"""How a launch, a copy or a fill gets onto a stream, or into a graph.

In one of our captures on CUDA and HIP, the driver records the work. On HSA and OpenCL we note each
call, and replay them all on one queue, in the order in which they were made. That order satisfies
every event.
"""

from __future__ import annotations

import ctypes
import weakref
from _thread import RLock
from contextlib import suppress
from typing import Any, Callable, Dict, NamedTuple, Sequence

from ..._cleanup import holding
from ...errors import Error
from .device_state import Handle, release_at_collections
from .loans import RETURN_FUNCTION, Loan
from .memory import Memory
from .resource import Resource
from .streams import StreamState

Work = Callable[..., None]  # Its first argument is the backend's stream, which a replay changes.
# A place in a capture: for each stream's key, how many of that stream's steps come before it.
Place = Dict[object, int]


def queue_work(
    stream: StreamState,
    is_named: bool,
    work: Work,
    arguments: Sequence[Any],
    resources: Sequence[Resource[Any]],
    foreign: Sequence[object] = (),
    foreign_bytes: int = 0,
) -> None:
    """Queues `work(*arguments)`. `is_named` is False if the user gave no `stream=`.

    `resources` are our objects that the work uses. The caller holds their handles, and has called
    `record_stream`. `foreign` are other people's objects, which we keep until the work is done.
    """
    device = stream.device
    if stream.capture:
        stream.capture.add(stream, work, arguments, resources, foreign, foreign_bytes)
    elif not is_named and device.gpu.captures and device.gpu.is_capturing_here():
        raise ValueError(
            "this thread is capturing a stream, and work without stream= would run at once and be "
            "missing from the graph: pass stream="
        )
    elif stream.is_shared and (capture_id := device.backend.capture_id(stream.value)):
        held = _held_for_their_graph(stream, capture_id)
        _hold_handles(held, resources)
        held.update({id(each): each for each in foreign})
        work(*arguments)
    elif not foreign:
        work(*arguments)
    else:
        try:
            work(*arguments)
            stream.keep(foreign, foreign_bytes)
        except KeyboardInterrupt:  # the work may be queued
            stream.keep(foreign, 0)
            raise


def _hold_handles(held: dict[int, object], resources: Sequence[Resource[Any]]) -> None:
    """For a graph, which may run at any time and on any stream."""
    for resource in resources:
        if id(handle := resource._require()) not in held:
            if isinstance(handle, Memory):
                handle.mark_address_escaped()
            held[id(handle)] = handle


def _held_for_their_graph(stream: StreamState, capture_id: int) -> dict[int, object]:
    """What stays alive, by id, for as long as the graph that someone else is capturing does."""
    if stream.foreign_capture is None or stream.foreign_capture[0] != capture_id:
        loan = Loan(ctypes.c_uint64(), {})
        flag = ctypes.addressof(loan.flag)
        stream.device.backend.call_when_graph_dies(stream.value, RETURN_FUNCTION, flag)
        stream.foreign_capture = capture_id, loan.objects
        release_at_collections()
    return stream.foreign_capture[1]


class GraphState(Handle):
    """`value` is the driver's executable graph, and `definition` its graph, where it has those."""

    def __init__(self, context: Handle) -> None:
        self.definition: Any = None
        self.steps: list[tuple[Work, Sequence[Any]]] = []  # where we replay
        self.handles: dict[int, object] = {}  # ours that it uses, by id
        self.foreign: dict[int, object] = {}  # other people's objects, likewise
        self._lock = RLock()
        device = context.device
        super().__init__(device, None, _nothing, device.least_weight, (context, self.foreign))

    def launch(self, stream: StreamState) -> None:
        """Neither a driver's graph nor our replay may be launched from two threads at once."""

        def launch() -> None:
            if self.value:
                self.device.backend.launch_graph(self.value, stream.value)
            for work, arguments in self.steps:
                work(stream.value, *arguments)

        if self.foreign:
            self.device.hold_until_wait(self, self.foreign)
        holding(self._lock, launch)

    def __del__(self) -> None:
        self.steps, self.handles = [], {}  # Each of ours waits for the device by itself.
        super().__del__()


def _nothing(value: object) -> None:
    pass


class CapturedEvent(NamedTuple):
    capture: weakref.ref[Capture]  # which holds the graph, and so must end with its `with` block
    place: Place
    event: Any  # the driver's, where it records

    def make_wait(self, stream: StreamState) -> None:
        if (capture := self.capture()) is None or capture not in stream.device.gpu.captures:
            raise ValueError("this event was recorded in a capture that has ended")
        capture.wait(stream, self)


class Capture:
    def __init__(self, origin: StreamState, graph: GraphState) -> None:
        self._origin, self._graph = origin, graph
        self._backend, self._gpu = origin.device.backend, origin.device.gpu
        self._places: dict[StreamState, Place] = {origin: {}}  # where each of its streams now is
        self._events: list[Any] = []
        self._is_finished = False
        self.resources: dict[int, Resource[Any]] = {}  # the public objects that it uses, by id

    def begin(self) -> None:
        self._gpu.add_capture(self)
        self._origin.capture = self
        if self._backend.has_graphs:
            self._backend.begin_capture(self._origin.value)

    def add(
        self,
        stream: StreamState,
        work: Work,
        arguments: Sequence[Any],
        resources: Sequence[Resource[Any]],
        foreign: Sequence[object],
        foreign_bytes: int,
    ) -> None:
        """Takes what `queue_work` does."""
        graph = self._graph
        for resource in resources:
            if id(resource) not in self.resources:
                _hold_handles(graph.handles, [resource])
                if (owner := getattr(resource._require(), "owner", None)) is not None:
                    graph.foreign[id(owner)] = owner
                self.resources[id(resource)] = resource
        if foreign and any(id(each) not in graph.foreign for each in foreign):
            graph.foreign.update({id(each): each for each in foreign})
            graph.weight += foreign_bytes
        if self._backend.has_graphs:
            work(*arguments)
        else:
            graph.steps.append((work, arguments[1:]))
        if stream is not self._origin:
            self._step(stream)

    # Forking and joining

    def record(self, stream: StreamState) -> CapturedEvent:
        event = None
        if self._backend.has_graphs:
            self._events.append(event := self._backend.record_in_capture(stream.value))
        return CapturedEvent(weakref.ref(self), dict(self._places[stream]), event)

    def wait(self, stream: StreamState, event: CapturedEvent) -> None:
        if stream.capture is not self and stream.is_captured():
            raise ValueError("this event was recorded in another capture than the stream is in")
        if stream not in self._places:
            self._places[stream], stream.capture = {}, self
            self._step(stream)
        if self._backend.has_graphs:
            self._backend.wait_in_capture(stream.value, event.event)
        place = self._places[stream]
        place.update({key: max(steps, place.get(key, 0)) for key, steps in event.place.items()})

    def _step(self, stream: StreamState) -> None:
        place = self._places[stream]
        place[stream.key] = place.get(stream.key, 0) + 1

    def _unjoined(self) -> list[StreamState]:
        """The streams with steps that the origin has not waited for."""
        joined = self._places[self._origin]
        return [
            stream
            for stream, place in self._places.items()
            if place.get(stream.key, 0) > joined.get(stream.key, 0)
        ]

    # Ending

    def finish(self) -> None:
        """Completes the graph."""
        if self._unjoined():
            raise ValueError(
                "a stream that waited for an event of the capture has not joined it again. At the "
                "end, make the captured stream wait for that one: stream.wait(other.record())"
            )
        if self._backend.has_graphs:
            backend, graph = self._backend, self._graph
            definition = backend.end_capture(self._origin.value)
            self._origin.capture = None

            def release(graph_exec: Any) -> None:
                if graph_exec:
                    backend.destroy_graph_exec(graph_exec)
                backend.destroy_graph(definition)

            graph.definition, graph.release = definition, release
            graph.value = backend.instantiate(definition)
        self._is_finished = True

    def end(self) -> None:
        """Leaves every stream usable, whether or not `finish` ran. It may be repeated."""
        backend, origin = self._backend, self._origin
        if origin.capture is self and backend.has_graphs:
            for stream in self._unjoined():  # or the driver would fail to end it
                with suppress(Error):
                    self.wait(origin, self.record(stream))
            with suppress(Error, ValueError):
                backend.destroy_graph(backend.end_capture(origin.value))
        for stream in self._places:
            if stream.capture is self:
                stream.capture = None
        while self._events:
            backend.destroy_captured_event(self._events.pop())
        if not self._is_finished:
            for held in (self._graph.steps, self._graph.handles, self._graph.foreign):
                held.clear()
        self._gpu.captures.pop(self, None)

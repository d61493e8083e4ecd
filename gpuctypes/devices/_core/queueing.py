"""How a launch, a copy or a fill gets onto a stream, or into a graph."""

from __future__ import annotations

import ctypes
from typing import Any, Callable, Sequence

from .device_state import release_at_collections
from .loans import RETURN_FUNCTION, Loan
from .memory import Memory
from .resource import Resource
from .streams import StreamState

Work = Callable[..., None]  # takes the backend's stream first


def queue_work(
    stream: StreamState,
    is_named: bool,
    work: Work,
    arguments: Sequence[Any],
    resources: Sequence[Resource[Any]],
    foreign: Sequence[object] = (),
    foreign_bytes: int = 0,
) -> None:
    """Queues `work(stream, *arguments)`. `is_named` is False if the user gave no `stream=`.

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
        hold_handles(held, resources)
        held.update({id(each): each for each in foreign})
        work(stream.value, *arguments)
    elif not foreign:
        work(stream.value, *arguments)
    else:
        try:
            work(stream.value, *arguments)
            stream.keep(foreign, foreign_bytes)
        except KeyboardInterrupt:  # the work may be queued
            stream.keep(foreign, 0)
            raise


def hold_handles(held: dict[int, object], resources: Sequence[Resource[Any]]) -> None:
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

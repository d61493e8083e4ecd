"""Keeps our work in order with that of the libraries whose arrays it uses.

A launch runs after the work on each array's current stream. If the user named no stream, those
streams then wait for the launch too, so that the program behaves as if it had run on them.
gpuctypes/_foreign.py reads the arrays themselves.
"""

from __future__ import annotations

from typing import Any, Sequence

from ..._foreign import ArrayReaders, GpuArray
from .._backends.untyped import as_address
from .._core.queueing import Work, queue_work
from .._core.resource import Resource
from .._core.streams import Streams, StreamState


def other_streams(
    streams: Streams, stream: StreamState, arrays: Sequence[GpuArray]
) -> list[StreamState]:
    """The arrays' current streams, except for `stream`."""
    others: list[StreamState] = []
    asked = None
    own_address = stream.address if stream.is_shared or stream.is_default else None
    for _, _, _, current_stream, _ in arrays:
        if current_stream is None or current_stream is asked:  # as for a library's second array
            continue
        asked = current_stream
        if (address := current_stream()) != own_address:
            other = streams.at(address)
            if other is not stream and other not in others:
                others.append(other)
    return others


def queue_with_arrays(
    stream: StreamState,
    others: Sequence[StreamState],
    is_named: bool,
    work: Work,
    resources: Sequence[Resource[Any]],
    arrays: Sequence[GpuArray],
    nbytes: int,
) -> None:
    """`queue_work` for work that uses these arrays, which take `nbytes` and are on `others`."""
    owners = [owner for *_, owner in arrays]
    for other in others:
        _follow(stream, other)
    queue_work(stream, is_named, work, (stream.value,), resources, owners, nbytes)
    if not is_named:
        for other in others:
            stream.device.backend.order(other.value, after=stream.value)


def _follow(stream: StreamState, other: StreamState) -> None:
    backend = stream.device.backend
    if not other.is_captured():
        stream.follow(other)
    elif stream.is_captured() and backend.capture_id(stream.value) == backend.capture_id(
        other.value
    ):
        event = backend.record_in_capture(other.value)  # an edge of that graph
        backend.wait_in_capture(stream.value, event)
        backend.destroy_captured_event(event)
    else:
        raise ValueError(
            "an array's current stream is being captured, and this launch would run at once and be "
            "missing from that graph: pass that stream as stream="
        )


def array_readers(streams: Streams) -> ArrayReaders:
    """Each takes an array, and the stream that is about to use it."""
    backend = streams.device.backend

    def dlpack_stream(stream: StreamState) -> int:
        """What a DLPack producer is to make wait for its array."""
        if not stream.can_be_ordered():  # so the host will wait for this one
            return as_address(backend.private_stream())
        return backend.dlpack_default_stream if stream.is_default else streams.share(stream)

    return ArrayReaders(backend.vendor, backend.index, True, dlpack_stream)

"""An in-order queue of work."""

from __future__ import annotations

import weakref
from contextlib import suppress
from typing import Any, ContextManager, Tuple

from ...errors import Error
from .._core.device_state import Handle
from .._core.resource import Resource
from .._core.streams import Streams, StreamState
from . import offered_if
from .event import Event, raw_event
from .graph import Graph, capturing

_MOST_DROPPED = 16  # streams that wait to be released, since a GPU has few hardware queues


class Stream(Resource[StreamState]):
    """A queue of work, from `Device.stream`. Its work runs in order."""

    _what = "stream"

    def __init__(self, device: Resource[Handle], streams: Streams, priority: int) -> None:
        context, state, backend = device._require(), streams.device, streams.device.backend
        self._streams = streams
        raw = state.retry_when_full(backend.create_stream, priority)
        weight = state.bound // _MOST_DROPPED + 1
        stream = StreamState(state, raw, backend.destroy_stream, weight, context)
        state.streams.add(weakref.ref(stream, state.streams.discard))
        super().__init__(device, stream)

    def __repr__(self) -> str:
        return f"<Stream on {self._streams.device.backend.id}>"

    def close(self) -> None:
        """Waits for this stream's work, and releases it. Its events and graphs stay usable."""
        stream = self._handle
        if stream and stream.device.can_wait_in_close() and not stream.capture:
            with suppress(Error):  # a device that has failed has no work left
                stream.synchronize()
            stream.weight = 0  # It need not wait for the whole device now.
        del stream  # or we would keep it from being dropped
        self._invalidate(self._what)

    @offered_if("offers_cuda_stream")
    def __cuda_stream__(self) -> Tuple[int, int]:
        """The protocol's version and the raw handle, on CUDA, for torch, CuPy and cuda.core."""
        return 0, self._stream_address()

    def record(self) -> Event:
        """An event that is done once all work queued here so far is."""
        stream = self._require()
        return Event(self._parent, stream, stream)

    def wait(self, event: Event) -> None:
        """Makes later work on this stream wait for `event`. The host goes on.

        If the event was recorded in a capture, this stream becomes part of that capture.

        Raises ValueError if the event is closed or on another device, or if only this stream is
        in a capture.
        """
        stream = self._require()
        if isinstance(event, Event) and event._captured and event._state is stream.device:
            event._captured.make_wait(stream)
        else:
            raw = raw_event(stream.device, event)
            stream.refuse_in_capture("a wait for an event from outside the capture")
            stream.device.backend.stream_wait_event(stream.value, raw)

    def synchronize(self) -> None:
        """Waits for this stream's work. Raises `gpuctypes.Error` if a kernel failed."""
        stream = self._require()
        if stream.capture:
            stream.refuse_in_capture("a wait for the stream")
        stream.synchronize()

    def capture(self) -> ContextManager[Graph]:
        """In `with stream.capture() as graph`, work for this stream goes into the graph instead.

        A graph takes launches, `copy_from`, `fill`, and copies to and from pinned memory. Another
        stream joins the capture by waiting for an event of it, and this stream must wait for that
        one again before the block ends. On CUDA and HIP, the graph also takes what a raw module is
        asked to do on `handle`.

        Whatever cannot be captured raises ValueError, and the capture goes on. So does a launch,
        `copy_from` or `fill` without `stream=` in this thread.
        """
        return capturing(self._parent, self, self._streams)

    def _raw(self, handle: StreamState) -> Any:
        if handle.device.backend.takes_foreign_streams:
            self._streams.share(handle)
        return handle.device.backend.raw_stream(handle.value)

    @property
    def _vendor(self) -> int:
        return self._streams.device.backend.vendor

    def _stream_address(self) -> int:
        """For `checked`."""
        stream = self._require()
        if not stream.device.backend.takes_foreign_streams:
            raise TypeError(f"{self!r} is no stream of CUDA's or HIP's: pass its handle")
        stream.device.backend.require_not_reset()
        return self._streams.share(stream)

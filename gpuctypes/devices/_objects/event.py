"""A point in a stream's work."""

from __future__ import annotations

from typing import Any, Optional

from .._core.device_state import DeviceState, Handle
from .._core.queueing import CapturedEvent
from .._core.resource import Resource, closed_error
from .._core.streams import StreamState


class Event(Resource[Handle]):
    """A point in a stream's work, from `Stream.record` or `Device.record`.

    An event that is recorded in a capture only orders that capture's streams, through
    `Stream.wait`. Any other use of it raises ValueError.
    """

    # Programs make events in their inner loops, so an event has no `Handle`: it owns the driver's
    # event itself, until it is dropped. It asks its device whether that is open, and holds the
    # device's handle during a call.
    _what = "event"
    _captured: Optional[CapturedEvent] = None

    def __init__(self, device: Resource[Handle], held: Handle, stream: StreamState) -> None:
        """Records it. `held` is a handle that keeps the stream alive during the call."""
        self._parent, self._state, self._is_usable = device, held.device, not stream.capture
        if stream.capture:
            self._captured = stream.capture.record(stream)
            return
        if stream.batch:  # so that whoever waits for this event finds what came before it let go
            stream.end_batch()
        self._event = held.device.backend.record(stream.value)

    def __del__(self) -> None:
        try:
            state, event, self._is_usable = self._state, self._event, False
        except AttributeError:  # it was captured, or recording it failed
            return
        if not (state.is_exiting or state.is_inherited):
            state.backend.release_event(event)

    def __repr__(self) -> str:
        return f"<Event on {self._state.backend.id}>"

    def close(self) -> None:
        """Ends the use of this event. It does not wait."""
        self._is_usable, self._captured = False, None

    @property
    def done(self) -> bool:
        """Whether all work before it has finished. It never waits."""
        context = self._require()
        return context.device.backend.is_done(self._event)

    def synchronize(self) -> None:
        """Waits for the work before it. Raises `gpuctypes.Error` if a kernel failed."""
        context = self._require()
        context.device.backend.wait_for_event(self._event)
        context.device.release_completed()

    def seconds_since(self, earlier: Event) -> float:
        """Waits for both events, and gives the device's time between them.

        Raises ValueError if `earlier` is closed, or on another device.
        """
        context = self._require()
        device = context.device
        seconds = device.backend.seconds_between(raw_event(device, earlier), self._event)
        device.release_completed()
        return seconds

    def _require(self) -> Handle:
        context: Optional[Handle] = self._parent._handle
        if context is not None and self._is_usable and not context.is_dropped:
            return context
        if self._captured:
            raise ValueError(
                "this event was recorded in a capture, where it only lets another stream wait: "
                "for any other use, record one before or after the `with` block"
            )
        raise closed_error(self._what, self._parent._closed_with)

    def _raw(self, handle: Handle) -> Any:
        return handle.device.backend.raw_event(self._event)


def raw_event(device: DeviceState, event: object) -> Any:
    if not isinstance(event, Event):
        raise TypeError(f"expected an event from record(), not {type(event).__name__}")
    if event._require().device is not device:
        raise ValueError("this event belongs to another open device")
    return event._event

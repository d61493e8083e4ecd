"""A stream as the core sees it: the default one, one of ours, or another library's."""

from __future__ import annotations

import ctypes
import weakref
from _thread import get_ident
from typing import Any

from ..._foreign import stream_handle
from .._backends.untyped import as_address
from .device_state import Batch, DeviceState, Handle
from .loans import loans
from .resource import closed_error

# A batch ends when it has this many bytes. Each piece of work counts for at least a 128th of that.
_BATCH_BYTES = 16 << 20
_LEAST_BYTES = _BATCH_BYTES // 128
_LEGACY, _PER_THREAD, _FIRST_ADDRESS = 1, 2, 4096  # as raw handles
_MOST_FOREIGN_STREAMS = 256


class StreamState(Handle):
    """For the default stream and other libraries' streams, it releases nothing."""

    def __init__(self, device: DeviceState, value: Any, *ownership: Any) -> None:
        self.key = object()  # stands for it in caches, which must not keep it from being dropped
        self.is_default = self.is_foreign = False
        self.is_shared = False  # Others know its `address`, so they may be capturing it.
        self.address = 0
        self.capture: Any = None  # our own `Capture`, if it is part of one
        # The id of the last capture that someone else made of it, and what we hold for that graph.
        self.foreign_capture: tuple[int, dict[int, object]] | None = None
        self.follows_default_at = 0  # It waits for the default stream's work up to this tick.
        self.batch: Batch | None = None
        super().__init__(device, value, *ownership)

    # Ordering

    def is_captured(self) -> bool:
        return bool(self.capture or (self.is_shared and self.device.backend.capture_id(self.value)))

    def refuse_in_capture(self, what: str) -> None:
        if self.capture:
            raise ValueError(f"{what} cannot be captured: do it before or after the `with` block")

    def can_be_ordered(self) -> bool:
        """Whether an event between it and another stream would leave every capture intact."""
        if self.is_default:
            return not self.device.backend.is_default_stream_blocked()
        return not self.is_captured()

    def follow(self, other: StreamState) -> None:
        """Later work here runs after what is on `other` now, which must not be captured."""
        device = self.device
        start = next(device.clock)
        if self.can_be_ordered() and other.can_be_ordered():
            device.backend.order(self.value, after=other.value)
        elif other.is_default:
            device.wait_for_default_stream()
        else:
            device.backend.wait_for_stream(other.value)
        # Behind another library's handle there may be another stream next time.
        if other.is_default and not self.is_foreign:
            self.follows_default_at = start

    def synchronize(self) -> None:
        device = self.device
        if not device.batches:
            device.backend.wait_for_stream(self.value)
        else:
            batches = device.seal_batches(self.key)
            device.backend.wait_for_stream(self.value)
            device.let_go(batches)
        if device.batches or loans:
            device.release_completed()

    # Keeping other people's objects alive

    def keep(self, objects: object, nbytes: int) -> None:
        """Keeps the objects, which take `nbytes`, until all that is queued here now is done.

        An event for each piece of work would double its cost. So the objects gather in a batch,
        and a wait for the stream, or one event after the whole batch, tells when they may go.
        """
        batch = self.batch
        if batch is None or batch.is_sealed:
            batch = Batch(self.key)
            self.device.batches[batch] = None
            self.batch = batch
        batch.objects.append(objects)
        batch.nbytes += nbytes + _LEAST_BYTES
        if batch.nbytes >= _BATCH_BYTES:
            self.end_batch()
            self._limit_batches()

    def end_batch(self) -> None:
        batch, self.batch, device, backend = self.batch, None, self.device, self.device.backend
        if batch and not batch.is_sealed and not (self.is_shared and self.is_captured()):
            batch.is_sealed = True
            batch.event = Handle(device, backend.record(self.value), backend.release_event)
            device.release_completed()

    def _limit_batches(self) -> None:
        """A loop that outruns the device would hold ever more. Two batches keep the device busy."""
        device, backend = self.device, self.device.backend
        earlier = [each for each in list(device.batches) if each.stream_key is self.key][:-2]
        if sum(each.nbytes for each in earlier) > device.bound and (event := earlier[-1].event):
            backend.wait_for_event(event.value)
            device.release_completed()


class Streams:
    """One device's streams, by what a user may pass as `stream=`."""

    def __init__(self, device: DeviceState, stream_class: Any) -> None:
        self.device, self.stream_class = device, stream_class  # the public one
        self.default = StreamState(device, device.backend.default_stream)
        self.default.is_default = True
        self._shared: weakref.WeakValueDictionary[int, StreamState] = weakref.WeakValueDictionary()
        self._foreign: dict[object, StreamState] = {}

    def find(self, stream: Any) -> StreamState:
        if stream is None:
            return self.default
        if type(stream) is not self.stream_class:
            return self.at(stream if type(stream) is int else self._address_in(stream))
        state: StreamState = stream._require()
        if state.device is not self.device:
            raise ValueError("this stream belongs to another open device")
        return state

    def at(self, address: int) -> StreamState:
        """For a raw handle."""
        key = (address, get_ident()) if address == _PER_THREAD else address
        state = self._foreign.get(key) or self._shared.get(address) or self._new(address, key)
        if state.is_dropped:
            raise closed_error("stream", "")
        return state

    def share(self, stream: StreamState) -> int:
        """The raw handle of one of our streams, as a number, for someone else to use."""
        if not stream.is_shared:
            stream.address = as_address(stream.value)
            self._foreign.pop(stream.address, None)  # an earlier stream had this address
            self._shared[stream.address], stream.is_shared = stream, True
        return stream.address

    def _new(self, address: int, key: object) -> StreamState:
        device = self.device
        if not device.backend.takes_foreign_streams:
            raise ValueError(
                f"{device.backend.id} has no raw streams: stream must come from device.stream()"
            )
        if address in (0, _LEGACY):
            return self._foreign.setdefault(key, self.default)
        if address >> 64 or _PER_THREAD < address < _FIRST_ADDRESS:
            raise TypeError(f"an int stands for a stream's raw handle, and {address} is none")
        if len(self._foreign) >= _MOST_FOREIGN_STREAMS:
            self._foreign.clear()
            if device.batches:  # which nothing but a wait would end now
                device.wait_and_trim(device.bound)
        state = StreamState(device, device.backend.foreign_stream(address))
        state.address, state.is_shared, state.is_foreign = address, True, True
        return self._foreign.setdefault(key, state)

    @staticmethod
    def _address_in(stream: Any) -> int:
        if isinstance(stream, (ctypes._Pointer, ctypes.c_void_p)):
            return as_address(stream)
        if (address := stream_handle(stream)) is None:
            raise TypeError(
                "stream must come from device.stream(), have __cuda_stream__, or be a raw handle "
                f"(torch: stream.cuda_stream, CuPy: stream.ptr), not {type(stream).__name__}"
            )
        return address

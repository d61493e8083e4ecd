"""Host memory that the device can copy to and from by itself."""

from __future__ import annotations

import ctypes
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .._core.device_state import Handle
from .._core.resource import Resource

_ADDRESS_SPACE = 2**48

if TYPE_CHECKING:

    class _Bytes:
        def __buffer__(self, flags: int, /) -> memoryview: ...
        def __len__(self) -> int: ...

else:

    class _Byte(ctypes.Union):
        """Its arrays have the format "B". c_ubyte's have "<B", which memoryview cannot index."""

        _fields_ = (("value", ctypes.c_ubyte),)

    # Before Python 3.12, a class can get the buffer protocol only by inheriting it.
    _Bytes = _Byte * 0


class PinnedBuffer(Resource[Handle], _Bytes):
    """`nbytes` of page-locked host memory, from `Device.alloc_pinned`. Its handle is the address.

    It has the buffer protocol, so `memoryview` and `numpy.frombuffer` view it, and it can be
    indexed like a memoryview. The memory is freed once it and its last view are gone, so a view
    stays valid after `close()`.
    """

    _what = "pinned buffer"
    nbytes: int
    _memory: Handle  # which `close()` leaves alone, since every view holds this object

    def __repr__(self) -> str:
        return f"<PinnedBuffer of {self.nbytes} bytes>"

    def __hash__(self) -> int:
        return object.__hash__(self)  # like every other resource, and unlike a ctypes array

    def __getitem__(self, index: Any) -> Any:
        self._require().device.backend.require_not_reset()
        return memoryview(self)[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._require().device.backend.require_not_reset()
        memoryview(self)[index] = value


@lru_cache(maxsize=64)
def _class_of_size(nbytes: int) -> Any:
    attributes = {"_length_": nbytes, "__module__": PinnedBuffer.__module__}
    return type(PinnedBuffer)("PinnedBuffer", (PinnedBuffer,), attributes)  # type: ignore[misc]


def make_pinned(device: Resource[Handle], nbytes: int) -> PinnedBuffer:
    if nbytes > _ADDRESS_SPACE:
        raise ValueError(f"cannot pin {nbytes} bytes: no host has that many")
    context = device._require()
    state, backend = context.device, context.device.backend
    host = state.retry_when_full(backend.allocate_pinned, nbytes or 1)
    memory = Handle(state, host, backend.free_pinned, max(nbytes, state.least_weight), context)
    pinned: PinnedBuffer = _class_of_size(nbytes).from_address(host)
    pinned.nbytes, pinned._memory, pinned._handle = nbytes, memory, memory
    # It does not keep the `Device` alive, or a queued copy, which keeps it, would too.
    device._add_dependent(pinned)
    return pinned

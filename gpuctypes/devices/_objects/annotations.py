"""What the public methods take."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any, Protocol, Sequence, SupportsIndex, Union

if TYPE_CHECKING:
    from ..._typing import Buffer as HostBuffer

    RawStream = Union[int, ctypes.c_void_p, "ctypes._Pointer[Any]"]
else:
    HostBuffer = Any  # the buffer protocol has a name only from Python 3.12
    RawStream = Union[int, ctypes.c_void_p, ctypes._Pointer]


class OffersCudaStream(Protocol):
    @property
    def __cuda_stream__(self) -> object: ...


class OurStream(Protocol):
    def _stream_address(self) -> int: ...


StreamLike = Union[OurStream, RawStream, OffersCudaStream]
Size = Union[SupportsIndex, Sequence[SupportsIndex]]

__all__ = ["HostBuffer", "Size", "StreamLike"]

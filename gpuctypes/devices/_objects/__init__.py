"""The public classes. They check what the user passes, and hand the rest to the layers below.

This file has what several of them share in their signatures.
"""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any, Callable, Protocol, Sequence, SupportsIndex, TypeVar, Union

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
Method = TypeVar("Method", bound=Callable[..., Any])


def offered_if(capability: str) -> Callable[[Method], Method]:
    """A method that exists only where the backend has this, as a protocol is found by `hasattr`."""

    class Offer:
        def __init__(self, method: Any) -> None:
            self._method = method

        def __get__(self, instance: Any, owner: type) -> Any:
            if instance is not None and not getattr(instance._streams.device.backend, capability):
                raise AttributeError(f"{instance!r} has no {self._method.__name__}")
            return self._method.__get__(instance, owner)

    return Offer  # type: ignore[return-value]


__all__ = ["HostBuffer", "Size", "StreamLike", "offered_if"]

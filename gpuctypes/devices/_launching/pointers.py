"""Decides what may be passed for a kernel's pointer parameter, and finds its address."""

from __future__ import annotations

import ctypes
from typing import Any, NoReturn, Protocol

from ..._foreign import ArrayReaders, GpuArray
from .._backends.interface import Backend
from .._core.device_state import release_at_collections
from .._core.memory import Memory
from .._core.streams import StreamState
from .arguments import Argument

FIRST_ADDRESS = 4096


class HoldsArrays(Protocol):
    arrays: list[GpuArray]
    array_bytes: int


class Pointer:
    """One parameter. The launch function calls it for what its own quick tests do not pass."""

    def __init__(self, argument: Argument, backend: Backend, readers: ArrayReaders) -> None:
        self._label, self._element = argument.label, argument.element
        self._backend, self._readers = backend, readers
        self._array_type: type | None = None  # of the last array, as the next is likely the same

    def prepare_buffer(self, buffer: Any, memory: Memory | None, stream: StreamState) -> None:
        """Makes one of our buffers safe to use on the stream. `memory` is its handle."""
        try:
            buffer._require_on(stream.device)
            assert memory, "a buffer that is open now was open before"
            buffer._kernel_address()
        except ValueError as error:
            raise ValueError(f"{self._label}: {error}") from None
        if not buffer._is_view:
            self._check_element(memory.element, "pass its view `buffer[:]`, which has no type")
        memory.record_stream(stream)

    def address(self, value: Any, stream: StreamState, slot: HoldsArrays) -> int:
        """For anything else. Another library's array is added to the slot's."""
        kind = type(value)
        if kind is not self._array_type:
            if value is None:
                return 0
            if not self._backend.takes_addresses or kind is bool:
                self._refuse(value)
            if issubclass(kind, (ctypes.c_void_p, ctypes.c_uint64)):
                return value.value or 0
            if hasattr(kind, "__index__") and not hasattr(kind, "__len__"):
                return self._integer(value.__index__())
            if not self._backend.shares_arrays:
                self._refuse(value)
        try:
            array = self._readers[kind](value, stream)
        except (TypeError, ValueError) as error:
            category = TypeError if isinstance(error, TypeError) else ValueError
            raise category(f"{self._label}: {error}") from error.__cause__
        if array is None:
            self._refuse(value)
        if kind is not self._array_type:
            self._array_type = kind
            release_at_collections()
        if self._element and array[2] != self._element:
            self._check_element(array[2], "pass its raw address")
        slot.arrays.append(array)
        slot.array_bytes += array[1]
        return array[0]

    def _integer(self, address: int) -> int:
        if address >> 64:
            raise OverflowError(f"{self._label}: {address} does not fit in a pointer")
        if 0 < address < FIRST_ADDRESS:
            raise TypeError(
                f"{self._label}: an int stands for an address here, and {address} is none. Are the "
                f"arguments in the right order? To pass the number, write c_void_p({address})"
            )
        return address

    def _check_element(self, element: str, way_round: str) -> None:
        if element and self._element not in (element, ""):
            raise TypeError(
                f"{self._label}: the kernel takes a pointer to {self._element}, but this holds "
                f"{element}. Convert the data, or if its bytes are what you mean, {way_round}"
            )

    def _refuse(self, value: object) -> NoReturn:
        raise TypeError(
            f"{self._label}: expected a buffer from this device's upload() or alloc(), "
            f"not {type(value).__name__}"
        )

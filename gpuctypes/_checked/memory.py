"""Pointers to Python's own memory: buffers, and copies of sequences and of text."""

from __future__ import annotations

import ctypes
import os
from typing import Any, Callable, Sequence

from .._foreign import device_address as device_address
from .._foreign import stream_handle as stream_handle
from .._host_memory import address_of, contiguous_view
from .._kernel_parameters import parameter_table as parameter_table
from .._tables.records import new_aligned

_INTEGER_CODES = "bhilqnBHILQN"


class HostPointer(ctypes.c_void_p):
    """Knows how many bytes it leads to, and keeps them in place until the call has returned."""

    __slots__ = ("kept", "nbytes")
    kept: object
    nbytes: int


def _pointer(address: int, nbytes: int, kept: object) -> HostPointer:
    pointer = HostPointer(address)
    pointer.nbytes, pointer.kept = nbytes, kept
    return pointer


def host_pointer(value: Any, *, writable: bool, element: Any = None) -> HostPointer:
    """With an `element` type, the buffer must hold those."""
    view = contiguous_view(value, writable=writable)
    if element is not None and not _holds(view, element):
        held = getattr(value, "dtype", f"the format {view.format!r}")
        raise TypeError(f"this {type(value).__name__} holds {held}, not {element.__name__}")
    return _pointer(address_of(view), view.nbytes, view)


def _holds(view: memoryview, element: Any) -> bool:
    """Signedness does not count, and complex numbers suit a pointer to their parts."""
    code, wanted = view.format.lstrip("@=<"), getattr(element, "_type_", None)
    if wanted in ("f", "d"):
        return code in (wanted, f"Z{wanted}")
    if issubclass(element, (ctypes.Structure, ctypes.Union)):
        if not ctypes.sizeof(element):  # a half-precision type, which only C++ can see into
            return view.itemsize == 2 and code not in _INTEGER_CODES
        return view.itemsize == ctypes.sizeof(element) and code.startswith(("T{", "Z"))
    return view.itemsize == ctypes.sizeof(element) and code in (*_INTEGER_CODES, "P", "?", "c")


def sequence(values: Sequence[Any], element: Any, convert: Callable[[Any], Any]) -> HostPointer:
    """An empty one is NULL, as OpenCL demands. A zero follows the last, for lists that end so."""
    if not values:
        return _pointer(0, 0, None)
    array_type, converted = element * (len(values) + 1), []
    is_address = issubclass(element, (ctypes.c_void_p, ctypes._Pointer))
    is_scalar = is_address or issubclass(element, ctypes._SimpleCData)
    array = array_type() if is_scalar else new_aligned(array_type)
    for position, value in enumerate(values):
        try:
            converted.append(item := convert(value))
            needs_cast = is_address and type(item) is not element
            array[position] = _as_pointer(item, element) if needs_cast else item
        except (TypeError, ValueError, OverflowError) as error:
            raise type(error)(f"item {position}: {error}") from None
    nbytes = len(values) * ctypes.sizeof(element)
    return _pointer(ctypes.addressof(array), nbytes, (array, converted))


def _as_pointer(argument: Any, pointer_type: Any) -> Any:
    address = ctypes.memset(argument, 0, 0)  # which gives back the address that C was passed
    return pointer_type.from_buffer_copy(ctypes.c_void_p(address))


def text(value: Any) -> bytes:
    """For a `const char*`. A buffer is copied, because only bytes are sure to end in a NUL."""
    if isinstance(value, (str, os.PathLike)):
        encoded = value.encode() if isinstance(value, str) else os.fsencode(value)
        if b"\0" in encoded:
            raise ValueError("the text has a NUL character, where C would take it to end")
        return encoded
    return value if isinstance(value, bytes) else bytes(contiguous_view(value, writable=False))


def strings(values: Sequence[Any]) -> HostPointer:
    def convert(value: Any) -> Any:
        is_pointer = isinstance(value, (ctypes._Pointer, ctypes.c_char_p, ctypes.c_void_p))
        return value if is_pointer or value is None else text(value)

    return sequence(values, ctypes.c_void_p, convert)

"""Decides what may be the host's side of a copy, and finds out what it holds."""

from __future__ import annotations

import ctypes
import sys
from typing import Any

from ..._dlpack import TYPE_CODES
from ..._foreign import element_type
from ..._host_memory import address_of, contiguous_view
from .._core.resource import Resource
from .._interop.export import Layout

_POINTERS = (ctypes._Pointer, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_wchar_p)
_ARRAY_PROTOCOLS = ("__dlpack__", "__cuda_array_interface__")
_POINTER_BYTES = ctypes.sizeof(ctypes.c_void_p)
# The struct module's format letters, by kind.
_LETTERS = {"int": "bhilqn", "uint": "BHILQNPc", "float": "efd", "bool": "?"}
_KINDS = {letter: kind for kind, letters in _LETTERS.items() for letter in letters}
_KINDS.update(dict.fromkeys(("Zf", "Zd", "F", "D"), "complex"))
_elements: dict[str, str] = {}  # by format
_first_byte, _address_of = ctypes.c_char.from_buffer, ctypes.addressof


def read_host(
    data: Any, writable: bool, buffer_bytes: int | None = None
) -> tuple[memoryview, int, int, str]:
    """A view that keeps the memory from being moved or freed, its address, its size, and its
    `element_type`. `buffer_bytes` is the size of the device's buffer, unless that is to be new.
    """
    try:  # The usual data is writable, is not empty, and has a format that we have seen.
        view = memoryview(data)
        element, nbytes = _elements[view.format], view.nbytes
        if nbytes != _POINTER_BYTES and not (view.readonly or isinstance(data, Resource)):
            return view, _address_of(_first_byte(view)), nbytes, element  # only if in C order
    except (KeyError, TypeError, ValueError, BufferError):
        pass
    view = _checked_view(data, writable, buffer_bytes)
    element = _elements[view.format] if view.format in _elements else _element_in(data, view)
    return view, address_of(view), view.nbytes, element


def _checked_view(data: Any, writable: bool, buffer_bytes: int | None) -> memoryview:
    try:
        view = contiguous_view(data, writable=writable)
    except TypeError as error:
        is_array = any(hasattr(type(data), name) for name in _ARRAY_PROTOCOLS)
        if is_array and not hasattr(data, "__array_interface__"):  # so not NumPy's
            raise TypeError(
                f"{error}. For memory on the GPU, use copy_from and device.wrap. For a tensor on "
                "the host, pass its .numpy()"
            ) from None
        raise
    if not view.c_contiguous:
        raise ValueError(
            f"this {type(data).__name__} is transposed, so its memory is not in the order of its "
            "indices. Pass a contiguous copy (numpy.ascontiguousarray), or its .T if the order in "
            "memory is what you mean"
        )
    if isinstance(data, Resource):
        data._require()
    elif isinstance(data, _POINTERS) and data and not _is_meant_as_data(data, buffer_bytes):
        raise TypeError(
            f"this would copy the {_POINTER_BYTES} bytes of the {type(data).__name__} itself, not "
            "what it points to. For that memory, pass (c_char * nbytes).from_address(cast(p, "
            "c_void_p).value). For the pointer itself, pass memoryview(p)"
        )
    return view


def _is_meant_as_data(pointer: object, buffer_bytes: int | None) -> bool:
    """A new buffer is often made to hold a device's address, which is a `c_void_p`."""
    if buffer_bytes is None:
        return isinstance(pointer, ctypes.c_void_p)
    return buffer_bytes == _POINTER_BYTES


def layout_of(data: object, view: memoryview) -> Layout | None:
    """None if other libraries can only see it as bytes."""
    # The buffer protocol has no letter for bfloat16 or the 8-bit floats.
    name = _KINDS.get(view.format.lstrip("@=<>!")) or str(getattr(data, "dtype", ""))
    kind = "bfloat" if name == "bfloat16" else name
    if kind not in TYPE_CODES:
        return None
    is_big = view.format[0] in ">!" or (view.format[0] != "<" and sys.byteorder == "big")
    return Layout(view.shape or (), kind, view.itemsize, is_big and view.itemsize > 1)


def element_of(layout: Layout) -> str:
    """Its `element_type`."""
    element = layout.kind
    if layout.kind != "bool" and "_" not in layout.kind:
        element = element_type(f"{layout.kind}{8 * layout.itemsize}")
    return f"big-endian {element}" if element and layout.is_big_endian else element


def _element_in(data: object, view: memoryview) -> str:
    element = element_of(layout) if (layout := layout_of(data, view)) else ""
    if view.format.lstrip("@=<>!") in _KINDS:
        _elements[view.format] = element
    return element

"""Decides what may be the host's side of a copy, and finds out what it holds."""

from __future__ import annotations

import ctypes
import sys
from typing import Any

from ..._dlpack import TYPE_CODES
from ..._foreign import element_type
from ..._host_memory import contiguous_view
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


def host_view(data: Any, writable: bool, buffer_bytes: int = _POINTER_BYTES) -> memoryview:
    """While the view lives, the memory cannot be moved or freed."""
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
    elif view.nbytes == _POINTER_BYTES != buffer_bytes and isinstance(data, _POINTERS) and data:
        raise TypeError(
            f"this would copy the {_POINTER_BYTES} bytes of the {type(data).__name__} itself, not "
            "what it points to. For that memory, pass (c_char * nbytes).from_address(cast(p, "
            "c_void_p).value). For the pointer itself, pass memoryview(p)"
        )
    return view


def layout_of(data: object, view: memoryview) -> Layout | None:
    """None if other libraries can only see it as bytes."""
    # The buffer protocol has no letter for bfloat16 or the 8-bit floats.
    name = _KINDS.get(view.format.lstrip("@=<>!")) or str(getattr(data, "dtype", ""))
    kind = "bfloat" if name == "bfloat16" else name
    if kind not in TYPE_CODES:
        return None
    is_big = view.format[0] in ">!" or (view.format[0] != "<" and sys.byteorder == "big")
    return Layout(view.shape or (), kind, view.itemsize, is_big and view.itemsize > 1)


def element_of(data: object, view: memoryview) -> str:
    """The `element_type` of the data."""
    element = _elements.get(view.format)
    if element is None:
        layout = layout_of(data, view)
        if layout is None or layout.kind == "bool" or "_" in layout.kind:
            element = layout.kind if layout else ""
        else:
            element = element_type(f"{layout.kind}{8 * layout.itemsize}")
        if element and layout and layout.is_big_endian:
            element = f"big-endian {element}"
        if view.format.lstrip("@=<>!") in _KINDS:
            _elements[view.format] = element
    return element

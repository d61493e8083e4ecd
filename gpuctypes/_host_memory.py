"""The address of a Python buffer, without a copy."""

from __future__ import annotations

import ctypes
import sys
from typing import Any

_PyBuffer = ctypes.c_void_p * 10  # starts with the address
_PyBUF_ANY_CONTIGUOUS = 0x98
# Prototypes of our own, since everyone shares the attributes of ctypes.pythonapi.
_get_buffer = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, _PyBuffer, ctypes.c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, _PyBuffer)(("PyBuffer_Release", ctypes.pythonapi))
_new_bytearray = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t)(
    ("PyByteArray_FromStringAndSize", ctypes.pythonapi)
)
_HUGE_PAGE, _MADV_HUGEPAGE = 2 << 20, 14
_first_byte = ctypes.c_char.from_buffer


def contiguous_view(data: Any, *, writable: bool) -> memoryview:
    """While the view lives, the memory cannot be moved or freed."""
    try:
        view = memoryview(data)
    except TypeError:
        raise TypeError(
            "expected a buffer (bytes, bytearray, array, a NumPy or ctypes array), "
            f"not {type(data).__name__}"
        ) from None
    except ValueError:
        if not hasattr(data, "dtype"):
            raise
        if data.dtype.hasobject:
            raise _holds_objects(data) from None
        # The buffer protocol has no letter for bfloat16, float8 or datetime, but has one for bytes.
        view = memoryview(data.view(f"V{data.itemsize}"))
    # Field names stand between colons.
    if "O" in view.format and "O" in "".join(view.format.split(":")[::2]):
        raise _holds_objects(data)
    if not view.contiguous:
        raise ValueError(f"this {type(data).__name__} is not contiguous: pass a copy")
    if writable and view.readonly:
        raise TypeError(
            f"this {type(data).__name__} is read-only, but may be written to: "
            "use a bytearray or array"
        )
    return view


def _holds_objects(data: object) -> TypeError:
    return TypeError(f"this {type(data).__name__} holds Python objects, not plain data")


def address_of(view: memoryview) -> int:
    if not view.readonly and view.c_contiguous and view.nbytes:  # all that ctypes itself takes
        return ctypes.addressof(_first_byte(view))
    buffer = _PyBuffer()
    _get_buffer(view, buffer, _PyBUF_ANY_CONTIGUOUS)
    address = buffer[0] or 0
    _release_buffer(buffer)
    return address


def uninitialised_bytearray(nbytes: int) -> bytearray:
    """For a caller who fills it at once. Page faults would take longer than a large copy does."""
    if nbytes < 2 * _HUGE_PAGE:
        return bytearray(nbytes)
    data: bytearray = _new_bytearray(None, nbytes)
    if sys.platform == "linux":  # as NumPy does for its large arrays
        start = -(-address_of(memoryview(data)) // _HUGE_PAGE) * _HUGE_PAGE
        length = ctypes.c_size_t(nbytes - _HUGE_PAGE)
        ctypes.CDLL(None).madvise(ctypes.c_void_p(start), length, _MADV_HUGEPAGE)
    return data

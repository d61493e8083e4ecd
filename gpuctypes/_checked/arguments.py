"""Converts Python's own types into what ctypes takes, and refuses what would corrupt memory."""

from __future__ import annotations

import ctypes
import operator
import os
from _ctypes import CFuncPtr
from typing import Any, Callable, NamedTuple

from .._foreign import device_address, stream_handle
from .._host_memory import address_of, contiguous_view

ByReference = type(ctypes.byref(ctypes.c_int()))
# These have the buffer protocol too, but stand for the address that they hold.
_POINTERS = (ctypes.c_void_p, ctypes.c_char_p, ctypes._Pointer, CFuncPtr, ByReference)
_REALS = (ctypes.c_float, ctypes.c_double)
FIRST_ADDRESS = 4096
_LAST_ADDRESS = 2**64 - 1
LAST_SPECIAL_STREAM = 2  # NULL, the legacy stream and the per-thread one


class Parameter(NamedTuple):
    argtype: Any
    kind: str  # says which values are common, to specialise.py
    convert: Callable[[Any], Any] = lambda value: value  # to what the argtype takes


def parameter(spelling: str, argtype: Any, role: str) -> Parameter:
    """The roles that matter here are "stream", and "device" for what may be device memory."""
    is_const, on_device = spelling.startswith("const "), role == "device"
    target = spelling.replace("const ", "").replace(" const", "")
    if role == "stream":
        return Parameter(argtype, "stream", lambda value: _stream(value, argtype))
    if argtype is ctypes.c_void_p:
        kind = "const void*" if is_const else "void*"
        return Parameter(argtype, kind, lambda value: _void_pointer(value, is_const, on_device))
    if on_device and issubclass(argtype, ctypes._Pointer):
        return Parameter(argtype, "device pointer", lambda value: _device_pointer(value, argtype))
    if target == "char*" and is_const:
        return Parameter(argtype, "text", _text)
    if target == "char*":
        return Parameter(argtype, "pointer", _text_buffer)
    if is_const and target in ("char**", "unsigned char**"):
        return Parameter(argtype, "pointer", lambda value: _texts(value, argtype))
    if bounds := _bounds(argtype):
        convert = _device_integer if on_device else _integer
        return Parameter(argtype, "integer", lambda value: convert(value, *bounds))
    if issubclass(argtype, ctypes._Pointer):
        return Parameter(argtype, "pointer" if ctypes.sizeof(argtype._type_) else "handle")
    if issubclass(argtype, (ctypes.Structure, ctypes.Union)):
        return Parameter(argtype, "other", _record)
    return Parameter(argtype, "real" if argtype in _REALS else "other")


def _bounds(ctype: Any) -> tuple[int, int] | None:
    code = getattr(ctype, "_type_", None)
    if not isinstance(code, str) or code not in "bhilqBHILQ":
        return None
    bits = 8 * ctypes.sizeof(ctype)
    lowest = 0 if code.isupper() else -(1 << bits - 1)
    return lowest, lowest + (1 << bits) - 1


def _integer(value: Any, lowest: int, highest: int) -> int:
    if isinstance(value, ctypes._SimpleCData):
        value = value.value
    number = operator.index(getattr(value, "_as_parameter_", value))
    if not lowest <= number <= highest:
        raise OverflowError(f"{number} does not fit: the range is {lowest} to {highest}")
    return number


def _device_integer(value: Any, lowest: int, highest: int) -> int:
    """A CUdeviceptr. Arrays come first, because a tensor of one element has `__index__` too."""
    address = device_address(value)
    return _integer(value if address is None else address, lowest, highest)


def _is_pointer(value: Any) -> bool:
    return value is None or isinstance(value, _POINTERS) or hasattr(value, "_as_parameter_")


def _is_number(value: Any) -> bool:
    return hasattr(value, "__index__") and not hasattr(value, "__len__")


def _not_an_address(number: int, ctype: Any) -> TypeError:
    return TypeError(
        f"an int stands for an address, and {number} is none: to pass the number, "
        f"give it a type, as in {ctype.__name__}({number})"
    )


def _pointer_into(view: memoryview, pointer_type: Any) -> Any:
    pointer = pointer_type(address_of(view))
    pointer.view = view  # so that the memory cannot move before the call has returned
    return pointer


def _void_pointer(value: Any, is_const: bool, on_device: bool) -> Any:
    if isinstance(value, int):
        if is_const and 0 < value < FIRST_ADDRESS:
            raise _not_an_address(value, ctypes.c_int)
        return _integer(value, 0, _LAST_ADDRESS)
    if _is_pointer(value):
        return value
    if isinstance(value, str):
        raise TypeError("a void* takes no str: encode it")
    if on_device and (address := device_address(value)) is not None:
        return address
    view = contiguous_view(value, writable=not is_const)
    if view.ndim == 0 and view.nbytes == 8 and view.readonly and hasattr(value, "__index__"):
        raise TypeError(
            f"a {type(value).__name__} could be an address or the data: "
            "pass int(value) for the first, or an array for the second"
        )
    return _pointer_into(view, ctypes.c_void_p)


def _device_pointer(value: Any, argtype: Any) -> Any:
    target = argtype._type_
    if isinstance(value, target):
        return value
    if isinstance(value, (ctypes.c_void_p, ctypes.c_uint64)):  # from cudaMalloc or cuMemAlloc
        address: int | None = value.value or 0
    elif _is_number(value):
        # Not even 0, which as `beta` is meant as a number. None is NULL.
        if (number := operator.index(value)) < FIRST_ADDRESS:
            raise _not_an_address(number, target)
        address = _integer(number, 0, _LAST_ADDRESS)
    else:
        address = device_address(value, _element_code(target))
    return value if address is None else _typed(address, argtype)


def _element_code(target: Any) -> str:
    if _bounds(target):
        return {4: "i", 8: "q"}.get(ctypes.sizeof(target), "")
    return target._type_ if target in _REALS else ""


def _record(value: Any) -> Any:
    if isinstance(value, ByReference):  # on which ctypes would crash
        raise TypeError("this one is passed by value: leave out byref")
    return value


def _stream(value: Any, argtype: Any) -> Any:
    handle = stream_handle(value)
    if handle is None and _is_number(value) and not isinstance(value, bool):
        handle = _integer(value, 0, _LAST_ADDRESS)
        if LAST_SPECIAL_STREAM < handle < FIRST_ADDRESS:
            raise TypeError(f"an int stands for a stream's handle, and {handle} is none")
    return value if handle is None else _typed(handle, argtype)


def _typed(address: int, pointer_type: Any) -> Any:
    return pointer_type.from_buffer_copy(ctypes.c_void_p(address))  # quicker than `cast`


def _encoded(value: Any) -> bytes:
    if isinstance(value, (str, os.PathLike)):
        text = value.encode() if isinstance(value, str) else os.fsencode(value)
        if b"\0" in text:
            raise ValueError("the text has a NUL character, where C would take it to end")
        return text
    # A copy, because only bytes are sure to end in a NUL.
    return value if isinstance(value, bytes) else bytes(contiguous_view(value, writable=False))


def _text(value: Any) -> Any:
    return value if _is_pointer(value) or isinstance(value, ctypes.Array) else _encoded(value)


def _text_buffer(value: Any) -> Any:
    if _is_pointer(value):
        return value
    return _pointer_into(contiguous_view(value, writable=True), ctypes.c_char_p)


def _listed_text(value: Any) -> Any:
    return ctypes.cast(value, ctypes.c_char_p) if _is_pointer(value) else _encoded(value)


def _texts(value: Any, argtype: Any) -> Any:
    if isinstance(value, (str, bytes)):
        raise TypeError("expected a list of strings, not one string")
    if isinstance(value, (list, tuple)):
        value = (ctypes.c_char_p * len(value))(*map(_listed_text, value))
    if isinstance(value, ctypes.Array) and value._type_ is ctypes.c_char_p:
        return ctypes.cast(value, argtype)
    return ctypes.cast(ctypes.pointer(value), argtype) if type(value) is ctypes.c_char_p else value


class Call:
    """What a callback's converter needs to remember until one call has returned."""

    __slots__ = ("on_failure", "raised", "values")

    def __init__(self, values: list[Any]) -> None:
        self.values = values  # converted, as far as the callback
        self.on_failure: list[Callable[[], None]] = []
        self.raised: list[BaseException] = []  # by a callback


Converter = Callable[[Any, Call], Any]

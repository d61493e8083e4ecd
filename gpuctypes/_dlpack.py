"""DLPack's structs, and the capsules that carry them."""

from __future__ import annotations

import ctypes
from typing import Any

NAME, VERSIONED_NAME = b"dltensor", b"dltensor_versioned"
# By NumPy's name for a type, less its size. The 8-bit floats go by their whole names.
TYPE_CODES = {
    "int": 0,
    "uint": 1,
    "float": 2,
    "bfloat": 4,
    "complex": 5,
    "bool": 6,
    "float8_e3m4": 7,
    "float8_e4m3": 8,
    "float8_e4m3b11fnuz": 9,
    "float8_e4m3fn": 10,
    "float8_e4m3fnuz": 11,
    "float8_e5m2": 12,
    "float8_e5m2fnuz": 13,
    "float8_e8m0fnu": 14,
}
_TYPE_NAMES = {code: name for name, code in TYPE_CODES.items()}
_IS_COPIED = 2  # a flag


class Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_uint64),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),  # in elements
        ("byte_offset", ctypes.c_uint64),
    )


class Managed(ctypes.Structure):
    _fields_ = (
        ("tensor", Tensor),
        ("context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
    )


class ManagedVersioned(ctypes.Structure):
    _fields_ = (
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", Tensor),
    )


def _python_function(name: str, result: Any, *parameters: Any) -> Any:
    """With a prototype of our own, since everyone shares the attributes of ctypes.pythonapi."""
    return ctypes.PYFUNCTYPE(result, *parameters)((name, ctypes.pythonapi))


new_capsule = _python_function(
    "PyCapsule_New", ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p
)
capsule_name = _python_function("PyCapsule_GetName", ctypes.c_char_p, ctypes.py_object)
_capsule_pointer = _python_function(
    "PyCapsule_GetPointer", ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p
)


def tensor_in(capsule: object) -> Tensor:
    """It is valid while the capsule lives. The capsule is not consumed, so it cleans up itself."""
    managed: Any
    if capsule_name(capsule) != VERSIONED_NAME:
        managed = Managed.from_address(_capsule_pointer(capsule, NAME))
    else:
        managed = ManagedVersioned.from_address(_capsule_pointer(capsule, VERSIONED_NAME))
        if managed.major != 1:
            raise TypeError(f"the array speaks DLPack {managed.major}, and only 1 is known")
        if managed.flags & _IS_COPIED:
            raise ValueError(
                "the array's library handed over a copy, so writes to it would be lost: "
                "make that copy yourself, and pass it"
            )
    tensor: Tensor = managed.tensor
    return tensor


def type_name(tensor: Tensor) -> str:
    """NumPy's name for the type of its elements, or "" if there is none."""
    name = _TYPE_NAMES.get(tensor.code, "")
    return name if name in ("", "bool") or "_" in name else f"{name}{tensor.bits}"


def exchange_table(kind: type) -> int:
    """The address of a type's `DLPackExchangeAPI`, or 0 if it has none that will do."""
    capsule, name = getattr(kind, "__dlpack_c_exchange_api__", None), b"dlpack_exchange_api"
    if type(capsule).__name__ != "PyCapsule" or capsule_name(capsule) != name:
        return 0
    table: int = _capsule_pointer(capsule, name)
    major, describe = ctypes.c_uint32.from_address(table), ctypes.c_size_t.from_address(table + 40)
    return table if major.value == 1 and describe else 0

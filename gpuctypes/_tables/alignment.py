"""`gpuctypes.aligned`: instances of the types that C aligns more strictly than malloc does."""

from typing import Type, TypeVar

from .records import new_aligned

T = TypeVar("T")


def aligned(ctype: Type[T]) -> T:
    """A zeroed instance of `ctype`, at an address that suits the type's alignment in C.

    ctypes promises no more than malloc does, which is too little for CUtensorMap, amd_signal_t
    or cl_float8. Raises `TypeError` if `ctype` is no ctypes type.
    """
    if not hasattr(ctype, "from_buffer") or not isinstance(ctype, type):
        raise TypeError(f"aligned() takes a ctypes type, not {ctype!r}")
    instance: T = new_aligned(ctype)
    return instance

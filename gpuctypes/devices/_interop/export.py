"""Describes a buffer to another library, through DLPack or `__cuda_array_interface__`."""

from __future__ import annotations

import ctypes
from typing import Any, NamedTuple

from ... import _dlpack
from ..._cpython import is_only_in
from .._core.device_state import release_at_collections
from .._core.loans import RETURN_FUNCTION, Loan
from .._core.memory import Memory

_INTERFACE_KINDS = {"int": "i", "uint": "u", "float": "f", "complex": "c", "bool": "b"}


class Layout(NamedTuple):
    """The shape and the element type of what was uploaded, which is in C order."""

    shape: tuple[int, ...]
    kind: str = "uint"  # a key of `_dlpack.TYPE_CODES`
    itemsize: int = 1
    is_big_endian: bool = False


def array_interface(layout: Layout, address: int, nbytes: int) -> dict[str, Any]:
    if layout.kind not in _INTERFACE_KINDS:  # it has no bfloat16, for example
        layout = Layout((nbytes,))
    order = "|" if layout.itemsize == 1 else ">" if layout.is_big_endian else "<"
    return {
        "shape": layout.shape,
        "typestr": f"{order}{_INTERFACE_KINDS[layout.kind]}{layout.itemsize}",
        "strides": None,
        "data": (address if nbytes else 0, False),
        "stream": None,
        "version": 3,
    }


def dlpack_capsule(memory: Memory, address: int, layout: Layout, *, versioned: bool) -> object:
    """The memory stays for as long as the capsule does, or the array that is made from it.

    The capsule has no destructor, since no Python code may run as one: see _core/loans.py.
    """
    if layout.is_big_endian:
        raise BufferError("DLPack cannot describe big-endian data: lend buffer[:], its bytes")
    device, backend = memory.device, memory.device.backend
    device.look_for_returned_loans()
    device.lent_weight += max(memory.weight, device.least_weight)
    release_at_collections()

    strides: list[int] = []
    step = 1
    for length in reversed(layout.shape):
        strides.insert(0, step)
        step *= max(length, 1)
    sizes = ctypes.c_int64 * len(layout.shape)
    tensor = _dlpack.Tensor(
        address,
        backend.vendor,
        backend.index,
        ndim=len(layout.shape),
        code=_dlpack.TYPE_CODES[layout.kind],
        bits=8 * layout.itemsize,
        lanes=1,
        shape=sizes(*layout.shape),
        strides=sizes(*strides),
    )
    managed: Any
    if versioned:
        managed = _dlpack.ManagedVersioned(major=1, tensor=tensor, deleter=RETURN_FUNCTION)
    else:
        managed = _dlpack.Managed(tensor, deleter=RETURN_FUNCTION)
    name = _dlpack.VERSIONED_NAME if versioned else _dlpack.NAME
    capsule = _dlpack.new_capsule(ctypes.addressof(managed), name, None)
    holder, loan = [capsule], Loan(ctypes.c_uint64.from_buffer(managed), {id(memory): memory})

    def is_abandoned() -> bool:
        """A borrower renames the capsule. If none has, and only we have it, none ever will."""
        if not is_only_in(holder):
            return False
        if _dlpack.capsule_name(holder[0]) == name:
            return True
        loan.is_abandoned = None  # so from now on only the flag tells
        return False

    loan.is_abandoned = is_abandoned
    return capsule

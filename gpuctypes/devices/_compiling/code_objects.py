"""Reads what an AMD code object's metadata says of its kernels, for HIP and HSA alike.

We read it ourselves, since comgr can crash on a damaged file. The metadata is MessagePack, with
the fields of "Code Object V3 and Above Metadata" in LLVM's guide to the AMDGPU back end.
"""

from __future__ import annotations

import struct
from typing import Any, NamedTuple, TypeVar

from .binaries import AMD, Elf, Parameter, is_elf

_T = TypeVar("_T")
_METADATA_NOTE = (b"AMDGPU", 32)
_HIDDEN = "hidden_"
# Clang passes a struct of one pointer as that pointer, and describes it so.
_KINDS = {"global_buffer": "pointer or struct", "by_value": "value"}

_MOST_NESTING = 32
# MessagePack's tags. A number's tag gives its format. Others give a type and its length's format.
_CONSTANTS = {0xC0: None, 0xC2: False, 0xC3: True}
_NUMBERS = dict(zip(range(0xCA, 0xD4), "fdBHIQbhiq"))
_SIZED: dict[int, tuple[type, str]] = {
    first + index: (kind, length)
    for first, kind, lengths in (
        (0xC4, bytes, "BHI"), (0xD9, str, "BHI"), (0xDC, list, "HI"), (0xDE, dict, "HI")
    )
    for index, length in enumerate(lengths)
}  # fmt: skip


class Slot(NamedTuple):
    """Where an argument lies among the kernel's argument bytes."""

    offset: int
    size: int


class AmdKernel(NamedTuple):
    symbol: str
    parameters: list[Parameter]
    offsets: list[int]  # of the parameters
    hidden: dict[str, Slot]  # what the compiler appends, by kind: "block_count_x", ...
    argument_bytes: int
    shared_bytes: int
    private_bytes: int
    max_threads: int
    registers: int
    has_dynamic_stack: bool
    kind: str  # "normal", or "init" or "fini" for the constructors or destructors of variables


def read_kernels(binary: bytes) -> dict[str, AmdKernel]:
    """By name. Damage is a ValueError."""
    if not is_elf(binary):
        raise ValueError("the binary is no code object for an AMD GPU")
    (elf := Elf(binary)).require_machine(AMD)
    elf.require_loadable()
    notes = [note[2] for note in elf.notes() if note[:2] == _METADATA_NOTE]
    try:
        return {
            _field(kernel, ".name", str): _kernel(kernel)
            for note in notes
            for kernel in _field(_unpack(note), "amdhsa.kernels", list)
        }
    except ValueError as error:
        raise ValueError(f"the code object's metadata is damaged: {error}") from None


def _kernel(record: Any) -> AmdKernel:
    argument_bytes = _field(record, ".kernarg_segment_size", int)
    parameters, offsets, hidden = [], [], {}
    for argument in _field(record, ".args", list, []):
        kind = _field(argument, ".value_kind", str)
        slot = Slot(_field(argument, ".offset", int), _field(argument, ".size", int))
        if slot.offset + slot.size > argument_bytes:
            raise ValueError("an argument lies outside its kernel's arguments")
        if kind.startswith(_HIDDEN):
            hidden[kind[len(_HIDDEN) :]] = slot
        else:
            type_name = _field(argument, ".type_name", str, "")
            parameters.append(Parameter(slot.size, _KINDS.get(kind, "other"), type_name))
            offsets.append(slot.offset)
    return AmdKernel(
        _field(record, ".symbol", str),
        parameters,
        offsets,
        hidden,
        argument_bytes,
        _field(record, ".group_segment_fixed_size", int),
        _field(record, ".private_segment_fixed_size", int),
        _field(record, ".max_flat_workgroup_size", int),
        _field(record, ".vgpr_count", int),
        _field(record, ".uses_dynamic_stack", bool, False),
        _field(record, ".kind", str, "normal"),
    )


def _field(record: Any, name: str, kind: type[_T], default: _T | None = None) -> _T:
    value = record.get(name, default) if isinstance(record, dict) else None
    if not isinstance(value, kind) or (isinstance(value, int) and not 0 <= value < 2**32):
        raise ValueError(f"it has no valid {name}")
    return value


def _unpack(data: bytes) -> Any:
    """The first MessagePack value in `data`."""
    at = 0

    def take(size: int) -> bytes:
        nonlocal at
        if (at := at + size) > len(data):
            raise ValueError("it ends too soon")
        return data[at - size : at]

    def number(code: str) -> Any:
        return struct.unpack(f">{code}", take(struct.calcsize(f">{code}")))[0]

    def value(depth: int) -> Any:
        [tag] = take(1)
        if tag < 0x80 or tag >= 0xE0:
            return tag if tag < 0x80 else tag - 256
        if tag in _CONSTANTS or tag in _NUMBERS:
            return _CONSTANTS[tag] if tag in _CONSTANTS else number(_NUMBERS[tag])
        if tag in _SIZED:
            kind, length = _SIZED[tag][0], number(_SIZED[tag][1])
        elif tag < 0xC0:  # a short one, whose length is in its tag
            kind, length = (str, tag & 31) if tag & 32 else (list if tag & 16 else dict, tag & 15)
        else:
            raise ValueError(f"it has the unknown tag {tag:#x}")
        if kind in (str, bytes):
            return take(length).decode() if kind is str else take(length)
        if depth >= _MOST_NESTING:
            raise ValueError(f"it is nested more than {_MOST_NESTING} deep")
        items = [value(depth + 1) for _ in range(length if kind is list else 2 * length)]
        if kind is dict and not all(isinstance(key, str) for key in items[::2]):
            raise ValueError("it has a key that is no string")
        return items if kind is list else dict(zip(items[::2], items[1::2]))

    return value(0)

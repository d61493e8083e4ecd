"""Checks an ELF image before a runtime does: CUDA and HIP are not told its length."""

from __future__ import annotations

import struct

NVIDIA, AMD = 190, 224  # e_machine
_VENDORS = {NVIDIA: "an NVIDIA GPU", AMD: "an AMD GPU"}
_HEADER = struct.Struct("<18xH12xQQ6xHHHH2x")


def is_elf(binary: bytes) -> bool:
    return binary.startswith(b"\x7fELF")


def check_elf(binary: bytes, wanted_machine: int) -> None:
    if not is_elf(binary):
        raise ValueError(f"the binary is no code object for {_VENDORS[wanted_machine]}")
    machine, segments, sections, segment_size, segment_count, section_size, section_count = (
        _HEADER.unpack_from(binary.ljust(_HEADER.size, b"\0"))
    )
    ends = (segments + segment_size * segment_count, sections + section_size * section_count)
    if max(_HEADER.size, *ends) > len(binary):
        raise ValueError(f"the binary is cut short, at {len(binary)} bytes")
    if machine != wanted_machine:
        actual = _VENDORS.get(machine, "another kind of processor")
        raise ValueError(f"the binary is for {actual}, not for {_VENDORS[wanted_machine]}")

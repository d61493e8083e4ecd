"""Checks a binary before a driver reads it, and lists its kernels and variables.

Drivers are not told a binary's length, and follow its offsets wherever they point. So any damage
that we can see is a ValueError here. Reading takes time in proportion to the binary's size.
"""

from __future__ import annotations

import re
import struct
from bisect import bisect_right
from typing import Any, Callable, Iterator, NamedTuple

ELF_64 = b"\x7fELF\x02\x01"  # 64-bit and little-endian
NVIDIA, AMD = 190, 224  # e_machine
_VENDORS = {NVIDIA: "an NVIDIA GPU", AMD: "an AMD GPU"}
_FATBIN, _LTO_IR = b"\x50\xed\x55\xba", b"\xed\x43\x4e\x7f"

_ET_DYN, _PT_LOAD, _PT_NOTE = 3, 1, 4
_SHT_NULL, _SHT_SYMTAB, _SHT_STRTAB, _SHT_RELA, _SHT_NOBITS, _SHT_DYNSYM = 0, 2, 3, 4, 8, 11
_SHT_LOPROC, _SHF_WRITE, _SHF_ALLOC, _SHN_LORESERVE = 0x70000000, 1, 2, 0xFF00
_STT_OBJECT, _STT_FUNC, _STT_CUDA_OBJECT, _STO_CUDA_ENTRY = 1, 2, 13, 0x10
# The symbols that compilers add for their own use.
_INTERNAL = (
    r"[.$].*|.*\.kd|__(hip_cuid|nv_(?!static)|amdgcn_|ockl_|oclc_|const\.|unnamed).*|_Z[TZG].*"
)


class Parameter(NamedTuple):
    """What a binary or a runtime tells of a kernel's parameter."""

    size: int | None
    kind: str = ""  # "pointer", "integer" and so on, or "other" for what we cannot pass
    type_name: str = ""
    takes_size: Callable[[int], bool] | None = None  # where the size can only be tried


class Symbol(NamedTuple):
    name: str
    type: int
    other: int
    is_defined: bool
    is_local: bool


class _Segment(NamedTuple):
    type: int
    offset: int
    address: int
    size: int
    size_in_memory: int


class _Section(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    entry_size: int


class Elf:
    """A 64-bit ELF file whose tables, offsets and links all point inside it."""

    def __init__(self, binary: bytes) -> None:
        self._binary = binary
        self._type, self.machine, segments_at, sections_at = read(binary, "<16xHH12xQQ")
        segment_size, segments, section_size, sections, names = read(binary, "<5H", 54)
        self._require(binary.startswith(ELF_64))
        self._require((segment_size == 56 or not segments) and (section_size == 64 or not sections))
        rows = self._table("<I4xQQ8xQQ8x", segments_at, segments * 56)
        self._segments = [_Segment(*row) for row in rows]
        rows = self._table("<IIQQQQII8xQ", sections_at, sections * 64)
        self._sections = [_Section(*row) for row in rows]
        for segment in self._segments:
            part(binary, segment.offset, segment.size)
        for section in self._sections:
            # CUDA has section types of its own for memory that takes no room in the file.
            is_cudas = section.type >= _SHT_LOPROC and section.flags & _SHF_WRITE
            if section.type != _SHT_NOBITS:
                part(binary, section.offset, 0 if is_cudas else section.size)
            self._require(section.link < sections and section.name < len(self._strings(names)))
        # Tables that overlap would have us read the same bytes again and again.
        tables = self._of_type(_SHT_SYMTAB, _SHT_DYNSYM, _SHT_RELA)
        notes = [segment.size for segment in self._segments if segment.type == _PT_NOTE]
        self._require(sum(table.size for table in tables) + sum(notes) <= len(binary))
        self.symbols = list(self._symbols())
        for table in self._of_type(_SHT_RELA):
            count = max(self._sections[table.link].size // 24, 1)
            relocations = self._table("<12xI8x", table.offset, table.size)
            self._require(
                table.info < sections and all(symbol < count for (symbol,) in relocations)
            )

    def require_machine(self, wanted: int) -> None:
        if self.machine != wanted:
            actual = _VENDORS.get(self.machine, "another kind of processor")
            raise ValueError(f"the binary is for {actual}, not for {_VENDORS[wanted]}")

    def require_loadable(self) -> None:
        """Checks the addresses of a shared object, which AMD's loader uses without a look."""
        loads = [segment for segment in self._segments if segment.type == _PT_LOAD]
        starts = [segment.address for segment in loads]
        ends = [segment.address + segment.size_in_memory for segment in loads]

        def is_loaded(address: int, size: int) -> bool:
            index = bisect_right(starts, address) - 1
            return index >= 0 and address + size <= ends[index]

        self._require(self._type == _ET_DYN and len(self._of_type(_SHT_NULL, _SHT_DYNSYM)) == 2)
        self._require(all(segment.size <= segment.size_in_memory for segment in loads))
        self._require(all(end <= start for end, start in zip(ends, starts[1:])))
        end = 0
        for section in sorted(self._sections, key=lambda section: section.offset):
            part(self._binary, section.offset, 0)
            if section.type != _SHT_NOBITS and section.size:
                self._require(section.offset >= end)
                end = section.offset + section.size
            if section.flags & _SHF_ALLOC and section.size:
                self._require(is_loaded(section.address, section.size))
        for table in self._of_type(_SHT_RELA):
            self._require(self._sections[table.link].type in (_SHT_SYMTAB, _SHT_DYNSYM))
            places = self._table(
                "<Q16x", table.offset, table.size if table.flags & _SHF_ALLOC else 0
            )
            self._require(all(is_loaded(place, 4) for (place,) in places))

    def notes(self) -> Iterator[tuple[bytes, int, bytes]]:
        """Each note's owner, type and content."""
        for kind, offset, _, size, _ in self._segments:
            data, at = part(self._binary, offset, size), 0
            while kind == _PT_NOTE and at < size:
                owner_size, content_size, note_type = read(data, "<III", at)
                content_at = at + 12 + owner_size + -owner_size % 4
                owner = bytes(part(data, at + 12, owner_size)).rstrip(b"\0")
                yield owner, note_type, bytes(part(data, content_at, content_size))
                at = content_at + content_size + -content_size % 4

    def _symbols(self) -> Iterator[Symbol]:
        budget = 16 * len(self._binary)  # for all the names, which may overlap a little
        for table in self._of_type(_SHT_SYMTAB, _SHT_DYNSYM):
            size, base = len(self._strings(table.link)), self._sections[table.link].offset
            self._require(table.entry_size == 24)
            for start, info, other, section in self._table("<IBBH16x", table.offset, table.size):
                self._require(start < size and not len(self._sections) <= section < _SHN_LORESERVE)
                name = self._binary[base + start : self._binary.index(b"\0", base + start)]
                self._require((budget := budget - len(name)) > 0)
                if text := name.decode(errors="replace"):
                    yield Symbol(text, info & 15, other, section != 0, info >> 4 == 0)

    def _strings(self, index: int) -> memoryview:
        self._require(index < len(self._sections) and self._sections[index].type == _SHT_STRTAB)
        strings = part(self._binary, self._sections[index].offset, self._sections[index].size)
        self._require(len(strings) > 0 and strings[-1] == 0)
        return strings

    def _of_type(self, *types: int) -> list[_Section]:
        return [section for section in self._sections if section.type in types]

    def _table(self, layout: str, offset: int, size: int) -> Iterator[tuple[int, ...]]:
        self._require(size % struct.calcsize(layout) == 0)
        return struct.iter_unpack(layout, part(self._binary, offset, size))

    def _require(self, condition: bool) -> None:
        if not condition:
            raise ValueError("the binary is damaged: its ELF tables do not fit together")


def read(binary: bytes | memoryview, layout: str, offset: int = 0) -> tuple[Any, ...]:
    return struct.unpack(layout, part(binary, offset, struct.calcsize(layout)))


def part(binary: bytes | memoryview, offset: int, size: int) -> memoryview:
    if offset + size > len(binary):
        raise damaged(binary)
    return memoryview(binary)[offset : offset + size]


def damaged(binary: bytes | memoryview) -> ValueError:
    return ValueError(f"the binary is cut short, at {len(binary)} bytes, or damaged")


def is_elf(binary: bytes) -> bool:
    return binary.startswith(ELF_64[:4])


def check_for_cuda(binary: bytes) -> None:
    """What is no cubin and no fatbin is taken for PTX, which the driver checks as text."""
    if is_elf(binary):
        Elf(binary).require_machine(NVIDIA)
    elif binary.startswith(_FATBIN):
        at, size = read(binary, "<6xHQ")  # the sizes of the header and of the entries
        entries = part(binary, at, size)
        while entries:
            header_size, code_size = read(entries, "<4xIQ")
            entries = entries[len(part(entries, 0, max(header_size, 16) + code_size)) :]
    elif binary.startswith(_LTO_IR):
        raise ValueError("the binary is LTO-IR: link it with gpuctypes.nvjitlink, and load that")


def cuda_kernels(binary: bytes) -> list[str]:
    """The symbols of the kernels in a cubin or in PTX. We do not look inside a fatbin."""
    if is_elf(binary):
        functions = (symbol for symbol in Elf(binary).symbols if symbol.type == _STT_FUNC)
        return [symbol.name for symbol in functions if symbol.other & _STO_CUDA_ENTRY]
    return re.findall(r"\.entry\s+([A-Za-z_$][\w$]*)", _ptx(binary))


def variables(binary: bytes, *, with_local: bool = True) -> list[str]:
    """The symbols of the variables in a cubin, PTX or a code object. A `static` one is local."""
    if is_elf(binary):
        names = [
            symbol.name
            for symbol in Elf(binary).symbols
            if symbol.type in (_STT_OBJECT, _STT_CUDA_OBJECT)
            and symbol.is_defined
            and (with_local or not symbol.is_local)
        ]
    else:
        declaration = r"(?m)^(?:\.visible |\.weak )?(\.(?:global|const)\s[^;=\[]*)"
        names = [words.split()[-1] for words in re.findall(declaration, _ptx(binary))]
    return [name for name in names if not re.fullmatch(_INTERNAL, name)]


def _ptx(binary: bytes) -> str:
    return "" if binary.startswith(_FATBIN) else binary.decode("latin-1")

"""Makes sure that ctypes will put every field where clang does.

Records are emitted with their natural layout, which is right on every Python and platform.
Padding is added only where an alignment attribute asks for more than ctypes can know. A packed
record that the natural layout does not fit is packed to the byte, with all its padding spelt out.
Compilers and Python versions agree only on runs of bit-fields of one size, in a plain struct. Any
other bit-fields are padding to ctypes, and the runtime reads and writes their bits itself.
"""

from __future__ import annotations

import ctypes
from dataclasses import replace

from gpuctypes._tables import SCALARS

from .description import Module
from .model import Array, Declarations, Field, GeneratorError, Named, Record, Type, underlying

_POINTER_BYTES = 8


class _Misplaced(Exception):
    """ctypes would not lay a record out as C does."""


def lay_out(declarations: Declarations, module: Module) -> dict[str, int]:
    """Pads the records in place. Returns the alignment of each one that is over-aligned."""
    done: set[str] = set()

    def visit(type_: Type) -> None:
        match underlying(type_, declarations):
            case Array(element):
                visit(element)
            case Named(name) if name not in done:
                done.add(name)
                if (
                    isinstance(record := declarations.get(name), Record)
                    and record.fields is not None
                ):
                    for field in record.fields:
                        visit(field.type)
                    _lay_out_record(name, record, declarations, module)

    for name in list(declarations):
        visit(Named(name))
    over_aligned = {}
    for name, record in declarations.items():
        if isinstance(record, Record) and record.alignment > _measure(Named(name), declarations)[1]:
            over_aligned[name] = record.alignment
    return over_aligned


def _lay_out_record(name: str, record: Record, declarations: Declarations, module: Module) -> None:
    fields = record.fields or ()
    ours = tuple(
        replace(field, placed_by_us=field.bits is not None)
        for field in fields
        if field.bits is None or not field.name.startswith("PADDING")
    )
    for attempt in (fields, ours):
        record = replace(record, fields=attempt, packed=False)
        declarations[name] = record = replace(
            record, packed=not _fits_naturally(record, declarations)
        )
        try:
            declarations[name] = replace(record, fields=_padded(name, record, declarations))
            return
        except _Misplaced as error:
            problem = error
    raise GeneratorError(f"{problem}. List {name} in `skip`, in {module.file}")


def _placed_by_ctypes(record: Record) -> list[Field]:
    return [field for field in record.fields or () if not field.placed_by_us]


def _alignment_in_c(type_: Type, declarations: Declarations) -> int:
    match underlying(type_, declarations):
        case Array(element):
            return _alignment_in_c(element, declarations)
        case Named(name) if isinstance(record := declarations.get(name), Record):
            return record.alignment
    return _measure(type_, declarations)[1]


def _fits_naturally(record: Record, declarations: Declarations) -> bool:
    """Whether each field is aligned as its type is in C, the most that any Python would give it."""
    for field in _placed_by_ctypes(record):
        alignment = _alignment_in_c(field.type, declarations)
        is_off = field.bits is None and field.bit_offset % (8 * alignment)
        if is_off or (alignment > record.alignment and not field.name.startswith("PADDING")):
            return False
    return True


def _measure(type_: Type, declarations: Declarations) -> tuple[int, int]:
    """The size, and the least alignment that any Python's ctypes gives it."""
    match underlying(type_, declarations):
        case Array(element, length):
            size, alignment = _measure(element, declarations)
            return size * length, alignment
        case Named(name) if name in SCALARS:
            return ctypes.sizeof(SCALARS[name]), ctypes.alignment(SCALARS[name])
        case Named(name):
            record = declarations[name]
            assert isinstance(record, Record)
            if not _fits_naturally(record, declarations):
                return record.size, 1
            alignments = [
                _measure(field.type, declarations)[1] for field in _placed_by_ctypes(record)
            ]
            return record.size, max(alignments, default=1)
    return _POINTER_BYTES, _POINTER_BYTES


def _round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple


def _padded(name: str, record: Record, declarations: Declarations) -> tuple[Field, ...]:
    is_union = name.startswith("union_")
    fields: list[Field] = []
    end = unit_end = unit_bits = 0  # all in bits; a unit is the integer that holds bit-fields

    def pad(start: int, stop: int) -> None:
        filler = Array(Named("unsigned char"), (stop - start) // 8)
        fields.append(Field(f"PADDING_at_{start // 8}", filler, start))

    # Where such a record is passed by value, libffi must know that its gaps hold integers.
    fills_gaps = len(_placed_by_ctypes(record)) < len(record.fields or ())
    for field in record.fields or ():
        if field.placed_by_us:
            fields.append(field)
            continue
        size, alignment = (8 * measure for measure in _measure(field.type, declarations))
        if record.packed:
            alignment = 8
        if field.bits is None:
            offset = 0 if is_union else _round_up(max(end, unit_end), alignment)
            unit_bits = 0
            if field.bit_offset > (end if fills_gaps else offset):
                pad(max(end, unit_end), offset := field.bit_offset)
        else:
            scalar = underlying(field.type, declarations)
            is_integer = isinstance(scalar, Named) and scalar.name not in ("bool", "char")
            is_plain = not (is_union or record.packed) and field.bits and is_integer
            if not is_plain or unit_bits not in (0, size):
                raise _Misplaced(f"ctypes cannot be trusted with bit-field {name}.{field.name}")
            fits = unit_bits and end + field.bits <= unit_end
            offset = end if fits else _round_up(max(end, unit_end), alignment)
            unit_bits, unit_end = size, unit_end if fits else offset + size
        if field.bit_offset != offset:
            raise _Misplaced(
                f"ctypes would put {name}.{field.name} at bit {offset}, and C at {field.bit_offset}"
            )
        fields.append(field)
        end = max(end, offset + (field.bits or size))

    end = max(end, unit_end)
    natural_size = _round_up(end, 8 * _measure(Named(name), declarations)[1])
    if natural_size > 8 * record.size:
        raise _Misplaced(f"ctypes would make {name} larger than its {record.size} bytes in C")
    if (end if fills_gaps else natural_size) < 8 * record.size:
        pad(0 if is_union else end, 8 * record.size)
    return tuple(fields)

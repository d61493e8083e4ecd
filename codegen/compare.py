"""Tells whether two releases agree on a type or a record, as far as the ABI goes."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator
from dataclasses import replace

from gpuctypes._tables import SCALARS

from .model import (
    Array,
    Constant,
    Declaration,
    Declarations,
    Field,
    Function,
    Named,
    Pointer,
    Record,
    Signature,
    Type,
    Typedef,
    underlying,
)

# Fields that a later release may fill.
RESERVED_FIELD = re.compile(r"_*(reserved|pad|oversize|internal_padding|PADDING)\w*")


def shape(type_: Type, declarations: Declarations, *, signs: bool = True) -> str:
    """The type without typedefs, `const` or parameter names. Records go by name."""
    match underlying(type_, declarations):
        case Pointer(target):
            return shape(target, declarations, signs=signs) + "*"
        case Array(element, length):
            return f"{shape(element, declarations, signs=signs)}[{length}]"
        case Signature(result, parameters):
            types = [result, *(parameter.type for parameter in parameters)]
            return f"({','.join(shape(t, declarations, signs=signs) for t in types)})"
        case Named(name) if re.fullmatch("(unsigned )?(short|int|long long)", name) and not signs:
            return f"integer{ctypes.sizeof(SCALARS[name])}"
        case Named(name):
            return name


def without_handles(type_: Type, declarations: Declarations) -> str:
    """Its shape, with each opaque record as void."""
    words = re.split(r"(\w+)", shape(type_, declarations))
    return "".join("void" if declarations.get(word) == Record(None) else word for word in words)


def is_anonymous(field: Field) -> bool:
    return re.fullmatch(r"_\d+", field.name) is not None


def anonymous_record(field: Field, declarations: Declarations) -> Record:
    assert isinstance(field.type, Named)
    record = declarations[field.type.name]
    assert isinstance(record, Record)
    return record


def members(record: Record, declarations: Declarations, base: int = 0) -> Iterator[Field]:
    """The fields as C code names them: those of an anonymous member count as the record's own."""
    for field in record.fields or ():
        offset = base + field.bit_offset
        if is_anonymous(field):
            yield from members(anonymous_record(field, declarations), declarations, offset)
        else:
            yield replace(field, bit_offset=offset)


def only_grew(old: Record, old_scope: Declarations, new: Record, new_scope: Declarations) -> bool:
    """Whether every field that meant something is still in its place."""

    def places(record: Record, scope: Declarations) -> set[object]:
        return {
            (field.name, field.bit_offset, field.bits, shape(field.type, scope, signs=False))
            for field in members(record, scope)
            if not RESERVED_FIELD.fullmatch(field.name)
        }

    return new.size >= old.size and places(old, old_scope) <= places(new, new_scope)


def meaning(declaration: Declaration, scope: Declarations) -> object:
    """Equal for two declarations that a program could not tell apart."""
    match declaration:
        case Constant(value):
            return repr(value)  # so that NaN equals itself
        case Typedef(type_) | Function(type_):
            return shape(type_, scope)
        case Record(_, size, alignment):
            places = [
                (field.name, field.bit_offset, field.bits, shape(field.type, scope))
                for field in members(declaration, scope)
            ]
            return places, size, alignment
    return declaration

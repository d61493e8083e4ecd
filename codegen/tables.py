"""Flattens the merged model into the rows of the tables in gpuctypes/_schema.py."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase, digits

from gpuctypes._tables import plain

from .description import Module
from .layout import lay_out
from .merge import Merged
from .model import (
    Alias,
    Array,
    Constant,
    EnumValues,
    Field,
    Function,
    Initialiser,
    Named,
    Pointer,
    Record,
    Signature,
    Type,
    Typedef,
)

Value = int | float | str
Row = tuple[str, ...]


@dataclass
class Rows:
    constants: dict[str, Value] = field(default_factory=dict)
    numbers: dict[str, Row] = field(default_factory=dict)
    values: dict[str, Value] = field(default_factory=dict)
    handles: dict[str, tuple[int, str]] = field(default_factory=dict)
    initialisers: dict[str, tuple[str, dict[str, float]]] = field(default_factory=dict)
    enums: dict[str, Row] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    callbacks: dict[str, Row] = field(default_factory=dict)
    records: dict[str, Row] = field(default_factory=dict)
    alignments: dict[str, int] = field(default_factory=dict)
    functions: dict[str, dict[str, Row]] = field(default_factory=dict)
    packed: list[str] = field(default_factory=list)
    borrowed: dict[str, str] = field(default_factory=dict)

    def spell(self, type_: Type, place: str) -> str:
        """A function pointer that has no name in C gets a row of its own, named `place`."""
        match type_:
            case Named(name, const):
                return f"const {name}" if const else name
            case Pointer(target, const):
                return self.spell(target, place) + ("* const" if const else "*")
            case Array():
                lengths = ""
                while isinstance(type_, Array):
                    lengths, type_ = f"{lengths}[{type_.length}]", type_.element
                return self.spell(type_, place) + lengths
            case Signature():
                self.callbacks[place] = self.row(type_, place)
                return place

    def member(self, member: Field, owner: str) -> str:
        bits = f":{member.bits}" if member.bits else ""
        offset = f":{member.bit_offset}" if member.placed_by_us else ""
        return f"{self.spell(member.type, f'{owner}.{member.name}')} {member.name}{bits}{offset}"

    def row(self, signature: Signature, owner: str) -> Row:
        return (
            self.spell(signature.result, f"{owner}.result"),
            *(f"{self.spell(p.type, f'{owner}.{p.name}')} {p.name}" for p in signature.parameters),
        )


def _with_prefix_apart(members: Row) -> Row:
    """The prefix is half of this table's text, all of which every import has to read."""
    prefix = members[0] if members else ""
    while not all(member[:-1].startswith(prefix) for member in members):
        prefix = prefix[:-1].rstrip(ascii_uppercase + digits)
    return (f"{prefix}*", *(member.removeprefix(prefix) for member in members))


def make_rows(merged: Merged, module: Module, modules: Mapping[str, Module]) -> Rows:
    declarations = merged.declarations
    rows = Rows(alignments=lay_out(declarations, module))
    for name, declaration in declarations.items():
        match declaration:
            case Constant(int(address), handle_type) if handle_type:
                rows.handles[name] = address, rows.spell(handle_type, name)
            case Constant(value) if plain(name) in merged.variants or name in merged.unknown:
                rows.values[name] = value
            case Constant(int(value)) if module.lazy_constants:
                rows.numbers[name] = (str(value),)
            case Constant(value):
                rows.constants[name] = value
            case Initialiser(type_, values):
                rows.initialisers[name] = rows.spell(type_, name), dict(values)
            case EnumValues(members):
                rows.enums[name] = _with_prefix_apart(members)
            case Alias(target):
                rows.aliases[name] = target
            case Typedef(Signature() as signature):
                rows.spell(signature, name)
            case Typedef(type_):
                rows.aliases[name] = rows.spell(type_, f"{name}.target")
            case Record() if name in merged.borrowed:
                lender = modules[merged.borrowed[name]]
                package = "" if lender.is_ours == module.is_ours else "gpuctypes"
                rows.borrowed[name] = f"{package}.{lender.name}"
                rows.alignments.pop(name, None)
            case Record(fields):
                if declaration.packed:
                    rows.packed.append(name)
                rows.records[name] = tuple(rows.member(each, name) for each in fields or ())
            case Function(signature, library):
                rows.functions.setdefault(library, {})[name] = rows.row(signature, name)
    return rows

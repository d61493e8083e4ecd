"""What the headers declare, independent of clang and of the output format."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace


class GeneratorError(Exception):
    """Stops the run. The message is for the person who ran the script."""


@dataclass(frozen=True)
class Named:
    """A scalar in C's spelling, or a typedef, enum or record in clang2py's."""

    name: str
    const: bool = False


@dataclass(frozen=True)
class Pointer:
    target: Type
    const: bool = False


@dataclass(frozen=True)
class Array:
    element: Type
    length: int


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    length: int = field(default=0, compare=False)  # if it is declared as an array of so many


@dataclass(frozen=True)
class Signature:
    """As a type, a pointer to a function."""

    result: Type
    parameters: tuple[Parameter, ...]


Type = Named | Pointer | Array | Signature


@dataclass(frozen=True)
class Constant:
    value: int | float | str
    handle_type: Type | None = None  # set for a typed pointer, which ctypes cannot take as an int


@dataclass(frozen=True)
class EnumValues:
    """`X__enumvalues`."""

    members: tuple[str, ...]


@dataclass(frozen=True)
class Typedef:
    type: Type


@dataclass(frozen=True)
class Field:
    name: str  # "_0" for an anonymous member, "PADDING_0" for padding
    type: Type
    bit_offset: int
    bits: int | None = None
    placed_by_us: bool = False  # set by layout.py, for a bit-field that ctypes might misplace


@dataclass(frozen=True)
class Record:
    fields: tuple[Field, ...] | None  # None if opaque
    size: int = 0
    alignment: int = 0
    packed: bool = False  # set by layout.py, where ctypes must not align the fields itself


@dataclass(frozen=True)
class Function:
    signature: Signature
    library: str
    since: str = field(default="", compare=False)  # where the header itself says
    header: str = field(default="", compare=False)


@dataclass(frozen=True)
class Alias:
    """Another name of a function, or of an enum's values."""

    target: str


@dataclass(frozen=True)
class Initialiser:
    """A macro that is a list of values in braces, for one kind of record."""

    type: Type
    values: tuple[tuple[str, int | float], ...]  # by field


Declaration = Constant | EnumValues | Typedef | Record | Function | Alias | Initialiser
Declarations = dict[str, Declaration]


@dataclass(eq=False)
class Release:
    """One version of an SDK's headers."""

    label: str
    declarations: Declarations = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)  # name: reason
    headers: set[str] = field(default_factory=set)  # the names of the files that were read
    places: dict[str, str] = field(default_factory=dict)  # name: its file and line
    deprecated: set[str] = field(default_factory=set)  # of the enumerators
    partial: bool = False  # a supplement: a name's absence says nothing
    installed: bool = False  # from --cuda-sdk or its like
    # The numbers of the description's changes that it has, and that an installed one may have.
    changes: frozenset[int] = frozenset()
    possible_changes: frozenset[int] = frozenset()


def rename_in_type(type_: Type, rename: Callable[[Named], Type]) -> Type:
    match type_:
        case Named():
            return rename(type_)
        case Pointer():
            return replace(type_, target=rename_in_type(type_.target, rename))
        case Array():
            return replace(type_, element=rename_in_type(type_.element, rename))
        case Signature():
            return _rename_in_signature(type_, rename)


def _rename_in_signature(signature: Signature, rename: Callable[[Named], Type]) -> Signature:
    return Signature(
        rename_in_type(signature.result, rename),
        tuple(replace(p, type=rename_in_type(p.type, rename)) for p in signature.parameters),
    )


def rename_types(declaration: Declaration, rename: Callable[[Named], Type]) -> Declaration:
    """The declaration with `rename` applied to every type name in it."""
    match declaration:
        case Constant(value, handle_type) if handle_type:
            return Constant(value, rename_in_type(handle_type, rename))
        case Typedef(type_):
            return Typedef(rename_in_type(type_, rename))
        case Record(fields) if fields:
            renamed = tuple(replace(f, type=rename_in_type(f.type, rename)) for f in fields)
            return replace(declaration, fields=renamed)
        case Function(signature):
            return replace(declaration, signature=_rename_in_signature(signature, rename))
        case Initialiser(type_):
            return replace(declaration, type=rename_in_type(type_, rename))
    return declaration


def references(declaration: Declaration) -> Iterator[str]:
    """Every name that the declaration mentions."""
    names: list[str] = []

    def note(named: Named) -> Named:
        names.append(named.name)
        return named

    rename_types(declaration, note)
    yield from names
    if isinstance(declaration, EnumValues):
        yield from declaration.members
    elif isinstance(declaration, Alias):
        yield declaration.target


def underlying(type_: Type, declarations: Declarations) -> Type:
    """The type behind any typedefs, at the outermost level only."""
    while isinstance(type_, Named) and isinstance(found := declarations.get(type_.name), Typedef):
        type_ = found.type
    return type_


def in_words(name: str, declaration: Declaration) -> str:
    """Roughly as C would write it, for a message."""

    def spell(type_: Type, declared: str = "") -> str:
        match type_:
            case Named(base):
                return f"{base} {declared}".rstrip()
            case Pointer(target):
                return spell(target, f"*{declared}")
            case Array(element, length):
                return spell(element, f"{declared}[{length}]")
            case Signature(result, parameters):
                listed = ", ".join(spell(each.type, each.name) for each in parameters)
                return spell(result, f"{declared}({listed})")

    match declaration:
        case Typedef(type_):
            return f"typedef {spell(type_, name)}"
        case Function(signature):
            return spell(signature, name)
        case Record(fields, size):
            members = [spell(f.type, f.name) + f":{f.bits}" * bool(f.bits) for f in fields or ()]
            return f"{name} {{ {'; '.join(members)} }}, {size} bytes"
        case Constant(value):
            return f"{name} = {value!r}"
    return f"{name} = {declaration}"

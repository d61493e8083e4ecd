"""Prints the type stubs of a module, and those of its checked view."""

from __future__ import annotations

import keyword
from collections.abc import Iterator

from gpuctypes._tables import SCALARS, plain, prototype

from .compare import is_anonymous, members
from .conventions import ON_DEVICE, STATUS, STREAM, Conventions
from .description import Module
from .merge import Merged
from .model import (
    Alias,
    Array,
    Constant,
    Declaration,
    EnumValues,
    Field,
    Function,
    Initialiser,
    Named,
    Parameter,
    Pointer,
    Record,
    Signature,
    Type,
    Typedef,
    underlying,
)
from .publish import HEADING
from .tables import Rows

# ctypes' class names depend on the platform and the Python version; these spellings do not.
_CTYPES = {
    "bool": "c_bool",
    "char": "c_char",
    "wchar_t": "c_wchar",
    "signed char": "c_int8",
    "unsigned char": "c_uint8",
    "short": "c_int16",
    "unsigned short": "c_uint16",
    "int": "c_int32",
    "unsigned int": "c_uint32",
    "long": "c_long",
    "unsigned long": "c_ulong",
    "long long": "c_int64",
    "unsigned long long": "c_uint64",
    "float": "c_float",
    "double": "c_double",
}
_PYTHON = {
    "wchar_t": "str",
    "void": "None",
    "bool": "bool",
    "char": "_t.Bytes",
    "float": "float",
    "double": "float",
}
_UNCHECKED = "# fmt: off\n# ruff: noqa"
_BY_ROLE = {ON_DEVICE: "_t.DeviceMemory", STREAM: "_t.Stream"}
_IMPORTS = ["import ctypes as _c", "from typing import Any as _Any", ""]


def _identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) or name == "self" else name


class _Annotations:
    """Says how a C type looks from Python. `prefix` is put before the module's own classes."""

    def __init__(self, merged: Merged, prefix: str = "") -> None:
        self._declarations = merged.declarations
        self._prefix = prefix

    def resolve(self, type_: Type) -> Type:
        return underlying(type_, self._declarations)

    def points_to(self, type_: Type, name: str) -> bool:
        pointer = self.resolve(type_)
        target = self.resolve(pointer.target) if isinstance(pointer, Pointer) else None
        return isinstance(target, Named) and target.name == name

    def ctype(self, type_: Type) -> str:
        match self.resolve(type_):
            case Named(name) if name in SCALARS:
                return "None" if name == "void" else f"_c.{_CTYPES[name]}"
            case Named(name):
                return self._prefix + plain(name)  # one class has the fields of both
            case Pointer() if self.points_to(type_, "void"):
                return "_c.c_void_p"
            case Pointer(target):
                return f"_c._Pointer[{self.ctype(target)}]"
            case Array(element):
                return f"_c.Array[{self.ctype(element)}]"
        return "_t.Callback"

    def read(self, type_: Type) -> str:
        """What a call returns, or a field gives."""
        match self.resolve(type_):
            case Named(name) if name in SCALARS:
                return _PYTHON.get(name, "int")
            case Pointer() if self.points_to(type_, "void"):
                return "int | None"
            case Array(element) if self.ctype(element) == "_c.c_char":
                return "_t.Bytes"
        return self.ctype(type_)

    def written(self, type_: Type) -> str:
        """What a field takes."""
        match self.resolve(type_):
            case Named(name) if name in SCALARS:
                return _PYTHON.get(name, "int") + " | _t.Scalar"
            case Pointer() if self.points_to(type_, "void"):
                return "int | _c.c_void_p | None"
            case Pointer():
                return "_t.PointerField"
            case Array() if self.read(type_) == "_t.Bytes":
                return "_t.Bytes"
            case Named() | Array():
                return f"{self.ctype(type_)} | tuple[_Any, ...]"
        return "_t.AnyCallback"

    def passed(self, type_: Type) -> str:
        """What a raw function takes."""
        match self.resolve(type_):
            case Named(name) if name in SCALARS:
                return self.written(type_)
            case Pointer() if self.points_to(type_, "void"):
                return "_t.VoidPointer"
            case Pointer() if self.points_to(type_, "char"):
                return "_t.CharPointer"
            case Pointer() if self.points_to(type_, "wchar_t"):
                return "str | _c.c_wchar_p | _t.PointerField"
            case Pointer(target):
                return self._pointer_to(target)
            case Signature():
                return "_t.AnyCallback | None"
        return self.ctype(type_)

    def passed_to_checked(self, type_: Type) -> str:
        match self.resolve(type_):
            case Pointer() if self.points_to(type_, "void"):
                extra = "_t.Buffer"
            case Pointer(Named(const=True)) if self.points_to(type_, "char"):
                extra = "str | _t.Buffer"
            case Pointer(target) if self.points_to(target, "char"):
                extra = "_t.Strings"
            case Signature():
                extra = "_t.PlainFunction"
            case _:
                return self.passed(type_)
        return f"{self.passed(type_)} | {extra}"

    def _pointer_to(self, target: Type) -> str:
        ctype = self.ctype(target)
        # At run time c_size_t, c_uint64 and c_ulong are one class; to a type checker they differ.
        if ctype.startswith(("_c.c_int", "_c.c_uint", "_c.c_long", "_c.c_ulong")):
            return "_t.PointerToLike[_c._SimpleCData[int]]"
        if ctype.startswith(("_c._Pointer[_c.c_", "_c.Array")):
            return "_t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]]"
        return f"_t.PointerTo[{ctype}]"


def _availability(name: str, function: Function, merged: Merged) -> str:
    # A release that lacks the function's whole header says nothing of it.
    releases = [
        r
        for r in merged.releases
        if name in r.declarations or function.header in r.headers or r.partial
    ]
    kinds = (Function, Alias) if name in merged.variants else Function
    has = [isinstance(r.declarations.get(name), kinds) for r in releases]
    first = has.index(True)
    notes = []
    if function.since:
        notes.append(f"Since version {function.since}.")
    elif first:
        earlier, label = (releases[i].label for i in (first - 1, first))
        notes.append(f"Added after {earlier}; present in {label}.")
    later = zip(releases[first:], has[first:], strict=True)
    if gone := [release.label for release, found in later if not found and not release.partial]:
        notes.append(f"Not in the headers of {gone[0]}.")
    return " ".join(notes)


def _function(
    name: str, merged: Merged, rows: Rows, types: _Annotations, checked: Conventions | None
) -> Iterator[str]:
    declaration = merged.declarations[name]
    symbol = declaration.target if isinstance(declaration, Alias) else name
    function = merged.declarations[symbol]
    assert isinstance(function, Function)
    roles = checked.roles.get(symbol, {}) if checked else {}

    def annotate(parameter: Parameter) -> str:
        annotation = (types.passed_to_checked if checked else types.passed)(parameter.type)
        if name in merged.variants and isinstance(parameter.type, Pointer):
            annotation = "_t.PointerTo[_Any]"
        role = roles.get(parameter.name, "")
        if role in _BY_ROLE:
            annotation += f" | {_BY_ROLE[role]}"
        optional = role == STATUS
        return f"{_identifier(parameter.name)}: {annotation}{' = ...' if optional else ''}"

    parameters = [annotate(parameter) for parameter in function.signature.parameters]
    listed = ", ".join([*parameters, "/"]) if parameters else ""
    text = prototype(symbol, rows.functions[function.library][symbol], rows.callbacks)
    yield "@staticmethod" if checked else "@_t.c_function"
    yield f"def {name}({listed}) -> {types.read(function.signature.result)}:"
    if note := _availability(plain(symbol), function, merged):
        yield from [f'    """{text}', "", f'    {note}"""']
    else:
        yield f'    """{text}"""'


def _positional(name: str, merged: Merged) -> Iterator[Field]:
    """The fields that a C initialiser list fills, in order."""
    record = merged.declarations[name]
    assert isinstance(record, Record)
    for field in (record.fields or ())[: 1 if name.startswith("union_") else None]:
        if is_anonymous(field) and isinstance(field.type, Named):
            yield from _positional(field.type.name, merged)
        else:
            yield field


def _older_entries(name: str, merged: Merged) -> list[str]:
    return [f"{name}@{change}" for change in reversed(merged.variants.get(name, []))]


def _record(name: str, merged: Merged, types: _Annotations) -> Iterator[str]:
    yield f"class {name}(_t.{'Union' if name.startswith('union_') else 'Structure'}):"
    positional = list(_positional(name, merged))
    every = list(positional)
    for record in map(merged.declarations.get, (name, *_older_entries(name, merged))):
        if isinstance(record, Record):
            every += [*members(record, merged.declarations), *(record.fields or ())]
    fields = {field.name: field for field in every if not field.name.startswith("PADDING")}
    parameters = ["self"]
    for field in fields.values():
        if not keyword.iskeyword(field.name):
            read, written = types.read(field.type), types.written(field.type)
            yield f"    {field.name}: _t.Field[{read}, {written}]"
        if "*" not in parameters and all(field.name != other.name for other in positional):
            parameters.append("*")
        parameters.append(f"{_identifier(field.name)}: {types.written(field.type)} = ...")
    yield f"    def __init__({', '.join(parameters)}) -> None: ..."


def _constant_type(declaration: Constant | EnumValues, types: _Annotations) -> str:
    if isinstance(declaration, EnumValues):
        return "dict[int, str]"
    if declaration.handle_type:
        return types.ctype(declaration.handle_type)
    return type(declaration.value).__name__


def _declarations(merged: Merged) -> Iterator[tuple[str, Declaration]]:
    """In order, and with each alias as what it stands for."""
    scope = merged.declarations
    for name in sorted(set(map(plain, scope))):
        declaration = next(scope[e] for e in (name, *_older_entries(name, merged)) if e in scope)
        yield name, scope[declaration.target] if isinstance(declaration, Alias) else declaration


def _raw_names(merged: Merged, rows: Rows) -> Iterator[str]:
    types = _Annotations(merged)
    for name, declaration in _declarations(merged):
        match declaration:
            case Constant() | EnumValues():
                yield f"{name}: {_constant_type(declaration, types)}"
            case Initialiser(type_):
                yield f"def {name}(**fields: _Any) -> {types.ctype(type_)}: ..."
            case Typedef(type_) if types.ctype(type_).startswith("_c.Array"):
                yield f"{name}: type[{types.ctype(type_)}]"
            case Typedef(type_):
                yield f"{name}: _t.TypeAlias = {types.ctype(type_)}"
            case Record() if name in rows.borrowed:
                yield f"from {rows.borrowed[name]} import {name} as {name}"
            case Record():
                yield from _record(name, merged, types)
            case Function():
                yield from _function(name, merged, rows, types, None)


def _checked_names(merged: Merged, rows: Rows, conventions: Conventions) -> Iterator[str]:
    types = _Annotations(merged, "_raw.")
    for name, declaration in _declarations(merged):
        match declaration:
            case _ if name.startswith("__"):
                pass  # Python would mangle it in a class
            case Function():
                yield from _function(name, merged, rows, types, conventions)
            case Constant() | EnumValues():
                yield f"{name}: {_constant_type(declaration, types)}"
            case Initialiser():
                yield f"{name} = staticmethod(_raw.{name})"
            case _:
                yield f"{name} = _raw.{name}"


def emit_stub(module: Module, merged: Merged, rows: Rows, conventions: Conventions) -> str:
    package = "." if module.is_ours else "gpuctypes"
    lines = [f"# {HEADING}", _UNCHECKED, "", *_IMPORTS, f"from {package} import _typing as _t"]
    lines += [
        f"from . import {module.name} as _raw",
        f"from {package.rstrip('.')}._typing.helpers import *",
    ]
    lines += ["", *_raw_names(merged, rows), "", "# What gpuctypes.checked gives for this module."]
    lines += ["_checked: _Checked", "class _Checked(_t.Checked):"]
    lines += [f"    {line}".rstrip() for line in _checked_names(merged, rows, conventions)]
    return "\n".join(lines) + "\n"

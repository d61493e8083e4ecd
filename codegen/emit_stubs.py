"""Prints the type stubs of a module, and those of its checked view."""

from __future__ import annotations

import keyword
from collections.abc import Iterator, Sequence

from gpuctypes._tables import plain, prototype

from .annotations import Annotations
from .compare import is_anonymous, members
from .conventions import Conventions
from .description import Module
from .merge import Merged
from .model import (
    Alias,
    Constant,
    Declaration,
    EnumValues,
    Field,
    Function,
    Initialiser,
    Named,
    Parameter,
    Record,
    Typedef,
)
from .publish import HEADING
from .tables import Rows

_PREAMBLE = f"""\
# {HEADING}
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar
"""


def _identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) or name == "self" else name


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


class _Functions:
    """Prints functions, raw or checked."""

    def __init__(self, merged: Merged, rows: Rows, conventions: Conventions) -> None:
        self._merged, self._rows, self._conventions = merged, rows, conventions
        self._types = Annotations(merged.declarations)
        self._class_types = Annotations(merged.declarations, "_raw.")
        self.type_variables: dict[tuple[str, int], str] = {}  # by their default, and a position

    def _symbol(self, name: str) -> tuple[str, Function]:
        declaration = self._merged.declarations[name]
        symbol = declaration.target if isinstance(declaration, Alias) else name
        function = self._merged.declarations[symbol]
        assert isinstance(function, Function)
        return symbol, function

    def _docstring(self, name: str) -> Iterator[str]:
        symbol, function = self._symbol(name)
        row = self._rows.functions[function.library][symbol]
        text = prototype(symbol, row, self._rows.callbacks)
        if note := _availability(plain(symbol), function, self._merged):
            yield from [f'    """{text}', "", f'    {note}"""']
        else:
            yield f'    """{text}"""'

    def raw(self, name: str) -> Iterator[str]:
        signature = self._symbol(name)[1].signature
        annotations = [self._types.passed(each.type) for each in signature.parameters]
        yield "@_t.c_function"
        yield _header(name, signature.parameters, annotations, self._types.read(signature.result))
        yield from self._docstring(name)

    def checked(self, name: str) -> Iterator[str]:
        first, *others = self._overloads(name)
        decorators = ["@_overload"] * bool(others) + ["@staticmethod"]
        yield from [*decorators, first, *self._docstring(name)]
        for header in others:
            yield from [*decorators, f"{header} ..."]

    def _overloads(self, name: str) -> Iterator[str]:
        """The call without `OUT`, and then the ways to place `OUT`s."""
        (symbol, function), types = self._symbol(name), self._class_types
        parameters, result = function.signature.parameters, function.signature.result
        roles = [self._conventions.roles.get(symbol, {}).get(p.name, []) for p in parameters]
        usual = [types.passed_to_checked(p.type, r) for p, r in zip(parameters, roles, strict=True)]
        if has_errcode := bool(roles) and "status" in roles[-1]:
            usual[-1] += " = ..."
        yield _header(name, parameters, usual, types.read(result))

        status = self._conventions.statuses.get(plain(getattr(result, "name", "")))
        is_dropped = types.read(result) == "None" or (status and not (status.counts or has_errcode))
        outputs = {
            position: output
            for position, (each, own) in enumerate(zip(parameters, roles, strict=True))
            if (output := types.output(each.type, own)) is not None
        }
        # With two, each alone as well. With more, the types of a mixture are not worth their room.
        choices = [list(outputs)] * bool(outputs) + [[one] for one in outputs if len(outputs) == 2]
        for chosen in choices:
            annotations, results = list(usual), [types.read(result)] * (not is_dropped)
            for number, position in enumerate(chosen):
                results.append(variable := self._type_variable(outputs[position], number))
                annotations[position] = f"_t.{'AnyOut' if outputs[position] else 'Out'}[{variable}]"
            returned = results[0] if len(results) == 1 else f"tuple[{', '.join(results)}]"
            yield _header(name, parameters, annotations, returned)
        if len(outputs) > 2:
            for position in outputs:
                usual[position] += " | _t.AnyOut[_Any]"
            yield _header(name, parameters, usual, "_Any")

    def _type_variable(self, default: str, position: int) -> str:
        """Named by its default, so that a new function renames no other's."""
        word = default.replace("_t.Handle", "to").replace("_raw.", "")
        word = "_".join("".join(c if c.isalnum() else " " for c in word).split())
        return self.type_variables.setdefault((default, position), f"_{word or 'T'}_{position}")


def _header(name: str, parameters: Sequence[Parameter], annotations: list[str], result: str) -> str:
    listed = [f"{_identifier(p.name)}: {a}" for p, a in zip(parameters, annotations, strict=True)]
    return f"def {name}({', '.join([*listed, '/']) if listed else ''}) -> {result}:"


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


def _record(
    name: str, merged: Merged, types: Annotations, conventions: Conventions
) -> Iterator[str]:
    record = merged.declarations[name]
    is_handle = isinstance(record, Record) and [(f.name, f.type) for f in record.fields or ()] == [
        ("handle", Named("uint64_t"))
    ]
    base = "Union" if name.startswith("union_") else "HandleStructure" if is_handle else "Structure"
    yield f"class {name}(_t.{base}):"
    positional = list(_positional(name, merged))
    every = list(positional)
    for each in map(merged.declarations.get, (name, *_older_entries(name, merged))):
        if isinstance(each, Record):
            every += [*members(each, merged.declarations), *(each.fields or ())]
    fields = {field.name: field for field in every if not field.name.startswith("PADDING")}
    parameters = ["self"]
    for field in fields.values():
        read, written = types.read(field.type), types.written(field.type)
        if "kernel_parameters" in conventions.field_roles.get(name, {}).get(field.name, ()):
            written += " | _t.KernelArguments"
        if not keyword.iskeyword(field.name):
            annotation = f"_t.Field[{read}, {written}]".replace("Field[int, _t.Int]", "IntField")
            yield f"    {field.name}: {annotation}"
        if "*" not in parameters and all(field.name != other.name for other in positional):
            parameters.append("*")
        parameters.append(f"{_identifier(field.name)}: {written} = ...")
    yield f"    def __init__({', '.join(parameters)}) -> None: ..."


def _constant_type(declaration: Constant | EnumValues, types: Annotations) -> str:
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


def _raw_names(merged: Merged, rows: Rows, conventions: Conventions) -> Iterator[str]:
    types, functions = Annotations(merged.declarations), _Functions(merged, rows, conventions)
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
                yield from _record(name, merged, types, conventions)
            case Function():
                yield from functions.raw(name)


def _checked_names(merged: Merged, functions: _Functions) -> Iterator[str]:
    types = Annotations(merged.declarations, "_raw.")
    for name, declaration in _declarations(merged):
        match declaration:
            case _ if name.startswith("__"):
                pass  # Python would mangle it in a class
            case Function():
                yield from functions.checked(name)
            case Constant() | EnumValues():
                yield f"{name}: {_constant_type(declaration, types)}"
            case Initialiser():
                yield f"{name} = staticmethod(_raw.{name})"
            case _:
                yield f"{name} = _raw.{name}"


def emit_stub(module: Module, merged: Merged, rows: Rows, conventions: Conventions) -> str:
    package = "." if module.is_ours else "gpuctypes"
    functions = _Functions(merged, rows, conventions)
    checked = [f"    {line}".rstrip() for line in _checked_names(merged, functions)]
    lines = [
        _PREAMBLE,
        f"from {package} import _typing as _t",
        f"from . import {module.name} as _raw",
    ]
    lines += [f"from {package.rstrip('.')}._typing.helpers import *", ""]
    lines += [*_raw_names(merged, rows, conventions), "", "# The values of `OUT`s."]
    lines += sorted(
        f'{name} = _TypeVar("{name}"' + (f", default={default})" if default else ")")
        for (default, _), name in functions.type_variables.items()
    )
    lines += ["", "# What gpuctypes.checked gives for this module.", "_checked: _Checked"]
    return "\n".join([*lines, "class _Checked(_t.Checked):", *checked, ""])

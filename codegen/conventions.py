"""Holds what a description says of statuses and callbacks against the headers."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from gpuctypes._schema import StatusType
from gpuctypes._tables import plain

from .compare import members, shape
from .description import Module, Status, matches
from .merge import Merged
from .model import (
    Alias,
    Constant,
    Declarations,
    EnumValues,
    Function,
    GeneratorError,
    Named,
    Record,
    Signature,
    Type,
    underlying,
)
from .roles import RoleFinder, Roles


@dataclass
class Conventions:
    """What `checked` needs to know, besides the declarations."""

    statuses: dict[str, StatusType] = field(default_factory=dict)  # by type
    roles: Roles = field(default_factory=dict)
    field_roles: Roles = field(default_factory=dict)
    other_symbols: dict[str, tuple[str, ...]] = field(default_factory=dict)
    advice: dict[str, str] = field(default_factory=dict)  # text: the functions that it is for


def read_conventions(module: Module, merged: Merged) -> Conventions:
    scope = merged.declarations
    functions = {name: f.signature for name, f in scope.items() if isinstance(f, Function)}
    _check_results(module, functions, scope)
    _check_callbacks(module, functions, scope)
    _check_passed_by_value(module, functions, scope)
    named = [*module.hints, *module.capture_tests, *module.capture_tests.values()]
    _require(
        module,
        [*named, *module.alignments_on_windows, *module.address_types, *module.stream_types],
        scope,
    )

    conventions = Conventions({s.type: _status(s, module, scope) for s in module.statuses})
    conventions.roles, conventions.field_roles = RoleFinder(module, scope).find()
    for name in sorted(functions):
        if pattern := matches(name, module.other_symbols):
            templates = module.other_symbols[pattern]
            conventions.other_symbols[name] = tuple(t.format(name) for t in templates)
        if pattern := matches(name, module.advice):
            text = module.advice[pattern]
            conventions.advice[text] = f"{conventions.advice.get(text, '')} {name}".lstrip()
    return conventions


def _fail(module: Module, problem: str, names: Iterable[str], cure: str) -> GeneratorError:
    listed = "".join(f"\n  {name}" for name in sorted(names))
    return GeneratorError(f"{module.file} {problem}:{listed}\n{cure}")


def _require(module: Module, names: Iterable[str], scope: Declarations) -> None:
    if unknown := [name for name in names if name and name not in scope]:
        raise _fail(
            module, "names what the headers do not declare", unknown, "Correct or remove each"
        )


def _check_results(module: Module, functions: dict[str, Signature], scope: Declarations) -> None:
    known = {"void", *module.plain_results, *(status.type for status in module.statuses)}
    unknown = {
        signature.result.name: name
        for name, signature in functions.items()
        if isinstance(signature.result, Named)
        if isinstance(underlying(signature.result, scope), Named)
        if plain(signature.result.name) not in known
    }
    if unknown:
        examples = [f"{result}, which {name} returns" for result, name in unknown.items()]
        raise _fail(
            module,
            "has these in neither `statuses` nor `plain_results`",
            examples,
            "Add a Status for a type that reports failure, and put any other in `plain_results`",
        )


def _check_callbacks(module: Module, functions: dict[str, Signature], scope: Declarations) -> None:
    declared = {
        f"{plain(name)}.{parameter.name}"
        for name, signature in functions.items()
        for parameter in signature.parameters
        if isinstance(underlying(parameter.type, scope), Signature)
    }
    if missing := declared - module.callbacks.keys():
        raise _fail(
            module,
            "gives no lifetime in `callbacks` for",
            missing,
            "Add each. Lifetime.FOREVER is always safe",
        )
    if surplus := module.callbacks.keys() - declared:
        raise _fail(
            module,
            "has in `callbacks` what is no callback parameter",
            surplus,
            "Correct or remove each",
        )


def _check_passed_by_value(
    module: Module, functions: dict[str, Signature], scope: Declarations
) -> None:
    if wrong := [
        name
        for name, signature in functions.items()
        for type_ in (signature.result, *(parameter.type for parameter in signature.parameters))
        if scope.get(shape(type_, scope)) == Record(None)
    ]:
        raise _fail(
            module,
            "has functions that pass a skipped or opaque record by value",
            set(wrong),
            "List each in `skip`, or let the record have its fields",
        )


def _status(status: Status, module: Module, scope: Declarations) -> StatusType:
    def codes(names: Iterable[str | int]) -> tuple[int, ...]:
        _require(module, [name for name in names if isinstance(name, str)], scope)
        found = [scope[name] if isinstance(name, str) else Constant(name) for name in names]
        return tuple(int(constant.value) for constant in found if isinstance(constant, Constant))

    _require(module, [status.describer, status.clear, status.peek], scope)
    table, names = _status_names(status, module, scope)
    functions = [name for name in sorted(scope) if isinstance(scope[name], Function)]
    answers: dict[str, tuple[int, ...]] = {}
    for pattern, statuses in status.answers.items():
        found = codes([name for name in names if name in scope and matches(name, statuses)])
        answering = [name for name in functions if re.fullmatch(pattern, name)]
        if not found or not answering:
            raise _fail(
                module,
                "has in `answers` what matches nothing",
                [pattern, *statuses],
                "Correct or remove it",
            )
        answers |= dict.fromkeys(answering, found)
    return StatusType(
        codes(status.successes),
        table,
        answers,
        status.describer,
        status.member,
        status.counts,
        status.clear,
        status.peek,
    )


def _status_names(status: Status, module: Module, scope: Declarations) -> tuple[str, Iterable[str]]:
    """The module's table of the codes' names, and those names."""
    enum: Type | None = Named(status.enum or status.type)
    if status.member:
        record = scope.get(shape(Named(status.type), scope))
        fields = members(record, scope) if isinstance(record, Record) else ()
        enum = next((each.type for each in fields if each.name == status.member), None)
    name = f"{plain(enum.name)}__enumvalues" if isinstance(enum, Named) else ""
    table = scope.get(name)
    table = scope[table.target] if isinstance(table, Alias) else table
    if not isinstance(table, EnumValues):
        cure = "Give its Status a pattern for its constants"
        raise _fail(module, "needs `names` for a status that is no enum", [status.type], cure)
    return name, table.members

"""Prints a module's source, in place of clang2py's printer. Sorted, so that diffs stay short."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping, Sequence

from gpuctypes import _TABLE_FORMAT
from gpuctypes._schema import Change, Fields, Library, Tables

from .conventions import Conventions
from .description import Module
from .merge import Merged
from .publish import HEADING
from .roles import Roles
from .tables import Rows

_INDENT = "    "
_WIDTH = 100
# Generated files are laid out for diffs, so they get only the checks that find faults.
_UNFORMATTED = "# fmt: off\n# ruff: noqa: E501, I001, RUF100"


def _literal(value: object, indent: str = "") -> str:
    """On one line if it is short, or a plain tuple. Otherwise with an item on each line."""
    inner = indent + _INDENT
    match value:
        case str() if value.startswith("\n"):
            return f'"""{value}"""'
        case str():
            return json.dumps(value)
        case float() if not math.isfinite(value):
            return f'float("{value}")'
        case Fields():
            kind = type(value)
            given = {n: getattr(value, n) for n in kind.__annotations__}
            items = [
                f"{n}={_literal(v, inner)}" for n, v in given.items() if v != getattr(kind, n, ...)
            ]
            opening, closing = f"schema.{kind.__name__}(", ")"
        case Mapping():
            items = [f"{_literal(key)}: {_literal(item, inner)}" for key, item in value.items()]
            opening, closing = "{", "}"
        case tuple() | list():
            items = [_literal(item, inner) for item in value]
            opening, closing = "(", ",)" if len(items) == 1 else ")"
        case _:
            return repr(value)
    line = f"{opening}{', '.join(items)}{closing}"
    if "\n" not in line and (len(line) < _WIDTH or opening == "("):
        return line
    return f"{opening}\n" + "".join(f"{inner}{item},\n" for item in items) + indent + closing[-1]


def _text(table: Mapping[str, Iterable[object]], *, tall: bool = False) -> str:
    """As `Table` reads it. Python loads one string far faster than thousands of tuples."""
    lines = []
    for name, row in sorted(table.items()):
        if tall:
            lines += [f"{name}:", *(f"{_INDENT}{item}" for item in row)]
        else:
            lines.append(f"{name}: {', '.join(map(str, row))}".rstrip())
    return "\n" + "".join(f"{line}\n" for line in lines) if lines else ""


def _roles(roles: Roles) -> str:
    return _text(
        {
            owner: [f"{role} {name}" for name, some in parts.items() for role in some]
            for owner, parts in roles.items()
        }
    )


def _tables(
    module: Module,
    merged: Merged,
    rows: Rows,
    conventions: Conventions,
    dependencies: Sequence[Library],
) -> Tables:
    first_symbols = {name: (symbol,) for name, symbol in merged.first_symbols.items()}
    return Tables(
        libraries=module.libraries,
        dependencies=tuple(dependencies),
        changes=tuple(Change(each.label, each.library, each.since) for each in module.changes)
        if merged.variants or merged.unknown
        else (),
        variants=_text(merged.variants),
        unknown=_text(merged.unknown),
        numbers=_text(rows.numbers),
        values=dict(sorted(rows.values.items())),
        handles=dict(sorted(rows.handles.items())),
        initialisers=dict(sorted(rows.initialisers.items())),
        enums=_text(rows.enums, tall=True),
        aliases=_text({name: (target,) for name, target in rows.aliases.items()}),
        callbacks=_text(rows.callbacks),
        records=_text(rows.records, tall=True),
        borrowed=dict(sorted(rows.borrowed.items())),
        alignments=dict(sorted(rows.alignments.items())),
        packed=_text(dict.fromkeys(rows.packed, ())),
        alignments_on_windows=module.alignments_on_windows,
        field_roles=_roles(conventions.field_roles),
        functions={key: _text(functions) for key, functions in sorted(rows.functions.items())},
        older_forms=_text(merged.older_forms),
        other_symbols=dict(sorted((first_symbols | conventions.other_symbols).items())),
        advice=conventions.advice,
        statuses=conventions.statuses,
        hints=module.hints,
        roles=_roles(conventions.roles),
        capture_tests=module.capture_tests,
    )


def emit_module(
    module: Module,
    merged: Merged,
    rows: Rows,
    conventions: Conventions,
    dependencies: Sequence[Library],
) -> str:
    labels = ", ".join(release.label for release in merged.releases)
    # The user's title stays text, whatever quotes or backslashes it has.
    summary = json.dumps(f"{module.title}.\n\nCovers {labels}.", ensure_ascii=False)[1:-1]
    summary = summary.replace(".\\n\\nCovers ", ".\n\nCovers ")
    tables = _tables(module, merged, rows, conventions, dependencies)
    lines = [f'"""{summary}\n{HEADING}\n"""', _UNFORMATTED, ""]
    lines += [f"from {'.' if module.is_ours else 'gpuctypes'} import _attach", ""]
    lines += [f"{name} = {_literal(value)}" for name, value in sorted(rows.constants.items())]
    lines += ["", "", "def _tables(schema):"]
    lines += [f'{_INDENT}"""Every other name is built from these. See gpuctypes/_schema.py."""']
    lines += [f"{_INDENT}return {_literal(tables, _INDENT)}", "", ""]
    lines += [f"__getattr__, __dir__ = _attach(globals(), table_format={_TABLE_FORMAT})", ""]
    return "\n".join(lines)


def emit_module_list(names: Sequence[str]) -> str:
    lines = [f'"""The names of the generated modules.\n\n{HEADING}\n"""', _UNFORMATTED, ""]
    lines += ["MODULES = (", *(f"{_INDENT}{_literal(name)}," for name in names), ")", ""]
    lines += [
        "# Never run. PyInstaller follows these, and so finds the modules that we import by name."
    ]
    lines += ["TYPE_CHECKING = False", "if TYPE_CHECKING:"]
    lines += [f"{_INDENT}from . import {name} as {name}" for name in names]
    return "\n".join([*lines, ""])

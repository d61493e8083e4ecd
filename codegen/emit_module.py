"""Prints a module's source, in place of clang2py's printer. Sorted, so that diffs stay short."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping

from .tables import Tables

_INDENT = "    "


def literal(value: object) -> str:
    match value:
        case str():
            return json.dumps(value)
        case float() if not math.isfinite(value):
            return f'float("{value}")'
        case tuple():
            return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    return repr(value)


def _entries(table: Mapping[str, object], indent: str, *, tall: bool) -> Iterator[str]:
    for name, value in sorted(table.items()):
        key = f"{indent}{literal(name)}: "
        if isinstance(value, dict):
            yield from [key + "{", *_entries(value, indent + _INDENT, tall=tall), indent + "},"]
        elif tall and isinstance(value, tuple):
            yield from [
                key + "(",
                *(f"{indent}{_INDENT}{literal(v)}," for v in value),
                indent + "),",
            ]
        else:
            yield f"{key}{literal(value)},"


def emit_module(tables: Tables, docstring: str) -> str:
    lines = [f'"""{docstring}"""', "", "from ._runtime import attach as _attach", ""]
    lines += [f"{name} = {literal(value)}" for name, value in sorted(tables.constants.items())]
    sections: list[tuple[str, Mapping[str, object], str]] = [
        ("CHANGED_IN", tables.changed_in, "Before this release, the entry NAME@old applies."),
        ("VALUES", tables.values, "Constants made on use: the value, and a handle's type."),
        ("ENUMS", tables.enums, "Where members share a value, the last one names it."),
        ("ALIASES", tables.aliases, "Typedefs, enum types and other names of functions."),
        ("CALLBACKS", tables.callbacks, "The result, then the parameters."),
        ("RECORDS", tables.records, "The fields; None if opaque. _0 is an anonymous member."),
        ("ALIGNMENTS", tables.alignments, "Records that need more than their fields do."),
        ("FUNCTIONS", tables.functions, "By library: the result, then the parameters."),
        ("MANGLED", tables.mangled, "The symbol to try where a library lacks the plain one."),
    ]
    for name, table, comment in sections:
        entries = list(_entries(table, _INDENT, tall=name in ("ENUMS", "RECORDS")))
        lines += ["", f"# {comment}"]
        lines += [f"_{name} = {{", *entries, "}"] if entries else [f"_{name} = {{}}"]
    return "\n".join([*lines, "", "__getattr__, __dir__ = _attach(globals())", ""])

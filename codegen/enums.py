"""Merges the members of each enum, and finds the numbers that changed hands between releases."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from gpuctypes._tables import plain

from .description import Module, Status, matches
from .model import Alias, Constant, Declarations, EnumValues, Named, Release, Typedef

_UNUSED = re.compile(r"(reserved|unused)\w*$", re.IGNORECASE)
_COUNT = re.compile("(max|last|count|range|tbd|num_?[a-z]+)$", re.IGNORECASE)
# Names that may only mark a place in an enum, and stand for nothing themselves.
_MARKER = re.compile(
    r"(begin|first|end|max|last|count|range|tbd|size|max_error|num_?[a-z_]+)$",
    re.IGNORECASE,
)


def is_sentinel(name: str, release: Release) -> bool:
    """Whether it only counts the members before it."""
    enums = (each for each in release.declarations.values() if isinstance(each, EnumValues))
    return bool(_COUNT.search(name)) and any(enum.members[-1] == name for enum in enums)


def _numbered(release: Release, module: Module) -> dict[str, dict[str, object]]:
    """The members of each enum, and of each set of macros that acts as one, with their values."""
    scope = release.declarations
    sets = {name: e.members for name, e in scope.items() if isinstance(e, EnumValues)}
    sets |= {p: tuple(n for n in scope if matches(n, [p])) for p in module.macro_enums}
    numbered: dict[str, dict[str, object]] = {}
    for name, members in sets.items():
        values = {m: c.value for m in members if isinstance(c := scope[m], Constant)}
        numbered[name] = {m: values[m] for m in values if not _stands_for_nothing(m, values)}
    return numbered


def _stands_for_nothing(name: str, values: Mapping[str, object]) -> bool:
    if not _MARKER.search(name):
        return bool(_UNUSED.search(name))
    is_shared = list(values.values()).count(values[name]) > 1
    return is_shared or name in list(values)[-2:]  # some end with a member that forces their width


def taken_numbers(releases: list[Release], module: Module) -> Iterator[tuple[str, str, Release]]:
    """Each member that a release lacks, the other that has its number there, and that release."""
    numbered = [_numbered(release, module) for release in releases]
    for enum in sorted({name for each in numbered for name in each}):
        sides = [each.get(enum, {}) for each in numbered]
        for name in sorted({member for side in sides for member in side}):
            if matches(name, module.renamed):
                continue
            having = [index for index, side in enumerate(sides) if name in side]
            for index, release in enumerate(releases):
                if name in release.declarations or having[0] < index < having[-1]:
                    continue
                value = sides[having[0] if index < having[0] else having[-1]][name]
                others = [other for other, number in sides[index].items() if number == value]
                is_alias = any(sides[i].get(o) == sides[i][name] for o in others for i in having)
                if others and not is_alias and not any(matches(o, module.renamed) for o in others):
                    yield name, others[0], release


def merge_enums(releases: list[Release], merged: Declarations, module: Module) -> Declarations:
    """Each `X__enumvalues`, ordered by value, and so that the first with a value names it best."""
    members: dict[str, list[str]] = {}
    for release in reversed(releases):
        for name, enum in release.declarations.items():
            if isinstance(enum, EnumValues):
                members.setdefault(name, []).extend(enum.members)
    # As in clang2py's output, each typedef of an enum has a table too.
    tables: Declarations = {}
    for name in merged:
        behind = merged[name]
        while (
            name == plain(name) and isinstance(behind, Typedef) and isinstance(behind.type, Named)
        ):
            table = f"{plain(behind.type.name)}__enumvalues"
            if table in members and f"{name}__enumvalues" not in members:
                tables.setdefault(f"{name}__enumvalues", Alias(table))
            behind = merged.get(behind.type.name, Constant(0))

    # An older definition serves where there is no newer.
    by_age = sorted(merged.items(), key=lambda item: ("@" not in item[0], item[0]))
    values = {plain(entry): c.value for entry, c in by_age if isinstance(c, Constant)}
    for status in module.statuses:
        if status.names:
            table = f"{status.type}__enumvalues"
            alias = tables.get(table)
            table = alias.target if isinstance(alias, Alias) else table
            members.setdefault(table, []).extend(_codes(status, values))

    deprecated = {name for release in releases for name in release.deprecated}
    for name, every in members.items():
        ordered = sorted(
            dict.fromkeys(every),
            key=lambda m: (
                values[m],
                bool(_MARKER.search(m) or _UNUSED.search(m)),
                m in deprecated,
            ),
        )
        tables[name] = EnumValues(tuple(ordered))
    return tables


def _codes(status: Status, values: dict[str, int | float | str]) -> list[str]:
    return [
        name
        for name, code in sorted(values.items(), key=lambda c: (c[0] not in status.successes, c[0]))
        if isinstance(code, int) and matches(name, [status.names])
        if not (status.negative and code > 0)
    ]

"""Finds the names to refuse on a release whose headers we lack: a change with NO_HEADERS.

Between two releases that we know, a name keeps the earlier one's definition if the later one agrees
with it. After the newest, no struct is trusted. Whatever uses a refused name is refused too.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .compare import meaning, only_grew
from .description import NO_HEADERS, Module
from .model import Constant, Declarations, EnumValues, Function, Record, Release, references


def unknown_names(
    releases: Sequence[Release], variants: Mapping[str, list[int]], module: Module
) -> dict[str, list[int]]:
    """For each name, the numbers of the changes that begin a gap in which it is refused."""
    unknown: dict[str, list[int]] = {}
    for number, change in enumerate(module.changes, 1):
        if change.headers != NO_HEADERS:
            continue
        before = [each.declarations for each in releases if number not in each.changes][-1]
        after = next((each.declarations for each in releases if number in each.changes), None)
        if after is None:
            names = {name for name, d in before.items() if isinstance(d, Record) and d.fields}
        else:
            names = {
                name
                for name, declaration in (before | after).items()
                if (isinstance(declaration, Constant) and number + 1 in variants.get(name, ()))
                or _disagree(name, before, after)
            }
        for name in sorted(_with_users(names, before, after or {})):
            unknown.setdefault(name, []).append(number)
    return unknown


def _disagree(name: str, before: Declarations, after: Declarations) -> bool:
    match before.get(name), after.get(name):
        case Record() as old, Record() as new:  # one that only filled reserved space still fits
            return old.size != new.size or not only_grew(old, before, new, after)
        case Function() as old_function, Function() as new_function:
            return meaning(old_function, before) != meaning(new_function, after)
        case (Function(), _) | (_, Function()):
            return True
    return False


def _with_users(names: set[str], *scopes: Declarations) -> set[str]:
    while users := {
        name
        for scope in scopes
        for name, declaration in scope.items()
        if name not in names and not isinstance(declaration, EnumValues)
        if names.intersection(references(declaration))
    }:
        names = names | users
    return names

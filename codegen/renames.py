"""Follows a function or a struct through the names that the releases give it."""

from __future__ import annotations

import re
from itertools import pairwise

from .compare import only_grew, shape
from .description import Module
from .model import Alias, Declarations, Function, GeneratorError, Named, Record, Release, Typedef


def name_first_symbols(releases: list[Release], module: Module) -> dict[str, str]:
    """Where a later header makes a function's name stand for another, calls the first NAME_v1."""
    symbols = {}
    for index, release in enumerate(releases):
        declarations = release.declarations
        for name, function in list(declarations.items()):
            later = (each.declarations.get(name) for each in releases[index + 1 :])
            if not isinstance(function, Function) or not any(isinstance(d, Alias) for d in later):
                continue
            if (first := f"{name}_v1") in declarations:
                raise GeneratorError(
                    f"{release.places[name]}: {name} needs the name {first}, which is taken. "
                    f"List one of the two in `skip`, in {module.file}"
                )
            declarations[first], declarations[name] = function, Alias(first)
            release.places[first], symbols[first] = release.places[name], name
    return symbols


def older_forms(releases: list[Release], merged: Declarations) -> dict[str, list[str]]:
    """For each function that a shorter name stands for, its earlier versions, newest first."""
    forms = {}
    for name, alias in merged.items():
        if isinstance(alias, Alias) and isinstance(merged.get(alias.target), Function):
            meant = (release.declarations.get(name) for release in releases)
            older = {each.target for each in meant if isinstance(each, Alias)}
            older |= {f"{name}_v{number}" for number in range(1, _version(alias.target))}
            older = {form for form in older if isinstance(merged.get(form), Function)}
            if older := older - {alias.target}:
                forms[alias.target] = sorted(older, key=lambda form: (-_version(form), form))
    return forms


def _version(function: str) -> int:
    found = re.search(r"_v(\d+)$", function)
    return int(found[1]) if found else 0


def unify_renamed_records(releases: list[Release]) -> list[str]:
    """Keeps a struct one class when a release gives it another tag behind the same typedef.

    Returns the former tags, which become typedefs.
    """
    former = []
    for index, (old, new) in enumerate(pairwise(releases), 1):
        before, after = old.declarations, new.declarations
        for name in sorted(before.keys() & after.keys()):
            was, now = shape(Named(name), before), shape(Named(name), after)
            old_record, new_record = before.get(was), after.get(now)
            if was in after or now in before:
                continue
            if not (isinstance(old_record, Record) and isinstance(new_record, Record)):
                continue
            if only_grew(old_record, before, new_record, after):
                former.append(was)
                for earlier in releases[:index]:
                    if was in earlier.declarations:
                        earlier.declarations[now] = earlier.declarations[was]
                        earlier.declarations[was] = Typedef(Named(now))
                        earlier.places[now] = earlier.places[was]
    return former

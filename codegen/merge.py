"""Merges an SDK's releases into one module, by the rules of docs/versions.md.

A name takes its newest definition, unless one of the description's changes altered it. The changes
are numbered from 1, and a library's *era* is how many of them it has. A name's *timeline* maps each
change that altered it to the definition before that change, and `NEWEST` to the last one.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from .compare import is_anonymous, meaning, only_grew, shape, without_handles
from .description import Module, matches
from .enums import is_sentinel, merge_enums, taken_numbers
from .gaps import unknown_names
from .model import (
    Alias,
    Constant,
    Declaration,
    Declarations,
    EnumValues,
    Function,
    GeneratorError,
    Named,
    Pointer,
    Record,
    Release,
    Type,
    Typedef,
    in_words,
    references,
    rename_types,
)
from .renames import name_first_symbols, older_forms, unify_renamed_records

NEWEST = sys.maxsize
# Such as CUDART_VERSION, CUBLAS_VER_MINOR and NVML_API_VERSION_STR. They describe our headers.
_VERSION_MACRO = r"_*[A-Z]+_(API_)?VER(SION)?(_(MAJOR|MINOR|PATCH|BUILD|STR))?"
_TAKES_NEWEST = "takes the newest definition"


@dataclass
class Merged:
    releases: list[Release]
    declarations: Declarations = field(default_factory=dict)  # by entry, as in `Tables`
    variants: dict[str, list[int]] = field(default_factory=dict)  # the changes that altered a name
    unknown: dict[str, list[int]] = field(default_factory=dict)  # the eras in which to refuse it
    decisions: dict[str, str] = field(default_factory=dict)  # name: what the rules made of it
    first_symbols: dict[str, str] = field(default_factory=dict)  # NAME_v1: NAME
    older_forms: dict[str, list[str]] = field(default_factory=dict)
    borrowed: dict[str, str] = field(default_factory=dict)  # record: the module that owns its class


class Version(NamedTuple):
    """One release's definition of a name."""

    declaration: Declaration
    release: Release

    @property
    def scope(self) -> Declarations:
        return self.release.declarations


Timeline = dict[int, Version | None]  # None where the name is unavailable


def merge(releases: list[Release], module: Module) -> Merged:
    merged = Merged(releases, first_symbols=name_first_symbols(releases, module))
    merged.decisions |= dict.fromkeys(
        unify_renamed_records(releases), "is an earlier name of the same struct"
    )
    _Merger(merged, module).run()
    merged.unknown = unknown_names(releases, merged.variants, module)
    merged.older_forms = older_forms(releases, merged.declarations)
    merged.declarations |= merge_enums(releases, merged.declarations, module)
    return merged


class _Merger:
    def __init__(self, merged: Merged, module: Module) -> None:
        self._merged, self._module = merged, module
        self._timelines: dict[str, Timeline] = {}
        self._conflicts: dict[str, str] = {}
        self._history: dict[str, list[Version]] = {}
        for release in merged.releases:
            for name, declaration in release.declarations.items():
                # A supplement may mention a record without repeating its fields.
                is_mention = release.partial and declaration == Record(None)
                if not isinstance(declaration, EnumValues) and not (
                    is_mention and name in self._history
                ):
                    self._history.setdefault(name, []).append(Version(declaration, release))

    def run(self) -> None:
        # An anonymous member is compared as a part of the record that holds it.
        parts = {
            part
            for versions in self._history.values()
            for version in versions
            for part, _ in _anonymous_parts(version)
        }
        for name, versions in self._history.items():
            if name not in parts:
                self._timelines[name] = self._timeline(name, versions)
        self._withhold_taken_numbers()
        if self._conflicts:
            raise GeneratorError(
                f"these names differ between releases, and no rule in {self._module.file} "
                "settles them:\n"
                + "\n".join(self._conflicts.values())
                + "\nList a count or a mask in "
                "`take_newest`, a mere new name in `renamed`, and a real change in `changes`"
            )
        self._add_anonymous_parts()
        self._make_dependents_follow()
        for name, timeline in self._timelines.items():
            self._emit(name, timeline)

    def _change_between(self, name: str, old: Release, new: Release) -> int | None:
        """The latest of the changes between two releases that may have altered the name."""
        numbers = sorted(new.possible_changes - old.changes, reverse=True)
        return next(
            (n for n in numbers if matches(name, [self._module.changes[n - 1].names])), None
        )

    def _timeline(self, name: str, versions: list[Version]) -> Timeline:
        timeline: Timeline = {}
        for old, new in pairwise(versions):
            if meaning(old.declaration, old.scope) == meaning(new.declaration, new.scope):
                continue
            if self._is_harmless(name, old, new):
                self._merged.decisions[name] = _TAKES_NEWEST
            elif change := self._change_between(name, old.release, new.release):
                timeline.setdefault(change, old)
            elif self._is_compatible(name, old, new):
                self._merged.decisions[name] = _TAKES_NEWEST
            else:
                self._conflict(name, (name, old.release), (name, new.release))
        return {**timeline, NEWEST: versions[-1]}

    def _is_harmless(self, name: str, old: Version, new: Version) -> bool:
        """Whether the newest definition serves even across a change."""
        match old.declaration, new.declaration:
            case Constant(), Constant():
                return bool(matches(name, (_VERSION_MACRO, *self._module.version_macros)))
            case (Typedef(was), Typedef(now)) | (Function(was), Function(now)):
                # Such as an enum that gained a negative member.
                return shape(was, old.scope, signs=False) == shape(now, new.scope, signs=False)
            case Record(None), Record():
                return True
        return False

    def _is_compatible(self, name: str, old: Version, new: Version) -> bool:
        """Whether the newest definition serves an older library, or leaves it a name of its own."""
        match old.declaration, new.declaration:
            case _ if matches(name, self._module.take_newest):
                return True
            case Alias(), Alias():
                return True
            case (Typedef(was), Typedef(now)) | (Function(was), Function(now)) if without_handles(
                was, old.scope
            ) == without_handles(now, new.scope):
                return True  # a void* that became a pointer to an opaque struct
            case Typedef(was), Typedef(now):
                # Any function that kept its symbol and takes the other record is a conflict itself.
                records = old.scope.get(shape(was, old.scope)), new.scope.get(shape(now, new.scope))
                return all(isinstance(record, Record) for record in records)
            case Record() as was, Record() as now:
                return only_grew(was, old.scope, now, new.scope)
            case Constant(int(was)), Constant(int(now)):
                return (
                    now > was and is_sentinel(name, old.release) and is_sentinel(name, new.release)
                )
        return False

    def _conflict(self, title: str, *sides: tuple[str, Release]) -> None:
        lines = [
            f"    {release.label}, {release.places[name]}: "
            f"{in_words(name, release.declarations[name])}"
            for name, release in sides
        ]
        self._conflicts.setdefault(title, "\n".join([f"  {title}", *lines]))

    def _withhold_taken_numbers(self) -> None:
        """An enumerator is unavailable in a release that lacks it, if its number is another's."""
        releases = self._merged.releases
        for name, other, release in taken_numbers(releases, self._module):
            timeline, versions = self._timelines[name], self._history[name]
            first, last = versions[0], versions[-1]
            is_earlier = releases.index(release) < releases.index(first.release)
            own = first if is_earlier else last
            old, new = (release, own.release) if is_earlier else (own.release, release)
            change = self._change_between(name, old, new)
            if change is None:
                self._conflict(
                    " and ".join(sorted((name, other))), (name, own.release), (other, release)
                )
            elif is_earlier:
                timeline[change] = None
            elif timeline[NEWEST]:
                timeline.update({change: last, NEWEST: None})

    def _add_anonymous_parts(self) -> None:
        parts: dict[str, Timeline] = {}
        for timeline in self._timelines.values():
            for change, holder in sorted(timeline.items()):
                for part, version in _anonymous_parts(holder) if holder else ():
                    parts.setdefault(part, {})[change] = version
        for timeline in parts.values():
            timeline[NEWEST] = timeline.pop(max(timeline))
        self._timelines |= parts

    def _eras(self, name: str) -> range:
        """Those of the releases that declare it. A supplement after them drops nothing."""
        versions, releases = self._history[name], self._merged.releases
        last = releases.index(versions[-1].release)
        while last + 1 < len(releases) and releases[last + 1].partial:
            last += 1
        first = max(versions[0].release.changes, default=0)
        return range(first, max(releases[last].possible_changes, default=0) + 1)

    def _make_dependents_follow(self) -> None:
        """Whatever embeds, points to or mentions a name that a change altered is altered too."""
        users: dict[str, set[str]] = {}
        for name, timeline in self._timelines.items():
            for version in filter(None, timeline.values()):
                for used in references(version.declaration):
                    users.setdefault(used, set()).add(name)
        pending = [(name, c) for name, own in self._timelines.items() for c in own if c != NEWEST]
        while pending:
            cause, change = pending.pop()
            for name in users.get(cause, ()):
                timeline, eras = self._timelines[name], self._eras(name)
                before = timeline[_next_change(timeline, change)]
                if change in timeline or change not in eras[1:] or not before:
                    continue
                if cause in references(before.declaration):
                    timeline[change] = before
                    pending.append((name, change))

    def _emit(self, name: str, timeline: Timeline) -> None:
        if changes := sorted(timeline.keys() - {NEWEST}):
            self._merged.variants[name] = changes
            labels = ", ".join(self._module.changes[change - 1].label for change in changes)
            self._merged.decisions[name] = f"follows the library, changing in {labels}"
        for change, version in timeline.items():
            if version:
                era = min(change - 1, self._eras(name)[-1])
                self._merged.declarations[_entry(name, change)] = self._in_era(version, era)

    def _in_era(self, version: Version, era: int) -> Declaration:
        """The declaration, with each name in it replaced by its entry for that era.

        A typedef that has since come to mean something else is spelt out. The first
        cuGraphAddKernelNode was declared with CUDA_KERNEL_NODE_PARAMS, which is now the second
        struct, so it has to say CUDA_KERNEL_NODE_PARAMS_v1.
        """

        def respell(named: Named) -> Type:
            if (timeline := self._timelines.get(named.name)) is None:
                return named  # a scalar
            change = _next_change(timeline, era)
            own, chosen = version.scope.get(named.name), timeline[change] or version
            if not isinstance(own, Typedef) or shape(named, version.scope, signs=False) == shape(
                named, chosen.scope, signs=False
            ):
                return replace(named, name=_entry(named.name, change))
            respelt = rename_types(own, respell)
            assert isinstance(respelt, Typedef)
            if isinstance(respelt.type, Named | Pointer):
                return replace(respelt.type, const=named.const)
            return respelt.type

        if isinstance(alias := version.declaration, Alias):
            return Alias(_entry(alias.target, _next_change(self._timelines[alias.target], era)))
        return rename_types(version.declaration, respell)


def _next_change(timeline: Timeline, era: int) -> int:
    return min(change for change in timeline if change > era)


def _entry(name: str, change: int) -> str:
    return name if change == NEWEST else f"{name}@{change}"


def _anonymous_parts(holder: Version) -> Iterator[tuple[str, Version]]:
    """The records of its anonymous members, at any depth, as its own release has them."""
    fields = holder.declaration.fields if isinstance(holder.declaration, Record) else None
    for member in filter(is_anonymous, fields or ()):
        assert isinstance(member.type, Named)
        part = Version(holder.scope[member.type.name], holder.release)
        yield member.type.name, part
        yield from _anonymous_parts(part)

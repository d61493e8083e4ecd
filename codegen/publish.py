"""Writes the generated files, or compares them with those that are there."""

from __future__ import annotations

import difflib
import sys
from collections.abc import Container, Iterable, Mapping
from pathlib import Path
from typing import Any

from gpuctypes import _TABLE_FORMAT, _schema
from gpuctypes._tables import Table, plain

HEADING = "Written by generate.sh: do not edit."
Files = Mapping[Path, str | None]  # None for one that must not be there


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def is_generated(path: Path) -> bool:
    return HEADING in _read(path)[:2000]


def orphans(candidates: Iterable[Path], described: Container[str]) -> list[Path]:
    """The generated files whose description is gone."""
    return [
        path for path in sorted(candidates) if path.stem not in described and is_generated(path)
    ]


def _definitions(source: str) -> dict[str, object]:
    """All that a generated module says of each public name. Empty if we cannot read it."""
    namespace: dict[str, Any] = {}
    kept = [line for line in source.splitlines() if "_attach" not in line]
    if f"table_format={_TABLE_FORMAT})" not in source:
        return {}
    try:
        exec("\n".join(kept), namespace)
        tables: _schema.Tables = namespace.pop("_tables")(_schema)
    except Exception:  # as after a merge conflict, which regenerating is meant to cure
        return {}
    texts = (tables.numbers, tables.enums, tables.aliases, tables.callbacks, tables.records)
    rows: list[Any] = [*map(Table, (*texts, *tables.functions.values()))]
    rows[0] = {name: int(rows[0][name][0]) for name in rows[0]}  # as if they were in the namespace
    rows += [namespace, tables.values, tables.handles, tables.initialisers, tables.borrowed]
    definitions: dict[str, Any] = {}
    for table in rows:
        for entry in sorted(table):
            if plain(entry).isidentifier() and entry not in ("__builtins__", "__doc__"):
                # Without the numbers of changes, which all move when an earlier one is added.
                definitions.setdefault(plain(entry), []).append(plain(repr(table[entry])))
    return definitions


def _print_changed_names(path: Path, new_source: str) -> None:
    old, new = _definitions(_read(path)), _definitions(new_source)
    if not old or not new:
        return
    groups = {
        "added": new.keys() - old.keys(),
        "removed": old.keys() - new.keys(),
        "changed": {name for name in old.keys() & new.keys() if old[name] != new[name]},
    }
    for title, names in groups.items():
        if names:
            print(f"{path.stem}: {len(names)} {title}", *sorted(names), sep="\n  ")


def publish(files: Files, root: Path, *, check: bool) -> bool:
    """Returns whether every file was up to date. With `check`, prints a diff and writes nothing."""
    outdated = {path: text for path, text in files.items() if _read(path) != (text or "")}
    for path, text in outdated.items():
        name = path.relative_to(root)
        if path.suffix == ".py" and text:
            _print_changed_names(path, text)
        if text is None:
            print(f"{name}: {'left over' if check else 'removed'}, as its description is gone")
            if not check:
                path.unlink()
        elif check:
            lines = _read(path).splitlines(True), text.splitlines(True)
            sys.stdout.writelines(difflib.unified_diff(*lines, f"a/{name}", f"b/{name}"))
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    return not outdated

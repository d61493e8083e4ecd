"""Runs the description files of a folder, and checks what can be checked without the headers."""

from __future__ import annotations

import dataclasses
import runpy
import sys
import traceback
from collections.abc import Iterator, Mapping
from pathlib import Path

from gpuctypes._schema import Fields

from .description import NO_HEADERS, OUR_DESCRIPTIONS, Library, Module
from .model import GeneratorError

_GUIDE = "See docs/adding-a-library.md"


def read_descriptions(folder: Path) -> dict[str, Module]:
    """By name. Ours are always among them, since a user's may refer to them."""
    modules: dict[str, Module] = {}
    for each in dict.fromkeys((OUR_DESCRIPTIONS, folder)):
        # Files that begin with an underscore hold what several descriptions share.
        if not (files := sorted(each.glob("[!_.]*.py"))):
            raise GeneratorError(f"{each} has no description: put a NAME.py there. {_GUIDE}")
        modules |= {file.stem: _read(file) for file in files}
    for name in modules:
        _check_references(modules[name], modules)
    for name in modules:
        _check_lenders(modules, (name,))
    return modules


def _read(file: Path) -> Module:
    sys.path.append(str(file.parent))
    try:
        module = runpy.run_path(str(file)).get("MODULE")
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        place = f"{file}:{lines[-1]}" if lines else file
        raise GeneratorError(f"{place}: {type(error).__name__}: {error}. {_GUIDE}") from None
    finally:
        sys.path.pop()
    if not isinstance(module, Module) or not file.stem.isidentifier():
        raise GeneratorError(f"{file}: name it like a module, and set MODULE = Module(...) in it")
    if problem := next(_mistakes(module), None):
        raise GeneratorError(f"{file}: {problem}")
    return dataclasses.replace(module, file=file)


def _mistakes(part: object) -> Iterator[str]:
    if isinstance(part, tuple | list):
        for item in part:
            yield from _mistakes(item)
    elif isinstance(part, Fields) or dataclasses.is_dataclass(part):
        kind, annotations = type(part).__name__, type(part).__annotations__
        for name in vars(part).keys() - annotations.keys():
            yield f"{kind} has no field `{name}`. Use one of: {', '.join(annotations)}"
        for name, annotation in annotations.items():
            if not hasattr(part, name):
                yield f"{kind} lacks `{name}`: add it"
            elif str(annotation).startswith("tuple") and isinstance(getattr(part, name), str):
                yield f"`{name}` must be a tuple: write ('one',), with the comma"
            elif name == "family" and isinstance(getattr(part, name), str):
                yield "`family` must be a Family, such as codegen.libraries._rocm.ROCM"
            else:
                yield from _mistakes(getattr(part, name))


def _referred_to(library: Library) -> list[str]:
    keys = [*library.needs, library.chosen_with, library.also_in[0] if library.also_in else ""]
    keys += [library.family.driver] if library.family and library.toolkits else []
    return [key for key in keys if key]


def dependencies_of(module: Module, modules: Mapping[str, Module]) -> list[Library]:
    """The libraries of other modules that the search for this module's may have to open."""
    by_key = {library.key: library for each in modules.values() for library in each.libraries}
    found = list(module.libraries)
    for library in found:
        found += [by_key[key] for key in _referred_to(library) if by_key[key] not in found]
    return found[len(module.libraries) :]


def _check_references(module: Module, modules: Mapping[str, Module]) -> None:
    keys = [library.key for each in modules.values() for library in each.libraries]
    own = [library.key for library in module.libraries]
    labels = [*(release.label for release in module.releases), NO_HEADERS]
    references = [
        ("borrows", module.borrows, list(modules)),
        ("needs", [key for library in module.libraries for key in _referred_to(library)], keys),
        ("changes", [change.library for change in module.changes], own),
        ("changes", [change.headers for change in module.changes if change.headers], labels),
    ]
    for field, named, known in references:
        if unknown := [name for name in named if name not in known]:
            raise GeneratorError(
                f"{module.file}: nothing describes {unknown[0]}, which `{field}` names. "
                f"Use one of: {', '.join(known)}"
            )
    if twice := [key for key in own if keys.count(key) > 1]:
        raise GeneratorError(
            f"{module.file}: another library has the key {twice[0]}: choose another"
        )


def _check_lenders(modules: Mapping[str, Module], chain: tuple[str, ...]) -> None:
    for lender in modules[chain[-1]].borrows:
        if lender in chain:
            raise GeneratorError(
                f"{modules[lender].file}: {lender} borrows from itself "
                f"({' from '.join((*chain, lender))}): take one of these out of `borrows`"
            )
        _check_lenders(modules, (*chain, lender))

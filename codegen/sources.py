"""Finds the headers that a description names, and has each release's read."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .description import EVERY_NAME, NO_HEADERS, ROOT, Module, Pinned, Wrapper
from .model import Constant, GeneratorError, Release
from .parse import read_release
from .wrappers import header_from

# For the machine's own folders, or the C library in /usr/include would hide the pinned one.
_LAST = "-idirafter"
_PIN_UNAVAILABLE = 3  # the exit status of the toolchain's PinUnavailableError


class HeadersUnavailableError(Exception):
    """Debian has replaced a pinned package, or there is no mirror. The toolchain has said which."""


class Header(NamedTuple):
    path: Path
    library: str  # the key of the library that exports its functions, if it has any
    is_included: bool = True  # by us. Otherwise another header includes it


@dataclass(frozen=True)
class Source:
    """All that clang needs to read one release."""

    label: str
    headers: list[Header]
    flags: list[str]
    module: Module
    partial: bool = False
    installed: bool = False

    def read(self) -> Release:
        text = "".join(f'#include "{each.path}"\n' for each in self.headers if each.is_included)
        libraries = {each.path: each.library for each in self.headers}
        release = read_release(self.label, text, libraries, self.flags, self.module)
        release.partial, release.installed = self.partial, self.installed
        return release


@dataclass(frozen=True)
class _WrapperSource(Source):
    """Its one header is a module that clang2py made."""

    packed: str = ""

    def read(self) -> Release:
        [(wrapper, library, _)] = self.headers
        with TemporaryDirectory() as folder:
            (header := Path(folder, f"{wrapper.stem}.h")).write_text(
                header_from(wrapper, self.packed)
            )
            return Source(self.label, [Header(header, library)], self.flags, self.module).read()


@cache
def _toolchain(*arguments: str) -> str:
    """Run on the machine's own Python, which has the pip and the settings to download with."""
    command = [os.environ.get("PYTHON") or "python3", "-m", "toolchain", *arguments]
    process = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    if process.returncode == _PIN_UNAVAILABLE:
        raise HeadersUnavailableError
    if process.returncode:
        raise GeneratorError(
            f"`python3 -m toolchain {shlex.join(arguments)}` failed. Do what it says above"
        )
    return process.stdout.removesuffix("\n")


def check_pins() -> None:
    """Fails if toolchain/environments.py was edited, and not locked."""
    _toolchain("check")


def _folder(folder: Pinned | str, module: Module) -> Path:
    if isinstance(folder, Pinned):
        return Path(_toolchain("path", folder.environment), folder.path)
    return (module.file.parent / os.path.expanduser(folder)).resolve()


def _find(name: str, folders: list[Path]) -> list[Path]:
    """The files of that name or glob, in the first folder that has any."""
    found = (sorted(filter(Path.is_file, each.glob(name.removesuffix("?")))) for each in folders)
    return next(filter(None, found), [])


def _named_headers(module: Module) -> dict[str, tuple[str, ...]]:
    return {library.key: library.headers for library in module.libraries} | {"": module.headers}


def _headers(module: Module, label: str, folders: list[Path]) -> list[Header]:
    headers = []
    for library, names in _named_headers(module).items():
        for name in names:
            if found := _find(name, folders):
                headers += [Header(path, library, "*" not in name) for path in found]
            elif not name.endswith("?"):
                places = ", ".join(map(str, folders))
                raise GeneratorError(
                    f"{label}: missing header {name} in {places}. "
                    f"Install it, or correct the header or the folders in {module.file}"
                )
    return headers


def find_sources(module: Module, sdks: Mapping[str, Path]) -> list[Source]:
    """The pinned releases, then the installed one if `sdks` has its folder."""
    system = shlex.split(_toolchain("flags", module.language))
    own = [_folder(folder, module) for folder in module.stand_ins]
    flags = [*module.flags, *system, *(f"-I{folder}" for folder in own)]
    first_library, (first_header, *_) = next(iter(_named_headers(module).items()))
    sources: list[Source] = []
    for release in module.releases:
        if isinstance(release, Wrapper):
            wrapper = Header(_folder(release.file, module), first_library)
            sources.append(
                _WrapperSource(release.label, [wrapper], flags, module, packed=release.packed)
            )
            continue
        folders = [_folder(folder, module) for folder in release.folders]
        if release.supplement:
            headers = [Header(_folder(release.supplement, module), first_library)]
        else:
            headers = _headers(module, release.label, own + folders)
        includes = [
            f"{'-I' if isinstance(named, Pinned) else _LAST}{folder}"
            for named, folder in zip(release.folders, folders, strict=True)
        ]
        partial = bool(release.supplement)
        sources.append(Source(release.label, headers, flags + includes, module, partial))

    if (installed := module.installed) and module.sdk in sdks:
        folders = [sdks[module.sdk] / folder for folder in installed.folders]
        if not installed.optional or _find(first_header, folders):
            headers = _headers(module, installed.label, own + folders)
            flags += [f"{_LAST}{folder}" for folder in folders]
            sources.append(Source(installed.label, headers, flags, module, installed=True))
    return sources


def in_order(module: Module, releases: list[Release]) -> list[Release]:
    """Oldest first, each with its changes. An installed release comes last in `releases`."""
    pinned = [release for release in releases if not release.installed]
    labels = [release.label for release in pinned]
    starts: list[int] = []  # for each change, the first release that has it
    for change in reversed(module.changes):
        following = starts[0] if starts else len(labels)
        label = change.headers or labels[-1]
        starts.insert(0, following if label == NO_HEADERS else labels.index(label))
    for index, release in enumerate(pinned):
        had = frozenset(number for number, start in enumerate(starts, 1) if start <= index)
        release.changes = release.possible_changes = had
    if not (installed := releases[-1]).installed:
        return pinned

    def version(release: Release) -> list[float]:
        macros = map(release.declarations.get, module.version_macros)
        return [float(macro.value) for macro in macros if isinstance(macro, Constant)]

    own = version(installed)
    newer = [index for index, release in enumerate(pinned) if own and version(release) > own]
    # Where each major has an ABI of its own, the pins are the last word on all but the newest.
    if newer and any(change.names == EVERY_NAME for change in module.changes):
        return pinned
    place = newer[0] if newer else len(pinned)
    installed.changes = pinned[place - 1].changes if place else frozenset()
    installed.possible_changes = pinned[min(place, len(pinned) - 1)].changes
    return [*pinned[:place], installed, *pinned[place:]]

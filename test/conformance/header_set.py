"""One release's headers, as the module that binds them must know them."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from support import ROOT

import toolchain
from toolchain.environments import ENVIRONMENTS

LINUX = ("linux", "aarch64")
EVERYWHERE = (*LINUX, "windows", "macos-arm64", "macos-x86_64")


class HeaderSet(NamedTuple):
    module: str
    folders: tuple[str, ...]  # the include path; each starts with a pinned environment's name
    libraries: dict[str, tuple[str, ...]]  # the headers whose declarations the module must have
    follows: str = ""  # an earlier set, whose symbols this release's library still exports
    defines: tuple[str, ...] = ()
    frame: str = "%s"  # what the probe, which is C++, puts around its #include lines
    targets: tuple[str, ...] = EVERYWHERE
    borrows: tuple[str, ...] = ()  # the sets whose modules own the records that they also declare
    version: tuple[int, ...] = ()  # what the library reports, where no macro has it
    unbound: str = ""  # a pattern for the names that the module is meant to lack
    void_handle: str = ""  # a later release's opaque struct, where this one says void
    on_every_python: bool = True  # False where a later set puts ctypes to the same tests

    @property
    def needs_debian(self) -> bool:
        environments = (ENVIRONMENTS.get(folder.partition("/")[0]) for folder in self.folders)
        return any(environment and environment.debian for environment in environments)

    def flags(self) -> list[str]:
        return [f"-I{_locate(folder)}" for folder in self.folders] + [
            f"-D{define}" for define in self.defines
        ]

    def headers(self) -> dict[Path, str]:
        """Each header's file, and its library."""
        return {
            path: library
            for library, names in self.libraries.items()
            for name in names
            for path in self._files(name)
        }

    def source(self) -> str:
        """A name with `*` stands for headers that the others include."""
        names = [name for names in self.libraries.values() for name in names if "*" not in name]
        return self.frame % "".join(f'#include "{self._files(name)[0]}"\n' for name in names)

    def _files(self, name: str) -> list[Path]:
        found = (sorted(_locate(folder).glob(name)) for folder in self.folders)
        return [path.resolve() for path in next(filter(None, found))]


def _locate(folder: str) -> Path:
    if Path(folder).is_absolute():
        return Path(folder)
    environment, _, rest = folder.partition("/")
    return (ROOT if environment == "." else toolchain.prefix(environment)) / rest

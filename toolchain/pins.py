"""Reads and writes pins.txt: under each [environment] and its digest, a line for each file."""

from __future__ import annotations

from pathlib import Path
from typing import Iterable, NamedTuple

from .environments import ENVIRONMENTS

PINS_FILE = Path(__file__).with_name("pins.txt")
_HEADER = "# Written by `python3 -m toolchain lock`: source, file (name and version), SHA-256.\n"


class ToolchainError(Exception):
    pass


class PinUnavailableError(ToolchainError):
    """A Debian package cannot be had, so what needs it is passed over."""

    exit_status = 3


class Pin(NamedTuple):
    # "pypi", a conda-forge subdirectory such as "linux-64", or "debian@" and a time when it had it
    source: str
    file: str
    sha256: str

    @property
    def is_wheel(self) -> bool:
        return self.source == "pypi"

    @property
    def is_debian(self) -> bool:
        return self.source.startswith("debian@")


class Section(NamedTuple):
    digest: str  # of the environment, when it was locked
    pins: list[Pin]


def read_sections() -> dict[str, Section]:
    sections: dict[str, Section] = {}
    pins: list[Pin] = []
    for number, line in enumerate(PINS_FILE.read_text().splitlines(), 1):
        words = line.partition("#")[0].split()
        if len(words) == len(Section._fields) and line.startswith("["):
            sections[words[0].strip("[]")] = Section(words[1], pins := [])
        elif len(words) == len(Pin._fields):
            pins.append(Pin(*words))
        elif words:
            raise ToolchainError(f"{PINS_FILE}:{number}: expected 'source file sha256'")
    return sections


def write_sections(sections: dict[str, Section]) -> None:
    lines = [_HEADER]
    for name, (digest, pins) in sorted(sections.items()):
        lines += [f"\n[{name}] {digest}\n", *(" ".join(pin) + "\n" for pin in sorted(pins))]
    PINS_FILE.write_text("".join(lines))


def check_locked(names: Iterable[str] = ()) -> None:
    """Fails if environments.py was edited since these were locked. By default it checks all."""
    locked = {name: section.digest for name, section in read_sections().items()}
    wished = {name: environment.digest for name, environment in ENVIRONMENTS.items()}
    if stale := [n for n in names or sorted({*locked, *wished}) if locked.get(n) != wished.get(n)]:
        raise ToolchainError(
            f"toolchain/pins.txt does not match toolchain/environments.py: "
            f"run `python3 -m toolchain lock {' '.join(stale)}`"
        )


def read_pins() -> dict[str, list[Pin]]:
    return {name: section.pins for name, section in read_sections().items()}

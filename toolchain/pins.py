"""Reads and writes pins.txt: under each [environment], one line per package file."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

PINS_FILE = Path(__file__).with_name("pins.txt")
_HEADER = "# Written by `python3 -m toolchain lock`: source, file (name and version), SHA-256.\n"


class ToolchainError(Exception):
    pass


class Pin(NamedTuple):
    source: str  # "pypi", or a conda-forge subdirectory such as "linux-64"
    file: str
    sha256: str

    @property
    def is_wheel(self) -> bool:
        return self.source == "pypi"


def read_pins() -> dict[str, list[Pin]]:
    pins: dict[str, list[Pin]] = {}
    section: list[Pin] = []
    for number, line in enumerate(PINS_FILE.read_text().splitlines(), 1):
        words = line.partition("#")[0].split()
        if len(words) == 1 and line.startswith("["):
            section = pins[words[0].strip("[]")] = []
        elif len(words) == len(Pin._fields):
            section.append(Pin(*words))
        elif words:
            raise ToolchainError(f"{PINS_FILE}:{number}: expected 'source file sha256'")
    return pins


def write_pins(pins: dict[str, list[Pin]]) -> None:
    lines = [_HEADER]
    for name in sorted(pins):
        lines += [f"\n[{name}]\n", *(" ".join(pin) + "\n" for pin in sorted(pins[name]))]
    PINS_FILE.write_text("".join(lines))

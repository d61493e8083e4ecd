"""The Pythons under test: four on this machine, one under wine and one under qemu-user."""

from __future__ import annotations

import contextlib
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Iterator

from support import ROOT, clean_environment, run

import toolchain

from .targets import scratch

VERSIONS = ("3.8", "3.11", "3.14", "3.15")


class Interpreter:
    system_folder: Path  # on Windows

    def __init__(self, title: str, target: str, *command: object, **variables: object) -> None:
        self.title = title
        self.target = target
        self.command = command
        self._variables = variables

    def native(self, value: object) -> str:
        """A path as this Python spells it; anything else as it is."""
        if isinstance(value, Path) and self.target == "windows":
            return "Z:" + str(value).replace("/", "\\")
        return str(value)

    def run(self, *arguments: object, cwd: Path | None = None, **variables: object) -> str:
        """What it prints, with warnings as errors."""
        given = {name: self.native(v) for name, v in {"PYTHONPATH": ROOT, **variables}.items()}
        command = [*self.command, "-s", "-W", "error", *map(self.native, arguments)]
        environment = clean_environment(**self._variables, **given)
        return run(*command, env=environment, cwd=cwd).stdout.strip()


def library_variables(libraries: dict[str, Path]) -> dict[str, Path]:
    return {f"GPUCTYPES_{name}_PATH": path for name, path in libraries.items()}


def linux_python(version: str) -> Interpreter:
    folder = toolchain.prefix("dev" if version == "3.11" else f"python-{version}")
    return Interpreter(f"Python {version}", "linux", folder / f"bin/python{version}")


def aarch64_python() -> Interpreter:
    folder = toolchain.prefix("python-aarch64")
    sysroot = folder / "aarch64-conda-linux-gnu/sysroot"
    command = [_installed("qemu-aarch64"), "-L", sysroot, folder / "bin/python3"]
    return Interpreter("aarch64 Python under qemu-user", "aarch64", *command)


@contextlib.contextmanager
def windows_python() -> Iterator[Interpreter]:
    """In a wine prefix of its own, whose server stops afterwards."""
    wine, server = _installed("wine"), _installed("wineserver")
    python = toolchain.prefix("python-windows") / "python.exe"
    prefix = scratch()
    variables = {
        "WINEPREFIX": prefix,
        "WINEDEBUG": "-all",
        # No Mono or Gecko download, menu entry, debugger that waits, or OpenCL.dll of wine's own.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;opencl=n",
        "DISPLAY": "",
    }

    def manage(*command: str, check: bool = True) -> None:
        environment = clean_environment(**{**variables, "WINEDEBUG": "-all,err+all"})
        # A file, since the services that wine starts would hold a pipe open.
        with tempfile.TemporaryFile("a+", errors="replace") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            process = subprocess.run(command, env=environment, timeout=300, check=False, **streams)
            log.seek(0)
            assert not (check and process.returncode), f"{process}\n{log.read()}"

    try:
        manage(server, "--persistent=300")
        manage(wine, "wineboot", "--init")
        windows = Interpreter("Windows Python under wine", "windows", wine, python, **variables)
        windows.system_folder = prefix / "drive_c/windows/system32"
        (windows.system_folder / "opencl.dll").unlink(missing_ok=True)
        yield windows
    finally:
        manage(server, "--kill", check=False)
        manage(server, "--wait")
        shutil.rmtree(prefix)


def _installed(program: str) -> str:
    path = shutil.which(program)
    packages = "wine wine64 wine64-preloader qemu-user"
    assert path, f"{program} is not installed (Debian: apt-get install {packages})"
    return path

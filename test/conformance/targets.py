"""Compiles for each platform: with the machine's gcc for this one, else with the pinned clang."""

from __future__ import annotations

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from support import run

import toolchain

from .header_sets import HEADER_SETS

TRIPLES = {
    "linux": "x86_64-linux-gnu",
    "windows": "x86_64-pc-windows-msvc",
    "aarch64": "aarch64-linux-gnu",
    "macos-arm64": "arm64-apple-macos11",
    "macos-x86_64": "x86_64-apple-macos11",
}
HERE = Path(__file__).parent

# What the vendors' headers include beyond the compiler's own. libc.h stands in for them all.
_SYSTEM_HEADERS = """
    stdlib.h string.h intrin.h mmintrin.h xmmintrin.h emmintrin.h
    stdio.h math.h inttypes.h windows.h sys/types.h sys/socket.h arpa/inet.h
    time.h climits cstddef cstdint cstdlib iostream memory ostream regex
    string vector tuple type_traits utility
"""
# clang defines these for Windows and MSVC does not. OpenCL's headers look at them.
_NOT_IN_MSVC = ("-U__MMX__", "-U__SSE__", "-U__SSE2__")


def header_sets_for(target: str) -> list[str]:
    return [name for name, headers in HEADER_SETS.items() if target in headers.targets]


@functools.lru_cache(maxsize=None)
def _scratch_root() -> Path:
    root = Path(tempfile.mkdtemp(prefix="gpuctypes-conformance-")).resolve()
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root


def scratch() -> Path:
    """A new folder that outlives one test, for results that several share."""
    return Path(tempfile.mkdtemp(dir=_scratch_root()))


@functools.lru_cache(maxsize=None)
def _libc() -> Path:
    folder = scratch()
    for name in _SYSTEM_HEADERS.split():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f'#include "{HERE / "libc.h"}"\n')
    return folder


def clang(target: str) -> list[str]:
    generator = toolchain.prefix("generator")
    return [
        str(generator / "bin/clang-19"),
        "--no-default-config",
        f"--target={TRIPLES[target]}",
        "-ffreestanding",
        "-nostdinc",
        f"-isystem{_libc()}",
        f"-isystem{generator}/lib/clang/19/include",
        *(_NOT_IN_MSVC if target == "windows" else ()),
    ]


def compiler(target: str) -> list[str]:
    """gcc where it can, because the generator reads the headers with clang."""
    return ["gcc"] if target == "linux" else clang(target)


def build_library(target: str, library: Path, source: Path, *flags: str) -> Path:
    """Compiles C that needs no libc into a shared library that exports all its functions."""
    library.parent.mkdir(parents=True, exist_ok=True)
    if target == "linux":
        run("gcc", "-shared", "-fPIC", *flags, source, "-o", library)
        return library
    linker = toolchain.prefix("linker") / "bin"
    compiled = scratch() / "library.o"
    if target == "windows":
        run(*clang(target), "-c", "-mno-stack-arg-probe", *flags, source, "-o", compiled)
        options = ["-lldmingw", "-dll", "-noentry", "-export-all-symbols"]
        run(linker / "lld-link", *options, compiled, f"-out:{library}")
    else:
        run(*clang(target), "-c", "-fPIC", *flags, source, "-o", compiled)
        run(linker / "ld.lld", "-shared", compiled, "-o", library)
    return library

"""Builds the C files of this folder for a target, and runs calls.py against them."""

from __future__ import annotations

import functools
from pathlib import Path

from conformance.header_sets import HEADER_SETS
from conformance.interpreters import Interpreter, library_variables
from conformance.targets import build_library, header_sets_for, scratch

_HERE = Path(__file__).parent
_HEADERS = ("cuda-13.5", "hip-7.1", "hsa-7.1", "comgr-2.8", "opencl")


@functools.lru_cache(maxsize=None)
def _libraries(target: str) -> dict[str, Path]:
    libraries = {}
    for headers in (HEADER_SETS[name] for name in _HEADERS if name in header_sets_for(target)):
        module = headers.module
        file = scratch() / (module + (".dll" if target == "windows" else ".so"))
        flags = ["-Wall", "-Werror", *headers.flags()]
        libraries[module.upper()] = build_library(target, file, _HERE / f"{module}.c", *flags)
    return libraries


def passing_calls(python: Interpreter, *names: str) -> list[str]:
    """Runs these functions of calls.py. One that fails raises its traceback here."""
    variables = library_variables(_libraries(python.target))
    return python.run(_HERE / "calls.py", *names, **variables).split()

"""Libraries that export one release's symbols and report its version, and do nothing else."""

from __future__ import annotations

import functools
from pathlib import Path

from .header_sets import HEADER_SETS
from .listing import list_declarations
from .probe import stated_facts
from .targets import build_library, scratch

# The macro that has the version, and the function that reports it.
_VERSION_FUNCTIONS = {
    "cuDriverGetVersion": ("CUDA_VERSION", "(int* version) { *version = %s; return 0; }"),
    "amd_comgr_get_version": (
        "AMD_COMGR_INTERFACE_VERSION_MAJOR",
        "(long long* major, long long* minor) { *major = %s; *minor = 0; return 0; }",
    ),
}


def exported_symbols(set_name: str) -> dict[str, list[str]]:
    """By library. Like the real ones, each keeps the symbols of earlier releases."""
    headers = HEADER_SETS[set_name]
    symbols = exported_symbols(headers.follows) if headers.follows else {}
    for name, function in list_declarations(set_name, "linux").functions.items():
        if name not in symbols.setdefault(function.library, []):
            symbols[function.library].append(name)
    return symbols


@functools.lru_cache(maxsize=None)
def mock_libraries(set_name: str, target: str) -> dict[str, Path]:
    libraries = {}
    for library, symbols in exported_symbols(set_name).items():
        source = scratch() / f"{library}.c"
        source.write_text("".join(f"int {s}{_definition(s, set_name)}\n" for s in symbols))
        file = source.with_suffix(".dll" if target == "windows" else ".so")
        libraries[library] = build_library(target, file, source)
    return libraries


def _definition(symbol: str, set_name: str) -> str:
    if symbol not in _VERSION_FUNCTIONS:
        return "(void) { return 0; }"
    macro, definition = _VERSION_FUNCTIONS[symbol]
    return definition % stated_facts(set_name, "linux")[f"{macro} value"]

"""Libraries that export one release's symbols and report its version, and do nothing else."""

from __future__ import annotations

import functools
import re
from pathlib import Path

from .header_sets import HEADER_SETS
from .listing import list_declarations
from .probe import stated_facts
from .targets import build_library, scratch

# The bodies of the functions that report a version. In braces is a macro of the headers, or a
# number of the set's `version`. NVML's is not here: the real one tells nothing before nvmlInit.
_NUMBER = "(int* version) {{ *version = {%s}; return 0; }}"
_TWO_NUMBERS = "(int* major, int* minor) {{ *major = {0}; *minor = {1}; return 0; }}"
_PROPERTY = """(int which, int* value) {{
  *value = which == 0 ? {X_VER_MAJOR} : which == 1 ? {X_VER_MINOR} : {X_VER_PATCH};
  return 0;
}}"""
_VERSION_FUNCTIONS = {
    "amd_comgr_get_version": """(long long* major, long long* minor) {{
      *major = {AMD_COMGR_INTERFACE_VERSION_MAJOR};
      *minor = {AMD_COMGR_INTERFACE_VERSION_MINOR};
      return 0;
    }}""",
    "amdsmi_get_lib_version": """(int* parts) {{
      parts[0] = {AMDSMI_LIB_VERSION_MAJOR};
      parts[1] = {AMDSMI_LIB_VERSION_MINOR};
      return 0;
    }}""",
    "cuDriverGetVersion": _NUMBER % "CUDA_VERSION",
    "cudaRuntimeGetVersion": _NUMBER % "CUDART_VERSION",
    "cuFileGetVersion": _NUMBER % 0,
    "cuptiGetVersion": _NUMBER % "CUPTI_API_VERSION",
    "ncclGetVersion": _NUMBER % "NCCL_VERSION_CODE",
    **dict.fromkeys(("nvJitLinkVersion", "nvFatbinVersion", "nvvmVersion"), _TWO_NUMBERS),
    "cublasLtGetProperty": _PROPERTY.replace("X", "CUBLAS"),
    **{
        f"{name}GetProperty": _PROPERTY.replace("X", name.upper())
        for name in ("cublas", "cufft", "curand", "cusolver", "cusparse")
    },
    **{
        f"{name}GetVersion": _NUMBER % f"{name.upper()}_VERSION"
        for name in ("cufft", "curand", "cusolver")
    },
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
    body, facts = _VERSION_FUNCTIONS[symbol], stated_facts(set_name, "linux")
    macros = {macro: facts[f"{macro} value"] for macro in re.findall(r"\{([A-Z_]+)\}", body)}
    return body.format(*HEADER_SETS[set_name].version, **macros)

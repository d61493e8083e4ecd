"""hiprtc, and the targets that must not reach it, since it would end the process."""

from __future__ import annotations

import ctypes
import re

from ... import comgr, hip
from ..._checked import checked
from ..._tables.bindings import bindings_of
from ...errors import Error
from . import headers
from .bundles import ISA_PREFIX
from .compiler import Compiled, Compiler
from .includes import library_stamp
from .request import Request

_hip, _comgr = checked(hip), checked(comgr)
_VERSION_OPTION = "-mcode-object-version="
_FIRST_GENERIC_VERSION = 6


class Hiprtc(Compiler):
    prefix = "hiprtc"
    variables = (
        *("HIPRTC_", "AMD_COMGR_", "GPU_DUMP_", "CCC_", "HIP_DEVICE_LIB_PATH"),
        *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"),
    )
    reads_system_headers = True

    def __init__(self, target: str) -> None:
        self._target = target
        # Loads hiprtc first, so that the comgr which we ask is the one beside it.
        _hip.hiprtcVersion(ctypes.c_int(), ctypes.c_int())

    def identity(self) -> list[object]:
        libraries = [bindings_of(hip).load("HIPRTC").path, bindings_of(comgr).load("COMGR").path]
        libraries = list(map(library_stamp, libraries))
        return [self._target, libraries, self.header_folders()]

    def header_folders(self) -> list[str]:
        return headers.rocm_folders(bindings_of(hip).load("HIPRTC").path)

    def compile(self, request: Request) -> Compiled:
        flags = [f"--offload-arch={self._target}", *request.options]
        for flag in flags[:]:
            if match := re.fullmatch(r"(?:--offload-arch|--gpu-architecture)=(.*)", flag):
                _check_target(match[1])
                if "-generic" in match[1]:
                    flags += _generic_flags(match[1], flags)
        flags += [f"-isystem{folder}" for folder in self.header_folders()]
        for folder in request.source_folder:  # first for a name in quotes, and last for one in <>
            flags += ["-iquote", folder, "-idirafter", folder]
        return self._run(_hip, request, "kernel.hip", flags, "Code")

    def advice(self, header: str) -> str:
        if not re.match(r"(hip|roc)\w*/", header):
            return ""
        return (
            f"{header} is one of ROCm's headers, and is not in the include folder beside "
            f"{bindings_of(hip).load('HIPRTC').path}: "
            "install ROCm's development package for it (hip-dev or "
            "hip-devel for HIP's own). A kernel needs no header for what hip_runtime.h declares."
        )


def known_targets() -> list[str]:
    _comgr.amd_comgr_get_isa_count(count := ctypes.c_size_t())
    targets = []
    for index in range(count.value):
        _comgr.amd_comgr_get_isa_name(index, name := ctypes.POINTER(ctypes.c_char)())
        targets.append(ctypes.string_at(name).decode()[len(ISA_PREFIX) :])
    return targets


def _check_target(target: str) -> None:
    if target.partition(":")[0] not in (known := known_targets()):
        raise ValueError(f"unknown target {target!r}: this ROCm knows {', '.join(known)}")
    node = comgr.amd_comgr_metadata_node_t()
    try:
        _comgr.amd_comgr_get_isa_metadata(ISA_PREFIX + target, node)
    except Error:
        raise ValueError(f"unknown target {target!r}: that GPU has no such feature") from None
    _comgr.amd_comgr_destroy_metadata(node)


def _generic_flags(target: str, flags: list[str]) -> list[str]:
    """LLVM aborts on a generic target in an older code object, which is ROCm 6's default."""
    versions = [flag.partition("=")[2] for flag in flags if flag.startswith(_VERSION_OPTION)]
    if not versions:
        return [f"{_VERSION_OPTION}{_FIRST_GENERIC_VERSION}"]
    if not all(v.isdecimal() and int(v) >= _FIRST_GENERIC_VERSION for v in versions):
        raise ValueError(f"{target} needs {_VERSION_OPTION}{_FIRST_GENERIC_VERSION} or later")
    return []

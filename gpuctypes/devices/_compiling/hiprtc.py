"""hiprtc, and the targets that must not reach it, since it would end the process."""

from __future__ import annotations

import ctypes
import os
import re
from typing import Mapping

from ... import comgr, hip
from ..._checked import checked
from ..._tables.bindings import bindings_of
from ...errors import CompileError, Error
from . import sdk_headers
from .bundles import ISA_PREFIX
from .compiler import Compiled, Compiler
from .includes import library_stamp, read
from .request import Request
from .standard_headers import standard_headers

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
        libraries = [library_stamp(_path()), library_stamp(bindings_of(comgr).load("COMGR").path)]
        roots = [os.environ.get(name) for name in ("ROCM_PATH", "HIP_PATH", "LLVM_PATH")]  # comgr's
        return [self._target, libraries, self.sdk_folders(), roots]

    def sdk_folders(self) -> list[str]:
        return sdk_headers.rocm_folders(_path())

    def standard_headers(self) -> Mapping[str, str]:
        return standard_headers("clang")

    def _compile(self, request: Request) -> Compiled:
        flags = [f"--offload-arch={self._target}", *request.options]
        for flag in flags[:]:
            if match := re.fullmatch(r"(?:--offload-arch|--gpu-architecture)=(.*)", flag):
                _check_target(match[1])
                if "-generic" in match[1]:
                    flags += _generic_flags(match[1], flags)
        for folder in request.source_folder:  # first for a name in quotes, and last for one in <>
            flags += ["-iquote", folder, "-idirafter", folder]

        def attempt(*first_folders: str) -> Compiled:
            folders = [f"-isystem{folder}" for folder in (*first_folders, *self.sdk_folders())]
            return self._run(_hip, request, "kernel.hip", flags + folders, "Code")

        if not request.may_include:
            return attempt()
        with self._standard_folder() as ours:
            listing = os.path.join(ours, "headers read")  # for the cache. ROCm 7 drops a plain -MD
            for word in ("-header-include-file", listing, "-sys-header-deps"):
                flags += ["-Xclang", word]
            # The machine's own standard headers are more complete than ours, so they get the first
            # try. But most are missing, clash with what hiprtc declares, or serve only the host.
            try:
                compiled = attempt()
            except CompileError as error:
                try:
                    compiled = attempt(ours)
                except CompileError as second_error:
                    blames_headers = re.search("file not found|redefinition", error.log)
                    raise (second_error if blames_headers else error) from None
            return compiled._replace(files_read=os.fsdecode(read(listing) or b"").splitlines())

    def how_to_install(self, header: str) -> str:
        if not re.match(r"(hip|roc)\w*/", header):
            return ""
        return (
            f"{header} is one of ROCm's headers, and is not in the include folder beside "
            f"{_path()}: install ROCm's development package for it (hip-dev or "
            "hip-devel for HIP's own). A kernel needs no header for what hip_runtime.h declares."
        )


def _path() -> str:
    return bindings_of(hip).load("HIPRTC").path


def _known_targets() -> list[str]:
    _comgr.amd_comgr_get_isa_count(count := ctypes.c_size_t())
    targets = []
    for index in range(count.value):
        _comgr.amd_comgr_get_isa_name(index, name := ctypes.POINTER(ctypes.c_char)())
        targets.append(ctypes.string_at(name).decode()[len(ISA_PREFIX) :])
    return targets


def _check_target(target: str) -> None:
    if target.partition(":")[0] not in (known := _known_targets()):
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

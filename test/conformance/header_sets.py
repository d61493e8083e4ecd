"""The pinned headers of each SDK release, and the library that each header belongs to."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from support import ROOT

import toolchain


class HeaderSet(NamedTuple):
    module: str
    folders: tuple[str, ...]  # the include path; each starts with a pinned environment's name
    libraries: dict[str, tuple[str, ...]]  # the headers whose declarations the module must have
    follows: str = ""  # an earlier set, whose symbols this release's library still exports
    defines: tuple[str, ...] = ()
    frame: str = "%s"  # what the probe, which is C++, puts around its #include lines

    def flags(self) -> list[str]:
        return [f"-I{_locate(folder)}" for folder in self.folders] + [
            f"-D{define}" for define in self.defines
        ]

    def headers(self) -> dict[Path, str]:
        """Each header's file, and its library."""
        folders = [_locate(folder) for folder in self.folders]
        return {
            next(folder / name for folder in folders if (folder / name).exists()).resolve(): library
            for library, names in self.libraries.items()
            for name in names
        }

    def source(self) -> str:
        return self.frame % "".join(f'#include "{path}"\n' for path in self.headers())


def _locate(folder: str) -> Path:
    environment, _, rest = folder.partition("/")
    return (ROOT if environment == "." else toolchain.prefix(environment)) / rest


def _cuda(*folders: str, follows: str = "") -> HeaderSet:
    return HeaderSet("cuda", folders, {"CUDA": ("cuda.h",), "NVRTC": ("nvrtc.h",)}, follows)


def _hip(*folders: str, more: tuple[str, ...] = (), follows: str = "") -> HeaderSet:
    names = ("hip_runtime_api", "driver_types", "texture_types", "surface_types", "hip_version")
    libraries = {
        "HIP": tuple(f"hip/{name}.h" for name in (*names, *more, "hip_ext")),
        "HIPRTC": ("hip/hiprtc.h",),
    }
    # The guards keep out the kernel language, which only hipcc compiles.
    guards = ("HIP_INCLUDE_HIP_HIP_RUNTIME_H", "HIP_INCLUDE_HIP_CHANNEL_DESCRIPTOR_H")
    return HeaderSet("hip", folders, libraries, follows, ("__HIP_PLATFORM_AMD__", *guards), _HIP)


# First what templates need from behind those guards. Then, hip_ext.h puts two attributes before
# `extern "C"`, which only clang accepts.
_HIP = """
#include <cstdint>
template <class> struct hipChannelFormatDesc hipCreateChannelDesc();
#include <hip/hip_runtime_api.h>
#undef HIP_PUBLIC_API
#undef DEPRECATED
#define HIP_PUBLIC_API
#define DEPRECATED(why)
%s
"""

# HSA makes three enums signed for C++ alone, and the module is the C API.
_AS_C = """
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#undef __cplusplus
#define wchar_t c_wchar_t
extern "C" {
%s
}
"""

_HSA_HEADERS = (
    "hsa.h",
    *(f"hsa_ext_{name}.h" for name in ("amd", "finalize", "image")),
    *(f"amd_hsa_{name}.h" for name in ("signal", "queue", "kernel_code")),
    *(f"hsa_ven_amd_{name}.h" for name in ("aqlprofile", "loader", "pc_sampling")),
)


def _hsa(*folders: str, headers: tuple[str, ...] = _HSA_HEADERS, follows: str = "") -> HeaderSet:
    return HeaderSet("hsa", folders, {"HSA": headers}, follows, ("LITTLEENDIAN_CPU",), _AS_C)


_HIP_62 = "hip-6.2-headers/triton/backends/amd/include"
_ROCM_63 = "rocm-6.3-headers/include"
_ROCM_71 = "rocm-7.1-headers/triton/backends/amd/include"
_SUPPLEMENT = "./codegen/supplement"

HEADER_SETS = {
    "cuda-11.8": _cuda(*(f"cuda-11.8/nvidia/cuda_{n}/include" for n in ("runtime", "nvrtc"))),
    "cuda-12.9": _cuda(
        *(f"cuda-12.9/nvidia/cuda_{n}/include" for n in ("runtime", "nvrtc")), follows="cuda-11.8"
    ),
    "cuda-13.5": _cuda("cuda-13.5/nvidia/cu13/include", follows="cuda-12.9"),
    "hip-6.2": _hip(_HIP_62),
    "hip-7.1": _hip(_ROCM_71, _HIP_62, more=("linker_types",), follows="hip-6.2"),
    "hsa-6.3": _hsa(f"{_ROCM_63}/hsa"),
    "hsa-7.1": _hsa(f"{_ROCM_71}/hsa", f"{_ROCM_63}/hsa", follows="hsa-6.3"),
    "hsa-supplement": _hsa(
        _SUPPLEMENT, f"{_ROCM_71}/hsa", headers=("hsa_queue_v2.h",), follows="hsa-7.1"
    ),
    "comgr-2.8": HeaderSet("comgr", (_ROCM_63,), {"COMGR": ("amd_comgr/amd_comgr.h",)}),
    "comgr-supplement": HeaderSet("comgr", (_SUPPLEMENT,), {"COMGR": ("comgr3.h",)}, "comgr-2.8"),
    "opencl": HeaderSet(
        "opencl",
        ("opencl-headers/include",),
        {"OPENCL": tuple(f"CL/cl{n}.h" for n in ("", "_platform", "_ext", "_gl", "_version"))},
        defines=("CL_TARGET_OPENCL_VERSION=300",),
    ),
}

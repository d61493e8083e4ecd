"""The pinned headers of each SDK release, and the library that each header belongs to."""

from __future__ import annotations

from .amd_sets import AMD_SETS, HIP_6, HIP_7, WITHOUT_KERNELS
from .header_set import LINUX, HeaderSet
from .nvidia_sets import NVIDIA_SETS

# hipCreateChannelDesc's header needs the kernel language, so test_amd_bindings.py checks that one.
_HIP_EXTRAS = (
    "library_types",
    "hip_complex",
    "amd_detail/amd_hip_gl_interop",
    "amd_detail/amd_hip_runtime_pt_api",
)


def _hip(*folders: str, more: tuple[str, ...] = (), follows: str = "") -> HeaderSet:
    names = ("hip_runtime_api", "driver_types", "texture_types", "surface_types", "hip_version")
    libraries = {
        "HIP": tuple(f"hip/{name}.h" for name in (*names, *more, "hip_ext", *_HIP_EXTRAS)),
        "HIPRTC": ("hip/hiprtc.h",),
    }
    # The guards keep out the kernel language, which only hipcc compiles.
    guards = ("HIP_INCLUDE_HIP_HIP_RUNTIME_H", "HIP_INCLUDE_HIP_CHANNEL_DESCRIPTOR_H")
    return HeaderSet(
        "hip",
        (WITHOUT_KERNELS, *folders),
        libraries,
        follows,
        ("__HIP_PLATFORM_AMD__", *guards),
        _HIP,
    )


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
#undef wchar_t
"""

_HSA_HEADERS = (
    "hsa.h",
    *(f"hsa_ext_{name}.h" for name in ("amd", "finalize", "image")),
    *(f"amd_hsa_{name}.h" for name in ("signal", "queue", "kernel_code")),
    *(f"hsa_ven_amd_{name}.h" for name in ("aqlprofile", "loader", "pc_sampling")),
)


def _hsa(*folders: str, headers: tuple[str, ...] = _HSA_HEADERS, follows: str = "") -> HeaderSet:
    defines = ("LITTLEENDIAN_CPU",)
    return HeaderSet("hsa", folders, {"HSA": headers}, follows, defines, _AS_C, LINUX)


_ROCM_63 = "rocm-6.3-headers/include"
_SUPPLEMENT = "./codegen/supplement"

HEADER_SETS = {
    **NVIDIA_SETS,
    **AMD_SETS,
    "hip-6.2": _hip(HIP_6),
    "hip-7.1": _hip(HIP_7, HIP_6, more=("linker_types",), follows="hip-6.2"),
    "hip-supplement": HeaderSet("hip", (_SUPPLEMENT,), {"HIP": ("hip_7_15.h",)}, "hip-7.1"),
    "hsa-6.3": _hsa(f"{_ROCM_63}/hsa"),
    # No package has 7.1's amd_hsa_queue.h, so the supplement states what is in it.
    "hsa-7.1": _hsa(
        f"{HIP_7}/hsa",
        f"{_ROCM_63}/hsa",
        headers=tuple(name for name in _HSA_HEADERS if name != "amd_hsa_queue.h"),
        follows="hsa-6.3",
    ),
    "hsa-supplement": _hsa(
        _SUPPLEMENT, f"{HIP_7}/hsa", headers=("hsa_queue_v2.h",), follows="hsa-7.1"
    ),
    "hsa-7.2-supplement": _hsa(_SUPPLEMENT, headers=("hsa_1_15.h",), follows="hsa-7.1"),
    "comgr-2.8": HeaderSet("comgr", (_ROCM_63,), {"COMGR": ("amd_comgr/amd_comgr.h",)}),
    "comgr-supplement": HeaderSet("comgr", (_SUPPLEMENT,), {"COMGR": ("comgr3.h",)}, "comgr-2.8"),
    "opencl": HeaderSet(
        "opencl",
        ("opencl-headers/include",),
        {"OPENCL": tuple(f"CL/cl{n}.h" for n in ("", "_platform", "_ext", "_gl", "_version"))},
        defines=("CL_TARGET_OPENCL_VERSION=300",),
    ),
}

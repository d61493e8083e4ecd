"""The header sets of AMD's other libraries, and of its kernel driver."""

from __future__ import annotations

from .header_set import HeaderSet

HIP_6 = "hip-6.2-headers/triton/backends/amd/include"
HIP_7 = "rocm-7.1-headers/triton/backends/amd/include"
# Only hipcc compiles the real ones. test_amd_libraries.py holds these against them.
WITHOUT_KERNELS = "./codegen/supplement/hip_host"
_ON_HIP = """
#include <cstdint>
#include <type_traits>
struct uint4;
template <class> struct hipChannelFormatDesc hipCreateChannelDesc();
%s
"""
# The guards keep out C++ classes and the kernel language.
_DEFINES = (
    "HIPSPARSE_BFLOAT16_H",
    "__HIP_PLATFORM_AMD__",
    "HIP_INCLUDE_HIP_CHANNEL_DESCRIPTOR_H",
    "HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H",
)


def _on_hip(module: str, major: int, *headers: str, **given: object) -> dict[str, HeaderSet]:
    usual = HeaderSet(
        module,
        (WITHOUT_KERNELS, f"{module}-{major}/usr/include", HIP_6 if major == 6 else HIP_7),
        {module.upper(): tuple(f"{module}/{name}.h" for name in headers)},
        defines=_DEFINES,
        frame=_ON_HIP,
        targets=("linux", "windows") if major == 7 else ("linux",),
        borrows=("hip-6.2" if major == 6 else "hip-7.1",),
        on_every_python=False,  # they have hardly a record
    )
    return {f"{module}-{major}": usual._replace(**given)}


_HIPBLAS = ("hipblas/hipblas.h", "hipblas/*-version.h", "hipblas-common/*.h")
_HIPBLASLT = ("hipblaslt/hipblaslt.h", "hipblaslt/hipblaslt-ext-op.h", "hipblaslt/*-version.h")

AMD_SETS = {
    **_on_hip(
        "hipblas",
        6,
        libraries={"HIPBLAS": _HIPBLAS},
        defines=(*_DEFINES, "HIPBLAS_V2"),
        unbound="hipblas(Double)?Complex",
    ),
    **_on_hip(
        "hipblas",
        7,
        libraries={"HIPBLAS": _HIPBLAS, "HIPBLASLT": _HIPBLASLT},
        unbound=r"ROCBLASLT_COMPUTE_TYPE_INVALID|\w+_SCALE_POINTER_VEC_EXT",
    ),
    **_on_hip("rccl", 7, "rccl", targets=("linux",)),
    **{
        f"roctx-{major}": HeaderSet(
            "roctx", (folder,), {"ROCTX": ("roctracer/roctx.h",)}, targets=("linux",)
        )._replace(on_every_python=False)
        for major, folder in ((6, HIP_6), (7, HIP_7))
    },
    # test_amdsmi.py holds the earlier releases against AMD's own Python package.
    "amdsmi-10.1": HeaderSet(
        "amdsmi",
        ("amdsmi-10.1/usr/include",),
        {"AMDSMI": ("amd_smi/amdsmi.h",)},
        defines=("ENABLE_ESMI_LIB",),
        targets=("linux",),
        unbound="amdsmi_hsmp_freqlimit_src_names",
    ),
    "kfd": HeaderSet(
        "kfd",
        ("linux-headers/x86_64-conda-linux-gnu/sysroot/usr/include",),
        {"KFD": ("linux/kfd_ioctl.h", "linux/kfd_sysfs.h")},
        targets=("linux",),
    ),
}
for _major in (6, 7):
    AMD_SETS.update(
        **_on_hip("hipfft", _major, "hipfft", "hipfftXt", "hipfftMp", "hiplibxt", "*-version"),
        **_on_hip("hiprand", _major, "hiprand", "hiprand_rocm", "hiprand_version"),
        **_on_hip("hipsolver", _major, "hipsolver", "internal/*"),
        **_on_hip("hipsparse", _major, "hipsparse", "**/*"),
    )
AMD_SETS["hipsparse-6"] = AMD_SETS["hipsparse-6"]._replace(
    void_handle="struct_hipsparseSpMatDescr_st"
)

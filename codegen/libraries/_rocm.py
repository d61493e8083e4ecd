"""What ROCm's libraries share."""

from functools import partial
from typing import Any

from codegen.description import Family, Headers, Installed, Library, Module, Pinned

ROOTS = ("ROCM_PATH", "HIP_PATH")
PLACES = ("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin")
WHEELS = ("_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib")
IN_TRITON = "triton/backends/amd/include"
HIP_6 = Pinned("hip-6.2-headers", IN_TRITON)
HIP_7 = Pinned("rocm-7.1-headers", IN_TRITON)
WITHOUT_KERNELS = "../supplement/hip_host"  # stands in for HIP's headers that only hipcc reads
FLAGS = ("-D__HIP_PLATFORM_AMD__",)
ROCM = Family(
    "ROCm",
    members=(
        *("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl"),
        *("hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
    ),
    shared_wheels=("torch",),
    one_folder=True,
    dlpack_device=10,
)

rocm_library = partial(
    Library,
    roots=ROOTS,
    wheels=WHEELS,
    places=PLACES,
    family=ROCM,
    optional=False,
    remedy="Install ROCm, or set ROCM_PATH to its folder",
)


def optional_library(*, package: str, **fields: Any) -> Library:
    """One that ROCm may be installed without. `package` is its name in AMD's repositories."""
    return rocm_library(
        **fields,
        wheels=("_rocm_sdk_libraries*/lib", "_rocm_sdk_libraries*/bin", *WHEELS),
        optional=True,
        remedy=f"Install ROCm's {package} package, or set ROCM_PATH",
    )


def in_debian(environment: str) -> Pinned:
    return Pinned(environment, "usr/include")


def releases(name: str) -> tuple[Headers, ...]:
    return (
        Headers("ROCm 6.4", (in_debian(f"{name}-6"), HIP_6)),
        Headers("ROCm 7.2", (in_debian(f"{name}-7"), HIP_7)),
    )


def version_macros(name: str) -> tuple[str, ...]:
    return tuple(f"{name}Version{part}" for part in ("Major", "Minor", "Patch"))


rocm_module = partial(Module, sdk="rocm", installed=Installed("an installed ROCm", optional=True))
# For a library that takes HIP's streams and types.
module_on_hip = partial(
    rocm_module,
    language="c++",
    flags=FLAGS,
    stand_ins=(WITHOUT_KERNELS,),
    borrows=("hip",),
    stream_types=("hipStream_t",),
)

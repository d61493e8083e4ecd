"""What NVIDIA's libraries share: where they are, and the pinned toolkits' headers."""

from dataclasses import replace
from functools import partial
from typing import Any

from codegen.description import (
    EVERY_NAME,
    Change,
    Family,
    Headers,
    Installed,
    Library,
    Module,
    Oldest,
    Pinned,
    Since,
    VersionCall,
)

ROOTS = ("CUDA_PATH", "CUDA_HOME")
_ON_WINDOWS = "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*"
_TOOLKITS = ("/usr/local/cuda", "/usr/local/cuda-*", "/opt/cuda", _ON_WINDOWS)
PLACES = (
    "/usr/local/cuda/lib64",
    "/usr/local/cuda-*/lib64",
    "/opt/cuda/lib64",
    f"{_ON_WINDOWS}/bin",
    f"{_ON_WINDOWS}/bin/x64",
)
DRIVER_PLACES = ("/usr/local/nvidia/lib64", "/usr/lib/*-linux-gnu/nvidia/current")
INSTALL_THE_DRIVER = "Install NVIDIA's driver (in a container, start it with --gpus all)"
_NAMED_BY_MAJOR = ("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt")
CUDA = Family(
    "CUDA",
    members=(
        *_NAMED_BY_MAJOR,
        *("cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
    ),
    subfolders=(
        "extras/CUPTI/lib64",
        "extras/CUPTI/lib/x64",
        "nvvm/lib64",
        "nvvm/bin",
        "nvvm/bin/x64",
    ),
    shared_wheels=("nvidia/cu13", "torch"),
    driver="CUDA",
    dlpack_device=2,
    named_by_major=_NAMED_BY_MAJOR,
)
# For what comes with the driver, and so is never looked for beside a toolkit.
WITH_THE_DRIVER = Family(CUDA.name, dlpack_device=CUDA.dlpack_device)


def wheels(folder_in_cuda_12: str) -> tuple[str, ...]:
    """CUDA 13's wheels share one folder. Before that each had its own."""
    return (
        "nvidia/cu13/lib",
        "nvidia/cu13/bin/x86_64",
        f"nvidia/{folder_in_cuda_12}/lib",
        f"nvidia/{folder_in_cuda_12}/bin",
        "torch/lib",
    )


def by_file(stem: str, dll: str, number: int) -> Since:
    """For a library whose own major, `number`, rises with CUDA's and is in its files' names."""
    return Since((number,), files=(f"lib{stem}.so.{number}", f"{dll}{number}"))


def property_version(function: str) -> VersionCall:
    """The keys are libraryPropertyType's MAJOR_VERSION, MINOR_VERSION and PATCH_LEVEL."""
    return VersionCall(function, "property", (0, 1, 2))


def toolkit_library(*, wheel: str, package: str, **fields: Any) -> Library:
    """`wheel` is its folder in CUDA 12's wheels, and `package` its name on PyPI after nvidia-."""
    usual: dict[str, Any] = {
        "roots": ROOTS,
        "wheels": wheels(wheel),
        "places": PLACES,
        "distribution": f"nvidia_{package.replace('-', '_')}",
        "family": CUDA,
        "oldest": Oldest("CUDA 12") if "toolkits" in fields else None,
        "remedy": f"pip install nvidia-{package} (for a CUDA 12 driver, nvidia-{package}-cu12)",
    }
    return Library(**usual | fields)


def places_below(*subfolders: str) -> tuple[str, ...]:
    """For a library that a toolkit keeps apart from the others."""
    return (*(f"{root}/{below}" for root in _TOOLKITS for below in subfolders), *PLACES)


GRAPHICS = ("../supplement/graphics",)
RUNTIME_12 = (
    Pinned("cuda-12.9", "nvidia/cuda_runtime/include"),
    *(
        Pinned("nvidia-12", f"nvidia/{wheel}/include")
        for wheel in ("cuda_nvcc", "cuda_cccl", "cuda_profiler_api")
    ),
)
RUNTIME_13 = (
    Pinned("cuda-13.5", "nvidia/cu13/include"),
    Pinned("nvidia-13", "nvidia/cu13/include"),
    Pinned("nvidia-13", "nvidia/cu13/include/cccl"),
)
_MATHS = "targets/x86_64-linux/include"
MATHS_RELEASES = (
    Headers("CUDA 12.9", (Pinned("maths-12-headers", _MATHS), *RUNTIME_12)),
    Headers("CUDA 13.2", (Pinned("maths-13-headers", _MATHS), *RUNTIME_13)),
)


def releases(*wheels_in_cuda_12: str) -> tuple[Headers, ...]:
    own = (Pinned("nvidia-12", f"nvidia/{wheel}/include") for wheel in wheels_in_cuda_12)
    return Headers("CUDA 12.9", (*own, *RUNTIME_12)), Headers("CUDA 13.5", RUNTIME_13)


def releases_with(wheels_in_cuda_12: tuple[str, ...], *between: str) -> tuple[Headers, ...]:
    """For a library that changed within CUDA 13, after each of the releases `between`."""
    cuda_12, newest = releases(*wheels_in_cuda_12)
    earlier = (
        Headers(f"CUDA {v}", (Pinned(f"nvidia-{v}", "nvidia/cu13/include"), *newest.folders))
        for v in between
    )
    return cuda_12, *earlier, newest


def installed(*folders: str) -> Installed:
    return Installed("an installed CUDA", (*folders, "include", "include/cccl"), optional=True)


cuda_module = partial(Module, sdk="cuda", installed=installed())


def toolkit_module(**fields: Any) -> Module:
    """One that follows the CUDA major of its last library, which any others depend on."""
    module = cuda_module(**fields)
    library = module.libraries[-1]
    major = Change(
        "CUDA 13", library.key, library.toolkits[13], EVERY_NAME, module.releases[1].label
    )
    return replace(module, changes=(major, *module.changes))

"""NVIDIA's header sets: the driver's, and each toolkit library's for CUDA 12 and 13."""

from __future__ import annotations

from .header_set import LINUX, HeaderSet

# The real GL and EGL headers, which check the generator's stand-ins. No package has VDPAU's.
_GRAPHICS = ("graphics-headers/include", "./codegen/supplement/graphics")
_WITHOUT_A_WINDOW_SYSTEM = ("GL_GLEXT_LEGACY", "EGL_NO_PLATFORM_SPECIFIC_TYPES")
_INTEROP = "#include <GL/gl.h>\n#include <vdpau/vdpau.h>\n%s"
# Only Windows' headers have these, and the modules are made from Linux's.
_WGL = r"HGPUNV|cu(da)?WGLGetDevice"
_BIT_RANGES = r"NVML_VGPU_(PGPU_)?VIRTUALIZATION_CAP_MIGRATION"  # they expand to 0:0
_DANGLING = r"cublas[SDCZ]rotm?g_64"  # macros for functions that do not exist

# The guards keep out C++ and the kernel language. The C APIs only point to the half types.
_GUARDS = ("__CUDA_RUNTIME_H__", "__CUDA_FP16_H__", "__CUDA_BF16_H__", "__CUDA_FP8_H__")
_ON_THE_RUNTIME = """
#include <cuda_runtime_api.h>
#include <library_types.h>
struct __half;
struct __nv_bfloat16;
%s
"""
_CUPTI = (
    "cupti cupti_result cupti_version cupti_callbacks cupti_events cupti_metrics cupti_activity"
    " cupti_activity_deprecated cupti_target cupti_profiler_target cupti_profiler_host"
    " cupti_range_profiler cupti_pmsampling cupti_pcsampling cupti_sass_metrics generated_nvtx_meta"
    " cupti_*_cbid generated_cuda*_meta"
)
_CUDART = (
    "cuda_runtime_api driver_types vector_types surface_types texture_types library_types"
    " device_types cuda_profiler_api cuda_gl_interop cuda_egl_interop cuda_vdpau_interop"
)

_WHEELS_12 = (
    "cuda_nvcc cuda_nvcc/nvvm cuda_profiler_api cuda_cupti cufile nvfatbin nvjitlink nvml_dev nvtx"
)
_FOLDERS = {
    11: tuple(f"cuda-11.8/nvidia/cuda_{name}/include" for name in ("runtime", "nvrtc")),
    12: (
        *(f"cuda-12.9/nvidia/cuda_{name}/include" for name in ("runtime", "nvrtc")),
        *(f"nvidia-12/nvidia/{name}/include" for name in _WHEELS_12.split()),
    ),
    13: ("cuda-13.5/nvidia/cu13/include", "nvidia-13/nvidia/cu13/include"),
}


def _headers(stems: str) -> tuple[str, ...]:
    return tuple(f"{stem}.h" for stem in stems.split())


def _driver(major: int, follows: str = "") -> HeaderSet:
    stems = "cuda cudaGL cudaEGL cudaVDPAU" + (" cudaProfiler" if major > 11 else "")
    return HeaderSet(
        "cuda",
        (*_FOLDERS[major], *_GRAPHICS),
        {"CUDA": _headers(stems), "NVRTC": ("nvrtc.h",)},
        follows,
        _WITHOUT_A_WINDOW_SYSTEM,
        _INTEROP,
        unbound=_WGL,
    )


def _toolkit(major: int, minor: int, cufile_version: int) -> dict[str, HeaderSet]:
    driver, runtime = f"cuda-{major}.{minor}", f"cudart-{major}"
    maths = f"maths-{major}-headers/targets/x86_64-linux/include"

    def library(module: str, stems: str, *more: str, **given: object) -> HeaderSet:
        usual = HeaderSet(
            module,
            (*_FOLDERS[major], *more),
            {module.upper(): _headers(stems)},
            targets=(*LINUX, "windows"),
        )
        return usual._replace(**given)

    def on_the_runtime(module: str, stems: str, *more: str, **given: object) -> HeaderSet:
        usual = {"defines": _GUARDS, "frame": _ON_THE_RUNTIME, "borrows": (driver, runtime)}
        return library(module, stems, *more, **{**usual, **given})

    cublas = {
        "CUBLAS": _headers("cuComplex cublas_v2 cublas_api cublasXt"),
        "CUBLASLT": ("cublasLt.h",),
    }
    sets = [
        library(
            "cudart",
            _CUDART,
            *_GRAPHICS,
            defines=(*_GUARDS, *_WITHOUT_A_WINDOW_SYSTEM),
            frame=_INTEROP,
            borrows=(driver,),
            unbound=_WGL,
        ),
        library("nvjitlink", "nvJitLink", defines=("NVJITLINK_NO_INLINE",), version=(major, minor)),
        library("nvvm", "nvvm", version=(2, 0)),
        library("nvfatbin", "nvFatbin", version=(major, minor)),
        library("nvml", "nvml", unbound=_BIT_RANGES),
        library(
            "cufile",
            "cufile",
            targets=LINUX,
            borrows=(driver,),
            version=(cufile_version,),
            unbound="CUFILEOP_STATUS_ENTRIES",
        ),
        on_the_runtime("cupti", _CUPTI, defines=(*_GUARDS, "NVTX_NO_IMPL")),
        on_the_runtime(
            "nvtx",
            " ".join(f"nvtx3/nvToolsExt{part}" for part in ("", "Cuda", "CudaRt", "Sync")),
            defines=("NVTX_NO_IMPL",),
            unbound="NVTX_NULLPTR",
        ),
        on_the_runtime("cublas", "", maths, libraries=cublas, unbound=_DANGLING),
        on_the_runtime("cufft", "cufft cudalibxt cufftXt", maths),
        on_the_runtime("curand", "curand", maths),
        on_the_runtime("cusparse", "cusparse", maths),
        on_the_runtime(
            "cusolver",
            "cusolver_common cusolverDn cusolverSp cusolverRf",
            maths,
            borrows=(driver, runtime, f"cublas-{major}", f"cusparse-{major}"),
        ),
    ]
    if major == 13:  # one release serves both majors
        sets.append(on_the_runtime("nccl", "nccl", "nccl/nvidia/nccl/include", targets=LINUX))
    return {f"{headers.module}-{major}": headers for headers in sets}


NVIDIA_SETS = {
    "cuda-11.8": _driver(11),
    "cuda-12.9": _driver(12, follows="cuda-11.8"),
    "cuda-13.5": _driver(13, follows="cuda-12.9"),
    **_toolkit(12, 9, cufile_version=1140),
    **_toolkit(13, 5, cufile_version=1200),
}


def _earlier(module: str, release: str, **given: object) -> HeaderSet:
    newest = NVIDIA_SETS[f"{module}-13"]
    own = f"nvidia-{release}/nvidia/cu13/include"
    targets = tuple(target for target in newest.targets if target != "aarch64")
    folders = (own, *newest.folders)
    return newest._replace(folders=folders, targets=targets, on_every_python=False, **given)


NVIDIA_SETS["cufile-13.0"] = _earlier("cufile", "13.0", version=(1150,))
NVIDIA_SETS["cupti-13.0"] = _earlier("cupti", "13.0")
NVIDIA_SETS["cupti-13.2"] = _earlier("cupti", "13.2")

# Drivers that changed a value or a layout of NVML's.
for _release in ("12.1", "12.2", "12.4", "12.6", "12.8"):
    NVIDIA_SETS[f"nvml-{_release}"] = NVIDIA_SETS["nvml-12"]._replace(
        folders=(f"nvml-{_release}/nvidia/nvml_dev/include",),
        targets=("linux",),
        on_every_python=False,
    )

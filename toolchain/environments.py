"""What each environment is for. `python3 -m toolchain lock` resolves these wishes into pins.txt."""

from __future__ import annotations

import hashlib
import re
from typing import NamedTuple


class Environment(NamedTuple):
    conda: str = ""  # conda-forge specs, separated by spaces
    pypi: str = ""  # installed into the conda Python if there is one, else only unpacked
    dependencies: bool = True
    platform: str = "linux-64"
    keep: str = ""  # unpack only this folder of each wheel
    debian: str = ""  # `name=version` of Debian's packages, of which we unpack only usr/include

    @property
    def python(self) -> str:
        """The version of its own Python, if it has one."""
        return "".join(re.findall(r"\bpython=(3\.\d+)", self.conda))

    @property
    def digest(self) -> str:
        """Of all that decides its pins. pins.txt keeps it, which shows when they are stale."""
        wishes = (self.conda.split(), self.pypi.split(), self.dependencies, self.platform)
        return hashlib.sha256(repr((*wishes, *self.debian.split())).encode()).hexdigest()[:12]


def _unpacked(pypi: str, keep: str = "") -> Environment:
    return Environment(pypi=pypi, dependencies=False, keep=keep)


_TRITON_HEADERS = "triton/backends/amd/include/"
_DEBIAN_HEADERS = {
    "amdsmi-10.1": "libamd-smi-dev=10.1-1",
    "hipblas-6": "libhipblas-dev=6.4.4-1 libhipblas-common-dev=7.1.0-1+b1",
    "hipblas-7": "libhipblas-dev=7.2.4-1~exp1 libhipblas-common-dev=7.2.4-1~exp1"
    " libhipblaslt-dev=7.2.4+dfsg-1~exp1",
    "hipfft-6": "libhipfft-dev=6.4.3-2",
    "hipfft-7": "libhipfft-dev=7.2.4-1~exp1",
    "hiprand-6": "libhiprand-dev=6.4.3-1 librocrand-dev=6.4.3-1",
    "hiprand-7": "libhiprand-dev=7.2.4-1~exp1 librocrand-dev=7.2.4-1~exp1",
    "hipsolver-6": "libhipsolver-dev=6.4.1-1",
    "hipsolver-7": "libhipsolver-dev=7.2.4-1~exp1",
    "hipsparse-6": "libhipsparse-dev=6.4.3-1",
    "hipsparse-7": "libhipsparse-dev=7.2.4-1~exp1",
    "rccl-7": "librccl-dev=7.2.4-1~exp3",
}

ENVIRONMENTS = {
    # The last release with wheels for Python 3.8.
    "installer": _unpacked("py-rattler==0.25.0"),
    # ctypeslib2 supports no clang after 19.
    "generator": Environment(
        "python=3.11 libclang13=19.1.7 clang-19=19.1.7 sysroot_linux-64=2.28"
        " libstdcxx-devel_linux-64=12.4",
        "ctypeslib2==2.4.0 clang==19.1.7",
    ),
    # Links the tests' libraries for Windows and aarch64.
    "linker": Environment("lld=19.1.7"),
    "dev": Environment(
        "python=3.11 libstdcxx shellcheck actionlint",
        "pytest pytest-xdist ruff mypy pyright[nodejs] clang-format build twine pip setuptools"
        " wheel pyinstaller numpy<2 ml_dtypes",
    ),
    # Headers, and with CUDA's the NVRTC library of the same release.
    "cuda-11.8": _unpacked("nvidia-cuda-runtime-cu11==11.8.89 nvidia-cuda-nvrtc-cu11==11.8.89"),
    "cuda-12.0": _unpacked("nvidia-cuda-runtime-cu12==12.0.146"),
    "cuda-12.9": _unpacked("nvidia-cuda-runtime-cu12==12.9.79 nvidia-cuda-nvrtc-cu12==12.9.86"),
    "cuda-13.5": _unpacked("nvidia-cuda-runtime==13.5.76 nvidia-cuda-nvrtc==13.5.79"),
    # The rest of each toolkit, as wheels: headers, and real libraries that run without a GPU.
    "nvidia-12": _unpacked(
        "nvidia-cuda-nvcc-cu12==12.9.86 nvidia-cuda-cccl-cu12==12.9.27"
        " nvidia-cuda-profiler-api-cu12==12.9.79 nvidia-nvjitlink-cu12==12.9.86"
        " nvidia-nvfatbin-cu12==12.9.82 nvidia-nvml-dev-cu12==12.9.79 nvidia-cufile-cu12==1.14.1.1"
        " nvidia-cuda-cupti-cu12==12.9.79 nvidia-nvtx-cu12==12.9.79"
    ),
    "nvidia-13": _unpacked(
        "nvidia-cuda-crt==13.5.79 nvidia-nvvm==13.5.79 nvidia-cuda-cccl==13.3.5.0.6"
        " nvidia-cuda-profiler-api==13.5.76 nvidia-nvjitlink==13.5.79"
        " nvidia-nvfatbin==13.5.76 nvidia-nvml-dev==13.5.79 nvidia-cufile==1.20.1.14"
        " nvidia-cuda-cupti==13.5.76 nvidia-nvtx==13.5.76"
    ),
    # NVML as the drivers before CUDA 12.9's have it. Each changed some value or layout.
    **{
        f"nvml-{version.rpartition('.')[0]}": _unpacked(f"nvidia-nvml-dev-cu12=={version}")
        for version in ("12.1.105", "12.2.81", "12.4.127", "12.6.77", "12.8.90")
    },
    # The two libraries whose values and layouts changed within CUDA 13, as they were before.
    "nvidia-13.0": _unpacked("nvidia-cuda-cupti==13.0.85 nvidia-cufile==1.15.1.6"),
    "nvidia-13.2": _unpacked("nvidia-cuda-cupti==13.2.86"),
    # The wheels of the maths libraries take gigabytes, and conda-forge has their headers apart.
    "maths-12-headers": Environment(
        "libcublas-dev=12.9.2.10 libcufft-dev=11.4.1.4 libcurand-dev=10.3.10.19"
        " libcusolver-dev=11.7.5.82 libcusparse-dev=12.5.10.65",
        dependencies=False,
    ),
    "maths-13-headers": Environment(
        "libcublas-dev=13.3.0.5 libcufft-dev=12.2.0.37 libcurand-dev=10.4.2.51"
        " libcusolver-dev=12.1.0.51 libcusparse-dev=12.7.9.17",
        dependencies=False,
    ),
    "nccl": _unpacked("nvidia-nccl-cu13==2.30.7"),
    # Exports __nvJitLinkCreate_12_0 and its like, and none of the plain names.
    "nvjitlink-12.0": _unpacked("nvidia-nvjitlink-cu12==12.0.140"),
    # The tests hold the stand-ins in codegen/supplement/graphics against these.
    "graphics-headers": Environment("libgl-devel libegl-devel", dependencies=False),
    "hip-6.2-headers": _unpacked("triton==3.5.1", _TRITON_HEADERS),
    "rocm-7.1-headers": _unpacked("triton==3.9.0", _TRITON_HEADERS),
    "rocm-6.3-headers": Environment("rocr-runtime=6.3.3 rocm-comgr=6.3.3", dependencies=False),
    "linux-headers": Environment("kernel-headers_linux-64=6.12.0", dependencies=False),
    # Only Debian has the headers of AMD's other libraries. docs/amd-testing.md says how to move a
    # pin that it has replaced.
    **{name: Environment(debian=packages) for name, packages in _DEBIAN_HEADERS.items()},
    # AMD SMI's own Python package, at each release that changed its declarations.
    **{
        f"amdsmi-{version}": _unpacked(f"amdsmi=={version}")
        for version in ("6.2.4", "6.3.0", "6.3.3", "6.4.0", "6.4.1", "6.4.4", "7.0.2")
    },
    "opencl-headers": Environment("opencl-headers=2025.06.13", dependencies=False),
    # Real libraries.
    "rocm": Environment("hip-runtime-amd=6.3.3 rocm-comgr=6.3.3 rocr-runtime=6.3.3"),
    "pocl": Environment("pocl-cpu=7.1 ocl-icd"),
    # What the tests and benchmarks compare with.
    "tinygrad": _unpacked("tinygrad==0.8.0 tqdm"),
    "rocm-bindings": _unpacked(
        " ".join(
            f"rocm-bindings-{part}==10.0.0.0.1.2"
            for part in ("core", "compiler", "hip", "libraries", "systems")
        )
    ),
    "peers": Environment("python=3.11", "cuda-bindings pyopencl"),
    # Other interpreters.
    "python-3.8": Environment("python=3.8 libstdcxx", "pytest"),
    "python-3.14": Environment("python=3.14 python-gil libstdcxx", "pytest"),
    "python-3.15": Environment("python=3.15 libstdcxx", "pytest"),
    "python-free-threaded": Environment("python=3.14 python-freethreading libstdcxx", "pytest"),
    "python-windows": Environment("python=3.12", platform="win-64"),
    "python-aarch64": Environment(
        "python=3.12 sysroot_linux-aarch64=2.28", platform="linux-aarch64"
    ),
}

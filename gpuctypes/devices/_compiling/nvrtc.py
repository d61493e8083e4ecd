"""NVRTC, and how it is paired with a card and its driver."""

from __future__ import annotations

import ctypes
import os
import re
import sys
from contextlib import ExitStack, contextmanager
from typing import Iterator, Mapping

from ... import cuda
from ..._checked import checked
from ..._tables.bindings import bindings_of
from ...errors import Error
from . import sdk_headers
from .compiler import Compiled, Compiler
from .includes import library_stamp
from .request import Request
from .standard_headers import standard_headers

_api = checked(cuda)
_OVERRIDE = "GPUCTYPES_NVRTC_PATH"
_OUTPUTS = {"sm": "CUBIN", "compute": "PTX", "lto": "LTOIR"}
_SDK_HEADER = (
    r"(cuda|cub|thrust|nv|crt|cooperative_groups)/.*"
    r"|(cuda(_\w+)?|cooperative_groups|mma|cuComplex|math_constants|sm_\d+_\w+"
    r"|(vector|device|builtin|driver|library|texture|surface)_(types|functions)"
    r"|device_launch_parameters)\.h|type_traits|utility|limits|algorithm"
)


class Nvrtc(Compiler):
    """With a `driver` version (12040 for 12.4), the target is a card that is to run the code."""

    prefix = "nvrtc"
    variables = ("NVRTC_", "__NVRTC_")
    reads_system_headers = False

    def __init__(self, target: str, driver: int | None) -> None:
        self._target, self._driver = target, driver

    def identity(self) -> list[object]:
        library = bindings_of(cuda).expected_path("NVRTC") or bindings_of(cuda).load("NVRTC").path
        folders = sdk_headers.cuda_candidates(library)
        setting = os.environ.get(_OVERRIDE)
        return [self._target, self._driver, setting, library_stamp(library), folders]

    def sdk_folders(self) -> list[str]:
        release = _release()
        return sdk_headers.cuda_folders(bindings_of(cuda).load("NVRTC").path, release)

    def standard_headers(self) -> Mapping[str, str]:
        paths = (os.path.join(folder, "cuda/std/type_traits") for folder in self.sdk_folders())
        return standard_headers("libcu++" if any(map(os.path.isfile, paths)) else "")

    def _compile(self, request: Request) -> Compiled:
        form, _, number = self._choose_target().partition("_")
        flags = [f"--gpu-architecture={'compute' if form == 'lto' else form}_{number}"]
        flags += ["-dlto", *request.options] if form == "lto" else request.options
        with ExitStack() as stack:
            # For a name in quotes, NVRTC looks beside the source first by itself.
            folders = self.sdk_folders() + request.source_folder
            if request.may_include:
                folders.insert(0, stack.enter_context(self._standard_folder()))
            flags += [f"-I{folder}" for folder in folders]
            stack.enter_context(_keeping_locale())
            return self._run(_api, request, request.path or "kernel.cu", flags, _OUTPUTS[form])

    def how_to_install(self, header: str) -> str:
        major, minor = _release()
        suffix = f"-cu{major}" if major < 13 else ""
        if re.fullmatch(r"curand\w*\.h", header):
            return f"{header} comes with cuRAND: pip install nvidia-curand{suffix}"
        if re.fullmatch(_SDK_HEADER, header):
            return (
                f"{header} comes with CUDA's headers, and NVRTC {major}.{minor} lacks it here: "
                f"{_installing(major)}, or install that toolkit (conda: cuda-cudart-dev, "
                "cuda-cccl and cuda-crt)."
            )
        return ""

    def _choose_target(self) -> str:
        major, minor = _release()
        _api.nvrtcGetNumSupportedArchs(count := ctypes.c_int())
        _api.nvrtcGetSupportedArchs(known := (ctypes.c_int * count.value)())
        wanted = int(self._target.partition("_")[2].rstrip("af"))
        older = max((number for number in known if number < wanted), default=0)
        if self._driver is None:
            if wanted in known:
                return self._target
            raise ValueError(
                f"unknown target {self._target!r}: NVRTC {major}.{minor} compiles for "
                + ", ".join(f"sm_{number}" for number in known)
                + (f". A newer card can run the PTX of 'compute_{older}'" if older else "")
            )
        if wanted < min(known):
            last_major = min(self._driver // 1000, 12 if wanted >= 50 else 11)
            raise ValueError(
                f"NVRTC {major}.{minor} compiles for sm_{min(known)} and later, but the card is "
                f"{self._target}, with a driver for CUDA {_spelled(self._driver)}. "
                f"{_how_to_get(last_major)}."
            )
        # Whoever names a library may know better, so then the driver decides.
        if major > self._driver // 1000 and not os.environ.get(_OVERRIDE):
            raise Error(driver_mismatch(self._driver))
        return self._target if wanted in known else f"compute_{older}"


def driver_mismatch(driver: int, *, is_ptx: bool = False) -> str:
    """Why this driver may refuse NVRTC's code, if it may. Only PTX minds the minor release."""
    major, minor = _release()
    if major > driver // 1000:
        cure = _how_to_get(driver // 1000)
    elif is_ptx and 1000 * major + 10 * minor > driver:
        cure = f"Install NVRTC {_spelled(driver)}"
    else:
        return ""
    return (
        f"NVRTC {major}.{minor} is too new for the driver, which is for CUDA {_spelled(driver)}. "
        f"{cure}, or update the driver."
    )


def _release() -> tuple[int, int]:
    _api.nvrtcVersion(major := ctypes.c_int(), minor := ctypes.c_int())
    return major.value, minor.value


def _spelled(driver: int) -> str:
    return f"{driver // 1000}.{driver % 1000 // 10}"


def _installing(major: int) -> str:
    if major in (12, 13):
        return f'pip install "gpuctypes[cuda{major}]"'
    suffix = f"-cu{major}" if major < 12 else f"=={major}.*"
    parts = ("nvrtc", "runtime", "cccl", "nvcc")
    return "pip install " + " ".join(f"nvidia-cuda-{part}{suffix}" for part in parts)


def _how_to_get(major: int) -> str:
    return f"Use NVRTC {major} ({_installing(major)}; {_OVERRIDE} chooses among several)"


@contextmanager
def _keeping_locale() -> Iterator[None]:
    """Older NVRTCs leave the thread in the "C" locale, which changes how open() decodes."""
    if sys.platform != "linux":
        yield
        return
    use_locale = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(
        ("uselocale", ctypes.CDLL(None))
    )
    own = use_locale(None)
    try:
        yield
    finally:
        use_locale(own)

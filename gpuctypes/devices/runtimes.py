"""Finds each runtime's backend and devices, importing only what is asked for."""

from __future__ import annotations

import importlib
import os
import sys

from .._runtime.search import override_variable
from ..errors import Error, UnavailableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .backend import Backend

NAMES = ("cuda", "hip", "hsa", "opencl")  # best first


def backend_class(runtime: str) -> type[Backend]:
    backend: type[Backend] = importlib.import_module(f".{runtime}", __package__).BACKEND
    return backend


def survey(runtime: str, *, insist: bool = False) -> tuple[list[str], str]:
    """The names of a runtime's devices, or none and the reason."""
    # Without its kernel driver ROCm has no device. Loading it anyway is slow, and where it shares
    # an LLVM with PoCL, as on conda-forge, makes the OpenCL that comes next abort the process.
    if runtime in ("hip", "hsa") and not insist and not _may_have_amd_gpu(runtime):
        return [], "there is no /dev/kfd, so no AMD GPU driver"
    try:
        names = backend_class(runtime).device_names()
    except (Error, UnavailableError) as error:
        return [], str(error)
    return names, "" if names else "it has no device"


def _may_have_amd_gpu(runtime: str) -> bool:
    if sys.platform != "linux" or os.environ.get(override_variable(runtime.upper())):
        return True
    return os.access("/dev/kfd", os.F_OK) or os.access("/dev/dxg", os.F_OK)  # the second is WSL's

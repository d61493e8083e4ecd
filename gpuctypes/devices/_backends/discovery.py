"""Finds each runtime's backend and devices, importing only what is asked for."""

from __future__ import annotations

import os
from _thread import RLock
from typing import Any

from ..._cleanup import holding
from ..._cpython import warn_caller
from ..._loading import LibraryNotFoundError
from ..._loading.search import is_overridden
from ...errors import Error, UnavailableError
from .amd import may_have_gpu
from .interface import Backend, Found

RUNTIMES = ("cuda", "hip", "hsa", "opencl")  # best first
_started_in: dict[str, int] = {}  # a process id
# Drivers start up on first use, and some crash or find no device if two threads do that at once.
_starting: Any = RLock()


def _backend_class(runtime: str) -> type[Backend]:
    # Spelt out, so that a tool that freezes a program sees them.
    if runtime == "cuda":
        from .cuda import CudaBackend

        return CudaBackend
    if runtime == "hip":
        from .hip import HipBackend

        return HipBackend
    if runtime == "hsa":
        from .hsa import HsaBackend

        return HsaBackend
    from .opencl import OpenclBackend

    return OpenclBackend


def open_backend(runtime: str, index: int) -> Backend:
    # A runtime's threads do not survive a fork, so work sent to it would never finish.
    if _started_in.get(runtime, os.getpid()) != os.getpid():
        raise Error(
            f"{runtime} was started in the parent of this forked process, and cannot be used here: "
            "start this one with 'spawn'"
        )
    return holding(_starting, lambda: _backend_class(runtime)(f"{runtime}:{index}", index))


def find_devices(runtime: str) -> Found:
    try:
        found = holding(_starting, lambda: _backend_class(runtime).find_devices())
    except LibraryNotFoundError as error:
        return Found(problem=error.explanation, is_broken=error.is_broken or _is_chosen(runtime))
    except (Error, UnavailableError) as error:
        return Found(problem=str(error), is_broken=True)
    if found.names:
        _started_in.setdefault(runtime, os.getpid())
    return found if found.names or found.problem else Found(problem="it has no device")


def visible_devices(runtime: str, *, to_open: bool = False) -> tuple[dict[int, str], str]:
    """For a runtime that the user did not name: the names by index, and why there may be none.

    If we are about to open one, and the user has named a library for it that fails, this raises.
    """
    # Without its kernel driver ROCm has no device. Loading it anyway is slow, and where it shares
    # an LLVM with PoCL, as on conda-forge, makes the OpenCL that comes next abort the process.
    if runtime in ("hip", "hsa") and not (_is_chosen(runtime) or may_have_gpu()):
        return {}, "there is no /dev/kfd, so no AMD GPU driver"
    found = find_devices(runtime)
    problem = brief(found.problem)
    if found.is_broken and to_open and not found.names and _is_chosen(runtime):
        raise Error(f"cannot use {runtime}, whose library was chosen by a variable: {problem}")
    if found.is_broken:  # or the next runtime would quietly take its place
        warn_caller(f"passing over {'part of ' if found.names else ''}{runtime}: {problem}")
    names = {index: name for index, name in enumerate(found.names) if index not in found.hidden}
    return names, problem or "HIP_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES hides its devices"


def brief(problem: str) -> str:
    """Without the list of places that were searched."""
    return problem.partition(". Tried:")[0]


def _is_chosen(runtime: str) -> bool:
    return is_overridden(runtime.upper())


def _forget_the_lock() -> None:
    global _starting
    _starting = RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_the_lock)

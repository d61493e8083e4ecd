"""Finds and opens the runtimes' devices, importing only the runtime that is asked for.

`interface` says what each runtime provides. They are:

    CUDA      cuda.py, on cuda_like.py and staging.py
    HIP       hip.py, on the same two, and amd.py
    HSA       hsa.py and hsa_queue.py, on amd.py
    OpenCL    opencl.py and opencl_programs.py

A backend deals in raw handles. It checks no argument that all runtimes check alike, and never
decides when something may be released: the layers above do both.
"""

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


def listed_devices() -> list[str]:
    return [f"{runtime}:{index}" for runtime in RUNTIMES for index in _visible(runtime)[0]]


def best_device() -> tuple[str, int, str]:
    """The runtime, index and name of the first listed."""
    problems, refusal = [], ""
    for runtime in RUNTIMES:
        names, problem, is_broken = _visible(runtime, warns=not _is_chosen(runtime))
        if names and refusal:  # A user who chose a library does not want another runtime.
            raise Error(refusal)
        for index, name in names.items():
            return runtime, index, name
        if is_broken and _is_chosen(runtime):
            refusal = refusal or f"cannot use {runtime}, whose library you chose: {problem}"
        problems.append(f"  {runtime}: {problem}".replace("\n", "\n    "))
    raise Error("\n".join(["found no device. `python -m gpuctypes` tells more.", *problems]))


def _visible(runtime: str, *, warns: bool = True) -> tuple[dict[int, str], str, bool]:
    """The devices' names by index, why there may be none, and whether the runtime is broken."""
    # Without its kernel driver ROCm has no device. Loading it anyway is slow, and where it shares
    # an LLVM with PoCL, as on conda-forge, makes the OpenCL that comes next abort the process.
    if runtime in ("hip", "hsa") and not (_is_chosen(runtime) or may_have_gpu()):
        return {}, "there is no /dev/kfd, so no AMD GPU driver", False
    found = find_devices(runtime)
    problem = brief(found.problem)
    if found.is_broken and (warns or found.names):  # or the next would quietly take its place
        warn_caller(f"passing over {'part of ' if found.names else ''}{runtime}: {problem}")
    names = {index: name for index, name in enumerate(found.names) if index not in found.hidden}
    problem = problem or "HIP_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES hides its devices"
    return names, problem, found.is_broken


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

"""What CUDA and HIP share of looking into a module."""

from __future__ import annotations

from typing import Any, Callable

from ...errors import Error
from .._compiling.binaries import Parameter
from .._launching.shapes import Limits
from .cuda_like import CudaLikeBackend
from .interface import Function, Module

_NOT_FOUND = 500  # in both


def look_up(backend: CudaLikeBackend, get: Callable[..., int], *arguments: Any) -> bool:
    """Whether `get` found the function or variable."""
    try:
        backend.as_current(get, *arguments)
    except Error as error:
        if error.code != _NOT_FOUND:
            raise
        return False
    return True


def describe_function(
    handle: Any,
    module: Module,
    symbol: str,
    parameters: list[Parameter] | None,
    limits: Limits,
    attribute: Callable[[str], int],
) -> Function:
    """`limits` are the device's. `attribute` takes the end of a name, which the two share."""
    shared = attribute("SHARED_SIZE_BYTES")
    limits = limits._replace(
        threads=attribute("MAX_THREADS_PER_BLOCK"), shared_memory=limits.shared_memory - shared
    )
    registers, local = attribute("NUM_REGS"), attribute("LOCAL_SIZE_BYTES")
    return Function(handle, module, symbol, parameters, limits, registers, shared, local)

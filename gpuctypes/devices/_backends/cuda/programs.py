"""CUDA's modules and functions."""

from __future__ import annotations

import ctypes
from functools import partial
from typing import Any, Callable

from .... import cuda
from ...._checked import checked
from ....errors import CompileError, Error
from ..._compiling import binaries
from ..._compiling.binaries import Parameter
from ..._compiling.names import variable_symbol
from ..._compiling.request import Request
from ..._launching.shapes import Limits
from ..cuda_like import CudaLikeBackend
from ..cuda_like_functions import describe_function, look_up
from ..interface import Function, Module, Programs

_api = checked(cuda)
_LOG_BYTES = 1 << 16


class CudaPrograms(Programs):
    def __init__(self, backend: CudaLikeBackend, attribute: Callable[[str], int]) -> None:
        self._backend = backend
        major, minor = (attribute(f"COMPUTE_CAPABILITY_{part}") for part in ("MAJOR", "MINOR"))
        _api.cuDriverGetVersion(version := ctypes.c_int())
        self.driver_version: int = version.value
        self.target = f"sm_{major}{minor}"
        sizes: Any = (
            tuple(attribute(f"MAX_{what}_DIM_{axis}") for axis in "XYZ")
            for what in ("BLOCK", "GRID")
        )
        shared = max(attribute(f"MAX_SHARED_MEMORY_PER_BLOCK{kind}") for kind in ("", "_OPTIN"))
        self._limits = Limits(0, shared, next(sizes), next(sizes), work_items=2**64 - 1)
        if major >= 9:
            self._limits = self._limits._replace(no_cluster="")
        if attribute("COOPERATIVE_LAUNCH"):
            self._limits = self._limits._replace(no_cooperative="")

    def build(self, request: Request, use: Callable[..., Any]) -> Callable[[], Module]:
        load = super().build(request, use)

        def load_or_explain() -> Module:
            try:
                return load()
            except Error as error:
                from ..._compiling.nvrtc import driver_mismatch

                is_ptx = error.code == cuda.CUDA_ERROR_UNSUPPORTED_PTX_VERSION
                if mismatch := driver_mismatch(self.driver_version, is_ptx=is_ptx):
                    error.args, error.hint = (f"{mismatch}\n{error}",), mismatch
                raise

        return load_or_explain

    def load(self, binary: bytes) -> Module:
        binaries.check_for_cuda(binary)
        log, handle = ctypes.create_string_buffer(_LOG_BYTES), cuda.CUmodule()
        keys = (cuda.CUjit_option * 2)(
            cuda.CU_JIT_ERROR_LOG_BUFFER, cuda.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
        )
        values = (ctypes.c_void_p * 2)(ctypes.addressof(log), len(log) - 1)
        try:
            self._backend.as_current(_api.cuModuleLoadDataEx, handle, binary, 2, keys, values)
        except Error as failure:
            if not (text := log.value.decode(errors="replace").strip()):
                raise
            error = CompileError(f"{failure}\nThe driver's log:\n{text}")
            vars(error).update(vars(failure), log=text)
            raise error from None
        return Module(handle, binary)

    def unload(self, module: Module) -> None:
        self._backend.release("unload", module.handle)

    def variable_symbols(self, module: Module) -> list[str]:
        return binaries.variables(module.binary)

    def kernel_symbols(self, module: Module) -> list[str]:
        symbols = binaries.cuda_kernels(module.binary)
        if symbols or not hasattr(cuda, "cuModuleEnumerateFunctions"):  # before CUDA 12.4
            return symbols
        run, names = self._backend.as_current, []
        run(_api.cuModuleGetFunctionCount, count := ctypes.c_uint(), module.handle)
        functions = (cuda.CUfunction * count.value)()
        if functions:
            run(_api.cuModuleEnumerateFunctions, functions, count, module.handle)
        for function in functions:
            run(_api.cuFuncGetName, name := ctypes.POINTER(ctypes.c_char)(), function)
            names.append(cuda.string_cast(name) or "")
        return names

    def function(self, module: Module, name: str) -> Function | None:
        handle = cuda.CUfunction()
        if not look_up(self._backend, _api.cuModuleGetFunction, handle, module.handle, name):
            return None
        parameters = self._backend.as_current(_parameters, handle)
        attribute = partial(_attribute, self._backend, handle)
        return describe_function(handle, module, name, parameters, self._limits, attribute)

    def variable(self, module: Module, name: str) -> tuple[int, int] | None:
        symbol = variable_symbol(name)  # since we cannot list a fatbin's
        address, size = cuda.CUdeviceptr(), ctypes.c_size_t()
        try:
            is_found = look_up(
                self._backend, _api.cuModuleGetGlobal, address, size, module.handle, symbol
            )
        except Error as error:
            if error.code != cuda.CUDA_ERROR_INVALID_VALUE:  # its answer to a kernel's symbol
                raise
            return None
        return (address.value, size.value) if is_found else None

    def active_blocks(self, function: Function, threads: int, shared_memory: int) -> int:
        allow_shared_memory(self._backend, function.handle, shared_memory)
        count, ask = ctypes.c_int(), _api.cuOccupancyMaxActiveBlocksPerMultiprocessor
        self._backend.as_current(ask, count, function.handle, threads, shared_memory)
        return count.value


def allow_shared_memory(backend: CudaLikeBackend, function: cuda.CUfunction, nbytes: int) -> None:
    """Beyond 48 KiB a kernel has to opt in."""
    if nbytes and nbytes > _attribute(backend, function, "MAX_DYNAMIC_SHARED_SIZE_BYTES"):
        limit = cuda.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
        backend.as_current(_api.cuFuncSetAttribute, function, limit, nbytes)


def _attribute(backend: CudaLikeBackend, function: cuda.CUfunction, name: str) -> int:
    attribute = getattr(cuda, f"CU_FUNC_ATTRIBUTE_{name}")
    backend.as_current(_api.cuFuncGetAttribute, value := ctypes.c_int(), attribute, function)
    return value.value


def _parameters(function: cuda.CUfunction) -> list[Parameter] | None:
    if not hasattr(cuda, "cuFuncGetParamInfo"):  # before CUDA 12.4
        return None
    parameters: list[Parameter] = []
    offset, size = ctypes.c_size_t(), ctypes.c_size_t()
    while not (status := cuda.cuFuncGetParamInfo(function, len(parameters), offset, size)):
        parameters.append(Parameter(size.value))
    return parameters if status == cuda.CUDA_ERROR_INVALID_VALUE else None

"""HSA's executables and their symbols."""

from __future__ import annotations

import ctypes
from contextlib import ExitStack
from typing import Any

from .... import hsa
from ...._checked import checked
from ....errors import Error
from ..._compiling.bundles import ISA_PREFIX, is_bundle, unbundle
from ..._compiling.code_objects import AmdKernel
from ..._launching.shapes import Limits
from .. import amd
from ..amd_modules import AmdModule, AmdPrograms
from ..interface import Function, Module
from .queries import find_pool, info, listed, pool_size
from .queue import KERNARG_BYTES

_api = checked(hsa)


class _Module(AmdModule):
    resources: ExitStack


class HsaPrograms(AmdPrograms):
    most_argument_bytes = KERNARG_BYTES - 1024  # the compiler appends some of its own

    def __init__(self, agent: hsa.hsa_agent_t) -> None:
        self._agent = agent
        isa, get = listed(_api.hsa_agent_iterate_isas, agent)[0], _api.hsa_isa_get_info_alt
        text = ctypes.c_char * (info(get, isa, hsa.HSA_ISA_INFO_NAME_LENGTH) + 1)
        name = info(get, isa, hsa.HSA_ISA_INFO_NAME, text).decode()
        self.target = name[len(ISA_PREFIX) :]
        most = hsa.HSA_AGENT_INFO_WORKGROUP_MAX_DIM
        self._limits = Limits(
            threads=0,
            shared_memory=pool_size(find_pool([agent], hsa.HSA_AMD_SEGMENT_GROUP)),
            block=tuple(info(_api.hsa_agent_get_info, agent, most, ctypes.c_uint16 * 3)),
            grid=amd.largest_grid(self.target, [amd.MOST_WORK_ITEMS] * 3),
            work_items=amd.MOST_WORK_ITEMS,
            no_cooperative="only HIP has a cooperative launch on AMD GPUs",
        )

    def load(self, binary: bytes) -> Module:
        code = unbundle(binary, self.target) if is_bundle(binary) else binary
        module = _Module(hsa.hsa_executable_t(), binary, code)
        if any(kernel.kind in ("init", "fini") for kernel in module.kernels.values()):
            raise Error(
                "the program has constructors or destructors to run on the GPU, which HSA does "
                "not do: run it on a hip device"
            )
        reader = hsa.hsa_code_object_reader_t()
        profile = info(_api.hsa_agent_get_info, self._agent, hsa.HSA_AGENT_INFO_PROFILE)
        rounding = hsa.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT
        with ExitStack() as undo:
            _api.hsa_code_object_reader_create_from_memory(code, len(code), reader)
            undo.callback(hsa.hsa_code_object_reader_destroy, reader)
            _api.hsa_executable_create_alt(profile, rounding, None, module.handle)
            undo.callback(hsa.hsa_executable_destroy, module.handle)
            load = _api.hsa_executable_load_agent_code_object
            try:
                load(module.handle, self._agent, reader, None, None)
                _api.hsa_executable_freeze(module.handle, None)
            except Error as failure:
                raise module.explained(failure) from None
            module.resources = undo.pop_all()
        return module

    def unload(self, module: _Module) -> None:
        module.resources.close()

    def function(self, module: _Module, name: str) -> Function | None:
        kernel = module.kernels.get(name)
        if kernel is None:
            return None
        if reason := _why_it_needs_hip(kernel):
            raise Error(f"{name} {reason}: run it on a hip device")
        shared = kernel.shared_bytes
        limits = self._limits._replace(
            threads=kernel.max_threads, shared_memory=self._limits.shared_memory - shared
        )
        return Function(
            self._symbol(module, kernel.symbol),
            module,
            name,
            kernel.parameters,
            limits,
            registers=kernel.registers,
            shared_memory=shared,
            local_memory=kernel.private_bytes,
        )

    def variable(self, module: _Module, name: str) -> tuple[int, int] | None:
        try:
            symbol = self._symbol(module, name)
        except Error as error:
            if error.code != hsa.HSA_STATUS_ERROR_INVALID_SYMBOL_NAME:
                raise
            return None
        get = _api.hsa_executable_symbol_get_info
        if info(get, symbol, hsa.HSA_EXECUTABLE_SYMBOL_INFO_TYPE) != hsa.HSA_SYMBOL_KIND_VARIABLE:
            return None
        address = hsa.HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS
        size = hsa.HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE
        return info(get, symbol, address, ctypes.c_uint64), info(get, symbol, size)

    def _symbol(self, module: Module, name: str) -> Any:
        symbol = hsa.hsa_executable_symbol_t()
        _api.hsa_executable_get_symbol_by_name(module.handle, name, self._agent, symbol)
        return symbol


def _why_it_needs_hip(kernel: AmdKernel) -> str:
    """The compiler appends an argument for each of HIP's services that a kernel may use."""
    if not kernel.hidden.keys() & {"hostcall_buffer", "printf_buffer", "heap_v1"}:
        return ""
    if "completion_action" in kernel.hidden:  # HIP C++ has no use for it, so it asks for all
        cause = (
            "calls a virtual function, a function pointer or a function that is not defined"
            if kernel.has_dynamic_stack
            else "is not optimised"
        )
        return f"{cause}, so it was compiled to need all of HIP's services"
    uses = "malloc or new" if "heap_v1" in kernel.hidden else "printf or assert"
    return f"needs HIP's services for {uses}"

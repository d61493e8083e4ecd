"""OpenCL's programs and kernels."""

from __future__ import annotations

import ctypes
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Callable

from .... import opencl as cl
from ...._checked import checked
from ....errors import CompileError, Error
from ..._compiling.compiler import compile_error
from ..._compiling.opencl import explained, opencl_input, verified, with_checksum, with_true_places
from ..._compiling.request import Request
from ..._launching.shapes import Limits
from ..interface import Function, Module, Programs
from .parameters import kernel_parameters
from .queries import device_number, is_nvidias, number_info, text_info

_api = checked(cl)
_ARGUMENT_INFO = b"-cl-kernel-arg-info"
_LARGEST_TYPE_BYTES = 128
# The driver tells a kernel's required block without running it, so that can carry a size.
_MEASURING_KERNEL = b"""
__kernel __attribute__((reqd_work_group_size(sizeof(%s), 1, 1))) void gpuctypes_size(int unused) {}
"""


class _Module(Module):
    def __init__(self, program: cl.cl_program, log: str = "") -> None:
        super().__init__(program, log=log)
        self.input: tuple[bytes, bytes] | None = None  # its source and options
        self.sizes: dict[str, int | None] = {}  # of the types that have been measured


class OpenclPrograms(Programs):
    target = ""

    def __init__(self, context: cl.cl_context, device: cl.cl_device_id, index: int) -> None:
        self._context, self._device, self._index = context, device, index
        self._is_nvidias = is_nvidias(device)
        self._local_bytes = device_number(device, cl.CL_DEVICE_LOCAL_MEM_SIZE)
        sizes = (ctypes.c_size_t * device_number(device, cl.CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS))()
        size = ctypes.sizeof(sizes)
        _api.clGetDeviceInfo(device, cl.CL_DEVICE_MAX_WORK_ITEM_SIZES, size, sizes, None)
        self._limits = Limits(
            threads=device_number(device, cl.CL_DEVICE_MAX_WORK_GROUP_SIZE),
            shared_memory=0,
            block=(sizes[0], sizes[1], sizes[2]),
            grid=(2**64 - 1,) * 3,
            work_items=2 ** device_number(device, cl.CL_DEVICE_ADDRESS_BITS) - 1,
            no_shared_memory=(
                "OpenCL takes no shared_memory: declare a `local` parameter as c_size_t, "
                "and pass its size"
            ),
        )

    def build(self, request: Request, use: Callable[..., Any]) -> Callable[[], Module]:
        source, options = opencl_input(request)

        def attempt(*extra: bytes) -> _Module:
            # The program keeps the context, so the device may be used or closed while it builds.
            program = use(_api.clCreateProgramWithSource, self._context, 1, [source], None)
            try:
                self._build(program, b" ".join([*extra, options]))
            except CompileError as error:
                raise explained(error, request, source) from None
            return _Module(program, with_true_places(self._log(program), request, source))

        try:
            module = attempt(_ARGUMENT_INFO)
        except CompileError as error:
            # With that option, NVIDIA's compiler fails on a kernel that has no parameters.
            if "ptxas" not in error.log:
                raise
            module = attempt()
        module.input = (source, options)
        return lambda: module

    def load(self, binary: bytes) -> Module:
        binary = verified(binary, f"opencl:{self._index}")
        size = ctypes.c_size_t(len(binary))
        binaries: Any = [binary]
        program = _api.clCreateProgramWithBinary(
            self._context, 1, self._device, size, binaries, None
        )
        self._build(program, _ARGUMENT_INFO)
        return _Module(program)

    def _build(self, program: cl.cl_program, options: bytes) -> None:
        """Releases a program that fails."""
        try:
            _api.clBuildProgram(program, 1, self._device, options, None, None)
        except Error as failure:
            log = self._log(program)
            cl.clReleaseProgram(program)
            raise compile_error(failure, log) from None

    def _log(self, program: cl.cl_program) -> str:
        with suppress(Error):
            subject = (_api.clGetProgramBuildInfo, program, self._device)
            return text_info(*subject, cl.CL_PROGRAM_BUILD_LOG).strip()
        return ""

    def unload(self, module: Module) -> None:
        cl.clReleaseProgram(module.handle)

    def binary(self, module: Module) -> bytes:
        size = number_info(_api.clGetProgramInfo, module.handle, cl.CL_PROGRAM_BINARY_SIZES)
        binary = ctypes.create_string_buffer(size)
        table = (ctypes.c_void_p * 1)(ctypes.addressof(binary))
        _api.clGetProgramInfo(
            module.handle, cl.CL_PROGRAM_BINARIES, ctypes.sizeof(table), table, None
        )
        return with_checksum(binary.raw)

    def kernel_symbols(self, module: Module) -> list[str]:
        names = text_info(_api.clGetProgramInfo, module.handle, cl.CL_PROGRAM_KERNEL_NAMES)
        return [name for name in names.split(";") if name]

    def function(self, module: _Module, name: str) -> Function | None:
        try:
            kernel = _api.clCreateKernel(module.handle, name)
        except Error:
            if name in self.kernel_symbols(module):
                raise
            return None
        threads, shared, private = (
            number_info(_api.clGetKernelWorkGroupInfo, kernel, self._device, what)
            for what in (
                cl.CL_KERNEL_WORK_GROUP_SIZE,
                cl.CL_KERNEL_LOCAL_MEM_SIZE,
                cl.CL_KERNEL_PRIVATE_MEM_SIZE,
            )
        )
        free = self._local_bytes - shared
        if self._is_nvidias:
            # It reports 256 threads for any kernel, and one element more than a kernel declares.
            threads = self._limits.threads
            free = max(free, 0) if free >= -_LARGEST_TYPE_BYTES else free
        limits = self._limits._replace(threads=threads, shared_memory=free)
        parameters = kernel_parameters(kernel, partial(self._size_of, module))
        return Function(kernel, module, name, parameters, limits, None, shared, private)

    def _size_of(self, module: _Module, type_name: str) -> int | None:
        if module.input and type_name not in module.sizes:
            source, options = module.input
            sources = [source + _MEASURING_KERNEL % type_name.encode()]
            module.sizes[type_name], block = None, (ctypes.c_size_t * 3)()
            with suppress(Error), ExitStack() as undo:
                program = _api.clCreateProgramWithSource(self._context, 1, sources, None)
                self._build(program, options)
                undo.callback(cl.clReleaseProgram, program)
                kernel = _api.clCreateKernel(program, "gpuctypes_size")
                undo.callback(cl.clReleaseKernel, kernel)
                subject = (kernel, self._device, cl.CL_KERNEL_COMPILE_WORK_GROUP_SIZE)
                _api.clGetKernelWorkGroupInfo(*subject, ctypes.sizeof(block), block, None)
                module.sizes[type_name] = block[0] or None
        return module.sizes.get(type_name)

    def release_function(self, handle: cl.cl_kernel) -> None:
        cl.clReleaseKernel(handle)

    def variable(self, module: Module, name: str) -> None:
        raise ValueError("OpenCL cannot reach a program's variables: pass a buffer to the kernel")

"""OpenCL's programs and kernels, and what their parameters are."""

from __future__ import annotations

import ctypes
import re
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Callable

from ... import opencl as cl
from ..._checked import checked
from ...errors import CompileError, Error
from .._compiling.binaries import Parameter
from .._compiling.compiler import compile_error
from .._compiling.opencl import explained, opencl_input, verified, with_checksum, with_true_places
from .._compiling.request import Request
from .interface import Function, Limits, Module, Programs, Size3

_api = checked(cl)
_NVIDIA = 0x10DE
_SIZES = {"char": 1, "short": 2, "half": 2, "int": 4, "float": 4, "long": 8, "double": 8}
# Only OpenCL's own names: `uint32` or `ufloat` is the user's typedef.
_BUILT_IN_TYPE = rf"(?:(?:u|unsigned )(?!half|float|double))?({'|'.join(_SIZES)})(2|3|4|8|16)?"
_POINTER_BYTES = 8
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
    has_templates = False

    def __init__(self, context: cl.cl_context, device: cl.cl_device_id, index: int) -> None:
        self._context, self._device, self._index = context, device, index
        self.release_function = cl.clReleaseKernel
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

    def compile(self, request: Request) -> Module:
        source, options = opencl_input(request, is_nvidias=self._is_nvidias)

        def attempt(*extra: bytes) -> _Module:
            program = _api.clCreateProgramWithSource(self._context, 1, [source], None)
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
        return module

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
        if not number_info(_api.clGetProgramInfo, module.handle, cl.CL_PROGRAM_NUM_KERNELS):
            return []  # NVIDIA's driver would crash on the next question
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
        required = self._required_block(kernel)
        limits = self._limits._replace(threads=threads, shared_memory=free, required_block=required)
        parameters = _kernel_parameters(kernel, partial(self._size_of, module))
        return Function(kernel, module, name, parameters, limits, None, shared, private)

    def _required_block(self, kernel: cl.cl_kernel) -> Size3 | None:
        block = (ctypes.c_size_t * 3)()
        subject = (kernel, self._device, cl.CL_KERNEL_COMPILE_WORK_GROUP_SIZE)
        _api.clGetKernelWorkGroupInfo(*subject, ctypes.sizeof(block), block, None)
        x, y, z = block
        return (x, y, z) if x else None

    def _size_of(self, module: _Module, type_name: str) -> int | None:
        if module.input and type_name not in module.sizes:
            source, options = module.input
            sources = [source + _MEASURING_KERNEL % type_name.encode()]
            module.sizes[type_name] = None
            with suppress(Error), ExitStack() as undo:
                program = _api.clCreateProgramWithSource(self._context, 1, sources, None)
                self._build(program, options)
                undo.callback(cl.clReleaseProgram, program)
                kernel = _api.clCreateKernel(program, "gpuctypes_size")
                undo.callback(cl.clReleaseKernel, kernel)
                if block := self._required_block(kernel):
                    module.sizes[type_name] = block[0]
        return module.sizes.get(type_name)

    def variable(self, module: Module, name: str) -> None:
        raise ValueError("OpenCL cannot reach a program's variables: pass a buffer to the kernel")


def _kernel_parameters(
    kernel: cl.cl_kernel, size_of: Callable[[str], int | None]
) -> list[Parameter]:
    """`size_of` has the compiler measure a type, which is slow."""

    def takes_size(index: int, type_name: str, size: int) -> bool:
        if not _can_set(kernel, index, size):
            return False
        # PoCL takes a struct of any size, and reads past one that is too small.
        is_unchecked = type_name and _can_set(kernel, index, size + 1)
        return not is_unchecked or size_of(type_name) in (None, size)

    count = number_info(_api.clGetKernelInfo, kernel, cl.CL_KERNEL_NUM_ARGS)
    try:
        parameters = [_parameter(kernel, index) for index in range(count)]
    except Error:
        parameters = [_probed_parameter(kernel, index) for index in range(count)]
    for index, parameter in enumerate(parameters):
        if parameter.kind == "value" and parameter.size is None:
            trial = partial(takes_size, index, parameter.type_name)
            parameters[index] = parameter._replace(takes_size=trial)
    return parameters


def _can_set(kernel: cl.cl_kernel, index: int, size: int) -> bool:
    return cl.clSetKernelArg(kernel, index, size, bytes(size)) != cl.CL_INVALID_ARG_SIZE


def _parameter(kernel: cl.cl_kernel, index: int) -> Parameter:
    subject = (_api.clGetKernelArgInfo, kernel, index)
    space = number_info(*subject, cl.CL_KERNEL_ARG_ADDRESS_QUALIFIER)
    access = number_info(*subject, cl.CL_KERNEL_ARG_ACCESS_QUALIFIER)
    name = text_info(*subject, cl.CL_KERNEL_ARG_TYPE_NAME)
    # Only an image or a pipe has an access qualifier, whatever a typedef calls it.
    if access != cl.CL_KERNEL_ARG_ACCESS_NONE or name in ("sampler_t", "queue_t"):
        return Parameter(None, "other", name)
    if space == cl.CL_KERNEL_ARG_ADDRESS_LOCAL:
        return Parameter(None, "local", f"local {name}")
    if space != cl.CL_KERNEL_ARG_ADDRESS_PRIVATE:
        return Parameter(_POINTER_BYTES, "pointer", name)
    scalar = re.fullmatch(_BUILT_IN_TYPE, name)
    if not scalar:  # a struct or a typedef
        return Parameter(None, "value" if _takes_any_bytes(kernel, index) else "other", name)
    if lanes := int(scalar[2] or 0):
        return Parameter(_SIZES[scalar[1]] * (4 if lanes == 3 else lanes), "value", name)
    kind = {"float": "float", "double": "float", "half": "value"}.get(scalar[1], "integer")
    return Parameter(_SIZES[scalar[1]], kind, name)


def _probed_parameter(kernel: cl.cl_kernel, index: int) -> Parameter:
    """With no argument information: a value needs bytes, a local takes none, a buffer either."""
    if cl.clSetKernelArg(kernel, index, _POINTER_BYTES, None):
        if _takes_any_bytes(kernel, index):
            return Parameter(None, "value")
        return Parameter(None, "other", "an image or a sampler")
    if cl.clSetKernelArg(kernel, index, _POINTER_BYTES, bytes(_POINTER_BYTES)):
        return Parameter(None, "local")
    return Parameter(_POINTER_BYTES, "pointer")


def _takes_any_bytes(kernel: cl.cl_kernel, index: int) -> bool:
    """Not so an image or a sampler: PoCL sets one from no bytes, and NVIDIA refuses a null one."""
    bad_handle = (cl.CL_INVALID_SAMPLER, cl.CL_INVALID_MEM_OBJECT)
    if cl.clSetKernelArg(kernel, index, _POINTER_BYTES, None) in (cl.CL_SUCCESS, *bad_handle):
        return False
    return cl.clSetKernelArg(kernel, index, _POINTER_BYTES, bytes(_POINTER_BYTES)) not in bad_handle


def number_info(get: Callable[..., int], *subject: Any) -> int:
    # Room for any integer. Our platforms are all little-endian, so a narrower one reads right.
    get(*subject, 8, ctypes.byref(value := ctypes.c_uint64()), None)
    return value.value


def text_info(get: Callable[..., int], *subject: Any) -> str:
    get(*subject, 0, None, size := ctypes.c_size_t())
    get(*subject, size.value + 1, text := ctypes.create_string_buffer(size.value + 1), None)
    return text.value.decode(errors="replace")


def device_number(device: cl.cl_device_id, name: int) -> int:
    return number_info(_api.clGetDeviceInfo, device, name)


def is_nvidias(device: cl.cl_device_id) -> bool:
    """Its driver understates several limits."""
    return device_number(device, cl.CL_DEVICE_VENDOR_ID) == _NVIDIA

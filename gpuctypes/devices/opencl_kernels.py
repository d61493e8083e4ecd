"""OpenCL kernels: what their parameters are, and a launch that sets only those that changed."""

from __future__ import annotations

import ctypes
import re

from .. import opencl as cl
from .._checked import checked
from .._checked.statuses import status_error
from ..errors import Error
from .backend import Parameter
from .buffer import byte_count
from .launch_code import converted, launch_function, pointer_table, untyped_function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from .launcher import Binding
    from .lifetime import Lifetime

_api = checked(cl)
_SIZES = {"char": 1, "short": 2, "half": 2, "int": 4, "float": 4, "long": 8, "double": 8}
_OPAQUE_TYPES = r"image\d\w*_t|sampler_t|queue_t"
_POINTER_BYTES = 8
# OpenCL queues are unbounded, so a loop that outruns the device would fill the host's memory.
_MOST_QUEUED = 8192


def number_info(get: Callable[..., int], *subject: Any) -> int:
    # Room for any integer. Our platforms are all little-endian, so a narrower one reads right.
    get(*subject, 8, ctypes.byref(value := ctypes.c_uint64()), None)
    return value.value


def text_info(get: Callable[..., int], *subject: Any) -> str:
    get(*subject, 0, None, size := ctypes.c_size_t())
    get(*subject, size.value + 1, text := ctypes.create_string_buffer(size.value + 1), None)
    return text.value.decode(errors="replace")


def kernel_parameters(kernel: cl.cl_kernel) -> list[Parameter]:
    count = number_info(_api.clGetKernelInfo, kernel, cl.CL_KERNEL_NUM_ARGS)
    try:
        return [_parameter(kernel, index) for index in range(count)]
    except Error:
        return [_probed_parameter(kernel, index) for index in range(count)]


def _parameter(kernel: cl.cl_kernel, index: int) -> Parameter:
    space = number_info(_api.clGetKernelArgInfo, kernel, index, cl.CL_KERNEL_ARG_ADDRESS_QUALIFIER)
    name = text_info(_api.clGetKernelArgInfo, kernel, index, cl.CL_KERNEL_ARG_TYPE_NAME)
    if re.search(_OPAQUE_TYPES, name):
        return Parameter(None, "other", name)
    if space == cl.CL_KERNEL_ARG_ADDRESS_LOCAL:
        return Parameter(None, "local", f"local {name}")
    if space != cl.CL_KERNEL_ARG_ADDRESS_PRIVATE:
        return Parameter(_POINTER_BYTES, "pointer", name)
    scalar = re.fullmatch(rf"(?:u|unsigned )?({'|'.join(_SIZES)})(\d*)", name)
    if not scalar:  # a struct or a typedef
        return Parameter(None, "value", name)
    if lanes := int(scalar[2] or 0):
        return Parameter(_SIZES[scalar[1]] * (4 if lanes == 3 else lanes), "value", name)
    kind = {"float": "float", "double": "float", "half": "value"}.get(scalar[1], "integer")
    return Parameter(_SIZES[scalar[1]], kind, name)


def _probed_parameter(kernel: cl.cl_kernel, index: int) -> Parameter:
    """With no argument information: a value needs bytes, a local takes none, a buffer either."""
    if cl.clSetKernelArg(kernel, index, _POINTER_BYTES, None):
        return Parameter(None, "value")
    if cl.clSetKernelArg(kernel, index, _POINTER_BYTES, bytes(_POINTER_BYTES)):
        return Parameter(None, "local")
    return Parameter(_POINTER_BYTES, "pointer")


def opencl_launch(
    binding: Binding, queue: cl.cl_command_queue, device: cl.cl_device_id, queued: Iterator[int]
) -> Callable[..., None]:
    """`queued` counts the launches on this queue."""
    arguments, sizes = binding.arguments, ctypes.c_size_t * binding.dimensions
    items = [blocks * threads for blocks, threads in zip(binding.grid, binding.block)]
    shape = [ctypes.byref(sizes(*size[: binding.dimensions])) for size in (items, binding.block)]
    locals_ = [index for index, argument in enumerate(arguments) if argument.kind == "local"]
    local_bytes = number_info(_api.clGetDeviceInfo, device, cl.CL_DEVICE_LOCAL_MEM_SIZE)
    subject = (_api.clGetKernelWorkGroupInfo, binding.function.handle, device)
    local_bytes -= number_info(*subject, cl.CL_KERNEL_LOCAL_MEM_SIZE)

    def prepare(frame: Any, node: Lifetime) -> None:
        # Arguments are the state of a kernel object, so each frame needs its own.
        kernel = _api.clCreateKernel(binding.module.handle, binding.name)
        node.releases.append(lambda: cl.clReleaseKernel(kernel))
        for index, address in enumerate(pointer_table(frame, arguments)):
            size = ctypes.c_size_t.from_param(arguments[index].size)
            setattr(frame, f"set{index + 1}", (converted(kernel), index, size, converted(address)))
        leading = (converted(queue), converted(kernel), binding.dimensions, None)
        frame.constants = (*leading, *shape, 0, None, None)

    def set_locals(kernel: Any, *values: Any) -> None:
        labels = [f"{arguments[index].label}: a local's size" for index in locals_]
        wanted = [byte_count(label, value) for label, value in zip(labels, values)]
        if sum(wanted) > local_bytes:
            raise ValueError(
                f"{binding.name}: {sum(wanted)} bytes of local memory, but {local_bytes} are free"
            )
        for index, label, size in zip(locals_, labels, wanted):
            if not size:
                raise ValueError(f"{label} cannot be 0")
            if status := set_argument(kernel, index, ctypes.c_size_t(size), None):
                fail("clSetKernelArg", status)

    def fail(function: str, status: int) -> None:
        raise status_error(cl, "cl_int", function, status)

    set_argument = untyped_function("OPENCL", "clSetKernelArg")
    names = {
        "set_argument": set_argument,
        "set_locals": set_locals,
        "enqueue": untyped_function("OPENCL", "clEnqueueNDRangeKernel"),
        "queued": queued,
        "finish": binding.backend.synchronize,
        "fail": fail,
    }
    stored = "(status := set_argument(*frame.set#)) and fail('clSetKernelArg', status)"
    submit = [
        "if status := enqueue(*frame.constants): fail('clEnqueueNDRangeKernel', status)",
        f"if not next(queued) % {_MOST_QUEUED}: finish()",
    ]
    if locals_:
        given = ", ".join(f"arg{index + 1}" for index in locals_)
        submit.insert(0, f"set_locals(frame.constants[1], {given})")
    return launch_function(binding, prepare, "\n".join(submit), names, stored)

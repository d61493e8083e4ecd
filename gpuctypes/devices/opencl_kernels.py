"""OpenCL kernels: what their parameters are, and a launch that sets only those that changed."""

from __future__ import annotations

import ctypes
import re
import struct

from .. import opencl as cl
from .._checked import checked
from .._checked.statuses import status_error
from .._runtime.loader import function as untyped_function
from ..errors import Error
from .backend import Parameter
from .buffer import byte_count
from .pointers import own_buffer_handle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .launcher import Binding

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
    """For a binary without argument information. Only locals and buffers may be set to NULL."""
    if not cl.clSetKernelArg(kernel, index, 1, None):
        return Parameter(None, "local")
    if not cl.clSetKernelArg(kernel, index, _POINTER_BYTES, None):
        return Parameter(_POINTER_BYTES, "pointer")
    return Parameter(None, "value")


def launch_function(
    binding: Binding, queue: cl.cl_command_queue, kernel: cl.cl_kernel, local_bytes: int
) -> Callable[..., None]:
    def fail(function: str, status: int) -> None:
        raise status_error(cl, "cl_int", function, status)

    def address(pointer: Any) -> Any:
        return ctypes.c_void_p.from_param(ctypes.cast(pointer, ctypes.c_void_p).value)

    # No argtypes, and each constant converted once: ctypes then has nothing left to do.
    set_argument = untyped_function("OPENCL", "clSetKernelArg", None)
    dimensions = binding.dimensions
    sizes = ctypes.c_size_t * dimensions
    items = sizes(
        *[blocks * threads for blocks, threads in zip(binding.grid, binding.block)][:dimensions]
    )
    geometry = (
        dimensions,
        None,
        ctypes.byref(items),
        ctypes.byref(sizes(*binding.block[:dimensions])),
    )
    local_sizes: dict[int, int] = {}
    unset = object()
    last: list[object] = [unset] * len(binding.arguments)

    def set_buffer(index: int, value: Any) -> None:
        memory = own_buffer_handle(binding, binding.arguments[index].label, value)
        last[index] = unset
        _api.clSetKernelArg(kernel, index, _POINTER_BYTES, ctypes.byref(memory))
        last[index] = value._lifetime  # not the cl_mem, whose address may be used again

    def set_local(index: int, value: Any) -> None:
        size = local_sizes[index] = byte_count(
            f"{binding.arguments[index].label}: a local's size", value
        )
        last[index] = unset
        if not size:
            raise ValueError(f"{binding.arguments[index].label}: a local's size cannot be 0")
        _api.clSetKernelArg(kernel, index, size, None)

    def check_locals() -> None:
        if (total := sum(local_sizes.values())) > local_bytes:
            raise ValueError(
                f"{binding.name}: {total} bytes of local memory, but the device has {local_bytes}"
            )

    names: dict[str, Any] = {
        "set_argument": set_argument,
        "set_buffer": set_buffer,
        "set_local": set_local,
        "check_locals": check_locals,
        "enqueue": untyped_function("OPENCL", "clEnqueueNDRangeKernel", None),
        "constants": (address(queue), address(kernel), *geometry, 0, None, None),
        "finish": binding.backend.synchronize,
        "queued": [0],
        "fail": fail,
        "last": last,
        "unset": unset,
        "immutable": (int, float),
    }
    body = []
    for index, argument in enumerate(binding.arguments):
        name = f"arg{index + 1}"
        if argument.kind == "pointer":
            is_set = f"type({name}) is Buffer and (node := {name}._lifetime) is last[{index}]"
            body.append(f"if not ({is_set} and node.root is root): set_buffer({index}, {name})")
        elif argument.kind == "local":
            body.append(f"set_local({index}, {name})")
        else:
            storage = ctypes.create_string_buffer(argument.size)
            size = ctypes.c_size_t.from_param(argument.size)
            names[f"set{index}"] = (address(kernel), index, size, ctypes.byref(storage))
            names[f"storage{index}"] = memoryview(storage).cast("B")
            names[f"pack{index}"] = struct.Struct(f"={argument.format}").pack_into
            names[f"plain{index}"] = argument.plain
            careful = f"pack{index}(storage{index}, 0, plain{index}({name}))"
            quick = f"pack{index}(storage{index}, 0, {name})"
            body += [
                f"if {name} is not last[{index}]:",
                f"  try: {careful if argument.kind == 'value' else quick}",
                f"  except Exception: {careful}",
                f"  if status := set_argument(*set{index}): fail('clSetKernelArg', status)",
                f"  last[{index}] = {name} if type({name}) in immutable else unset",
            ]
    if any(argument.kind == "local" for argument in binding.arguments):
        body.append("check_locals()")
    body += [
        "if status := enqueue(*constants): fail('clEnqueueNDRangeKernel', status)",
        f"queued[0] = (queued[0] + 1) % {_MOST_QUEUED}",
        "if not queued[0]: finish()",
    ]
    return binding.define(body, names)

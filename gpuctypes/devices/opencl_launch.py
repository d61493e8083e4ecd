"""An OpenCL launch, which sets only the arguments that changed."""

from __future__ import annotations

import ctypes

from .. import opencl as cl
from .._checked import checked
from .._checked.statuses import status_error
from .buffer import byte_count
from .launch_code import converted, launch_function, pointer_table, untyped_function
from .opencl_queries import number_info

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from .launcher import Binding
    from .lifetime import Lifetime

_api = checked(cl)
# OpenCL queues are unbounded, so a loop that outruns the device would fill the host's memory.
_MOST_QUEUED = 8192
_NVIDIA = 0x10DE
_LARGEST_TYPE_BYTES = 128


def opencl_launch(
    binding: Binding, queue: cl.cl_command_queue, device: cl.cl_device_id, queued: Iterator[int]
) -> Callable[..., None]:
    """`queued` counts the launches on this queue."""
    arguments, sizes = binding.arguments, ctypes.c_size_t * binding.dimensions
    items = [blocks * threads for blocks, threads in zip(binding.grid, binding.block)]
    shape = [ctypes.byref(sizes(*size[: binding.dimensions])) for size in (items, binding.block)]
    locals_ = [index for index, argument in enumerate(arguments) if argument.kind == "local"]
    local_bytes = _free_local_bytes(binding, device)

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


def _free_local_bytes(binding: Binding, device: cl.cl_device_id) -> int:
    limit = number_info(_api.clGetDeviceInfo, device, cl.CL_DEVICE_LOCAL_MEM_SIZE)
    subject = (_api.clGetKernelWorkGroupInfo, binding.function.handle, device)
    used = number_info(*subject, cl.CL_KERNEL_LOCAL_MEM_SIZE)
    # NVIDIA reports one element more than a kernel declares, and runs one that declares the limit.
    vendor = number_info(_api.clGetDeviceInfo, device, cl.CL_DEVICE_VENDOR_ID)
    if used > limit + (_LARGEST_TYPE_BYTES if vendor == _NVIDIA else 0):
        raise ValueError(
            f"{binding.name} needs {used - limit} bytes more local memory than the device has"
        )
    return max(limit - used, 0)

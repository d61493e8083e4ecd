"""Finds out what an OpenCL kernel's parameters are."""

from __future__ import annotations

import re
from functools import partial
from typing import Callable

from .... import opencl as cl
from ...._checked import checked
from ....errors import Error
from ..._compiling.binaries import Parameter
from .queries import number_info, text_info

_api = checked(cl)
_SIZES = {"char": 1, "short": 2, "half": 2, "int": 4, "float": 4, "long": 8, "double": 8}
# Only OpenCL's own names: `uint32` or `ufloat` is the user's typedef.
_BUILT_IN_TYPE = rf"(?:(?:u|unsigned )(?!half|float|double))?({'|'.join(_SIZES)})(2|3|4|8|16)?"
_POINTER_BYTES = 8


def kernel_parameters(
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

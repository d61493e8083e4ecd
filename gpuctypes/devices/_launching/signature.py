"""Holds a kernel's declared argument types against the compiled ones."""

from __future__ import annotations

import re

from .._backends.interface import Function
from .._compiling.binaries import Parameter
from .arguments import Argument
from .mangling import parameter_types

# What a compiled parameter of each kind may be declared as. A local is given as a size.
_ACCEPTED_KINDS = {
    "": ("pointer", "integer", "float", "value"),
    "pointer": ("pointer",),
    "pointer or struct": ("pointer", "value"),
    "local": ("pointer", "integer"),
    "value": ("integer", "float", "value"),
    "integer": ("integer", "value"),
    "float": ("float", "value"),
}
# The `element_type` of each of OpenCL's numbers. A pointer to `char` takes anything.
_ELEMENTS = {"short": "int16", "int": "int32", "long": "int64", "bool": "bool"}
_ELEMENTS.update(half="float16", bfloat16="bfloat16", float="float32", double="float64")
_POINTER_TO_NUMBERS = rf"(?:u|unsigned )?({'|'.join(_ELEMENTS)})(?:2|3|4|8|16|N)? ?\*"


def match_arguments(
    kernel: str, arguments: list[Argument], function: Function
) -> tuple[Argument, ...]:
    """The arguments, with what the compiled kernel adds to them."""
    parameters = function.parameters
    if parameters is None:
        parameters = [Parameter(None)] * len(arguments)
    if len(parameters) != len(arguments):
        raise TypeError(
            f"{kernel} has {len(parameters)} parameters, but {len(arguments)} types were given"
        )
    names = parameter_types(function.symbol) + [""] * len(arguments)
    return tuple(map(_match, arguments, parameters, names))


def _match(argument: Argument, parameter: Parameter, cpp_name: str) -> Argument:
    if parameter.kind not in _ACCEPTED_KINDS:
        raise TypeError(
            f"{argument.label}: only the raw modules can pass its type, {parameter.type_name}"
        )
    kind, name = parameter.kind, parameter.type_name
    if cpp_name in ("short", "int", "long", "float", "double") and argument.kind != "pointer":
        kind, name = "float" if cpp_name in ("float", "double") else "integer", cpp_name
    fits = parameter.size in (None, argument.size)
    size = f" of {parameter.size} bytes" if parameter.size else ""
    if parameter.takes_size and not parameter.takes_size(argument.size):
        fits, size = False, " of another size"
    if argument.kind not in _ACCEPTED_KINDS[kind] or not fits:
        wanted = name or f"a {kind or 'value'}"
        raise TypeError(
            f"{argument.label}: the kernel takes {wanted}{size}, "
            f"not {argument.type_name} of {argument.size}"
        )
    if kind == "local":
        return argument._replace(kind="local")
    if numbers := re.fullmatch(_POINTER_TO_NUMBERS, name or cpp_name):
        return argument._replace(element=_ELEMENTS[numbers[1]])
    return argument

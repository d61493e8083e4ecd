"""Holds a kernel's declared argument types against the compiled ones."""

from __future__ import annotations

from .._compiling.binaries import Parameter
from .._launching.arguments import Argument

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


def match_arguments(
    kernel: str, arguments: list[Argument], parameters: list[Parameter] | None
) -> tuple[Argument, ...]:
    if parameters is None:
        return tuple(arguments)
    if len(parameters) != len(arguments):
        raise TypeError(
            f"{kernel} has {len(parameters)} parameters, but {len(arguments)} types were given"
        )
    return tuple(map(_match, arguments, parameters))


def _match(argument: Argument, parameter: Parameter) -> Argument:
    if parameter.kind not in _ACCEPTED_KINDS:
        raise TypeError(
            f"{argument.label}: only the raw modules can pass its type, {parameter.type_name}"
        )
    fits = parameter.size in (None, argument.size)
    size = f" of {parameter.size} bytes" if parameter.size else ""
    if parameter.takes_size and not parameter.takes_size(argument.size):
        fits, size = False, " of another size"
    if argument.kind not in _ACCEPTED_KINDS[parameter.kind] or not fits:
        wanted = parameter.type_name or f"a {parameter.kind or 'value'}"
        raise TypeError(
            f"{argument.label}: the kernel takes {wanted}{size}, "
            f"not {argument.type_name} of {argument.size}"
        )
    return argument._replace(kind="local") if parameter.kind == "local" else argument

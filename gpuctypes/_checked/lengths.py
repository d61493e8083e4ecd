"""Holds a host buffer against the size or count that is passed with it."""

import ctypes
from _ctypes import CFuncPtr

from .out import CData, Out, spell
from .parameters import ByReference, Integer, Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

# Where a `byref` points. It may have been given an offset, which only C can see.
referenced_address = ctypes.pythonapi["PyLong_FromVoidPtr"]
referenced_address.restype = ctypes.py_object


class LengthCheck:
    """`length` is a number, or names the parameters whose product it is. They may be pointers."""

    def __init__(
        self, pointer: Parameter, length: str, names: "Sequence[str]", all_: "Sequence[Parameter]"
    ) -> None:
        target = pointer.argtype._type_
        element_bits = 8 * (1 if isinstance(target, str) else ctypes.sizeof(target))
        self._unit_bits = int(pointer.roles.get("unit", element_bits))
        self._is_string = target is ctypes.c_char  # whose length may count the NUL after bytes
        self._number = int(length) if length.isdigit() else 1
        self._factors = [
            (name, names.index(name), all_[names.index(name)])
            for name in length.split(":")
            if not name.isdigit()
        ]

    def source(self, nbytes: str) -> str:
        """For specialise.py: an expression that is true only if this many bytes are enough."""
        if not all(isinstance(parameter, Integer) for _, _, parameter in self._factors):
            return "False"
        counts = [
            f"(n if type(n := values[{position}]) is int else a{position}_parameter.number(n))"
            for _, position, _ in self._factors
        ]
        needed = " * ".join([*counts, str(self._number * -(-self._unit_bits // 8))])
        return f"{nbytes} >= {needed}"

    def __call__(self, argument: "Any", values: "Sequence[Any]") -> None:
        """`argument` has been converted, and `values` are the call's as they were given."""
        if (nbytes := _room(argument)) is None:
            return
        count, room = self._number, 8 * nbytes // (self._unit_bits or 1)
        for name, position, parameter in self._factors:
            count *= _count(name, parameter, values[position])
        if self._unit_bits and count > room + (self._is_string and type(argument) is bytes):
            unit = {1: "bits", 8: "bytes"}.get(self._unit_bits, "elements")
            names = " * ".join(name for name, _, _ in self._factors)
            wanted = f"{names} is {count}" if names else f"the call uses {count}"
            raise ValueError(f"it has room for {room} {unit}, but {wanted}")


def _count(name: str, parameter: Parameter, given: "Any") -> int:
    if isinstance(parameter, Integer):
        return given if type(given) is int else parameter.number(given)
    if isinstance(given, Out):
        raise TypeError(
            f"the library reads {name} as the room here, and OUT would say that there is none: "
            f"pass {spell(parameter.argtype._type_)}(n) for it"
        )
    pointer = ctypes.cast(parameter.convert(given), parameter.argtype)
    return int(pointer[0]) if pointer else 0


def _room(argument: "Any") -> "int | None":
    """In bytes. None for an address, which may lead to any amount."""
    if isinstance(argument, bytes):
        return len(argument)
    if isinstance(argument, ctypes.Array):
        return ctypes.sizeof(argument)
    if type(argument) is not ByReference:
        return getattr(argument, "nbytes", None)
    target = argument._obj
    if isinstance(target, (ctypes.c_char_p, ctypes.c_wchar_p, CFuncPtr)):
        return None  # `from_param` makes the same kind of object for the address that these hold
    # A variable that lies within other memory may stand for all that follows it.
    if isinstance(target, ctypes.Array) or (isinstance(target, CData) and target._b_needsfree_):
        offset: int = referenced_address(argument) - ctypes.addressof(target)
        return max(ctypes.sizeof(target) - offset, 0)
    return None

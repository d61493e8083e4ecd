"""Holds a host buffer against the size or count that is passed with it."""

import ctypes

from .out import CData, Out, spell
from .parameters import ByReference, Integer, Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence


class LengthCheck:
    """`length` is a number, or the name of the parameter that has it or points to it."""

    def __init__(
        self, pointer: Parameter, length: str, names: "Sequence[str]", all_: "Sequence[Parameter]"
    ) -> None:
        target = pointer.argtype._type_
        self._unit = 1 if isinstance(target, str) else ctypes.sizeof(target)
        self._length = length
        self._position = None if length.isdigit() else names.index(length)
        self._counter = None if self._position is None else all_[self._position]

    def source(self, nbytes: str) -> str:
        """An expression that is true in the plainest cases where this many bytes are enough."""
        if self._position is None:
            return f"{nbytes} >= {int(self._length) * self._unit}"
        count = f"values[{self._position}]"
        return f"type({count}) is int and {nbytes} >= {count} * {self._unit}"

    def __call__(self, argument: "Any", values: "Sequence[Any]") -> None:
        """`argument` has been converted, and `values` are the call's as they were given."""
        room = _room(argument)
        if room is not None and room < (count := self._count(values)) * self._unit:
            unit = "bytes" if self._unit == 1 else "elements"
            wanted = (
                f"the call uses {count}" if self._counter is None else f"{self._length} is {count}"
            )
            raise ValueError(f"it has room for {room // self._unit} {unit}, but {wanted}")

    def _count(self, values: "Sequence[Any]") -> int:
        if self._position is None or self._counter is None:
            return int(self._length)
        given = values[self._position]
        if isinstance(self._counter, Integer):
            return given if type(given) is int else self._counter.number(given)
        if isinstance(given, Out):
            raise TypeError(
                f"the library reads {self._length} as the room here, and OUT would say that there "
                f"is none: pass {spell(self._counter.argtype._type_)}(n) for it"
            )
        pointer = ctypes.cast(self._counter.convert(given), self._counter.argtype)
        return int(pointer[0]) if pointer else 0


def _room(argument: "Any") -> "int | None":
    """In bytes. None for an address, which may lead to any amount."""
    is_reference = type(argument) is ByReference
    target = argument._obj if is_reference else argument
    if isinstance(target, bytes):
        return len(target)
    # A variable that lies within other memory may stand for all that follows it.
    if isinstance(target, ctypes.Array) or (
        is_reference and isinstance(target, CData) and target._b_needsfree_
    ):
        return ctypes.sizeof(target)
    return getattr(target, "nbytes", None)

"""`gpuctypes.OUT`: makes the variable that a call fills, and reads it back as a Python value."""

import ctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Mapping

    Reader = Callable[[Any], Any]

CData: "Any" = ctypes.Array.__mro__[1]  # the base of every ctypes object
_MOST_TYPES = 256
_RECORDS = (ctypes.Structure, ctypes.Union)


class _TypedOuts(dict):  # type: ignore[type-arg]
    """Remembers `OUT(T)` for the types in recent use, since making one costs half of a call."""

    def __missing__(self, ctype: "Any") -> "Out":
        if not (isinstance(ctype, type) and issubclass(ctype, CData)):
            raise TypeError(
                f"OUT() takes a ctypes type, as in OUT(c_int) or OUT(c_char * 256), not {ctype!r}"
            )
        if len(self) >= _MOST_TYPES:
            self.clear()
        self[ctype] = out = Out(ctype)
        return out


class Out:
    """Stands where C writes `&variable`, and makes a checked call return that variable's value.

    Plain `OUT` is one value of the type that the parameter points to. `OUT(T)` names the type, as a
    `void*` needs. `OUT(T * n)` is an array, which comes back as a list. An array of `c_char` comes
    back as a `str`, and one of `c_ubyte` as `bytes`. Several `OUT`s give a tuple.
    """

    __slots__ = ("ctype",)
    __call__ = staticmethod(_TypedOuts().__getitem__)

    def __init__(self, ctype: "Any") -> None:
        self.ctype = ctype

    def __repr__(self) -> str:
        return "OUT" if self.ctype is None else f"OUT({spell(self.ctype)})"


OUT = Out(None)


def spell(ctype: "Any") -> str:
    """As a user would write it."""
    if issubclass(ctype, ctypes.Array):
        return f"{spell(ctype._type_)} * {ctype._length_}"
    if issubclass(ctype, ctypes._Pointer):
        return f"POINTER({spell(ctype._type_)})"
    return str(ctype.__name__)


class Output:
    """How to make one variable of a type, and how to read it."""

    def __init__(self, ctype: "Any", read_element: "Reader | None" = None) -> None:
        self.new: Callable[[], Any] = ctype
        if not issubclass(ctype, (ctypes._SimpleCData, ctypes._Pointer)):
            from .._tables.records import is_over_aligned, new_aligned

            if is_over_aligned(ctype):
                self.new = lambda: new_aligned(ctype)
        self.read = _reader(ctype, read_element)


def read_value(variable: "Any") -> "Any":
    return variable.value


def read_itself(variable: "Any") -> "Any":
    return variable


def read_address(variable: "Any") -> int:
    return ctypes.c_size_t.from_buffer_copy(variable).value


def read_text(variable: "Any") -> "str | None":
    text = ctypes.c_char_p.from_buffer_copy(variable).value
    return None if text is None else text.decode(errors="replace")


def read_characters(array: "Any") -> str:
    return str(array.value.decode(errors="replace"))


def _reader(ctype: "Any", read_element: "Reader | None") -> "Reader":
    if issubclass(ctype, ctypes.Array):
        element = ctype._type_
        whole: dict[Any, Reader] = {
            ctypes.c_char: read_characters,
            ctypes.c_wchar: read_value,
            ctypes.c_ubyte: bytes,
        }
        if element in whole:
            return whole[element]
        read, size = _reader(element, read_element), ctypes.sizeof(element)
        if read is read_value:
            return list
        offsets = range(0, ctypes.sizeof(ctype), size)
        return lambda array: [read(element.from_buffer(array, offset)) for offset in offsets]
    if read_element:
        return read_element
    if ctype is ctypes.c_char_p:
        return read_text
    if issubclass(ctype, ctypes._Pointer):
        return read_itself if issubclass(ctype._type_, _RECORDS) else read_address
    if issubclass(ctype, ctypes._SimpleCData):
        return read_address if ctype is ctypes.c_void_p else read_value
    return read_itself


class EnumValue(int):
    """An int whose `repr` has the name of the enum's member."""

    name = ""

    def __repr__(self) -> str:
        return f"<{self.name}: {int(self)}>" if self.name else str(self)

    def __str__(self) -> str:
        return int.__repr__(self)

    def __reduce__(self) -> "Any":
        return int, (int(self),)


def enum_reader(names: "Mapping[int, str]") -> "Reader":
    known: dict[int, EnumValue] = {}

    def read(variable: "Any") -> EnumValue:
        number = variable.value
        if number in known:
            return known[number]
        value = EnumValue(number)
        if number in names:
            value.name, known[number] = names[number], value
        return value

    return read

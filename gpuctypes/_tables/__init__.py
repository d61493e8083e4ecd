"""How the text tables are written. The generator imports this too, so the two cannot drift apart.

A type is a name followed by any of `*`, ` const` and `[length]`. A parameter or field is
"type name". A bit-field is "type name:width", or "type name:width:offset" if ctypes cannot be
trusted to place it.
"""

import ctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Mapping, Sequence

# C's own names map to ctypes' own, so that `long` has the right size on every platform.
SCALARS: "dict[str, Any]" = {
    "void": None,
    "bool": ctypes.c_bool,
    "char": ctypes.c_char,
    "wchar_t": ctypes.c_wchar,
    "signed char": ctypes.c_byte,
    "unsigned char": ctypes.c_ubyte,
    "short": ctypes.c_short,
    "unsigned short": ctypes.c_ushort,
    "int": ctypes.c_int,
    "unsigned int": ctypes.c_uint,
    "long": ctypes.c_long,
    "unsigned long": ctypes.c_ulong,
    "long long": ctypes.c_longlong,
    "unsigned long long": ctypes.c_ulonglong,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}

# Reading every row costs about as much as this many searches of the text.
_SEARCHES = 24


class Table:
    """Rows are "name: item, item", or "name:" with one item on each indented line below.

    A first call needs a few rows of thousands, so we search until it pays to read them all.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._rows: dict[str, tuple[str, ...] | None] = {}  # None: there is no such row
        self._is_read = False

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    def __getitem__(self, name: str) -> "tuple[str, ...]":
        if (row := self.get(name)) is None:
            raise KeyError(name)
        return row

    def __iter__(self) -> "Iterator[str]":
        self._read_all()
        return (name for name, row in self._rows.copy().items() if row is not None)

    def get(self, name: str) -> "tuple[str, ...] | None":
        if not self._is_read and name not in self._rows:
            if len(self._rows) < _SEARCHES:
                self._rows[name] = self._search(name)
            else:
                self._read_all()
        return self._rows.get(name)

    def _search(self, name: str) -> "tuple[str, ...] | None":
        text = self._text
        if (start := text.find(f"\n{name}:")) < 0:
            return None
        end = text.index("\n", start + 1)
        while text.startswith("\n ", end):
            end = text.index("\n", end + 1)
        return _read_rows(text[start : end + 1]).get(name)

    def _read_all(self) -> None:
        if not self._is_read:
            self._rows.update(_read_rows(self._text))
            self._is_read = True


def _read_rows(text: str) -> "dict[str, tuple[str, ...]]":
    lines = text.replace(":\n    ", ": ").replace("\n    ", ", ").split("\n")[1:-1]
    rows = [line.partition(":") for line in lines]
    return {name: tuple(items[1:].split(", ")) if items else () for name, _, items in rows}


def plain(text: str) -> str:
    """The text with each entry, such as `name@2`, as its name."""
    first, *rest = text.split("@")
    return first + "".join([part.lstrip("0123456789") for part in rest])


def split_member(member: str) -> "tuple[str, str]":
    """The type and the name of a parameter or field."""
    spelling, _, name = member.rpartition(" ")
    return spelling, name


def prototype(
    name: str, signature: "Sequence[str]", callbacks: "Table | Mapping[str, Sequence[str]]"
) -> str:
    """The C declaration of a function, from its result type and its parameters."""
    parameters = []
    for member in signature[1:]:
        spelling, parameter = split_member(member)
        if "." in spelling:  # a callback type that has no name in C
            parameters.append(prototype(f"(*{parameter})", callbacks[spelling], callbacks))
        else:
            parameters.append(f"{_in_c(spelling)} {parameter}")
    return plain(f"{_in_c(signature[0])} {name}({', '.join(parameters) or 'void'})")


def _in_c(spelling: str) -> str:
    return " ".join(
        word.replace("_", " ", 1) if word.startswith(("struct_", "union_")) else word
        for word in spelling.split()
    )

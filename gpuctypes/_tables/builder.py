"""Turns the type spellings of a generated module's tables into ctypes types."""

import ctypes
from _ctypes import CFuncPtr

from .._loading import exclusively
from . import SCALARS, Table, plain, split_member

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from .._schema import Tables


class TypeBuilder:
    """The public methods return finished types only; the private ones may leave records empty.

    A record's class is made at once, and given its fields when something embeds it, or else at
    the end. So records may point to each other in any order.
    """

    def __init__(self, tables: "Tables", namespace: "dict[str, Any]") -> None:
        self.callbacks = Table(tables.callbacks)
        self.records = Table(tables.records)
        self.aliases = Table(tables.aliases)
        self.by_entry = (self.aliases, self.records, self.callbacks, tables.borrowed)
        self._packed = Table(tables.packed)
        self._field_roles = Table(tables.field_roles)
        self._tables = tables
        self._namespace = namespace
        self._types: dict[str, Any] = dict(SCALARS)
        self._unfinished: dict[Any, str] = {}  # the entry of each record that lacks its fields

    def get(self, spelling: str) -> "Any":
        return exclusively(lambda: self._finished_type(spelling))

    def handle(self, address: int, spelling: str) -> "Any":
        return ctypes.cast(address, self.get(spelling))

    def signature(self, row: "Sequence[str]") -> "tuple[Any, list[Any]]":
        """The `restype` and `argtypes` of a function."""
        parameters = [self.get(split_member(member)[0]) for member in row[1:]]
        return self.get(row[0]), [_accepting_none(parameter) for parameter in parameters]

    def expand(self, spelling: str) -> str:
        """The spelling behind a typedef. Its own `const` says nothing of what it points to."""
        name = spelling.replace("const ", "")
        return self.expand(self.aliases[name][0]) if name in self.aliases else spelling

    def _finished_type(self, spelling: str) -> "Any":
        result = self._type(spelling)
        while self._unfinished:
            self._finish(next(iter(self._unfinished)))
        return result

    def _type(self, spelling: str) -> "Any":
        if spelling not in self._types:
            self._types[spelling] = self._make(spelling)
        return self._types[spelling]

    def _make(self, spelling: str) -> "Any":
        if spelling.startswith("const "):
            return self._type(spelling[len("const ") :])
        if spelling.endswith(" const"):
            return self._type(spelling[: -len(" const")])
        if spelling.endswith("*"):
            return _pointer_to(self._type(spelling[:-1]))
        if spelling.endswith("]"):
            start = spelling.index("[", spelling.rfind("*") + 1)
            length, _, inner_lengths = spelling[start + 1 :].partition("]")
            return self._embedded(spelling[:start] + inner_lengths) * int(length)
        if spelling in self.aliases:
            return self._type(self.aliases[spelling][0])
        if spelling in self.callbacks:
            result, *parameters = self.callbacks[spelling]
            types = [self._type(split_member(member)[0]) for member in parameters]
            return ctypes.CFUNCTYPE(self._type(result), *types)
        if spelling in self._tables.borrowed:
            return getattr(self._lender(self._tables.borrowed[spelling]), plain(spelling))
        return self._start_record(spelling)

    def _lender(self, name: str) -> "Any":
        """A name that starts with a dot is that of a module in the same package."""
        return __import__(name.lstrip("."), self._namespace, None, ["_tables"], name[0] == ".")

    def _start_record(self, entry: str) -> "Any":
        from .records import new_record  # not on the way to every first call

        members = self.records[entry]
        name, alignment = plain(entry), self._tables.alignments.get(entry, 1)
        is_packed = entry in self._packed
        # Of the 64-bit systems, only Windows has so short a `long`.
        if ctypes.sizeof(ctypes.c_long) == 4 and name in self._tables.alignments_on_windows:
            alignment = self._tables.alignments_on_windows[name]
            is_packed = alignment == 1
        record = new_record(name, self._namespace["__name__"], members, alignment, is_packed)
        if members:
            self._unfinished[record] = entry
        return record

    def _embedded(self, spelling: str) -> "Any":
        result = self._type(spelling)
        if result in self._unfinished:
            self._finish(result)
        return result

    def _finish(self, record: "Any") -> None:
        from .fields import set_fields

        entry = self._unfinished[record]
        members: list[tuple[Any, ...]] = []
        for member in self.records[entry]:
            spelling, declarator = split_member(member)
            name, *bits = declarator.split(":")
            members.append((name, self._embedded(spelling), *map(int, bits)))
        roles = map(split_member, self._field_roles.get(entry) or ())
        set_fields(record, members, {name: role for role, name in roles})
        self._unfinished.pop(record, None)


def _pointer_to(target: "Any") -> "Any":
    if target is None:
        return ctypes.c_void_p
    if issubclass(target, (ctypes.Structure, ctypes.Union)):
        from .records import pointer_to_record

        return pointer_to_record(target)
    return ctypes.POINTER(target)


_NULLABLE: "dict[Any, Any]" = {}


def _accepting_none(parameter_type: "Any") -> "Any":
    """For a callback type, a subclass that also takes None. CFUNCTYPE's own is shared by all."""
    if not issubclass(parameter_type, CFuncPtr):
        return parameter_type

    def from_param(value: object) -> object:
        return None if value is None else parameter_type.from_param(value)

    if parameter_type not in _NULLABLE:
        names = ("_argtypes_", "_restype_", "_flags_")
        attributes = {name: getattr(parameter_type, name) for name in names}
        attributes["from_param"] = staticmethod(from_param)
        subclass = type(parameter_type)(parameter_type.__name__, (parameter_type,), attributes)
        _NULLABLE.setdefault(parameter_type, subclass)
    return _NULLABLE[parameter_type]

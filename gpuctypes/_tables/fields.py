"""Gives a record its fields, with descriptors of ours where ctypes' own would fall short."""

import ctypes
import sys
from _ctypes import CFuncPtr

from .._loading import exclusively

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

_ALIGNER = "PADDING_for_alignment"
_CHAR_POINTER = ctypes.POINTER(ctypes.c_char)


def set_fields(record: "Any", members: "Sequence[Any]", roles: "dict[str, str]") -> None:
    """`members` are as in `_fields_`, but a bit-field that we place ourselves has an offset too."""
    fields = [member for member in members if len(member) < 4]  # those that ctypes can place
    anonymous = tuple(name for name, *_ in fields if name.lstrip("_").isdigit())
    if "_fields_" not in vars(record):  # else a signal came between
        record._anonymous_ = anonymous
        record._fields_ = fields + _aligning_member(record, fields)
    if _ALIGNER in vars(record):  # it has done its work, and C has no such field
        record._fields_[len(fields) :] = []
        delattr(record, _ALIGNER)
    for name, type_, *bits in members:
        if len(bits) == 2:
            record._members_ = members
            setattr(record, name, _BitField(type_, *bits))
        elif name in anonymous:
            for inner, field in vars(type_).items():
                if isinstance(field, _BitField):
                    setattr(record, inner, field.moved_by(_own_field(record, name).offset))
                elif isinstance(field, _Field):
                    setattr(record, inner, type(field)(_own_field(record, inner), field.type))
        elif name in roles:
            setattr(record, name, _BY_ROLE[roles[name]](_own_field(record, name), type_))
        elif type_ in (ctypes.c_void_p, _CHAR_POINTER):
            setattr(record, name, _PointerField(_own_field(record, name), type_))
        elif issubclass(type_, CFuncPtr):
            setattr(record, name, _CallbackField(_own_field(record, name), type_))


def _own_field(record: "Any", name: str) -> "Any":
    """ctypes' descriptor. `getattr` would cache it, and a union's cache outlasts a `setattr`."""
    field = vars(record)[name]
    return field.field if isinstance(field, _Field) else field


def _aligning_member(record: "Any", fields: "list[tuple[Any, ...]]") -> "list[tuple[str, Any]]":
    """Before `_align_`, an empty array of the most aligned scalar that fits does part of its job.

    It goes last, where it does not change the registers in which libffi passes the record.
    """
    if sys.version_info >= (3, 13) or "_align_" not in vars(record):
        return []
    scalars = (ctypes.c_longdouble, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint16)
    scalar = next(s for s in scalars if ctypes.alignment(s) <= record._align_)
    shortfall = 0
    if ctypes.sizeof(ctypes.c_long) == 4 and "_pack_" not in vars(record):
        # The tables' padding is for Linux's `long`, so on Windows the array fills the record up.
        trial = type(record)("trial", record.__bases__, {"_fields_": fields})
        shortfall = -ctypes.sizeof(trial) % record._align_
    return [(_ALIGNER, scalar * (shortfall // ctypes.sizeof(scalar)))]


def _bytes_at(record: "Any", offset: int, size: int) -> "Any":
    return (ctypes.c_char * size).from_buffer(record, offset)


class _Field:
    """Read from the class, it gives ctypes' own field, which has `offset` and `size`."""

    def __init__(self, field: "Any", type_: "Any") -> None:
        self.field, self.type = field, type_

    def __get__(self, record: "Any", owner: object = None) -> "Any":
        return self.field.__get__(record, owner)


class _PointerField(_Field):
    """A `void*` or a `char*`, which takes what a parameter of its type does."""

    def __set__(self, record: "Any", value: "Any") -> None:
        try:
            self.field.__set__(record, value)
        except TypeError:
            self.field.__set__(record, self.converted(value))

    def converted(self, value: "Any") -> "Any":
        if isinstance(value, str):
            raise TypeError("a pointer takes no str: encode it")
        self.type.from_param(value)  # raises what a call would
        return self.pointer_to(value)

    def pointer_to(self, value: "Any") -> "Any":
        """A record keeps alive what a stored pointer does, so we make one that keeps the value."""
        holder = ctypes.py_object(value)
        ctypes.c_void_p.from_buffer(holder).value = ctypes.memset(value, 0, 0)  # gives the address
        return self.type.from_buffer(holder)


class _CallbackField(_Field):
    """A callback, which also takes None. A library may still call it when the program ends."""

    def __set__(self, record: "Any", value: "Any") -> None:
        def watch() -> None:
            from .._at_exit import watch_stored

            watch_stored(callback)

        callback = self.type() if value is None else self.type.from_param(value)
        self.field.__set__(record, callback)
        exclusively(watch)  # which lets it import even in a finaliser at exit


class _KernelParametersField(_PointerField):
    """A table of pointers to a kernel's arguments, which also takes a tuple of the arguments."""

    def __set__(self, record: "Any", value: "Any") -> None:
        if isinstance(value, (tuple, list)):
            from .._kernel_parameters import parameter_table

            value = self.pointer_to(parameter_table(value))
        self.field.__set__(record, value)


class _BinaryField(_Field):
    """A `char` array that holds bytes, where ctypes would stop at the first NUL."""

    def __get__(self, record: "Any", owner: object = None) -> "Any":
        if record is None:
            return self.field
        return _bytes_at(record, self.field.offset, self.field.size).raw

    def __set__(self, record: "Any", value: "Any") -> None:
        data, size = bytes(memoryview(value)), self.field.size
        if len(data) > size:
            raise ValueError(f"{len(data)} bytes do not fit in {size}")
        _bytes_at(record, self.field.offset, size).raw = data.ljust(size, b"\0")


class _BitField:
    """A bit-field in a place that ctypes cannot be trusted with, as in a packed record."""

    def __init__(self, type_: "Any", bit_size: int, bit_offset: int) -> None:
        self.type, self.bit_size, self.bit_offset = type_, bit_size, bit_offset
        self._mask = (1 << bit_size) - 1

    def moved_by(self, offset: int) -> "_BitField":
        return _BitField(self.type, self.bit_size, self.bit_offset + 8 * offset)

    def _storage(self, record: "Any") -> "Any":
        return _bytes_at(
            record, self.bit_offset // 8, -(-(self.bit_offset % 8 + self.bit_size) // 8)
        )

    def __get__(self, record: "Any", owner: object = None) -> "Any":
        if record is None:
            return self
        bits = int.from_bytes(self._storage(record).raw, "little") >> self.bit_offset % 8
        bits &= self._mask
        is_negative = self.type._type_ in "bhilqc" and bits >> self.bit_size - 1
        return bits - self._mask - 1 if is_negative else bits

    def __set__(self, record: "Any", value: int) -> None:
        storage, shift = self._storage(record), self.bit_offset % 8
        others = int.from_bytes(storage.raw, "little") & ~(self._mask << shift)
        storage.raw = (others | (value & self._mask) << shift).to_bytes(len(storage), "little")


_BY_ROLE = {"binary": _BinaryField, "kernel_parameters": _KernelParametersField}

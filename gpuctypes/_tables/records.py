"""The classes of generated structs and unions, and of pointers to them."""

import ctypes
from _ctypes import CFuncPtr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

_SHOWN_ELEMENTS = 8
_CHARACTERS = (ctypes.c_char, ctypes.c_wchar)
_MALLOC_ALIGNMENT = 8  # the least that a ctypes instance gets on any platform
_read_word = ctypes.c_size_t.from_buffer_copy


def new_record(
    name: str, module: str, members: "Sequence[str]", alignment: int, is_packed: bool
) -> "Any":
    """The class of `struct_X` or `union_X`, still without its fields."""
    base: Any = Union if name.startswith("union_") else Structure
    if len(members) == 1 and members[0] == "uint64_t handle":  # as HSA and comgr have them
        base = _HandleStructure
    # Without a __dict__, a misspelt field is an AttributeError.
    attributes: dict[str, object] = {"__slots__": (), "__module__": module}
    attributes["__doc__"] = f"C's {name.replace('_', ' ', 1)}."
    if alignment > 1:  # Python 3.13 and later honour this, and `aligned` does on all
        attributes["_align_"] = alignment
    if is_packed:  # Python 3.14 wants the layout named. That matters only to bit-fields
        attributes.update(_pack_=1, _layout_="ms")
    return type(base)(name, (base,), attributes)


def fields_of(record: "Any") -> "list[tuple[str, Any]]":
    """The name and type of each field but padding."""
    fields = getattr(record, "_members_", None) or getattr(record, "_fields_", ())
    return [(name, type_) for name, type_, *_ in fields if not name.startswith("PADDING")]


def _members(record: "Any") -> "Iterator[tuple[str, Any]]":
    """Each field and its value, with those of anonymous members in their place."""
    for name, _ in fields_of(record):
        if name in getattr(record, "_anonymous_", ()):
            yield from _members(getattr(record, name))
        else:
            yield name, getattr(record, name)


# Constructing


def _set(record: "Any", name: str, value: "Any") -> None:
    try:
        setattr(record, name, value)
    except (TypeError, ValueError, RuntimeError) as error:  # the last comes from a nested tuple
        kind = ValueError if isinstance(error, ValueError) else TypeError
        raise kind(f"{type(record).__name__}.{name}: {error}") from None


def _fill(record: "Any", values: "list[Any]") -> None:
    """Takes positional values off the list, entering anonymous members as a C initialiser does."""
    fields = fields_of(record)
    for name, type_ in fields[:1] if isinstance(record, ctypes.Union) else fields:
        if not values:
            return
        if name in getattr(record, "_anonymous_", ()) and not isinstance(values[0], (type_, tuple)):
            _fill(getattr(record, name), values)
        else:
            _set(record, name, values.pop(0))


def _initialise(self: "Any", /, *values: "Any", **named: "Any") -> None:
    if values:
        rest = list(values)
        if _is_vector(self) and not isinstance(values[0], (ctypes.Array, tuple)):
            # As in C, `cl_float4(1, 2, 3, 4)` gives the elements of the first member.
            length = fields_of(self)[0][1]._length_
            rest = [values[:length], *values[length:]]
        _fill(self, rest)
        if rest:
            most = len(values) - len(rest)
            raise TypeError(f"{type(self).__name__} takes {most} values, not {len(values)}")
    for name, value in named.items():
        # A field, or a subclass's property, but not a method.
        descriptor = getattr(type(self), name, None)
        if not hasattr(descriptor, "__set__"):
            known = ", ".join(name for name, _ in _members(self)) or "none: it is opaque"
            raise TypeError(f"{type(self).__name__} has no field {name!r}. Its fields are {known}")
        _set(self, name, value)


def _is_vector(record: "Any") -> bool:
    if not isinstance(record, ctypes.Union):
        return False
    first: Any = next((type_ for _, type_ in fields_of(record)), object)
    return issubclass(first, ctypes.Array) and first._type_ not in _CHARACTERS


def alignment_of(type_: "Any") -> int:
    """As in C. ctypes' own is too low for an over-aligned type before Python 3.13."""
    if issubclass(type_, ctypes.Array):
        return alignment_of(type_._type_)
    fields = [] if getattr(type_, "_pack_", 0) else getattr(type_, "_fields_", ())
    inner = [alignment_of(field[1]) for field in fields]
    return max(ctypes.alignment(type_), getattr(type_, "_align_", 1), 1, *inner)


def is_over_aligned(type_: "Any") -> bool:
    return alignment_of(type_) > _MALLOC_ALIGNMENT


def new_aligned(type_: "Any") -> "Any":
    """A zeroed instance of any ctypes type, at an address that suits C."""
    alignment = alignment_of(type_)
    storage = ctypes.create_string_buffer(ctypes.sizeof(type_) + alignment)
    return type_.from_buffer(storage, -ctypes.addressof(storage) % alignment)


# Showing


def _show(value: "Any") -> str:
    """Never follows a pointer: it may be a device address, or one side of a union."""
    if isinstance(value, ctypes.Array):
        more = ["..."] if len(value) > _SHOWN_ELEMENTS else []
        return f"[{', '.join([*map(_show, value[:_SHOWN_ELEMENTS]), *more])}]"
    if isinstance(value, (ctypes._Pointer, CFuncPtr)):
        return hex(_read_word(value).value) if value else "None"
    return repr(value)


def _repr(self: "Any") -> str:
    fields = ", ".join(f"{name}={_show(value)}" for name, value in _members(self))
    return f"{type(self).__name__}({fields})"


def _plain(value: "Any") -> "Any":
    if isinstance(value, ctypes.Array):
        return list(value)
    if isinstance(value, ctypes._Pointer):
        return value.contents if value else None
    return _as_dict(type(value), value) if isinstance(value, (Structure, Union)) else value


def _as_dict(cls: "Any", self: "Any") -> "Any":
    """The fields of an instance as a dict: `T.as_dict(instance)`."""
    # Both `_0` and its fields: an SDK may move a field into an anonymous member.
    own = [(name, getattr(self, name)) for name, _ in fields_of(cls)]
    return {name: _plain(value) for name, value in [*own, *_members(self)]}


# Copying


def _from_bytes(type_: "Any", data: bytes) -> "Any":
    if not is_over_aligned(type_):
        return type_.from_buffer_copy(data)
    record = new_aligned(type_)
    ctypes.memmove(ctypes.byref(record), data, len(data))
    return record


def _kept_alive_by(record: "Any") -> "Any":
    """What its pointers keep alive now. ctypes lets go of each when its field is set again."""

    def snapshot(kept: "Any") -> "Any":
        return [snapshot(each) for each in kept.values()] if isinstance(kept, dict) else kept

    while record._b_base_ is not None:
        record = record._b_base_
    return snapshot(record._objects), getattr(record, "_kept_", None)


def _copy(self: "Any") -> "Any":
    """A shallow copy, as by assignment in C."""
    copy = _from_bytes(type(self), bytes(self))
    copy._kept_ = _kept_alive_by(self)
    getattr(copy, "__dict__", {}).update(getattr(self, "__dict__", {}))
    return copy


def _has_pointer(type_: "Any") -> bool:
    if issubclass(type_, ctypes.Array):
        return _has_pointer(type_._type_)
    if issubclass(type_, (ctypes._Pointer, CFuncPtr, ctypes.c_void_p, ctypes.c_char_p)):
        return True
    return any(_has_pointer(field_type) for _, field_type in fields_of(type_))


def _reduce(self: "Any") -> "Any":
    if _has_pointer(type(self)):
        raise ValueError(
            f"{type(self).__name__} holds a pointer, so it cannot be pickled or deeply copied"
        )
    return _from_bytes, (type(self), bytes(self)), getattr(self, "__dict__", None) or None


def _set_state(self: "Any", attributes: "dict[str, Any]") -> None:
    vars(self).update(attributes)


# The two classes share functions and no base, because NumPy knows a ctypes type by its last base.
class Structure(ctypes.Structure):
    """A C struct. It takes its fields in order or by name, and the others are zero."""

    __slots__ = ("__weakref__", "_kept_")
    __init__, __repr__, as_dict = _initialise, _repr, classmethod(_as_dict)
    __copy__, __reduce__, __setstate__ = _copy, _reduce, _set_state


class Union(ctypes.Union):
    """A C union. It takes its first member in place, or any by name."""

    __slots__ = ("__weakref__", "_kept_")
    __init__, __repr__, as_dict = _initialise, _repr, classmethod(_as_dict)
    __copy__, __reduce__, __setstate__ = _copy, _reduce, _set_state


# Handles


def _address(self: "Any") -> int:
    return _read_word(self).value


def _equal(self: "Any", other: object) -> "Any":
    return _address(self) == _address(other) if type(other) is type(self) else NotImplemented


def _hash(self: "Any") -> int:
    return hash(_address(self))


class _HandleStructure(Structure):
    __slots__ = ()
    __eq__, __hash__, __int__ = _equal, _hash, _address

    def __repr__(self) -> str:
        return f"{type(self).__name__}(handle={_address(self):#x})"


def _pointer_repr(self: "Any") -> str:
    return f"<{self._type_.__name__.partition('_')[2]}* {_address(self):#x}>"


def pointer_to_record(record: "Any") -> "Any":
    """`ctypes.POINTER(record)`, whose instances compare, hash and print by their address."""
    pointer: Any = ctypes.POINTER(record)
    pointer.__eq__, pointer.__hash__, pointer.__int__ = _equal, _hash, _address
    pointer.__repr__ = _pointer_repr
    return pointer

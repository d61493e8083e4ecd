"""What a shipped module says of each name, in the words of probe.py. Never sees an expected value.

Runs as a script in the Python under test: `observe.py QUESTIONS.json` prints the facts as JSON.
"""

import ctypes
import importlib
import json
import os
import sys

_RECORDS = (ctypes.Structure, ctypes.Union)


def set_bits(raw):
    number = int.from_bytes(raw, "little")
    return " ".join(str(bit) for bit in range(number.bit_length()) if number >> bit & 1)


def signature_facts(name, result, parameters):
    yield f"{name} result", result
    yield f"{name} parameter count", str(len(parameters))
    for position, parameter in enumerate(parameters, 1):
        yield f"{name} parameter {position}", parameter


def _fields(record):
    """The type of each field, with those of anonymous members in their place."""
    fields = {}
    for name, type_, *_ in getattr(record, "_members_", getattr(record, "_fields_", ())):
        if name in record._anonymous_:
            fields.update(_fields(type_))
        elif not name.startswith("PADDING_"):
            fields[name] = type_
    return fields


def _layout(record):
    return ctypes.sizeof(record), {name: getattr(record, name).offset for name in _fields(record)}


def _address(pointer):
    return ctypes.cast(pointer, ctypes.c_void_p).value or 0


class Observer:
    def __init__(self, questions):
        self._questions = questions
        self._module = importlib.import_module(f"gpuctypes.{questions['module']}")
        self._names = set(dir(self._module))
        self._lenders = [importlib.import_module(f"gpuctypes.{m}") for m in questions["lenders"]]
        if questions["imitate_windows"]:
            records = importlib.import_module("gpuctypes._tables.records")
            records.Structure._layout_ = records.Union._layout_ = "ms"
        self._record_names = {self._record(name): name for name in questions["records"]}
        self._record_names.update(self._own_copies())
        self._symbols = {}
        for library, symbols in questions["symbols"].items():
            mock = ctypes.CDLL(os.environ[f"GPUCTYPES_{library}_PATH"])
            self._symbols.update({_address(mock[s]): f"{library}:{s}" for s in symbols})

    def facts(self):
        """None about a name that the module lacks."""
        for name, fields in self._questions["records"].items():
            if fields is not None and (record := self._record(name)):
                yield from self._record_facts(name, record, fields)
        for name, type_ in self._present("types"):
            yield f"{name} type", self._spell(type_)
        for name, type_ in self._present("aligned_types"):
            yield from self._size_facts(name, type_)
        for name, value in self._present("values"):
            yield f"{name} value", self._show(value)
        for name in self._questions["functions"]:
            # Where a later header gives the name to another symbol, the first is NAME_v1.
            function = getattr(self._module, self._stable_name(name), None)
            if function is None:
                continue
            yield f"{name} symbol", self._symbols.get(_address(function), "unknown")
            parameters = [self._spell(parameter) for parameter in function.argtypes]
            yield from signature_facts(name, self._spell(function.restype), parameters)
        for name, function in self._present("renames"):
            symbol = self._symbols.get(_address(function), "unknown")
            original = getattr(self._module, self._stable_name(symbol.rpartition(":")[2]), None)
            is_alike = original and all(
                getattr(function, part) == getattr(original, part)
                for part in ("restype", "argtypes")
            )
            yield f"{name} symbol", symbol if is_alike else f"{symbol} with another signature"

    def _stable_name(self, symbol):
        first = f"{symbol}_v1"
        is_ours = first not in self._questions["functions"] and first in self._names
        return first if is_ours else symbol

    def _present(self, kind):
        names = [name for name in self._questions[kind] if hasattr(self._module, name)]
        return [(name, getattr(self._module, name)) for name in names]

    def _record(self, path):
        name, *fields = path.split(".")
        # A lender's comes first, so a second class for the same C record shows as a difference.
        owner = next((lender for lender in self._lenders if hasattr(lender, name)), self._module)
        record = getattr(owner, name, None)
        for field in fields:
            record = _fields(record).get(field)
            while record and issubclass(record, ctypes.Array):
                record = record._type_
        return record

    def _own_copies(self):
        """A record that follows its lender's library is not borrowed, but is laid out alike."""
        for lent, name in list(self._record_names.items()):
            if any(
                name in each._bindings.variants for each in self._lenders if hasattr(each, name)
            ):
                own = getattr(self._module, name, None)
                if own and _layout(own) == _layout(lent):
                    yield own, name

    def _size_facts(self, name, type_):
        alignment = ctypes.alignment(type_)
        if sys.version_info < (3, 13):  # where only gpuctypes.aligned honours it
            alignment = max(alignment, getattr(type_, "_align_", 1))
        yield f"{name} size", str(ctypes.sizeof(type_))
        yield f"{name} alignment", str(alignment)

    def _record_facts(self, name, record, wanted):
        yield from self._size_facts(name, record)
        fields = _fields(record)
        yield f"{name} other fields", " ".join(f for f in fields if f not in wanted) or "none"
        for field in fields.keys() & wanted.keys():
            yield f"{name}.{field} type", self._spell(fields[field])
            if wanted[field]:
                ones = record(**{field: -1})
                yield f"{name}.{field} bits", set_bits(bytes(ones))
                yield f"{name}.{field} sign", "signed" if getattr(ones, field) < 0 else "unsigned"
            else:
                yield f"{name}.{field} offset", str(getattr(record, field).offset)
                yield f"{name}.{field} width", str(getattr(record, field).size)

    def _show(self, value):
        if isinstance(value, ctypes._Pointer):
            return f"({self._spell(type(value))}){_address(value)}"
        return repr(value)

    def _spell(self, type_):
        if type_ is None:
            return "void"
        if issubclass(type_, _RECORDS):
            return self._record_names.get(type_, f"another {type_.__name__}")
        if issubclass(type_, ctypes._Pointer):
            return f"{self._spell(type_._type_)}*"
        if issubclass(type_, ctypes.Array):
            return f"{self._spell(type_._type_)}[{type_._length_}]"
        if issubclass(type_, ctypes._CFuncPtr):
            return f"{self._spell(type_._restype_)}({','.join(map(self._spell, type_._argtypes_))})"
        for codes, kind in (("bhilq", "int"), ("BHILQ", "uint"), ("fd", "float")):
            if type_._type_ in codes:
                return f"{kind}{8 * ctypes.sizeof(type_)}"
        others = {"P": "void*", "c": "char", "?": "bool", "u": "wchar", "Z": "wchar*"}
        return others.get(type_._type_, type_.__name__)


def main():
    with open(sys.argv[1], encoding="utf-8") as file:
        questions = json.load(file)
    if questions["imitate_windows"]:
        assert sys.version_info >= (3, 14), "older Pythons ignore _layout_"
        ctypes.c_long, ctypes.c_ulong = ctypes.c_int32, ctypes.c_uint32
    print(json.dumps(dict(Observer(questions).facts())))


if __name__ == "__main__":
    main()

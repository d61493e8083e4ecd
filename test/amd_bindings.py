"""Holds a module against AMD's own bindings: python amd_bindings.py OURS THEIRS FOLDER.

Their Cython declarations give the names and types, and their compiled module gives the values and
sizes. Prints every difference, and how much it compared, as JSON.
"""

import collections
import ctypes
import enum
import importlib
import json
import re
import sys
from pathlib import Path

_SCALARS = {
    "void": "void",
    "char": "char",
    "_Bool": "bool",
    "float": "float32",
    "double": "float64",
    **dict.fromkeys(("unsigned char", "signed char", "int8_t", "uint8_t"), "int8"),
    **dict.fromkeys(("short", "unsigned short", "int16_t", "uint16_t"), "int16"),
    **dict.fromkeys(("int", "unsigned int", "int32_t", "uint32_t"), "int32"),
    **dict.fromkeys(("long", "long long", "unsigned long", "unsigned long long"), "int64"),
    **dict.fromkeys(("size_t", "uint64_t", "int64_t", "uintptr_t"), "int64"),
}
# No function takes these. In a kernel they have a stricter alignment than in AMD's bindings.
_VECTORS = re.compile(r"(u?(char|short|int|long|longlong)|float|double)[1-4]")


def declarations(folder, name):
    text = Path(folder, f"rocm/bindings/cy{name}.pxd").read_text()
    return re.sub(r"(?m)\s*#.*$", "", text)


def functions(text):
    """Each one's name, result and parameters."""
    found = re.findall(r"(?m)^cdef (.*?) (\w+)\((.*)\) (?:no)?except", text)
    return [
        (name, result, parameters.split(",") if parameters else [])
        for result, name, parameters in found
        if not name.startswith("__")
    ]


def describe(ctype):
    """Without signs, which the releases do not agree on, and with records by their size."""
    if ctype is None:
        return "void"
    if issubclass(ctype, ctypes.Array):
        return f"{describe(ctype._type_)}[{ctype._length_}]"
    if issubclass(ctype, ctypes._Pointer):
        is_record = issubclass(ctype._type_, (ctypes.Structure, ctypes.Union))
        return f"{'record' if is_record else describe(ctype._type_)}*"
    if issubclass(ctype, ctypes._CFuncPtr):
        return "callback"
    if issubclass(ctype, (ctypes.Structure, ctypes.Union)):
        return f"record{ctypes.sizeof(ctype)}"
    named = {"P": "void*", "z": "char*", "c": "char", "?": "bool", "f": "float32", "d": "float64"}
    return named.get(ctype._type_, f"int{8 * ctypes.sizeof(ctype)}")


class Comparison:
    def __init__(self, ours, theirs, text, borrowed):
        self.ours, self.theirs, self.text = ours, theirs, text
        self.counts, self.differences = collections.Counter(), []
        known = text + borrowed
        self.enums = set(re.findall(r"def enum (\w+)", known))
        self.records = set(re.findall(r"def (?:struct|union) (\w+)", known))
        self.callbacks = set(re.findall(r"ctypedef .*\(\*(\w+)\)", known))
        self.typedefs = {name: c for c, name in re.findall(r"(?m)ctypedef (.*) (\w+)$", known)}

    def expect(self, kind, name, theirs, ours):
        self.counts[kind] += 1
        if theirs != ours:
            self.differences.append(f"{name}: {theirs} -> {ours}")

    def spell(self, c_type, suffix=""):
        """AMD's type, as `describe` would give it."""
        suffix = "*" * c_type.count("*") + suffix
        name = " ".join(re.sub(r"\bconst\b|\*", " ", c_type).split())
        if name in ("float2", "double2") and not suffix:  # complex numbers, by value
            return f"record{8 if name == 'float2' else 16}"
        if name in self.records:
            size = "" if suffix.startswith("*") else getattr(self.theirs, name)().c_sizeof()
            return f"record{size}{suffix}"
        if name in self.enums or name in self.callbacks:
            return ("int32" if name in self.enums else "callback") + suffix
        if name in _SCALARS:
            return _SCALARS[name] + suffix
        return self.spell(self.typedefs[name], suffix)

    def variable(self, declaration):
        if found := re.fullmatch(r"(.*)\((\*+)(\w+)\)(\[\d+\])", declaration):  # to an array
            return found[3], self.spell(found[1], found[4]) + found[2]
        c_type, name, lengths = re.fullmatch(r"(.*?)(\w+)((?:\[\d+\])*)", declaration).groups()
        return name, self.spell(c_type, lengths)

    def compare_functions(self):
        for name, result, parameters in functions(self.text):
            theirs = [self.spell(result), *(self.variable(each)[1] for each in parameters)]
            function = getattr(self.ours, name, None)
            ours = function and [*map(describe, [function.restype, *function.argtypes])]
            self.expect("functions", name, theirs, ours)

    def compare_values(self):
        values = {name: getattr(self.theirs, name) for name in self.macros()}
        for name in re.findall(r"def enum (\w+)", self.text):
            kind = getattr(self.theirs, name)
            assert issubclass(kind, enum.Enum)
            values.update({member: each.value for member, each in kind.__members__.items()})
        for name, value in values.items():
            ours = getattr(self.ours, name, None)
            # Their macros are all C ints, so the top bit makes one negative.
            self.expect("values", name, value % 2**32, ours and ours % 2**32)

    def macros(self):
        return re.findall(r"(?m)^    cdef int (\w+)$", self.text)

    def compare_names_of_types(self):
        for name in re.findall(r"(?m)^    ctypedef (?!struct|union|enum).* (\w+)$", self.text):
            self.expect("typedefs", name, True, hasattr(self.ours, name))

    def compare_records(self):
        # Only the indented ones: the rest are nested in these, and have no name in C.
        pattern = r"(?m)^    c(?:type)?def (struct|union) (\w+):\n((?:        .*\n)+)"
        for tag, name, body in re.findall(pattern, self.text):
            if _VECTORS.fullmatch(name) or body.strip() == "pass":
                continue
            record = getattr(self.ours, f"{tag}_{name}", None) or getattr(self.ours, name, None)
            self.expect("records", name, self.spell(name), record and describe(record))
            if record:
                theirs = [self.variable(line.strip()) for line in body.splitlines()]
                fields = [(field[0], describe(field[1])) for field in record._fields_]
                # Their declarations leave out anonymous members, and ours may have older ones.
                ours = [field for field in fields if field[0] in dict(theirs)]
                self.expect("field lists", f"the fields of {name}", theirs, ours)


def main(our_name, their_name, folder):
    sys.path.insert(0, folder)
    ours = importlib.import_module(f"gpuctypes.{our_name}")
    theirs = importlib.import_module(f"rocm.bindings.{their_name}")
    lenders = {"hip": [], "amd_comgr": [], "hiprtc": ["hip"]}.get(their_name, ["hip", "hipblas"])
    borrowed = "".join(declarations(folder, name) for name in lenders)
    comparison = Comparison(ours, theirs, declarations(folder, their_name), borrowed)
    comparison.compare_functions()
    comparison.compare_values()
    comparison.compare_names_of_types()
    comparison.compare_records()
    print(json.dumps([comparison.differences, comparison.counts]))


if __name__ == "__main__":
    main(*sys.argv[1:])

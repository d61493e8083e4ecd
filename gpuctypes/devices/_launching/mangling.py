"""Reads a C++ kernel's parameter types out of its symbol, as far as they are simple.

NVRTC and hiprtc both mangle names as the Itanium C++ ABI says.
"""

from __future__ import annotations

import ctypes
import re

_LONG = "long" if ctypes.sizeof(ctypes.c_long) == 8 else "int"
# OpenCL's names for them, with no sign.
_BUILT_IN = {"b": "bool", "f": "float", "d": "double", "Dh": "half", "DF16_": "half"}
_BUILT_IN.update(DF16b="bfloat16", c="char", a="char", h="char", s="short", t="short", i="int")
_BUILT_IN.update(j="int", l=_LONG, m=_LONG, x="long", y="long")
_VECTORS = r"u?(char|short|int|long|longlong|float|double)[1-4](?:_16a|_32a)?"


def parameter_types(symbol: str) -> list[str]:
    """Such as ["float*", "int", "?"], without qualifiers. "?" is anything but a number.

    A vector or a complex number has the name of its parts, followed by "N". The list ends before
    the first parameter that cannot be read.
    """
    types: list[str] = []
    if start := re.match(r"(?:__nv_static_\w*?_)?_Z", symbol):
        reader = _Reader(symbol, start.end())
        try:
            reader.function_name()
            while reader.at < len(symbol):
                types.append(reader.type())
        except (LookupError, RecursionError, ValueError):
            pass
    return [re.sub(r"^\?[^*]*", "?", name) for name in types]


class _Reader:
    """While it reads, a class is "?" and its name."""

    def __init__(self, symbol: str, at: int) -> None:
        self._symbol, self.at = symbol, at
        self._seen: list[str] = []  # what "S_", "S0_" and so on refer back to
        self._template_arguments: list[str] = []  # likewise for "T_" and "T0_"

    def function_name(self) -> None:
        _, arguments = self._name()
        self._seen.pop()  # a function's own name is never referred to
        if arguments:
            self._template_arguments = arguments
            self.type()  # only a template's name says what it returns

    def type(self) -> str:
        if found := self._take(r"DF16[_b]|D[hn]|[a-tv-z]"):
            return _BUILT_IN.get(found[0], "?")
        if self._take(r"[rVK]+"):
            name = self.type()
        elif self._take("P"):
            name = f"{self.type()}*"
        elif self._take(r"A\d*_|Dv\d+_|C"):  # an array, a vector or a complex number
            name = _of_parts(self.type())
        elif found := self._take(r"T(\d*)_"):
            name = self._template_arguments[int(found[1] or -1) + 1]
        else:
            return self._name()[0]
        self._seen.append(name)
        return name

    def _name(self) -> tuple[str, list[str]]:
        """Also gives the template arguments of its last part."""
        is_nested, name = self._take("N"), ""
        arguments: list[str] = []
        while not (is_nested and self._take("E")):
            self._take("St|L")  # std::, or the mark of what is static
            if not name and (found := self._take(r"S([0-9A-Z]*)_")):
                name = self._seen[int(found[1] or "-1", 36) + 1]
            else:
                name, arguments = _class_named(self._source_name()), []
                while self._take("B"):  # an ABI tag
                    self._source_name()
                self._seen.append(name)
            if self._take("I"):
                arguments = self._arguments()
                is_parts = name in ("?HIP_vector_type", "?complex")
                self._seen.append(name := _of_parts(arguments[0]) if is_parts else "?")
            if not is_nested:
                break
        return name, arguments

    def _arguments(self) -> list[str]:
        arguments = []
        while not self._take("E"):
            if self._take("L"):  # a value
                self.type()
                self._expect(r"n?[0-9a-f]+E")
                arguments.append("?")
            elif self._take("J"):  # a parameter pack
                self._arguments()
                arguments.append("?")
            else:
                arguments.append(self.type())
        return arguments

    def _source_name(self) -> str:
        length = int(self._expect(r"\d{1,9}"))
        self.at += length
        return self._symbol[self.at - length : self.at]

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self._symbol, self.at):
            self.at = found.end()
        return found

    def _expect(self, pattern: str) -> str:
        if not (found := self._take(pattern)):
            raise ValueError(f"cannot read {self._symbol} at {self.at}")
        return found[0]


def _class_named(name: str) -> str:
    """The vendors' own classes of numbers count as those numbers."""
    if vector := re.fullmatch(_VECTORS, name):
        return _of_parts({"long": _LONG, "longlong": "long"}.get(vector[1], vector[1]))
    if number := re.fullmatch(r"(?:__|__nv_|__hip_|hip_)(half|bfloat16)2?", name):
        return _of_parts(number[1])
    return f"?{name}"


def _of_parts(name: str) -> str:
    return name if name.startswith("?") or name.endswith(("N", "*")) else f"{name}N"

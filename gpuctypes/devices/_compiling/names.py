"""Finds a kernel's or a variable's symbol from the name that it has in the source."""

from __future__ import annotations

import re
from typing import Iterable, Mapping

_MOST_LISTED, _LONGEST_NAME = 12, 160
# What compilers call the scope of what is static, or in an unnamed namespace.
_UNNAMED_SCOPES = ("_GLOBAL__N", "_INTERNAL_")
_LENGTH = re.compile(rb"(L|B|)(\d{1,9})")  # of a mangled name. L marks a static, and B an ABI tag
_NUMBER_LITERAL_OR_SPACE = (
    r"""\b\d[\w']*|'(?:\\.|[^'\\])*'|R"([^(]*)\((?s:.*?)\)\1"|"(?:\\.|[^"\\])*\""""
    r"|(?P<between_words>(?<=\w)\s+(?=\w))|\s+"
)


class Names:
    """The kernels, or the variables, of one program."""

    def __init__(self, what: str, symbols: Iterable[str], lowered: Mapping[str, str]) -> None:
        self._what = what
        self._spellings = {symbol: name.lstrip("&") for name, symbol in lowered.items()}
        self._lowered = {_plain(name): symbol for name, symbol in lowered.items()}
        self._symbols: dict[str, list[str]] = {}
        for symbol in dict.fromkeys(symbols):
            self._symbols.setdefault(source_name(symbol), []).append(symbol)

    def find(self, name: str) -> str | None:
        """A template's bare name finds its instance, if it has only one."""
        if symbol := self._lowered.get(_plain(name)):
            return symbol
        symbols = self._symbols.get(_plain(name), [])
        if len(symbols) > 1:
            candidates = shortened(self._spellings.get(symbol, symbol) for symbol in symbols)
            raise ValueError(
                f"the {self._what} name {name!r} is ambiguous: use one of {candidates}"
            )
        return symbols[0] if symbols else None

    def missing(self, name: str) -> ValueError:
        message = f"the program has no {self._what} named {name!r}"
        stem = _plain(name).partition("<")[0]
        if self._symbols:
            known = [
                self._spelling(symbol, source, is_alone=len(symbols) == 1 and source != stem)
                for source, symbols in self._symbols.items()
                for symbol in symbols
            ]
            message += f"; it has {shortened(known, like=stem)}"
        if "<" in name or (self._what == "kernel" and not self._symbols):
            message += (
                ". Compile with names=[...] to make a template's instance. In a loaded binary, "
                "use its mangled name"
            )
        return ValueError(message)

    def _spelling(self, symbol: str, source: str, *, is_alone: bool) -> str:
        return self._spellings.get(symbol, source if is_alone else symbol)


def _plain(name: str) -> str:
    """One spelling for "&::sum<float, 4>" and "sum<float,4>". Literals stay as they are."""

    def respaced(match: re.Match[str]) -> str:
        return " " if match["between_words"] else "" if match[0].isspace() else match[0]

    return re.sub(_NUMBER_LITERAL_OR_SPACE, respaced, name).lstrip("&:")


def source_name(symbol: str) -> str:
    """The name in a mangled symbol, such as "ns::sum", without any template arguments."""
    start = re.search(r"(?:^|(?<=_))_Z(N?)", symbol)
    if not start or not (start.start() == 0 or symbol.startswith("__nv_static_")):
        return symbol
    rest, at, parts = symbol[start.end() :].encode(), 0, []
    while length := _LENGTH.match(rest, at):
        at = length.end() + int(length[2])
        if length[1] != b"B":
            parts.append(rest[length.end() : at].decode(errors="replace"))
        if not start[1]:  # outside a namespace, what follows is a parameter's type
            break
    return "::".join(part for part in parts if not part.startswith(_UNNAMED_SCOPES)) or symbol


def variable_symbol(name: str) -> str:
    """A variable's symbol holds no type, so it follows from the name."""
    parts = _plain(name).split("::")
    nested = "".join(f"{len(part.encode())}{part}" for part in parts)
    return f"_ZN{nested}E" if len(parts) > 1 else parts[0]


def shortened(names: Iterable[str], like: str = "") -> str:
    """The names as a list for a message. A long list keeps those that are closest to `like`."""
    from difflib import SequenceMatcher

    listed = sorted(set(names))
    rest = len(listed) - _MOST_LISTED
    if rest > 0 and like:
        listed.sort(key=lambda name: -SequenceMatcher(None, like, name[:_LONGEST_NAME]).ratio())
    cut = [
        n if len(n) <= _LONGEST_NAME else f"{n[:_LONGEST_NAME]}..." for n in listed[:_MOST_LISTED]
    ]
    return ", ".join(cut) + (f" and {rest} more" if rest > 0 else "")

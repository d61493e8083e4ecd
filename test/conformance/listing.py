"""Lists what a header set declares, from clang's preprocessor and syntax tree. Names only."""

from __future__ import annotations

import bisect
import functools
import json
import re
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from support import run

from .header_sets import HEADER_SETS
from .targets import clang, scratch

LANGUAGE = ("-x", "c++", "-std=gnu++20", "-w")

_NOT_A_VALUE = re.compile(
    r"$|__(attribute__|declspec|extension__|stdcall)|_*(force)?inline|static\b|\[\[|\{"
)
# What C cannot call or name. Any other kind of node that we do not know is an error.
_IGNORED = re.compile(
    r"\w*Template\w*Decl|CXX(Constructor|Conversion|Destructor|Method)Decl|\w+Attr"
    r"|(AccessSpec|Empty|IndirectField|Namespace|StaticAssert)Decl"
)


class Record(NamedTuple):
    name: str  # in the module; `outer.field` for the type of a field that has no name in C
    spelling: str  # in C++, where Record<n> is an earlier record of the listing
    fields: dict[str, bool] | None  # True for a bit-field; None if opaque, or another header's


class Function(NamedTuple):
    library: str
    spelling: str  # tells it from C++ overloads


class Listing:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.types: dict[str, str] = {}  # typedefs, enums and macros for them, with their spelling
        self.aligned_types: list[str] = []  # typedefs with an alignment of their own
        self.values: dict[str, str] = {}  # with an expression for each
        self.functions: dict[str, Function] = {}
        self.renames: dict[str, str] = {}  # macros for functions


@functools.lru_cache(maxsize=None)
def list_declarations(set_name: str, target: str) -> Listing:
    headers = HEADER_SETS[set_name]
    file = scratch() / "headers.cpp"

    def run_clang(source: str, *options: str) -> str:
        file.write_text(source)
        return run(*clang(target), *LANGUAGE, *headers.flags(), *options, file).stdout

    text = _Preprocessed(run_clang(headers.source(), "-E", "-dD"), headers.headers())
    tree = json.loads(run_clang(text.code, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    listing = _TreeReader(text, headers.unbound).read(tree)
    macros = [name for name in text.macros if not re.fullmatch(headers.unbound, name)]

    uses = "".join(f'@ "{name}" {name}\n' for name in macros)
    expanded = run_clang(headers.source() + uses, "-E", "-P")
    expansions = re.findall(r'^@ "(\w+)" *(.*)', expanded, re.MULTILINE)
    assert len(expansions) == len(macros)
    for name, expansion in expansions:
        if expansion in listing.functions:
            listing.renames[name] = expansion
            if name != expansion:
                listing.functions.pop(name, None)  # declared, and then hidden by the macro
        elif expansion in listing.types:
            listing.types[name] = name
        elif not _NOT_A_VALUE.match(expansion) and str(file) not in expansion:  # from __FILE__
            listing.values[name] = name
    return listing


class _Preprocessed:
    """Splits the output of `-E -dD` into plain code and the macros that our headers define."""

    def __init__(self, output: str, headers: dict[Path, str]) -> None:
        self.macros: dict[str, None] = {}
        self._starts: list[int] = []
        self._libraries: list[str | None] = []
        lines, offset = [], 0
        resolve = functools.lru_cache(maxsize=None)(lambda file: Path(file).resolve())
        for line in output.encode("ascii", "replace").decode().splitlines(keepends=True):
            if marker := re.match(r'# \d+ "(.*)"', line):
                self._starts.append(offset)
                self._libraries.append(headers.get(resolve(marker[1])))
            elif macro := re.match(r"#(define|undef) (\w+)(\(?)", line):
                if macro[1] == "undef":
                    self.macros.pop(macro[2], None)
                elif self._libraries[-1] and not macro[3]:
                    self.macros[macro[2]] = None
            else:
                lines.append(line)
                offset += len(line)
        self.code = "".join(lines)

    def library_of(self, node: Any) -> str | None:
        """None for what comes from outside the header set."""
        return self._libraries[bisect.bisect(self._starts, node["loc"]["offset"]) - 1]

    def source_of(self, node: Any) -> str:
        begin, end = node["range"]["begin"], node["range"]["end"]
        return self.code[begin["offset"] : end["offset"] + end["tokLen"]]


def _children(node: Any) -> Iterator[Any]:
    for child in node.get("inner", ()):
        if child["kind"] == "LinkageSpecDecl":
            yield from _children(child)
        elif not child.get("isImplicit") or child["kind"] == "FieldDecl":
            yield child


class _TreeReader:
    def __init__(self, text: _Preprocessed, unbound: str) -> None:
        self._text = text
        self._unbound = unbound
        self._listing = Listing()
        self._numbers: dict[str, int] = {}

    def read(self, tree: Any) -> Listing:
        nodes = list(_children(tree))
        for node, following in zip(nodes, [*nodes[1:], {}]):
            if node.get("name") and re.fullmatch(self._unbound, node["name"]):
                continue
            if library := self._text.library_of(node):
                self._declaration(node, following, library)
            elif node["kind"] == "CXXRecordDecl" and node.get("name"):
                self._number(*_tagged(node, ""))  # ours may embed it
            elif node["kind"] == "CXXRecordDecl" and following.get("name", "").startswith("hip"):
                self._number(following["name"], following["name"])  # HIP's complex numbers
        return self._listing

    def _declaration(self, node: Any, following: Any, library: str) -> None:
        kind, name, listing = node["kind"], node.get("name"), self._listing
        if kind == "CXXRecordDecl":
            self._record(node, *(_tagged(node, "") if name else [following["name"]] * 2))
        elif kind == "EnumDecl":
            self._enum(node, "")
        elif kind == "TypedefDecl":
            listing.types[name] = name
            if any(child["kind"] == "AlignedAttr" for child in _children(node)):
                listing.aligned_types.append(name)
        elif kind == "FunctionDecl":
            has_c_linkage = node["mangledName"] in (name, f"_{name}")
            has_body = any(child["kind"] == "CompoundStmt" for child in _children(node))
            if has_c_linkage and not has_body:
                # On x86-64, Windows has one calling convention, whatever the attribute says.
                spelling = node["type"]["qualType"].replace("__attribute__((stdcall))", "")
                listing.functions[name] = Function(library, spelling)
        elif kind == "VarDecl":
            listing.values[name] = self._text.source_of(node["inner"][0])
        else:
            assert _IGNORED.fullmatch(kind), f"cannot list {kind} {name}"

    def _enum(self, node: Any, scope: str) -> None:
        if name := node.get("name"):
            self._listing.types.setdefault(name, f"enum {scope}{name}")
        for child in _children(node):
            if child["kind"] == "EnumConstantDecl":
                self._listing.values[child["name"]] = scope + child["name"]

    def _number(self, name: str, spelling: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = len(self._listing.records)
            self._listing.records.append(Record(name, spelling, None))
        return self._numbers[name]

    def _record(self, node: Any, name: str, spelling: str) -> None:
        number = self._number(name, spelling)
        if node.get("completeDefinition"):
            fields = dict(self._fields(node, name, f"Record<{number}>::"))
            self._listing.records[number] = Record(name, spelling, fields)

    def _fields(self, node: Any, owner: str, scope: str) -> Iterator[tuple[str, bool]]:
        """With the fields of anonymous members in their place, as C sees them."""
        members = list(_children(node))
        for member, following in zip(members, [*members[1:], {}]):
            kind, name = member["kind"], member.get("name")
            if kind == "FieldDecl":
                if name:
                    yield name, member.get("isBitfield", False)
            elif kind == "EnumDecl":
                self._enum(member, scope)
            elif kind != "CXXRecordDecl":
                assert _IGNORED.fullmatch(kind), f"cannot list {kind} {name} in {owner}"
            elif name:
                is_nested = member.get("completeDefinition")
                self._record(member, *_tagged(member, scope if is_nested else ""))
            elif field := following.get("name"):
                self._record(member, f"{owner}.{field}", f"Element<decltype({scope}{field})>")
            else:
                yield from self._fields(member, owner, scope)


def _tagged(node: Any, scope: str) -> tuple[str, str]:
    """The name in the module, and the spelling."""
    return f"{node['tagUsed']}_{node['name']}", f"{node['tagUsed']} {scope}{node['name']}"

"""Reads one SDK release with clang2py's parser, whose handlers we replace to fill our model."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from clang.cindex import CursorKind, LinkageKind, TranslationUnit
from ctypeslib.codegen.clangparser import Clang_Parser
from ctypeslib.codegen.cursorhandler import CursorHandler
from ctypeslib.codegen.handler import InvalidTranslationUnitException

from gpuctypes._tables import SCALARS

from .c_types import STANDARD_TYPEDEFS, TO_SKIP, TypeReader, where
from .description import Module, matches
from .libclang import evaluate, is_anonymous_member, is_function_like, is_inline
from .macros import read_macros
from .model import (
    Alias,
    Array,
    Constant,
    EnumValues,
    Field,
    Function,
    GeneratorError,
    Named,
    Record,
    Release,
    Typedef,
    underlying,
)

_RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)
_FILE = "_IO_FILE"  # each C library lays it out in its own way
_VERSION_TAG = re.compile(rb"(CL_API_SUFFIX_|AMD_COMGR)_VERSION_(\d+)_(\d+)")


def read_release(
    label: str, source: str, headers: dict[Path, str], flags: list[str], module: Module
) -> Release:
    """`headers` maps each file whose declarations we want to the library that exports them.

    `source` is the C text that includes them.
    """
    parser = Clang_Parser(flags)
    parser.activate_macros_parsing()
    # With the bodies we can tell an inline function from an exported one.
    parser.tu_options &= ~TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    handler = parser.cursorkind_handler = _Handler(parser, Release(label), headers, module)
    with TemporaryDirectory() as folder:
        (main := Path(folder, "headers.h")).write_text(source)
        try:
            parser.parse(str(main))
        except InvalidTranslationUnitException as error:
            raise GeneratorError(
                f"{label}: clang cannot read the headers: {error}\n"
                f'In {module.file}, add folders to its Headers, `flags`, or language="c++"'
            ) from None
    handler.release.headers = {_real_path(str(path)).name for path in headers}
    read_macros(handler.release, handler.macros, source, flags, handler.types, module)
    return handler.release


@cache
def _real_path(file_name: str) -> Path:
    return Path(file_name).resolve()


@cache
def _contents(file_name: str) -> bytes:
    return Path(file_name).read_bytes()


class _Handler(CursorHandler):  # type: ignore[misc]
    """Names things as clang2py does. Unlike its handler, passes over nothing in silence."""

    def __init__(
        self, parser: Any, release: Release, headers: dict[Path, str], module: Module
    ) -> None:
        super().__init__(parser)
        self._module = module
        self.release = release
        self.macros: dict[str, str] = {}  # name: where it is defined
        self.types = TypeReader(self._declare_type)
        self._libraries = {path.resolve(): library for path, library in headers.items()}
        self._field_names: dict[int, str] = {}  # of the unnamed records, by cursor

    def parse_cursor(self, cursor: Any) -> bool:
        """Returns False to have the parser descend into the cursor's children."""
        kind = cursor.kind
        if kind in (CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL, CursorKind.NAMESPACE):
            return False
        file = cursor.location.file
        library = self._libraries.get(_real_path(file.name)) if file else None
        if library is None:
            return True
        if self._skips(cursor.spelling):
            return True
        if kind in (*_RECORDS, CursorKind.ENUM_DECL, CursorKind.TYPEDEF_DECL):
            if "<" in cursor.type.spelling:
                self.release.skipped[cursor.spelling] = "C++ template"
            else:
                name = self._declare_type(cursor)
                if self._module.name_tags and kind in _RECORDS and not cursor.is_anonymous():
                    self.release.declarations.setdefault(cursor.spelling, Typedef(Named(name)))
        elif kind == CursorKind.FUNCTION_DECL:
            self._declare_function(cursor, library)
        elif kind == CursorKind.MACRO_DEFINITION and cursor.spelling in self._module.forwarders:
            declared = Alias(self._module.forwarders[cursor.spelling])
            self.release.declarations[cursor.spelling] = declared
        elif kind == CursorKind.MACRO_DEFINITION and is_function_like(cursor):
            self.release.skipped[cursor.spelling] = "macro with parameters"
        elif kind == CursorKind.MACRO_DEFINITION:
            self.macros[cursor.spelling] = where(cursor)
        elif kind == CursorKind.VAR_DECL and (value := evaluate(cursor)) is not None:
            self.release.declarations[cursor.spelling] = Constant(value)
        elif kind in (CursorKind.FUNCTION_TEMPLATE, CursorKind.CLASS_TEMPLATE):
            self.release.skipped[cursor.displayname] = "C++ template"
        elif not (kind.is_preprocessing() or kind == CursorKind.STATIC_ASSERT):
            raise GeneratorError(
                f"{where(cursor)}: unrecognised declaration '{cursor.spelling}' ({kind.name}). "
                f"{TO_SKIP}"
            )
        self.release.places.setdefault(cursor.spelling, where(cursor))
        return True

    def _skips(self, name: str) -> bool:
        if pattern := matches(name, self._module.skip):
            self.release.skipped[name] = self._module.skip[pattern]
        return bool(pattern)

    def _declare_function(self, cursor: Any, library: str) -> None:
        name = cursor.spelling
        if is_inline(cursor) and name in self._module.forwarders:
            self.release.declarations[name] = Alias(self._module.forwarders[name])
        elif is_inline(cursor) or cursor.linkage == LinkageKind.INTERNAL:
            self.release.skipped[cursor.displayname] = "inline function"
        elif cursor.mangled_name != name:
            self.release.skipped[cursor.displayname] = "function with C++ linkage"
        else:
            text = _contents(cursor.extent.end.file.name)
            start = cursor.location.offset
            tag = _VERSION_TAG.search(text, start, text.find(b";", start))
            since = f"{int(tag[2])}.{int(tag[3])}" if tag else ""
            header = _real_path(cursor.location.file.name).name
            signature = self.types.signature(cursor.type, cursor)
            self.release.declarations[name] = Function(signature, library, since, header)

    def _declare_type(self, cursor: Any) -> str:
        if cursor.kind in _RECORDS:
            cursor = cursor.get_definition() or cursor
            name = self._declare_record(cursor)
        elif cursor.kind == CursorKind.ENUM_DECL:
            name = self._declare_enum(cursor)
        elif cursor.kind == CursorKind.TYPEDEF_DECL:
            name = self._declare_typedef(cursor)
        else:
            raise GeneratorError(
                f"{where(cursor)}: unrecognised type '{cursor.spelling}'. {TO_SKIP}"
            )
        if name not in self.release.places:
            self.release.places[name] = where(cursor)
        return name

    def _declare_typedef(self, cursor: Any) -> str:
        name: str = cursor.spelling
        if name in SCALARS:  # wchar_t, which is narrower on Windows
            return name
        if name in STANDARD_TYPEDEFS:
            self.release.declarations[name] = Typedef(Named(STANDARD_TYPEDEFS[name]))
        elif name not in self.release.declarations:
            type_ = self.types.read(cursor.underlying_typedef_type, cursor)
            # `typedef enum X {...} X` has declared the name by now.
            self.release.declarations.setdefault(name, Typedef(type_))
            if isinstance(type_, Named):
                self._raise_alignment(type_.name, cursor.type.get_align())
        return name

    def _raise_alignment(self, name: str, alignment: int) -> None:
        """A record and its typedef are one class, so it takes the stricter of their alignments."""
        record = self.release.declarations.get(name)
        if isinstance(record, Record) and record.fields and alignment > record.alignment:
            self.release.declarations[name] = replace(record, alignment=alignment)

    def _declare_enum(self, cursor: Any) -> str:
        members = [c for c in cursor.get_children() if c.kind == CursorKind.ENUM_CONSTANT_DECL]
        name: str = cursor.spelling
        if cursor.is_anonymous():
            name = f"c__Ea_{members[0].spelling}"
        if f"{name}__enumvalues" in self.release.declarations:
            return name
        self.release.places |= {member.spelling: where(member) for member in members}
        self.release.deprecated |= {
            member.spelling
            for member in members
            if "deprecated" in (member.raw_comment or "").lower()
        }
        integer = cursor.enum_type.get_canonical()
        sign = "u" if integer.spelling.startswith("unsigned") else ""
        declarations = self.release.declarations
        declarations[name] = Typedef(
            Named(STANDARD_TYPEDEFS[f"{sign}int{integer.get_size() * 8}_t"])
        )
        declarations[f"{name}__enumvalues"] = EnumValues(tuple(m.spelling for m in members))
        declarations.update({m.spelling: Constant(m.enum_value) for m in members})
        return name

    def _declare_record(self, cursor: Any) -> str:
        name: str = self.get_unique_name(cursor, self._field_names.get(cursor.hash))
        if name in self.release.declarations:
            return name
        self.release.declarations[name] = Record(None)  # also ends the recursion
        if not cursor.is_definition() or cursor.spelling in (_FILE, *self._module.opaque):
            return name
        if self._skips(name) or self._skips(cursor.spelling):
            return name  # opaque, so that pointers to it still serve
        children = list(cursor.get_children())
        if not cursor.type.is_pod() and any(map(_changes_layout, children)):
            raise GeneratorError(
                f"{where(cursor)}: {name} has a base class or virtual methods. {TO_SKIP}"
            )
        fields = [self._read_field(*numbered) for numbered in enumerate(cursor.type.get_fields())]
        for child in children:
            if child.kind == CursorKind.ENUM_DECL or (
                child.kind in _RECORDS and not child.is_anonymous()
            ):
                self._declare_type(child)
        size, alignment = cursor.type.get_size(), cursor.type.get_align()
        self.release.declarations[name] = Record(tuple(fields), size, alignment)
        return name

    def _read_field(self, index: int, cursor: Any) -> Field:
        name = cursor.spelling
        if is_anonymous_member(cursor.type.get_declaration()):
            siblings = list(cursor.semantic_parent.type.get_fields())[:index]
            name = f"_{sum(is_anonymous_member(s.type.get_declaration()) for s in siblings)}"
        else:
            for child in cursor.get_children():
                if child.kind in _RECORDS:
                    self._field_names.setdefault(child.hash, name)
        bits = cursor.get_bitfield_width() if cursor.is_bitfield() else None
        type_ = element = self.types.read(cursor.type, cursor)
        while isinstance(element := underlying(element, self.release.declarations), Array):
            element = element.element
        if isinstance(element, Named) and self.release.declarations.get(element.name) == Record(
            None
        ):
            raise GeneratorError(
                f"{where(cursor)}: {cursor.semantic_parent.spelling} embeds {element.name}, which "
                "is skipped or opaque: list both in `skip`, or neither"
            )
        return Field(name or f"PADDING_{index}", type_, cursor.get_field_offsetof(), bits)


def _changes_layout(member: Any) -> bool:
    return bool(member.kind == CursorKind.CXX_BASE_SPECIFIER or member.is_virtual_method())

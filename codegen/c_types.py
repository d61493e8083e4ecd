"""Turns clang's types into the model's, keeping `const` and typedef names, which clang2py drops."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from clang.cindex import CursorKind, TypeKind

from gpuctypes._tables import SCALARS

from .model import Array, GeneratorError, Named, Parameter, Pointer, Signature, Type

# libc defines these through `long` on Linux, which would be too narrow on Windows.
STANDARD_TYPEDEFS = {
    "int8_t": "signed char",
    "uint8_t": "unsigned char",
    "int16_t": "short",
    "uint16_t": "unsigned short",
    "int32_t": "int",
    "uint32_t": "unsigned int",
    "int64_t": "long long",
    "uint64_t": "unsigned long long",
    "intptr_t": "long long",
    "uintptr_t": "unsigned long long",
    "ptrdiff_t": "long long",
    "size_t": "unsigned long long",
}
TO_SKIP = "To leave a declaration out, list its name in the description's `skip`"
_FUNCTIONS = (TypeKind.FUNCTIONPROTO, TypeKind.FUNCTIONNOPROTO)
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY)


def where(cursor: Any) -> str:
    return f"{cursor.location.file}:{cursor.location.line}"


class TypeReader:
    """`declare` is given each typedef, enum or record met on the way, and returns its name."""

    def __init__(self, declare: Callable[[Any], str]) -> None:
        self._declare = declare

    def read(self, type_: Any, owner: Any) -> Type:
        """`owner` is the declaration that has this type: it knows the parameters' names."""
        const = type_.is_const_qualified()
        kind = type_.kind
        if kind in (TypeKind.ELABORATED, TypeKind.TYPEDEF, TypeKind.RECORD, TypeKind.ENUM):
            return Named(self._declare(type_.get_declaration()), const)
        if kind == TypeKind.POINTER:
            target = self.read(type_.get_pointee(), owner)
            # ctypes has one type for a function and a pointer to it.
            is_function = type_.get_pointee().get_canonical().kind in _FUNCTIONS
            return target if is_function else Pointer(target, const)
        if kind in _ARRAYS:
            element = self.read(type_.get_array_element_type(), owner)
            if const and isinstance(element, Named | Pointer):
                element = replace(element, const=True)
            return Array(element, max(type_.get_array_size(), 0))
        if kind == TypeKind.VECTOR:
            return Array(self.read(type_.element_type, owner), type_.element_count)
        if kind in _FUNCTIONS:
            return self.signature(type_, owner)
        if kind == TypeKind.UNEXPOSED and type_ != type_.get_canonical():
            return self.read(type_.get_canonical(), owner)
        words = [word for word in type_.spelling.split() if word not in ("const", "volatile")]
        name = " ".join(words).replace("_Bool", "bool")
        if name not in SCALARS:
            raise GeneratorError(
                f"{where(owner)}: {owner.spelling} has the unrecognised type '{type_.spelling}'. "
                f"{TO_SKIP}"
            )
        return Named(name, const)

    def signature(self, type_: Any, owner: Any) -> Signature:
        if type_.kind == TypeKind.FUNCTIONPROTO and type_.is_function_variadic():
            raise GeneratorError(f"{where(owner)}: {owner.spelling} is variadic. {TO_SKIP}")
        types = list(type_.argument_types()) if type_.kind == TypeKind.FUNCTIONPROTO else []
        cursors = [child for child in owner.get_children() if child.kind == CursorKind.PARM_DECL]
        named = len(cursors) == len(types)
        parameters = []
        for index, parameter_type in enumerate(types):
            cursor = cursors[index] if named else owner
            name = cursor.spelling if named and cursor.spelling else f"arg{index}"
            length = max(parameter_type.get_canonical().get_array_size(), 0)
            parameters.append(Parameter(name, self._decayed(parameter_type, cursor), length))
        return Signature(self.read(type_.get_result(), owner), tuple(parameters))

    def _decayed(self, type_: Any, owner: Any) -> Type:
        if type_.kind not in _ARRAYS and type_.get_canonical().kind in _ARRAYS:
            type_ = type_.get_canonical()
        read = self.read(type_, owner)
        return Pointer(read.element) if isinstance(read, Array) else read

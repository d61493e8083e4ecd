"""Turns a module that clang2py made back into C, for a release whose headers no package has.

Such a module has the types, the enums and the functions. It lacks the macros, `const` and the names
of parameters. We read its text and never run it.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from .c_types import STANDARD_TYPEDEFS

_SCALARS = {
    "c_ubyte": "uint8_t",
    "c_byte": "int8_t",
    **{f"c_{name}": name for name in ("bool", "char", "float", "double")},
    **{f"c_{name.removesuffix('_t')}": name for name in STANDARD_TYPEDEFS},
}


def header_from(wrapper: Path, packed: str) -> str:
    """`packed` is a pattern for the records that C packs. clang2py packs all, and adds padding."""
    return "\n".join(_Wrapper(wrapper.read_text()).declarations(packed)) + "\n"


class _Wrapper:
    def __init__(self, text: str) -> None:
        self._text = text
        self._values: dict[str, ast.expr] = {}  # by target, such as "struct_X._fields_", in order
        for statement in ast.parse(text).body:
            owner, body = "", [statement]
            if isinstance(statement, ast.ClassDef):
                owner, body = f"{statement.name}.", statement.body
            for each in body:
                if isinstance(each, ast.Assign):
                    self._values[owner + ast.unparse(each.targets[0])] = each.value
        # clang2py makes up the tag struct_X for `typedef struct {...} X`.
        self._typedefs = {
            value.id: name
            for name, value in self._values.items()
            if isinstance(value, ast.Name) and value.id in (f"struct_{name}", f"union_{name}")
        }

    def declarations(self, packed: str) -> Iterator[str]:
        yield from (f"#include <{name}.h>" for name in ("stdbool", "stddef", "stdint"))
        for target, value in self._values.items():
            name, _, attribute = target.partition(".")
            if attribute == "_fields_" and not self._is_anonymous(name):
                yield f"#pragma pack({1 if re.fullmatch(packed, name) else ''})"
                yield self._record(name)
            elif attribute == "argtypes" and isinstance(value, ast.List):
                parameters = ", ".join(self._declare(each, "") for each in value.elts) or "void"
                yield self._declare(self._values[f"{name}.restype"], f"{name}({parameters});")
            elif attribute or name in STANDARD_TYPEDEFS or name in self._typedefs.values():
                continue
            elif f"{name}__enumvalues" in self._values:
                yield self._enum(name)
            elif ast.unparse(value).startswith("ctypes."):
                yield f"typedef {self._declare(value, name)};"

    def _enum(self, name: str) -> str:
        """From the text of its table, where members that share a value are all listed."""
        table = self._values[f"{name}__enumvalues"]
        assert isinstance(table, ast.Dict)
        pairs = zip(table.keys, table.values, strict=True)
        members = [f"{ast.literal_eval(m)} = {ast.literal_eval(v):#x}" for v, m in pairs if v]
        return f"typedef enum {{ {', '.join(members)} }} {name};"

    def _is_anonymous(self, record: str) -> bool:
        return f"('{record}', {record})" in self._text

    def _body(self, record: str) -> str:
        fields = self._values[f"{record}._fields_"]
        assert isinstance(fields, ast.List)
        members = []
        for field in fields.elts:
            assert isinstance(field, ast.Tuple)
            name, *width = (ast.literal_eval(each) for each in field.elts[::2])
            if self._is_anonymous(name):
                members.append(f"{name.partition('_')[0]} {self._body(name)};")
            elif not name.startswith("PADDING_"):
                members.append(self._declare(field.elts[1], name + "".join(f":{n}" for n in width)))
        return f"{{ {'; '.join(members)}; }}"

    def _record(self, record: str) -> str:
        kind, _, tag = record.partition("_")
        name = self._typedefs.get(record)
        body = self._body(record)
        return f"typedef {kind} {body} {name};" if name else f"{kind} {tag} {body};"

    def _declare(self, type_: ast.expr, declarator: str) -> str:
        match type_:
            case ast.BinOp(element, ast.Mult(), length):
                return self._declare(element, f"{declarator}[{ast.unparse(length)}]")
            case ast.Call(args=[target]):  # ctypes.POINTER
                is_array = isinstance(target, ast.BinOp)
                return self._declare(target, f"(*{declarator})" if is_array else f"*{declarator}")
            case ast.Attribute(attr=name):
                return f"{_SCALARS[name]} {declarator}"
            case ast.Name(name):
                spelt = self._typedefs.get(name) or re.sub("^(struct|union)_", r"\1 ", name)
                return f"{spelt} {declarator}"
        return f"void {declarator}"

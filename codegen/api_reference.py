"""Writes docs/api.md from the signatures and docstrings of all that is written by hand."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gpuctypes
from gpuctypes import cuda, devices

PAGE = Path(__file__).resolve().parent.parent / "docs/api.md"
_INTRODUCTION = """\
# API reference

Everything that is written by hand. The raw modules follow [the vendors' C APIs](raw.md).
`python3 -m codegen.api_reference` makes this page from the docstrings.

A `HostBuffer` is any contiguous object with the buffer protocol. A `Size` is an int, or a sequence
of up to three. A `StreamLike` is a `Stream` or, on CUDA and HIP, a raw handle or anything with
`__cuda_stream__`. A `Source` is a `str`, `bytes` or `Path`, and `Options` are a list or a string.

Using an object that is closed raises ValueError. A failure in a GPU library raises `Error`."""
_FUNCTIONS = ("list_devices", "open_device", "compile", "checked", "aligned", "opencl_extension")
_CLASSES = "Device Buffer PinnedBuffer Program Kernel Launcher Stream Event Graph"
_PROTOCOLS = re.compile(r"__(call|getitem|dlpack\w*|cuda\w+)__")


def render() -> str:
    parts = [_INTRODUCTION, "## Functions"]
    for name in _FUNCTIONS:
        parts += _entry("gpuctypes", _definition(getattr(gpuctypes, name)))
    parts += ["### `gpuctypes.OUT`", _doc(type(gpuctypes.OUT))]
    for name in ("string_cast", "char_pointer_cast"):
        parts += _entry("module", _definition(getattr(cuda, name)))
    parts += ["## Errors"]
    for error in (gpuctypes.Error, gpuctypes.CompileError, gpuctypes.UnavailableError):
        parts += [f"### `{error.__name__}({error.__bases__[0].__name__})`", _doc(error)]
    common = next(base for base in devices.Device.__mro__[1:] if "close" in vars(base))
    parts += ["## Every object", "Import the classes below from `gpuctypes.devices`.", _doc(common)]
    parts += _members("object", common)
    for name in _CLASSES.split():
        kind = getattr(devices, name)
        parts += [f"## {name}", _doc(kind), *_members(name.lower(), kind)]
    return "\n\n".join(parts) + "\n"


def _doc(subject: object) -> str:
    return inspect.getdoc(subject) or ""


def _definition(subject: Any) -> Any:
    """From the source, since some signatures exist only for type checkers."""
    source = inspect.getsource(subject)
    statement: Any = ast.parse(f"if 1:\n{source}" if source.startswith(" ") else source).body[0]
    return statement.body[0] if isinstance(statement, ast.If) else statement


def _members(owner: str, kind: type) -> Iterator[str]:
    body = _definition(kind).body
    nodes = [
        inner for node in body for inner in (node.body if isinstance(node, ast.If) else [node])
    ]
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and "overload" not in _decorators(node):
            is_public = not node.name.startswith("_")
            if is_public or (_PROTOCOLS.fullmatch(node.name) and ast.get_docstring(node)):
                yield from _entry(owner, node)


def _decorators(node: ast.FunctionDef) -> list[str]:
    return [ast.unparse(decorator) for decorator in node.decorator_list]


def _entry(owner: str, node: ast.FunctionDef) -> list[str]:
    text = ast.get_docstring(node) or ""
    arguments = [a.arg for a in ast.walk(node.args) if isinstance(a, ast.arg) and a.arg != "self"]
    if not text or (missing := [name for name in arguments if f"`{name}`" not in text]):
        raise ValueError(f"{owner}.{node.name} does not explain {missing if text else 'itself'}")
    name = owner if node.name == "__call__" else f"{owner}.{node.name}"
    result = ast.unparse(node.returns) if node.returns else "None"
    if "property" in _decorators(node):
        signature = f"{name}: {result}"
    else:
        parameters = re.sub(r"^self(, |$)", "", ast.unparse(node.args))
        signature = f"{name}({parameters.replace('=', ' = ')}) -> {result}"
    signature = re.sub(r"Optional\[((?:[^][]|\[[^]]*\])*)\]", r"\1 | None", signature)
    return [f"### `{name}`", f"`{signature}`", text]


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")

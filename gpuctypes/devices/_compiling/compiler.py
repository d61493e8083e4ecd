"""What NVRTC and hiprtc share. Their functions differ in little but the prefix."""

from __future__ import annotations

import ctypes
import os
import re
from abc import ABC, abstractmethod
from typing import Any, Mapping, NamedTuple

from ...errors import CompileError, Error
from .request import Request

_MISSING_HEADER = r"""open source file "([^"]+)"|'([^']+)' file not found"""


class Compiled(NamedTuple):
    binary: bytes
    log: str
    lowered: Mapping[str, str]  # the symbol of each of the request's names


def compile_error(failure: Error, log: str, hint: str = "") -> CompileError:
    error = CompileError(f"the source did not compile ({failure.name}):\n{log}\n{hint}".strip())
    vars(error).update(vars(failure), hint=hint, log=log)
    return error


class Compiler(ABC):
    """A run-time compiler, set to one target."""

    prefix: str  # of its functions
    variables: tuple[str, ...]  # how the environment variables that steer it begin
    reads_system_headers: bool

    @abstractmethod
    def identity(self) -> list[object]:
        """All but the request that decides the result. It loads no library if it can help it."""

    @abstractmethod
    def header_folders(self) -> list[str]:
        """Those of the compiler's own release. This loads the compiler."""

    @abstractmethod
    def compile(self, request: Request) -> Compiled: ...

    @abstractmethod
    def advice(self, header: str) -> str:
        """What to do about a header that was not found, if it is a well-known one."""

    def _run(self, api: Any, request: Request, file: str, flags: list[str], kind: str) -> Compiled:
        """`kind` is the output, as the function that fetches it is named."""
        program = getattr(api, f"{self.prefix}Program")()

        def call(name: str, *arguments: Any) -> None:
            getattr(api, self.prefix + name)(program, *arguments)

        def fetch(what: str) -> bytes:
            call(f"Get{what}Size", size := ctypes.c_size_t())
            data = ctypes.create_string_buffer(size.value + 1)
            if size.value:
                call(f"Get{what}", data)
            return data.raw[:-1]

        def log() -> str:
            return fetch("ProgramLog").rstrip(b"\0").decode(errors="replace").strip()

        def lowered(expression: str) -> str:
            call("GetLoweredName", expression, symbol := ctypes.POINTER(ctypes.c_char)())
            return ctypes.string_at(symbol).decode()

        # A variable needs the &, and a kernel allows it.
        expressions = {name: "&" + name.strip().lstrip("&") for name in request.names}
        call("CreateProgram", request.source, os.fsencode(file), 0, None, None)
        try:
            for expression in dict.fromkeys(expressions.values()):
                call("AddNameExpression", expression)
            try:
                call("CompileProgram", len(flags), [os.fsencode(flag) for flag in flags])
            except Error as failure:
                missing = re.search(_MISSING_HEADER, text := log())
                advice = self.advice(missing[1] or missing[2]) if missing else ""
                raise compile_error(failure, text, advice) from None
            binary = fetch(kind).rstrip(b"\0") if kind == "PTX" else fetch(kind)
            if not binary:
                raise ValueError(
                    f"with the options {list(request.options)}, the compiler produced no {kind}"
                )
            symbols = {name: lowered(expression) for name, expression in expressions.items()}
            return Compiled(binary, log(), symbols)
        finally:
            call("DestroyProgram")

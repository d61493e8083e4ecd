"""What NVRTC and hiprtc share. Their functions differ in little but the prefix."""

from __future__ import annotations

import ctypes
import os
import re
from abc import ABC, abstractmethod
from contextlib import contextmanager
from typing import Any, Iterator, Mapping, NamedTuple, Sequence

from ...errors import CompileError, Error
from .request import Request

_MISSING_HEADER = r"""open source file "([^"]+)"|'([^']+)' file not found"""
_HOST_HEADER = r"\w+|(std\w+|ctype|errno|fcntl|inttypes|omp|pthread|time|unistd|windows|sys/\w+)\.h"
_HOST_CODE = (
    r"not allowed in JIT mode|from __host__ function|reference to __host__"
    r"|undeclared identifier '?(__hipPushCallConfiguration|hip[A-Z])"
)
_DEVICE_CODE_ONLY = (
    "Only device code is compiled here. Put host code, and the headers that only it needs, inside "
    "#if !defined(__CUDACC_RTC__) && !defined(__HIPCC_RTC__)."
)


class Compiled(NamedTuple):
    binary: bytes
    log: str
    lowered: Mapping[str, str]  # the symbol of each of the request's names
    files_read: Sequence[str] = ()  # as far as the compiler tells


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
    def sdk_folders(self) -> list[str]:
        """The include folders of the compiler's own release. This loads the compiler."""

    @abstractmethod
    def standard_headers(self) -> Mapping[str, str]:
        """Our stand-ins for this compiler, by name."""

    def compile(self, request: Request) -> Compiled:
        """A -D also reaches the compiler's built-in header, where a name such as T does harm.

        So such macros are defined in the source. The switches that the built-in header reads are
        NDEBUG and names with an underscore, and a header that an option includes may read any.
        """
        if not any(re.match(r"--?(pre-include|include|imacros)\b", o) for o in request.options):
            request = request.with_macros_in_source(lambda n: "_" not in n and n != "NDEBUG")
        return self._compile(request)

    @abstractmethod
    def _compile(self, request: Request) -> Compiled: ...

    @abstractmethod
    def how_to_install(self, header: str) -> str:
        """Where a missing header comes from, if it is one of the SDK's."""

    @contextmanager
    def _standard_folder(self) -> Iterator[str]:
        """Headers that are passed in memory would come before the user's, so these are files."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(prefix="gpuctypes-") as folder:
            for name, text in self.standard_headers().items():
                os.makedirs(os.path.dirname(path := os.path.join(folder, name)), exist_ok=True)
                with open(path, "w", encoding="ascii") as file:
                    file.write(text)
            yield folder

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

        source, expressions = request.source, {}
        for index, name in enumerate(request.names):
            bare = " ".join(name.strip().lstrip("&").splitlines())
            if re.search(r'[\\"]', bare):  # hiprtc would paste it into a string literal, unescaped
                source += f"\n#define __gpuctypes_name_{index} {bare}\n".encode()
                bare = f"__gpuctypes_name_{index}"
            expressions[name] = f"&{bare}"  # a variable needs the &, and a kernel allows it
        call("CreateProgram", source, os.fsencode(file), 0, None, None)
        try:
            for expression in dict.fromkeys(expressions.values()):
                call("AddNameExpression", expression)
            try:
                call("CompileProgram", len(flags), [os.fsencode(flag) for flag in flags])
            except Error as failure:
                raise compile_error(failure, text := log(), self._hint(text)) from None
            binary = fetch(kind).rstrip(b"\0") if kind == "PTX" else fetch(kind)
            if not binary:
                raise ValueError(
                    f"with the options {list(request.options)}, the compiler produced no {kind}"
                    + (". For LTO-IR, use a target such as 'lto_90'" if "-dlto" in flags else "")
                )
            symbols = {name: lowered(expression) for name, expression in expressions.items()}
            return Compiled(binary, log(), symbols)
        finally:
            call("DestroyProgram")

    def _hint(self, log: str) -> str:
        missing = re.search(_MISSING_HEADER, log)
        header = missing[1] or missing[2] if missing else ""
        is_host_code = re.fullmatch(_HOST_HEADER, header) or re.search(_HOST_CODE, log)
        return self.how_to_install(header) or (_DEVICE_CODE_ONLY if is_host_code else "")

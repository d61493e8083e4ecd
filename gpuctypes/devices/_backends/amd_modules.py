"""What HIP and HSA share of loading code."""

from __future__ import annotations

from typing import Any

from ...errors import Error
from .._compiling import binaries
from .._compiling.code_objects import read_kernels
from .._compiling.names import shortened, source_name
from .interface import Module, Programs


class AmdModule(Module):
    """`code` is the code object: the binary itself, or its part for this GPU."""

    def __init__(self, handle: Any, binary: bytes, code: bytes | None) -> None:
        super().__init__(handle, binary)
        self.code = code  # None if only HIP can open the binary
        self.kernels = {} if code is None else read_kernels(code)

    def explained(self, failure: Error) -> Error:
        """A runtime that cannot link the code does not say which symbol it lacks."""
        symbols = binaries.Elf(self.code).symbols if self.code else ()
        if missing := [source_name(symbol.name) for symbol in symbols if not symbol.is_defined]:
            cause = f"the program uses {shortened(missing)}, which it does not define"
            failure.args, failure.hint = (f"{cause}.\n{str(failure).splitlines()[0]}",), cause
        return failure


class AmdPrograms(Programs):
    def kernel_symbols(self, module: AmdModule) -> list[str]:
        return list(module.kernels)

    def variable_symbols(self, module: AmdModule) -> list[str]:
        return binaries.variables(module.code, with_local=False) if module.code else []

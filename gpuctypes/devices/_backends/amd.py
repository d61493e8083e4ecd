"""What holds for an AMD GPU under any runtime, and what HIP and HSA share of loading code."""

from __future__ import annotations

import os
import re
import sys
from typing import Any, Sequence

from ...errors import Error
from .._compiling import binaries
from .._compiling.code_objects import read_kernels
from .._compiling.names import shortened, source_name
from .interface import Module, Programs, Size3

MOST_WORK_ITEMS = 2**32 - 1  # in each dimension of a dispatch packet


def may_have_gpu() -> bool:
    if sys.platform != "linux":
        return True
    return os.access("/dev/kfd", os.F_OK) or os.access("/dev/dxg", os.F_OK)  # the second is WSL's


def largest_grid(target: str, reported: Sequence[int]) -> Size3:
    """From RDNA4 on, a block's y and z have 16 bits each, whatever ROCm 6.3 reports."""
    x, y, z = reported
    most = 2**16 - 1 if re.match(r"gfx1[2-9]\w\w\b", target) else MOST_WORK_ITEMS
    return x, min(y, most), min(z, most)


def hidden_from_hip(uuids: Sequence[str]) -> list[int]:
    """Which of these GPUs the user's variables hide from HIP. HSA and OpenCL ignore them."""
    setting = os.environ.get("HIP_VISIBLE_DEVICES", os.environ.get("CUDA_VISIBLE_DEVICES"))
    if setting is None:
        return []
    hidden = dict(enumerate(uuids))
    for entry in setting.split(","):
        is_uuid = entry.startswith("GPU-")
        named = [
            n for n, uuid in enumerate(uuids) if (entry in uuid if is_uuid else entry == f"{n}")
        ]
        if not named:  # HIP ignores the rest of the list too
            break
        hidden.pop(named[0], None)
    return list(hidden)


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

"""Turns sources into binaries, and reads binaries. None of it needs a GPU.

A compile starts in `request`, which checks the user's source and options. `nvrtc` or `hiprtc`
compiles it, with the folders that `headers` finds. `cache` keeps the result for as long as the
files that `includes` lists stay the same. An OpenCL driver compiles by itself, and `opencl`
prepares its input.

Before a driver gets a binary, `binaries` checks it. On AMD, `bundles` first takes out this GPU's
code object, and `code_objects` reads its metadata. `names` finds a symbol by its source name.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .compiler import Compiled
    from .request import Request


def compile_for(target: str, request: Request, *, driver: int | None = None) -> Compiled:
    """`driver` is the CUDA driver's version, where the code is for a card of this machine."""
    # Imported here, so that a program pays only for the compiler that it uses.
    from .cache import compile_cached

    if isinstance(target, str) and re.fullmatch(r"(sm|compute|lto)_\d+[af]?", target):
        from .nvrtc import Nvrtc

        return compile_cached(Nvrtc(target, driver), request)
    if isinstance(target, str) and target.startswith("gfx"):
        from .hiprtc import Hiprtc

        return compile_cached(Hiprtc(target), request)
    raise ValueError(
        f"unknown target {target!r}: the forms are 'sm_90', 'compute_90', 'lto_90' and 'gfx90a'"
    )

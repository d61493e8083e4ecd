"""A kernel bound to a grid and a block."""

from __future__ import annotations

import ctypes
from functools import partial

from .lifetime import Lifetime, Resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .backend import Size3
    from .program import Kernel

    _Call = partial[None]
else:
    _Call = partial


class Binding:
    """All that is constant between the launches of one launcher."""

    lifetime: Lifetime

    def __init__(self, kernel: Kernel, grid: Size3, block: Size3) -> None:
        device = kernel._program._device
        self.backend, self.root = device._backend, device._lifetime
        self.module, self.function = kernel._program._module, kernel._function
        self.name, self.arguments = kernel.name, kernel._arguments
        self.grid, self.block = grid, block
        self.dimensions = 3
        self.shared_memory = 0
        self.stream = 0

    def use_stream(self, stream: Any) -> None:
        if isinstance(stream, (ctypes._Pointer, ctypes.c_void_p)):
            stream = ctypes.cast(stream, ctypes.c_void_p).value or 0
        if type(stream) is not int or not 0 <= stream < 2**64:
            raise TypeError(
                "stream must be a raw handle (torch: stream.cuda_stream, CuPy: stream.ptr), "
                f"not {stream!r}"
            )
        self.stream = stream


class Launcher(Resource, _Call):
    """From `Kernel.bind`. Call it with the kernel's arguments to queue a launch."""

    # It is a `partial` because that forwards a call in C, much sooner than a `__call__` would.
    _kernel: Kernel

    def __repr__(self) -> str:
        return f"<Launcher of {self._kernel.name} on {self._kernel._program._device.id}>"


def make_launcher(kernel: Kernel, binding: Binding) -> Launcher:
    def make() -> Launcher:
        binding.lifetime = Lifetime("launcher", kernel._lifetime, kernel.handle)
        try:
            launcher = Launcher(binding.backend.launch_function(binding))
        except BaseException:
            binding.lifetime.end()
            raise
        launcher._kernel, launcher._lifetime = kernel, binding.lifetime
        return launcher

    return kernel._lifetime.use(make)

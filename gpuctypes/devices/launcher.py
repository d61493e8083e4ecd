"""A kernel bound to a grid and a block."""

from __future__ import annotations

import ctypes

from .lifetime import Lifetime, Resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from .backend import Size3
    from .program import Kernel

    class Launcher(Protocol):
        """Call it with the kernel's arguments to queue a launch."""

        handle: Any

        def __call__(self, *arguments: Any) -> None: ...

        def close(self) -> None: ...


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


class _Owner(Resource):
    def __init__(self, kernel: Kernel, lifetime: Lifetime) -> None:
        self._kernel, self._lifetime = kernel, lifetime


def make_launcher(kernel: Kernel, binding: Binding) -> Launcher:
    """A plain function, since Python calls nothing else as fast."""
    with binding.root.lock:
        kernel._lifetime.require()
        binding.lifetime = Lifetime("launcher", kernel._lifetime, kernel.handle)
        owner = _Owner(kernel, binding.lifetime)
        launcher: Any = binding.backend.launch_function(binding)
    # The bound method ties the owner's life to the function's.
    launcher.handle, launcher.close = owner.handle, owner.close
    return launcher  # type: ignore[no-any-return]

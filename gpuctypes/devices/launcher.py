"""The launch path. Python's own overhead is most of what we can save, so it is generated code."""

from __future__ import annotations

import ctypes
import struct
from functools import partial

from .buffer import Buffer
from .lifetime import Lifetime, Resource
from .pointers import device_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from .backend import Size3
    from .program import Kernel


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

    def define(self, body: list[str], names: dict[str, Any]) -> Callable[..., None]:
        """A function of arg1, arg2... that runs `body` under the device's lock, unless closed."""
        parameters = "".join(f"arg{number}, " for number in range(1, len(self.arguments) + 1))
        lines = [
            f"def launch({parameters}{'/' if parameters else ''}):",
            "  with lock:",
            "    if lifetime.root is None: lifetime.require()",
            *(f"    {line}" for line in body),
        ]
        scope = {"lock": self.root.lock, "lifetime": self.lifetime, **names}
        scope.update(root=self.root, Buffer=Buffer)
        exec(compile("\n".join(lines), f"<launcher of {self.name}>", "exec"), scope)
        launch: Callable[..., None] = scope.pop("launch")
        # So that a wrong argument count is reported under the kernel's name.
        launch.__code__ = launch.__code__.replace(co_name=self.name)
        launch.__name__ = launch.__qualname__ = self.name
        return launch


class Launcher(Resource, partial):  # type: ignore[type-arg]
    """Call it with the kernel's arguments to queue a launch. From `Kernel.bind`."""

    # A `partial` because that forwards a call without another Python frame.
    def __new__(cls, kernel: Kernel, binding: Binding) -> Launcher:
        with binding.root.lock:
            kernel._lifetime.require()
            binding.lifetime = Lifetime("launcher", kernel._lifetime, binding.function.handle, None)
            try:
                return super().__new__(cls, binding.backend.launch_function(binding))
            except BaseException:
                binding.lifetime.end()
                raise

    def __init__(self, kernel: Kernel, binding: Binding) -> None:
        self._kernel = kernel
        self._lifetime = binding.lifetime

    def __repr__(self) -> str:
        return f"<Launcher of {self._kernel!r}>"

    if TYPE_CHECKING:

        def __call__(self, *arguments: Any) -> None: ...


def pointer_table(binding: Binding) -> tuple[Any, list[int], Any]:
    """Storage for the arguments, their offsets in it, and the `void**` that CUDA and HIP take."""
    offsets, size = [], 0
    for argument in binding.arguments:
        offsets.append(size)
        size += -(-argument.size // 8) * 8
    storage = ctypes.create_string_buffer(size)
    addresses = [ctypes.addressof(storage) + offset for offset in offsets]
    return storage, offsets, (ctypes.c_void_p * len(addresses))(*addresses)


def packed_launch(
    binding: Binding, storage: Any, offsets: Sequence[int], submit: str, names: dict[str, Any]
) -> Callable[..., None]:
    """A launch that packs all arguments into `storage`, then runs the statement `submit`."""
    arguments = binding.arguments
    layout, end = "=", 0
    values = []
    for index, (argument, offset) in enumerate(zip(arguments, offsets)):
        layout += f"{offset - end}x{argument.format}"
        end = offset + argument.size
        name = f"arg{index + 1}"
        if argument.kind == "pointer":
            is_ours = f"type({name}) is Buffer and (node := {name}._lifetime).root is root"
            values.append(f"node.handle if {is_ours} else plain[{index}]({name})")
        else:
            values.append(f"plain[{index}]({name})" if argument.kind == "value" else name)
    plain = [
        partial(device_address, binding, argument.label)
        if argument.kind == "pointer"
        else argument.plain
        for argument in arguments
    ]
    carefully = [f"plain[{index}](arg{index + 1})" for index in range(len(arguments))]
    # The second attempt unwraps ctypes numbers, and says what is wrong with anything else.
    body = [
        f"try: pack(storage, 0, {', '.join(values)})",
        f"except Exception: pack(storage, 0, {', '.join(carefully)})",
        submit,
    ]
    packing = {"pack": struct.Struct(layout).pack_into, "storage": memoryview(storage).cast("B")}
    return binding.define(body, {**names, **packing, "plain": plain})

"""Loaded code, and its kernels."""

from __future__ import annotations

import operator

from .buffer import byte_count
from .launcher import Binding, Launcher, make_launcher
from .lifetime import Lifetime, Resource
from .parameters import describe_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence, SupportsIndex

    from .backend import Function, Module, Size3
    from .device import Device


class Program(Resource):
    """Code on a device, from `Device.compile` or `Device.load`."""

    def __init__(self, device: Device, load: Callable[[], Module]) -> None:
        self._device = device
        backend, root = device._backend, device._lifetime

        def load_and_record() -> Module:
            module = load()
            self._lifetime = Lifetime(
                "program", root, module.handle, lambda: backend.unload(module)
            )
            return module

        root.settle()
        self._module = root.use(load_and_record)

    def __repr__(self) -> str:
        return f"<Program on {self._device.id}>"

    @property
    def binary(self) -> bytes:
        """What `Device.load` takes to make this program again."""
        return self._lifetime.use(lambda: self._device._backend.binary(self._module))

    def kernel(self, name: str, argtypes: Sequence[type]) -> Kernel:
        """The kernel `name`, given its parameters' ctypes types (`c_void_p` for a pointer)."""
        return Kernel(self, name, argtypes)


class Kernel(Resource):
    """A kernel and its parameter types, from `Program.kernel`."""

    def __init__(self, program: Program, name: str, argtypes: Sequence[type]) -> None:
        if not isinstance(name, str):
            raise TypeError(f"a kernel's name is a str, not {type(name).__name__}")
        self.name = name
        self._program = program
        backend = program._device._backend

        def look_up() -> Function:
            function = backend.function(program._module, name)
            if function is None:
                names = backend.kernel_names(program._module)
                raise ValueError(_no_such_kernel(name, names, program._device.runtime != "opencl"))
            self._lifetime = Lifetime(
                "kernel",
                program._lifetime,
                function.handle,
                lambda: backend.release_function(function),
            )
            return function

        self._function = program._lifetime.use(look_up)
        self._arguments = describe_arguments(name, argtypes, self._function.parameters)

    def __repr__(self) -> str:
        return f"<Kernel {self.name} on {self._program._device.id}>"

    def bind(
        self,
        grid: SupportsIndex | Sequence[SupportsIndex],
        block: SupportsIndex | Sequence[SupportsIndex],
        *,
        shared_memory: int = 0,
        stream: Any = None,
    ) -> Launcher:
        """A launcher for `grid` blocks of `block` threads, each an int or up to three.

        `shared_memory` is in bytes (not on OpenCL), and `stream` a raw CUDA or HIP handle.
        """
        device = self._program._device
        binding = Binding(self, _size3("grid", grid), _size3("block", block))
        binding.dimensions = max(len(_as_tuple(grid)), len(_as_tuple(block)))
        binding.shared_memory = byte_count("shared_memory", shared_memory)
        if binding.shared_memory and device.runtime == "opencl":
            raise ValueError(
                "OpenCL takes no shared_memory: declare a `local` parameter as c_size_t, "
                "and pass its size"
            )
        self._check_limits(binding)
        if stream is not None:
            if not device._backend.has_streams:
                raise ValueError(f"{device.id} has no streams")
            binding.use_stream(stream)
        return make_launcher(self, binding)

    def _check_limits(self, binding: Binding) -> None:
        device, function = self._program._device, self._function
        backend, grid, block = device._backend, binding.grid, binding.block
        limits = [
            ("a block's thread count", block[0] * block[1] * block[2], function.max_threads),
            ("shared_memory", binding.shared_memory, function.max_shared),
        ]
        items = [blocks * threads for blocks, threads in zip(grid, block)]
        for axis, letter in enumerate("xyz"):
            limits += [
                (f"the block's {letter}", block[axis], backend.max_block[axis]),
                (f"the grid's {letter}", grid[axis], backend.max_grid[axis]),
                (f"grid times block in {letter}", items[axis], backend.max_work_items),
            ]
        limits.append(
            ("the thread count of the whole grid", items[0] * items[1] * items[2], 2**64 - 1)
        )
        for what, value, limit in limits:
            if value > limit:
                raise ValueError(
                    f"{what} is {value}, but {self.name} on {device.id} allows {limit}"
                )


def _no_such_kernel(name: str, names: list[str], is_cpp: bool) -> str:
    message = f"the program has no kernel named {name!r}"
    if names:
        message += f"; it has {', '.join(sorted(names))}"
    if is_cpp and (not names or any(known.startswith("_Z") for known in names)):
        message += '. C++ mangles a name unless the kernel is declared extern "C"'
    return message


def _as_tuple(size: Any) -> tuple[Any, ...]:
    return tuple(size) if hasattr(size, "__len__") else (size,)


def _size3(what: str, size: Any) -> Size3:
    try:
        sizes = [operator.index(number) for number in _as_tuple(size)]
    except TypeError:
        raise TypeError(f"{what} must be an integer, or up to three, not {size!r}") from None
    if not 1 <= len(sizes) <= 3 or min(sizes) < 1:
        raise ValueError(f"{what} must be one to three positive integers, not {size!r}")
    x, y, z = [*sizes, 1, 1][:3]
    return x, y, z

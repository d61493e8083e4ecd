"""Loaded code."""

from __future__ import annotations

from typing import Any, Callable, Sequence, TypeVar

from .._backends.interface import Module
from .._compiling.names import Names
from .._core.device_state import Handle
from .._core.memory import Memory
from .._core.resource import Resource
from .._core.streams import Streams
from .._launching.arguments import declare_arguments
from .._launching.launches import Launches, Plan
from .._launching.signature import match_arguments
from .buffer import Buffer
from .kernel import Kernel

_Found = TypeVar("_Found")


class Program(Resource[Handle]):
    """Code on a device, from `Device.compile` or `Device.load`."""

    _what = "program"

    def __init__(
        self, device: Resource[Handle], streams: Streams, load: Callable[[], Module]
    ) -> None:
        context, state = device._require(), streams.device
        self._streams, self._programs = streams, state.backend.programs
        self._names: dict[str, Names] = {}
        module = state.retry_when_full(load)
        weight = max(len(module.binary), state.least_weight)
        super().__init__(device, Handle(state, module, self._programs.unload, weight, context))

    def __repr__(self) -> str:
        return f"<Program on {self._streams.device.backend.id}>"

    @property
    def binary(self) -> bytes:
        """What `Device.load` takes to make this program again."""
        program = self._require()
        return self._programs.binary(program.value)

    @property
    def log(self) -> str:
        """The compiler's warnings. It is empty for a loaded binary."""
        module: Module = self._require().value
        return module.log

    def kernel(self, name: str, argtypes: Sequence[Any]) -> Kernel:
        """The kernel `name`, whose parameters have the types `argtypes`.

        The name is as in the source, with its namespaces, or one of the `names` that were compiled.
        Each type is a ctypes type, a NumPy dtype or a NumPy scalar type. For a pointer it is
        `c_void_p`, or `POINTER(c_float)` and the like to have the arguments' elements checked.

        Raises ValueError unless the name fits one kernel, and TypeError if it has other parameters.
        """
        program, programs, backend = self._require(), self._programs, self._streams.device.backend
        function = self._find("kernel", name, program, programs.function, programs.kernel_symbols)
        handle = Handle(program.device, function.handle, programs.release_function, keeps=program)
        declared = declare_arguments(name, argtypes)
        if (size := sum(argument.size for argument in declared)) > programs.most_argument_bytes:
            raise ValueError(
                f"{name}'s arguments take {size} bytes, but {backend.id} allows "
                f"{programs.most_argument_bytes}: pass a pointer to them"
            )
        arguments = match_arguments(name, declared, function)
        plan = Plan(name, f"{name} on {backend.id}", function, arguments)
        return Kernel(Launches(plan, handle, self._streams), self, handle)

    def variable(self, name: str) -> Buffer:
        """A buffer over the `__device__` or `__constant__` variable `name`, named as a kernel is.

        Raises ValueError if there is none, and always on OpenCL.
        """
        program, programs = self._require(), self._programs
        found = self._find("variable", name, program, programs.variable, programs.variable_symbols)
        address, nbytes = found
        memory = Memory(self._streams.default, address, None, 0, program)
        return Buffer(self, self._streams, memory, nbytes)

    def _raw(self, handle: Handle) -> Any:
        return handle.value.handle

    def _find(
        self,
        what: str,
        name: str,
        program: Handle,
        get: Callable[[Module, str], _Found | None],
        symbols: Callable[[Module], list[str]],
    ) -> _Found:
        if not isinstance(name, str):
            raise TypeError(f"a {what}'s name is a str, not {type(name).__name__}")
        module = program.value
        found = get(module, name) if name and name.isprintable() else None
        if found is None:  # so it is not the symbol itself
            if what not in self._names:
                self._names[what] = Names(what, symbols(module), module.lowered)
            symbol = self._names[what].find(name)
            found = get(module, symbol) if symbol else None
        if found is not None:
            return found
        if not self._programs.has_templates and ("<" in name or not symbols(module)):
            raise ValueError(
                f"the program has no kernel named {name!r}. In OpenCL C, a function can be "
                "launched only if it is declared `kernel`, and there are no templates"
            )
        raise self._names[what].missing(name)

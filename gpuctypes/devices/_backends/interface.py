"""What a runtime has to provide. The checks that all share are made before it is called."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, Callable, Mapping, NamedTuple, Sequence

from ...errors import Error
from .._compiling import compile_for
from .._compiling.binaries import Parameter
from .._compiling.request import Request
from .._launching.plan import Submission
from .._launching.shapes import Limits
from .._lifetime.driver import Driver


class Found(NamedTuple):
    """A runtime's devices."""

    names: Sequence[str] = ()
    hidden: Sequence[int] = ()  # by the user's variables. They still open by name.
    problem: str = ""  # why there are none, or why some may be missing
    is_broken: bool = False  # the runtime is installed, but failed


class Module:
    """Loaded code."""

    def __init__(self, handle: Any, binary: bytes = b"", log: str = "") -> None:
        self.handle = handle
        self.binary = binary
        self.log = log
        self.lowered: Mapping[str, str] = {}  # the symbol of each of `names`


class Function(NamedTuple):
    """A compiled kernel. What the runtime cannot tell is None."""

    handle: Any
    module: Any
    symbol: str
    parameters: list[Parameter] | None
    limits: Limits
    registers: int | None
    shared_memory: int | None
    local_memory: int | None


class Programs(ABC):
    """A device's way to build and load code, and to look into it."""

    target: str  # for `gpuctypes.compile`; empty if only the device can compile
    driver_version: int | None = None  # CUDA's, which decides what NVRTC may give it
    most_argument_bytes = 2**63  # lower only where the runtime would crash, and not refuse

    def build(self, request: Request, use: Callable[..., Any]) -> Callable[[], Module]:
        """Does the slow part, and returns the rest. The device is only touched through `use`."""
        compiled = compile_for(self.target, request, driver=self.driver_version)

        def load() -> Module:
            module = self.load(compiled.binary)
            module.log, module.lowered = compiled.log, compiled.lowered
            return module

        return load

    @abstractmethod
    def load(self, binary: bytes) -> Module: ...

    @abstractmethod
    def unload(self, module: Any) -> None: ...

    def binary(self, module: Module) -> bytes:
        return module.binary

    @abstractmethod
    def kernel_symbols(self, module: Any) -> list[str]:
        """As far as the runtime can tell."""

    def variable_symbols(self, module: Any) -> list[str]:
        return []

    @abstractmethod
    def function(self, module: Any, name: str) -> Function | None: ...

    def release_function(self, handle: Any) -> None:  # noqa: B027
        """Most runtimes' functions go with their module."""

    @abstractmethod
    def variable(self, module: Any, name: str) -> tuple[int, int] | None:
        """Its address and size."""

    def active_blocks(self, function: Function, threads: int, shared_memory: int) -> int | None:
        return None


class Backend(Driver):
    """An open device. It never refers to the public objects, so they can be collected."""

    programs: Programs
    submission: Callable[..., Submission]  # a class, which takes the backend and a plan
    max_allocation: int
    has_graphs = False  # else what was captured is replayed
    offers_cuda_streams = False

    def __init__(self, index: int) -> None:
        self.index = index

    @staticmethod
    @abstractmethod
    def find_devices() -> Found: ...

    @abstractmethod
    def allocate_pinned(self, nbytes: int) -> tuple[int, Callable[[], None]]:
        """The address, and a function that frees it, also after `close`."""

    @abstractmethod
    def write(
        self, queue: Any, memory: Any, offset: int, host: int, nbytes: int, wait: bool
    ) -> None:
        """With `wait` it returns when the copy is complete, as `read` does."""

    @abstractmethod
    def read(
        self, queue: Any, memory: Any, offset: int, host: int, nbytes: int, wait: bool
    ) -> None: ...

    def wait_and_write(self, memory: Any, offset: int, host: int, nbytes: int) -> None:
        """It may return once the data is staged on the default queue."""
        self.wait()
        self.write(self.default_queue, memory, offset, host, nbytes, True)

    def wait_and_read(self, memory: Any, offset: int, host: int, nbytes: int) -> None:
        self.wait()
        self.read(self.default_queue, memory, offset, host, nbytes, True)

    @abstractmethod
    def copy(
        self, queue: Any, memory: Any, offset: int, source: Any, source_offset: int, nbytes: int
    ) -> None: ...

    @abstractmethod
    def fill(self, queue: Any, memory: Any, offset: int, byte: int, nbytes: int) -> None: ...

    @abstractmethod
    def new_queue(self) -> Any: ...

    @abstractmethod
    def release_queue(self, queue: Any) -> None:
        """Waits for it first."""

    @abstractmethod
    def wait_for_event(self, event: Any) -> None: ...

    @abstractmethod
    def seconds_between(self, earlier: Any, later: Any) -> float:
        """Both are timed, and done."""

    # Needed where `has_graphs`.

    def begin_capture(self, queue: Any) -> None:
        raise NotImplementedError

    def end_capture(self, queue: Any) -> Any:
        """A graph that can be launched."""
        raise NotImplementedError

    def launch_graph(self, graph: Any, queue: Any) -> None:
        raise NotImplementedError

    def release_graph(self, graph: Any) -> None:
        raise NotImplementedError


class BackendWithOwnQueues(Backend):
    """For a runtime with no wait for the whole device, where only our own queues have work.

    A queue is destroyed only with the device, since another thread may be about to wait for it.
    """

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self._queues: list[Any] = []
        self._idle: list[Any] = []
        self._in_use: dict[int, Any] = {}

    @abstractmethod
    def _create_queue(self) -> Any: ...

    def new_queue(self) -> Any:
        try:
            queue = self._idle.pop()
        except IndexError:
            self._queues.append(queue := self._create_queue())
        self._in_use[id(queue)] = queue
        return queue

    def release_queue(self, queue: Any) -> None:
        try:
            self.wait_for_queue(queue)
        except Error:
            del self._in_use[id(queue)]
        else:
            self._idle.append(self._in_use.pop(id(queue)))

    def wait(self) -> None:
        failure = None
        for queue in list(self._in_use.values()):
            try:
                self.wait_for_queue(queue)
            except Error as error:  # the others may still be running
                failure = failure or error
        if failure:
            raise failure

    def wait_quietly(self) -> None:
        with suppress(Error):
            self.wait()

    def _spread(self, queue: Any, memory: Any, offset: int, filled: int, nbytes: int) -> None:
        """Finishes a fill whose first bytes are done, by doubling them."""
        while filled < nbytes:
            self.copy(queue, memory, offset + filled, memory, offset, min(filled, nbytes - filled))
            filled *= 2

"""What a runtime has to provide: a `Backend`, its `Programs`, and a `Launch` for each kernel.

To add an operation, declare it on `Backend`, and implement it in cuda_like.py, hsa.py and
opencl.py. If only some runtimes can do it, add a capability that says so: shared code asks what a
backend can do, and never which runtime it is.
"""

from __future__ import annotations

import ctypes
from abc import ABC, abstractmethod
from typing import Any, Callable, Iterator, Mapping, NamedTuple, Sequence, Tuple

from ..._foreign import ANY_VENDOR
from ...errors import Error
from .._compiling import compile_for
from .._compiling.binaries import Parameter
from .._compiling.request import Request

Size3 = Tuple[int, int, int]


class Found(NamedTuple):
    """A runtime's devices."""

    names: Sequence[str] = ()
    hidden: Sequence[int] = ()  # by the user's variables. They still open by name.
    problem: str = ""  # why there are none, or why some may be missing
    is_broken: bool = False  # the runtime is installed, but failed


class Backend(ABC):
    """An open device. Any thread may call any method.

    `memory` is an address, or on OpenCL a `cl_mem` as an int. `host` is an address. A `stream`, an
    `event` and a graph are whatever the method that made them returned.

    The methods that release something do not raise, spoil no stream capture, and also work after
    `close`, since Python's collector finalises the members of a cycle in any order.
    """

    handle: Any
    default_stream: Any
    programs: Programs
    memory_size: int
    max_allocation: int
    out_of_memory_statuses: tuple[int, ...]

    # Capabilities.
    takes_addresses = True  # or else a kernel's pointer can only be one of our buffers
    sets_each_argument = False  # of a kernel, in a call of its own
    # Statements that do what `launch.submit()` does. They go into each kernel's launch function,
    # where writing out the usual case saves 0.1 us.
    submit_source = "launch.submit()"
    rounds_sizes = True  # whether an allocation may be larger than its buffer
    takes_foreign_streams = False
    shares_arrays = False  # with torch, CuPy and JAX, in both directions
    vendor = ANY_VENDOR  # DLPack's device type, where it `shares_arrays`
    dlpack_default_stream = 0  # how DLPack writes the default stream there
    offers_cuda_stream = False  # the `__cuda_stream__` protocol
    has_graphs = False  # or else we replay what was captured
    captures_cooperative_launches = False

    def __init__(self, id: str, index: int) -> None:
        self.id, self.index = id, index  # such as "cuda:1", and 1

    @staticmethod
    @abstractmethod
    def find_devices() -> Found: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def new_launch(self, function: Function, sizes: Sequence[int], where: str) -> Launch:
        """`sizes` are those of the arguments. `where` names the kernel and device, for errors."""

    def launch_call(self) -> LaunchCall | None:
        """For the C helper, where one call of the driver makes a launch."""
        return None

    def require_not_reset(self) -> None:  # noqa: B027
        """Raises if another library has reset the GPU. Every call into the driver does so too."""

    def can_wait_here(self) -> bool:
        """False in a finaliser that has interrupted work which a wait would depend on."""
        return True

    # Memory

    @abstractmethod
    def allocate(self, nbytes: int) -> int: ...

    @abstractmethod
    def free(self, memory: int) -> None: ...

    @abstractmethod
    def allocate_pinned(self, nbytes: int) -> int: ...

    @abstractmethod
    def free_pinned(self, host: int) -> None: ...

    @abstractmethod
    def is_pinned(self, host: int) -> bool: ...

    @abstractmethod
    def wrap(self, handle: Any, nbytes: int) -> int:
        """Someone else's memory. Raises ValueError unless it is `nbytes` on this device."""

    def unwrap(self, memory: int) -> None:  # noqa: B027
        """Releases what we made for wrapped memory, and not the memory."""

    def view(self, memory: int, offset: int, nbytes: int) -> int:
        """What a kernel takes for a part of the memory. It is valid while the result is alive."""
        return memory + offset

    def raw_memory(self, memory: int) -> Any:
        """What the raw module takes for it."""
        return memory

    # Queued copies

    @abstractmethod
    def upload(self, stream: Any, memory: int, offset: int, host: int, nbytes: int) -> None: ...

    @abstractmethod
    def download(self, stream: Any, memory: int, offset: int, host: int, nbytes: int) -> None: ...

    @abstractmethod
    def copy(
        self, stream: Any, memory: int, offset: int, source: int, source_offset: int, nbytes: int
    ) -> None: ...

    @abstractmethod
    def fill(self, stream: Any, memory: int, offset: int, byte: int, nbytes: int) -> None: ...

    # Copies that the host waits for

    def upload_and_wait(self, memory: int, offset: int, host: int, nbytes: int) -> None:
        """Copies after the default stream's work, and returns when the data is on the device."""
        self.upload(self.default_stream, memory, offset, host, nbytes)
        self.wait_for_stream(self.default_stream)

    def stage_upload(self, memory: int, offset: int, host: int, nbytes: int) -> None:
        """The same, after `synchronize`, but only the default stream is sure to see the data."""
        self.upload_and_wait(memory, offset, host, nbytes)

    def wait_for_staged_uploads(self) -> None:  # noqa: B027
        """After this, every stream sees what `stage_upload` was given."""

    def download_and_wait(self, memory: int, offset: int, host: int, nbytes: int) -> None:
        """Copies after the default stream's work, and returns when the data is on the host."""
        self.download(self.default_stream, memory, offset, host, nbytes)
        self.wait_for_stream(self.default_stream)

    def download_during(
        self, wait: Callable[[], None], memory: int, offset: int, host: int, nbytes: int
    ) -> None:
        """Fills `host` after `wait` has waited for the whole device.

        Only the default stream uses this memory, so the device may read it before that.
        """
        wait()
        self.download_and_wait(memory, offset, host, nbytes)

    # Streams and events

    @abstractmethod
    def create_stream(self, priority: int) -> Any: ...

    @abstractmethod
    def destroy_stream(self, stream: Any) -> None:
        """Waits for the stream first."""

    def foreign_stream(self, address: int) -> Any:
        """Needed where it `takes_foreign_streams`."""
        raise NotImplementedError

    @abstractmethod
    def raw_stream(self, stream: Any) -> Any:
        """What the raw module takes for it."""

    @abstractmethod
    def record(self, stream: Any) -> Any:
        """A new event."""

    release_event: Callable[[Any], object]  # which even a driver's own thread may call

    @abstractmethod
    def raw_event(self, event: Any) -> Any:
        """What the raw module takes for it."""

    @abstractmethod
    def is_done(self, event: Any) -> bool: ...

    @abstractmethod
    def seconds_between(self, earlier: Any, later: Any) -> float:
        """Waits for both."""

    @abstractmethod
    def stream_wait_event(self, stream: Any, event: Any) -> None:
        """Later work on the stream waits for the event. The host does not."""

    def order(self, stream: Any, after: Any) -> None:
        """Later work on `stream` waits for what is on the stream `after` now."""
        event = self.record(after)
        self.stream_wait_event(stream, event)
        self.release_event(event)

    # Waiting. Only `synchronize` can spoil a capture of a stream that it was not given.

    @abstractmethod
    def wait_for_event(self, event: Any) -> None: ...

    @abstractmethod
    def wait_for_stream(self, stream: Any) -> None: ...

    @abstractmethod
    def synchronize(self) -> None:
        """Waits for all work on the device."""

    def synchronize_capture_safe(self) -> None:
        """The same, but it may be slower."""
        self.synchronize()

    def is_default_stream_blocked(self) -> bool:
        """While someone captures a blocking stream, any use of the default one spoils that."""
        return False

    def private_stream(self) -> Any:
        """A stream that no user has. Needed where it `takes_foreign_streams`."""
        raise NotImplementedError

    # Graphs. The methods after the first are needed where it `has_graphs`.

    def capture_id(self, stream: Any) -> int:
        """Tells the captures apart that anyone has begun in the driver. 0 if there is none."""
        return 0

    def call_when_graph_dies(self, stream: Any, function: int, argument: int) -> None:
        """The driver calls this C function once the graph of the stream's capture is gone."""
        raise NotImplementedError

    def begin_capture(self, stream: Any) -> None:
        raise NotImplementedError

    def record_in_capture(self, stream: Any) -> Any:
        """An event for `wait_in_capture`, which goes to `destroy_captured_event` afterwards."""
        raise NotImplementedError

    def wait_in_capture(self, stream: Any, event: Any) -> None:
        """The stream joins the event's capture, if it is no part of that yet."""
        raise NotImplementedError

    def destroy_captured_event(self, event: Any) -> None:
        raise NotImplementedError

    def end_capture(self, stream: Any) -> Any:
        """The graph."""
        raise NotImplementedError

    def instantiate(self, graph: Any) -> Any:
        """The executable graph."""
        raise NotImplementedError

    def launch_graph(self, graph_exec: Any, stream: Any) -> None:
        raise NotImplementedError

    def destroy_graph(self, graph: Any) -> None:
        raise NotImplementedError

    def destroy_graph_exec(self, graph_exec: Any) -> None:
        raise NotImplementedError


class BackendWithOwnQueues(Backend):
    """For HSA and OpenCL, where only our own queues have work, and we wait for each in turn.

    A queue is destroyed only with the device, since another thread may be about to wait for it.
    Until then, the queue of a stream that was released serves the next stream.
    """

    def __init__(self, id: str, index: int) -> None:
        super().__init__(id, index)
        self._queues: list[Any] = []
        self._idle: list[Any] = []
        self._in_use: set[Any] = set()

    @abstractmethod
    def _create_queue(self) -> Any: ...

    def create_stream(self, priority: int) -> Any:
        try:
            queue = self._idle.pop()
        except IndexError:
            self._queues.append(queue := self._create_queue())
        self._in_use.add(queue)
        return queue

    def destroy_stream(self, stream: Any) -> None:
        if stream not in self._in_use:  # the device is closed
            return
        try:
            self.wait_for_stream(stream)
        except Error:  # a queue that has failed is not used again
            self._in_use.discard(stream)
        else:
            self._in_use.discard(stream)
            self._idle.append(stream)

    def synchronize(self) -> None:
        failure = None
        for queue in list(self._in_use):
            try:
                self.wait_for_stream(queue)
            except Error as error:  # the others may still be running
                failure = failure or error
        if failure:
            raise failure

    def close(self) -> None:
        self._in_use.clear()
        while self._queues:
            self._queues.pop().close()


def doublings(filled: int, nbytes: int) -> Iterator[tuple[int, int]]:
    """The place and size of each copy from the start that finishes a fill of `nbytes`."""
    while filled < nbytes:
        yield filled, min(filled, nbytes - filled)
        filled *= 2


class Limits(NamedTuple):
    """What a kernel's launches may ask for."""

    threads: int  # in a block
    shared_memory: int  # that a launch may add to the kernel's own; on OpenCL, local memory
    block: Size3
    grid: Size3
    work_items: int  # grid times block, in each dimension
    required_block: Size3 | None = None
    # Why the device cannot take these options, or "" if it can.
    no_shared_memory: str = ""
    no_cluster: str = "it has no thread block clusters"
    no_cooperative: str = "it has no cooperative launch"
    no_attributes: str = "only CUDA has launch attributes"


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
    """A device's way to compile and load code, and to look into it."""

    target: str  # for `gpuctypes.compile`; empty if only the device can compile
    driver_version: int | None = None  # CUDA's, which decides what NVRTC may give it
    most_argument_bytes = 2**63  # lower only where the runtime would crash, and not refuse
    has_templates = True  # and so takes `names`
    release_function: Callable[[Any], object] | None = None  # most go with their module

    def compile(self, request: Request) -> Module:
        compiled = compile_for(self.target, request, driver=self.driver_version)
        module = self.load(compiled.binary)
        module.log, module.lowered = compiled.log, compiled.lowered
        return module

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

    @abstractmethod
    def variable(self, module: Any, name: str) -> tuple[int, int] | None:
        """Its address and size."""

    def active_blocks(self, function: Function, threads: int, shared_memory: int) -> int | None:
        return None


class Shape(NamedTuple):
    """A launch's grid, block and options, which are within the kernel's `Limits`."""

    grid: Size3
    block: Size3
    dimensions: int
    shared_memory: int
    cluster: Size3 | None
    cooperative: bool
    attributes: tuple[Any, ...]


class LaunchCall(NamedTuple):
    function: Any  # a ctypes function with the parameters of cuLaunchKernel
    error: Callable[[str, int], Exception]  # for a function's name and its status
    # Before each call, the guard's question has to be asked: in Python, or else as `read_identity`
    # at this address, with this answer.
    is_current: Callable[[], bool] | None
    identity: tuple[int, int] = (0, 0)


class Launch(ABC):
    """The memory that a driver reads to launch one kernel. Only one thread uses it at a time.

    The caller sets the stream and the shape, writes into `values` and `grid`, and calls `submit`.
    """

    values: list[memoryview]  # the bytes of each argument
    grid: memoryview  # three integers: the count of blocks times `grid_unit`
    grid_unit: Size3 = (1, 1, 1)
    # Where the backend `sets_each_argument`, `setters[i]()` must run after `values[i]` has
    # changed. It gives a status, which goes to `refuse_argument` unless it is 0.
    setters: Sequence[Callable[[], int]] = ()
    # Something of the driver's that it holds, and how to release that.
    handle: Any = None
    release: Callable[[Any], object] | None = None

    @abstractmethod
    def set_stream(self, stream: Any) -> None: ...

    @abstractmethod
    def set_shape(self, shape: Shape) -> None:
        """All but the grid itself."""

    @abstractmethod
    def submit(self, stream: object = None) -> None:
        """It may be given the stream that is set, as all queued work is."""

    def refuse_argument(self, status: int) -> None:
        raise NotImplementedError

    def set_local_size(self, index: int, nbytes: int) -> None:
        """Needed if a parameter can be of the kind "local"."""
        raise NotImplementedError

    def _place_values(self, storage: Any, offsets: Sequence[int], sizes: Sequence[int]) -> None:
        memory = memoryview(storage).cast("B")
        self.values = [memory[offset : offset + size] for offset, size in zip(offsets, sizes)]

    def _pointer_table(self, sizes: Sequence[int]) -> ctypes.Array[ctypes.c_void_p]:
        """Places the values in new memory, and gives their addresses: a `void**`."""
        offsets, end = [], 0
        for size in sizes:
            offsets.append(end)
            end += -(-size // 16) * 16
        storage = ctypes.create_string_buffer(end or 1)
        self._place_values(storage, offsets, sizes)
        start = ctypes.addressof(storage)
        return (ctypes.c_void_p * len(offsets))(*[start + offset for offset in offsets])

"""Makes the function behind a kernel or a launcher, and does what that function leaves out."""

from __future__ import annotations

from collections import deque
from typing import Any, Callable, NamedTuple, Sequence

from ... import _speedups
from ..._foreign import GpuArray
from .._backends.interface import Function, Shape
from .._core.device_state import Handle
from .._core.queueing import Work, queue_work
from .._core.resource import Resource, closed_error
from .._core.streams import Streams, StreamState
from .._interop.arrays import array_readers, other_streams, queue_with_arrays
from .arguments import Argument, byte_count, numpy_real_types
from .code import launch_code
from .pointers import Pointer
from .shapes import largest_grid, make_shape
from .speedups import DriverCalls, with_helper

UNKNOWN = object()  # equals nothing that a user can pass


class Plan(NamedTuple):
    """All that is the same for every launch of a kernel."""

    name: str
    where: str  # the kernel and its device, for errors
    function: Function
    arguments: tuple[Argument, ...]


class Binding(NamedTuple):
    """What `Kernel.bind` settles."""

    shape: Shape
    stream: StreamState
    is_stream_named: bool


class Slot(Handle):
    """The memory for one launch at a time. It remembers what it holds, to save storing it again."""

    stream: StreamState  # of a launcher

    def __init__(self, plan: Plan, kernel: Handle) -> None:
        device, sizes = kernel.device, [argument.size for argument in plan.arguments]
        self.plan, self.program = plan, kernel.keeps
        self.launch = launch = device.backend.new_launch(plan.function, sizes, plan.where)
        super().__init__(device, launch.handle, launch.release, keeps=kernel)
        self.setters, self.grid_view = launch.setters, launch.grid
        self.views = [memory.cast(a.format) for a, memory in zip(plan.arguments, launch.values)]
        self.last: list[object] = [UNKNOWN] * len(sizes)  # what each view holds, if that is known
        self.arrays: list[GpuArray] = []  # other libraries', among the arguments
        self.array_bytes = 0
        self.stream_key: object = None
        # What the last direct call was given, where that cannot change behind our back.
        self.grid = self.block = self.shared_memory = UNKNOWN
        self.cluster = self.cooperative = self.attributes = UNKNOWN

    def set_stream(self, stream: StreamState) -> None:
        self.launch.set_stream(stream.value)
        self.stream_key = stream.key

    def set_shape(self, shape: Shape) -> None:
        self.launch.set_shape(shape)
        self.is_cooperative = shape.cooperative
        for axis, blocks in enumerate(shape.grid):
            self.grid_view[axis] = blocks * self.launch.grid_unit[axis]

    def reshape(self, *given: Any) -> None:
        """For a direct call with a new block or option, or a grid that `regrid` does not take."""
        limits = self.plan.function.limits
        self.set_shape(shape := make_shape(self.plan.where, limits, *given))
        # With these options, only some grids will do, so each is checked in full.
        is_plain = not (shape.cluster or shape.cooperative)
        self.largest_grid = largest_grid(limits, shape.block) if is_plain else (0, 0, 0)
        self.dimensions, self.grid_unit = shape.dimensions, self.launch.grid_unit[0]
        self.most_blocks = self.largest_grid[0] if shape.dimensions == 1 else 0
        self.grid, self.block, self.shared_memory, *options = map(_if_immutable, given)
        self.cluster, self.cooperative, self.attributes = options

    def regrid(self, grid: Any) -> bool:
        """The quick way for a tuple, if only the grid is new. False if it needs `reshape`."""
        if type(grid) is not tuple or len(grid) != self.dimensions:
            return False
        units, most = self.launch.grid_unit, self.largest_grid
        for axis, blocks in enumerate(grid):
            if type(blocks) is not int or not 0 < blocks <= most[axis]:
                return False
            self.grid_view[axis] = blocks * units[axis]
        self.grid = grid
        return True

    def replay(self, stream: object) -> None:
        self.launch.set_stream(stream)
        self.launch.submit()


class Launches:
    """The state behind one launch function.

    It refers to its kernel or launcher only weakly, so that dropping one releases it at once.
    """

    kernel: Callable[[], Any]  # gives the public kernel, which a graph has to keep

    def __init__(
        self, plan: Plan, handle: Handle, streams: Streams, binding: Binding | None = None
    ) -> None:
        self.plan, self.streams, self._is_bound = plan, streams, binding is not None
        self._handles: tuple[Handle, Binding | None] | None = (handle, binding)
        self._closed_with = ""
        self.idle: deque[Slot] = deque()  # A list would reallocate at each pop and append.
        self.driver_calls: DriverCalls | None = None  # for the C helper
        if _speedups.helper:
            shape, stream = binding[:2] if binding else (None, streams.default)
            self.driver_calls = DriverCalls(plan.function, handle, stream, shape)

    def close(self, closed_with: str) -> None:
        """A launch in progress puts its slot into the old queue, and both go when it returns."""
        self._closed_with, self._handles = closed_with, None
        self.idle, self.driver_calls = deque(), None

    def make_function(self, buffer_class: Any) -> Callable[..., None]:
        """The launch function. Only its speed depends on how it is made."""
        plan, streams, (_, binding) = self.plan, self.streams, self._open_handles()
        self._buffer_class = buffer_class
        scope: dict[str, Any] = {
            "__name__": __name__,
            "Buffer": buffer_class,
            "UNKNOWN": UNKNOWN,
            "captures": streams.device.gpu.captures,
            "default": streams.default,
            "find_stream": streams.find,
            "is_int_tuple": is_int_tuple,
            "is_stream_named": binding and binding.is_stream_named,
            "launches": self,
            "numpy_real_types": numpy_real_types,
            "other_streams": other_streams,
            "streams": streams,
        }
        kinds, readers, backend = [], array_readers(streams), streams.device.backend
        for index, argument in enumerate(plan.arguments):
            if argument.kind == "pointer":
                scope[f"pointer{index}"] = Pointer(argument, backend, readers)
                scope[f"elements{index}"] = (argument.element, "")
                kinds.append("typed pointer" if argument.element else "pointer")
            else:
                scope[f"plain{index}"] = argument.plain
                kinds.append(argument.kind)
        variant = (self._is_bound, backend.sets_each_argument, backend.submit_source)
        exec(launch_code(tuple(kinds), *variant), scope)
        launch: Callable[..., None] = scope.pop("function")
        # So that a wrong argument count is reported under the kernel's name. A code object of its
        # own also lets Python specialise it for this scope.
        launch.__code__ = launch.__code__.replace(co_name=plan.name)
        launch.__name__ = launch.__qualname__ = plan.name
        if _speedups.helper:
            return with_helper(launch, self, plan.arguments, streams, buffer_class, self._is_bound)
        return launch

    def new_slot(self) -> Slot:
        """Raises if the kernel or launcher is closed."""
        kernel, binding = self._open_handles()
        slot = Slot(self.plan, kernel)
        if binding:
            slot.stream = binding.stream
            slot.set_stream(binding.stream)
            slot.set_shape(binding.shape)
        return slot

    def _open_handles(self) -> tuple[Handle, Binding | None]:
        if handles := self._handles:
            kernel, binding = handles
            program: Any = kernel.keeps
            if not (
                kernel.is_dropped or program.is_dropped or (binding and binding.stream.is_dropped)
            ):
                return handles
        raise closed_error("launcher" if self._is_bound else "kernel", self._closed_with)

    def queue(
        self,
        slot: Slot,
        stream: StreamState,
        is_named: bool,
        pointers: Sequence[Any],
        others: Sequence[StreamState],
    ) -> bool:
        """Launches where there may be a capture, or with arrays that are on the streams `others`.

        Returns False if a graph that we replay has taken the slot for itself.
        """
        work: Work = slot.launch.submit
        is_taken = False
        resources: list[Resource[Any]] = []  # which only a graph needs
        if stream.capture or stream.is_shared:
            backend = stream.device.backend
            cannot_be_captured = slot.is_cooperative and not backend.captures_cooperative_launches
            if cannot_be_captured and stream.is_captured():
                raise ValueError(f"a cooperative launch cannot be captured on {backend.id}")
            if stream.capture and not backend.has_graphs:
                work, is_taken = slot.replay, True
            resources = [each for each in pointers if type(each) is self._buffer_class]
            resources.append(self.kernel())
        if arrays := slot.arrays:
            nbytes, slot.arrays, slot.array_bytes = slot.array_bytes, [], 0
            queue_with_arrays(stream, others, is_named, work, resources, arrays, nbytes)
        else:
            queue_work(stream, is_named, work, (stream.value,), resources)
        return not is_taken

    def set_local_sizes(self, slot: Slot, *sizes: Any) -> None:
        """For OpenCL's `local` parameters."""
        plan, free = self.plan, self.plan.function.limits.shared_memory
        indices = [n for n, argument in enumerate(plan.arguments) if argument.kind == "local"]
        labels = [f"{plan.arguments[index].label}: a local's size" for index in indices]
        wanted = [byte_count(label, size) for label, size in zip(labels, sizes)]
        if sum(wanted) > free:
            raise ValueError(
                f"{plan.name}: {sum(wanted)} bytes of local memory, but {free} are free"
            )
        for index, label, size in zip(indices, labels, wanted):
            if not size:
                raise ValueError(f"{label} cannot be 0")
            slot.launch.set_local_size(index, size)


def _if_immutable(value: Any) -> Any:
    is_immutable = value is None or type(value) in (int, bool) or is_int_tuple(value)
    return value if is_immutable else UNKNOWN


def is_int_tuple(value: Any) -> bool:
    return type(value) is tuple and set(map(type, value)) == {int}

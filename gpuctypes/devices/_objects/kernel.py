"""A kernel, and a launcher, which is a kernel bound to a grid and a block."""

from __future__ import annotations

import math
import weakref
from typing import TYPE_CHECKING, Any, Optional, Sequence

from .._core.device_state import Handle
from .._core.resource import Resource
from .._core.streams import Streams
from .._launching.launches import Binding, Launches, Plan
from .._launching.shapes import make_shape
from . import Size, StreamLike
from .buffer import Buffer


class _Launchable(Resource[Handle]):
    """Calling it calls a function that was written for its kernel's parameters."""

    # Each object has a `__call__` of its own. A method that passed the call on would add 0.2 us.
    __slots__ = ("__call__",)
    _launches: Launches

    def _start(self, parent: Resource[Any], handle: Handle, launches: Launches) -> None:
        self._launches = launches
        object.__setattr__(self, "__call__", launches.make_function(Buffer))
        Resource.__init__(self, parent, handle)

    def _releases_on_close(self) -> bool:
        return False

    def _give_up_handle(self) -> None:
        self._handle = None
        self._launches.close(self._closed_with)


class Launcher(_Launchable):
    """A kernel with its grid, block and stream settled, from `Kernel.bind`."""

    _what = "launcher"

    def __init__(self, kernel: Kernel, binding: Binding, stream: object) -> None:
        self._where, self._stream = kernel._plan.where, stream  # which is kept alive
        handle = kernel._require()
        launches = Launches(kernel._plan, handle, kernel._streams, binding)
        launches.kernel = weakref.ref(kernel)
        launches.idle.append(launches.new_slot())  # so that the backend's own checks are made now
        self._start(kernel, handle, launches)
        if isinstance(stream, Resource):
            stream._add_dependent(self)

    def __repr__(self) -> str:
        return f"<Launcher of {self._where}>"

    if TYPE_CHECKING:

        def __call__(self, *arguments: Any) -> None:
            """Queues the kernel with these `arguments`, and raises as a call of the kernel does."""


class Kernel(_Launchable):
    """A kernel and its parameter types, from `Program.kernel`. `name` is as it was asked for."""

    _what = "kernel"

    def __init__(
        self, program: Resource[Any], streams: Streams, handle: Handle, plan: Plan
    ) -> None:
        self.name, self._plan, self._streams = plan.name, plan, streams
        launches = Launches(plan, handle, streams)
        launches.kernel = weakref.ref(self)
        self._start(program, handle, launches)

    def __repr__(self) -> str:
        return f"<Kernel {self._plan.where}>"

    if TYPE_CHECKING:

        def __call__(
            self,
            *arguments: Any,
            grid: Size,
            block: Size,
            shared_memory: int = 0,
            stream: Optional[StreamLike] = None,
            cluster: Optional[Size] = None,
            cooperative: bool = False,
            attributes: Optional[Sequence[Any]] = None,
        ) -> None:
            """Queues a launch with these `arguments`. It is safe from several threads.

            `grid`, `block`, `shared_memory`, `stream`, `cluster`, `cooperative` and `attributes`
            are as for `bind`.

            Raises TypeError for a wrong count or type of arguments, and OverflowError for a number
            that does not fit. Raises ValueError for a transposed array, for what is on another
            device, and for a size past the limits.
            """

    def bind(
        self,
        grid: Size,
        block: Size,
        *,
        shared_memory: int = 0,
        stream: Optional[StreamLike] = None,
        cluster: Optional[Size] = None,
        cooperative: bool = False,
        attributes: Optional[Sequence[Any]] = None,
    ) -> Launcher:
        """A launcher for `grid` blocks of `block` threads, each an int or up to three.

        `shared_memory` is the dynamic shared memory in bytes (not on OpenCL). `stream` is one of
        ours or, on CUDA and HIP, a raw handle or anything with `__cuda_stream__`. `cluster` is the
        size of a thread block cluster, in blocks (CUDA, from sm_90). With `cooperative` all blocks
        run at once, and may wait for each other (CUDA and HIP). `attributes` is a list of
        `cuda.CUlaunchAttribute`, for all that these keywords do not cover (CUDA).

        Raises ValueError for a size past the limits, or an option that the device lacks.
        """
        self._require()
        options = (shared_memory, cluster, cooperative, attributes)
        shape = make_shape(self._plan.where, self._plan.function.limits, grid, block, *options)
        return Launcher(
            self, Binding(shape, self._streams.find(stream), stream is not None), stream
        )

    @property
    def max_threads(self) -> Optional[int]:
        """The most threads that a block of this kernel may have."""
        self._require()
        return self._plan.function.limits.threads

    @property
    def registers(self) -> Optional[int]:
        """The registers of each thread (on AMD GPUs, the vector ones). None on OpenCL."""
        self._require()
        return self._plan.function.registers

    @property
    def shared_memory(self) -> Optional[int]:
        """The bytes that the kernel itself declares for each block (OpenCL's local memory)."""
        self._require()
        return self._plan.function.shared_memory

    @property
    def local_memory(self) -> Optional[int]:
        """The bytes of stack and spilled registers of each thread (OpenCL's private memory)."""
        self._require()
        return self._plan.function.local_memory

    def active_blocks(self, block: Size, shared_memory: int = 0) -> Optional[int]:
        """How many blocks one multiprocessor can run at once, or None on HSA and OpenCL.

        `block` and `shared_memory` are as for `bind`.

        Raises ValueError if the kernel cannot be launched so.
        """
        kernel, function = self._require(), self._plan.function
        shape = make_shape(self._plan.where, function.limits, 1, block, shared_memory)
        programs = kernel.device.backend.programs
        return programs.active_blocks(function, math.prod(shape.block), shape.shared_memory)

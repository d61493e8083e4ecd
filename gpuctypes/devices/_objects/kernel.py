"""A kernel, and a launcher, which is a kernel bound to a grid and a block."""

from __future__ import annotations

import math
import weakref
from functools import partial
from typing import TYPE_CHECKING, Any, Optional, Sequence, Type, TypeVar

from .._core.device_state import Handle
from .._core.resource import Resource
from .._launching.launches import Binding, Launches
from .._launching.shapes import make_shape
from . import Size, StreamLike
from .buffer import Buffer

_Self = TypeVar("_Self", bound="_Launchable")


class _Launchable(Resource[Handle], partial):  # type: ignore[type-arg]
    """Calling it calls a function that was written for its kernel's parameters.

    A `partial` passes a call on in C. A `__call__` of ours would add 0.1 to 0.5 us to each launch.
    """

    _launches: Launches

    def __new__(cls: Type[_Self], launches: Launches, *_: object) -> _Self:
        self = super().__new__(cls, launches.make_function(Buffer))
        self._launches = launches
        return self

    def __get__(self: _Self, *_: object) -> _Self:
        return self  # From Python 3.14, a `partial` in a class would bind like a method.

    def _releases_on_close(self) -> bool:
        return False

    def _give_up_handle(self) -> None:
        self._handle = None
        self._launches.close(self._closed_with)


class Launcher(_Launchable):
    """A kernel with its grid, block and stream settled, from `Kernel.bind`."""

    _what = "launcher"

    def __init__(self, launches: Launches, kernel: Kernel, stream: object) -> None:
        self._where, self._stream = kernel._plan.where, stream  # which is kept alive
        launches.kernel = weakref.ref(kernel)
        launches.idle.append(launches.new_slot())  # so that the backend's own checks are made now
        super().__init__(kernel, kernel._require())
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

    def __init__(self, launches: Launches, program: Resource[Any], handle: Handle) -> None:
        self.name, self._plan, self._streams = launches.plan.name, launches.plan, launches.streams
        launches.kernel = weakref.ref(self)
        super().__init__(program, handle)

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
        handle, options = self._require(), (shared_memory, cluster, cooperative, attributes)
        shape = make_shape(self._plan.where, self._plan.function.limits, grid, block, *options)
        binding = Binding(shape, self._streams.find(stream), stream is not None)
        return Launcher(Launches(self._plan, handle, self._streams, binding), self, stream)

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

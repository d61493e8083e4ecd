"""An open device."""

from __future__ import annotations

import ctypes
import operator
import os
import weakref
from functools import partial
from typing import Any, Optional, Sequence

from ..._host_memory import contiguous_view
from .._backends import open_backend
from .._compiling.request import Options, Source, make_request
from .._core.device_state import DeviceState, Handle
from .._core.memory import Allocator, Memory, is_pool_on
from .._core.resource import FORK, Resource
from .._core.streams import Streams
from .._interop.arrays import array_readers
from .._launching.arguments import byte_count
from . import HostBuffer
from .buffer import Buffer
from .event import Event
from .host_data import layout_of, read_host
from .pinned import PinnedBuffer, make_pinned
from .program import Program
from .stream import Stream

_MOST_PRIORITY = 1 << 20  # far past any driver's range, and within a C int


class Device(Resource[Handle]):
    """A device and its default queue, from `gpuctypes.open_device`.

    It has an `id` such as "cuda:0", its `runtime`, its `name`, and the `target` that
    `gpuctypes.compile` takes for it, which is empty on OpenCL.
    """

    _what = "device"

    def __init__(self, runtime: str, index: int, name: str) -> None:
        reuses_memory = is_pool_on()
        backend = open_backend(runtime, index)
        self.id, self.runtime, self.name = backend.id, runtime, name
        self.target = backend.programs.target
        self._state = state = DeviceState(backend)
        self._streams = Streams(state, Stream)
        self._allocator = Allocator(self._streams.default, reuses_memory)
        self._dependents = set()
        # The context. Every other handle of the device keeps it, so it is the last to go.
        self._handle = Handle(state, backend.handle, lambda _: backend.close(), weight=1)
        _devices.add(self)

    def __repr__(self) -> str:
        return f"<Device {self.id} {self.name}>"

    def __del__(self) -> None:
        if getattr(self, "_handle", None) and not self._state.is_exiting:
            self._state.shut_down(is_finaliser=True)

    def close(self) -> None:
        """Waits for the device, and closes all that was made from it.

        Memory that another library's array or graph still uses is freed when that is gone.
        """
        if self._handle:
            self._invalidate(self._what)
            self._state.shut_down(is_finaliser=False)

    def compile(
        self, source: Source, options: Options = (), *, names: Sequence[str] = ()
    ) -> Program:
        """Compiles CUDA C++, HIP C++ (on HIP and HSA) or OpenCL C, and loads it.

        `source` is the text, or the `Path` of a file. `options` has one option in each string, or
        is a single string. `names` lists the instances of templates to make: ["sum<float, 256>"].

        Raises `gpuctypes.CompileError`, with the compiler's `log`, for a broken source.
        """
        request = make_request(source, options, names)
        load = partial(self._state.backend.programs.compile, request)
        return Program(self, self._streams, load)

    def load(self, binary: HostBuffer) -> Program:
        """Loads `binary`, which is from `gpuctypes.compile`, `Program.binary` or a vendor's tool.

        Raises ValueError if it is damaged, and `gpuctypes.Error` if the driver refuses it.
        """
        image = bytes(contiguous_view(binary, writable=False))
        if not image:
            raise ValueError("the binary is empty")
        load = partial(self._state.backend.programs.load, image)
        return Program(self, self._streams, load)

    def alloc(self, nbytes: int) -> Buffer:
        """`nbytes` of uninitialised device memory.

        Raises ValueError if the device can never hold that, and `gpuctypes.Error` if it is full.
        """
        if type(nbytes) is not int or nbytes < 0:
            nbytes = byte_count("nbytes", nbytes)
        return Buffer(
            self, self._streams, self._allocator.allocate(self._require(), nbytes), nbytes
        )

    def upload(self, data: HostBuffer) -> Buffer:
        """A new buffer with a copy of `data`. It waits for the default queue.

        The buffer remembers the data's element type, and a kernel whose pointer is known to be of
        another type refuses it.

        Raises TypeError if the data is no buffer, and ValueError if it has gaps or is transposed.
        """
        (view, host, nbytes, element), state = read_host(data, False), self._state
        if state.gpu.captures:
            state.refuse_in_capture("device.upload")
        memory = self._allocator.allocate(self._require(), nbytes)
        if nbytes:
            state.backend.upload_and_wait(memory.value, 0, host, nbytes)
            memory.default_work_at = 0  # its previous owner's work came before that copy
        buffer = Buffer(self, self._streams, memory, nbytes)
        buffer._layout, memory.element = layout_of(data, view), element
        return buffer

    def wrap(self, memory: Any, nbytes: Optional[int] = None, owner: object = None) -> Buffer:
        """A buffer over `memory` that is not ours. We never free it, and never reuse it.

        `memory` is another library's GPU array, on CUDA and HIP. The buffer keeps the array alive,
        and its work runs after what the array's current stream has queued so far.

        With `nbytes`, `memory` is an address, or on OpenCL a `cl_mem`. We keep `owner` alive until
        the buffer and its work are gone.

        Raises ValueError if it is not that much memory on this device, as far as the runtime can
        tell, and TypeError if it is no such thing.
        """
        context, state, backend = self._require(), self._state, self._state.backend
        element, default_work_at = "", 0
        if nbytes is None:
            value, nbytes, element, array_owner = self._read_array(memory)
            owner, default_work_at = (array_owner, owner), next(state.clock)
        else:
            nbytes = byte_count("nbytes", nbytes)
            value = backend.wrap(_address(memory) if backend.takes_addresses else memory, nbytes)
        weight = max(nbytes if owner is not None else 0, state.least_weight)
        # One of our own objects may be closed, and only its handle keeps its memory then.
        keeps = (context, owner._handle if isinstance(owner, (Buffer, Program)) else None)
        wrapped = Memory(self._streams.default, value, backend.unwrap, weight, keeps)
        wrapped.owner, wrapped.last_stream = owner, None
        wrapped.element, wrapped.default_work_at = element, default_work_at
        return Buffer(self, self._streams, wrapped, nbytes)

    def _read_array(self, value: Any) -> tuple[int, int, str, object]:
        """Makes the default stream wait for the array's own."""
        backend, streams, array = self._state.backend, self._streams, None
        if isinstance(value, Buffer):
            raise TypeError("this is one of our buffers already: for a view of it, use buffer[:]")
        if backend.shares_arrays:
            array = array_readers(streams)[type(value)](value, streams.default)
        if array is None:
            raise TypeError(
                "wrap takes a GPU array (on CUDA and HIP), or an address or a cl_mem together with "
                f"its nbytes, and not just a {type(value).__name__}"
            )
        address, nbytes, element, current_stream, owner = array
        if current_stream:
            theirs = streams.at(current_stream())
            if not (theirs.is_default or theirs.is_captured()):
                streams.default.follow(theirs)
        return address, nbytes, element, owner

    def alloc_pinned(self, nbytes: int) -> PinnedBuffer:
        """`nbytes` of uninitialised host memory, whose queued copies never block.

        Raises `gpuctypes.Error` if the system will not lock that much.
        """
        return make_pinned(self, byte_count("nbytes", nbytes))

    def stream(self, priority: int = 0) -> Stream:
        """A new stream, independent of the default queue and of other streams.

        A lower `priority` is more urgent, as in CUDA. It is clamped to the device's range, and
        ignored on OpenCL.
        """
        try:
            priority = max(-_MOST_PRIORITY, min(operator.index(priority), _MOST_PRIORITY))
        except TypeError:
            raise TypeError(f"priority must be an integer, not {type(priority).__name__}") from None
        return Stream(self, self._streams, priority)

    def record(self) -> Event:
        """An event that is done once all work on the default queue so far is."""
        return Event(self, self._require(), self._streams.default)

    def synchronize(self) -> None:
        """Waits for all work, on every stream. Raises `gpuctypes.Error` if a kernel failed."""
        context = self._require()
        context.device.synchronize()


def _address(value: Any) -> int:
    number = (value.value or 0) if isinstance(value, (ctypes.c_void_p, ctypes.c_uint64)) else value
    if isinstance(number, bool) or not hasattr(number, "__index__") or hasattr(number, "__len__"):
        raise TypeError(
            f"with nbytes, wrap takes an address, not {type(value).__name__}. For a part of an "
            "array, use device.wrap(array)[:nbytes]"
        )
    if (address := operator.index(number)) >> 64:
        raise ValueError(f"{address} is no address")
    return address


_devices: weakref.WeakSet[Device] = weakref.WeakSet()


def _close_after_fork() -> None:
    for device in _devices:
        device._invalidate(FORK)


if hasattr(os, "register_at_fork"):  # This runs after DeviceState's, so it releases nothing.
    os.register_at_fork(after_in_child=_close_after_fork)

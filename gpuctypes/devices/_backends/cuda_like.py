"""What CUDA and HIP share. Their calls differ only in name, and in how a device is made current."""

from __future__ import annotations

import ctypes
import math
import threading
from abc import abstractmethod
from collections import deque
from contextlib import suppress
from ctypes import byref, c_float, c_int, c_uint, c_uint64, c_void_p, memmove
from typing import Any, Callable, Sequence

from ... import _speedups
from ..._cleanup import with_cleanup
from ...errors import Error, UnavailableError
from .._compiling.binaries import Parameter
from .interface import Backend, Function, Launch, LaunchCall, Limits, Module, Shape
from .staging import SMALL_BYTES, Staging
from .untyped import DriverFunction, Untyped, UntypedFunction, as_address, word

# These have the same values in both.
_INVALID_VALUE, _OUT_OF_MEMORY, _INVALID_CONTEXT, _NOT_FOUND, _NOT_READY = 1, 2, 201, 500, 600
CONTEXT_IS_DESTROYED, _CAPTURE_UNJOINED, _CAPTURE_IMPLICIT = 709, 904, 906
_NON_BLOCKING = _PORTABLE = _NO_DESTRUCTOR_SYNC = _MOVE_REFERENCE = 1
_UNTIMED = _RELAXED = 2
_MEMORY_TYPE, _BUFFER_ID, _DEVICE_ORDINAL, _RANGE_START, _RANGE_SIZE = 2, 7, 9, 11, 12
_HOST_MEMORY = 1


class Functions:
    """The driver functions that the two share, under CUDA's names."""

    ctx_synchronize: Untyped
    event_create: Untyped
    event_destroy: Untyped
    event_elapsed_time: Untyped
    event_query: Untyped
    event_record: Untyped
    event_synchronize: Untyped
    func_get_attribute: Untyped
    graph_destroy: Untyped
    graph_exec_destroy: Untyped
    graph_instantiate: Untyped
    graph_launch: Untyped
    graph_retain_user_object: Untyped
    launch_cooperative_kernel: Untyped
    launch_kernel: Untyped
    mem_alloc: Untyped
    mem_free: Untyped
    mem_free_host: Untyped
    mem_host_alloc: Untyped
    memcpy_dtod_async: Untyped
    memcpy_dtoh_async: Untyped
    memcpy_htod_async: Untyped
    memset_d8_async: Untyped
    module_unload: Untyped
    pointer_get_attribute: Untyped
    stream_begin_capture: Untyped
    stream_create: Untyped
    stream_destroy: Untyped
    stream_end_capture: Untyped
    stream_get_capture_info: Untyped
    stream_is_capturing: Untyped
    stream_synchronize: Untyped
    stream_wait_event: Untyped
    thread_exchange_capture_mode: Untyped
    user_object_create: Untyped


class _ThreadVariables(threading.local):
    """What the driver writes its answers to, each with its `byref`, which takes time to make.

    The guard's come with the whole tuple of arguments, which saves ctypes from making that too.
    """

    def __init__(self) -> None:
        identity, mode, status, milliseconds = c_uint64(), c_uint(_RELAXED), c_uint(), c_float()
        self.identity = identity, (None, byref(identity))
        self.capture_mode = mode, (byref(mode),)
        self.capture_status = status, byref(status)
        self.milliseconds = milliseconds, byref(milliseconds)


def _context_check() -> int:
    """A call for which the guard does all that is needed."""
    return 0


class CudaLikeBackend(Backend):
    """Streams, events and graphs are `c_void_p`s here, and the default stream is NULL."""

    default_stream = None
    out_of_memory_statuses = (_OUT_OF_MEMORY,)
    takes_foreign_streams = shares_arrays = has_graphs = True
    submit_source = """\
if launch.read_identity(*launch.question) or launch.answer[0] != launch.identity: launch.submit()
elif status := launch.call(*launch.arguments): raise launch.error(status)"""

    # The raw module's types.
    stream_type: Any
    event_type: Any
    graph_type: Any
    graph_exec_type: Any
    multiprocessors: int

    def __init__(self, id: str, index: int, functions: Functions) -> None:
        super().__init__(id, index)
        self.functions = functions
        self.thread = _ThreadVariables()
        self.identity = 0
        self._sentinel: c_void_p | None = None
        self._events: list[Any] = []
        # Events are used again, since making one takes as long as recording it.
        self._idle_events: deque[Any] = deque()
        self._idle_untimed_events: deque[Any] = deque()
        self.release_event = self._idle_events.append
        self._private_streams: list[c_void_p] = []
        self._staging = Staging(self)

    def close(self) -> None:
        self._staging.close()
        for event in self._events:
            self.release(self.functions.event_destroy, event)
        for stream in self._private_streams:
            self.destroy_stream(stream)
        if self._sentinel:
            self.release(self.functions.mem_free, self._sentinel)

    # The guard. Every call into the driver goes through `call` or `call_relaxed`.

    # cuCtxGetId, or something that is called like it. The number that it writes equals `identity`
    # only if our context is current and has not been reset.
    read_identity: DriverFunction

    def call(self, function: DriverFunction, *arguments: Any) -> int:
        """Calls a driver function in our context. It raises for any status but "not ready"."""
        identity, question = self.thread.identity
        if self.read_identity(*question) or identity.value != self.identity:
            return self._call_in_our_context(self.call, function, arguments)
        if (status := function(*arguments)) and status != _NOT_READY:
            raise self.error(function.__name__, status)
        return status

    def call_relaxed(self, function: DriverFunction, *arguments: Any) -> int:
        """`call` for a function that may wait, allocate or free.

        While any thread captures a stream in the global mode, as torch does, such a function
        spoils that capture, unless its own thread is in the relaxed mode.
        """
        thread = self.thread
        identity, question = thread.identity
        if self.read_identity(*question) or identity.value != self.identity:
            return self._call_in_our_context(self.call_relaxed, function, arguments)
        mode, address = thread.capture_mode  # holds the thread's own mode while that is replaced
        if mode.value != _RELAXED:  # we are a finaliser, in the middle of another call
            return self.call(function, *arguments)
        exchange = self.functions.thread_exchange_capture_mode
        try:
            exchange(*address)
            status = function(*arguments)
            exchange(*address)
        except BaseException:
            if mode.value != _RELAXED:
                exchange(*address)
            self.forget_failure()
            raise
        if status and status != _NOT_READY:
            raise self.error(function.__name__, status)
        return status

    def guard_with_helper(self) -> None:
        """Has the C helper make the usual `call` and `call_relaxed`, with cuCtxGetId."""

        def judge(function: DriverFunction, status: int) -> int:
            if status != _NOT_READY:
                raise self.error(function.__name__, status)
            return status

        types = (UntypedFunction, (c_void_p, ctypes._Pointer), *_speedups.reference_layout())
        identity = (_speedups.address(self.read_identity), self.identity)
        exchange = _speedups.address(self.functions.thread_exchange_capture_mode)
        for name, around in (("call", 0), ("call_relaxed", exchange)):
            about = (getattr(self, name), judge, *types, identity, around, _RELAXED)
            setattr(self, name, _speedups.helper.new_guard(*about))

    def launch_call(self) -> LaunchCall:
        launch = self.functions.launch_kernel
        if isinstance(self.read_identity, UntypedFunction):
            identity = (_speedups.address(self.read_identity), self.identity)
            return LaunchCall(launch, self.error, None, identity)

        def is_current() -> bool:
            identity, question = self.thread.identity
            return not self.read_identity(*question) and identity.value == self.identity

        return LaunchCall(launch, self.error, is_current)

    def release(self, function: DriverFunction, handle: object) -> None:
        """After a reset the handle may be someone else's, and the guard keeps us from it."""
        with suppress(Error):
            self.call_relaxed(function, handle)

    def _call_in_our_context(
        self, call: DriverFunction, function: DriverFunction, arguments: Sequence[Any]
    ) -> int:
        previous = self.get_current()
        identity, question = self.thread.identity

        def switch_and_call() -> int:
            self.set_current(self.handle)
            status = self.read_identity(*question)
            if status not in (0, _INVALID_VALUE, _INVALID_CONTEXT, CONTEXT_IS_DESTROYED):
                raise self.error(function.__name__, status)
            if status or identity.value != self.identity:
                raise Error(
                    f"another library has reset {self.id}, which destroyed all that was on it: "
                    "open the device again"
                )
            return call(function, *arguments)

        def restore() -> None:
            if previous is not None:  # a thread that had no context keeps ours
                self.set_current(previous)
            self.read_identity(*question)  # We may be a finaliser, inside another call.
            self.forget_failure()

        return with_cleanup(switch_and_call, restore)

    def _identify_by_allocation(self) -> None:
        """Where a context has no id. Every allocation has one, and a reset frees them all."""
        self.read_identity = lambda *_: not self.is_current()
        self.call_relaxed(self.functions.mem_alloc, byref(sentinel := c_void_p()), word(1))
        get = self.functions.pointer_get_attribute
        self.call(get, byref(identity := c_uint64()), _BUFFER_ID, sentinel)

        def read_identity(_: None, reference: object) -> int:
            return get(reference, _BUFFER_ID, sentinel) if self.is_current() else _INVALID_CONTEXT

        self._sentinel, self.identity, self.read_identity = sentinel, identity.value, read_identity

    def require_not_reset(self) -> None:
        self.call(_context_check)

    @abstractmethod
    def get_current(self) -> Any:
        """The thread's context or device, or None."""

    @abstractmethod
    def set_current(self, handle: Any) -> None: ...

    @abstractmethod
    def is_current(self) -> bool: ...

    @abstractmethod
    def error(self, function: str, status: int) -> Error: ...

    def forget_failure(self) -> None:
        """HIP remembers a thread's last failure, and torch would report ours as its own."""

    # Memory

    def allocate(self, nbytes: int) -> int:
        self.call_relaxed(self.functions.mem_alloc, byref(memory := c_void_p()), word(nbytes))
        return memory.value or 0

    def free(self, memory: int) -> None:
        self.release(self.functions.mem_free, word(memory))

    def allocate_pinned(self, nbytes: int) -> int:
        host = c_void_p()
        self.call_relaxed(self.functions.mem_host_alloc, byref(host), word(nbytes), _PORTABLE)
        return host.value or 0

    def free_pinned(self, host: int) -> None:
        self.release(self.functions.mem_free_host, word(host))

    def is_pinned(self, host: int) -> bool:
        return self._pointer_attribute(_MEMORY_TYPE, host) == _HOST_MEMORY

    def wrap(self, handle: Any, nbytes: int) -> int:
        address: int = handle
        if self._pointer_attribute(_MEMORY_TYPE, address) in (None, _HOST_MEMORY):
            raise ValueError(f"{address:#x} is no address of memory on a GPU")
        if (index := self._pointer_attribute(_DEVICE_ORDINAL, address)) != self.index:
            raise ValueError(f"the memory at {address:#x} is on GPU {index}, not {self.index}")
        start, size = (self._pointer_attribute(n, address) for n in (_RANGE_START, _RANGE_SIZE))
        # With virtual memory, that range is only reserved, and its end may not be mapped.
        is_mapped = self._pointer_attribute(_MEMORY_TYPE, address + max(nbytes - 1, 0))
        if not is_mapped or (start and size and address + nbytes > start + size):
            raise ValueError(f"the allocation at {address:#x} ends before {nbytes} bytes")
        return address

    def _pointer_attribute(self, attribute: int, address: int) -> int | None:
        """None for an address that the driver does not know."""
        get, value = self.functions.pointer_get_attribute, c_uint64()
        try:
            self.call_relaxed(get, byref(value), attribute, word(address))
        except Error as error:
            if error.code != _INVALID_VALUE:
                raise
            return None
        return value.value

    # Copies

    def upload(self, stream: Any, memory: int, offset: int, host: int, nbytes: int) -> None:
        copy = self.functions.memcpy_htod_async
        self.call(copy, word(memory + offset), word(host), word(nbytes), stream)

    def download(self, stream: Any, memory: int, offset: int, host: int, nbytes: int) -> None:
        copy = self.functions.memcpy_dtoh_async
        self.call(copy, word(host), word(memory + offset), word(nbytes), stream)

    def copy(
        self, stream: Any, memory: int, offset: int, source: int, source_offset: int, nbytes: int
    ) -> None:
        copy = self.functions.memcpy_dtod_async
        self.call(copy, word(memory + offset), word(source + source_offset), word(nbytes), stream)

    def fill(self, stream: Any, memory: int, offset: int, byte: int, nbytes: int) -> None:
        self.call(self.functions.memset_d8_async, word(memory + offset), byte, word(nbytes), stream)

    def upload_and_wait(self, memory: int, offset: int, host: int, nbytes: int) -> None:
        stream = self.default_stream
        if self.is_default_stream_blocked():
            self.synchronize_capture_safe()
            stream = self.private_stream()
        if not self._staging.upload_large(stream, memory + offset, host, nbytes):
            self.upload(stream, memory, offset, host, nbytes)
            self.wait_for_stream(stream)

    def download_and_wait(self, memory: int, offset: int, host: int, nbytes: int) -> None:
        if not self._staging.download_large(memory + offset, host, nbytes):
            super().download_and_wait(memory, offset, host, nbytes)

    def download_during(
        self, wait: Callable[[], None], memory: int, offset: int, host: int, nbytes: int
    ) -> None:
        """A small one is queued first, into pinned memory, so that one wait serves for both."""
        if nbytes > SMALL_BYTES or not (pinned := self._staging.take_small()):
            super().download_during(wait, memory, offset, host, nbytes)
            return
        try:
            self.download(None, memory, offset, pinned, nbytes)
            wait()
            memmove(host, pinned, nbytes)
        finally:
            self._staging.free_small.append(pinned)

    # Streams and events

    def create_stream(self, priority: int) -> c_void_p:
        """The driver clamps the priority."""
        stream = c_void_p()
        self.call_relaxed(self.functions.stream_create, byref(stream), _NON_BLOCKING, priority)
        return stream

    def destroy_stream(self, stream: c_void_p) -> None:
        self.release(self.functions.stream_synchronize, stream)
        self.release(self.functions.stream_destroy, stream)

    def foreign_stream(self, address: int) -> c_void_p:
        return c_void_p(address)

    def private_stream(self) -> c_void_p:
        if not self._private_streams:
            self._private_streams.append(self.create_stream(0))
        return self._private_streams[0]

    def raw_stream(self, stream: c_void_p) -> Any:
        return ctypes.cast(stream, self.stream_type)

    def record(self, stream: Any) -> Any:
        try:
            event = self._idle_events.pop()
        except IndexError:
            event = self.new_event(timed=True)
        try:
            self.call(self.functions.event_record, event, stream)
        except Error:
            self.release_event(event)
            raise
        return event

    def order(self, stream: Any, after: Any) -> None:
        try:
            event = self._idle_untimed_events.pop()
        except IndexError:
            event = self.new_event(timed=False)
        try:
            self.call(self.functions.event_record, event, after)
            self.call(self.functions.stream_wait_event, stream, event, 0)
        finally:
            self._idle_untimed_events.append(event)

    def new_event(self, *, timed: bool) -> Any:
        """One that lives until `close`."""
        self._events.append(event := self._create_event(0 if timed else _UNTIMED))
        return event

    def _create_event(self, flags: int) -> Any:
        self.call_relaxed(self.functions.event_create, byref(event := c_void_p()), flags)
        return event

    def raw_event(self, event: Any) -> Any:
        return ctypes.cast(event, self.event_type)

    def is_done(self, event: Any) -> bool:
        return not self.call_relaxed(self.functions.event_query, event)

    def seconds_between(self, earlier: Any, later: Any) -> float:
        milliseconds, reference = self.thread.milliseconds
        self.wait_for_event(later)
        while self.call(self.functions.event_elapsed_time, reference, earlier, later):
            self.wait_for_event(earlier)  # which is on another stream, and not ready
        return milliseconds.value / 1000

    def stream_wait_event(self, stream: Any, event: Any) -> None:
        self.call(self.functions.stream_wait_event, stream, event, 0)

    # Waiting

    def wait_for_event(self, event: Any) -> None:
        self.call_relaxed(self.functions.event_synchronize, event)

    def wait_for_stream(self, stream: Any) -> None:
        self.call_relaxed(self.functions.stream_synchronize, stream)

    def synchronize(self) -> None:
        self.call(self.functions.ctx_synchronize)

    def synchronize_capture_safe(self) -> None:
        """Freeing waits for the whole device, and is the only call that may do so in a capture."""
        try:
            memory = self.allocate(1)
        except (Error, UnavailableError):  # a spoilt capture is better than a wait left out
            self.synchronize()
        else:
            self.call_relaxed(self.functions.mem_free, word(memory))

    def is_default_stream_blocked(self) -> bool:
        try:
            self.capture_id(self.default_stream)
        except Error as error:
            if error.code != _CAPTURE_IMPLICIT:
                raise
            return True
        return False

    # Graphs

    def capture_id(self, stream: Any) -> int:
        status, reference = self.thread.capture_status
        self.call(self.functions.stream_is_capturing, stream, reference)
        return self._capture_info(stream)[0] + 1 if status.value else 0

    def _capture_info(self, stream: Any) -> tuple[int, c_void_p]:
        """The id and the graph."""
        status, number, graph = c_uint(), c_uint64(), c_void_p()
        answers = (byref(status), byref(number), byref(graph), None, None)
        self.call(self.functions.stream_get_capture_info, stream, *answers)
        return number.value, graph

    def call_when_graph_dies(self, stream: Any, function: int, argument: int) -> None:
        """A user object lives as long as the graph, its copies and its executable graphs do."""
        graph, user_object = self._capture_info(stream)[1], c_void_p()
        destructor = (word(argument), word(function), 1, _NO_DESTRUCTOR_SYNC)
        self.call_relaxed(self.functions.user_object_create, byref(user_object), *destructor)
        retain = self.functions.graph_retain_user_object
        self.call_relaxed(retain, graph, user_object, 1, _MOVE_REFERENCE)

    def begin_capture(self, stream: Any) -> None:
        self.call_relaxed(self.functions.stream_begin_capture, stream, _RELAXED)

    def record_in_capture(self, stream: Any) -> Any:
        """It is never used again, as HIP lets an event remember its place in an earlier graph."""
        self.call(self.functions.event_record, event := self._create_event(_UNTIMED), stream)
        return event

    def wait_in_capture(self, stream: Any, event: Any) -> None:
        self.call(self.functions.stream_wait_event, stream, event, 0)

    def destroy_captured_event(self, event: Any) -> None:
        self.release(self.functions.event_destroy, event)

    def end_capture(self, stream: Any) -> Any:
        graph = self.graph_type()
        try:
            self.call_relaxed(self.functions.stream_end_capture, stream, byref(graph))
        except Error as error:
            if error.code != _CAPTURE_UNJOINED:
                raise
            raise ValueError(f"a stream has not joined the capture again: {error}") from None
        return graph

    def instantiate(self, graph: Any) -> Any:
        graph_exec = self.graph_exec_type()
        self.call_relaxed(self.functions.graph_instantiate, byref(graph_exec), graph, word(0))
        return graph_exec

    def launch_graph(self, graph_exec: Any, stream: Any) -> None:
        self.call_relaxed(self.functions.graph_launch, graph_exec, stream)

    def destroy_graph(self, graph: Any) -> None:
        self.release(self.functions.graph_destroy, graph)

    def destroy_graph_exec(self, graph_exec: Any) -> None:
        self.release(self.functions.graph_exec_destroy, graph_exec)

    # Kernels

    def look_up(self, get: DriverFunction, *arguments: Any) -> bool:
        """Whether `get` found the function or variable."""
        try:
            self.call_relaxed(get, *arguments)
        except Error as error:
            if error.code != _NOT_FOUND:
                raise
            return False
        return True

    def function_attribute(self, function: Any, attribute: int) -> int:
        self.call_relaxed(
            self.functions.func_get_attribute, byref(n := c_int()), attribute, function
        )
        return n.value

    def describe_function(
        self,
        handle: Any,
        module: Module,
        symbol: str,
        parameters: list[Parameter] | None,
        limits: Limits,
    ) -> Function:
        """`limits` are the device's. The first five attributes have the same numbers in both."""
        threads, shared, _, local, registers = (
            self.function_attribute(handle, n) for n in range(5)
        )
        limits = limits._replace(threads=threads, shared_memory=limits.shared_memory - shared)
        return Function(handle, module, symbol, parameters, limits, registers, shared, local)


class CudaLikeLaunch(Launch):
    """For a launch call that takes every size as an argument."""

    def __init__(
        self, backend: CudaLikeBackend, function: Function, sizes: Sequence[int], where: str
    ) -> None:
        self._backend, self._function, self._where = backend, function, where
        self._table = self._pointer_table(sizes)
        self._dimensions = (c_uint * 7)()  # the grid, the block and the shared memory
        self._stream = c_void_p()
        self.grid = memoryview(self._dimensions).cast("B").cast("I")
        # The guard, for `submit_source`. A memoryview is quicker to read than a `value`.
        self.read_identity, self.identity = backend.read_identity, backend.identity
        self.question = (None, byref(answer := c_uint64()))
        self.answer = memoryview(answer).cast("B").cast("Q")

    def set_stream(self, stream: Any) -> None:
        self._stream.value = stream and stream.value

    def set_shape(self, shape: Shape) -> None:
        if shape.cooperative:
            self._check_that_all_blocks_fit(shape)
        self._dimensions[3:] = [*shape.block, shape.shared_memory]
        self._prepare_call(shape)

    def _prepare_call(self, shape: Shape) -> None:
        """ctypes reads these variables anew at each call."""
        functions, function = self._backend.functions, word(as_address(self._function.handle))
        dimensions = [c_uint.from_buffer(self._dimensions, 4 * n) for n in range(7)]
        arguments: tuple[object, ...] = (function, *dimensions, self._stream, self._table)
        if shape.cooperative:
            self.call, self.arguments = functions.launch_cooperative_kernel, arguments
        else:
            self.call, self.arguments = functions.launch_kernel, (*arguments, None)

    def submit(self, stream: object = None) -> None:
        self._backend.call(self.call, *self.arguments)

    def error(self, status: int) -> Error:
        return self._backend.error(self.call.__name__, status)

    def _check_that_all_blocks_fit(self, shape: Shape) -> None:
        backend, threads = self._backend, math.prod(shape.block)
        each = backend.programs.active_blocks(self._function, threads, shape.shared_memory) or 0
        if math.prod(shape.grid) > each * backend.multiprocessors:
            raise ValueError(
                f"a cooperative grid of {math.prod(shape.grid)} blocks cannot run at once: "
                f"{self._where} allows {each * backend.multiprocessors}"
            )

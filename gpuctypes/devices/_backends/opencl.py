"""The OpenCL backend: a context and in-order queues for one device."""

from __future__ import annotations

import ctypes
import itertools
from _thread import RLock
from bisect import bisect_left, bisect_right
from contextlib import suppress
from ctypes import byref, c_size_t
from functools import partial
from typing import Any, Sequence

from ... import opencl as cl
from ..._checked import checked
from ..._checked.statuses import status_error
from ..._cleanup import holding
from ..._cpython import is_only_in
from ...errors import Error
from . import amd
from .interface import BackendWithOwnQueues, Found, Function, Launch, Shape, doublings
from .opencl_programs import OpenclPrograms, device_number, is_nvidias, number_info, text_info
from .untyped import DriverFunction, Untyped, as_address, word

_api = checked(cl)
_AMD = 0x1002
_NO_EVENTS = (0, None, None)
_MOST_QUEUED = 8192  # or a loop that outruns the device would fill the host's memory
_MOST_SUB_BUFFERS = 64  # of one buffer, since each slows PoCL's work on it
_NVIDIA_FILLS = 2**31  # further into a buffer than this, its own fill can fault
_SEED_BYTES = 1 << 20
_BYTES = [bytes([byte]) for byte in range(256)]
_ONE = word(1)


class _Functions:
    barrier = Untyped(lambda: cl.clEnqueueBarrierWithWaitList)
    copy_buffer = Untyped(lambda: cl.clEnqueueCopyBuffer)
    event_info = Untyped(lambda: cl.clGetEventInfo)
    fill_buffer = Untyped(lambda: cl.clEnqueueFillBuffer)
    flush = Untyped(lambda: cl.clFlush)
    marker = Untyped(lambda: cl.clEnqueueMarkerWithWaitList)
    nd_range_kernel = Untyped(lambda: cl.clEnqueueNDRangeKernel)
    read_buffer = Untyped(lambda: cl.clEnqueueReadBuffer)
    release_event = Untyped(lambda: cl.clReleaseEvent)
    set_kernel_arg = Untyped(lambda: cl.clSetKernelArg)
    write_buffer = Untyped(lambda: cl.clEnqueueWriteBuffer)


_functions = _Functions()


class _Queue:
    def __init__(self, handle: cl.cl_command_queue) -> None:
        self.handle, self.word = handle, word(as_address(handle))
        self.commands = itertools.count(1)

    def enqueue(self, function: DriverFunction, *arguments: object) -> None:
        if status := function(self.word, *arguments):
            raise status_error(cl, "cl_int", function.__name__, status)
        if not next(self.commands) % _MOST_QUEUED:
            self.finish()

    def finish(self) -> None:
        _api.clFinish(self.handle)

    def close(self) -> None:
        cl.clReleaseCommandQueue(self.handle)


class _Memory(int):
    """A `cl_mem`, with the sub-buffers that kernels have had for its views."""

    def __init__(self, address: int) -> None:
        self.word = word(address)
        # By start and stop, oldest first. Each is in a list, so that we can tell if a view has it.
        self.sub_buffers: dict[tuple[int, int], list[int]] = {}
        self.most_sub_buffers = _MOST_SUB_BUFFERS
        self.is_sub_buffer = False


class OpenclBackend(BackendWithOwnQueues):
    """The handle is the queue, from which clGetCommandQueueInfo gives the context and device."""

    takes_addresses = False
    sets_each_argument = True
    submit_source = f"""\
if status := launch.call(*launch.arguments): raise launch.error(status)
if not next(launch.queue.commands) % {_MOST_QUEUED}: launch.queue.finish()"""
    rounds_sizes = False  # as raw calls on a buffer's handle see its size
    out_of_memory_statuses = (
        cl.CL_MEM_OBJECT_ALLOCATION_FAILURE,
        cl.CL_OUT_OF_RESOURCES,
        cl.CL_OUT_OF_HOST_MEMORY,
    )

    @staticmethod
    def find_devices() -> Found:
        try:
            devices, failures = _all_devices()
        except Error as error:
            if error.code != cl.CL_PLATFORM_NOT_FOUND_KHR:
                raise
            return Found(problem=str(error))
        names = [text_info(_api.clGetDeviceInfo, d, cl.CL_DEVICE_NAME).strip() for d in devices]
        return Found(names, _hidden(devices), "; ".join(map(str, failures)), bool(failures))

    def __init__(self, id: str, index: int) -> None:
        super().__init__(id, index)
        device = self._device = _all_devices()[0][index]
        self.memory_size = device_number(device, cl.CL_DEVICE_GLOBAL_MEM_SIZE)
        self.max_allocation = device_number(device, cl.CL_DEVICE_MAX_MEM_ALLOC_SIZE)
        self._is_nvidias = is_nvidias(device)
        if self._is_nvidias:  # it names a quarter of the memory, and serves all of it
            self.max_allocation = self.memory_size
        self._alignment = device_number(device, cl.CL_DEVICE_MEM_BASE_ADDR_ALIGN) // 8
        self._sub_buffer_lock = RLock()
        self.release_event = _functions.release_event
        self._pinned: dict[int, tuple[cl.cl_mem, int]] = {}  # by address, with its size
        self._context = _api.clCreateContext(None, 1, device, None, None)
        try:
            self.programs = OpenclPrograms(self._context, device, index)
            self.default_stream = self.create_stream(0)
            self.handle = self.default_stream.handle
            # For what must not wait behind the user's work.
            self._queues.append(side_queue := self._create_queue())
            self._side_queue = side_queue.handle
        except Error:
            self.close()
            raise

    def close(self) -> None:
        super().close()
        cl.clReleaseContext(self._context)

    def new_launch(self, function: Function, sizes: Sequence[int], where: str) -> Launch:
        return _OpenclLaunch(function, sizes, where)

    # Memory

    def allocate(self, nbytes: int) -> int:
        handle = _api.clCreateBuffer(self._context, cl.CL_MEM_READ_WRITE, nbytes, None)
        if self._is_nvidias:  # which would find out only at first use that the memory is full
            try:
                empty = cl.CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED
                _api.clEnqueueMigrateMemObjects(self._side_queue, 1, handle, empty, *_NO_EVENTS)
                _api.clFinish(self._side_queue)
            except Error:
                _release(handle)
                raise
        return _Memory(as_address(handle))

    def free(self, memory: Any) -> None:
        self._release_sub_buffers(memory)
        _release(self.raw_memory(memory))

    def _release_sub_buffers(self, memory: _Memory) -> None:
        while memory.sub_buffers:  # the newest first
            cl.clReleaseMemObject(self.raw_memory(memory.sub_buffers.popitem()[1][0]))

    def allocate_pinned(self, nbytes: int) -> int:
        """OpenCL pins the host memory of a buffer that it has allocated and mapped."""
        queue, access = self._side_queue, cl.CL_MAP_READ | cl.CL_MAP_WRITE
        handle = _api.clCreateBuffer(self._context, cl.CL_MEM_ALLOC_HOST_PTR, nbytes, None)
        try:
            host = _api.clEnqueueMapBuffer(queue, handle, True, access, 0, nbytes, *_NO_EVENTS) or 0
        except Error:
            _release(handle)
            raise
        cl.clRetainCommandQueue(queue)  # for the unmapping, which may come after `close`
        self._pinned[host] = handle, nbytes
        return host

    def free_pinned(self, host: int) -> None:
        queue, (handle, _) = self._side_queue, self._pinned.pop(host)
        cl.clEnqueueUnmapMemObject(queue, handle, host, *_NO_EVENTS)
        cl.clFinish(queue)
        _release(handle)
        cl.clReleaseCommandQueue(queue)

    def is_pinned(self, host: int) -> bool:
        pinned = self._pinned.copy()
        return any(start <= host < start + nbytes for start, (_, nbytes) in pinned.items())

    def wrap(self, handle: Any, nbytes: int) -> int:
        if not isinstance(handle, cl.cl_mem):
            raise TypeError(
                f"OpenCL's memory is a cl_mem, not {type(handle).__name__}. For pyopencl's, pass "
                "ctypes.cast(buffer.int_ptr, opencl.cl_mem)"
            )
        if not handle:
            raise ValueError("the cl_mem is NULL")
        ask = partial(number_info, _api.clGetMemObjectInfo, handle)
        if ask(cl.CL_MEM_CONTEXT) != as_address(self._context):
            raise ValueError(f"the cl_mem belongs to another context than {self.id}'s")
        if nbytes > (size := ask(cl.CL_MEM_SIZE)):
            raise ValueError(f"the allocation of {size} bytes ends before {nbytes} bytes")
        memory = _Memory(as_address(handle))
        memory.is_sub_buffer = bool(ask(cl.CL_MEM_ASSOCIATED_MEMOBJECT))
        _api.clRetainMemObject(handle)
        return memory

    def unwrap(self, memory: Any) -> None:
        self._release_sub_buffers(memory)
        cl.clReleaseMemObject(self.raw_memory(memory))  # only the reference that `wrap` took

    def raw_memory(self, memory: int) -> cl.cl_mem:
        return ctypes.cast(memory, cl.cl_mem)

    def view(self, memory: Any, offset: int, nbytes: int) -> int:
        """A sub-buffer. It is kept after its view is gone, and serves the next of that place."""
        if not nbytes:
            return 0
        if memory.is_sub_buffer:  # of which OpenCL makes no further one
            if offset:
                raise ValueError(
                    f"this view starts at byte {offset} of a wrapped sub-buffer, and OpenCL can "
                    "give a kernel only its start: wrap the whole cl_mem, and take a view of that"
                )
            return int(memory)
        if offset % self._alignment:
            raise ValueError(
                f"this view starts at byte {offset}, but OpenCL can give a kernel only one that is "
                f"aligned to {self._alignment} bytes"
            )
        place = (offset, offset + nbytes)
        if place not in memory.sub_buffers and len(memory.sub_buffers) >= memory.most_sub_buffers:
            self.synchronize()  # PoCL dies if one goes while work is in flight on its buffer
            holding(self._sub_buffer_lock, lambda: self._release_unused_sub_buffers(memory))

        def find_or_make() -> Any:
            if place not in memory.sub_buffers:
                region = (cl.CL_BUFFER_CREATE_TYPE_REGION, cl.cl_buffer_region(offset, nbytes))
                handle = _api.clCreateSubBuffer(self.raw_memory(memory), 0, *region)
                memory.sub_buffers[place] = [as_address(handle)]
            return memory.sub_buffers[place][0]

        return holding(self._sub_buffer_lock, find_or_make)  # type: ignore[no-any-return]

    def _release_unused_sub_buffers(self, memory: _Memory) -> None:
        """NVIDIA's driver dies if one goes while a later one overlaps it."""
        kept: list[int] = []  # the sorted starts and stops of what the later ones cover
        for (start, stop), holder in reversed(list(memory.sub_buffers.items())):
            first, last = bisect_right(kept, start), bisect_left(kept, stop)
            is_overlapped = first % 2 or first < last
            if not is_overlapped and is_only_in(holder):
                handle = self.raw_memory(holder[0])
                # A finished command may let go of it only after the wait has returned.
                if number_info(_api.clGetMemObjectInfo, handle, cl.CL_MEM_REFERENCE_COUNT) == 1:
                    del memory.sub_buffers[start, stop]
                    cl.clReleaseMemObject(handle)
                    continue
            kept[first:last] = [start] * (1 - first % 2) + [stop] * (1 - last % 2)
        memory.most_sub_buffers = max(_MOST_SUB_BUFFERS, 2 * len(memory.sub_buffers))

    # Copies

    def upload(self, stream: _Queue, memory: Any, offset: int, host: int, nbytes: int) -> None:
        write = _functions.write_buffer
        stream.enqueue(write, memory.word, 0, word(offset), word(nbytes), word(host), 0, None, None)

    def download(self, stream: _Queue, memory: Any, offset: int, host: int, nbytes: int) -> None:
        read = _functions.read_buffer
        stream.enqueue(read, memory.word, 0, word(offset), word(nbytes), word(host), 0, None, None)

    def upload_and_wait(self, memory: Any, offset: int, host: int, nbytes: int) -> None:
        where = (word(offset), word(nbytes), word(host))
        self.default_stream.enqueue(_functions.write_buffer, memory.word, 1, *where, *_NO_EVENTS)
        _api.clFinish(self.handle)  # a blocking write may return once the data is staged

    def download_and_wait(self, memory: Any, offset: int, host: int, nbytes: int) -> None:
        where = (word(offset), word(nbytes), word(host))
        self.default_stream.enqueue(_functions.read_buffer, memory.word, 1, *where, *_NO_EVENTS)

    def copy(
        self, stream: _Queue, memory: Any, offset: int, source: Any, source_offset: int, nbytes: int
    ) -> None:
        where = (word(source_offset), word(offset), word(nbytes))
        stream.enqueue(_functions.copy_buffer, source.word, memory.word, *where, *_NO_EVENTS)

    def fill(self, stream: _Queue, memory: Any, offset: int, byte: int, nbytes: int) -> None:
        if not self._is_nvidias or offset + nbytes < _NVIDIA_FILLS:
            fill, start, size = _functions.fill_buffer, word(offset), word(nbytes)
            stream.enqueue(fill, memory.word, _BYTES[byte], _ONE, start, size, 0, None, None)
            return
        seed = self.allocate(filled := min(nbytes, _SEED_BYTES))
        try:
            self.fill(stream, seed, 0, byte, filled)
            self.copy(stream, memory, offset, seed, 0, filled)
        finally:
            self.free(seed)  # queued commands hold references of their own
        for start, size in doublings(filled, nbytes):
            self.copy(stream, memory, offset + start, memory, offset, size)

    # Streams and events

    def _create_queue(self) -> _Queue:
        flags = cl.CL_QUEUE_PROFILING_ENABLE
        return _Queue(_api.clCreateCommandQueue(self._context, self._device, flags))

    def raw_stream(self, stream: _Queue) -> cl.cl_command_queue:
        return stream.handle

    def record(self, stream: _Queue) -> cl.cl_event:
        stream.enqueue(_functions.marker, 0, None, byref(event := cl.cl_event()))
        # Or the work may not start, and whoever waits for it never go on.
        if status := _functions.flush(stream.word):
            raise status_error(cl, "cl_int", "clFlush", status)
        return event

    def raw_event(self, event: cl.cl_event) -> cl.cl_event:
        return event

    def is_done(self, event: cl.cl_event) -> bool:
        name, status = cl.CL_EVENT_COMMAND_EXECUTION_STATUS, cl.cl_int()
        if failure := _functions.event_info(event, name, word(4), byref(status), None):
            raise status_error(cl, "cl_int", "clGetEventInfo", failure)
        if status.value < 0:
            raise status_error(cl, "cl_int", "a queued command", status.value)
        return status.value == cl.CL_COMPLETE

    def seconds_between(self, earlier: cl.cl_event, later: cl.cl_event) -> float:
        def end_of(event: cl.cl_event) -> int:
            self.wait_for_event(event)
            return number_info(_api.clGetEventProfilingInfo, event, cl.CL_PROFILING_COMMAND_END)

        return (end_of(later) - end_of(earlier)) / 1e9

    def stream_wait_event(self, stream: _Queue, event: cl.cl_event) -> None:
        stream.enqueue(_functions.barrier, 1, byref(event), None)

    def wait_for_event(self, event: cl.cl_event) -> None:
        _api.clWaitForEvents(1, event)

    def wait_for_stream(self, stream: _Queue) -> None:
        stream.finish()


def _release(handle: cl.cl_mem) -> None:
    with suppress(Error):
        _api.clReleaseMemObject(handle)


class _OpenclLaunch(Launch):
    """Arguments are the state of a kernel object, so each launch has one of its own."""

    def __init__(self, function: Function, sizes: Sequence[int], where: str) -> None:
        if function.limits.shared_memory < 0:
            raise ValueError(
                f"{where} needs {-function.limits.shared_memory} bytes more local memory than "
                "the device has"
            )
        self._where = where
        kernel = _api.clCreateKernel(function.module.handle, function.symbol)
        self.handle, self.release = kernel, cl.clReleaseKernel
        self._kernel = word(as_address(kernel))
        self.setters = [
            partial(_functions.set_kernel_arg, self._kernel, index, word(size), word(address))
            for index, (size, address) in enumerate(zip(sizes, self._pointer_table(sizes)))
        ]
        items, self._block = (c_size_t * 3)(), (c_size_t * 3)()
        self.grid = memoryview(items).cast("B").cast("Q")
        # For clEnqueueNDRangeKernel. The queue and the count of dimensions are filled in later.
        work_sizes = (byref(items), byref(self._block))
        self.call = _functions.nd_range_kernel
        self.arguments: tuple[Any, ...] = (None, self._kernel, 0, None, *work_sizes, *_NO_EVENTS)

    def set_stream(self, stream: _Queue) -> None:
        self.queue, self.arguments = stream, (stream.word, *self.arguments[1:])

    def set_shape(self, shape: Shape) -> None:
        self._block[:], self.grid_unit = list(shape.block), shape.block
        self._dimensions = shape.dimensions
        self.arguments = (*self.arguments[:2], shape.dimensions, *self.arguments[3:])

    def set_local_size(self, index: int, nbytes: int) -> None:
        if status := _functions.set_kernel_arg(self._kernel, index, word(nbytes), None):
            self.refuse_argument(status)

    def refuse_argument(self, status: int) -> None:
        raise status_error(cl, "cl_int", "clSetKernelArg", status)

    def submit(self, stream: object = None) -> None:
        if status := _functions.nd_range_kernel(*self.arguments):
            raise self.error(status)
        if not next(self.queue.commands) % _MOST_QUEUED:
            self.queue.finish()

    def error(self, status: int) -> Error:
        error = status_error(cl, "cl_int", "clEnqueueNDRangeKernel", status)
        if status in (cl.CL_INVALID_WORK_GROUP_SIZE, cl.CL_OUT_OF_RESOURCES):
            sizes = " x ".join(map(str, self.grid_unit[: self._dimensions]))
            error.args = (f"{error}\nThe driver would not run {self._where} in blocks of {sizes}.",)
        return error


def _all_devices() -> tuple[list[cl.cl_device_id], list[Error]]:
    """GPUs first. A broken platform must not hide the others, so its failure is only noted."""
    _api.clGetPlatformIDs(0, None, count := cl.cl_uint())
    platforms = (cl.cl_platform_id * count.value)()
    if platforms:
        _api.clGetPlatformIDs(len(platforms), platforms, None)
    found: list[cl.cl_device_id] = []
    failures = []
    for platform in platforms:
        try:
            _api.clGetDeviceIDs(platform, cl.CL_DEVICE_TYPE_ALL, 0, None, count)
            if devices := (cl.cl_device_id * count.value)():
                _api.clGetDeviceIDs(platform, cl.CL_DEVICE_TYPE_ALL, len(devices), devices, None)
                found += devices
        except Error as error:
            if error.code != cl.CL_DEVICE_NOT_FOUND:
                failures.append(error)
    return sorted(found, key=lambda device: not _is_gpu(device)), failures


def _hidden(devices: list[cl.cl_device_id]) -> list[int]:
    """A platform numbers AMD's GPUs as HIP does."""
    gpus: dict[int, list[int]] = {}
    for index, device in enumerate(devices):
        if _is_gpu(device) and device_number(device, cl.CL_DEVICE_VENDOR_ID) == _AMD:
            gpus.setdefault(device_number(device, cl.CL_DEVICE_PLATFORM), []).append(index)
    return [own[n] for own in gpus.values() for n in amd.hidden_from_hip([""] * len(own))]


def _is_gpu(device: cl.cl_device_id) -> bool:
    return bool(device_number(device, cl.CL_DEVICE_TYPE) & cl.CL_DEVICE_TYPE_GPU)

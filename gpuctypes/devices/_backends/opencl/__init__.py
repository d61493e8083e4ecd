"""The OpenCL backend: a context and in-order queues for one device."""

from __future__ import annotations

import ctypes
from contextlib import ExitStack, suppress
from typing import Callable

from .... import opencl as cl
from ...._checked import checked
from ...._checked.statuses import status_error
from ....errors import Error
from ..interface import BackendWithOwnQueues, Found
from . import platforms
from .launch import OpenclSubmission
from .programs import OpenclPrograms
from .queries import device_number, is_nvidias, number_info
from .sub_buffers import SubBuffers

_api = checked(cl)
_NO_EVENTS = (0, None, None)
_NVIDIA_FILLS = 2**31  # further into a buffer than this, its own fill can fault
_SEED_BYTES = 1 << 20


class OpenclBackend(BackendWithOwnQueues):
    """The handle is the queue, from which clGetCommandQueueInfo gives the context and device."""

    takes_addresses = False
    submission = OpenclSubmission
    out_of_memory = (
        cl.CL_MEM_OBJECT_ALLOCATION_FAILURE,
        cl.CL_OUT_OF_RESOURCES,
        cl.CL_OUT_OF_HOST_MEMORY,
    )

    @staticmethod
    def find_devices() -> Found:
        return platforms.find_devices()

    def __init__(self, index: int) -> None:
        super().__init__(index)
        device = self._device = platforms.all_devices()[0][index]
        self.memory_size = device_number(device, cl.CL_DEVICE_GLOBAL_MEM_SIZE)
        self.max_allocation = device_number(device, cl.CL_DEVICE_MAX_MEM_ALLOC_SIZE)
        self._is_nvidias = is_nvidias(device)
        if self._is_nvidias:  # it names a quarter of the memory, and serves all of it
            self.max_allocation = self.memory_size
        self._alignment = device_number(device, cl.CL_DEVICE_MEM_BASE_ADDR_ALIGN) // 8
        self._sub_buffers = SubBuffers()
        self._context = _api.clCreateContext(None, 1, device, None, None)
        try:
            self.programs = OpenclPrograms(self._context, device, index)
            self.handle = self.default_queue = self.new_queue()
            # For what must not wait behind the user's work.
            self._queues.append(side_queue := self._create_queue())
            self._side_queue = side_queue
        except Error:
            self.close()
            raise

    def _create_queue(self) -> cl.cl_command_queue:
        return _api.clCreateCommandQueue(self._context, self._device, cl.CL_QUEUE_PROFILING_ENABLE)

    def close(self) -> None:
        for queue in self._queues:
            cl.clReleaseCommandQueue(queue)
        cl.clReleaseContext(self._context)

    def wait_for_queue(self, queue: cl.cl_command_queue) -> None:
        _api.clFinish(queue)

    def block_size(self, nbytes: int) -> int:
        return nbytes  # raw calls on the handle see its size

    def allocate(self, nbytes: int) -> cl.cl_mem:
        memory = _api.clCreateBuffer(self._context, cl.CL_MEM_READ_WRITE, nbytes, None)
        if self._is_nvidias:  # which would find out only at first use that the memory is full
            try:
                empty = cl.CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED
                _api.clEnqueueMigrateMemObjects(self._side_queue, 1, memory, empty, *_NO_EVENTS)
                _api.clFinish(self._side_queue)
            except Error:
                self.free(memory)
                raise
        return memory

    def free(self, memory: cl.cl_mem) -> None:
        self._sub_buffers.release_those_of(memory)
        with suppress(Error):
            _api.clReleaseMemObject(memory)

    def part_of(self, memory: cl.cl_mem, offset: int, nbytes: int) -> cl.cl_mem:
        if not nbytes:
            return cl.cl_mem()
        if offset % self._alignment:
            raise ValueError(
                f"this view starts at byte {offset}, but OpenCL can give a kernel only one that is "
                f"aligned to {self._alignment} bytes"
            )
        return self._sub_buffers.take(memory, offset, nbytes)

    def release_part(self, part: cl.cl_mem) -> None:
        if part:
            self._sub_buffers.give_back(part, self.wait_quietly)

    def allocate_pinned(self, nbytes: int) -> tuple[int, Callable[[], None]]:
        """OpenCL pins the host memory of a buffer that it has allocated and mapped."""
        queue, access = self._side_queue, cl.CL_MAP_READ | cl.CL_MAP_WRITE
        with ExitStack() as undo:
            cl.clRetainCommandQueue(queue)
            undo.callback(cl.clReleaseCommandQueue, queue)
            memory = _api.clCreateBuffer(self._context, cl.CL_MEM_ALLOC_HOST_PTR, nbytes, None)
            undo.callback(self.free, memory)
            address = _api.clEnqueueMapBuffer(queue, memory, True, access, 0, nbytes, *_NO_EVENTS)
            undo.callback(cl.clFinish, queue)
            undo.callback(cl.clEnqueueUnmapMemObject, queue, memory, address, *_NO_EVENTS)
            return address or 0, undo.pop_all().close

    def write(
        self,
        queue: cl.cl_command_queue,
        memory: cl.cl_mem,
        offset: int,
        host: int,
        nbytes: int,
        wait: bool,
    ) -> None:
        _api.clEnqueueWriteBuffer(queue, memory, int(wait), offset, nbytes, host, *_NO_EVENTS)
        if wait:  # a blocking write may return once the data is staged, and other queues go on
            _api.clFinish(queue)

    def read(
        self,
        queue: cl.cl_command_queue,
        memory: cl.cl_mem,
        offset: int,
        host: int,
        nbytes: int,
        wait: bool,
    ) -> None:
        _api.clEnqueueReadBuffer(queue, memory, int(wait), offset, nbytes, host, *_NO_EVENTS)

    def copy(
        self,
        queue: cl.cl_command_queue,
        memory: cl.cl_mem,
        offset: int,
        source: cl.cl_mem,
        source_offset: int,
        nbytes: int,
    ) -> None:
        _api.clEnqueueCopyBuffer(queue, source, memory, source_offset, offset, nbytes, *_NO_EVENTS)

    def fill(
        self, queue: cl.cl_command_queue, memory: cl.cl_mem, offset: int, byte: int, nbytes: int
    ) -> None:
        if not self._is_nvidias or offset + nbytes < _NVIDIA_FILLS:
            _api.clEnqueueFillBuffer(queue, memory, bytes([byte]), 1, offset, nbytes, *_NO_EVENTS)
            return
        filled = min(nbytes, _SEED_BYTES)
        seed = self.allocate(filled)
        try:
            self.fill(queue, seed, 0, byte, filled)
            self.copy(queue, memory, offset, seed, 0, filled)
        finally:
            self.free(seed)  # queued commands hold references of their own
        self._spread(queue, memory, offset, filled, nbytes)

    def record(self, queue: cl.cl_command_queue, *, timed: bool = False) -> cl.cl_event:
        _api.clEnqueueMarkerWithWaitList(queue, 0, None, event := cl.cl_event())
        _api.clFlush(queue)  # or the work may not start, and whoever waits for it never go on
        return event

    def queue_wait(self, queue: cl.cl_command_queue, event: cl.cl_event) -> None:
        _api.clEnqueueBarrierWithWaitList(queue, 1, event, None)

    def is_done(self, event: cl.cl_event) -> bool:
        name, status = cl.CL_EVENT_COMMAND_EXECUTION_STATUS, cl.cl_int()
        _api.clGetEventInfo(event, name, ctypes.sizeof(status), status, None)
        if status.value < 0:
            raise status_error(cl, "cl_int", "a queued command", status.value)
        return status.value == cl.CL_COMPLETE

    def wait_for_event(self, event: cl.cl_event) -> None:
        _api.clWaitForEvents(1, event)

    def seconds_between(self, earlier: cl.cl_event, later: cl.cl_event) -> float:
        start, end = (
            number_info(_api.clGetEventProfilingInfo, event, cl.CL_PROFILING_COMMAND_END)
            for event in (earlier, later)
        )
        return (end - start) / 1e9

    def release_event(self, event: cl.cl_event) -> None:
        cl.clReleaseEvent(event)

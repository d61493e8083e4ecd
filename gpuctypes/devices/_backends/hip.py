"""The HIP backend: a device and its default stream."""

from __future__ import annotations

import time
from contextlib import suppress
from ctypes import byref, c_int, c_size_t, c_void_p, memmove, sizeof
from typing import Any, Callable, Sequence

from ... import hip
from ..._checked import OUT, checked
from ..._checked.statuses import status_error
from ..._cleanup import with_cleanup
from ..._foreign import ROCM
from ...errors import Error
from .._compiling.bundles import is_bundle, unbundle
from . import amd
from .amd import AmdModule, AmdPrograms
from .cuda_like import CONTEXT_IS_DESTROYED, CudaLikeBackend, CudaLikeLaunch, Functions
from .interface import Found, Function, Launch, Limits, Module
from .untyped import Untyped, word

_api = checked(hip)


class _Functions(Functions):
    ctx_synchronize = Untyped(lambda: hip.hipDeviceSynchronize)
    event_create = Untyped(lambda: hip.hipEventCreateWithFlags)
    event_destroy = Untyped(lambda: hip.hipEventDestroy)
    event_elapsed_time = Untyped(lambda: hip.hipEventElapsedTime)
    event_query = Untyped(lambda: hip.hipEventQuery)
    event_record = Untyped(lambda: hip.hipEventRecord)
    event_synchronize = Untyped(lambda: hip.hipEventSynchronize)
    func_get_attribute = Untyped(lambda: hip.hipFuncGetAttribute)
    graph_destroy = Untyped(lambda: hip.hipGraphDestroy)
    graph_exec_destroy = Untyped(lambda: hip.hipGraphExecDestroy)
    graph_instantiate = Untyped(lambda: hip.hipGraphInstantiateWithFlags)
    graph_launch = Untyped(lambda: hip.hipGraphLaunch)
    graph_retain_user_object = Untyped(lambda: hip.hipGraphRetainUserObject)
    launch_cooperative_kernel = Untyped(lambda: hip.hipModuleLaunchCooperativeKernel)
    launch_kernel = Untyped(lambda: hip.hipModuleLaunchKernel)
    mem_alloc = Untyped(lambda: hip.hipMalloc)
    mem_free = Untyped(lambda: hip.hipFree)
    mem_free_host = Untyped(lambda: hip.hipHostFree)
    mem_host_alloc = Untyped(lambda: hip.hipHostMalloc)
    memcpy_dtod_async = Untyped(lambda: hip.hipMemcpyDtoDAsync)
    memcpy_dtoh_async = Untyped(lambda: hip.hipMemcpyDtoHAsync)
    memcpy_htod_async = Untyped(lambda: hip.hipMemcpyHtoDAsync)
    memset_d8_async = Untyped(lambda: hip.hipMemsetD8Async)
    module_unload = Untyped(lambda: hip.hipModuleUnload)
    pointer_get_attribute = Untyped(lambda: hip.hipPointerGetAttribute)
    stream_begin_capture = Untyped(lambda: hip.hipStreamBeginCapture)
    stream_create = Untyped(lambda: hip.hipStreamCreateWithPriority)
    stream_destroy = Untyped(lambda: hip.hipStreamDestroy)
    stream_end_capture = Untyped(lambda: hip.hipStreamEndCapture)
    stream_get_capture_info = Untyped(lambda: hip.hipStreamGetCaptureInfo_v2)
    stream_is_capturing = Untyped(lambda: hip.hipStreamIsCapturing)
    stream_synchronize = Untyped(lambda: hip.hipStreamSynchronize)
    stream_update_capture_dependencies = Untyped(lambda: hip.hipStreamUpdateCaptureDependencies)
    stream_wait_event = Untyped(lambda: hip.hipStreamWaitEvent)
    thread_exchange_capture_mode = Untyped(lambda: hip.hipThreadExchangeStreamCaptureMode)
    user_object_create = Untyped(lambda: hip.hipUserObjectCreate)


_functions = _Functions()


def _properties(index: int) -> hip.hipDeviceProp_t:
    _api.hipGetDeviceProperties(properties := hip.hipDeviceProp_t(), index)
    return properties


class HipBackend(CudaLikeBackend):
    """ROCm 6.3 runs a cooperative launch at once in a capture, so we do not offer that."""

    functions: _Functions
    stream_type, event_type = hip.hipStream_t, hip.hipEvent_t
    graph_type, graph_exec_type = hip.hipGraph_t, hip.hipGraphExec_t
    vendor = ROCM

    @staticmethod
    def find_devices() -> Found:
        try:
            _api.hipGetDeviceCount(count := c_int())
        except Error as error:
            if error.code != hip.hipErrorNoDevice:
                raise
            return Found(problem=str(error))
        return Found([_properties(index).name.decode() for index in range(count.value)])

    def __init__(self, id: str, index: int) -> None:
        super().__init__(id, index, _functions)
        self.handle = index
        properties = _properties(index)
        self.memory_size = self.max_allocation = properties.totalGlobalMem
        self.multiprocessors = properties.multiProcessorCount
        self.programs = _HipPrograms(self, properties)
        self._generations: dict[int | None, _StreamGeneration] = {}  # by the stream's address
        self._identify_by_allocation()

    def get_current(self) -> int:
        _api.hipGetDevice(index := c_int())
        return index.value

    def set_current(self, handle: int) -> None:
        _api.hipSetDevice(handle)

    def is_current(self) -> bool:
        return self.get_current() == self.index

    def error(self, function: str, status: int) -> Error:
        self.forget_failure()
        return status_error(hip, "hipError_t", function, status)

    def forget_failure(self) -> None:
        hip.hipGetLastError()

    def new_launch(self, function: Function, sizes: Sequence[int], where: str) -> Launch:
        return CudaLikeLaunch(self, function, sizes, where)

    # Events, which HIP lets us use only while their stream is neither captured nor destroyed.

    def record(self, stream: Any) -> Any:
        event = super().record(stream)
        address = stream and stream.value
        event.generation = self._generations.setdefault(address, _StreamGeneration(stream))
        return event

    def is_done(self, event: Any) -> bool:
        return not event.generation.unless_over(self._is_pending, event)

    def _is_pending(self, event: Any) -> bool:
        try:
            if event.generation.stream and self.capture_id(event.generation.stream):
                return True  # another library is capturing it, so we cannot ask
        except Error as error:
            if error.code != CONTEXT_IS_DESTROYED:
                raise
            return False  # its owner has destroyed it, which waits
        if super().is_done(event):
            return False
        self.forget_failure()  # "not ready" counts as one
        return True

    def seconds_between(self, earlier: Any, later: Any) -> float:
        self.wait_for_event(earlier)
        return super().seconds_between(earlier, later)

    def wait_for_event(self, event: Any) -> None:
        event.generation.unless_over(super().wait_for_event, event)

    def stream_wait_event(self, stream: Any, event: Any) -> None:
        event.generation.unless_over(super().stream_wait_event, stream, event)

    def begin_capture(self, stream: Any) -> None:
        self._end_generation(stream)
        super().begin_capture(stream)

    def record_in_capture(self, stream: Any) -> Any:
        event, nodes, count = super().record_in_capture(stream), c_void_p(), c_size_t()
        answers = (byref(c_int()), None, None, byref(nodes), byref(count))
        self.call(self.functions.stream_get_capture_info, stream, *answers)
        event.nodes = (c_void_p * count.value)()
        memmove(event.nodes, nodes, sizeof(event.nodes))
        return event

    def wait_in_capture(self, stream: Any, event: Any) -> None:
        """HIP recurses for ever if two captured streams have waited for each other's events.

        So a stream waits for an event only to join the capture, and later for the event's nodes.
        """
        if not self.capture_id(stream):
            self._end_generation(stream)
            super().wait_in_capture(stream, event)
        elif event.nodes:
            add = (event.nodes, word(len(event.nodes)), hip.hipStreamAddCaptureDependencies)
            self.call(self.functions.stream_update_capture_dependencies, stream, *add)

    def instantiate(self, graph: Any) -> Any:
        """Gives it a single root: ROCm 7.2 starts any other without waiting for the stream."""
        count = _api.hipGraphGetRootNodes(graph, None, OUT)
        if count > 1:
            roots = _api.hipGraphGetRootNodes(
                graph, OUT(hip.hipGraphNode_t * count), c_size_t(count)
            )
            first = _api.hipGraphAddEmptyNode(OUT, graph, None, 0)
            _api.hipGraphAddDependencies(graph, [first] * count, roots, count)
        return super().instantiate(graph)

    def destroy_stream(self, stream: c_void_p) -> None:
        with suppress(Error):
            self._end_generation(stream)
        super().destroy_stream(stream)

    def _end_generation(self, stream: c_void_p) -> None:
        if generation := self._generations.get(stream.value):
            self.wait_for_stream(stream)
            generation.end()
            del self._generations[stream.value]


class _StreamGeneration:
    """A stream's work up to its next capture, or its end.

    HIP looks at an event's stream whenever the event is queried or awaited. It takes any event of
    a captured stream for captured, however old, and spoils the capture. So before a capture we
    wait for the stream, and from then on answer for its earlier events ourselves.
    """

    def __init__(self, stream: Any) -> None:
        self.stream = stream
        self._is_over = False
        self._calls: set[object] = set()

    def unless_over(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Gives what `work` does, or None."""
        call = object()

        def counted() -> Any:
            self._calls.add(call)
            return None if self._is_over else work(*arguments)

        return with_cleanup(counted, lambda: self._calls.discard(call))

    def end(self) -> None:
        """The stream is idle, so other threads' calls on its events are about to return."""
        self._is_over = True
        while self._calls:
            time.sleep(0.0001)


class _HipPrograms(AmdPrograms):
    most_argument_bytes = 1 << 18  # one part of its pool of arguments, which it overruns unchecked

    def __init__(self, backend: HipBackend, properties: hip.hipDeviceProp_t) -> None:
        self._backend = backend
        self.target = properties.gcnArchName.decode()
        self._limits = Limits(
            threads=0,
            shared_memory=properties.sharedMemPerBlock,
            block=tuple(properties.maxThreadsDim),
            grid=amd.largest_grid(self.target, list(properties.maxGridSize)),
            work_items=amd.MOST_WORK_ITEMS,
        )
        if properties.cooperativeLaunch:
            self._limits = self._limits._replace(no_cooperative="")

    def load(self, binary: bytes) -> Module:
        code, refusal = None, None
        try:
            code = unbundle(binary, self.target) if is_bundle(binary) else binary
        except Error as error:  # HIP may still find something, such as SPIR-V
            refusal = error
        module = AmdModule(hip.hipModule_t(), binary, code)
        try:
            self._backend.call_relaxed(_api.hipModuleLoadData, module.handle, code or binary)
        except Error as failure:
            raise refusal or module.explained(failure) from None
        return module

    def unload(self, module: Module) -> None:
        self._backend.release(self._backend.functions.module_unload, module.handle)

    def function(self, module: AmdModule, name: str) -> Function | None:
        backend, handle, kernel = self._backend, hip.hipFunction_t(), module.kernels.get(name)
        if module.code and not kernel:
            return None
        if not backend.look_up(_api.hipModuleGetFunction, handle, module.handle, name):
            if kernel:
                raise module.explained(Error(f"HIP could not load the kernel {name}"))
            return None
        parameters = kernel.parameters if kernel else None
        return backend.describe_function(handle, module, name, parameters, self._limits)

    def variable(self, module: Module, name: str) -> tuple[int, int] | None:
        address, size = c_void_p(), c_size_t()
        is_found = self._backend.look_up(
            _api.hipModuleGetGlobal, address, size, module.handle, name
        )
        return (address.value or 0, size.value) if is_found else None

    def active_blocks(self, function: Function, threads: int, shared_memory: int) -> int:
        count, ask = c_int(), _api.hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
        self._backend.call_relaxed(ask, count, function.handle, threads, shared_memory)
        return count.value

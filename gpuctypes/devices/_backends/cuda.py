"""The CUDA backend: a device's primary context, and its default stream."""

from __future__ import annotations

import ctypes
import math
from contextlib import suppress
from ctypes import byref, c_int, c_size_t, c_uint, c_void_p
from typing import Any, Sequence

from ... import _speedups, cuda
from ..._checked import checked
from ..._checked.statuses import status_error
from ..._foreign import CUDA
from ...errors import CompileError, Error, UnavailableError
from .._compiling import binaries
from .._compiling.binaries import Parameter
from .._compiling.names import variable_symbol
from .._compiling.request import Request
from .cuda_like import CudaLikeBackend, CudaLikeLaunch, Functions
from .interface import Found, Function, Launch, Limits, Module, Programs, Shape
from .untyped import Untyped, as_address, word

_api = checked(cuda)
_LOG_BYTES = 1 << 16
_PORTABLE_CLUSTER = 8  # blocks. A larger one has to opt in.
_MOST_STAGED_BYTES = 1 << 20


class _Functions(Functions):
    """CUDA 11.8 has them all, except for cuCtxGetId."""

    ctx_get_current = Untyped(lambda: cuda.cuCtxGetCurrent, keeps_gil=True)
    ctx_get_id = Untyped(lambda: cuda.cuCtxGetId, keeps_gil=True)
    ctx_synchronize = Untyped(lambda: cuda.cuCtxSynchronize)
    event_create = Untyped(lambda: cuda.cuEventCreate)
    event_destroy = Untyped(lambda: cuda.cuEventDestroy)
    event_elapsed_time = Untyped(lambda: cuda.cuEventElapsedTime)
    event_query = Untyped(lambda: cuda.cuEventQuery)
    event_record = Untyped(lambda: cuda.cuEventRecord)
    event_synchronize = Untyped(lambda: cuda.cuEventSynchronize)
    func_get_attribute = Untyped(lambda: cuda.cuFuncGetAttribute)
    graph_destroy = Untyped(lambda: cuda.cuGraphDestroy)
    graph_exec_destroy = Untyped(lambda: cuda.cuGraphExecDestroy)
    graph_instantiate = Untyped(lambda: cuda.cuGraphInstantiateWithFlags)
    graph_launch = Untyped(lambda: cuda.cuGraphLaunch)
    graph_retain_user_object = Untyped(lambda: cuda.cuGraphRetainUserObject)
    launch_cooperative_kernel = Untyped(lambda: cuda.cuLaunchCooperativeKernel)
    launch_kernel = Untyped(lambda: cuda.cuLaunchKernel)
    launch_kernel_ex = Untyped(lambda: cuda.cuLaunchKernelEx)
    mem_alloc = Untyped(lambda: cuda.cuMemAlloc)
    mem_free = Untyped(lambda: cuda.cuMemFree)
    mem_free_host = Untyped(lambda: cuda.cuMemFreeHost)
    mem_host_alloc = Untyped(lambda: cuda.cuMemHostAlloc)
    memcpy_dtod_async = Untyped(lambda: cuda.cuMemcpyDtoDAsync)
    memcpy_dtoh_async = Untyped(lambda: cuda.cuMemcpyDtoHAsync)
    memcpy_htod = Untyped(lambda: cuda.cuMemcpyHtoD)
    memcpy_htod_async = Untyped(lambda: cuda.cuMemcpyHtoDAsync)
    memset_d8_async = Untyped(lambda: cuda.cuMemsetD8Async)
    module_unload = Untyped(lambda: cuda.cuModuleUnload)
    pointer_get_attribute = Untyped(lambda: cuda.cuPointerGetAttribute)
    stream_begin_capture = Untyped(lambda: cuda.cuStreamBeginCapture_v2)
    stream_create = Untyped(lambda: cuda.cuStreamCreateWithPriority)
    stream_destroy = Untyped(lambda: cuda.cuStreamDestroy)
    stream_end_capture = Untyped(lambda: cuda.cuStreamEndCapture)
    stream_get_capture_info = Untyped(lambda: cuda.cuStreamGetCaptureInfo_v2)
    stream_is_capturing = Untyped(lambda: cuda.cuStreamIsCapturing)
    stream_synchronize = Untyped(lambda: cuda.cuStreamSynchronize)
    stream_wait_event = Untyped(lambda: cuda.cuStreamWaitEvent)
    thread_exchange_capture_mode = Untyped(
        lambda: cuda.cuThreadExchangeStreamCaptureMode, keeps_gil=True
    )
    user_object_create = Untyped(lambda: cuda.cuUserObjectCreate)


_functions = _Functions()


class CudaBackend(CudaLikeBackend):
    functions: _Functions
    stream_type, event_type = cuda.CUstream, cuda.CUevent
    graph_type, graph_exec_type = cuda.CUgraph, cuda.CUgraphExec
    vendor, dlpack_default_stream = CUDA, 1
    offers_cuda_stream = captures_cooperative_launches = True

    @staticmethod
    def find_devices() -> Found:
        try:
            _api.cuInit(0)
        except Error as error:
            if error.code != cuda.CUDA_ERROR_NO_DEVICE:
                raise
            return Found(problem=str(error))
        _api.cuDeviceGetCount(count := c_int())
        names = []
        for index in range(count.value):
            _api.cuDeviceGet(device := cuda.CUdevice(), index)
            _api.cuDeviceGetName(name := ctypes.create_string_buffer(256), len(name), device)
            names.append(name.value.decode())
        return Found(names)

    def __init__(self, id: str, index: int) -> None:
        super().__init__(id, index, _functions)
        self._device = cuda.CUdevice()
        _api.cuDeviceGet(self._device, index)
        _api.cuDeviceTotalMem(total := c_size_t(), self._device)
        self.memory_size = self.max_allocation = total.value
        self.multiprocessors = self.attribute(cuda.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)
        self.has_launch_kernel_ex = hasattr(cuda, "cuLaunchKernelEx")  # from CUDA 11.8
        self.programs = _CudaPrograms(self)
        self._staged_upload: Any = None  # an event, after the latest one
        self.handle = cuda.CUcontext()
        _api.cuDevicePrimaryCtxRetain(self.handle, self._device)
        self._context = as_address(self.handle)
        if hasattr(cuda, "cuCtxGetId"):  # from CUDA 12.0. A green context has an id of its own.
            _api.cuCtxGetId(self.handle, identity := ctypes.c_ulonglong())
            self.identity = identity.value
            self.read_identity = self.functions.ctx_get_id
            if _speedups.helper:
                self.guard_with_helper()
        else:
            with suppress(UnavailableError):
                self._identify_by_allocation()
        self.require_not_reset()  # which gives a thread without a context ours, for its raw calls

    def attribute(self, attribute: int) -> int:
        _api.cuDeviceGetAttribute(value := c_int(), attribute, self._device)
        return value.value

    def close(self) -> None:
        super().close()
        with suppress(Error):
            self.require_not_reset()
            _api.cuDevicePrimaryCtxRelease(self._device)

    def get_current(self) -> int | None:
        self.functions.ctx_get_current(byref(context := c_void_p()))
        return context.value

    def set_current(self, handle: Any) -> None:
        cuda.cuCtxSetCurrent(ctypes.cast(handle, cuda.CUcontext))

    def is_current(self) -> bool:
        return self.get_current() == self._context

    def error(self, function: str, status: int) -> Error:
        return status_error(cuda, "CUresult", function, status)

    def stage_upload(self, memory: int, offset: int, host: int, nbytes: int) -> None:
        """Waiting for a small copy would add a quarter to a round trip, and a launch need not."""
        if nbytes > _MOST_STAGED_BYTES:
            self.upload_and_wait(memory, offset, host, nbytes)
            return
        self._staged_upload = event = self._staged_upload or self.new_event(timed=False)
        self.call(self.functions.memcpy_htod, word(memory + offset), word(host), word(nbytes))
        self.call(self.functions.event_record, event, None)

    def wait_for_staged_uploads(self) -> None:
        if self._staged_upload:
            self.wait_for_event(self._staged_upload)

    def new_launch(self, function: Function, sizes: Sequence[int], where: str) -> Launch:
        kind = _CudaLaunchEx if self.has_launch_kernel_ex else _CudaLaunch
        return kind(self, function, sizes, where)


class _CudaPrograms(Programs):
    def __init__(self, backend: CudaBackend) -> None:
        self._backend, get = backend, backend.attribute
        major = get(cuda.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
        self.target = f"sm_{major}{get(cuda.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)}"
        _api.cuDriverGetVersion(version := c_int())
        self.driver_version: int = version.value
        # The attributes for y and z follow that for x.
        block, grid = (
            cuda.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X,
            cuda.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X,
        )
        self._limits = Limits(
            threads=0,
            shared_memory=max(
                get(cuda.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
                get(cuda.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN),
            ),
            block=(get(block), get(block + 1), get(block + 2)),
            grid=(get(grid), get(grid + 1), get(grid + 2)),
            work_items=2**64 - 1,
            no_attributes="" if backend.has_launch_kernel_ex else "they came with CUDA 11.8",
        )
        if major >= 9:
            self._limits = self._limits._replace(no_cluster="")
        if get(cuda.CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH):
            self._limits = self._limits._replace(no_cooperative="")

    def compile(self, request: Request) -> Module:
        try:
            return super().compile(request)
        except Error as error:
            from .._compiling.nvrtc import driver_mismatch

            is_ptx = error.code == cuda.CUDA_ERROR_UNSUPPORTED_PTX_VERSION
            if error.function == "cuModuleLoadDataEx" and (
                mismatch := driver_mismatch(self.driver_version, is_ptx=is_ptx)
            ):
                error.args, error.hint = (f"{mismatch}\n{error}",), mismatch
            raise

    def load(self, binary: bytes) -> Module:
        binaries.check_for_cuda(binary)
        log, handle = ctypes.create_string_buffer(_LOG_BYTES), cuda.CUmodule()
        keys = (cuda.CUjit_option * 2)(
            cuda.CU_JIT_ERROR_LOG_BUFFER, cuda.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES
        )
        values = (c_void_p * 2)(ctypes.addressof(log), len(log) - 1)
        try:
            self._backend.call_relaxed(_api.cuModuleLoadDataEx, handle, binary, 2, keys, values)
        except Error as failure:
            if not (text := log.value.decode(errors="replace").strip()):
                raise
            error = CompileError(f"{failure}\nThe driver's log:\n{text}")
            vars(error).update(vars(failure), log=text)
            raise error from None
        return Module(handle, binary)

    def unload(self, module: Module) -> None:
        self._backend.release(self._backend.functions.module_unload, module.handle)

    def kernel_symbols(self, module: Module) -> list[str]:
        symbols = binaries.cuda_kernels(module.binary)
        if symbols or not hasattr(cuda, "cuModuleEnumerateFunctions"):  # before CUDA 12.4
            return symbols
        call, names = self._backend.call_relaxed, []
        call(_api.cuModuleGetFunctionCount, count := c_uint(), module.handle)
        functions = (cuda.CUfunction * count.value)()
        if functions:
            call(_api.cuModuleEnumerateFunctions, functions, count, module.handle)
        for function in functions:
            call(_api.cuFuncGetName, name := ctypes.POINTER(ctypes.c_char)(), function)
            names.append(cuda.string_cast(name) or "")
        return names

    def variable_symbols(self, module: Module) -> list[str]:
        return binaries.variables(module.binary)

    def function(self, module: Module, name: str) -> Function | None:
        backend, handle = self._backend, cuda.CUfunction()
        if not backend.look_up(_api.cuModuleGetFunction, handle, module.handle, name):
            return None
        parameters = self._parameters(handle)
        return backend.describe_function(handle, module, name, parameters, self._limits)

    def _parameters(self, function: cuda.CUfunction) -> list[Parameter] | None:
        if not hasattr(cuda, "cuFuncGetParamInfo"):  # before CUDA 12.4
            return None
        parameters: list[Parameter] = []
        get, offset, size = cuda.cuFuncGetParamInfo, c_size_t(), c_size_t()

        def read_all() -> int:
            while not (status := get(function, len(parameters), offset, size)):
                parameters.append(Parameter(size.value))
            return 0 if status == cuda.CUDA_ERROR_INVALID_VALUE else status  # past the last

        read_all.__name__ = get.__name__
        self._backend.call_relaxed(read_all)
        return parameters

    def variable(self, module: Module, name: str) -> tuple[int, int] | None:
        symbol = variable_symbol(name)  # since we cannot list a fatbin's
        address, size, get = cuda.CUdeviceptr(), c_size_t(), _api.cuModuleGetGlobal
        try:
            is_found = self._backend.look_up(get, address, size, module.handle, symbol)
        except Error as error:
            if error.code != cuda.CUDA_ERROR_INVALID_VALUE:  # its answer to a kernel's symbol
                raise
            return None
        return (address.value, size.value) if is_found else None

    def active_blocks(self, function: Function, threads: int, shared_memory: int) -> int:
        _allow_shared_memory(self._backend, function, shared_memory)
        count, ask = c_int(), _api.cuOccupancyMaxActiveBlocksPerMultiprocessor
        self._backend.call_relaxed(ask, count, function.handle, threads, shared_memory)
        return count.value


def _allow_shared_memory(backend: CudaLikeBackend, function: Function, nbytes: int) -> None:
    """Beyond 48 KiB a kernel has to opt in."""
    limit = cuda.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    if nbytes and nbytes > backend.function_attribute(function.handle, limit):
        backend.call_relaxed(_api.cuFuncSetAttribute, function.handle, limit, nbytes)


class _CudaLaunch(CudaLikeLaunch):
    """Through cuLaunchKernel, which every driver has."""

    def set_shape(self, shape: Shape) -> None:
        _allow_shared_memory(self._backend, self._function, shape.shared_memory)
        super().set_shape(shape)


class _CudaLaunchEx(_CudaLaunch):
    """cuLaunchKernelEx has fewer arguments for ctypes to pass, and takes attributes."""

    def __init__(
        self, backend: CudaBackend, function: Function, sizes: Sequence[int], where: str
    ) -> None:
        super().__init__(backend, function, sizes, where)
        self._config = config = cuda.CUlaunchConfig()  # which starts with the same seven sizes
        self._dimensions = type(self._dimensions).from_buffer(config)
        self.grid = memoryview(self._dimensions).cast("B").cast("I")
        self._stream = c_void_p.from_buffer(config, cuda.CUlaunchConfig.hStream.offset)
        arguments = (byref(config), word(as_address(function.handle)), byref(self._table), None)
        self.call, self.arguments = backend.functions.launch_kernel_ex, arguments

    def _prepare_call(self, shape: Shape) -> None:
        self._config.numAttrs = 0
        if attributes := self._attributes(shape):
            array: Any = (cuda.CUlaunchAttribute * len(attributes))(*attributes)
            self._config.attrs, self._config.numAttrs = array, len(array)

    def _attributes(self, shape: Shape) -> list[Any]:
        attributes: list[Any] = list(shape.attributes)
        for attribute in attributes:
            if not isinstance(attribute, cuda.CUlaunchAttribute):
                raise TypeError(
                    f"attributes takes cuda.CUlaunchAttribute, not {type(attribute).__name__}"
                )
        if shape.cooperative:
            attributes.append(cuda.CUlaunchAttribute(cuda.CU_LAUNCH_ATTRIBUTE_COOPERATIVE))
            attributes[-1].value.cooperative = 1
        if shape.cluster:
            if (blocks := math.prod(shape.cluster)) > _PORTABLE_CLUSTER:
                self._allow_large_cluster(shape, blocks)
            attributes.append(cuda.CUlaunchAttribute(cuda.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION))
            attributes[-1].value.clusterDim = shape.cluster
        ids = [attribute.id for attribute in attributes if attribute.id]  # 0 is padding
        if len(set(ids)) < len(ids):
            raise ValueError(
                "attributes sets one attribute twice, or one that cluster= or cooperative= sets"
            )
        return attributes

    def _allow_large_cluster(self, shape: Shape, blocks: int) -> None:
        function, call = self._function.handle, self._backend.call_relaxed
        opt_in = cuda.CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED
        call(_api.cuFuncSetAttribute, function, opt_in, 1)
        self._dimensions[:3] = list(shape.grid)
        call(_api.cuOccupancyMaxPotentialClusterSize, most := c_int(), function, self._config)
        if blocks > most.value:
            raise ValueError(
                f"a cluster's block count is {blocks}, but {self._where} allows {most.value}"
            )

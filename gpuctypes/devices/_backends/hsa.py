"""The HSA backend: a GPU agent and queues of our own."""

from __future__ import annotations

import ctypes
from contextlib import ExitStack, suppress
from functools import lru_cache
from typing import Any, Callable, Sequence

from ... import hsa
from ..._checked import checked
from ...errors import Error
from .._compiling.bundles import ISA_PREFIX, is_bundle, unbundle
from .._compiling.code_objects import AmdKernel
from . import amd
from .amd import AmdModule, AmdPrograms
from .hsa_queue import (
    KERNARG_BYTES,
    Completion,
    HsaQueue,
    Signals,
    functions,
    header,
    ticks_per_second,
)
from .interface import (
    BackendWithOwnQueues,
    Found,
    Function,
    Launch,
    Limits,
    Module,
    Shape,
    doublings,
)
from .untyped import word

_api = checked(hsa)
_PATTERN_BYTES = 1024
_DYNAMIC_STACK_BYTES = 1024  # HIP's default


class HsaBackend(BackendWithOwnQueues):
    out_of_memory_statuses = (
        hsa.HSA_STATUS_ERROR_OUT_OF_RESOURCES,
        hsa.HSA_STATUS_ERROR_INVALID_ALLOCATION,
    )

    @staticmethod
    def find_devices() -> Found:
        gpus, text = _agents(hsa.HSA_DEVICE_TYPE_GPU), ctypes.c_char * 64
        names, uuids = (
            [_info(_api.hsa_agent_get_info, gpu, attribute, text).decode() for gpu in gpus]
            for attribute in (hsa.HSA_AMD_AGENT_INFO_PRODUCT_NAME, hsa.HSA_AMD_AGENT_INFO_UUID)
        )
        return Found(names, amd.hidden_from_hip(uuids))

    def __init__(self, id: str, index: int) -> None:
        super().__init__(id, index)
        self.handle = _agents(hsa.HSA_DEVICE_TYPE_GPU)[index]
        self.programs = _HsaPrograms(self.handle)
        cpus, everywhere = _agents(hsa.HSA_DEVICE_TYPE_CPU), hsa.HSA_AMD_SEGMENT_GLOBAL
        self._cpu = cpus[0]
        self._device_pool = _find_pool(
            [self.handle], everywhere, hsa.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED
        )
        self._host_pool = _find_pool(
            cpus, everywhere, hsa.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED
        )
        self._kernarg_pool = _find_pool(
            cpus, everywhere, hsa.HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT
        )
        self.memory_size = self.max_allocation = _pool_size(self._device_pool)
        self._pinned: set[int] = set()
        self._signals = Signals()
        self.release_event = lambda event: None  # Its signal is reused once no queue keeps it.
        self.default_stream = self.create_stream(0)
        self._patterns = self._allocate_on_host(self._host_pool, 256 * _PATTERN_BYTES)
        for byte in range(256):
            ctypes.memset(self._patterns + byte * _PATTERN_BYTES, byte, _PATTERN_BYTES)

    def close(self) -> None:
        super().close()
        self._signals.close()
        self.free(self._patterns)

    def can_wait_here(self) -> bool:
        return all(queue.can_wait_here() for queue in self._queues)

    def new_launch(self, function: Function, sizes: Sequence[int], where: str) -> Launch:
        return _HsaLaunch(function, sizes)

    # Memory

    def allocate(self, nbytes: int) -> int:
        _api.hsa_amd_memory_pool_allocate(self._device_pool, nbytes, 0, memory := ctypes.c_void_p())
        return memory.value or 0

    def free(self, memory: int) -> None:
        with suppress(Error):
            _api.hsa_amd_memory_pool_free(memory)

    def allocate_pinned(self, nbytes: int) -> int:
        self._pinned.add(host := self._allocate_on_host(self._host_pool, nbytes))
        return host

    def _allocate_on_host(self, pool: hsa.hsa_amd_memory_pool_t, nbytes: int) -> int:
        """Memory that this GPU can reach."""
        _api.hsa_amd_memory_pool_allocate(pool, nbytes, 0, host := ctypes.c_void_p())
        try:
            _api.hsa_amd_agents_allow_access(1, self.handle, None, host)
        except Error:
            hsa.hsa_amd_memory_pool_free(host)
            raise
        return host.value or 0

    def free_pinned(self, host: int) -> None:
        self._pinned.discard(host)
        self.free(host)

    def is_pinned(self, host: int) -> bool:
        return _pointer_info(host).agentBaseAddress in self._pinned

    def wrap(self, handle: Any, nbytes: int) -> int:
        address: int = handle
        about, gpus = _pointer_info(address), _agents(hsa.HSA_DEVICE_TYPE_GPU)
        owners = [n for n, gpu in enumerate(gpus) if gpu.handle == about.agentOwner.handle]
        if about.type == hsa.HSA_EXT_POINTER_TYPE_UNKNOWN or not owners:
            raise ValueError(f"{address:#x} is no address of memory on a GPU")
        if owners != [self.index]:
            raise ValueError(f"the memory at {address:#x} is on GPU {owners[0]}, not {self.index}")
        if address + nbytes > (about.agentBaseAddress or 0) + about.sizeInBytes:
            raise ValueError(f"the allocation at {address:#x} ends before {nbytes} bytes")
        return address

    # Copies

    def upload(self, stream: HsaQueue, memory: int, offset: int, host: int, nbytes: int) -> None:
        if self.is_pinned(host):
            stream.copy([(memory + offset, self.handle, host, self._cpu, nbytes)])
        else:  # a copy engine cannot reach ordinary memory
            stream.wait()
            _api.hsa_memory_copy(memory + offset, host, nbytes)

    def download(self, stream: HsaQueue, memory: int, offset: int, host: int, nbytes: int) -> None:
        if self.is_pinned(host):
            stream.copy([(host, self._cpu, memory + offset, self.handle, nbytes)])
        else:
            stream.wait()
            _api.hsa_memory_copy(host, memory + offset, nbytes)

    def copy(
        self, stream: Any, memory: int, offset: int, source: int, source_offset: int, nbytes: int
    ) -> None:
        stream.copy([(memory + offset, self.handle, source + source_offset, self.handle, nbytes)])

    def fill(self, stream: HsaQueue, memory: int, offset: int, byte: int, nbytes: int) -> None:
        """HSA's own fill blocks the host. So we copy a pattern, and double it."""
        start, filled, gpu = memory + offset, min(nbytes, _PATTERN_BYTES), self.handle
        copies = [(start, gpu, self._patterns + byte * _PATTERN_BYTES, self._cpu, filled)]
        copies += [(start + at, gpu, start, gpu, size) for at, size in doublings(filled, nbytes)]
        stream.copy(copies)

    # Streams and events

    def _create_queue(self) -> HsaQueue:
        kernargs = self._allocate_on_host(self._kernarg_pool, KERNARG_BYTES)
        return HsaQueue(self.handle, kernargs, self._signals)

    def create_stream(self, priority: int) -> HsaQueue:
        queue: HsaQueue = super().create_stream(priority)
        wanted = hsa.HSA_AMD_QUEUE_PRIORITY_NORMAL - max(-1, min(priority, 1))  # HIGH is the most
        if wanted != queue.priority and not hsa.hsa_amd_queue_set_priority(queue.pointer, wanted):
            queue.priority = wanted
        return queue

    def raw_stream(self, stream: HsaQueue) -> Any:
        return stream.pointer

    def record(self, stream: HsaQueue) -> Completion:
        return stream.barrier()

    def raw_event(self, event: Completion) -> Any:
        return event.signal

    def is_done(self, event: Completion) -> bool:
        return event.is_done()

    def seconds_between(self, earlier: Completion, later: Completion) -> float:
        start, end = times = [hsa.hsa_amd_profiling_dispatch_time_t() for _ in range(2)]
        for event, time in zip((earlier, later), times):
            event.wait()
            _api.hsa_amd_profiling_get_dispatch_time(self.handle, event.signal, time)
        return (end.end - start.end) / ticks_per_second()

    def stream_wait_event(self, stream: HsaQueue, event: Completion) -> None:
        stream.barrier(after=event)

    def wait_for_event(self, event: Completion) -> None:
        event.wait()

    def wait_for_stream(self, stream: HsaQueue) -> None:
        stream.wait()


class _HsaLaunch(Launch):
    """A dispatch packet, and the arguments that it points to."""

    def __init__(self, function: Function, sizes: Sequence[int]) -> None:
        self._function, kernel = function, function.module.kernels[function.symbol]
        stack = _DYNAMIC_STACK_BYTES if kernel.has_dynamic_stack else 0
        self._packet = hsa.hsa_kernel_dispatch_packet_t(
            header=header(hsa.HSA_PACKET_TYPE_KERNEL_DISPATCH),
            private_segment_size=kernel.private_bytes + stack,
            kernel_object=_info(
                _api.hsa_executable_symbol_get_info,
                function.handle,
                hsa.HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT,
                ctypes.c_uint64,
            ),
        )
        self._kernargs = ctypes.create_string_buffer(kernel.argument_bytes or 1)
        self._place_values(self._kernargs, kernel.offsets, sizes)
        # The compiler reads gridDim and blockDim from arguments that it appends. The rest stay 0.
        memory = memoryview(self._kernargs).cast("B")
        self._hidden = {kind: memory[at : at + size] for kind, (at, size) in kernel.hidden.items()}
        self.grid = memoryview(bytearray(12)).cast("I")

    def set_stream(self, stream: HsaQueue) -> None:
        self._queue = stream

    def set_shape(self, shape: Shape) -> None:
        packet = self._packet
        packet.setup = shape.dimensions << hsa.HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS
        packet.group_segment_size = (self._function.shared_memory or 0) + shape.shared_memory
        packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z = shape.block
        self.grid_unit = shape.block
        self._set_hidden("grid_dims", shape.dimensions)
        self._set_hidden("dynamic_lds_size", shape.shared_memory)
        for axis, threads in zip("xyz", shape.block):
            self._set_hidden(f"group_size_{axis}", threads)

    def submit(self, stream: object = None) -> None:
        packet = self._packet
        packet.grid_size_x, packet.grid_size_y, packet.grid_size_z = self.grid
        for axis, items, threads in zip("xyz", self.grid, self.grid_unit):
            self._set_hidden(f"block_count_{axis}", items // threads)
        self._queue.dispatch(packet, self._kernargs)

    def _set_hidden(self, name: str, value: int) -> None:
        if (memory := self._hidden.get(name)) is not None:
            memory[:] = value.to_bytes(len(memory), "little")


class _Module(AmdModule):
    resources: ExitStack


class _HsaPrograms(AmdPrograms):
    most_argument_bytes = KERNARG_BYTES - 1024  # the compiler appends some of its own

    def __init__(self, agent: hsa.hsa_agent_t) -> None:
        self._agent = agent
        isa, get = _listed(_api.hsa_agent_iterate_isas, agent)[0], _api.hsa_isa_get_info_alt
        text = ctypes.c_char * (_info(get, isa, hsa.HSA_ISA_INFO_NAME_LENGTH) + 1)
        name = _info(get, isa, hsa.HSA_ISA_INFO_NAME, text).decode()
        self.target = name[len(ISA_PREFIX) :]
        most = hsa.HSA_AGENT_INFO_WORKGROUP_MAX_DIM
        self._limits = Limits(
            threads=0,
            shared_memory=_pool_size(_find_pool([agent], hsa.HSA_AMD_SEGMENT_GROUP)),
            block=tuple(_info(_api.hsa_agent_get_info, agent, most, ctypes.c_uint16 * 3)),
            grid=amd.largest_grid(self.target, [amd.MOST_WORK_ITEMS] * 3),
            work_items=amd.MOST_WORK_ITEMS,
            no_cooperative="only HIP has a cooperative launch on AMD GPUs",
        )

    def load(self, binary: bytes) -> Module:
        code = unbundle(binary, self.target) if is_bundle(binary) else binary
        module = _Module(hsa.hsa_executable_t(), binary, code)
        if any(kernel.kind in ("init", "fini") for kernel in module.kernels.values()):
            raise Error(
                "the program has constructors or destructors to run on the GPU, which HSA does "
                "not do: run it on a hip device"
            )
        reader = hsa.hsa_code_object_reader_t()
        profile = _info(_api.hsa_agent_get_info, self._agent, hsa.HSA_AGENT_INFO_PROFILE)
        rounding = hsa.HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT
        with ExitStack() as undo:
            _api.hsa_code_object_reader_create_from_memory(code, len(code), reader)
            undo.callback(hsa.hsa_code_object_reader_destroy, reader)
            _api.hsa_executable_create_alt(profile, rounding, None, module.handle)
            undo.callback(hsa.hsa_executable_destroy, module.handle)
            load = _api.hsa_executable_load_agent_code_object
            try:
                load(module.handle, self._agent, reader, None, None)
                _api.hsa_executable_freeze(module.handle, None)
            except Error as failure:
                raise module.explained(failure) from None
            module.resources = undo.pop_all()
        return module

    def unload(self, module: _Module) -> None:
        module.resources.close()

    def function(self, module: _Module, name: str) -> Function | None:
        kernel = module.kernels.get(name)
        if kernel is None:
            return None
        if reason := _why_it_needs_hip(kernel):
            raise Error(f"{name} {reason}: run it on a hip device")
        shared = kernel.shared_bytes
        limits = self._limits._replace(
            threads=kernel.max_threads, shared_memory=self._limits.shared_memory - shared
        )
        return Function(
            self._symbol(module, kernel.symbol),
            module,
            name,
            kernel.parameters,
            limits,
            registers=kernel.registers,
            shared_memory=shared,
            local_memory=kernel.private_bytes,
        )

    def variable(self, module: _Module, name: str) -> tuple[int, int] | None:
        try:
            symbol = self._symbol(module, name)
        except Error as error:
            if error.code != hsa.HSA_STATUS_ERROR_INVALID_SYMBOL_NAME:
                raise
            return None
        get = _api.hsa_executable_symbol_get_info
        if _info(get, symbol, hsa.HSA_EXECUTABLE_SYMBOL_INFO_TYPE) != hsa.HSA_SYMBOL_KIND_VARIABLE:
            return None
        address = hsa.HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS
        size = hsa.HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE
        return _info(get, symbol, address, ctypes.c_uint64), _info(get, symbol, size)

    def _symbol(self, module: Module, name: str) -> Any:
        symbol = hsa.hsa_executable_symbol_t()
        _api.hsa_executable_get_symbol_by_name(module.handle, name, self._agent, symbol)
        return symbol


def _why_it_needs_hip(kernel: AmdKernel) -> str:
    """The compiler appends an argument for each of HIP's services that a kernel may use."""
    if not kernel.hidden.keys() & {"hostcall_buffer", "printf_buffer", "heap_v1"}:
        return ""
    if "completion_action" in kernel.hidden:  # HIP C++ has no use for it, so it asks for all
        cause = (
            "calls a virtual function, a function pointer or a function that is not defined"
            if kernel.has_dynamic_stack
            else "is not optimised"
        )
        return f"{cause}, so it was compiled to need all of HIP's services"
    uses = "malloc or new" if "heap_v1" in kernel.hidden else "printf or assert"
    return f"needs HIP's services for {uses}"


def _info(
    get: Callable[..., int], subject: Any, attribute: int, ctype: Any = ctypes.c_uint32
) -> Any:
    get(subject, attribute, ctypes.byref(value := ctype()))
    return value.value if hasattr(value, "value") else value


def _listed(iterate: Callable[..., int], *subject: Any) -> list[Any]:
    found: list[Any] = []
    iterate(*subject, lambda item, _: found.append(item), None)
    return found


@lru_cache(maxsize=None)
def _agents(device_type: int) -> list[hsa.hsa_agent_t]:
    # Never shut down: a finaliser or another package may need the runtime until the process ends.
    _api.hsa_init()
    return [
        agent
        for agent in _listed(_api.hsa_iterate_agents)
        if _info(_api.hsa_agent_get_info, agent, hsa.HSA_AGENT_INFO_DEVICE) == device_type
    ]


def _find_pool(
    owners: list[hsa.hsa_agent_t], segment: int, flag: int = 0
) -> hsa.hsa_amd_memory_pool_t:
    get = _api.hsa_amd_memory_pool_get_info
    pools: list[hsa.hsa_amd_memory_pool_t]
    for agent in owners:
        pools = _listed(_api.hsa_amd_agent_iterate_memory_pools, agent)
        for pool in pools:
            if _info(get, pool, hsa.HSA_AMD_MEMORY_POOL_INFO_SEGMENT) == segment and (
                not flag or _info(get, pool, hsa.HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS) & flag
            ):
                return pool
    raise Error(f"HSA has no memory pool in segment {segment} with flag {flag}")


def _pool_size(pool: hsa.hsa_amd_memory_pool_t) -> int:
    attribute = hsa.HSA_AMD_MEMORY_POOL_INFO_SIZE
    return int(_info(_api.hsa_amd_memory_pool_get_info, pool, attribute, ctypes.c_size_t))


def _pointer_info(address: int) -> hsa.hsa_amd_pointer_info_t:
    about = hsa.hsa_amd_pointer_info_t(ctypes.sizeof(hsa.hsa_amd_pointer_info_t))
    # If this fails, the type stays "unknown".
    functions.pointer_info(word(address), ctypes.byref(about), None, None, None)
    return about

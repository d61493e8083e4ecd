"""The names that the statements in rows.py use, for each library.

Every library gets objects of ours, through which its results are checked. A peer also gets its
own, whose names begin with `their_`, over the same memory.
"""

from __future__ import annotations

import ctypes
import functools
import itertools
from typing import Any, Callable, Dict

import numpy

from .. import kernels
from .rows import BINDINGS, CORE, CUPY, PYOPENCL

Scope = Dict[str, Any]
LARGE = 256 << 20


def _number(ours: Any) -> int:
    return ctypes.cast(ours.handle, ctypes.c_void_p).value or 0


@functools.lru_cache(maxsize=None)
def _large_host() -> Any:
    """Shared by the libraries: where host memory lies decides how fast it is copied."""
    return numpy.ones(LARGE, "u1")


def ours(package: Any, device_id: str) -> Scope:
    device = package.open_device(device_id)
    has_variables = device.runtime != "opencl"
    source = kernels.source(device.runtime) + "__device__ int counter;" * has_variables
    program, stream, lent = device.compile(source), device.stream(), device.alloc(4096)
    saxpy, y = program.kernel("saxpy", kernels.TYPES), device.alloc(4096)
    pinned, pinned_out = (numpy.frombuffer(device.alloc_pinned(4096), "u1") for _ in range(2))
    pinned[:] = numpy.arange(4096) % 251

    def graph_of(buffers: list[Any]) -> Any:
        with stream.capture() as graph:
            for buffer in buffers:
                saxpy(1.0, buffer, y, 1, grid=1, block=1, stream=stream)
        return graph

    one, event, lent_stream = numpy.ones(1, "f4"), stream.record(), device.stream()
    scope = {
        "package": package,
        "numpy": numpy,
        "SOURCE": source,
        "TYPES": kernels.TYPES,
        "ONE": numpy.float32(1),
        "N": numpy.int32(1),
        "marks": itertools.count(),
        "kept": [],
        "device": device,
        "program": program,
        "binary": program.binary,
        "saxpy": saxpy,
        "stream": stream,
        "lent_stream": lent_stream,
        "raw_stream": _number(lent_stream),
        "event": event,
        "x": device.alloc(4096),
        "y": y,
        "ones": device.upload(one),
        "lent": lent,
        "address": lent.handle,
        "large": device.alloc(LARGE),
        "host": pinned.copy(),
        "large_host": _large_host(),
        "pinned": pinned,
        "pinned_out": pinned_out,
        "flag": device.alloc_pinned(1),
        "graph_of": graph_of,
        "one": one,
        "contents": lambda buffer: buffer.download(),
        "size_of": lambda buffer: buffer.nbytes,
        "is_done": lambda event: event.done,
        "threads_of": lambda kernel: kernel.max_threads,
        "launch_graph": lambda graph: graph.launch(),
    }
    device.synchronize()
    return scope


def add_graphs(scope: Scope) -> None:
    buffers = [scope["device"].upload(scope["one"]) for _ in range(1000)]
    scope["graph_of_many"] = scope["graph_of"](buffers)
    scope["graph_of_one"] = scope["graph_of"](buffers[:1] * 1000)


def _their_buffers(scope: Scope, view: Callable[[Any], Any]) -> Scope:
    return {f"their_{name}": view(scope[name]) for name in ("x", "y", "ones", "large")}


def _cupy(scope: Scope) -> Scope:
    import cupy

    stream, module = cupy.cuda.Stream(non_blocking=True), cupy.RawModule(code=scope["SOURCE"])
    return {
        **_their_buffers(scope, cupy.asarray),
        "cupy": cupy,
        "gpu": cupy.cuda.Device(),
        "deviceSynchronize": cupy.cuda.runtime.deviceSynchronize,
        "Event": cupy.cuda.Event,
        "MemoryPointer": cupy.cuda.MemoryPointer,
        "UnownedMemory": cupy.cuda.UnownedMemory,
        "module": module,
        "their_saxpy": module.get_function("saxpy"),
        "their_stream": stream,
        "their_event": stream.record(),
        "contents": lambda array: array.tobytes(),
        "size_of": lambda memory: getattr(getattr(memory, "mem", memory), "size"),  # noqa: B009
        "threads_of": lambda kernel: kernel.max_threads_per_block,
        "launch_graph": lambda graph: graph.launch(stream),
    }


def _core(scope: Scope) -> Scope:
    from cuda import core

    gpu = core.Device(int(scope["device"].id.partition(":")[2]))
    gpu.set_current()
    stream, code = gpu.create_stream(), core.ObjectCode.from_cubin(scope["binary"])
    return {
        **_their_buffers(scope, lambda ours: core.Buffer.from_handle(ours.handle, ours.nbytes)),
        "core": core,
        "gpu": gpu,
        "default": gpu.default_stream,
        "launch": core.launch,
        "config": core.LaunchConfig(grid=1, block=1),
        "pinned_resource": core.LegacyPinnedMemoryResource(),
        "TIMED": core.EventOptions(timing_enabled=True),
        "code": code,
        "their_saxpy": code.get_kernel("saxpy"),
        "their_stream": stream,
        "their_event": stream.record(),
        "size_of": lambda buffer: buffer.size,
        "is_done": lambda event: event.is_done,
        "threads_of": lambda kernel: kernel.attributes.max_threads_per_block,
        "launch_graph": lambda graph: graph.launch(stream),
    }


def _bindings(scope: Scope) -> Scope:
    from cuda.bindings import driver

    return {
        **_their_buffers(scope, lambda ours: driver.CUdeviceptr(ours.handle)),
        "driver": driver,
        "their_stream": driver.CUstream(_number(scope["stream"])),
    }


def _pyopencl(scope: Scope) -> Scope:
    import pyopencl.tools

    cl: Any = pyopencl
    queue, stream = (cl.CommandQueue.from_int_ptr(_number(scope[n])) for n in ("device", "stream"))
    program = cl.Program.from_int_ptr(_number(scope["program"]))
    saxpy = cl.Kernel(program, "saxpy")
    saxpy.set_scalar_arg_dtypes([numpy.float32, None, None, numpy.int32])

    def contents(buffer: Any) -> bytes:
        cl.enqueue_copy(queue, host := numpy.empty(buffer.size, "u1"), buffer)
        return host.tobytes()

    return {
        **_their_buffers(scope, lambda ours: cl.Buffer.from_int_ptr(_number(ours))),
        "cl": cl,
        "context": queue.context,
        "queue": queue,
        "pool": cl.tools.MemoryPool(cl.tools.ImmediateAllocator(queue)),
        "COPY": cl.mem_flags.COPY_HOST_PTR,
        "SEVEN": numpy.uint8(7),
        "their_program": program,
        "their_saxpy": saxpy,
        "their_stream": stream,
        "their_event": cl.enqueue_marker(stream),
        "contents": contents,
        "size_of": lambda buffer: buffer.get_info(cl.mem_info.SIZE),
        "is_done": lambda event: event.command_execution_status == 0,
        "threads_of": lambda kernel: kernel.get_work_group_info(
            cl.kernel_work_group_info.WORK_GROUP_SIZE, queue.device
        ),
    }


# By runtime, what each peer adds to a scope of ours.
PEERS: dict[str, dict[str, Callable[[Scope], Scope]]] = {
    "cuda": {CUPY: _cupy, CORE: _core, BINDINGS: _bindings},
    "opencl": {PYOPENCL: _pyopencl},
}

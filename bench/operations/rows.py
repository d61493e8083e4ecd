"""Every public operation of the device layer but the usual launch, as each library writes it.

The names in these statements come from scopes.py. A statement that ends in `result` is checked
through that, and any other through what it did to memory.
"""

from __future__ import annotations

from typing import Mapping, NamedTuple

CUPY, CORE, BINDINGS, PYOPENCL = "CuPy", "cuda.core", "cuda.bindings", "pyopencl"


class Row(NamedTuple):
    title: str
    covers: str  # the public names that it times
    ours: str
    peers: Mapping[str, str]
    is_right: str
    steps: int = 200  # in one timed batch, which is short of filling a queue
    before: str = ""  # runs ahead of each batch, and is not timed
    runtimes: tuple[str, ...] = ("cuda", "hip", "opencl")


_CUDA_LIKE = ("cuda", "hip")
_ZERO_X, _ZERO_Y = "x.fill(0); device.synchronize()", "y.fill(0); device.synchronize()"
_LARGE_UP = "large_host[-8:] = next(marks) % 251; device.synchronize()"
_LARGE_DOWN = "large[-8:].fill(mark := next(marks) % 251); device.synchronize()"
_LAUNCHED = "stream.synchronize() or y.download(numpy.empty(1, 'f4'))[0]"

ROWS = {
    # Launches that the part `everyday` leaves out
    "numpy_scalars": Row(
        "A launch with NumPy scalars",
        "",
        "saxpy(ONE, ones, y, N, grid=1, block=1)",
        {
            CUPY: "their_saxpy((1,), (1,), (ONE, their_ones, their_y, N))",
            CORE: "launch(default, config, their_saxpy, ONE, their_ones, their_y, N)",
            PYOPENCL: "their_saxpy(queue, (1,), (1,), ONE, their_ones, their_y, N)",
        },
        f"({_LAUNCHED}) == 200",
        before=_ZERO_Y,
    ),
    "raw_stream": Row(
        "A launch on a stream that is given as a raw handle",
        "",
        "saxpy(1.0, ones, y, 1, grid=1, block=1, stream=raw_stream)",
        {CORE: "launch(their_stream, config, their_saxpy, ONE, their_ones, their_y, N)"},
        f"({_LAUNCHED}) == 200",
        before=_ZERO_Y,
        runtimes=_CUDA_LIKE,
    ),
    # Copies
    "queued_upload": Row(
        "A queued 4 KiB upload from pinned memory",
        "Buffer.upload",
        "x.upload(pinned, stream=stream)",
        {
            CUPY: "their_x.set(pinned, stream=their_stream)",
            BINDINGS: "driver.cuMemcpyHtoDAsync(their_x, pinned, 4096, their_stream)",
            PYOPENCL: (
                "kept.append(cl.enqueue_copy(their_stream, their_x, pinned, is_blocking=False))"
            ),
        },
        "x.download() == pinned.tobytes()",
        before=_ZERO_X,
    ),
    "queued_download": Row(
        "A queued 4 KiB download to pinned memory",
        "Buffer.download",
        "x.download(pinned_out, stream=stream)",
        {
            CUPY: "their_x.get(their_stream, out=pinned_out, blocking=False)",
            BINDINGS: "driver.cuMemcpyDtoHAsync(pinned_out, their_x, 4096, their_stream)",
            PYOPENCL: (
                "kept.append(cl.enqueue_copy(their_stream, pinned_out, their_x, is_blocking=False))"
            ),
        },
        "device.synchronize() or (pinned_out == 5).all()",
        before="pinned_out[:] = 0; x.fill(5); device.synchronize()",
    ),
    "new_upload": Row(
        "A new buffer from 4 KiB of ordinary memory",
        "Device.upload",
        "result = device.upload(host)",
        {
            CUPY: "result = cupy.asarray(host)",
            PYOPENCL: "result = cl.Buffer(context, COPY, hostbuf=host)",
        },
        "contents(result) == host.tobytes()",
        steps=50,
    ),
    "large_upload": Row(
        "256 MiB of ordinary memory, up",
        "Buffer.upload",
        "large.upload(large_host)",
        {
            CUPY: "their_large.set(large_host); gpu.synchronize()",
            PYOPENCL: "cl.enqueue_copy(queue, their_large, large_host); queue.finish()",
        },
        "large[-8:].download() == large_host[-8:].tobytes()",
        steps=1,
        before=_LARGE_UP,
    ),
    "large_download": Row(
        "256 MiB of ordinary memory, down",
        "Buffer.download",
        "large.download(large_host)",
        {
            CUPY: "their_large.get(out=large_host)",
            PYOPENCL: "cl.enqueue_copy(queue, large_host, their_large)",
        },
        "large_host[-1] == mark",
        steps=1,
        before=_LARGE_DOWN,
    ),
    "large_new": Row(
        "256 MiB down, into a new object",
        "Buffer.download",
        "result = large.download()",
        {
            CUPY: "result = their_large.get()",
            PYOPENCL: "cl.enqueue_copy(queue, result := numpy.empty(1 << 28, 'u1'), their_large)",
        },
        "result[-1] == mark",
        steps=1,
        before=_LARGE_DOWN,
    ),
    "fill": Row(
        "`fill`",
        "Buffer.fill",
        "x.fill(7)",
        {
            CUPY: "their_x.data.memset_async(7, 4096)",
            CORE: "their_x.fill(7, stream=default)",
            PYOPENCL: "cl.enqueue_fill_buffer(queue, their_x, SEVEN, 0, 4096)",
        },
        "x.download() == b'\\7' * 4096",
        before=_ZERO_X,
    ),
    "copy_from": Row(
        "`copy_from`",
        "Buffer.copy_from",
        "y.copy_from(x)",
        {
            CUPY: "their_y.data.copy_from_device_async(their_x.data, 4096)",
            CORE: "their_y.copy_from(their_x, stream=default)",
            PYOPENCL: "cl.enqueue_copy(queue, their_y, their_x)",
        },
        "y.download() == b'\\3' * 4096",
        before=f"x.fill(3); {_ZERO_Y}",
    ),
    # Events and waits
    "record": Row(
        "`record`",
        "Stream.record Device.record",
        "result = stream.record()",
        {
            CUPY: "result = their_stream.record()",
            CORE: "result = their_stream.record()",
            PYOPENCL: "result = cl.enqueue_marker(their_stream)",
        },
        "device.synchronize() or is_done(result)",
    ),
    "interval": Row(
        "Timing an interval",
        "Event.seconds_since",
        "start = stream.record(); result = stream.record().seconds_since(start)",
        {
            CUPY: (
                "(start := Event()).record(their_stream); (end := Event()).record(their_stream); "
                "end.synchronize(); result = cupy.cuda.get_elapsed_time(start, end) / 1000"
            ),
            CORE: (
                "start = their_stream.record(options=TIMED); "
                "(end := their_stream.record(options=TIMED)).sync(); result = (end - start) / 1000"
            ),
            PYOPENCL: (
                "start = cl.enqueue_marker(their_stream); "
                "(end := cl.enqueue_marker(their_stream)).wait(); "
                "result = (end.profile.end - start.profile.end) / 1e9"
            ),
        },
        "0 <= result < 1",
        steps=50,
    ),
    "done": Row(
        "`event.done`",
        "Event.done",
        "result = event.done",
        {
            CUPY: "result = their_event.done",
            CORE: "result = their_event.is_done",
            PYOPENCL: "result = their_event.command_execution_status == 0",
        },
        "result is True",
    ),
    "event_wait": Row(
        "A wait for an event that is done",
        "Event.synchronize",
        "event.synchronize()",
        {
            CUPY: "their_event.synchronize()",
            CORE: "their_event.sync()",
            PYOPENCL: "their_event.wait()",
        },
        "event.done",
    ),
    "stream_wait": Row(
        "`stream.wait`",
        "Stream.wait",
        "stream.wait(event)",
        {
            CUPY: "their_stream.wait_event(their_event)",
            CORE: "their_stream.wait(their_event)",
            PYOPENCL: "cl.enqueue_barrier(their_stream, [their_event])",
        },
        "stream.synchronize() or stream.record().seconds_since(event) > 0",
    ),
    "idle_stream": Row(
        "A wait for an idle stream",
        "Stream.synchronize",
        "stream.synchronize()",
        {
            CUPY: "their_stream.synchronize()",
            CORE: "their_stream.sync()",
            PYOPENCL: "their_stream.finish()",
        },
        "event.done",
    ),
    "idle_device": Row(
        "A wait for an idle device",
        "Device.synchronize",
        "device.synchronize()",
        {
            CUPY: "deviceSynchronize()",
            CORE: "gpu.sync()",
            PYOPENCL: "queue.finish(); their_stream.finish()",
        },
        "event.done",
    ),
    # Graphs
    "capture": Row(
        "Capturing 200 launches into a graph",
        "Stream.capture",
        "with stream.capture() as result:\n"
        "  for _ in range(200): saxpy(1.0, ones, y, 1, grid=1, block=1, stream=stream)",
        {
            CUPY: "with their_stream:\n"
            "  their_stream.begin_capture()\n"
            "  for _ in range(200): their_saxpy((1,), (1,), (ONE, their_ones, their_y, N))\n"
            "  result = their_stream.end_capture()",
            CORE: "builder = their_stream.create_graph_builder().begin_building()\n"
            "for _ in range(200):\n"
            "  launch(builder, config, their_saxpy, ONE, their_ones, their_y, N)\n"
            "result = builder.end_building().complete()",
        },
        f"launch_graph(result) or ({_LAUNCHED}) == 200",
        steps=1,
        before=_ZERO_Y,
    ),
    "graph_of_many": Row(
        "Launching a graph that uses 1,000 buffers",
        "Graph.launch",
        "graph_of_many.launch()",
        {"ours, with one buffer": "graph_of_one.launch()"},
        f"({_LAUNCHED}) == 3000",
        steps=3,
        before=_ZERO_Y,
        runtimes=_CUDA_LIKE,
    ),
    # Making and closing objects
    "alloc": Row(
        "Allocating 4 KiB and dropping it",
        "Device.alloc",
        "result = device.alloc(4096)",
        {
            CUPY: "result = cupy.cuda.alloc(4096)",
            CORE: "result = gpu.allocate(4096, stream=default)",
            PYOPENCL: "result = pool.allocate(4096)",
        },
        "size_of(result) >= 4096",
    ),
    "close": Row(
        "Allocating 4 KiB from the driver and closing it",
        "Buffer.close",
        "(result := device.alloc(4096 + 1024)).close()",
        {
            BINDINGS: "driver.cuMemFree(result := driver.cuMemAlloc(4096 + 1024)[1])",
            PYOPENCL: "(result := cl.Buffer(context, 0, 4096 + 1024)).release()",
        },
        "result is not None",
        steps=20,
    ),
    "view": Row(
        "A view",
        "Buffer.__getitem__",
        "result = x[1024:2048]",
        {CUPY: "result = their_x[1024:2048]", PYOPENCL: "result = their_x[1024:2048]"},
        "size_of(result) == 1024",
    ),
    "wrap": Row(
        "Wrapping an address",
        "Device.wrap",
        "result = device.wrap(address, 4096)",
        {
            CUPY: "result = MemoryPointer(UnownedMemory(address, 4096, None), 0)",
            CORE: "result = core.Buffer.from_handle(address, 4096)",
            PYOPENCL: "result = cl.Buffer.from_int_ptr(their_x.int_ptr)",
        },
        "size_of(result) == 4096",
    ),
    "alloc_pinned": Row(
        "Pinning 4 KiB and closing it",
        "Device.alloc_pinned PinnedBuffer.close",
        "with device.alloc_pinned(4096) as result: pass",
        {
            CUPY: "result = cupy.cuda.PinnedMemory(4096)",
            CORE: "result = pinned_resource.allocate(4096)",
        },
        "size_of(result) == 4096",
        steps=5,
    ),
    "pinned_item": Row(
        "Writing and reading a byte of pinned memory",
        "PinnedBuffer.__getitem__ PinnedBuffer.__setitem__",
        "flag[0] = 7; result = flag[0]",
        {"NumPy": "pinned_out[0] = 7; result = pinned_out[0]"},
        "result == 7",
    ),
    "new_stream": Row(
        "A stream with an event, both made and closed",
        "Device.stream Stream.close Event.close",
        "with device.stream() as result: result.record().close()",
        {
            CUPY: "(result := cupy.cuda.Stream(non_blocking=True)).record(); result.synchronize()",
            CORE: "(result := gpu.create_stream()).record().close(); result.sync(); result.close()",
            PYOPENCL: "cl.enqueue_marker(result := cl.CommandQueue(context)); result.finish()",
        },
        "result is not None",
        steps=10,
    ),
    "close_graph": Row(
        "An empty graph, captured and closed",
        "Graph.close",
        "with stream.capture() as result: pass\nresult.close()",
        {CUPY: "their_stream.begin_capture(); result = their_stream.end_capture()"},
        "result is not None",
        steps=10,
    ),
    "open": Row(
        "Listing the devices, and opening and closing one that is open already",
        "list_devices open_device Device.close",
        "result = len(package.list_devices()); package.open_device(device.id).close()",
        {
            CORE: "result = len(core.Device.get_all_devices()); core.Device(0).set_current()",
            PYOPENCL: "result = len(context.devices[0].platform.get_devices()); "
            "cl.CommandQueue(cl.Context(context.devices))",
        },
        "result >= 1",
        steps=1,
    ),
    # Programs and kernels
    "compile": Row(
        "Compiling a source that was compiled before, and finding a kernel",
        "compile Device.compile",
        "result = device.compile(SOURCE).kernel('saxpy', TYPES)",
        {
            CUPY: "result = cupy.RawModule(code=SOURCE).get_function('saxpy')",
            PYOPENCL: "result = cl.Program(context, SOURCE).build().saxpy",
        },
        "threads_of(result) >= 64",
        steps=1,
    ),
    "load": Row(
        "Loading a binary, finding a kernel, and closing it",
        "Device.load Program.close",
        "with device.load(binary) as loaded: result = loaded.kernel('saxpy', TYPES).max_threads",
        {CORE: "result = threads_of(core.ObjectCode.from_cubin(binary).get_kernel('saxpy'))"},
        "result >= 64",
        steps=2,
    ),
    "kernel": Row(
        "Finding a kernel",
        "Program.kernel",
        "result = program.kernel('saxpy', TYPES)",
        {
            CUPY: "result = module.get_function('saxpy')",
            CORE: "result = code.get_kernel('saxpy')",
            PYOPENCL: "result = cl.Kernel(their_program, 'saxpy')",
        },
        "threads_of(result) >= 64",
        steps=10,
    ),
    "bind": Row(
        "Binding a kernel, and closing the launcher",
        "Kernel.bind Kernel.close Launcher.close",
        "(result := saxpy.bind(1, 64)).close()",
        {CORE: "result = core.LaunchConfig(grid=1, block=64)"},
        "result is not None",
        steps=20,
    ),
    "variable": Row(
        "Finding a variable",
        "Program.variable",
        "result = program.variable('counter')",
        {CUPY: "result = module.get_global('counter')"},
        "result is not None",
        steps=20,
        runtimes=_CUDA_LIKE,
    ),
    "attributes": Row(
        "A kernel's four attributes",
        "Kernel.max_threads Kernel.registers Kernel.shared_memory Kernel.local_memory",
        "result = saxpy.max_threads, saxpy.registers, saxpy.shared_memory, saxpy.local_memory",
        {
            CORE: "a = their_saxpy.attributes; "
            "result = a.max_threads_per_block, a.num_regs, a.shared_size_bytes, a.local_size_bytes"
        },
        "result[:3:2] == (saxpy.max_threads, saxpy.shared_memory)",
    ),
    "occupancy": Row(
        "`active_blocks`",
        "Kernel.active_blocks",
        "result = saxpy.active_blocks(256)",
        {CORE: "result = their_saxpy.occupancy.max_active_blocks_per_multiprocessor(256, 0)"},
        "result == saxpy.active_blocks(256) > 0",
        steps=50,
        runtimes=_CUDA_LIKE,
    ),
    "binary": Row(
        "A program's binary and log",
        "Program.binary Program.log",
        "result = program.binary; program.log",
        {CORE: "result = code.code", PYOPENCL: "result = their_program.binaries[0]"},
        "len(result) > 100",
        steps=2,
    ),
    # For other libraries
    "handles": Row(
        "The raw handles of a buffer and a stream",
        "Device.handle Buffer.handle PinnedBuffer.handle Program.handle Kernel.handle "
        "Launcher.handle Stream.handle Event.handle Graph.handle Graph.definition",
        "result = lent.handle, lent_stream.handle",
        {
            CUPY: "result = their_x.data.ptr, their_stream.ptr",
            CORE: "result = their_x.handle, their_stream.handle",
            PYOPENCL: "result = their_x.int_ptr, their_stream.int_ptr",
        },
        "all(result)",
    ),
    "cuda_stream": Row(
        "`__cuda_stream__`",
        "Stream.__cuda_stream__",
        "result = lent_stream.__cuda_stream__()",
        {
            CUPY: "result = their_stream.__cuda_stream__()",
            CORE: "result = their_stream.__cuda_stream__()",
        },
        "result[1] > 4096",
        runtimes=("cuda",),
    ),
    "dlpack": Row(
        "A DLPack capsule of a buffer that was lent before",
        "Buffer.__dlpack__ Buffer.__dlpack_device__",
        "lent.__dlpack_device__(); result = lent.__dlpack__(stream=1)",
        {CUPY: "their_x.__dlpack_device__(); result = their_x.__dlpack__(stream=1)"},
        "'dltensor' in repr(result)",
        steps=20,
        runtimes=_CUDA_LIKE,
    ),
    "array_interface": Row(
        "`__cuda_array_interface__`",
        "Buffer.__cuda_array_interface__",
        "result = lent.__cuda_array_interface__",
        {CUPY: "result = their_x.__cuda_array_interface__"},
        "result['shape'] == (4096,)",
        steps=20,
        runtimes=_CUDA_LIKE,
    ),
}

"""Streams, graphs and DLPack with the real torch, CuPy and JAX, on an NVIDIA GPU."""

import ctypes
import gc
import importlib
import time
import weakref
from array import array

import pytest
from ledger import Ledger
from queued_work import ONE, PAST_THE_BOUND, compiled, is_held_up
from support import ints

import gpuctypes

pytestmark = [
    pytest.mark.runtimes("cuda"),
    pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning"),  # torch's own
]


@pytest.fixture
def jax(runtime, monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    return pytest.importorskip("jax")


@pytest.fixture(params=["torch", "cupy", "jax"])
def library(request):
    """A module with `from_dlpack`, and a way to put a list of int32 on the GPU."""
    module = request.getfixturevalue(request.param)
    if request.param == "torch":
        return module, lambda values: module.tensor(values, dtype=module.int32, device="cuda")
    if request.param == "jax":
        module = importlib.import_module("jax.numpy")
    return module, lambda values: module.asarray(values, dtype="int32")


@pytest.fixture
def ledger(device, work, monkeypatch):
    return Ledger(device.runtime, monkeypatch)


@pytest.fixture(params=["torch", "cupy"])
def streamed(request):
    """A library that has a current stream: zeros of int32, and a way to make a stream current."""
    module = request.getfixturevalue(request.param)
    if request.param == "cupy":
        return lambda: module.zeros(1, "i4"), module.cuda.Stream.from_external
    return (
        lambda: module.zeros(1, dtype=module.int32, device="cuda"),
        lambda stream: module.cuda.stream(module.cuda.ExternalStream(stream.__cuda_stream__()[1])),
    )


class OnlyDLPack:
    """Hides an array's other protocols."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **request):
        return self.array.__dlpack__(**request)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


def test_they_take_our_buffers(device, work, library):
    module, _ = library
    buffer, stream = device.upload(array("i", [1, 2, 3])), device.stream()
    module.from_dlpack(buffer).tolist()  # so that nothing is slow the second time
    work.delay(stream)
    work.add(buffer, 10, grid=1, block=3, stream=stream)
    theirs = module.from_dlpack(buffer)
    assert (theirs.tolist(), str(theirs.dtype)[-5:]) == ([11, 12, 13], "int32")
    assert work.address(theirs) == buffer.handle
    del buffer
    gc.collect()
    device.synchronize()
    device.upload(bytes(12))
    assert theirs.tolist() == [11, 12, 13]


@pytest.mark.parametrize("wrap", [lambda array: array, OnlyDLPack], ids=["itself", "dlpack"])
def test_we_take_their_arrays(device, work, library, wrap):
    _, make = library
    theirs, stream = make([1, 2, 3]), device.stream()
    for queue in (None, stream):
        out = device.upload(bytes(12))
        work.blend(out, wrap(theirs), 10, grid=1, block=3, stream=queue)
        assert ints(out) == [11, 12, 13]


def test_their_host_arrays_are_refused(torch, jax, work):
    on_the_host = [torch.zeros(1), torch.zeros(1).pin_memory(), torch.zeros(1).numpy()]
    on_the_host.append(jax.device_put(on_the_host[-1], jax.devices("cpu")[0]))
    for theirs in on_the_host:
        with pytest.raises(TypeError, match="argument 1"):
            work.add(theirs, 1, **ONE)


@pytest.mark.parametrize("on_a_stream", [False, True])
def test_a_jax_array_is_read_once_it_is_computed(jax, device, work, on_a_stream):
    @jax.jit
    def slowly(identity, value):
        product = jax.lax.fori_loop(0, 40, lambda _, so_far: so_far @ identity, identity)
        return product[0, :1].astype("int32") + value

    identity, stream = jax.numpy.eye(4096), device.stream() if on_a_stream else None
    for value in range(5):
        out = device.upload(bytes(4))
        work.blend(out, result := slowly(identity, value), 0, stream=stream, **ONE)
        assert ints(out) == result.tolist() == [value + 1]


@pytest.mark.parametrize("on_a_stream", [False, True])
def test_a_cupy_array_is_awaited_on_the_device(cupy, device, work, on_a_stream):
    producer, consumer = device.stream(), device.stream() if on_a_stream else None
    theirs, out = cupy.zeros(1, "i4"), device.upload(bytes(4))
    theirs.fill(1)  # loading its kernel would wait for the device
    with work.holding(producer), cupy.cuda.Stream.from_external(producer):
        theirs.fill(7)
        work.blend(out, theirs, 0, stream=consumer, **ONE)
    assert ints(out) == [7]


def test_a_cupy_argument_in_our_capture(cupy, device, work):
    theirs, stream = cupy.zeros(1, "i4"), device.stream()
    device.synchronize()
    with stream.capture() as graph:
        work.add(theirs, 1, stream=stream, **ONE)
        work.add.bind(1, 1, stream=stream)(theirs, 10)
    assert theirs.tolist() == [0]
    graph.launch()
    graph.launch()
    stream.synchronize()
    assert theirs.tolist() == [22]


def test_a_jax_or_torch_argument_in_our_capture(jax, torch, device, work):
    source, total = jax.numpy.asarray([7], "int32"), torch.zeros(1, dtype=torch.int32).cuda()
    source.block_until_ready()
    with (stream := device.stream()).capture() as graph:
        work.blend(total, source, 0, stream=stream, **ONE)
    graph.launch()
    stream.synchronize()
    assert total.tolist() == [7]


def test_our_graph_keeps_a_tensor_until_it_is_closed(torch, device, work):
    tensor = torch.zeros(1, dtype=torch.int32, device="cuda")
    watched, stream = weakref.ref(tensor), device.stream()
    torch.cuda.synchronize()
    with stream.capture() as graph:
        work.add(tensor, 5, stream=stream, **ONE)
    del tensor
    gc.collect()
    graph.launch()
    stream.synchronize()
    assert watched().tolist() == [5]
    graph.close()
    device.synchronize()
    gc.collect()
    assert watched() is None


def test_our_launches_in_cupys_capture(cupy, device, work):
    theirs, ours = cupy.zeros(1, "i4"), device.upload(array("i", [7]))
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        try:
            work.blend(theirs, ours, 0, stream=stream, **ONE)
        finally:
            graph = stream.end_capture()
        graph.launch()
        graph.launch()
        assert theirs.tolist() == [28]


def test_torch_and_cupy_work_on_our_stream(torch, cupy, device, work):
    stream, buffer = device.stream(), device.upload(array("i", [1]))
    tensor, theirs = torch.from_dlpack(buffer), cupy.from_dlpack(buffer)
    tensor *= 1
    theirs *= 1
    device.synchronize()
    work.delay(stream)
    work.add(buffer, 1, stream=stream, **ONE)
    with torch.cuda.stream(torch.cuda.ExternalStream(stream.__cuda_stream__()[1])):
        tensor *= 3
        work.add(buffer, 1, stream=torch.cuda.current_stream(), **ONE)
    with cupy.cuda.Stream.from_external(stream):
        theirs *= 5
    assert ints(buffer) == [35]


def test_dropping_our_objects_neither_spoils_torchs_capture_nor_leaks(torch, device, work, ledger):
    total, graph = torch.zeros(1, dtype=torch.int32).cuda(), torch.cuda.CUDAGraph()
    stream = torch.cuda.Stream()
    launch = work.add.bind(1, 1, stream=stream.cuda_stream)
    doomed = [
        device.alloc(PAST_THE_BOUND),
        device.alloc(64),
        device.alloc(64),
        device.alloc_pinned(64),
    ]
    doomed += [device.load(work.program.binary), device.stream(), device.record()]
    assert doomed[1].handle
    with torch.cuda.graph(graph, stream=stream):
        launch(total, 1)
        doomed.clear()
        gc.collect()
        launch(total, 1)
    graph.replay()
    device.synchronize()
    assert total.item() == 2
    assert not ledger.live


def test_a_reused_block_in_torchs_capture(torch, device, work):
    total, graph = torch.zeros(1, dtype=torch.int32).cuda(), torch.cuda.CUDAGraph()
    stream = torch.cuda.Stream()
    work.add(device.alloc(4), 1, **ONE)
    scratch = device.alloc(4)
    with torch.cuda.graph(graph, stream=stream):
        scratch.fill(1, stream=stream.cuda_stream)
        work.blend(total, scratch, 0, stream=stream.cuda_stream, **ONE)
    graph.replay()
    assert total.item() == 0x01010101


def test_a_launch_is_in_order_with_their_current_stream(device, work, streamed):
    zeros, using = streamed
    theirs, side = zeros(), device.stream()
    theirs += 1  # loading its kernel would wait for the device
    with work.holding(side), using(side):
        theirs += 1
        work.blend(theirs, theirs, 0, **ONE)
        assert is_held_up(device)
    with work.holding(), using(side):
        work.blend(theirs, theirs, 0, **ONE)
        theirs += 1
        assert is_held_up(side)
    device.synchronize()
    assert theirs.tolist() == [33]


def test_a_temporary_keeps_its_values_until_the_launch_is_done(device, work, library):
    _, make = library
    stream, out = device.stream(), device.upload(bytes(4))
    sevens = [make([7])]
    work.address(make([9]))
    work.delay(stream, 50)
    work.blend(out, sevens.pop(), 0, stream=stream, **ONE)
    in_its_place = [make([9]) for _ in range(3)]
    assert (ints(out), in_its_place[0].tolist()) == ([7], [9])


@pytest.mark.parametrize("closed", ["buffer", "device"])
def test_their_view_outlives_a_close(device, ledger, library, closed):
    module, _ = library
    with gpuctypes.open_device(device.id) as other:
        buffer = other.upload(array("i", [7] * 64))
        views = [module.from_dlpack(buffer)]
        {"buffer": buffer, "device": other}[closed].close()
        in_its_place = device.upload(bytes(256))
        assert (views[0].tolist(), ledger.frees) == ([7] * 64, 0)
    views.clear()
    gc.collect()
    assert (ledger.frees, ints(in_its_place)) == (1, [0] * 64)


def test_their_arrays_of_another_type_or_order_are_refused(device, library):
    _, make = library
    program = compiled(device, "__global__ void f(float *p) {} __global__ void i(int *p) {}")
    floats, integers = (program.kernel(name, [ctypes.c_void_p]).bind(1, 1) for name in "fi")
    matrix = make([[1, 2, 3], [4, 5, 6]])
    integers(matrix)
    for argument in (matrix, OnlyDLPack(matrix), device.wrap(matrix)):
        with pytest.raises(TypeError, match="pointer to float32, but this holds int32"):
            floats(argument)
    if "jax" in type(matrix).__module__:  # whose transpose is a copy
        assert ints(device.wrap(matrix.T)) == [1, 4, 2, 5, 3, 6]
        return
    for use in (integers, device.wrap):
        with pytest.raises(ValueError, match="transposed"):
            use(matrix.T)


def test_a_wrapped_array_is_a_buffer(device, library):
    _, make = library
    wrapped = device.wrap(make([1, 2, 3]))
    gc.collect()
    in_its_place = make([9, 9, 9])
    assert (wrapped.nbytes, ints(wrapped[4:]), in_its_place.tolist()) == (12, [2, 3], [9] * 3)


def test_tensors_whose_memory_does_not_hold_their_values(torch, device, work):
    from torch._subclasses import FakeTensorMode
    from torch.testing._internal.two_tensor import TwoTensor

    ones, memset = torch.ones(8, device="cuda"), gpuctypes.checked(gpuctypes.cuda).cuMemsetD8
    number, freed = torch.tensor([1 + 2j], device="cuda"), torch.ones(8, device="cuda")
    freed_part = freed[4:]
    freed.untyped_storage().resize_(0)
    tensors = [number.conj(), number.conj().imag, freed, freed_part, ones.to_sparse()]
    tensors += [ones.reshape(2, 4).to_sparse_csr(), torch._efficientzerotensor(4, device="cuda")]
    tensors += [FakeTensorMode().from_tensor(ones), TwoTensor(ones, ones)]
    tensors += [torch.quantize_per_tensor(ones, 0.1, 0, torch.qint8)]
    for index, tensor in enumerate(tensors):
        for use in (work.address, device.wrap, lambda tensor: memset(tensor, 0, 0)):
            try:
                use(tensor)
            except (TypeError, ValueError):
                continue
            pytest.fail(f"tensor {index} was accepted")
    with pytest.raises(TypeError, match="no plain block"):
        torch.vmap(work.address)(ones.reshape(2, 4))
    for tensor in (torch.nn.Parameter(ones), number.conj().resolve_conj(), ones[:0], ones[4:]):
        assert work.address(tensor) == tensor.data_ptr()


def test_torchs_graph_keeps_our_buffer_and_program(torch, device, work, ledger):
    total, graph = torch.zeros(1, dtype=torch.int32).cuda(), torch.cuda.CUDAGraph()
    blend = device.load(work.program.binary).kernel("blend", [ctypes.c_void_p] * 2 + [ctypes.c_int])
    source = device.upload(array("i", [7]))
    with torch.cuda.graph(graph):
        with pytest.raises(ValueError, match="stream="):
            blend(total, source, 0, **ONE)
        blend(total, source, 0, stream=torch.cuda.current_stream(), **ONE)
    del blend, source
    device.synchronize()
    in_its_place = device.upload(array("i", [-1]))
    graph.replay()
    assert (total.item(), ledger.frees) == (7, 0)
    del graph
    end = time.monotonic() + 10
    while not ledger.frees and time.monotonic() < end:
        device.synchronize()
    assert (ledger.frees, ints(in_its_place)) == (1, [-1])


def test_every_kind_of_array_works_in_cupys_blocking_capture(torch, cupy, jax, device, work):
    total, tensor = cupy.zeros(1, "i4"), torch.ones(1, dtype=torch.int32).cuda()
    sources = [jax.numpy.asarray([2], "int32"), tensor]
    device.alloc(4)
    with cupy.cuda.Stream() as stream:
        stream.begin_capture()
        try:
            with pytest.raises(ValueError, match="stream="):
                work.add(total, 1, **ONE)
            work.add(device.alloc(4), 0, stream=stream, **ONE)
            for source in sources:
                work.blend(total, source, 0, stream=stream, **ONE)
        finally:
            graph = stream.end_capture()
        graph.launch()
        assert total.tolist() == [7]

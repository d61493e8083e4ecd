"""Streams, raw addresses and `__cuda_array_interface__`, on CUDA and HIP."""

import ctypes
import threading
from array import array
from types import SimpleNamespace

import pytest
from support import ints

import gpuctypes
from gpuctypes import cuda, hip

pytestmark = pytest.mark.runtimes("cuda", "hip")


@pytest.fixture
def stream(device):
    """One that does not wait for the default stream, as torch's do not."""
    if device.runtime == "cuda":
        api, handle = gpuctypes.checked(cuda), cuda.CUstream()
        api.cuStreamCreate(handle, cuda.CU_STREAM_NON_BLOCKING)
        yield handle
        api.cuStreamDestroy(handle)
    else:
        api, handle = gpuctypes.checked(hip), hip.hipStream_t()
        api.hipStreamCreateWithFlags(handle, hip.hipStreamNonBlocking)
        yield handle
        api.hipStreamDestroy(handle)


def test_another_stream(device, add, stream):
    buffer = device.upload(bytes(8))
    for handle in (stream, ctypes.cast(stream, ctypes.c_void_p).value):
        launch = add.bind(1, 2, stream=handle)
        for _ in range(100):
            launch(buffer, 1)
    assert ints(buffer) == [200, 200]


def test_raw_addresses(device, add):
    buffer, launch = device.upload(bytes(12)), add.bind(1, 1)
    for index, form in enumerate([int, ctypes.c_void_p, ctypes.c_uint64]):
        launch(form(buffer.handle + 4 * index), index + 1)
    assert ints(buffer) == [1, 2, 3]
    with pytest.raises(OverflowError, match="does not fit in a pointer"):
        launch(-1, 1)


def test_buffers_and_addresses_take_turns(device, add):
    first, second, launch = device.upload(bytes(4)), device.upload(bytes(4)), add.bind(1, 1)
    for power, target in enumerate([first, second.handle, first, first, second.handle, second]):
        launch(target, 2**power)
    assert (ints(first), ints(second)) == ([1 + 4 + 8], [2 + 16 + 32])


def test_foreign_arrays(device, add, stream):
    buffer, launch = device.upload(array("i", [1, 2, 3, 4])), add.bind(1, 4)

    def view(ordinal=0, **changes):
        interface = {**buffer.__cuda_array_interface__, **changes}
        return SimpleNamespace(
            __cuda_array_interface__=interface, device=SimpleNamespace(id=ordinal)
        )

    with pytest.raises(ValueError, match=r"argument 1.*transposed.*contiguous.*\.T"):
        launch(view(shape=(2, 2), strides=(4, 8)), 10)
    launch(view(shape=(2, 2), strides=(8, 4)), 10)
    launch(view(stream=ctypes.cast(stream, ctypes.c_void_p).value), 10)
    with pytest.raises(ValueError, match="not contiguous"):
        launch(view(shape=(2,), strides=(8,)), 10)
    with pytest.raises(ValueError, match="on GPU 1, not 0"):
        launch(view(ordinal=1), 10)
    assert ints(buffer) == [21, 22, 23, 24]


class Point(ctypes.Structure):
    _fields_ = (("x", ctypes.c_int), ("y", ctypes.c_float))


@pytest.mark.parametrize(
    ("data", "shape", "typestr"),
    [
        (array("f", range(6)), (6,), "<f4"),
        ((ctypes.c_int16 * 3 * 2)(), (2, 3), "<i2"),
        (array("Q", [1]), (1,), "<u8"),
        ((ctypes.c_bool * 2)(), (2,), "|b1"),
        ((ctypes.c_int32.__ctype_be__ * 2)(), (2,), ">i4"),
        (b"abc", (3,), "|u1"),
        ((Point * 2)(), (16,), "|u1"),
    ],
)
def test_the_exported_interface(device, data, shape, typestr):
    buffer = device.upload(data)
    assert buffer.__cuda_array_interface__ == {
        "shape": shape,
        "typestr": typestr,
        "strides": None,
        "data": (buffer.handle, False),
        "stream": None,
        "version": 3,
    }


def test_a_buffer_that_was_overwritten_with_another_type_appears_as_bytes(device):
    buffer = device.upload(array("f", [1, 2]))
    for data, typestr in ((bytes(8), "<f4"), (array("f", [3, 4]), "<f4"), (array("d", [5]), "|u1")):
        buffer.upload(data)
        assert buffer.__cuda_array_interface__["typestr"] == typestr


@pytest.mark.runtimes("hsa", "opencl")
def test_other_runtimes_export_nothing(device):
    assert not hasattr(device.alloc(4), "__cuda_array_interface__")


@pytest.mark.runtimes("cuda")
def test_the_threads_own_context_is_kept(device, add):
    api, own, now = gpuctypes.checked(cuda), cuda.CUcontext(), cuda.CUcontext()
    launch, results = add.bind(1, 1), []

    def work():
        api.cuCtxCreate_v2(own, 0, 0)
        with device.upload(array("i", [1])) as buffer:
            launch(buffer, 2)
            results.extend(ints(buffer))
        api.cuCtxGetCurrent(now)
        api.cuCtxDestroy(own)

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    assert results == [3]
    assert bytes(now) == bytes(own)


@pytest.mark.runtimes("cuda")
def test_shared_memory_beyond_48_kib(device, program):
    data = device.upload(array("i", range(4)))
    program.kernel("reverse", [ctypes.c_void_p]).bind(1, 4, shared_memory=60 * 1024)(data)
    assert ints(data) == [3, 2, 1, 0]


@pytest.mark.runtimes("cuda")
def test_ptx_loads(device):
    source = 'extern "C" __global__ void k(int *out) { *out = 5; }'
    ptx, out = gpuctypes.compile(source, device.target.replace("sm", "compute")), device.alloc(4)
    device.load(ptx).kernel("k", [ctypes.c_void_p]).bind(1, 1)(out)
    assert ints(out) == [5]

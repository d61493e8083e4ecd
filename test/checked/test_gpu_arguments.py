"""Addresses, buffers, GPU arrays and streams as arguments. The arrays here only look the part."""

import ctypes
from types import SimpleNamespace

import pytest
from support import build_library, build_mock

import gpuctypes

ADDRESS = 0x7F1234560000


def array(typestr="<f4", shape=(4, 6), strides=None):
    interface = {"data": (ADDRESS, False), "typestr": typestr, "shape": shape, "strides": strides}
    return SimpleNamespace(__cuda_array_interface__=interface)


class Tensor:
    is_cuda, shape = True, (4, 6)

    def __init__(self, dtype="float32", strides=(6, 1)):
        self.dtype, self.stride = f"torch.{dtype}", lambda: strides

    def data_ptr(self):
        return ADDRESS

    def is_contiguous(self):
        return self.stride() == (6, 1)

    def __len__(self):
        return 4

    def __index__(self):
        raise AssertionError("this would wait for the device")

    __cuda_array_interface__ = property(__index__)


class Buffer:
    __cuda_array_interface__ = Tensor.__cuda_array_interface__

    def _device_address(self):
        return ADDRESS, ""


MEMORY = [
    ADDRESS,
    ctypes.c_void_p(ADDRESS),
    Buffer(),
    Tensor(),
    Tensor(strides=(1, 4)),
    array(),
    array(strides=(4, 16)),
]


@pytest.fixture
def cuda(checked_on, recorder):
    return checked_on("cuda", recorder)


@pytest.mark.parametrize("memory", MEMORY, ids=lambda memory: type(memory).__name__)
def test_a_device_address_and_a_void_pointer(cuda, checked_on, recorder, received, memory):
    cuda.cuMemcpyHtoD(memory, ADDRESS, 1)
    assert received() == [ADDRESS, ADDRESS, 1]
    checked_on("cufile", recorder).cuFileBufDeregister(memory)
    assert received() == [ADDRESS]


@pytest.mark.parametrize("memory", [Tensor(strides=(12, 2)), array(strides=(48, 8))])
def test_an_array_with_gaps_is_refused(cuda, memory):
    with pytest.raises(ValueError, match=r"argument 1 \(dstDevice\).*not contiguous"):
        cuda.cuMemcpyHtoD(memory, None, 1)


def test_gpu_memory_is_refused_where_it_makes_no_sense(cuda, checked_on, recorder):
    with pytest.raises(TypeError, match="ByteCount"):
        cuda.cuMemcpyHtoD(0, None, array())
    with pytest.raises(TypeError, match="argument 1"):
        cuda.cuDeviceGetAttribute(array("<i4"), 1, 0)
    with pytest.raises(TypeError, match=r"host_ptr.*on the host"):
        checked_on("opencl", recorder).clCreateBuffer(None, 0, 1, array())


@pytest.mark.parametrize("handle", [0, 1, 2, ADDRESS])
def test_a_stream(cuda, received, handle):
    for stream in (
        handle,
        SimpleNamespace(__cuda_stream__=lambda: (0, handle)),
        SimpleNamespace(__cuda_stream__=(0, handle)),
        # As torch's streams are.
        SimpleNamespace(__cuda_stream__=(0, handle), _as_parameter_=ctypes.c_void_p(handle)),
    ):
        cuda.cuStreamQuery(stream)
        assert received() == [handle]


@pytest.mark.parametrize(
    ("stream", "error", "message"),
    [
        (256, TypeError, "256 is none"),
        (-1, OverflowError, "does not fit"),
        (True, TypeError, "argument 1"),
        (array(), TypeError, "argument 1"),
        (SimpleNamespace(__cuda_stream__=lambda: (1, ADDRESS)), ValueError, "version 1"),
    ],
)
def test_what_is_no_stream(cuda, stream, error, message):
    with pytest.raises(error, match=message):
        cuda.cuStreamQuery(stream)


def test_a_host_function_knows_that_a_stream_given_as_an_int_is_captured(checked_on, tmp_path):
    cuda, calls = checked_on("cuda", build_mock(tmp_path / "driver.so", "cuda")), []
    cuda.cuLaunchHostFunc(2, calls.append, 6)
    cuda.cuStreamSynchronize(0)
    cuda.cuStreamSynchronize(0)
    assert calls == [6, 6]


@pytest.mark.amd
def test_a_buffer_of_another_element_type_is_refused(checked_on, tmp_path):
    source = "int hipblasSscal(void *handle, int n, void *alpha, void *x, int step) { return 0; }"
    with gpuctypes.open_device("hip:0") as device:
        floats, doubles = (device.upload(memoryview(bytes(8)).cast(code)) for code in "fd")
        scale = checked_on("hipblas", build_library(tmp_path / "blas.so", source)).hipblasSscal
        for memory in (floats, doubles[:], device.alloc(8)):
            assert scale(None, 1, ctypes.c_float(2), memory, 1) == 0
        with pytest.raises(TypeError, match="holds float64, not float32"):
            scale(None, 1, ctypes.c_float(2), doubles, 1)


@pytest.mark.nvidia
@pytest.mark.parametrize("package", ["torch", "cupy"])
def test_real_arrays_and_streams(package):
    library, cuda = pytest.importorskip(package), gpuctypes.checked(gpuctypes.cuda)
    options = {"device": "cuda"} if package == "torch" else {}
    source = library.arange(6, dtype=library.float32, **options)
    target, stream = library.zeros_like(source), library.cuda.Stream()
    cuda.cuCtxSynchronize()
    cuda.cuMemcpyDtoDAsync(target, source, 24, stream)
    cuda.cuStreamSynchronize(stream)
    assert target.tolist() == [0, 1, 2, 3, 4, 5]


@pytest.fixture(params=["at first", "worn in"])
def saxpy(request, checked_on, recorder, worn_in):
    function = checked_on("cublas", recorder).cublasSaxpy
    arguments = None, 1, None, None, 1, None, 1
    function = worn_in(function, *arguments) if request.param == "worn in" else function
    return lambda alpha, x: function(None, 1, alpha, x, 1, None, 1)


def test_a_typed_pointer_that_may_be_on_the_device(saxpy, received):
    alpha = ctypes.c_float(2)
    for memory in [*MEMORY, ctypes.c_uint64(ADDRESS), array("|u1"), Tensor("complex64")]:
        saxpy(alpha, memory)
        assert received()[2:4] == [ctypes.addressof(alpha), ADDRESS]


@pytest.mark.parametrize(
    ("alpha", "message"),
    [
        (1, r"argument 3 \(alpha\).*c_float\(1\)"),
        (0, r"argument 3 \(alpha\).*c_float\(0\)"),
        (-1, r"argument 3 \(alpha\).*c_float\(-1\)"),
        (1.0, "argument 3"),
        (ctypes.c_double(1), "argument 3"),
        (b"host", "argument 3"),
        (array("<f8"), "holds float64, not float32"),
        (Tensor("bfloat16"), "holds bfloat16, not float32"),
    ],
)
def test_what_a_typed_pointer_refuses(saxpy, received, alpha, message):
    received()
    with pytest.raises(TypeError, match=message):
        saxpy(alpha, ADDRESS)
    assert received() == []


@pytest.mark.amd
def test_the_device_layers_buffers_and_streams():
    hip = gpuctypes.checked(gpuctypes.hip)
    with gpuctypes.open_device("hip:0") as device:
        buffer, stream = device.upload(bytes(8)), device.stream()
        hip.hipMemsetAsync(buffer[2:6], 7, 4, stream)
        assert bytes(buffer.download()) == bytes([0, 0, 7, 7, 7, 7, 0, 0])
        buffer.close()
        with pytest.raises(ValueError, match=r"argument 1 \(dst\).*closed"):
            hip.hipMemset(buffer, 0, 8)
        stream.close()
        with pytest.raises(ValueError, match=r"argument 1 \(stream\).*closed"):
            hip.hipStreamSynchronize(stream)


def test_opencls_buffers_and_streams_are_no_addresses(cuda, opencl_platform):
    with gpuctypes.open_device("opencl:0") as device:
        with pytest.raises(TypeError, match="no address"):
            cuda.cuMemcpyHtoD(device.alloc(4), None, 1)
        with pytest.raises(TypeError, match="no stream of CUDA's or HIP's"):
            cuda.cuStreamQuery(device.stream())

"""NumPy's types beside ours. It is a file apart because the other Pythons have no NumPy."""

import ctypes

import pytest

from gpuctypes import hsa, opencl

numpy = pytest.importorskip("numpy")  # which a GPU machine's own Python may lack


@pytest.mark.parametrize("record", [opencl.cl_buffer_region, opencl.cl_float4, hsa.hsa_dim3_t])
def test_numpy_makes_a_dtype_of_a_record(record):
    dtype = numpy.dtype(record)
    assert (dtype.itemsize, dtype.names[0]) == (ctypes.sizeof(record), record._fields_[0][0])


def test_scalars_are_kernel_arguments_and_host_arrays_are_not(checked_on, recorder, received):
    launch = checked_on("cuda", recorder).cuLaunchCooperativeKernel
    launch(None, 2, 1, 1, 1, 1, 1, 0, None, (numpy.int32(9), numpy.float32(1)))
    assert received() == [9, 0x3F800000]
    with pytest.raises(TypeError, match="the kernel's argument 1 is a ndarray"):
        launch(None, 1, 1, 1, 1, 1, 1, 0, None, (numpy.zeros(2),))


def test_a_host_array_must_hold_what_the_pointer_leads_to(checked_on, recorder, received):
    saxpy = checked_on("cublas", recorder).cublasSaxpy
    for alpha in (numpy.ones(1, "f4"), numpy.ones(1, "c8")):
        saxpy(None, 1, alpha, None, 1, None, 1)
        assert received()[2] == alpha.ctypes.data
    for alpha in (numpy.ones(1), numpy.ones(1, "i4"), numpy.ones(1, ">f4"), numpy.float16(1)):
        with pytest.raises(TypeError, match="not c_float"):
            saxpy(None, 1, alpha, None, 1, None, 1)
    with pytest.raises(TypeError, match=r"\(x\): this must be on the device"):
        saxpy(None, 1, None, numpy.ones(1, "f4"), 1, None, 1)


def test_a_copy_that_is_made_often_still_checks_each_array(checked_on, recorder, received, worn_in):
    square, read_only = numpy.zeros((2, 2), "f4"), numpy.frombuffer(bytes(16), "f4")
    download = worn_in(checked_on("cuda", recorder).cuMemcpyDtoH, square, 0, 16)
    for host in (square, square[1:], square.T, square[:0], numpy.zeros(2, "M8[s]")):
        download(host, 0, host.nbytes)
        assert received()[0] == host.ctypes.data
    for host, error, message in [
        (square[1:], ValueError, "room for 8 bytes"),
        (numpy.zeros(8)[::2], ValueError, "not contiguous"),
        (read_only, TypeError, "read-only"),
        (numpy.zeros(2, object), TypeError, "Python objects"),
    ]:
        with pytest.raises(error, match=message):
            download(host, 0, 16)


@pytest.mark.parametrize("size", [int, ctypes.c_size_t, ctypes.c_uint8, numpy.int64])
def test_a_size_of_any_type_is_held_against_the_array(
    checked_on, recorder, received, worn_in, size
):
    host = numpy.zeros(4, "f4")
    download = worn_in(checked_on("cuda", recorder).cuMemcpyDtoH, host, 0, size(16))
    assert received()[:3] == [host.ctypes.data, 0, 16]
    with pytest.raises(ValueError, match="room for 16 bytes, but ByteCount is 17"):
        download(host, 0, size(17))


def test_a_complex_scalar_is_no_float(checked_on, recorder):
    set_bias = checked_on("cuda", recorder).cuTexRefSetMipmapLevelBias
    set_bias(None, numpy.float32(1))
    for value in (numpy.complex64(1 + 2j), numpy.complex128(1 + 2j), numpy.array(1j), 1j):
        with pytest.raises(TypeError, match=r"\(bias\): .*real number"):
            set_bias(None, value)


def test_an_integer_for_a_void_pointer_could_be_an_address_or_data(checked_on, recorder):
    cuda, number = checked_on("cuda", recorder), numpy.uint64(1 << 40)
    for copy in (lambda: cuda.cuMemcpyHtoD(0, number, 8), lambda: cuda.cuMemcpyDtoH(number, 0, 8)):
        with pytest.raises(TypeError, match=r"pass int\(value\)"):
            copy()

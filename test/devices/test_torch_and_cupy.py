"""Memory shared both ways. On a machine with an NVIDIA GPU, these need torch and CuPy installed."""

import gc
from array import array

import pytest

pytestmark = pytest.mark.runtimes("cuda")


def test_tensors_as_arguments(torch, saxpy):
    x = torch.arange(1000.0, device="cuda", requires_grad=True)
    y = torch.ones(1000, device="cuda")
    launch = saxpy.bind(16, 64)
    launch(2.0, x, y, 1000)
    assert y.tolist() == [2 * i + 1 for i in range(1000)]
    with pytest.raises(TypeError, match=r"expected a buffer.*not Tensor"):
        launch(2.0, x.cpu(), y, 1000)
    with pytest.raises(ValueError, match="not contiguous"):
        launch(2.0, x[::2], y, 500)


def test_a_torch_stream(torch, add):
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        data = torch.ones(64, dtype=torch.int32, device="cuda")
        add.bind(1, 64, stream=stream.cuda_stream)(data, 4)
        assert data.tolist() == [5] * 64


def test_torch_views_a_buffer_and_keeps_it_alive(torch, device):
    buffer = device.upload(torch.arange(6.0).reshape(2, 3).numpy())
    view = torch.as_tensor(buffer, device="cuda")
    assert (view.shape, view.dtype, view.data_ptr()) == ((2, 3), torch.float32, buffer.handle)
    view *= 2
    assert list(buffer.download(array("f", [0] * 6))) == [0, 2, 4, 6, 8, 10]
    del buffer
    gc.collect()
    device.upload(bytes(24))
    assert view.tolist() == [[0, 2, 4], [6, 8, 10]]


def test_cupy_both_ways(cupy, device, saxpy):
    import numpy

    buffer = device.upload(numpy.arange(6, dtype="f4").reshape(2, 3).T.copy())
    view = cupy.asarray(buffer)
    saxpy.bind(1, 6)(10.0, cupy.ones(6, dtype="f4"), buffer, 6)
    del buffer
    gc.collect()
    assert view.tolist() == [[10, 13], [11, 14], [12, 15]]
    with pytest.raises(TypeError, match="not ndarray"):
        saxpy.bind(1, 6)(1.0, numpy.ones(6, dtype="f4"), view, 6)

"""Just enough of torch and CuPy to stand for them on the simulated AMD GPU, where neither runs."""

import contextlib
import sys
from types import SimpleNamespace

import dlpack_peer as dl
from queued_work import number


class Library:
    """Its arrays are of int32, and lie in a buffer of ours. It has a current stream."""

    def __init__(self, device):
        self.device, self.current = device, 0

    @contextlib.contextmanager
    def using(self, stream):
        self.current = number(stream.handle)
        yield
        self.current = 0


class Torch(Library):
    def __init__(self, device, monkeypatch, is_hip=None):
        super().__init__(device)
        is_hip = device.runtime == "hip" if is_hip is None else is_hip

        class Tensor:
            is_cuda, dtype, shape, nbytes = True, "torch.int32", (1,), 4
            conj = neg = False
            index, offset, strides = 0, 0, (1,)
            __torch_dispatch__ = staticmethod(print)

            def __init__(self, buffer, **changes):
                self.buffer, self.address = buffer, buffer.handle
                vars(self).update(changes)

            def __len__(self):
                return self.shape[0]

            def __dlpack_device__(self):
                return dl.ROCM if is_hip else dl.CUDA, self.index

        for method, attribute in {
            "get_device": "index",
            "data_ptr": "address",
            "is_conj": "conj",
            "is_neg": "neg",
            "storage_offset": "offset",
            "stride": "strides",
        }.items():
            setattr(Tensor, method, lambda self, name=attribute: getattr(self, name))
        Tensor.is_contiguous = lambda self: self.strides[-1] == 1
        Tensor.element_size = lambda self: 4
        Tensor.numel = lambda self: self.nbytes // 4
        self.Tensor = self.array = Tensor
        self.version = SimpleNamespace(hip=is_hip and "6.3")
        self._C = SimpleNamespace(_cuda_getCurrentRawStream=lambda index: self.current)
        monkeypatch.setitem(sys.modules, "torch", self)


class CuPy(Library):
    __version__ = "13.0"

    def __init__(self, device, monkeypatch):
        super().__init__(device)

        class Array:
            dtype, nbytes, _c_contiguous = "int32", 4, True

            def __init__(self, buffer, **changes):
                self.buffer, self.data = buffer, SimpleNamespace(ptr=buffer.handle, device_id=0)
                vars(self).update(changes)

        self.ndarray = self.array = Array
        self.cuda = SimpleNamespace(
            runtime=SimpleNamespace(is_hip=device.runtime == "hip"),
            get_current_stream=lambda index=0: SimpleNamespace(ptr=self.current),
        )
        monkeypatch.setitem(sys.modules, "cupy", self)


class ArrayInterface(Library):
    """Any library whose arrays name their stream in `__cuda_array_interface__`."""

    def __init__(self, device, monkeypatch):
        super().__init__(device)
        library = self

        class Array:
            def __init__(self, buffer, nbytes=4, **changes):
                self.buffer, self.changes = buffer, {"shape": (nbytes // 4,), **changes}

            @property
            def __cuda_array_interface__(self):
                data, stream = (self.buffer.handle, False), library.current or 1
                return {"data": data, "typestr": "<i4", "stream": stream, **self.changes}

        self.array = Array

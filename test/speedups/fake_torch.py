"""As much of torch as reading a tensor takes, in Python and through DLPack's C exchange table."""

import ctypes
import math
import sys
from ctypes import POINTER, PYFUNCTYPE, c_int, c_int64, c_size_t, py_object
from types import SimpleNamespace

from gpuctypes import _dlpack

_DTYPES = {"float32": (2, 32), "float64": (2, 64), "int32": (0, 32), "complex64": (5, 64)}


@PYFUNCTYPE(c_int, py_object, POINTER(_dlpack.Tensor))
def _describe(tensor, out):
    place = (1, 0) if tensor.gpu is None else (2, tensor.gpu)
    out[0] = _dlpack.Tensor(tensor.address, *place, 2, *_DTYPES[tensor.dtype], 1, *tensor.layout)
    return 0


@PYFUNCTYPE(c_int, c_int, c_int, POINTER(c_size_t))
def _current_stream(device_type, index, out):
    out[0] = sys.modules["torch"].current_stream
    return 0


_ADDRESSES = [ctypes.cast(each, ctypes.c_void_p).value for each in (_describe, _current_stream)]
_TABLE, _NAME = (c_size_t * 7)(1, 0, 0, 0, 0, *_ADDRESSES), b"dlpack_exchange_api"


class Tensor:
    __dlpack_c_exchange_api__ = _dlpack.new_capsule(_TABLE, _NAME, None)

    def __init__(
        self, address, dtype="float32", shape=(4, 6), strides=(6, 1), gpu=0, is_negated=False
    ):
        self.address, self.dtype, self.shape, self.gpu = address, dtype, shape, gpu
        self.layout, self.is_negated = (
            [(c_int64 * 2)(*each) for each in (shape, strides)],
            is_negated,
        )
        self.is_cuda, self.nbytes = gpu is not None, math.prod(shape) * _DTYPES[dtype][1] // 8

    def data_ptr(self):
        return self.address

    def get_device(self):
        return self.gpu

    def stride(self):
        return tuple(self.layout[1])

    def is_contiguous(self):
        return self.stride() == (6, 1)

    def is_conj(self):
        return self.dtype == "complex64"

    def is_neg(self):
        return self.is_negated


def install():
    torch = SimpleNamespace(Tensor=Tensor, nn=SimpleNamespace(Parameter=None), current_stream=0)
    torch._C = SimpleNamespace(_cuda_getCurrentRawStream=lambda index: torch.current_stream)
    sys.modules["torch"] = torch
    return torch

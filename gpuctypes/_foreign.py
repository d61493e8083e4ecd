"""Reads other libraries' GPU arrays and streams, for `checked` and the device layer alike.

An array gives its address only if the memory there holds the values that the array shows.
Nothing here waits for the device or orders any work.
"""

from __future__ import annotations

import math
import sys
from functools import partial
from typing import Any, Callable, Dict, Optional, Sequence, Tuple

# DLPack's device types, which also tell the two vendors apart. torch says `is_cuda` of both.
ANY_VENDOR, CUDA, ROCM, _CUDA_MANAGED = 0, 2, 10, 13
_VENDORS = {CUDA: "an NVIDIA GPU", ROCM: "an AMD GPU"}

# The address, the size in bytes, the `element_type`, a function that gives the stream on which
# the array's library now works (if it has one), and the object that keeps the memory alive.
# It is a plain tuple because a named one takes as long to make as the array takes to read.
GpuArray = Tuple[int, int, str, Optional[Callable[[], int]], object]
Reader = Callable[[Any, Any], Optional[GpuArray]]

_NUMPY_KINDS = {"f": "float", "c": "complex", "i": "int", "u": "uint"}
_MOST_TYPES = 64
# A tensor whose storage was freed has its offset for an address. No offset is this large.
_PAST_ANY_OFFSET = 1 << 40


def device_address(value: Any, wanted: str = "", vendor: int = ANY_VENDOR) -> int | None:
    """The address of GPU memory, or None if the value is none. Its axes may be in any order.

    Its `element_type` must be `wanted`, unless either is empty.
    With a `vendor`, the memory must be on one of that vendor's GPUs.
    """
    array = _READERS_FOR_C[vendor][type(value)](value, None)
    if array is None:
        return None
    if wanted and (element := array[2]) and element != wanted:
        raise TypeError(
            f"the array holds {element}, not {wanted}: convert it. If its bytes are what you mean, "
            "pass its address, or a buffer's view `buffer[:]`"
        )
    return array[0]


def stream_handle(value: Any, vendor: int = ANY_VENDOR) -> int | None:
    """The handle of one of our streams or of anything with `__cuda_stream__`, or else None."""
    if hasattr(value, "_stream_address"):  # ours
        _require_vendor("stream", value._vendor, vendor)
        return int(value._stream_address())
    protocol = getattr(value, "__cuda_stream__", None)
    if protocol is None:
        return None
    version, handle = protocol() if callable(protocol) else protocol  # at first it was a property
    if version != 0:
        raise ValueError(f"__cuda_stream__ gave version {version}, and only 0 is known")
    return int(handle)


def element_type(name: str) -> str:
    """The numbers that a pointer finds in an array whose type NumPy or torch calls `name`.

    Signedness does not count, and a complex number counts as its parts. Bytes and records
    give "", which suits any pointer.
    """
    if name.startswith("complex"):
        return f"float{int(name[7:]) // 2}"
    is_number = name.startswith(("float", "bfloat", "int", "uint", "bool"))
    return name.lstrip("u") if is_number and name not in ("int8", "uint8") else ""


def exchange_api(kind: type) -> tuple[int, int, Callable[[Any], bool]] | None:
    """How the C helper may read arrays of this type, as torch's are from 2.10 on.

    That is the address of DLPack's C exchange table, an address that an array's must exceed, and
    a function that is true of an array whose memory does not hold its values.
    """
    torch: Any = sys.modules.get("torch")
    if not hasattr(torch, "nn") or kind not in (torch.Tensor, torch.nn.Parameter):
        return None
    from . import _dlpack

    table = _dlpack.exchange_table(kind)
    return (table, _PAST_ANY_OFFSET, torch.Tensor.is_neg) if table else None


class ArrayReaders(Dict[type, Reader]):
    """For each type, the function that reads an array of it, or gives None if it is no GPU array.

    The array must be on the GPU `index` of this `vendor`, unless those are left open. It must have
    no gaps, and with `needs_c_order` it must not be transposed either.

    DLPack is used only with `dlpack_stream`. That is given a reader's second argument, and gives
    the stream that the producer is to make wait.

    torch and CuPy have readers of their own, because either protocol takes longer than a launch.
    """

    def __init__(
        self,
        vendor: int,
        index: int | None = None,
        needs_c_order: bool = False,
        dlpack_stream: Callable[[Any], int] | None = None,
    ) -> None:
        self._vendor, self._index, self._needs_c_order = vendor, index, needs_c_order
        self._dlpack_stream = dlpack_stream

    def __missing__(self, kind: type) -> Reader:
        if len(self) > _MOST_TYPES:
            self.clear()
        torch, cupy = sys.modules.get("torch"), sys.modules.get("cupy")
        reader: Reader = self._any_array
        if issubclass(kind, getattr(torch, "Tensor", ())):
            reader = self._torch_reader(torch, kind)
        elif issubclass(kind, getattr(cupy, "ndarray", ())):
            reader = self._cupy_reader(cupy)
        return self.setdefault(kind, reader)

    def _any_array(self, array: Any, consumer: object) -> GpuArray | None:
        if hasattr(array, "_device_address"):  # our own buffer, whose array interface would wait
            _require_vendor("buffer", getattr(array, "_vendor", ANY_VENDOR), self._vendor)
            address, element = array._device_address()
            return address, 0, element, None, array
        if hasattr(array, "is_cuda"):
            return self._any_tensor(array)
        if hasattr(array, "__dlpack_device__"):
            device_type, index = array.__dlpack_device__()
            if device_type in (CUDA, ROCM, _CUDA_MANAGED):
                is_managed = device_type == _CUDA_MANAGED  # and so within reach of every GPU
                self._check_gpu(*((CUDA, None) if is_managed else (device_type, index)))
                try:
                    if self._dlpack_stream and hasattr(array, "__dlpack__"):
                        return self._through_dlpack(array, self._dlpack_stream(consumer))
                except (BufferError, NotImplementedError):  # DLPack has no records, for example
                    if not hasattr(array, "__cuda_array_interface__"):
                        raise
        return self._through_interface(array)

    # torch

    def _torch_reader(self, torch: Any, kind: type) -> Reader:
        """Takes the usual tensor quickly. `_any_tensor` decides on all others."""
        index, current_stream = self._index, _torch_stream(self._index)
        needs_c_order = self._needs_c_order

        def read(tensor: Any, _: object) -> GpuArray | None:
            try:
                if (
                    tensor.is_cuda
                    and (index is None or tensor.get_device() == index)
                    and (tensor.is_contiguous() or (not needs_c_order and _has_no_gaps(tensor)))
                    and not tensor.is_neg()
                    and (address := tensor.data_ptr()) > _PAST_ANY_OFFSET
                ):
                    dtype = tensor.dtype
                    element = _ELEMENTS[dtype]
                    if not (dtype in _complex_dtypes and tensor.is_conj()):
                        return address, tensor.nbytes, element, current_stream, tensor
            except (AttributeError, RuntimeError):
                pass
            return self._any_tensor(tensor)

        vendor = ROCM if getattr(getattr(torch, "version", None), "hip", None) else CUDA
        is_usual = self._vendor in (vendor, ANY_VENDOR) and not _computes_its_values(kind)
        return read if is_usual else self._any_array

    def _any_tensor(self, tensor: Any) -> GpuArray | None:
        """Also for an object that only passes for a tensor, and may lack some of its methods."""
        if not tensor.is_cuda:
            return None
        if _computes_its_values(type(tensor)):
            raise TypeError(
                f"a {type(tensor).__name__} computes its values, and may not hold them in its own "
                "memory: pass the plain tensor inside it"
            )
        vendor, _ = _ask(tensor, "__dlpack_device__", (ANY_VENDOR, None))
        self._check_gpu(vendor, _ask(tensor, "get_device", None))
        for flag in ("conj", "neg"):
            if _ask(tensor, f"is_{flag}", False):
                raise ValueError(
                    f"torch has only marked this tensor as `{flag}`, and its memory holds the "
                    f"values from before: pass tensor.resolve_{flag}()"
                )
        try:
            address, count = tensor.data_ptr(), _ask(tensor, "numel", 1)
            nbytes = count * (size := _ask(tensor, "element_size", 1))
            if not tensor.is_contiguous():
                self._check_layout(tensor.shape, tensor.stride(), 1)
        except RuntimeError as error:  # it is sparse, or nested, or inside vmap
            raise TypeError(f"this tensor is no plain block of memory: {error}") from None
        _require_memory(address - size * _ask(tensor, "storage_offset", 0), nbytes)
        element = _ELEMENTS[getattr(tensor, "dtype", "")]
        return address, nbytes, element, _torch_stream(self._index), tensor

    # CuPy

    def _cupy_reader(self, cupy: Any) -> Reader:
        vendor = ROCM if cupy.cuda.runtime.is_hip else CUDA
        index, get_stream = self._index, cupy.cuda.get_current_stream
        if index is not None and int(cupy.__version__.partition(".")[0]) >= 13:
            get_stream = partial(get_stream, index)  # which then need not ask for the device
        is_right_vendor = self._vendor in (vendor, ANY_VENDOR)

        def current_stream() -> Any:
            return get_stream().ptr

        def read(array: Any, _: object) -> GpuArray:
            memory = array.data
            if not is_right_vendor or index not in (memory.device_id, None):
                self._check_gpu(vendor, array.device.id)
            if not getattr(array, "_c_contiguous", False):  # `flags` would make an object
                self._check_layout(array.shape, array.strides, array.itemsize)
            return memory.ptr, array.nbytes, _ELEMENTS[array.dtype], current_stream, array

        return read

    # The two protocols

    def _through_dlpack(self, array: Any, stream: int) -> GpuArray:
        """The producer makes `stream` wait for the array, so that is where its work now is."""
        from . import _dlpack

        try:
            capsule = array.__dlpack__(stream=stream, max_version=(1, 0), copy=False)
        except TypeError:  # from before version 1
            capsule = array.__dlpack__(stream=stream)
        tensor = _dlpack.tensor_in(capsule)
        shape = tensor.shape[: tensor.ndim]
        if tensor.strides:
            self._check_layout(shape, tensor.strides[: tensor.ndim], 1)
        nbytes = math.prod(shape) * tensor.bits * tensor.lanes // 8
        _require_memory(tensor.data, nbytes)
        element = element_type(_dlpack.type_name(tensor))
        return tensor.data + tensor.byte_offset, nbytes, element, lambda: stream, (array, capsule)

    def _through_interface(self, array: Any) -> GpuArray | None:
        interface = getattr(array, "__cuda_array_interface__", None)
        if not interface:
            return None
        device = getattr(array, "device", None)
        self._check_gpu(ANY_VENDOR, getattr(device, "id", getattr(device, "index", None)))
        typestr, shape, address = interface["typestr"], interface["shape"], interface["data"][0]
        size = int(typestr[2:].partition("[")[0])
        if interface.get("mask") is not None:
            raise ValueError("the array has a mask, which its memory does not show: fill it first")
        if typestr[0] == ">" and size > 1:
            raise ValueError("the array is big-endian, and the GPU is not: convert it")
        if strides := interface.get("strides"):
            self._check_layout(shape, strides, size)
        _require_memory(address, nbytes := math.prod(shape) * size)
        name = "bool" if typestr[1] == "b" else f"{_NUMPY_KINDS.get(typestr[1], '')}{8 * size}"
        stream = interface.get("stream")
        return int(address), nbytes, element_type(name), (lambda: stream) if stream else None, array

    # What every array must meet

    def _check_gpu(self, vendor: int, index: object) -> None:
        _require_vendor("array", vendor, self._vendor)
        if isinstance(index, int) and self._index not in (index, None):
            raise ValueError(f"the array is on GPU {index}, not {self._index}")

    def _check_layout(self, shape: Sequence[int], strides: Sequence[int], size: int) -> None:
        if not _is_dense(shape, strides, size):
            raise ValueError("the array is not contiguous: pass a copy, or its raw address")
        steps = [stride for stride, length in zip(strides, shape) if length > 1]
        if self._needs_c_order and 0 not in shape and steps != sorted(steps, reverse=True):
            raise ValueError(
                "the array is transposed, so its memory is not in the order of its indices. Pass "
                "a contiguous copy (torch: .contiguous(), CuPy: cupy.ascontiguousarray), or its "
                ".T if the order in memory is what you mean"
            )


class _ElementTypes(Dict[object, str]):
    """The `element_type` of each of torch's and NumPy's dtypes."""

    def __missing__(self, dtype: object) -> str:
        name = str(dtype).rpartition(".")[2]
        if name.startswith(("qint", "quint")):
            raise TypeError("a quantized tensor's memory does not hold its values: dequantize it")
        if "complex" in name:
            _complex_dtypes.add(dtype)
        if len(self) > _MOST_TYPES:
            self.clear()
        return self.setdefault(dtype, element_type(name))


_complex_dtypes: set[object] = set()  # among those that `_ELEMENTS` was asked for
_ELEMENTS = _ElementTypes()
_READERS_FOR_C = {vendor: ArrayReaders(vendor) for vendor in (ANY_VENDOR, CUDA, ROCM)}


def _ask(tensor: Any, method: str, default: Any) -> Any:
    return getattr(tensor, method)() if hasattr(tensor, method) else default


def _computes_its_values(kind: type) -> bool:
    """True of DTensor, FakeTensor and every other class that takes over torch's operators."""
    plain = getattr(sys.modules.get("torch"), "Tensor", None)
    return getattr(kind, "__torch_dispatch__", None) not in (
        getattr(plain, "__torch_dispatch__", None),
        None,
    )


def _torch_stream(index: int | None) -> Callable[[], int] | None:
    torch: Any = sys.modules.get("torch")
    if torch is None or index is None:
        return None
    # The public way takes 5.6 us, and this one 0.07.
    if quick := getattr(getattr(torch, "_C", None), "_cuda_getCurrentRawStream", None):
        return partial(quick, index)
    return lambda: torch.cuda.current_stream(index).cuda_stream


def _require_vendor(what: str, found: int, wanted: int) -> None:
    if found in _VENDORS and wanted not in (found, ANY_VENDOR):
        raise ValueError(f"the {what} is on {_VENDORS[found]}, not on {_VENDORS[wanted]}")


def _require_memory(address: int, nbytes: int) -> None:
    if nbytes and not address:
        raise ValueError("the array has elements but no memory: its storage was freed")


def _has_no_gaps(tensor: Any) -> bool:
    return _is_dense(tensor.shape, tensor.stride(), 1)


def _is_dense(shape: Sequence[int], strides: Sequence[int], element_size: int) -> bool:
    """Whether the elements fill one block of memory, in any order of the axes."""
    expected = element_size
    for stride, length in sorted(zip(strides, shape)):
        if length > 1 and stride != expected:
            return 0 in shape
        expected *= length
    return True

"""Another library's GPU array as an argument: its address, its layout and its producer's stream.

torch and CuPy have readers of their own, as either protocol takes them longer than a whole launch.
"""

from __future__ import annotations

import sys
from functools import partial
from typing import Any, Callable, NoReturn, Sequence

from ..._cpython import warn_caller
from ..._foreign import _is_dense as is_dense
from .._lifetime.queues import Queue
from .._lifetime.root import Root
from . import dlpack

Reader = Callable[[Any, Queue], int]


def array_reader(root: Root, label: str, kind: type) -> Reader:
    if is_tensor_type(kind):
        return _torch_reader(root, label)
    cupy = sys.modules.get("cupy")
    if issubclass(kind, getattr(cupy, "ndarray", ())):
        return _cupy_reader(root, label, cupy)
    return partial(_any_array, root, label)


def is_tensor_type(kind: type) -> bool:
    return hasattr(kind, "is_cuda")


def refuse(label: str, value: object) -> NoReturn:
    raise TypeError(
        f"{label}: expected a buffer from this device's upload() or alloc(), "
        f"not {type(value).__name__}"
    )


def _torch_reader(root: Root, label: str) -> Reader:
    """torch does not know which stream made a tensor, so the order is the caller's business."""
    index = root.driver.index

    def read(tensor: Any, queue: Queue) -> Any:
        if not tensor.is_cuda:
            refuse(label, tensor)
        if tensor.get_device() != index:
            raise _on_another_gpu(root, label, tensor.get_device())
        if not tensor.is_contiguous():
            _check_layout(label, tensor.shape, tensor.stride(), 1)
        return tensor.data_ptr()

    return read


def _cupy_reader(root: Root, label: str, cupy: Any) -> Reader:
    index, current_stream = root.driver.index, cupy.cuda.get_current_stream
    if int(cupy.__version__.partition(".")[0]) >= 13:  # which then need not ask for the device
        current_stream = partial(current_stream, index)

    def read(array: Any, queue: Queue) -> Any:
        memory = array.data
        if memory.device_id != index and array.device.id != index:
            raise _on_another_gpu(root, label, array.device.id)
        if not getattr(array, "_c_contiguous", False):  # `flags` would make an object
            _check_layout(label, array.shape, array.strides, array.itemsize)
        if (stream := current_stream().ptr) != queue.address:
            _order(root, queue, stream)
        return memory.ptr

    return read


def _any_array(root: Root, label: str, array: Any, queue: Queue) -> int:
    if getattr(array, "is_cuda", False):  # it forwards to a tensor
        return _torch_reader(root, label)(array, queue)
    if hasattr(array, "__dlpack_device__") and hasattr(array, "__dlpack__"):
        kind, ordinal = array.__dlpack_device__()
        if kind in (root.driver.dlpack_type, dlpack.CUDA_MANAGED):
            if kind != dlpack.CUDA_MANAGED and ordinal != root.driver.index:
                raise _on_another_gpu(root, label, ordinal)
            try:
                return _through_dlpack(root, label, array, queue)
            except (BufferError, NotImplementedError):  # DLPack has no records, for example
                if not hasattr(array, "__cuda_array_interface__"):
                    raise
    return _through_interface(root, label, array, queue)


def _through_dlpack(root: Root, label: str, array: Any, queue: Queue) -> int:
    # The producer makes this stream wait for an event, which a captured stream must not do.
    is_captured = queue is not root.default and root.driver.is_capturing(queue.handle)
    default = 1 if root.driver.dlpack_type == dlpack.CUDA else 0  # as DLPack writes it
    stream = default if is_captured else queue.address or default
    try:
        capsule = array.__dlpack__(stream=stream, max_version=(1, 0))
    except TypeError:  # from before version 1
        capsule = array.__dlpack__(stream=stream)
    if is_captured:
        _order(root, queue, 0)
    tensor = dlpack.tensor_in(capsule)
    if tensor.strides:
        _check_layout(label, tensor.shape[: tensor.ndim], tensor.strides[: tensor.ndim], 1)
    return int(tensor.data + tensor.byte_offset)


def _through_interface(root: Root, label: str, array: Any, queue: Queue) -> int:
    interface = getattr(array, "__cuda_array_interface__", None)
    if not interface:
        refuse(label, array)
    device = getattr(array, "device", None)
    ordinal = getattr(device, "id", getattr(device, "index", None))
    if isinstance(ordinal, int) and ordinal != root.driver.index:
        raise _on_another_gpu(root, label, ordinal)
    if strides := interface.get("strides"):
        itemsize = int(interface["typestr"][2:].partition("[")[0])
        _check_layout(label, interface["shape"], strides, itemsize)
    if stream := interface.get("stream"):
        _order(root, queue, stream)
    return int(interface["data"][0])


def _order(root: Root, queue: Queue, stream: int) -> None:
    producer = root.queue_at(stream)
    if producer is not queue:
        root.driver.order(queue.handle, after=producer.handle)


def _on_another_gpu(root: Root, label: str, ordinal: object) -> ValueError:
    return ValueError(f"{label}: the array is on GPU {ordinal}, not {root.driver.index}")


def _check_layout(label: str, shape: Sequence[int], strides: Sequence[int], itemsize: int) -> None:
    if not is_dense(shape, strides, itemsize):
        raise ValueError(f"{label}: the array is not contiguous: pass a copy, or its raw address")
    steps = [stride for stride, length in zip(strides, shape) if length > 1]
    if 0 not in shape and steps != sorted(steps, reverse=True):
        warn_caller(
            f"{label}: the array is transposed, and the kernel reads it in memory order. Pass a "
            "contiguous copy (torch: .contiguous(), CuPy: cupy.ascontiguousarray), or its raw "
            "address if that order is what you mean"
        )

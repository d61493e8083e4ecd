"""Decides what may be passed for a kernel's pointer parameter."""

from __future__ import annotations

import ctypes

from .buffer import Buffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .launcher import Binding

_DEFAULT_STREAM = 1  # as __cuda_array_interface__ writes it


def device_address(binding: Binding, label: str, value: Any) -> int:
    """The address of a buffer, a GPU array or a raw pointer, or the reason why it has none."""
    if isinstance(value, Buffer):
        if value._lifetime.root is None:
            raise ValueError(f"{label}: this buffer {value._lifetime.why_ended}")
        if value._lifetime.root is not binding.root:
            raise ValueError(f"{label}: {value!r} belongs to another open device")
        return value._lifetime.address
    address = _foreign_address(binding, label, value) if binding.backend.has_addresses else None
    if address is None:
        raise TypeError(
            f"{label}: expected a buffer from this device's upload() or alloc(), "
            f"not {type(value).__name__}"
        )
    return address


def _foreign_address(binding: Binding, label: str, value: Any) -> int | None:
    if value is None:
        return 0
    if isinstance(value, (ctypes.c_void_p, ctypes.c_uint64)):
        return value.value or 0
    if hasattr(value, "__index__") and not hasattr(value, "__len__") and value is not bool(value):
        address: int = value.__index__()
        if not 0 <= address < 2**64:
            raise OverflowError(f"{label}: {address} does not fit in a pointer")
        return address
    if binding.backend.has_streams:
        # The interface refuses a tensor that requires grad, and takes torch several microseconds.
        if getattr(value, "is_cuda", False) and value.is_contiguous():
            _check_ordinal(binding, label, value.get_device())
            return int(value.data_ptr())
        array = value.detach() if getattr(value, "requires_grad", False) else value
        if interface := getattr(array, "__cuda_array_interface__", None):
            _check_ordinal(binding, label, _ordinal(array))
            return _array_address(binding, label, interface)
    return None


def _ordinal(array: Any) -> object:
    device = getattr(array, "device", None)
    return getattr(device, "id", getattr(device, "index", None))  # CuPy's, and torch's


def _check_ordinal(binding: Binding, label: str, ordinal: object) -> None:
    if isinstance(ordinal, int) and ordinal != binding.backend.index:
        raise ValueError(f"{label}: the array is on GPU {ordinal}, not {binding.backend.index}")


def _array_address(binding: Binding, label: str, interface: dict[str, Any]) -> int:
    if interface.get("strides") and not _is_dense(interface):
        raise ValueError(f"{label}: the array is not contiguous: pass a copy, or its raw address")
    stream = interface.get("stream")
    if stream and stream != (binding.stream or _DEFAULT_STREAM):
        binding.backend.wait_for_stream(stream)
    return int(interface["data"][0])


def _is_dense(interface: dict[str, Any]) -> bool:
    expected = int(interface["typestr"][2:].partition("[")[0])
    for stride, length in sorted(zip(interface["strides"], interface["shape"])):
        if length > 1 and stride != expected:
            return 0 in interface["shape"]
        expected *= length
    return True

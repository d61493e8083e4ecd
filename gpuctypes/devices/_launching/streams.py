"""Decides what may be passed as `stream=`."""

from __future__ import annotations

import ctypes
from typing import Any

from ..._foreign import stream_handle
from .._lifetime.queues import Queue
from .._lifetime.resource import QueueOwner
from .._lifetime.root import Root
from .._lifetime.tree import as_address


def queue_for(root: Root, stream: Any) -> Queue:
    """The caller checks that the queue is open, and on this device."""
    if isinstance(stream, QueueOwner):
        return stream._lifetime
    if stream is None:
        return root.default
    if not root.driver.dlpack_type:
        raise ValueError(
            f"{root.driver.id} has no raw streams: stream must come from device.stream(), "
            f"and not be {stream!r}"
        )
    address = stream if type(stream) is int else _address(stream)
    if type(address) is not int or address >> 64:
        raise TypeError(
            "stream must come from device.stream(), have __cuda_stream__, or be a raw handle "
            f"(torch: stream.cuda_stream, CuPy: stream.ptr), not {stream!r}"
        )
    return root.queue_at(address)


def _address(stream: Any) -> object:
    if isinstance(stream, (ctypes._Pointer, ctypes.c_void_p)):
        return as_address(stream)
    return stream_handle(stream)

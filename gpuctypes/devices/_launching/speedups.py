"""Tells the optional C helper how to make one kernel's usual launches.

It makes the tests that code.py writes, on the same attributes, and holds the same handles until the
driver has the work. Whatever fails a test goes to the Python function.
"""

from __future__ import annotations

import struct
from typing import Any, Callable, Dict, Optional

from ... import _speedups
from .._backends.interface import Function, Shape
from .._backends.untyped import as_address
from .._core.device_state import Handle, release_at_collections
from .._core.streams import Streams, StreamState
from .arguments import Argument
from .pointers import FIRST_ADDRESS
from .shapes import largest_grid, make_shape

# The arguments of a `LaunchCall`, and the places of the grid, the stream and the table among them.
_ARGUMENTS, _PLACES = struct.Struct("11Q"), (1, 8, 9)


class DriverCalls(Dict[Optional[int], Any]):
    """What the helper needs for each `block=`, or under None for a launcher's `shape`."""

    def __init__(
        self, function: Function, kernel: Handle, stream: StreamState, shape: Shape | None
    ) -> None:
        self._function, self._handles, self._shape = function, (stream, kernel, kernel.keeps), shape

    def __missing__(self, block: int | None) -> Any:
        limits = self._function.limits
        shape = self._shape or make_shape("", limits, 1, block)
        if shape.cluster or shape.cooperative or shape.attributes:
            return self.setdefault(block, None)
        sizes = (*shape.grid, *shape.block, shape.shared_memory)
        arguments = _ARGUMENTS.pack(as_address(self._function.handle), *sizes, 0, 0, 0)
        most_blocks = largest_grid(limits, shape.block)[0]
        return self.setdefault(block, (arguments, most_blocks, *self._handles))


def with_helper(
    general: Callable[..., None],
    launches: object,
    arguments: tuple[Argument, ...],
    streams: Streams,
    buffer_class: type,
    is_bound: bool,
) -> Callable[..., None]:
    """A function that does what `general` does. `launches` has the `driver_calls`."""
    device, backend = streams.device, streams.device.backend
    if len(arguments) > _speedups.MOST_ARGUMENTS or (call := backend.launch_call()) is None:
        return general

    def judge(status: int) -> None:
        raise call.error(call.function.__name__, status)

    launch: Callable[..., None] = _speedups.helper.new_launch(
        *(general, judge, launches, device, device.gpu.captures),
        *(buffer_class, streams.stream_class, call.is_current, call.identity),
        *(_speedups.address(call.function), is_bound, _PLACES),
        _speedups.arrays(backend.vendor, backend.index, release_at_collections),
        tuple(map(_describe, arguments)),
    )
    return launch


def _describe(argument: Argument) -> Any:
    if argument.kind == "pointer":
        addresses = (FIRST_ADDRESS, 2**64)
        return _speedups.parameter(
            integers=addresses, takes_none=True, takes_arrays=True, element=argument.element
        )
    if argument.kind == "integer":
        bits = 8 * argument.size
        lowest = -(1 << bits - 1) if argument.format.islower() else 0
        return _speedups.parameter(integers=(lowest, lowest + (1 << bits) - 1))
    return _speedups.parameter(real=argument.format if argument.kind == "float" else "-")

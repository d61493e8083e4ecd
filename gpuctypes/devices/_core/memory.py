"""Device memory: where it comes from, which streams use it, and whether it is reused.

The pool works like PyTorch's caching allocator with a single stream. The default stream runs its
work in order, so memory that only that stream has used can go to a new buffer at once, even while
the old buffer's work is still queued. Two things follow.

- Once another stream uses the memory, or its address gets out, we cannot see all of its work. It
  is then never reused: when it is dropped, it goes back to the driver after a wait for the device.
- Reused memory may still have its previous owner's work on the default stream. Any other stream
  must wait for that before it uses the memory, and the host must before it gives out the address.
"""

from __future__ import annotations

import os
from functools import lru_cache
from typing import Any, Callable

from ...errors import Error
from .device_state import Handle
from .streams import StreamState

_MOST_ROUNDED = 16 << 20


class Memory(Handle):
    """One allocation, for the life of one buffer and its views. The pool reuses only its own."""

    is_reusable = False  # It is the pool's, and only the default stream has used it.
    owner: object = None  # of wrapped memory

    def __init__(
        self,
        default_stream: StreamState,
        value: int,
        release: Callable[[Any], object] | None,
        weight: int,
        keeps: object,
    ) -> None:
        self.default_stream = default_stream
        self.last_stream: object = default_stream.key  # a stream that needs no `record_stream`
        self.default_work_at = 0  # Before this tick, the default stream may have got work for it.
        self.is_upload_staged = False  # on the default stream, and perhaps not on the device yet
        self.element = ""  # the `element_type` of what it holds, if that is known
        self.size = 0  # if it is reusable
        Handle.__init__(self, default_stream.device, value, release, weight, keeps)

    def record_stream(self, stream: StreamState) -> None:
        """Call this before queueing work for it on a stream, unless that is its `last_stream`."""
        if self.owner is not None:
            self.device.hold_until_wait(self, self.owner)
        if not stream.is_default:
            self.mark_not_reusable()
            if self.default_work_at > max(self.device.default_idle_at, stream.follows_default_at):
                stream.follow(self.default_stream)
        self.last_stream = stream.key

    def mark_not_reusable(self) -> None:
        self.is_reusable = False
        if self.is_upload_staged:
            self.device.backend.wait_for_staged_uploads()
            self.is_upload_staged = False

    def mark_address_escaped(self) -> None:
        """Call this before it may be used on any stream, without our knowing."""
        self.mark_not_reusable()
        if self.default_work_at > self.device.default_idle_at:
            self.device.wait_for_default_stream()
        if self.owner is not None:
            self.device.hold_until_wait(self, self.owner)

    def __del__(self) -> None:
        self.last_stream = None
        if not self.is_reusable:
            super().__del__()
            return
        device = self.device
        self.is_dropped, self.default_work_at = True, next(device.clock)
        blocks = device.pool.get(self.size)
        if blocks is None:
            blocks = device.pool.setdefault(self.size, [])
        blocks.append(self)
        device.weight += self.weight
        if device.weight > device.bound:
            device.release_over_bound()


class Allocator:
    """Gives one device's memory. `context` is the handle that has to outlive that memory."""

    def __init__(self, default_stream: StreamState, reuses: bool) -> None:
        self._default, self._device = default_stream, default_stream.device
        self._free = self._device.backend.free
        self._reuses = reuses
        self._rounds = reuses and self._device.backend.rounds_sizes

    def allocate(self, context: Handle, nbytes: int) -> Memory:
        device, size = self._device, nbytes or 1  # the runtimes refuse 0
        if self._rounds:
            size = _rounded(size)
        try:
            old = device.pool[size].pop()
        except LookupError:
            old = None
        if old:  # A finaliser runs only once, so the block needs a new owner.
            device.weight -= old.weight
            memory = Memory(self._default, old.value, self._free, old.weight, context)
            memory.default_work_at = old.default_work_at
        else:
            value, size = self._allocate_from_driver(size, nbytes)
            memory = Memory(
                self._default, value, self._free, max(size, device.least_weight), context
            )
        memory.size, memory.is_reusable = size, self._reuses
        return memory

    def _allocate_from_driver(self, size: int, nbytes: int) -> tuple[int, int]:
        """The memory and its size, which is only `nbytes` if memory is that short."""
        backend, sizes = self._device.backend, iter([size])
        if nbytes > backend.max_allocation:
            raise ValueError(
                f"cannot allocate {nbytes} bytes: {backend.id} allows {backend.max_allocation}"
            )

        def allocate() -> tuple[int, int]:
            size = next(sizes, nbytes or 1)
            return backend.allocate(size), size

        try:
            return self._device.retry_when_full(allocate)
        except Error as error:
            error.args = (f"cannot allocate {nbytes} bytes on {backend.id}: {error}",)
            raise


@lru_cache(maxsize=256)
def _rounded(size: int) -> int:
    """Small sizes are rounded up by an eighth at most, so that a block serves more of them."""
    step = max(256, 1 << size.bit_length() >> 4)
    return size if size > _MOST_ROUNDED else -(-size // step) * step


def is_pool_on() -> bool:
    setting = os.environ.get("GPUCTYPES_MEMORY_POOL", "").strip()
    if setting.lower() not in ("", "on", "off"):
        raise ValueError(f"GPUCTYPES_MEMORY_POOL must be on or off, not {setting!r}")
    return setting.lower() != "off"

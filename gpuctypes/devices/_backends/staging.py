"""Makes copies to and from ordinary host memory quicker, through pinned memory of our own.

A large copy goes through two chunks that take turns, so that the host's `memmove` of one overlaps
the transfer of the other. If another thread is using those, or they cannot be allocated, the
methods return False, and the caller leaves the copy to the driver.
"""

from __future__ import annotations

from _thread import RLock
from contextlib import suppress
from ctypes import memmove
from typing import Any, Callable

from ..._cleanup import holding_if_free
from ...errors import Error
from .interface import Backend

SMALL_BYTES = 32 << 10
CHUNK_BYTES = 4 << 20
_LARGE_BYTES = 4 * CHUNK_BYTES


class Staging:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._addresses: dict[int, int] = {}  # by size, allocated on first use
        self._chunks_lock = RLock()
        self.free_small = [0]  # 0 until it is allocated. A lock would add a microsecond.

    def close(self) -> None:
        while self._addresses:
            self._backend.free_pinned(self._addresses.popitem()[1])

    def take_small(self) -> int:
        """The address of `SMALL_BYTES`, or 0. The caller then puts it back into `free_small`."""
        try:
            return self.free_small.pop() or self._allocate(SMALL_BYTES)
        except IndexError:  # another thread has it
            return 0

    def upload_large(self, stream: Any, memory: int, host: int, nbytes: int) -> bool:
        backend = self._backend

        def upload(chunks: list[tuple[int, int, int]]) -> None:
            for pinned, start, size in chunks:
                memmove(pinned, host + start, size)
                backend.wait_for_stream(stream)  # so that the other chunk is free for the next
                backend.upload(stream, memory, start, pinned, size)

        return self._in_chunks(upload, stream, host, nbytes)

    def download_large(self, memory: int, host: int, nbytes: int) -> bool:
        backend, stream = self._backend, self._backend.default_stream

        def download(chunks: list[tuple[int, int, int]]) -> None:
            def queue(pinned: int, start: int, size: int) -> None:
                backend.download(stream, memory, start, pinned, size)

            queue(*chunks[0])
            for (pinned, start, size), following in zip(chunks, [*chunks[1:], None]):
                backend.wait_for_stream(stream)
                if following:
                    queue(*following)
                memmove(host + start, pinned, size)

        return self._in_chunks(download, stream, host, nbytes)

    def _in_chunks(self, copy: Callable[..., None], stream: Any, host: int, nbytes: int) -> bool:
        """Gives `copy` each chunk's pinned address, its place in the copy, and its size."""
        if nbytes < _LARGE_BYTES or self._backend.is_pinned(host):
            return False
        is_copied = False

        def copy_and_wait() -> None:
            nonlocal is_copied
            if pinned := self._addresses.get(2 * CHUNK_BYTES) or self._allocate(2 * CHUNK_BYTES):
                chunks = [
                    (pinned + start % (2 * CHUNK_BYTES), start, min(CHUNK_BYTES, nbytes - start))
                    for start in range(0, nbytes, CHUNK_BYTES)
                ]
                try:
                    copy(chunks)
                finally:
                    self._backend.wait_for_stream(stream)
                is_copied = True

        holding_if_free(self._chunks_lock, copy_and_wait)
        return is_copied

    def _allocate(self, nbytes: int) -> int:
        """0 if the system will pin no more."""
        with suppress(Error):
            self._addresses[nbytes] = self._backend.allocate_pinned(nbytes)
        return self._addresses.get(nbytes, 0)

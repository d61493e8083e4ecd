"""Makes copies to and from ordinary host memory quicker, through pinned memory of our own.

The driver copies ordinary memory at the speed of one core's `memmove`. So a few threads share a
large copy, each through a pinned chunk of its own. If another copy is using the chunks, or they
cannot be allocated, the methods return False, and the caller leaves the copy to the driver.
"""

from __future__ import annotations

import os
import sys
import threading
from contextlib import suppress
from ctypes import memmove
from typing import Any, Callable

from ..._cleanup import holding_if_free, with_cleanup
from ...errors import Error
from .interface import Backend

SMALL_BYTES = 32 << 10
CHUNK_BYTES, CHUNKS = 2 << 20, 4
_LARGE_BYTES = 16 << 20


class Staging:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._addresses: dict[int, int] = {}  # by size, allocated on first use
        self._chunks_lock = threading.RLock()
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
        def upload(pinned: int, start: int, size: int) -> None:
            memmove(pinned, host + start, size)
            self._backend.upload(stream, memory, start, pinned, size)
            self._backend.wait_for_stream(stream)

        return self._in_chunks(upload, host, nbytes)

    def download_large(self, memory: int, host: int, nbytes: int) -> bool:
        def download(pinned: int, start: int, size: int) -> None:
            self._backend.download(self._backend.default_stream, memory, start, pinned, size)
            self._backend.wait_for_stream(self._backend.default_stream)
            memmove(host + start, pinned, size)

        return self._in_chunks(download, host, nbytes)

    def _in_chunks(self, copy: Callable[[int, int, int], None], host: int, nbytes: int) -> bool:
        """Gives `copy` a chunk's address, and each place and size in the whole."""
        if nbytes < _LARGE_BYTES or _count_cores() < 2 or self._backend.is_pinned(host):
            return False
        starts = list(range(0, nbytes, CHUNK_BYTES))
        threads: list[threading.Thread] = []
        failures: list[Exception] = []

        def copy_through(chunk: int) -> None:
            try:
                while not failures:
                    start = starts.pop()
                    copy(chunk, start, min(CHUNK_BYTES, nbytes - start))
            except IndexError:  # none is left
                pass
            except Error as failure:
                failures.append(failure)

        def copy_all() -> None:
            size = CHUNKS * CHUNK_BYTES
            if pinned := self._addresses.get(size) or self._allocate(size):
                for index in range(1, min(CHUNKS, _count_cores())):
                    chunk = pinned + index * CHUNK_BYTES
                    threads.append(threading.Thread(target=copy_through, args=(chunk,)))
                    with suppress(RuntimeError):  # Python is shutting down, so we do more here
                        threads[-1].start()
                copy_through(pinned)

        def stop_threads() -> None:
            """They must not touch the host's memory after we return, even after Ctrl-C."""
            starts.clear()
            for thread in threads:
                if thread.is_alive():
                    thread.join()

        holding_if_free(self._chunks_lock, lambda: with_cleanup(copy_all, stop_threads))
        if failures:
            raise failures.pop()
        return bool(threads)

    def _allocate(self, nbytes: int) -> int:
        """0 if the system will pin no more."""
        with suppress(Error):
            self._addresses[nbytes] = self._backend.allocate_pinned(nbytes)
        return self._addresses.get(nbytes, 0)


def _count_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

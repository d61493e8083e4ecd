"""What HSA and OpenCL share: only our own queues have work, so we wait for each in turn."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, Iterator

from ...errors import Error
from .interface import Backend


class BackendWithOwnQueues(Backend):
    """A queue is destroyed only with the device, since another thread may be about to wait for it.

    Until then, the queue of a stream that was released serves the next stream.
    """

    def __init__(self, id: str, index: int) -> None:
        super().__init__(id, index)
        self._queues: list[Any] = []
        self._idle: list[Any] = []
        self._in_use: set[Any] = set()

    @abstractmethod
    def _create_queue(self) -> Any: ...

    def create_stream(self, priority: int) -> Any:
        try:
            queue = self._idle.pop()
        except IndexError:
            self._queues.append(queue := self._create_queue())
        self._in_use.add(queue)
        return queue

    def destroy_stream(self, stream: Any) -> None:
        if stream not in self._in_use:  # the device is closed
            return
        try:
            self.wait_for_stream(stream)
        except Error:  # a queue that has failed is not used again
            self._in_use.discard(stream)
        else:
            self._in_use.discard(stream)
            self._idle.append(stream)

    def synchronize(self) -> None:
        failure = None
        for queue in list(self._in_use):
            try:
                self.wait_for_stream(queue)
            except Error as error:  # the others may still be running
                failure = failure or error
        if failure:
            raise failure

    def close(self) -> None:
        self._in_use.clear()
        while self._queues:
            self._queues.pop().close()


def doublings(filled: int, nbytes: int) -> Iterator[tuple[int, int]]:
    """The place and size of each copy from the start that finishes a fill of `nbytes`."""
    while filled < nbytes:
        yield filled, min(filled, nbytes - filled)
        filled *= 2

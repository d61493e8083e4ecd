"""Clean-up that Ctrl-C cannot skip.

Before Python 3.10 it can strike at any instruction, so between a body and its `finally` or
`__exit__`. On 3.14 it can strike between `__enter__` and the body. A lock would stay held for good.
"""

from _thread import RLock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, TypeVar

    Result = TypeVar("Result")

# Whether this thread holds an RLock.
is_owned: "Callable[[Any], bool]" = RLock._is_owned  # type: ignore[attr-defined]


def with_cleanup(work: "Callable[[], Result]", cleanup: "Callable[[], object]") -> "Result":
    """`cleanup` runs twice, as an interrupt spoils one run at most. Work may not have begun."""
    try:
        try:
            return work()
        finally:
            cleanup()
    finally:
        cleanup()


def holding(lock: "Any", work: "Callable[[], Result]") -> "Result":
    """In place of `with lock: return work()`, for an RLock."""

    def acquire_and_work() -> "Result":
        lock.acquire()
        return work()

    return work() if is_owned(lock) else with_cleanup(acquire_and_work, lambda: _release(lock))


def holding_if_free(lock: "Any", work: "Callable[[], object]") -> bool:
    """Does nothing, and gives False, if any thread has the lock."""

    def attempt() -> bool:
        if not lock.acquire(blocking=False):
            return False
        work()
        return True

    return not is_owned(lock) and with_cleanup(attempt, lambda: _release(lock))


def _release(lock: "Any") -> None:
    if is_owned(lock):
        lock.release()

"""Lets resources be closed in any order: by hand, by the garbage collector, or not at all."""

from __future__ import annotations

import atexit
import os
from _thread import allocate_lock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, TypeVar

    SelfResource = TypeVar("SelfResource", bound="Resource")


class Lifetime:
    """A node in a device's tree of resources. Ending one ends its children first.

    It is apart from the public object so that the tree does not keep that object alive.
    """

    __slots__ = ("children", "handle", "parent", "release", "root", "what", "why_ended")

    def __init__(
        self, what: str, parent: Lifetime | None, handle: Any, release: Callable[[], None] | None
    ) -> None:
        self.what = what
        self.parent = parent
        self.root: Root | None = parent.root if parent else None  # None once ended
        self.handle = handle
        self.release = release
        self.children: dict[Lifetime, None] = {}
        self.why_ended = ""
        if parent:
            parent.children[self] = None

    def require(self) -> Root:
        if self.root is None:
            raise ValueError(f"this {self.what} {self.why_ended}")
        return self.root

    def end(self, why: str = "is closed", *, release: bool = True) -> None:
        """The caller holds the root's lock."""
        if self.root is None:
            return
        self.root, self.why_ended = None, why
        for child in reversed(list(self.children)):
            child.end(f"went with its {self.what}, which {why}", release=release)
        if self.parent:
            del self.parent.children[self]
        if release and self.release:
            self.release()
        self.release = None


class Root(Lifetime):
    """A device's node. Its lock covers each use of a resource, so that none ends under a user."""

    __slots__ = ("abandoned", "lock", "wait", "waiting")

    def __init__(self, handle: Any, release: Callable[[], None], wait: Callable[[], None]) -> None:
        super().__init__("device", None, handle, release)
        self.root = self
        self.lock = allocate_lock()
        self.waiting = allocate_lock()  # taken first; a wait holds only this, so launches go on
        self.wait = wait
        self.abandoned: list[Lifetime] = []
        _open_roots.add(self)

    def end(self, why: str = "is closed", *, release: bool = True) -> None:
        _open_roots.discard(self)
        super().end(why, release=release)

    def synchronize(self) -> None:
        with self.waiting:
            self.require()
            self.wait()
        self.sweep()

    def sweep(self) -> None:
        """Ends what was collected. Never blocks: a finaliser can run under any lock."""
        while self.abandoned and self.lock.acquire(blocking=False):
            try:
                if self.abandoned:
                    self.abandoned.pop().end()
            finally:
                self.lock.release()


class Resource:
    """The base of the public objects. Each keeps its parent object alive."""

    _lifetime: Lifetime

    @property
    def handle(self) -> Any:
        """What the raw modules take for this object."""
        self._lifetime.require()
        return self._lifetime.handle

    def close(self) -> None:
        """Releases it, and all that was made from it, after any work in flight. May be repeated."""
        if root := self._lifetime.root:
            with root.waiting, root.lock:
                self._lifetime.end()
            root.sweep()

    def __enter__(self: SelfResource) -> SelfResource:
        self._lifetime.require()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        lifetime = self.__dict__.get("_lifetime")
        if lifetime and (root := lifetime.root) and not self._exiting:
            root.abandoned.append(lifetime)
            root.sweep()

    def __reduce__(self) -> Any:
        # A copy's finaliser would release the original's handle.
        raise TypeError(f"a {self._lifetime.what} cannot be copied or pickled")

    _exiting = False


_open_roots: set[Root] = set()


@atexit.register
def _finish_work() -> None:
    """A runtime may crash if it is torn down under a kernel. Releasing is left to the system."""
    Resource._exiting = True
    for root in list(_open_roots):
        try:  # noqa: SIM105 (contextlib would slow the start)
            root.synchronize()
        except Exception:
            pass  # a dead device has no work left


def _disown_after_fork() -> None:
    for root in list(_open_roots):
        root.end("belongs to the parent process: start this one with 'spawn'", release=False)
        for lock in (root.lock, root.waiting):
            if lock.locked():
                lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_after_fork)

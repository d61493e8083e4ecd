"""The base of the public objects: what `close()` means."""

from __future__ import annotations

import weakref
from typing import Any, ClassVar, Generic, NoReturn, Optional, TypeVar

from .device_state import Handle

_Self = TypeVar("_Self", bound="Resource[Any]")
_Handle = TypeVar("_Handle", bound=Handle)
FORK = "fork"  # in place of the kind of object that something was closed with


class Resource(Generic[_Handle]):
    """An object of the device layer. It keeps what it came from alive, and works in `with`."""

    _what: ClassVar[str]  # its kind, for errors
    _handle: Optional[_Handle]  # None once it is closed
    _closed_with = ""  # the kind of the object whose `close()` closed it
    _dependents: Any = None  # weak references to all that is closed with it

    def __init__(self, parent: Resource[Any], handle: _Handle) -> None:
        self._parent, self._handle = parent, handle
        parent._add_dependent(self)

    @property
    def handle(self) -> Any:
        """What the raw modules take for this object. Raises ValueError if it is closed."""
        handle = self._require()
        handle.device.backend.require_not_reset()
        return self._raw(handle)

    def close(self) -> None:
        """Closes it, and all that was made from it. It is safe to call twice, and from any thread.

        Closing a device, a program, a graph or memory waits for the device, and then gives back
        all that nothing else still uses.
        """
        if handle := self._handle:
            device, needs_idle_device = handle.device, self._releases_on_close()
            del handle  # or we would keep it from being dropped
            self._invalidate(self._what)
            if needs_idle_device:
                device.release_closed()

    def __enter__(self: _Self) -> _Self:
        self._require()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {self._what} cannot be copied or pickled")

    def _require(self) -> _Handle:
        """The handle. A call keeps it in a variable for as long as it uses it."""
        handle = self._handle
        if handle is None or handle.is_dropped:
            raise closed_error(self._what, self._closed_with)
        return handle

    def _raw(self, handle: _Handle) -> Any:
        return handle.value

    def _releases_on_close(self) -> bool:
        return True

    def _add_dependent(self, other: Resource[Any]) -> None:
        dependents = self._dependents
        if dependents is None:
            dependents = vars(self).setdefault("_dependents", set())
        dependents.add(weakref.ref(other, dependents.discard))
        if self._handle is None:  # another thread has just closed this one
            other._invalidate(self._closed_with)

    def _invalidate(self, closed_with: str) -> None:
        """It and its dependents give up their handles. It loops, as views can nest deeply."""
        resources: list[Resource[Any] | None] = [self]
        while resources:
            if (resource := resources.pop()) is None:
                continue
            resource._closed_with = resource._closed_with or closed_with
            resource._give_up_handle()
            try:
                while resource._dependents:
                    resources.append(resource._dependents.pop()())
            except KeyError:  # another thread took the last
                pass

    def _give_up_handle(self) -> None:
        self._handle = None


def closed_error(what: str, closed_with: str) -> ValueError:
    if closed_with == FORK:
        return ValueError(f"this {what} belongs to the parent process: start this one with 'spawn'")
    if closed_with in (what, ""):
        return ValueError(f"this {what} is closed")
    return ValueError(f"this {what} cannot be used, because its {closed_with} is closed")

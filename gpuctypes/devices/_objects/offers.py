"""Methods that only some runtimes' objects have."""

from __future__ import annotations

from typing import Any, Callable, TypeVar

Method = TypeVar("Method", bound=Callable[..., Any])


def offered_if(capability: str) -> Callable[[Method], Method]:
    """A method that exists only where the backend has this, as a protocol is found by `hasattr`."""

    class Offer:
        def __init__(self, method: Any) -> None:
            self._method = method

        def __get__(self, instance: Any, owner: type) -> Any:
            if instance is not None and not getattr(instance._streams.device.backend, capability):
                raise AttributeError(f"{instance!r} has no {self._method.__name__}")
            return self._method.__get__(instance, owner)

    return Offer  # type: ignore[return-value]

"""Driver functions without `argtypes`, for the calls that a program makes in its inner loop.

ctypes then spends about 60 ns less on each argument, and checks none. It passes a Python int as
a C int, so an address or a size must go through `word`.
"""

from __future__ import annotations

import ctypes
from _ctypes import CFuncPtr
from typing import Any, Callable

DriverFunction = Callable[..., int]  # which returns a status

word: Callable[[int], object] = ctypes.c_void_p.from_param


class UntypedFunction(CFuncPtr):
    _flags_ = ctypes._FUNCFLAG_CDECL  # type: ignore[attr-defined]


class _FunctionKeepingGil(UntypedFunction):
    _flags_ = UntypedFunction._flags_ | ctypes._FUNCFLAG_PYTHONAPI  # type: ignore[attr-defined]


class Untyped:
    """A class attribute that stands for a raw module's function, such as `lambda: cuda.cuInit`.

    The function is looked up on first use, so a driver needs only the ones that a program uses.
    `keeps_gil` saves 60 ns more, and is only for a function that can never wait.
    """

    def __init__(self, raw: Callable[[], Any], *, keeps_gil: bool = False) -> None:
        self._raw, self._class = raw, _FunctionKeepingGil if keeps_gil else UntypedFunction

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> DriverFunction:
        raw = self._raw()
        function: Any = self._class(as_address(raw))
        function.__name__ = raw.__name__
        setattr(instance, self._name, function)  # where it is found from now on
        return function  # type: ignore[no-any-return]


def as_address(handle: Any) -> int:
    """A pointer, a handle or an address, as a number."""
    return handle if type(handle) is int else ctypes.cast(handle, ctypes.c_void_p).value or 0

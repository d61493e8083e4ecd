"""Keeps a plain function alive, as a C callback, for as long as the library may call it."""

from __future__ import annotations

import ctypes
import operator
import sys
from _ctypes import CFuncPtr
from collections.abc import Hashable
from types import ModuleType
from typing import Any, Callable

from .._tables.bindings import bindings_of
from .arguments import Call, Converter

_STOP_ITERATING = 1  # HSA_STATUS_INFO_BREAK, and AMD_COMGR_STATUS_ERROR

_kept_for_good: dict[tuple[Any, Any], Any] = {}
_all_slots: list[_Slot] = []
_free_slots: dict[Any, list[_Slot]] = {}


def callback_converter(
    module: ModuleType, symbol: str, argtype: Any, lifetime: str, returns_status: bool
) -> Converter:
    def convert(function: Any, call: Call) -> Any:
        if function is None or isinstance(function, CFuncPtr):
            return function
        if not callable(function):
            raise TypeError(f"expected a function or None, not {type(function).__name__}")
        if lifetime == "call":
            return _during_the_call(function, argtype, call, returns_status)
        if lifetime == "once" and not _goes_into_a_graph(module, symbol, call):
            return _once(function, argtype, call)
        return _for_good(function, argtype)

    return convert


def _goes_into_a_graph(module: ModuleType, symbol: str, call: Call) -> bool:
    """A host function on a stream under capture runs each time that the graph does."""
    test = bindings_of(module).tables.capture_tests.get(symbol)
    is_capturing = test and getattr(module, test, None)
    capture_status = ctypes.c_uint32()
    if is_capturing:
        try:
            return bool(is_capturing(call.values[0], capture_status) or capture_status)
        except ctypes.ArgumentError:
            pass  # the call itself will say what is wrong with the stream
    return False


def _result(value: Any, argtype: Any) -> int:
    """ctypes would hand C garbage for anything but an integer."""
    if isinstance(value, ctypes._SimpleCData):
        value = value.value
    if value is None or argtype._restype_ is None:
        return 0
    if not hasattr(value, "__index__"):
        raise TypeError(f"the callback must return an integer or None, not {type(value).__name__}")
    return operator.index(value)


def _run(function: Callable[..., Any], argtype: Any, arguments: tuple[Any, ...]) -> int:
    """Nobody is there to catch an exception, and ctypes would return garbage after one."""
    try:
        return _result(function(*arguments), argtype)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 0


def _during_the_call(
    function: Callable[..., Any], argtype: Any, call: Call, returns_status: bool
) -> Any:
    raised = call.raised

    def callback(*arguments: Any) -> Any:
        try:
            if not raised:
                return _result(function(*arguments), argtype)
        except BaseException as error:
            raised.append(error)
        return _STOP_ITERATING if returns_status else 0

    return argtype(callback)


def _for_good(function: Callable[..., Any], argtype: Any) -> Any:
    """One pointer per function, so that it can be deregistered, and repeats cost no memory."""
    key = (function if isinstance(function, Hashable) else id(function), argtype)
    if key not in _kept_for_good:
        _kept_for_good.setdefault(
            key, argtype(lambda *arguments: _run(function, argtype, arguments))
        )
    return _kept_for_good[key]


class _Slot:
    """A C pointer that is reused and never freed: we cannot tell when a thread has left it."""

    def __init__(self, argtype: Any) -> None:
        self.waiting: list[Callable[..., Any]] = []
        self.pointer = argtype(self._fire)
        self._free = _free_slots[argtype]
        _all_slots.append(self)

    def _fire(self, *arguments: Any) -> Any:
        try:
            function = self.waiting.pop()
        except IndexError:
            return 0
        result = _run(function, type(self.pointer), arguments)
        self._free.append(self)
        return result


def _once(function: Callable[..., Any], argtype: Any, call: Call) -> Any:
    try:
        slot = _free_slots.setdefault(argtype, []).pop()
    except IndexError:
        slot = _Slot(argtype)
    slot.waiting = [function]
    # After a failure the library may still fire, so the slot is emptied but not reused.
    call.on_failure.append(slot.waiting.clear)
    return slot.pointer

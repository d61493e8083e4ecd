"""Keeps a plain function alive, as a C callback, for as long as the library may call it."""

import ctypes
import sys
from _ctypes import CFuncPtr
from _operator import index

from .. import _at_exit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .parameters import Parameter

_STOP_ITERATING = 1  # HSA_STATUS_INFO_BREAK, and AMD_COMGR_STATUS_ERROR

_kept_for_good: "dict[tuple[Any, Any], Any]" = {}
_all_slots: "list[_Slot]" = []
_free_slots: "dict[Any, list[_Slot]]" = {}


class Call:
    """What the callbacks of one call need to remember until it has returned."""

    def __init__(self) -> None:
        self.on_failure: list[Callable[[], None]] = []
        self.raised: list[BaseException] = []  # by a callback


class Callback:
    """A parameter that is a callback."""

    new_call = Call

    def __init__(self, module: "Any", function: str, parameter: "Parameter") -> None:
        bindings = parameter.bindings
        result = bindings.types.callbacks[bindings.types.expand(parameter.declared)][0]
        self._returns_status = result in bindings.tables.statuses
        self._argtype, self._roles = parameter.argtype, parameter.roles
        self._module, self._capture_test = module, bindings.tables.capture_tests.get(function, "")

    def convert(self, function: "Any", call: Call, earlier_arguments: "list[Any]") -> "Any":
        if function is None or isinstance(function, CFuncPtr):
            pointer = self._argtype.from_param(function)
            return pointer if function is None or "call" in self._roles else _at_exit.watch(pointer)
        if not callable(function):
            raise TypeError(f"expected a function or None, not {type(function).__name__}")
        if "call" in self._roles:
            return _during_the_call(function, self._argtype, call, self._returns_status)
        if "once" in self._roles and not self._goes_into_a_graph(earlier_arguments):
            return _once(function, self._argtype, call)
        return _for_good(function, self._argtype)

    def _goes_into_a_graph(self, arguments: "list[Any]") -> bool:
        """A host function on a stream under capture runs each time that the graph does."""
        is_capturing = getattr(self._module, self._capture_test, None)
        status = ctypes.c_uint32()
        return bool(is_capturing and (is_capturing(arguments[0], status) or status))


def _result(value: "Any", argtype: "Any") -> int:
    """ctypes would hand C garbage for anything but an integer."""
    if isinstance(value, ctypes._SimpleCData):
        value = value.value
    if value is None or argtype._restype_ is None:
        return 0
    if not hasattr(value, "__index__"):
        raise TypeError(f"the callback must return an integer or None, not {type(value).__name__}")
    return index(value)


def _run(function: "Callable[..., Any]", argtype: "Any", arguments: "tuple[Any, ...]") -> int:
    """Nobody is there to catch an exception, and ctypes would return garbage after one."""
    _at_exit.running.append(None)
    try:
        return _result(function(*arguments), argtype)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 0
    finally:
        _at_exit.running.pop()


def _during_the_call(
    function: "Callable[..., Any]", argtype: "Any", call: Call, returns_status: bool
) -> "Any":
    raised = call.raised

    def callback(*arguments: "Any") -> "Any":
        try:
            if not raised:
                return _result(function(*arguments), argtype)
        except BaseException as error:
            raised.append(error)
        return _STOP_ITERATING if returns_status else 0

    return argtype(callback)


def _for_good(function: "Callable[..., Any]", argtype: "Any") -> "Any":
    """One pointer per function, so that it can be deregistered, and repeats cost no memory."""
    key = (function if type(function).__hash__ is not None else id(function), argtype)
    if key not in _kept_for_good:
        pointer = argtype(lambda *arguments: _run(function, argtype, arguments))
        _kept_for_good.setdefault(key, _at_exit.watch(pointer))
    return _kept_for_good[key]


class _Slot:
    """A C pointer that is reused and never freed: we cannot tell when a thread has left it."""

    def __init__(self, argtype: "Any") -> None:
        self.waiting: list[Callable[..., Any]] = []
        self.pointer = _at_exit.watch(argtype(self._fire))
        self._free = _free_slots[argtype]
        _all_slots.append(self)

    def _fire(self, *arguments: "Any") -> "Any":
        try:
            function = self.waiting.pop()
        except IndexError:
            return 0
        result = _run(function, type(self.pointer), arguments)
        self._free.append(self)
        return result


def _once(function: "Callable[..., Any]", argtype: "Any", call: Call) -> "Any":
    try:
        slot = _free_slots.setdefault(argtype, []).pop()
    except IndexError:
        slot = _Slot(argtype)
    slot.waiting = [function]
    # After a failure the library may still fire, so the slot is emptied but not reused.
    call.on_failure.append(slot.waiting.clear)
    return slot.pointer

"""Keeps a library from calling back into a Python that is shutting down.

A host function that is still queued when the program ends would hang or crash the process. So once
the last `atexit` handler has run, every callback that we passed on, or stored in a struct, becomes
one that does nothing.
"""

import atexit
import ctypes
import time
import weakref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WORD = ctypes.sizeof(ctypes.c_void_p)
_CLOSURE_WORDS = 8  # libffi's trampoline, of up to 32 bytes, and then three pointers
_MOST_SECONDS = 5  # that we wait for a callback that has begun

_watched: "weakref.WeakValueDictionary[int, Any]" = weakref.WeakValueDictionary()
running: "list[None]" = []  # an item for each callback that is in Python now


def watch(callback: "Any") -> "Any":
    if _exit.has_begun:
        _disarm(callback)
    _watched[id(callback)] = callback
    return callback


def watch_stored(callback: "Any") -> None:
    """A struct keeps only the callback's `_objects` alive, so the callback has to be among them."""
    if isinstance(callback._objects, dict):
        callback._objects["callback"] = watch(callback)


def _disarm(callback: "Any") -> None:
    """Points libffi's closure at a harmless C function, in place of the one that enters Python.

    ctypes' thunk object starts with the closure's address, the address that C calls, and the call
    interface. The closure has that interface, the function and the thunk, one after the other.
    """
    thunk = (callback._objects or {}).get("0")
    if type(thunk).__name__ != "CThunkObject":
        return  # it is a C function already
    start = id(thunk) + object.__basicsize__ + _WORD
    closure, entry = (ctypes.c_size_t * 2).from_address(start)
    if entry != ctypes.cast(callback, ctypes.c_void_p).value:
        return
    words = (ctypes.c_size_t * _CLOSURE_WORDS).from_address(closure)
    for index in range(_CLOSURE_WORDS - 2):
        if words[index] == start + 2 * _WORD and words[index + 2] == id(thunk):
            harmless = ctypes.cast(ctypes.pythonapi["Py_IsInitialized"], ctypes.c_void_p)
            ctypes.pythonapi["Py_IncRef"](ctypes.py_object(thunk))  # so that it is never freed
            words[index + 1] = harmless.value or 0
            return


class _Exit:
    has_begun = False


class _AfterTheHandlers:
    """`atexit` lets go of its handlers' arguments after the last handler has run.

    An earlier moment would not do: a handler may flush CUPTI's records through a callback.
    """

    is_exiting = False

    def __del__(self) -> None:
        if not self.is_exiting:  # multiprocessing has cleared the handlers in a child
            return
        _exit.has_begun = True
        if not (callbacks := list(_watched.values())):
            return
        for callback in callbacks:
            _disarm(callback)
        deadline = time.monotonic() + _MOST_SECONDS
        # Lets in any thread that had entered a callback, and waits for the GIL. One long sleep
        # could pass whole while a busy machine runs other programs.
        for _ in range(10):
            time.sleep(0.005)
        while running and time.monotonic() < deadline:
            time.sleep(0.001)


_exit = _Exit()
atexit.register(setattr, _AfterTheHandlers(), "is_exiting", True)

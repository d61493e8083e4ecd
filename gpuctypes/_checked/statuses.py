"""Makes the `Error` that says what a library's status means."""

import ctypes
import errno
import os

from .._tables.bindings import bindings_of
from ..errors import Error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def status_error(module: "Any", status_type: str, function: str, code: int) -> Error:
    """For a count of -1, the function must have been called with ctypes' `use_errno`."""
    tables = bindings_of(module).tables
    status = tables.statuses[status_type]
    if status.counts and code == -1:
        return _errno_error(function)
    code = -code if status.counts else code
    name = getattr(module, status.names).get(code, f"unknown {status_type}")
    text = status.describer and _vendor_text(getattr(module, status.describer, None), code)
    # Or the next library to ask for the last error, such as torch, would take it for its own.
    if status.clear and function != status.peek and (clear := getattr(module, status.clear, None)):
        clear()
    return Error(
        function=function, code=code, name=name, text=text, hint=tables.hints.get(name, "")
    )


def _errno_error(function: str) -> Error:
    if number := ctypes.get_errno():
        name, text = errno.errorcode.get(number, f"errno {number}"), os.strerror(number)
    else:
        name, text = "an unnamed error", "the library did not set errno"
    return Error(function=function, code=-1, name=name, text=text)


def _vendor_text(describe: "Any", code: int) -> str:
    if describe is None:
        return ""
    text = ctypes.POINTER(ctypes.c_char)()
    if len(describe.argtypes) == 1:
        text = describe(code)
    else:
        describe(code, text)
    return (ctypes.cast(text, ctypes.c_char_p).value or b"").decode(errors="replace")

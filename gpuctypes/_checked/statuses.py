"""What each library's status codes mean, and the `Error` that says so."""

from __future__ import annotations

import ctypes
import errno
import os
from typing import Any, Container

from .._tables.bindings import bindings_of
from ..errors import Error, UnavailableError


def answers(module: Any, status_type: str, symbol: str) -> Container[int]:
    """The statuses of a function that are no failure."""
    status = bindings_of(module).tables.statuses[status_type]
    if status.counts:
        return range(2**63 - 1)
    return (*status.successes, *status.answers.get(symbol, ()))


def status_error(module: Any, status_type: str, function: str, code: int) -> Error:
    tables = bindings_of(module).tables
    status = tables.statuses[status_type]
    name = getattr(module, status.names).get(code, f"unknown {status_type}")
    text = _vendor_text(module, status.describer, code)
    return _error(function, code, name, text, tables.hints.get(name, ""))


def count_error(module: Any, status_type: str, function: str, count: int) -> Error:
    """For a negative count. The function must have been called with ctypes' `use_errno`."""
    if count != -1:
        return status_error(module, status_type, function, -count)
    if number := ctypes.get_errno():
        name = errno.errorcode.get(number, f"errno {number}")
        return _error(function, count, name, os.strerror(number))
    return _error(function, count, "an unnamed error", "the library did not set errno")


def _error(function: str, code: int, name: str, text: str, hint: str = "") -> Error:
    message = f"{function} failed with {name} ({code})"
    if text and not text.startswith(name):
        message += f": {text}"
    elif text != name:
        message += text[len(name) :]
    error = Error(f"{message}\n{hint}" if hint else message)
    error.function, error.code, error.name, error.text, error.hint = (
        function,
        code,
        name,
        text,
        hint,
    )
    return error


def _vendor_text(module: Any, describer: str, code: int) -> str:
    if not describer:
        return ""
    try:
        describe = getattr(module, describer)
    except UnavailableError:
        return ""
    if len(describe.argtypes) == 1:
        text = describe(code)
    else:
        describe(code, text := ctypes.POINTER(ctypes.c_char)())
    return str(module.string_cast(text, errors="replace") or "")

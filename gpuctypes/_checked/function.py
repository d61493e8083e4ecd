"""Wraps one raw function: converts its arguments, calls it, and judges its status."""

from __future__ import annotations

import ctypes
from types import ModuleType
from typing import Any, Callable

from .._loading.library import function_at
from .._tables import plain, split_member
from .._tables.bindings import bindings_of
from .arguments import Call, Converter, Parameter, parameter
from .callbacks import callback_converter
from .specialise import specialising
from .statuses import answers, count_error, status_error


def wrap(module: ModuleType, entry: str) -> Callable[..., Any]:
    tables = bindings_of(module)
    statuses = tables.tables.statuses
    # A pointer of our own, which a user's changes to the raw one's argtypes do not reach.
    raw = tables.typed(tables.untyped_function(entry), entry)
    symbol = raw.__name__
    result_spelling, *members = tables.row(entry)
    roles = {name: role for role, name in map(split_member, tables.roles.get(entry) or ())}
    spellings, names = zip(*map(split_member, members)) if members else ((), ())
    parameters: list[Parameter] = []
    callbacks: dict[int, Converter] = {}
    for index, (declared, argtype) in enumerate(zip(spellings, raw.argtypes)):
        spelling = tables.types.expand(declared)
        role = roles.get(names[index], "")
        parameters.append(parameter(spelling, argtype, role))
        if spelling in tables.types.callbacks:
            result = tables.types.callbacks[spelling][0]
            callbacks[index] = callback_converter(module, symbol, argtype, role, result in statuses)

    has_errcode = "status" in roles.values()
    status_type = plain(spellings[-1].rstrip("*") if has_errcode else result_spelling)
    accepted = answers(module, status_type, symbol) if status_type in statuses else None
    member = statuses[status_type].member if accepted else ""
    address = ctypes.cast(raw, ctypes.c_void_p).value or 0
    if is_count := bool(accepted and statuses[status_type].counts):
        raw = tables.typed(function_at(address, use_errno=True), entry)

    def failure(status: int) -> Exception:
        return (count_error if is_count else status_error)(module, status_type, symbol, status)

    def general(*values: Any) -> Any:
        if has_errcode and len(values) == len(names) - 1:
            values = (*values, None)
        if len(values) != len(names):
            counts = f"{len(names) - 1} or {len(names)}" if has_errcode else len(names)
            raise TypeError(f"{symbol} takes {counts} arguments, not {len(values)}: {raw.__doc__}")
        call = Call(arguments := list(values))
        try:
            _convert(symbol, names, parameters, callbacks, call)
            if has_errcode:
                errcode = arguments[-1] = _errcode_pointer(symbol, arguments[-1])
            if is_count:
                ctypes.set_errno(0)  # or an earlier call's would pass for this one's
            try:
                result = raw(*arguments)
            except ctypes.ArgumentError as error:
                # ctypes keeps only the name of what a converter raised, even of a Ctrl-C in it.
                if "KeyboardInterrupt" in str(error).split(":")[1]:
                    raise KeyboardInterrupt from None
                raise TypeError(f"{symbol}: {error}\n  {raw.__doc__}") from None
            if call.raised:
                raise call.raised.pop()
            status = errcode[0] if has_errcode else getattr(result, member) if member else result
            if accepted is not None and status not in accepted:
                raise failure(status)
        except Exception:
            for undo in call.on_failure:
                undo()
            raise
        return result

    function = general
    if not callbacks and not is_count:
        function = specialising(
            general,
            lambda: tables.typed(function_at(address), entry),
            parameters[:-1] if has_errcode else parameters,
            accepted,
            member,
            failure,
            (lambda given: _errcode_pointer(symbol, given)) if has_errcode else None,
        )
    function.__name__ = function.__qualname__ = symbol
    function.__doc__ = raw.__doc__
    vars(function).update(argtypes=raw.argtypes, restype=raw.restype)
    return function


def _convert(
    symbol: str,
    names: tuple[str, ...],
    parameters: list[Parameter],
    callbacks: dict[int, Converter],
    call: Call,
) -> None:
    values = call.values
    for index, value in enumerate(values):
        try:
            if index in callbacks:
                values[index] = callbacks[index](value, call)
            else:
                values[index] = parameters[index].convert(value)
        except (TypeError, ValueError, OverflowError) as error:
            kind = ValueError if isinstance(error, ValueError) else type(error)
            raise kind(f"{symbol}, argument {index + 1} ({names[index]}): {error}") from None


def _errcode_pointer(symbol: str, given: Any) -> Any:
    """Where the status will be: in the caller's variable if there is one."""
    pointer_type = ctypes.POINTER(ctypes.c_int32)
    try:
        pointer = ctypes.cast(pointer_type.from_param(given), pointer_type)
    except TypeError as error:
        raise TypeError(f"{symbol}, errcode_ret: {error}") from None
    return pointer or ctypes.pointer(ctypes.c_int32())

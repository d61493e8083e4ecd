"""The libclang calls that clang.cindex 19 does not wrap."""

from __future__ import annotations

from ctypes import c_char_p, c_double, c_int, c_longlong, c_ulonglong, c_void_p
from typing import Any

from clang.cindex import conf

_INTEGER, _FLOAT, _STRING = 1, 2, 4  # CXEvalResultKind


def _call(name: str, result_type: Any, argument: Any) -> Any:
    function = conf.lib[f"clang_{name}"]
    function.restype = result_type
    return function(argument)


def is_function_like(macro: Any) -> bool:
    # clang_Cursor_isMacroFunctionLike forgets a macro once it is #undef'd.
    name, *rest = macro.get_tokens()
    return bool(rest) and rest[0].spelling == "(" and rest[0].extent.start == name.extent.end


def is_inline(function: Any) -> bool:
    return bool(_call("Cursor_isFunctionInlined", c_int, function))


def is_anonymous_member(record: Any) -> bool:
    return bool(_call("Cursor_isAnonymousRecordDecl", c_int, record))


def evaluate(variable: Any) -> int | float | str | None:
    """The value of a variable's initialiser, if it is a constant."""
    result = c_void_p(_call("Cursor_Evaluate", c_void_p, variable))
    if not result:
        return None
    try:
        kind = _call("EvalResult_getKind", c_int, result)
        if kind == _INTEGER and _call("EvalResult_isUnsignedInt", c_int, result):
            return int(_call("EvalResult_getAsUnsigned", c_ulonglong, result))
        if kind == _INTEGER:
            return int(_call("EvalResult_getAsLongLong", c_longlong, result))
        if kind == _FLOAT:
            return float(_call("EvalResult_getAsDouble", c_double, result))
        if kind == _STRING:
            return str(_call("EvalResult_getAsStr", c_char_p, result).decode())
        return None
    finally:
        _call("EvalResult_dispose", None, result)

"""The functions of gpuctypes/_tables/helpers.py, which every generated module has."""

import ctypes
from typing import Any, overload

__all__ = ["char_pointer_cast", "string_cast"]

def char_pointer_cast(
    string: str | bytes | None, encoding: str | None = "utf-8"
) -> ctypes._Pointer[ctypes.c_char]: ...
@overload
def string_cast(
    char_pointer: Any, encoding: str = "utf-8", errors: str = "strict"
) -> str | None: ...
@overload
def string_cast(char_pointer: Any, encoding: None, errors: str = "strict") -> bytes | None: ...

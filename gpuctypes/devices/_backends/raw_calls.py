"""Driver functions for a launch's quick path."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ... import _loading


@lru_cache(maxsize=None)
def untyped_function(library: str, symbol: str) -> Any:
    """With neither argtypes nor restype, ctypes does the least, and returns a C int."""
    return _loading.load(library).cdll[symbol]

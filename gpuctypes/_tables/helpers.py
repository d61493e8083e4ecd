"""The functions of a raw module that are written in Python."""

import ctypes
from typing import Any, Callable, Mapping, Optional


def string_cast(
    char_pointer: Any, encoding: Optional[str] = "utf-8", errors: str = "strict"
) -> Any:
    """The text at `char_pointer`, a `char*`, or None for NULL.

    `encoding` and `errors` are as for `bytes.decode`. An encoding of None gives bytes.
    """
    raw = ctypes.cast(char_pointer, ctypes.c_char_p).value
    return raw if raw is None or encoding is None else raw.decode(encoding, errors)


def char_pointer_cast(string: Any, encoding: Optional[str] = "utf-8") -> Any:
    """A `POINTER(c_char)` to `string`, which it keeps alive. A str gets this `encoding`."""
    if isinstance(string, str) and encoding is not None:
        string = string.encode(encoding)
    return ctypes.cast(ctypes.c_char_p(string), ctypes.POINTER(ctypes.c_char))


def initialiser(name: str, record: Any, values: Mapping[str, float]) -> Callable[..., Any]:
    """Stands for a macro such as NCCL_CONFIG_INITIALIZER."""

    def initialise(**fields: Any) -> Any:
        return record(**{**values, **fields})

    initialise.__name__ = initialise.__qualname__ = name
    initialise.__doc__ = f"A new {record.__name__}, as C's macro fills it. Keywords set fields."
    return initialise

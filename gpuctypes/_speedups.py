"""Finds gpuctypes-speedups, the optional C helper, and words what we tell it.

The helper passes the usual values straight to a C function, and hands all others to the Python
function that does the same job. speedups/gpuctypes_speedups.c is its source.
"""

import ctypes
import os
import sys

from . import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# With the CRC-32 of its source, since a helper from another commit may have the same version.
HELPER_VERSION = f"{__version__}+4744bd94"
MOST_ARGUMENTS = 24  # as in the helper
_MOST_TYPES = 64
# DLPack's code, bits and lanes for each `element_type`.
_DTYPES = {"float32": 0x12002, "float64": 0x14002, "int32": 0x12000, "int64": 0x14000}
_DTYPES.update(float16=0x11002, bfloat16=0x11004, int16=0x11000, bool=0x10806)
_NO_DTYPE = 0xFFFFFFFF


def _load() -> "tuple[Any, str]":
    setting = os.environ.get("GPUCTYPES_SPEEDUPS", "")
    if setting.strip().lower() in ("off", "0", "no", "false"):
        return None, f"GPUCTYPES_SPEEDUPS is {setting}"
    # Elsewhere, an argument that is narrower than a word may not be passed as one.
    if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
        return None, "it is only for x86-64 and aarch64 Linux"
    if sys.version_info < (3, 11) or "t" in sys.abiflags:
        return None, "it needs Python 3.11 or later, with the GIL"
    try:
        import gpuctypes_speedups as module  # type: ignore[import-not-found, unused-ignore]
    except Exception as error:
        is_absent = isinstance(error, ModuleNotFoundError) and error.name == "gpuctypes_speedups"
        return None, "it is not installed" if is_absent else f"it does not load: {error}"
    if (version := getattr(module, "__version__", "unknown")) != HELPER_VERSION:
        return None, f"its version is {version}, and not {HELPER_VERSION}: install it again"
    return module, ""


helper, why_not = _load()  # the module, or None and the reason


def parameter(
    *,
    integers: "tuple[int, int]" = (1, 0),
    special: int = -1,
    by_value: "type | None" = None,
    by_reference: "type | None" = None,
    takes_none: bool = False,
    takes_bytes: bool = False,
    takes_arrays: bool = False,
    element: str = "",
    real: str = "-",
    describe_out: "Callable[[Any], Any] | None" = None,
) -> "tuple[Any, ...]":
    """The values that the helper may pass for one parameter without asking.

    integers, special   an int in this range, or from 0 to `special`
    by_value            a ctypes object of just this type, as its value
    by_reference        a ctypes object of this type, as its address
    takes_arrays        GPU memory. With an `element` type, it must hold that
    real                for a kernel: a float, as an "f" or a "d"
    describe_out        for an `OUT`, gives it back with a letter and how to make and read one
    """
    # C may expect the caller to extend a narrower value, and the helper does not know its sign.
    by_value = by_value if by_value and 4 <= ctypes.sizeof(by_value) <= 8 else None
    low, high = integers[0], min(integers[1], 2**63 - 1)
    elements, dtype = ((element, ""), _DTYPES.get(element, _NO_DTYPE)) if element else (None, 0)
    objects = (by_value, by_reference, elements, describe_out)
    return (low, high, special, *objects, takes_none, takes_bytes, takes_arrays, real, dtype)


class _ExchangeApis(dict):  # type: ignore[type-arg]
    def __init__(self, on_found: "Callable[[], None] | None") -> None:
        self._on_found = on_found

    def __missing__(self, kind: type) -> "Any":
        from ._foreign import exchange_api

        if (api := exchange_api(kind)) and self._on_found:
            self._on_found()
        return self.setdefault(kind, api) if api or len(self) < _MOST_TYPES else None


def arrays(vendor: int, index: int = -1, on_found: "Callable[[], None] | None" = None) -> "Any":
    """The other libraries' arrays that the helper may read: those on this GPU, or on any."""
    return _ExchangeApis(on_found), vendor, index


def reference_layout() -> "tuple[type, int]":
    """The type of what `byref` makes, and where its address lies in it. No API gives that."""
    reference = ctypes.byref(variable := ctypes.c_int())
    words = (ctypes.c_size_t * (type(reference).__basicsize__ // 8)).from_address(id(reference))
    return type(reference), 8 * list(words).index(ctypes.addressof(variable))


def address(function: "Any") -> int:
    return ctypes.c_size_t.from_buffer_copy(function).value

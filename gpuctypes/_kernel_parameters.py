"""The table of pointers to a kernel's arguments, which cuLaunchKernel and its like take."""

from __future__ import annotations

import ctypes
from typing import Any, Sequence

from ._foreign import ANY_VENDOR, device_address

_CData: Any = ctypes.Array.__mro__[1]


def parameter_table(values: Sequence[Any], vendor: int = ANY_VENDOR) -> Any:
    """An array of `void*`, which keeps the arguments alive."""
    arguments = [
        value if isinstance(value, _CData) else _argument(number, value, vendor)
        for number, value in enumerate(values, 1)
    ]
    table = (ctypes.c_void_p * (len(arguments) + 1))(*map(ctypes.addressof, arguments))
    vars(table)["kept"] = arguments, values
    return table


def _argument(number: int, value: Any, vendor: int) -> Any:
    if value is None:
        return ctypes.c_void_p()
    # NumPy's float64 is a Python float too, but has a type.
    if type(value).__module__.startswith(("numpy", "ml_dtypes")) and not value.shape:
        if not value.dtype.hasobject:
            return ctypes.create_string_buffer(value.tobytes(), value.nbytes)
    elif isinstance(value, (int, float)):
        kind = "c_float" if isinstance(value, float) else "c_void_p" if value >> 32 > 0 else "c_int"
        raise TypeError(
            f"the kernel's argument {number} is a bare {type(value).__name__}, which has no size: "
            f"give it the kernel's type, as in {kind}({value})"
        )
    elif (address := device_address(value, "", vendor)) is not None:
        return ctypes.c_void_p(address)
    raise TypeError(
        f"the kernel's argument {number} is a {type(value).__name__}: "
        "pass a ctypes object, a NumPy scalar, or an array that is on the GPU"
    )

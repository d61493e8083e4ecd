"""Tells the optional C helper how to make one checked function's usual calls."""

import ctypes
from _functools import partial  # type: ignore[import-not-found, unused-ignore]

from .. import _speedups
from . import parameters as kinds
from . import specialise
from .out import Out, read_address, read_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .lengths import LengthCheck

_WORDS = (kinds.Integer, kinds.Handle, kinds.Pointer, kinds.KernelParameters)
# The helper's letters for the numbers that it reads itself, by ctypes' own.
_NUMBERS = {"i": "i", "l": "l", "q": "l", "f": "f", "d": "d", **dict.fromkeys("ILQP", "u")}


def with_helper(checked: "Any", general: "Any") -> "Any":
    """A function that does what `general` does. It is that one if the helper cannot call this."""
    status, restype, parameters = checked.status, checked.pointer.restype, checked.parameters
    if (
        not status
        or checked.has_errcode
        or checked.callbacks
        or restype not in (ctypes.c_int32, ctypes.c_uint32)
        or status.counts
        or len(parameters) > _speedups.MOST_ARGUMENTS
        or not all(map(_is_word, parameters))
    ):
        return general

    def judge(result: int, outs: int) -> int:
        code: int = restype(result).value
        if outs or code not in checked.accepted:
            raise checked.failure(code)
        return code

    checks = checked.length_checks
    described = tuple(_describe(each, checks.get(n)) for n, each in enumerate(parameters))
    call = (_speedups.address(checked.pointer), status.successes[0])
    arrays = _speedups.arrays(parameters[0].vendor if parameters else 0)
    function = _speedups.helper.new_function(
        general, judge, Out, list(described), *call, arrays, described
    )
    function = partial(function)  # which can have attributes
    function.__wrapped__ = general
    return function


def _is_word(parameter: kinds.Parameter) -> bool:
    """HSA's handles are structs of one integer, which travel as that integer does."""
    fields = getattr(parameter.argtype, "_fields_", ())
    return isinstance(parameter, _WORDS) or [field[1] for field in fields] == [ctypes.c_uint64]


def _describe(parameter: kinds.Parameter, check: "LengthCheck | None") -> "Any":
    """The helper takes the values that a specialised body does, as far as it can tell them."""
    usual, argtype = specialise.shortcuts(parameter, check), parameter.argtype
    integers = (kinds.FIRST_ADDRESS, 2**64 if specialise.ADDRESS in usual else 0)
    by_reference = ctypes.Array if specialise.ANY_ARRAY in usual else None
    return _speedups.parameter(
        integers=parameter.bounds if isinstance(parameter, kinds.Integer) else integers,
        special=kinds.LAST_SPECIAL_STREAM if specialise.SPECIAL_STREAM in usual else -1,
        by_value=argtype,
        by_reference=argtype._type_ if specialise.VARIABLE in usual else by_reference,
        takes_none=specialise.NULL in usual,
        takes_bytes=specialise.BYTES in usual,
        takes_arrays=specialise.GPU_ARRAY in usual,
        element=parameter.element,
        describe_out=partial(_describe_out, parameter, check),
    )


def _describe_out(parameter: kinds.Parameter, check: "LengthCheck | None", out: Out) -> "Any":
    if check or "retained" in parameter.roles:  # these need a look at another argument
        return out, "-", None, None
    output = parameter.output(out)
    code = getattr(output.new, "_type_", "") if output.read in (read_value, read_address) else ""
    return out, _NUMBERS.get(code, "O"), output.new, output.read

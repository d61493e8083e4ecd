"""The types that a user declares for a kernel's parameters, and the checks of scalar values."""

from __future__ import annotations

import cmath
import ctypes
import math
import operator
import sys
from typing import Any, NamedTuple

from ..._checked.parameters import LARGEST_FLOAT
from ..._foreign import element_type

_SIGNED_FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}
_CTYPES = {"b1": ctypes.c_bool, "f4": ctypes.c_float, "f8": ctypes.c_double}
_CTYPES.update({f"i{n}": getattr(ctypes, f"c_int{8 * n}") for n in _SIGNED_FORMATS})
_CTYPES.update({f"u{n}": getattr(ctypes, f"c_uint{8 * n}") for n in _SIGNED_FORMATS})
_LARGEST_FLOATS = {4: LARGEST_FLOAT, 8: sys.float_info.max}  # by size
# The types of the real scalars that launches were given so far. Each fits in a Python float.
numpy_real_types: set[type] = set()


class Argument(NamedTuple):
    label: str
    kind: str  # "pointer", "integer", "float", "value" (any bytes) or "local" (OpenCL's)
    size: int
    format: Any  # of the memoryview that stores it
    type_name: str
    declared: Any  # a ctypes type, or a NumPy dtype that ctypes has no match for
    element: str = ""  # for a pointer, the `element_type` of what it points to, if that is known

    def plain(self, value: Any) -> Any:
        """The value as that memoryview takes it, or a clear error. Not for pointers."""
        if self.kind == "value":
            is_ctype = isinstance(self.declared, type)
            return self._ctypes_bytes(value) if is_ctype else self._numpy_bytes(value)
        if isinstance(value, ctypes._SimpleCData):
            value = value.value
        return self._float(value) if self.kind == "float" else self._integer(value)

    def _integer(self, value: Any) -> Any:
        try:
            memoryview(bytearray(self.size)).cast(self.format)[0] = value
        except (OverflowError, TypeError, ValueError):
            if hasattr(value, "__index__") and not hasattr(value, "__len__"):
                raise self._too_large(value) from None
            raise self._unexpected(value) from None
        return value

    def _float(self, value: Any) -> float:
        dtype: Any = getattr(value, "dtype", None)
        kind = getattr(dtype, "kind", "")
        if kind == "c":  # NumPy would drop the imaginary part, with only a warning
            raise self._unexpected(value)
        if kind in ("f", "i", "u") and type(value) is dtype.type and dtype.itemsize <= 8:
            numpy_real_types.add(dtype.type)
        try:
            number: float = value.__float__()  # where float() would also read a string
        except OverflowError:
            raise self._too_large(value) from None
        except (AttributeError, TypeError, ValueError):
            raise self._unexpected(value) from None
        if abs(number) > _LARGEST_FLOATS[self.size] and value not in (math.inf, -math.inf):
            raise self._too_large(value)
        return number

    def _ctypes_bytes(self, value: Any) -> bytes:
        ctype = self.declared
        if issubclass(ctype, ctypes.c_bool) and getattr(value, "ndim", 0) == 0:
            if value in (0, 1):
                value = ctype(value)
            elif hasattr(value, "__index__"):
                raise self._too_large(value)
        elif issubclass(ctype, ctypes.c_char) and isinstance(value, bytes) and len(value) == 1:
            return value
        if not isinstance(value, ctype):
            raise self._unexpected(value)
        return bytes(value)

    def _numpy_bytes(self, value: Any) -> bytes:
        dtype = self.declared
        given = getattr(value, "dtype", None)
        if given is not None and given == dtype.base and value.shape == dtype.shape:
            return bytes(value.tobytes())
        if (dtype.names or dtype.shape) and not isinstance(value, tuple):
            raise self._unexpected(value)
        self._check_numbers(dtype, value)
        holder = sys.modules["numpy"].zeros(1, dtype)
        try:
            holder[0] = value
        except OverflowError:
            raise self._too_large(value) from None
        except (TypeError, ValueError) as error:
            raise TypeError(f"{self.label}: {value!r} is no {self.type_name}: {error}") from None
        return bytes(holder.tobytes())

    def _check_numbers(self, dtype: Any, value: Any) -> None:
        """NumPy would make a number of None or "1", and cut one down to fit an integer field."""
        if getattr(value, "dtype", None) is not None and value.dtype == dtype.base:
            if value.shape != dtype.shape:
                raise self._unexpected(value, dtype)
        elif dtype.names or dtype.shape:
            if dtype.shape:
                types = [sys.modules["numpy"].dtype((dtype.base, dtype.shape[1:]))] * dtype.shape[0]
            else:
                types = [dtype[name] for name in dtype.names]
            is_sequence = isinstance(value, (tuple, list)) or getattr(value, "ndim", 0) > 0
            if not is_sequence or len(value) != len(types):
                raise TypeError(f"{self.label}: {dtype} takes {len(types)} values, not {value!r}")
            for part_type, part in zip(types, value):
                self._check_numbers(part_type, part)
        elif dtype.kind in "iu":
            _declare(self.label, dtype).plain(value)
        elif not (isinstance(value, bytes) and dtype.char in "SV" and len(value) <= dtype.itemsize):
            kind = getattr(getattr(value, "dtype", None), "kind", "")
            is_number = hasattr(value, "__float__") and not hasattr(value, "__len__")
            is_complex = isinstance(value, complex) or kind == "c"
            if not (dtype.kind == "c" if is_complex else is_number):
                raise self._unexpected(value, dtype)
            self._check_range(dtype, value)

    def _check_range(self, dtype: Any, value: Any) -> None:
        """NumPy would make infinity of a number that is too large, or NaN if the type has none."""
        numpy = sys.modules["numpy"]
        with numpy.errstate(all="ignore"):
            try:
                is_lost = cmath.isfinite(value) and not numpy.isfinite(numpy.array(value, dtype))
            except OverflowError:
                is_lost = True
            except (TypeError, ValueError):  # the type is no number, which storing it will show
                is_lost = False
        if is_lost:
            raise self._too_large(value)

    def _too_large(self, value: Any) -> OverflowError:
        return OverflowError(f"{self.label}: {value} does not fit in {self.type_name}")

    def _unexpected(self, value: Any, wanted: object = None) -> TypeError:
        wanted = self.type_name if wanted is None else wanted
        return TypeError(f"{self.label}: expected a {wanted}, not {type(value).__name__}")


def declare_arguments(kernel: str, argtypes: Any) -> list[Argument]:
    if not isinstance(argtypes, (list, tuple)):
        raise TypeError(f"{kernel}: argtypes must be a list of ctypes types, not {argtypes!r}")
    return [_declare(f"{kernel}, argument {n}", given) for n, given in enumerate(argtypes, 1)]


def _declare(label: str, given: Any) -> Argument:
    dtype = _numpy_dtype(given)
    if dtype is None:
        return _declare_ctype(label, given, getattr(given, "__name__", ""))
    if dtype.hasobject or not dtype.isnative or not dtype.itemsize:
        raise TypeError(f"{label}: {dtype} is not plain data in the machine's byte order")
    if dtype.isbuiltin != 2 and (ctype := _CTYPES.get(f"{dtype.kind}{dtype.itemsize}")):
        return _declare_ctype(label, ctype, str(dtype))
    return Argument(label, "value", dtype.itemsize, "B", str(dtype), dtype)


def _numpy_dtype(given: Any) -> Any:
    numpy = sys.modules.get("numpy")  # whoever has a dtype has imported it
    if numpy is None:
        return None
    if isinstance(given, type) and issubclass(given, numpy.generic):
        is_concrete = issubclass(given, tuple(numpy.sctypeDict.values()))  # not numpy.floating
        return numpy.dtype(given) if is_concrete else None
    dtype = getattr(given, "dtype", None) if isinstance(given, type) else given  # JAX's types
    return dtype if isinstance(dtype, numpy.dtype) else None


def _declare_ctype(label: str, ctype: Any, name: str) -> Argument:
    try:
        size = ctypes.sizeof(ctype) if isinstance(ctype, type) else 0
    except TypeError:
        size = 0
    if not size:
        raise TypeError(
            f"{label}: expected a ctypes type such as c_float, or a NumPy dtype, not {ctype!r}"
        )
    code: Any = getattr(ctype, "_type_", None)
    if issubclass(ctype, (ctypes.c_void_p, ctypes.c_char_p, ctypes._Pointer)):
        # Python stores a size_t ("N") sooner than a "Q".
        return Argument(label, "pointer", size, "N", name, ctype, _element_of(code))
    if code in ("f", "d"):
        kind, letter = "float", code
    elif code in tuple("bhilqBHILQ"):
        signed = _SIGNED_FORMATS[size]
        kind, letter = "integer", signed if code.islower() else signed.upper()
    else:
        kind, letter = "value", "B"
    return Argument(label, kind, size, letter, name, ctype)


def _element_of(target: Any) -> str:
    """The `element_type` behind a `POINTER(target)`."""
    while isinstance(target, type) and issubclass(target, ctypes.Array):
        target = target._type_
    code = getattr(target, "_type_", None)
    if code not in tuple("?hilqHILQfd"):
        return ""
    kind = "float" if code in "fd" else "int"
    return "bool" if code == "?" else element_type(f"{kind}{8 * ctypes.sizeof(target)}")


def byte_count(what: str, value: Any) -> int:
    try:
        count = operator.index(value.value if isinstance(value, ctypes._SimpleCData) else value)
    except TypeError:
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}") from None
    if count < 0:
        raise ValueError(f"{what} cannot be negative, but is {count}")
    return count

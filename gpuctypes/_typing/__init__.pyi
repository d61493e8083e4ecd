"""What the generated stubs are written in. Nothing here exists at run time."""

import array
import ctypes
import os
from _ctypes import CFuncPtr, _CArgObject, _CData
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Protocol, overload

from typing_extensions import Buffer as _Buffer
from typing_extensions import ParamSpec, Self, TypeVar
from typing_extensions import TypeAlias as TypeAlias

_C = TypeVar("_C", bound=_CData)
_Got = TypeVar("_Got")
_Set = TypeVar("_Set")
_Result_co = TypeVar("_Result_co", covariant=True)
_Parameters = ParamSpec("_Parameters")

# Functions and records

class Function(Protocol[_Parameters, _Result_co]):
    __name__: str
    argtypes: list[Any]
    restype: Any
    errcheck: Callable[[Any, Any, tuple[Any, ...]], Any]
    def __call__(self, *args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result_co: ...

def c_function(
    function: Callable[_Parameters, _Result_co], /
) -> Function[_Parameters, _Result_co]: ...

class Callback(CFuncPtr):
    def __init__(self, function: Callable[..., Any] | int = ..., /) -> None: ...

class Handle(ctypes._Pointer[_C]):
    def __int__(self) -> int: ...
    def __hash__(self) -> int: ...

class Field(Generic[_Got, _Set]):
    offset: int
    size: int
    @overload
    def __get__(self, instance: None, owner: type[Any], /) -> Self: ...
    @overload
    def __get__(self, instance: _CData, owner: type[Any], /) -> _Got: ...
    def __set__(self, instance: _CData, value: _Set, /) -> None: ...

class _RecordType(type):
    def __mul__(cls: type[_C], length: int, /) -> type[ctypes.Array[_C]]: ...  # type: ignore[misc]
    def __rmul__(cls: type[_C], length: int, /) -> type[ctypes.Array[_C]]: ...  # type: ignore[misc]
    def from_address(cls: type[_C], address: int, /) -> _C: ...  # type: ignore[misc]
    def from_buffer(cls: type[_C], source: Buffer, offset: int = 0, /) -> _C: ...  # type: ignore[misc]
    def from_buffer_copy(cls: type[_C], source: Buffer, offset: int = 0, /) -> _C: ...  # type: ignore[misc]

# Not ctypes.Structure, whose stub accepts any attribute and so hides a misspelt field.
class Union(_CData, metaclass=_RecordType):
    _fields_: ClassVar[Sequence[tuple[Any, ...]]]
    @classmethod
    def as_dict(cls, self: Self) -> dict[str, Any]: ...

class Structure(Union): ...

class HandleStructure(Structure):
    def __int__(self) -> int: ...

# What raw functions and fields take

class _NumPyArray(Protocol):
    # NumPy's stubs admit to the buffer protocol only from Python 3.12.
    @property
    def __array_interface__(self) -> dict[str, Any]: ...

Bytes: TypeAlias = bytes  # for classes that have a field named `bytes`
Int: TypeAlias = int | ctypes._SimpleCData[Any]
Float: TypeAlias = float | ctypes._SimpleCData[Any]
IntField: TypeAlias = Field[int, Int]
AnyCallback: TypeAlias = CFuncPtr | None
AnyPointer: TypeAlias = ctypes._Pointer[Any] | ctypes.Array[Any] | None
PointerTo: TypeAlias = _C | ctypes._Pointer[_C] | ctypes.Array[_C] | _CArgObject | None
HandlePointer: TypeAlias = PointerTo[ctypes._Pointer[_C]] | PointerTo[Handle[_C]]
# At run time c_size_t, c_uint64 and c_ulong are one class. To a type checker they differ.
IntPointer: TypeAlias = ctypes._SimpleCData[int] | AnyPointer | _CArgObject
FloatPointer: TypeAlias = PointerTo[ctypes.c_float]
DoublePointer: TypeAlias = PointerTo[ctypes.c_double]
PointerPointer: TypeAlias = AnyPointer | _CArgObject
CharPointer: TypeAlias = bytes | ctypes.c_char_p | AnyPointer | _CArgObject
VoidPointer: TypeAlias = int | ctypes.c_void_p | CFuncPtr | CharPointer

# What checked functions take as well

class _CudaArray(Protocol):
    @property
    def __cuda_array_interface__(self) -> Any: ...

class _Tensor(Protocol):
    def data_ptr(self) -> int: ...

class _CudaStream(Protocol):
    def __cuda_stream__(self) -> tuple[int, int]: ...

Buffer: TypeAlias = _Buffer | _NumPyArray
HostArray: TypeAlias = array.array[Any] | memoryview | bytes | bytearray | _NumPyArray
Items: TypeAlias = tuple[_Got, ...] | HostArray
ConstItems: TypeAlias = Sequence[_Got] | HostArray
Text: TypeAlias = str | os.PathLike[Any] | Buffer | CharPointer
Strings: TypeAlias = Sequence[str | bytes] | ctypes.c_char_p | PointerPointer
Device: TypeAlias = int | ctypes.c_void_p | ctypes.c_uint64 | _CudaArray | _Tensor
Stream: TypeAlias = int | _CudaStream
KernelArguments: TypeAlias = Sequence[_CData | _CudaArray | _Tensor | _NumPyArray | None]

class Out(Generic[_Result_co]):
    """`OUT(T)`, whose value has this type."""

    def _value(self) -> _Result_co: ...

class PlainOut:
    @overload
    def __call__(self, ctype: type[ctypes.Array[ctypes.c_char]], /) -> Out[str]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, ctype: type[ctypes.Array[ctypes.c_ubyte]], /) -> Out[bytes]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, ctype: type[ctypes.Array[Any]], /) -> Out[list[Any]]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, ctype: type[ctypes.c_void_p], /) -> Out[int]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, ctype: type[ctypes.c_char_p], /) -> Out[str | None]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, ctype: type[ctypes._SimpleCData[_Got]], /) -> Out[_Got]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, ctype: type[_C], /) -> Out[_C]: ...

OUT: PlainOut
# With plain `OUT`, nothing solves the type variable, which then takes its default.
AnyOut: TypeAlias = Out[_Got] | PlainOut

class Checked: ...

class _RawModule(Protocol[_Got]):
    _checked: _Got

def checked(module: _RawModule[_Got]) -> _Got: ...

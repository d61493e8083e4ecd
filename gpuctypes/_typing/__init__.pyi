"""What the generated stubs are written in. Nothing here exists at run time."""

import ctypes
from _ctypes import CFuncPtr, _CArgObject, _CData
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar, overload

from typing_extensions import Buffer as _Buffer
from typing_extensions import ParamSpec, Self
from typing_extensions import TypeAlias as TypeAlias

_C = TypeVar("_C", bound=_CData)
_Got = TypeVar("_Got")
_Set = TypeVar("_Set")
_Result_co = TypeVar("_Result_co", covariant=True)
_Parameters = ParamSpec("_Parameters")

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

class _Array(Protocol):
    # NumPy's stubs admit to the buffer protocol only from Python 3.12.
    @property
    def __array_interface__(self) -> dict[str, Any]: ...

class Checked: ...

class _RawModule(Protocol[_Got]):
    _checked: _Got

def checked(module: _RawModule[_Got]) -> _Got: ...

Bytes: TypeAlias = bytes  # for classes that have a field named `bytes`
Buffer: TypeAlias = _Buffer | _Array
Strings: TypeAlias = Sequence[str | bytes]
PlainFunction: TypeAlias = Callable[..., Any]
AnyCallback: TypeAlias = CFuncPtr
Scalar: TypeAlias = ctypes._SimpleCData[Any]
PointerField: TypeAlias = ctypes._Pointer[Any] | ctypes.Array[Any] | None
PointerTo: TypeAlias = _C | ctypes._Pointer[_C] | ctypes.Array[_C] | _CArgObject | None
PointerToLike: TypeAlias = _C | PointerField | _CArgObject
CharPointer: TypeAlias = bytes | ctypes.c_char_p | PointerField | _CArgObject
VoidPointer: TypeAlias = int | ctypes.c_void_p | AnyCallback | CharPointer

class _CudaArray(Protocol):
    @property
    def __cuda_array_interface__(self) -> Any: ...

class _Tensor(Protocol):
    def data_ptr(self) -> int: ...

class _CudaStream(Protocol):
    def __cuda_stream__(self) -> tuple[int, int]: ...

DeviceMemory: TypeAlias = int | ctypes.c_void_p | ctypes.c_uint64 | _CudaArray | _Tensor
Stream: TypeAlias = int | _CudaStream

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import nvjitlink as _raw
from ._typing.helpers import *

NVJITLINK_ERROR_ARCH_MISMATCH: int
NVJITLINK_ERROR_FINALIZE: int
NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: int
NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: int
NVJITLINK_ERROR_INTERNAL: int
NVJITLINK_ERROR_INVALID_INPUT: int
NVJITLINK_ERROR_LTO_NOT_ENABLED: int
NVJITLINK_ERROR_MISSING_ARCH: int
NVJITLINK_ERROR_MISSING_FATBIN: int
NVJITLINK_ERROR_NULL_INPUT: int
NVJITLINK_ERROR_NVVM_COMPILE: int
NVJITLINK_ERROR_OUTDATED_LIBRARY: int
NVJITLINK_ERROR_PTX_COMPILE: int
NVJITLINK_ERROR_THREADPOOL: int
NVJITLINK_ERROR_UNRECOGNIZED_ARCH: int
NVJITLINK_ERROR_UNRECOGNIZED_INPUT: int
NVJITLINK_ERROR_UNRECOGNIZED_OPTION: int
NVJITLINK_ERROR_UNSUPPORTED_ARCH: int
NVJITLINK_INPUT_ANY: int
NVJITLINK_INPUT_CUBIN: int
NVJITLINK_INPUT_FATBIN: int
NVJITLINK_INPUT_INDEX: int
NVJITLINK_INPUT_LIBRARY: int
NVJITLINK_INPUT_LTOIR: int
NVJITLINK_INPUT_NONE: int
NVJITLINK_INPUT_OBJECT: int
NVJITLINK_INPUT_PTX: int
NVJITLINK_SUCCESS: int
@_t.c_function
def __nvJitLinkAddData_12_9(handle: _t.PointerTo[struct_nvJitLink], inputType: _t.Int, data: _t.VoidPointer, size: _t.Int, name: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkAddData_12_9(nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkAddData_13_5(handle: _t.PointerTo[struct_nvJitLink], inputType: _t.Int, data: _t.VoidPointer, size: _t.Int, name: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkAddData_13_5(nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkAddFile_12_9(handle: _t.PointerTo[struct_nvJitLink], inputType: _t.Int, fileName: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkAddFile_12_9(nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkAddFile_13_5(handle: _t.PointerTo[struct_nvJitLink], inputType: _t.Int, fileName: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkAddFile_13_5(nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkComplete_12_9(handle: _t.PointerTo[struct_nvJitLink], /) -> int:
    """nvJitLinkResult __nvJitLinkComplete_12_9(nvJitLinkHandle handle)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkComplete_13_5(handle: _t.PointerTo[struct_nvJitLink], /) -> int:
    """nvJitLinkResult __nvJitLinkComplete_13_5(nvJitLinkHandle handle)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkCreate_12_9(handle: _t.HandlePointer[struct_nvJitLink], numOptions: _t.Int, options: _t.PointerPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkCreate_12_9(nvJitLinkHandle* handle, uint32_t numOptions, const char** options)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkCreate_13_5(handle: _t.HandlePointer[struct_nvJitLink], numOptions: _t.Int, options: _t.PointerPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkCreate_13_5(nvJitLinkHandle* handle, uint32_t numOptions, const char* const* options)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkDestroy_12_9(handle: _t.HandlePointer[struct_nvJitLink], /) -> int:
    """nvJitLinkResult __nvJitLinkDestroy_12_9(nvJitLinkHandle* handle)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkDestroy_13_5(handle: _t.HandlePointer[struct_nvJitLink], /) -> int:
    """nvJitLinkResult __nvJitLinkDestroy_13_5(nvJitLinkHandle* handle)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetErrorLogSize_12_9(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetErrorLogSize_12_9(nvJitLinkHandle handle, size_t* size)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetErrorLogSize_13_5(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetErrorLogSize_13_5(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetErrorLog_12_9(handle: _t.PointerTo[struct_nvJitLink], log: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetErrorLog_12_9(nvJitLinkHandle handle, char* log)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetErrorLog_13_5(handle: _t.PointerTo[struct_nvJitLink], log: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetErrorLog_13_5(nvJitLinkHandle handle, char* log)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetInfoLogSize_12_9(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetInfoLogSize_12_9(nvJitLinkHandle handle, size_t* size)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetInfoLogSize_13_5(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetInfoLogSize_13_5(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetInfoLog_12_9(handle: _t.PointerTo[struct_nvJitLink], log: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetInfoLog_12_9(nvJitLinkHandle handle, char* log)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetInfoLog_13_5(handle: _t.PointerTo[struct_nvJitLink], log: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetInfoLog_13_5(nvJitLinkHandle handle, char* log)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedCubinSize_12_9(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedCubinSize_12_9(nvJitLinkHandle handle, size_t* size)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedCubinSize_13_5(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedCubinSize_13_5(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedCubin_12_9(handle: _t.PointerTo[struct_nvJitLink], cubin: _t.VoidPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedCubin_12_9(nvJitLinkHandle handle, void* cubin)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedCubin_13_5(handle: _t.PointerTo[struct_nvJitLink], cubin: _t.VoidPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedCubin_13_5(nvJitLinkHandle handle, void* cubin)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedLTOIRSize_13_5(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedLTOIRSize_13_5(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedLTOIR_13_5(handle: _t.PointerTo[struct_nvJitLink], ltoir: _t.VoidPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedLTOIR_13_5(nvJitLinkHandle handle, void* ltoir)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedPtxSize_12_9(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedPtxSize_12_9(nvJitLinkHandle handle, size_t* size)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedPtxSize_13_5(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedPtxSize_13_5(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedPtx_12_9(handle: _t.PointerTo[struct_nvJitLink], ptx: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedPtx_12_9(nvJitLinkHandle handle, char* ptx)

    Not in the headers of CUDA 13.5."""
@_t.c_function
def __nvJitLinkGetLinkedPtx_13_5(handle: _t.PointerTo[struct_nvJitLink], ptx: _t.CharPointer, /) -> int:
    """nvJitLinkResult __nvJitLinkGetLinkedPtx_13_5(nvJitLinkHandle handle, char* ptx)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkAddData(handle: _t.PointerTo[struct_nvJitLink], inputType: _t.Int, data: _t.VoidPointer, size: _t.Int, name: _t.CharPointer, /) -> int:
    """nvJitLinkResult nvJitLinkAddData(nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkAddFile(handle: _t.PointerTo[struct_nvJitLink], inputType: _t.Int, fileName: _t.CharPointer, /) -> int:
    """nvJitLinkResult nvJitLinkAddFile(nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkComplete(handle: _t.PointerTo[struct_nvJitLink], /) -> int:
    """nvJitLinkResult nvJitLinkComplete(nvJitLinkHandle handle)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkCreate(handle: _t.HandlePointer[struct_nvJitLink], numOptions: _t.Int, options: _t.PointerPointer, /) -> int:
    """nvJitLinkResult nvJitLinkCreate(nvJitLinkHandle* handle, uint32_t numOptions, const char** options)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkDestroy(handle: _t.HandlePointer[struct_nvJitLink], /) -> int:
    """nvJitLinkResult nvJitLinkDestroy(nvJitLinkHandle* handle)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetErrorLog(handle: _t.PointerTo[struct_nvJitLink], log: _t.CharPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetErrorLog(nvJitLinkHandle handle, char* log)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetErrorLogSize(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetErrorLogSize(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetInfoLog(handle: _t.PointerTo[struct_nvJitLink], log: _t.CharPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetInfoLog(nvJitLinkHandle handle, char* log)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetInfoLogSize(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetInfoLogSize(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetLinkedCubin(handle: _t.PointerTo[struct_nvJitLink], cubin: _t.VoidPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetLinkedCubin(nvJitLinkHandle handle, void* cubin)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetLinkedCubinSize(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetLinkedCubinSize(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetLinkedLTOIR(handle: _t.PointerTo[struct_nvJitLink], ltoir: _t.VoidPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetLinkedLTOIR(nvJitLinkHandle handle, void* ltoir)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetLinkedLTOIRSize(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetLinkedLTOIRSize(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetLinkedPtx(handle: _t.PointerTo[struct_nvJitLink], ptx: _t.CharPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetLinkedPtx(nvJitLinkHandle handle, char* ptx)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvJitLinkGetLinkedPtxSize(handle: _t.PointerTo[struct_nvJitLink], size: _t.IntPointer, /) -> int:
    """nvJitLinkResult nvJitLinkGetLinkedPtxSize(nvJitLinkHandle handle, size_t* size)

    Added after CUDA 12.9; present in CUDA 13.5."""
nvJitLinkHandle: _t.TypeAlias = _t.Handle[struct_nvJitLink]
nvJitLinkInputType: _t.TypeAlias = _c.c_uint32
nvJitLinkInputType__enumvalues: dict[int, str]
nvJitLinkResult: _t.TypeAlias = _c.c_uint32
nvJitLinkResult__enumvalues: dict[int, str]
@_t.c_function
def nvJitLinkVersion(major: _t.IntPointer, minor: _t.IntPointer, /) -> int:
    """nvJitLinkResult nvJitLinkVersion(unsigned int* major, unsigned int* minor)"""
size_t: _t.TypeAlias = _c.c_uint64
class struct_nvJitLink(_t.Structure):
    def __init__(self) -> None: ...
uint32_t: _t.TypeAlias = _c.c_uint32

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_str_None_1 = _TypeVar("_str_None_1", default=str | None)
_to_struct_nvJitLink_0 = _TypeVar("_to_struct_nvJitLink_0", default=_t.Handle[_raw.struct_nvJitLink])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    NVJITLINK_ERROR_ARCH_MISMATCH: int
    NVJITLINK_ERROR_FINALIZE: int
    NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: int
    NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: int
    NVJITLINK_ERROR_INTERNAL: int
    NVJITLINK_ERROR_INVALID_INPUT: int
    NVJITLINK_ERROR_LTO_NOT_ENABLED: int
    NVJITLINK_ERROR_MISSING_ARCH: int
    NVJITLINK_ERROR_MISSING_FATBIN: int
    NVJITLINK_ERROR_NULL_INPUT: int
    NVJITLINK_ERROR_NVVM_COMPILE: int
    NVJITLINK_ERROR_OUTDATED_LIBRARY: int
    NVJITLINK_ERROR_PTX_COMPILE: int
    NVJITLINK_ERROR_THREADPOOL: int
    NVJITLINK_ERROR_UNRECOGNIZED_ARCH: int
    NVJITLINK_ERROR_UNRECOGNIZED_INPUT: int
    NVJITLINK_ERROR_UNRECOGNIZED_OPTION: int
    NVJITLINK_ERROR_UNSUPPORTED_ARCH: int
    NVJITLINK_INPUT_ANY: int
    NVJITLINK_INPUT_CUBIN: int
    NVJITLINK_INPUT_FATBIN: int
    NVJITLINK_INPUT_INDEX: int
    NVJITLINK_INPUT_LIBRARY: int
    NVJITLINK_INPUT_LTOIR: int
    NVJITLINK_INPUT_NONE: int
    NVJITLINK_INPUT_OBJECT: int
    NVJITLINK_INPUT_PTX: int
    NVJITLINK_SUCCESS: int
    @staticmethod
    def nvJitLinkAddData(handle: _t.PointerTo[_raw.struct_nvJitLink], inputType: _t.Int, data: _t.VoidPointer | _t.Buffer, size: _t.Int, name: _t.Text, /) -> int:
        """nvJitLinkResult nvJitLinkAddData(nvJitLinkHandle handle, nvJitLinkInputType inputType, const void* data, size_t size, const char* name)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @staticmethod
    def nvJitLinkAddFile(handle: _t.PointerTo[_raw.struct_nvJitLink], inputType: _t.Int, fileName: _t.Text, /) -> int:
        """nvJitLinkResult nvJitLinkAddFile(nvJitLinkHandle handle, nvJitLinkInputType inputType, const char* fileName)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @staticmethod
    def nvJitLinkComplete(handle: _t.PointerTo[_raw.struct_nvJitLink], /) -> int:
        """nvJitLinkResult nvJitLinkComplete(nvJitLinkHandle handle)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkCreate(handle: _t.HandlePointer[_raw.struct_nvJitLink] | _t.Items[_t.PointerTo[_raw.struct_nvJitLink]], numOptions: _t.Int, options: _t.Strings, /) -> int:
        """nvJitLinkResult nvJitLinkCreate(nvJitLinkHandle* handle, uint32_t numOptions, const char** options)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkCreate(handle: _t.AnyOut[_to_struct_nvJitLink_0], numOptions: _t.Int, options: _t.AnyOut[_str_None_1], /) -> tuple[_to_struct_nvJitLink_0, _str_None_1]: ...
    @_overload
    @staticmethod
    def nvJitLinkCreate(handle: _t.AnyOut[_to_struct_nvJitLink_0], numOptions: _t.Int, options: _t.Strings, /) -> _to_struct_nvJitLink_0: ...
    @_overload
    @staticmethod
    def nvJitLinkCreate(handle: _t.HandlePointer[_raw.struct_nvJitLink] | _t.Items[_t.PointerTo[_raw.struct_nvJitLink]], numOptions: _t.Int, options: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def nvJitLinkDestroy(handle: _t.HandlePointer[_raw.struct_nvJitLink] | _t.Items[_t.PointerTo[_raw.struct_nvJitLink]], /) -> int:
        """nvJitLinkResult nvJitLinkDestroy(nvJitLinkHandle* handle)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkDestroy(handle: _t.AnyOut[_to_struct_nvJitLink_0], /) -> _to_struct_nvJitLink_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetErrorLog(handle: _t.PointerTo[_raw.struct_nvJitLink], log: _t.CharPointer | _t.Buffer, /) -> int:
        """nvJitLinkResult nvJitLinkGetErrorLog(nvJitLinkHandle handle, char* log)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetErrorLog(handle: _t.PointerTo[_raw.struct_nvJitLink], log: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetErrorLogSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvJitLinkResult nvJitLinkGetErrorLogSize(nvJitLinkHandle handle, size_t* size)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetErrorLogSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetInfoLog(handle: _t.PointerTo[_raw.struct_nvJitLink], log: _t.CharPointer | _t.Buffer, /) -> int:
        """nvJitLinkResult nvJitLinkGetInfoLog(nvJitLinkHandle handle, char* log)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetInfoLog(handle: _t.PointerTo[_raw.struct_nvJitLink], log: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetInfoLogSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvJitLinkResult nvJitLinkGetInfoLogSize(nvJitLinkHandle handle, size_t* size)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetInfoLogSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedCubin(handle: _t.PointerTo[_raw.struct_nvJitLink], cubin: _t.VoidPointer | _t.Buffer, /) -> int:
        """nvJitLinkResult nvJitLinkGetLinkedCubin(nvJitLinkHandle handle, void* cubin)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedCubin(handle: _t.PointerTo[_raw.struct_nvJitLink], cubin: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedCubinSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvJitLinkResult nvJitLinkGetLinkedCubinSize(nvJitLinkHandle handle, size_t* size)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedCubinSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedLTOIR(handle: _t.PointerTo[_raw.struct_nvJitLink], ltoir: _t.VoidPointer | _t.Buffer, /) -> int:
        """nvJitLinkResult nvJitLinkGetLinkedLTOIR(nvJitLinkHandle handle, void* ltoir)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedLTOIR(handle: _t.PointerTo[_raw.struct_nvJitLink], ltoir: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedLTOIRSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvJitLinkResult nvJitLinkGetLinkedLTOIRSize(nvJitLinkHandle handle, size_t* size)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedLTOIRSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedPtx(handle: _t.PointerTo[_raw.struct_nvJitLink], ptx: _t.CharPointer | _t.Buffer, /) -> int:
        """nvJitLinkResult nvJitLinkGetLinkedPtx(nvJitLinkHandle handle, char* ptx)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedPtx(handle: _t.PointerTo[_raw.struct_nvJitLink], ptx: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedPtxSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvJitLinkResult nvJitLinkGetLinkedPtxSize(nvJitLinkHandle handle, size_t* size)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvJitLinkGetLinkedPtxSize(handle: _t.PointerTo[_raw.struct_nvJitLink], size: _t.AnyOut[_int_0], /) -> _int_0: ...
    nvJitLinkHandle = _raw.nvJitLinkHandle
    nvJitLinkInputType = _raw.nvJitLinkInputType
    nvJitLinkInputType__enumvalues: dict[int, str]
    nvJitLinkResult = _raw.nvJitLinkResult
    nvJitLinkResult__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def nvJitLinkVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvJitLinkResult nvJitLinkVersion(unsigned int* major, unsigned int* minor)"""
    @_overload
    @staticmethod
    def nvJitLinkVersion(major: _t.AnyOut[_int_0], minor: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def nvJitLinkVersion(major: _t.AnyOut[_int_0], minor: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvJitLinkVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.AnyOut[_int_0], /) -> _int_0: ...
    size_t = _raw.size_t
    struct_nvJitLink = _raw.struct_nvJitLink
    uint32_t = _raw.uint32_t

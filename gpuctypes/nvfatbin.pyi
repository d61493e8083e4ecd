# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import nvfatbin as _raw
from ._typing.helpers import *

NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED: int
NVFATBIN_ERROR_COMPRESSION_FAILED: int
NVFATBIN_ERROR_ELF_ARCH_MISMATCH: int
NVFATBIN_ERROR_ELF_SIZE_MISMATCH: int
NVFATBIN_ERROR_EMPTY_INPUT: int
NVFATBIN_ERROR_IDENTIFIER_REUSE: int
NVFATBIN_ERROR_INTERNAL: int
NVFATBIN_ERROR_INTERNAL_PTX_OPTION: int
NVFATBIN_ERROR_INVALID_ARCH: int
NVFATBIN_ERROR_INVALID_INDEX: int
NVFATBIN_ERROR_INVALID_NVVM: int
NVFATBIN_ERROR_MISSING_FATBIN: int
NVFATBIN_ERROR_MISSING_PTX_ARCH: int
NVFATBIN_ERROR_MISSING_PTX_VERSION: int
NVFATBIN_ERROR_NULL_POINTER: int
NVFATBIN_ERROR_PTX_ARCH_MISMATCH: int
NVFATBIN_ERROR_UNRECOGNIZED_OPTION: int
NVFATBIN_SUCCESS: int
@_t.c_function
def nvFatbinAddCubin(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: _t.Int, arch: _t.CharPointer, identifier: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddCubin(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier)"""
@_t.c_function
def nvFatbinAddIndex(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: _t.Int, identifier: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddIndex(nvFatbinHandle handle, const void* code, size_t size, const char* identifier)"""
@_t.c_function
def nvFatbinAddLTOIR(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: _t.Int, arch: _t.CharPointer, identifier: _t.CharPointer, optionsCmdLine: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddLTOIR(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
@_t.c_function
def nvFatbinAddPTX(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.CharPointer, size: _t.Int, arch: _t.CharPointer, identifier: _t.CharPointer, optionsCmdLine: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddPTX(nvFatbinHandle handle, const char* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
@_t.c_function
def nvFatbinAddReloc(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: _t.Int, /) -> int:
    """nvFatbinResult nvFatbinAddReloc(nvFatbinHandle handle, const void* code, size_t size)"""
@_t.c_function
def nvFatbinAddTileIR(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: _t.Int, identifier: _t.CharPointer, optionsCmdLine: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddTileIR(nvFatbinHandle handle, const void* code, size_t size, const char* identifier, const char* optionsCmdLine)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvFatbinCreate(handle_indirect: _t.HandlePointer[struct__nvFatbinHandle], options: _t.PointerPointer, optionsCount: _t.Int, /) -> int:
    """nvFatbinResult nvFatbinCreate(nvFatbinHandle* handle_indirect, const char** options, size_t optionsCount)"""
@_t.c_function
def nvFatbinDestroy(handle_indirect: _t.HandlePointer[struct__nvFatbinHandle], /) -> int:
    """nvFatbinResult nvFatbinDestroy(nvFatbinHandle* handle_indirect)"""
@_t.c_function
def nvFatbinGet(handle: _t.PointerTo[struct__nvFatbinHandle], buffer: _t.VoidPointer, /) -> int:
    """nvFatbinResult nvFatbinGet(nvFatbinHandle handle, void* buffer)"""
@_t.c_function
def nvFatbinGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* nvFatbinGetErrorString(nvFatbinResult result)"""
nvFatbinHandle: _t.TypeAlias = _t.Handle[struct__nvFatbinHandle]
nvFatbinResult: _t.TypeAlias = _c.c_uint32
nvFatbinResult__enumvalues: dict[int, str]
@_t.c_function
def nvFatbinSize(handle: _t.PointerTo[struct__nvFatbinHandle], size: _t.IntPointer, /) -> int:
    """nvFatbinResult nvFatbinSize(nvFatbinHandle handle, size_t* size)"""
@_t.c_function
def nvFatbinVersion(major: _t.IntPointer, minor: _t.IntPointer, /) -> int:
    """nvFatbinResult nvFatbinVersion(unsigned int* major, unsigned int* minor)"""
size_t: _t.TypeAlias = _c.c_uint64
class struct__nvFatbinHandle(_t.Structure):
    def __init__(self) -> None: ...

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_str_None_1 = _TypeVar("_str_None_1", default=str | None)
_to_struct_nvFatbinHandle_0 = _TypeVar("_to_struct_nvFatbinHandle_0", default=_t.Handle[_raw.struct__nvFatbinHandle])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED: int
    NVFATBIN_ERROR_COMPRESSION_FAILED: int
    NVFATBIN_ERROR_ELF_ARCH_MISMATCH: int
    NVFATBIN_ERROR_ELF_SIZE_MISMATCH: int
    NVFATBIN_ERROR_EMPTY_INPUT: int
    NVFATBIN_ERROR_IDENTIFIER_REUSE: int
    NVFATBIN_ERROR_INTERNAL: int
    NVFATBIN_ERROR_INTERNAL_PTX_OPTION: int
    NVFATBIN_ERROR_INVALID_ARCH: int
    NVFATBIN_ERROR_INVALID_INDEX: int
    NVFATBIN_ERROR_INVALID_NVVM: int
    NVFATBIN_ERROR_MISSING_FATBIN: int
    NVFATBIN_ERROR_MISSING_PTX_ARCH: int
    NVFATBIN_ERROR_MISSING_PTX_VERSION: int
    NVFATBIN_ERROR_NULL_POINTER: int
    NVFATBIN_ERROR_PTX_ARCH_MISMATCH: int
    NVFATBIN_ERROR_UNRECOGNIZED_OPTION: int
    NVFATBIN_SUCCESS: int
    @staticmethod
    def nvFatbinAddCubin(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: _t.Int, arch: _t.Text, identifier: _t.Text, /) -> int:
        """nvFatbinResult nvFatbinAddCubin(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier)"""
    @staticmethod
    def nvFatbinAddIndex(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: _t.Int, identifier: _t.Text, /) -> int:
        """nvFatbinResult nvFatbinAddIndex(nvFatbinHandle handle, const void* code, size_t size, const char* identifier)"""
    @staticmethod
    def nvFatbinAddLTOIR(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: _t.Int, arch: _t.Text, identifier: _t.Text, optionsCmdLine: _t.Text, /) -> int:
        """nvFatbinResult nvFatbinAddLTOIR(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
    @staticmethod
    def nvFatbinAddPTX(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.Text, size: _t.Int, arch: _t.Text, identifier: _t.Text, optionsCmdLine: _t.Text, /) -> int:
        """nvFatbinResult nvFatbinAddPTX(nvFatbinHandle handle, const char* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
    @staticmethod
    def nvFatbinAddReloc(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: _t.Int, /) -> int:
        """nvFatbinResult nvFatbinAddReloc(nvFatbinHandle handle, const void* code, size_t size)"""
    @staticmethod
    def nvFatbinAddTileIR(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: _t.Int, identifier: _t.Text, optionsCmdLine: _t.Text, /) -> int:
        """nvFatbinResult nvFatbinAddTileIR(nvFatbinHandle handle, const void* code, size_t size, const char* identifier, const char* optionsCmdLine)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvFatbinCreate(handle_indirect: _t.HandlePointer[_raw.struct__nvFatbinHandle] | _t.Items[_t.PointerTo[_raw.struct__nvFatbinHandle]], options: _t.Strings, optionsCount: _t.Int, /) -> int:
        """nvFatbinResult nvFatbinCreate(nvFatbinHandle* handle_indirect, const char** options, size_t optionsCount)"""
    @_overload
    @staticmethod
    def nvFatbinCreate(handle_indirect: _t.AnyOut[_to_struct_nvFatbinHandle_0], options: _t.AnyOut[_str_None_1], optionsCount: _t.Int, /) -> tuple[_to_struct_nvFatbinHandle_0, _str_None_1]: ...
    @_overload
    @staticmethod
    def nvFatbinCreate(handle_indirect: _t.AnyOut[_to_struct_nvFatbinHandle_0], options: _t.Strings, optionsCount: _t.Int, /) -> _to_struct_nvFatbinHandle_0: ...
    @_overload
    @staticmethod
    def nvFatbinCreate(handle_indirect: _t.HandlePointer[_raw.struct__nvFatbinHandle] | _t.Items[_t.PointerTo[_raw.struct__nvFatbinHandle]], options: _t.AnyOut[_str_None_0], optionsCount: _t.Int, /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def nvFatbinDestroy(handle_indirect: _t.HandlePointer[_raw.struct__nvFatbinHandle] | _t.Items[_t.PointerTo[_raw.struct__nvFatbinHandle]], /) -> int:
        """nvFatbinResult nvFatbinDestroy(nvFatbinHandle* handle_indirect)"""
    @_overload
    @staticmethod
    def nvFatbinDestroy(handle_indirect: _t.AnyOut[_to_struct_nvFatbinHandle_0], /) -> _to_struct_nvFatbinHandle_0: ...
    @_overload
    @staticmethod
    def nvFatbinGet(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], buffer: _t.VoidPointer | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinGet(nvFatbinHandle handle, void* buffer)"""
    @_overload
    @staticmethod
    def nvFatbinGet(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], buffer: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def nvFatbinGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* nvFatbinGetErrorString(nvFatbinResult result)"""
    nvFatbinHandle = _raw.nvFatbinHandle
    nvFatbinResult = _raw.nvFatbinResult
    nvFatbinResult__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def nvFatbinSize(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], size: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvFatbinResult nvFatbinSize(nvFatbinHandle handle, size_t* size)"""
    @_overload
    @staticmethod
    def nvFatbinSize(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], size: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvFatbinVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvFatbinResult nvFatbinVersion(unsigned int* major, unsigned int* minor)"""
    @_overload
    @staticmethod
    def nvFatbinVersion(major: _t.AnyOut[_int_0], minor: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def nvFatbinVersion(major: _t.AnyOut[_int_0], minor: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvFatbinVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.AnyOut[_int_0], /) -> _int_0: ...
    size_t = _raw.size_t
    struct__nvFatbinHandle = _raw.struct__nvFatbinHandle

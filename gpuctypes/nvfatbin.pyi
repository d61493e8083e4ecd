# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa

import ctypes as _c
from typing import Any as _Any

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
def nvFatbinAddCubin(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: int | _t.Scalar, arch: _t.CharPointer, identifier: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddCubin(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier)"""
@_t.c_function
def nvFatbinAddIndex(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: int | _t.Scalar, identifier: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddIndex(nvFatbinHandle handle, const void* code, size_t size, const char* identifier)"""
@_t.c_function
def nvFatbinAddLTOIR(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: int | _t.Scalar, arch: _t.CharPointer, identifier: _t.CharPointer, optionsCmdLine: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddLTOIR(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
@_t.c_function
def nvFatbinAddPTX(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.CharPointer, size: int | _t.Scalar, arch: _t.CharPointer, identifier: _t.CharPointer, optionsCmdLine: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddPTX(nvFatbinHandle handle, const char* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
@_t.c_function
def nvFatbinAddReloc(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: int | _t.Scalar, /) -> int:
    """nvFatbinResult nvFatbinAddReloc(nvFatbinHandle handle, const void* code, size_t size)"""
@_t.c_function
def nvFatbinAddTileIR(handle: _t.PointerTo[struct__nvFatbinHandle], code: _t.VoidPointer, size: int | _t.Scalar, identifier: _t.CharPointer, optionsCmdLine: _t.CharPointer, /) -> int:
    """nvFatbinResult nvFatbinAddTileIR(nvFatbinHandle handle, const void* code, size_t size, const char* identifier, const char* optionsCmdLine)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvFatbinCreate(handle_indirect: _t.PointerTo[_c._Pointer[struct__nvFatbinHandle]], options: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], optionsCount: int | _t.Scalar, /) -> int:
    """nvFatbinResult nvFatbinCreate(nvFatbinHandle* handle_indirect, const char** options, size_t optionsCount)"""
@_t.c_function
def nvFatbinDestroy(handle_indirect: _t.PointerTo[_c._Pointer[struct__nvFatbinHandle]], /) -> int:
    """nvFatbinResult nvFatbinDestroy(nvFatbinHandle* handle_indirect)"""
@_t.c_function
def nvFatbinGet(handle: _t.PointerTo[struct__nvFatbinHandle], buffer: _t.VoidPointer, /) -> int:
    """nvFatbinResult nvFatbinGet(nvFatbinHandle handle, void* buffer)"""
@_t.c_function
def nvFatbinGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
    """const char* nvFatbinGetErrorString(nvFatbinResult result)"""
nvFatbinHandle: _t.TypeAlias = _c._Pointer[struct__nvFatbinHandle]
nvFatbinResult: _t.TypeAlias = _c.c_uint32
nvFatbinResult__enumvalues: dict[int, str]
@_t.c_function
def nvFatbinSize(handle: _t.PointerTo[struct__nvFatbinHandle], size: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvFatbinResult nvFatbinSize(nvFatbinHandle handle, size_t* size)"""
@_t.c_function
def nvFatbinVersion(major: _t.PointerToLike[_c._SimpleCData[int]], minor: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvFatbinResult nvFatbinVersion(unsigned int* major, unsigned int* minor)"""
size_t: _t.TypeAlias = _c.c_uint64
class struct__nvFatbinHandle(_t.Structure):
    def __init__(self) -> None: ...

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
    def nvFatbinAddCubin(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: int | _t.Scalar, arch: _t.CharPointer | str | _t.Buffer, identifier: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinAddCubin(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier)"""
    @staticmethod
    def nvFatbinAddIndex(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: int | _t.Scalar, identifier: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinAddIndex(nvFatbinHandle handle, const void* code, size_t size, const char* identifier)"""
    @staticmethod
    def nvFatbinAddLTOIR(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: int | _t.Scalar, arch: _t.CharPointer | str | _t.Buffer, identifier: _t.CharPointer | str | _t.Buffer, optionsCmdLine: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinAddLTOIR(nvFatbinHandle handle, const void* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
    @staticmethod
    def nvFatbinAddPTX(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.CharPointer | str | _t.Buffer, size: int | _t.Scalar, arch: _t.CharPointer | str | _t.Buffer, identifier: _t.CharPointer | str | _t.Buffer, optionsCmdLine: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinAddPTX(nvFatbinHandle handle, const char* code, size_t size, const char* arch, const char* identifier, const char* optionsCmdLine)"""
    @staticmethod
    def nvFatbinAddReloc(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: int | _t.Scalar, /) -> int:
        """nvFatbinResult nvFatbinAddReloc(nvFatbinHandle handle, const void* code, size_t size)"""
    @staticmethod
    def nvFatbinAddTileIR(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], code: _t.VoidPointer | _t.Buffer, size: int | _t.Scalar, identifier: _t.CharPointer | str | _t.Buffer, optionsCmdLine: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinAddTileIR(nvFatbinHandle handle, const void* code, size_t size, const char* identifier, const char* optionsCmdLine)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @staticmethod
    def nvFatbinCreate(handle_indirect: _t.PointerTo[_c._Pointer[_raw.struct__nvFatbinHandle]], options: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, optionsCount: int | _t.Scalar, /) -> int:
        """nvFatbinResult nvFatbinCreate(nvFatbinHandle* handle_indirect, const char** options, size_t optionsCount)"""
    @staticmethod
    def nvFatbinDestroy(handle_indirect: _t.PointerTo[_c._Pointer[_raw.struct__nvFatbinHandle]], /) -> int:
        """nvFatbinResult nvFatbinDestroy(nvFatbinHandle* handle_indirect)"""
    @staticmethod
    def nvFatbinGet(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], buffer: _t.VoidPointer | _t.Buffer, /) -> int:
        """nvFatbinResult nvFatbinGet(nvFatbinHandle handle, void* buffer)"""
    @staticmethod
    def nvFatbinGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
        """const char* nvFatbinGetErrorString(nvFatbinResult result)"""
    nvFatbinHandle = _raw.nvFatbinHandle
    nvFatbinResult = _raw.nvFatbinResult
    nvFatbinResult__enumvalues: dict[int, str]
    @staticmethod
    def nvFatbinSize(handle: _t.PointerTo[_raw.struct__nvFatbinHandle], size: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvFatbinResult nvFatbinSize(nvFatbinHandle handle, size_t* size)"""
    @staticmethod
    def nvFatbinVersion(major: _t.PointerToLike[_c._SimpleCData[int]], minor: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvFatbinResult nvFatbinVersion(unsigned int* major, unsigned int* minor)"""
    size_t = _raw.size_t
    struct__nvFatbinHandle = _raw.struct__nvFatbinHandle

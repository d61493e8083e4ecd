# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa

import ctypes as _c
from typing import Any as _Any

from . import _typing as _t
from . import nvvm as _raw
from ._typing.helpers import *

NVVM_ERROR_CANCELLED: int
NVVM_ERROR_COMPILATION: int
NVVM_ERROR_INVALID_INPUT: int
NVVM_ERROR_INVALID_IR: int
NVVM_ERROR_INVALID_OPTION: int
NVVM_ERROR_INVALID_PROGRAM: int
NVVM_ERROR_IR_VERSION_MISMATCH: int
NVVM_ERROR_NO_MODULE_IN_PROGRAM: int
NVVM_ERROR_OUT_OF_MEMORY: int
NVVM_ERROR_PROGRAM_CREATION_FAILURE: int
NVVM_SUCCESS: int
@_t.c_function
def nvvmAddModuleToProgram(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, size: int | _t.Scalar, name: _t.CharPointer, /) -> int:
    """nvvmResult nvvmAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
@_t.c_function
def nvvmCompileProgram(prog: _t.PointerTo[struct__nvvmProgram], numOptions: int | _t.Scalar, options: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], /) -> int:
    """nvvmResult nvvmCompileProgram(nvvmProgram prog, int numOptions, const char** options)"""
@_t.c_function
def nvvmCreateProgram(prog: _t.PointerTo[_c._Pointer[struct__nvvmProgram]], /) -> int:
    """nvvmResult nvvmCreateProgram(nvvmProgram* prog)"""
@_t.c_function
def nvvmDestroyProgram(prog: _t.PointerTo[_c._Pointer[struct__nvvmProgram]], /) -> int:
    """nvvmResult nvvmDestroyProgram(nvvmProgram* prog)"""
@_t.c_function
def nvvmGetCompiledResult(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, /) -> int:
    """nvvmResult nvvmGetCompiledResult(nvvmProgram prog, char* buffer)"""
@_t.c_function
def nvvmGetCompiledResultSize(prog: _t.PointerTo[struct__nvvmProgram], bufferSizeRet: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvvmResult nvvmGetCompiledResultSize(nvvmProgram prog, size_t* bufferSizeRet)"""
@_t.c_function
def nvvmGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
    """const char* nvvmGetErrorString(nvvmResult result)"""
@_t.c_function
def nvvmGetProgramLog(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, /) -> int:
    """nvvmResult nvvmGetProgramLog(nvvmProgram prog, char* buffer)"""
@_t.c_function
def nvvmGetProgramLogSize(prog: _t.PointerTo[struct__nvvmProgram], bufferSizeRet: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvvmResult nvvmGetProgramLogSize(nvvmProgram prog, size_t* bufferSizeRet)"""
@_t.c_function
def nvvmIRVersion(majorIR: _t.PointerToLike[_c._SimpleCData[int]], minorIR: _t.PointerToLike[_c._SimpleCData[int]], majorDbg: _t.PointerToLike[_c._SimpleCData[int]], minorDbg: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvvmResult nvvmIRVersion(int* majorIR, int* minorIR, int* majorDbg, int* minorDbg)"""
@_t.c_function
def nvvmLLVMVersion(arch: _t.CharPointer, major: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvvmResult nvvmLLVMVersion(const char* arch, int* major)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvvmLazyAddModuleToProgram(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, size: int | _t.Scalar, name: _t.CharPointer, /) -> int:
    """nvvmResult nvvmLazyAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
nvvmProgram: _t.TypeAlias = _c._Pointer[struct__nvvmProgram]
nvvmResult: _t.TypeAlias = _c.c_uint32
nvvmResult__enumvalues: dict[int, str]
@_t.c_function
def nvvmVerifyProgram(prog: _t.PointerTo[struct__nvvmProgram], numOptions: int | _t.Scalar, options: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], /) -> int:
    """nvvmResult nvvmVerifyProgram(nvvmProgram prog, int numOptions, const char** options)"""
@_t.c_function
def nvvmVersion(major: _t.PointerToLike[_c._SimpleCData[int]], minor: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """nvvmResult nvvmVersion(int* major, int* minor)"""
size_t: _t.TypeAlias = _c.c_uint64
class struct__nvvmProgram(_t.Structure):
    def __init__(self) -> None: ...

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    NVVM_ERROR_CANCELLED: int
    NVVM_ERROR_COMPILATION: int
    NVVM_ERROR_INVALID_INPUT: int
    NVVM_ERROR_INVALID_IR: int
    NVVM_ERROR_INVALID_OPTION: int
    NVVM_ERROR_INVALID_PROGRAM: int
    NVVM_ERROR_IR_VERSION_MISMATCH: int
    NVVM_ERROR_NO_MODULE_IN_PROGRAM: int
    NVVM_ERROR_OUT_OF_MEMORY: int
    NVVM_ERROR_PROGRAM_CREATION_FAILURE: int
    NVVM_SUCCESS: int
    @staticmethod
    def nvvmAddModuleToProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.CharPointer | str | _t.Buffer, size: int | _t.Scalar, name: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvvmResult nvvmAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
    @staticmethod
    def nvvmCompileProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], numOptions: int | _t.Scalar, options: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, /) -> int:
        """nvvmResult nvvmCompileProgram(nvvmProgram prog, int numOptions, const char** options)"""
    @staticmethod
    def nvvmCreateProgram(prog: _t.PointerTo[_c._Pointer[_raw.struct__nvvmProgram]], /) -> int:
        """nvvmResult nvvmCreateProgram(nvvmProgram* prog)"""
    @staticmethod
    def nvvmDestroyProgram(prog: _t.PointerTo[_c._Pointer[_raw.struct__nvvmProgram]], /) -> int:
        """nvvmResult nvvmDestroyProgram(nvvmProgram* prog)"""
    @staticmethod
    def nvvmGetCompiledResult(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.CharPointer, /) -> int:
        """nvvmResult nvvmGetCompiledResult(nvvmProgram prog, char* buffer)"""
    @staticmethod
    def nvvmGetCompiledResultSize(prog: _t.PointerTo[_raw.struct__nvvmProgram], bufferSizeRet: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvvmResult nvvmGetCompiledResultSize(nvvmProgram prog, size_t* bufferSizeRet)"""
    @staticmethod
    def nvvmGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
        """const char* nvvmGetErrorString(nvvmResult result)"""
    @staticmethod
    def nvvmGetProgramLog(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.CharPointer, /) -> int:
        """nvvmResult nvvmGetProgramLog(nvvmProgram prog, char* buffer)"""
    @staticmethod
    def nvvmGetProgramLogSize(prog: _t.PointerTo[_raw.struct__nvvmProgram], bufferSizeRet: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvvmResult nvvmGetProgramLogSize(nvvmProgram prog, size_t* bufferSizeRet)"""
    @staticmethod
    def nvvmIRVersion(majorIR: _t.PointerToLike[_c._SimpleCData[int]], minorIR: _t.PointerToLike[_c._SimpleCData[int]], majorDbg: _t.PointerToLike[_c._SimpleCData[int]], minorDbg: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvvmResult nvvmIRVersion(int* majorIR, int* minorIR, int* majorDbg, int* minorDbg)"""
    @staticmethod
    def nvvmLLVMVersion(arch: _t.CharPointer | str | _t.Buffer, major: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvvmResult nvvmLLVMVersion(const char* arch, int* major)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @staticmethod
    def nvvmLazyAddModuleToProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.CharPointer | str | _t.Buffer, size: int | _t.Scalar, name: _t.CharPointer | str | _t.Buffer, /) -> int:
        """nvvmResult nvvmLazyAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
    nvvmProgram = _raw.nvvmProgram
    nvvmResult = _raw.nvvmResult
    nvvmResult__enumvalues: dict[int, str]
    @staticmethod
    def nvvmVerifyProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], numOptions: int | _t.Scalar, options: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, /) -> int:
        """nvvmResult nvvmVerifyProgram(nvvmProgram prog, int numOptions, const char** options)"""
    @staticmethod
    def nvvmVersion(major: _t.PointerToLike[_c._SimpleCData[int]], minor: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """nvvmResult nvvmVersion(int* major, int* minor)"""
    size_t = _raw.size_t
    struct__nvvmProgram = _raw.struct__nvvmProgram

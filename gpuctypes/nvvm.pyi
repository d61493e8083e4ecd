# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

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
def nvvmAddModuleToProgram(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, size: _t.Int, name: _t.CharPointer, /) -> int:
    """nvvmResult nvvmAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
@_t.c_function
def nvvmCompileProgram(prog: _t.PointerTo[struct__nvvmProgram], numOptions: _t.Int, options: _t.PointerPointer, /) -> int:
    """nvvmResult nvvmCompileProgram(nvvmProgram prog, int numOptions, const char** options)"""
@_t.c_function
def nvvmCreateProgram(prog: _t.HandlePointer[struct__nvvmProgram], /) -> int:
    """nvvmResult nvvmCreateProgram(nvvmProgram* prog)"""
@_t.c_function
def nvvmDestroyProgram(prog: _t.HandlePointer[struct__nvvmProgram], /) -> int:
    """nvvmResult nvvmDestroyProgram(nvvmProgram* prog)"""
@_t.c_function
def nvvmGetCompiledResult(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, /) -> int:
    """nvvmResult nvvmGetCompiledResult(nvvmProgram prog, char* buffer)"""
@_t.c_function
def nvvmGetCompiledResultSize(prog: _t.PointerTo[struct__nvvmProgram], bufferSizeRet: _t.IntPointer, /) -> int:
    """nvvmResult nvvmGetCompiledResultSize(nvvmProgram prog, size_t* bufferSizeRet)"""
@_t.c_function
def nvvmGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* nvvmGetErrorString(nvvmResult result)"""
@_t.c_function
def nvvmGetProgramLog(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, /) -> int:
    """nvvmResult nvvmGetProgramLog(nvvmProgram prog, char* buffer)"""
@_t.c_function
def nvvmGetProgramLogSize(prog: _t.PointerTo[struct__nvvmProgram], bufferSizeRet: _t.IntPointer, /) -> int:
    """nvvmResult nvvmGetProgramLogSize(nvvmProgram prog, size_t* bufferSizeRet)"""
@_t.c_function
def nvvmIRVersion(majorIR: _t.IntPointer, minorIR: _t.IntPointer, majorDbg: _t.IntPointer, minorDbg: _t.IntPointer, /) -> int:
    """nvvmResult nvvmIRVersion(int* majorIR, int* minorIR, int* majorDbg, int* minorDbg)"""
@_t.c_function
def nvvmLLVMVersion(arch: _t.CharPointer, major: _t.IntPointer, /) -> int:
    """nvvmResult nvvmLLVMVersion(const char* arch, int* major)

    Added after CUDA 12.9; present in CUDA 13.5."""
@_t.c_function
def nvvmLazyAddModuleToProgram(prog: _t.PointerTo[struct__nvvmProgram], buffer: _t.CharPointer, size: _t.Int, name: _t.CharPointer, /) -> int:
    """nvvmResult nvvmLazyAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
nvvmProgram: _t.TypeAlias = _t.Handle[struct__nvvmProgram]
nvvmResult: _t.TypeAlias = _c.c_uint32
nvvmResult__enumvalues: dict[int, str]
@_t.c_function
def nvvmVerifyProgram(prog: _t.PointerTo[struct__nvvmProgram], numOptions: _t.Int, options: _t.PointerPointer, /) -> int:
    """nvvmResult nvvmVerifyProgram(nvvmProgram prog, int numOptions, const char** options)"""
@_t.c_function
def nvvmVersion(major: _t.IntPointer, minor: _t.IntPointer, /) -> int:
    """nvvmResult nvvmVersion(int* major, int* minor)"""
size_t: _t.TypeAlias = _c.c_uint64
class struct__nvvmProgram(_t.Structure):
    def __init__(self) -> None: ...

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_str_None_0 = _TypeVar("_str_None_0", default=str | None)
_to_struct_nvvmProgram_0 = _TypeVar("_to_struct_nvvmProgram_0", default=_t.Handle[_raw.struct__nvvmProgram])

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
    def nvvmAddModuleToProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.Text, size: _t.Int, name: _t.Text, /) -> int:
        """nvvmResult nvvmAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
    @_overload
    @staticmethod
    def nvvmCompileProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], numOptions: _t.Int, options: _t.Strings, /) -> int:
        """nvvmResult nvvmCompileProgram(nvvmProgram prog, int numOptions, const char** options)"""
    @_overload
    @staticmethod
    def nvvmCompileProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], numOptions: _t.Int, options: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def nvvmCreateProgram(prog: _t.HandlePointer[_raw.struct__nvvmProgram] | _t.Items[_t.PointerTo[_raw.struct__nvvmProgram]], /) -> int:
        """nvvmResult nvvmCreateProgram(nvvmProgram* prog)"""
    @_overload
    @staticmethod
    def nvvmCreateProgram(prog: _t.AnyOut[_to_struct_nvvmProgram_0], /) -> _to_struct_nvvmProgram_0: ...
    @_overload
    @staticmethod
    def nvvmDestroyProgram(prog: _t.HandlePointer[_raw.struct__nvvmProgram] | _t.Items[_t.PointerTo[_raw.struct__nvvmProgram]], /) -> int:
        """nvvmResult nvvmDestroyProgram(nvvmProgram* prog)"""
    @_overload
    @staticmethod
    def nvvmDestroyProgram(prog: _t.AnyOut[_to_struct_nvvmProgram_0], /) -> _to_struct_nvvmProgram_0: ...
    @_overload
    @staticmethod
    def nvvmGetCompiledResult(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.CharPointer | _t.Buffer, /) -> int:
        """nvvmResult nvvmGetCompiledResult(nvvmProgram prog, char* buffer)"""
    @_overload
    @staticmethod
    def nvvmGetCompiledResult(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvvmGetCompiledResultSize(prog: _t.PointerTo[_raw.struct__nvvmProgram], bufferSizeRet: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvvmResult nvvmGetCompiledResultSize(nvvmProgram prog, size_t* bufferSizeRet)"""
    @_overload
    @staticmethod
    def nvvmGetCompiledResultSize(prog: _t.PointerTo[_raw.struct__nvvmProgram], bufferSizeRet: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def nvvmGetErrorString(result: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* nvvmGetErrorString(nvvmResult result)"""
    @_overload
    @staticmethod
    def nvvmGetProgramLog(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.CharPointer | _t.Buffer, /) -> int:
        """nvvmResult nvvmGetProgramLog(nvvmProgram prog, char* buffer)"""
    @_overload
    @staticmethod
    def nvvmGetProgramLog(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.Out[_T_0], /) -> _T_0: ...
    @_overload
    @staticmethod
    def nvvmGetProgramLogSize(prog: _t.PointerTo[_raw.struct__nvvmProgram], bufferSizeRet: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvvmResult nvvmGetProgramLogSize(nvvmProgram prog, size_t* bufferSizeRet)"""
    @_overload
    @staticmethod
    def nvvmGetProgramLogSize(prog: _t.PointerTo[_raw.struct__nvvmProgram], bufferSizeRet: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvvmIRVersion(majorIR: _t.IntPointer | _t.Items[_t.Int], minorIR: _t.IntPointer | _t.Items[_t.Int], majorDbg: _t.IntPointer | _t.Items[_t.Int], minorDbg: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvvmResult nvvmIRVersion(int* majorIR, int* minorIR, int* majorDbg, int* minorDbg)"""
    @_overload
    @staticmethod
    def nvvmIRVersion(majorIR: _t.AnyOut[_int_0], minorIR: _t.AnyOut[_int_1], majorDbg: _t.AnyOut[_int_2], minorDbg: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def nvvmIRVersion(majorIR: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], minorIR: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], majorDbg: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], minorDbg: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def nvvmLLVMVersion(arch: _t.Text, major: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvvmResult nvvmLLVMVersion(const char* arch, int* major)

        Added after CUDA 12.9; present in CUDA 13.5."""
    @_overload
    @staticmethod
    def nvvmLLVMVersion(arch: _t.Text, major: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def nvvmLazyAddModuleToProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], buffer: _t.Text, size: _t.Int, name: _t.Text, /) -> int:
        """nvvmResult nvvmLazyAddModuleToProgram(nvvmProgram prog, const char* buffer, size_t size, const char* name)"""
    nvvmProgram = _raw.nvvmProgram
    nvvmResult = _raw.nvvmResult
    nvvmResult__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def nvvmVerifyProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], numOptions: _t.Int, options: _t.Strings, /) -> int:
        """nvvmResult nvvmVerifyProgram(nvvmProgram prog, int numOptions, const char** options)"""
    @_overload
    @staticmethod
    def nvvmVerifyProgram(prog: _t.PointerTo[_raw.struct__nvvmProgram], numOptions: _t.Int, options: _t.AnyOut[_str_None_0], /) -> _str_None_0: ...
    @_overload
    @staticmethod
    def nvvmVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """nvvmResult nvvmVersion(int* major, int* minor)"""
    @_overload
    @staticmethod
    def nvvmVersion(major: _t.AnyOut[_int_0], minor: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def nvvmVersion(major: _t.AnyOut[_int_0], minor: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def nvvmVersion(major: _t.IntPointer | _t.Items[_t.Int], minor: _t.AnyOut[_int_0], /) -> _int_0: ...
    size_t = _raw.size_t
    struct__nvvmProgram = _raw.struct__nvvmProgram

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import hipfft as _raw
from ._typing.helpers import *

HIPFFT_ALLOC_FAILED: int
HIPFFT_BACKWARD: int
HIPFFT_C2C: int
HIPFFT_C2R: int
HIPFFT_CB_LD_COMPLEX: int
HIPFFT_CB_LD_COMPLEX_DOUBLE: int
HIPFFT_CB_LD_REAL: int
HIPFFT_CB_LD_REAL_DOUBLE: int
HIPFFT_CB_ST_COMPLEX: int
HIPFFT_CB_ST_COMPLEX_DOUBLE: int
HIPFFT_CB_ST_REAL: int
HIPFFT_CB_ST_REAL_DOUBLE: int
HIPFFT_CB_UNDEFINED: int
HIPFFT_COMM_MPI: int
HIPFFT_COMM_NONE: int
HIPFFT_COPY_DEVICE_TO_DEVICE: int
HIPFFT_COPY_DEVICE_TO_HOST: int
HIPFFT_COPY_HOST_TO_DEVICE: int
HIPFFT_COPY_UNDEFINED: int
HIPFFT_D2Z: int
HIPFFT_EXEC_FAILED: int
HIPFFT_FORMAT_UNDEFINED: int
HIPFFT_FORWARD: int
HIPFFT_INCOMPLETE_PARAMETER_LIST: int
HIPFFT_INTERNAL_ERROR: int
HIPFFT_INVALID_DEVICE: int
HIPFFT_INVALID_PLAN: int
HIPFFT_INVALID_SIZE: int
HIPFFT_INVALID_TYPE: int
HIPFFT_INVALID_VALUE: int
HIPFFT_MAJOR_VERSION: int
HIPFFT_MINOR_VERSION: int
HIPFFT_NOT_IMPLEMENTED: int
HIPFFT_NOT_SUPPORTED: int
HIPFFT_NO_WORKSPACE: int
HIPFFT_PARSE_ERROR: int
HIPFFT_PATCH_LEVEL: int
HIPFFT_R2C: int
HIPFFT_SETUP_FAILED: int
HIPFFT_SUCCESS: int
HIPFFT_UNALIGNED_DATA: int
HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED: int
HIPFFT_XT_FORMAT_INPLACE: int
HIPFFT_XT_FORMAT_INPLACE_SHUFFLED: int
HIPFFT_XT_FORMAT_INPUT: int
HIPFFT_XT_FORMAT_OUTPUT: int
HIPFFT_Z2D: int
HIPFFT_Z2Z: int
HIPLIB_FORMAT_HIPFFT: int
HIPLIB_FORMAT_UNDEFINED: int
HIP_C_16BF: int
HIP_C_16F: int
HIP_C_16I: int
HIP_C_16U: int
HIP_C_32F: int
HIP_C_32I: int
HIP_C_32U: int
HIP_C_4I: int
HIP_C_4U: int
HIP_C_64F: int
HIP_C_64I: int
HIP_C_64U: int
HIP_C_8I: int
HIP_C_8U: int
HIP_R_16BF: int
HIP_R_16F: int
HIP_R_16I: int
HIP_R_16U: int
HIP_R_32F: int
HIP_R_32I: int
HIP_R_32U: int
HIP_R_4F_E2M1: int
HIP_R_4I: int
HIP_R_4U: int
HIP_R_64F: int
HIP_R_64I: int
HIP_R_64U: int
HIP_R_6F_E2M3: int
HIP_R_6F_E3M2: int
HIP_R_8F_E4M3: int
HIP_R_8F_E4M3_FNUZ: int
HIP_R_8F_E5M2: int
HIP_R_8F_E5M2_FNUZ: int
HIP_R_8F_UE8M0: int
HIP_R_8I: int
HIP_R_8U: int
MAX_HIP_DESCRIPTOR_GPUS: int
hipComplex: _t.TypeAlias = struct_hipFloatComplex
hipDataType: _t.TypeAlias = _c.c_uint32
hipDataType__enumvalues: dict[int, str]
hipDoubleComplex: _t.TypeAlias = struct_hipDoubleComplex
hipFloatComplex: _t.TypeAlias = struct_hipFloatComplex
hipLibXtDesc: _t.TypeAlias = struct_hipLibXtDesc_t
hipStream_t: _t.TypeAlias = _t.Handle[struct_ihipStream_t]
hipXtDesc: _t.TypeAlias = struct_hipXtDesc_t
hipfftCallbackLoadC: _t.TypeAlias = _t.Callback
hipfftCallbackLoadD: _t.TypeAlias = _t.Callback
hipfftCallbackLoadR: _t.TypeAlias = _t.Callback
hipfftCallbackLoadZ: _t.TypeAlias = _t.Callback
hipfftCallbackStoreC: _t.TypeAlias = _t.Callback
hipfftCallbackStoreD: _t.TypeAlias = _t.Callback
hipfftCallbackStoreR: _t.TypeAlias = _t.Callback
hipfftCallbackStoreZ: _t.TypeAlias = _t.Callback
hipfftComplex: _t.TypeAlias = struct_hipFloatComplex
@_t.c_function
def hipfftCreate(plan: _t.HandlePointer[struct_hipfftHandle_t], /) -> int:
    """hipfftResult hipfftCreate(hipfftHandle* plan)"""
@_t.c_function
def hipfftDestroy(plan: _t.PointerTo[struct_hipfftHandle_t], /) -> int:
    """hipfftResult hipfftDestroy(hipfftHandle plan)"""
hipfftDoubleComplex: _t.TypeAlias = struct_hipDoubleComplex
hipfftDoubleReal: _t.TypeAlias = _c.c_double
@_t.c_function
def hipfftEstimate1d(nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftEstimate1d(int nx, hipfftType type, int batch, size_t* workSize)"""
@_t.c_function
def hipfftEstimate2d(nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType type, size_t* workSize)"""
@_t.c_function
def hipfftEstimate3d(nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType type, size_t* workSize)"""
@_t.c_function
def hipfftEstimateMany(rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize)"""
@_t.c_function
def hipfftExecC2C(plan: _t.PointerTo[struct_hipfftHandle_t], idata: _t.PointerTo[struct_hipFloatComplex], odata: _t.PointerTo[struct_hipFloatComplex], direction: _t.Int, /) -> int:
    """hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex* idata, hipfftComplex* odata, int direction)"""
@_t.c_function
def hipfftExecC2R(plan: _t.PointerTo[struct_hipfftHandle_t], idata: _t.PointerTo[struct_hipFloatComplex], odata: _t.FloatPointer, /) -> int:
    """hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex* idata, hipfftReal* odata)"""
@_t.c_function
def hipfftExecD2Z(plan: _t.PointerTo[struct_hipfftHandle_t], idata: _t.DoublePointer, odata: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal* idata, hipfftDoubleComplex* odata)"""
@_t.c_function
def hipfftExecR2C(plan: _t.PointerTo[struct_hipfftHandle_t], idata: _t.FloatPointer, odata: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal* idata, hipfftComplex* odata)"""
@_t.c_function
def hipfftExecZ2D(plan: _t.PointerTo[struct_hipfftHandle_t], idata: _t.PointerTo[struct_hipDoubleComplex], odata: _t.DoublePointer, /) -> int:
    """hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex* idata, hipfftDoubleReal* odata)"""
@_t.c_function
def hipfftExecZ2Z(plan: _t.PointerTo[struct_hipfftHandle_t], idata: _t.PointerTo[struct_hipDoubleComplex], odata: _t.PointerTo[struct_hipDoubleComplex], direction: _t.Int, /) -> int:
    """hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex* idata, hipfftDoubleComplex* odata, int direction)"""
@_t.c_function
def hipfftExtPlanScaleFactor(plan: _t.PointerTo[struct_hipfftHandle_t], scalefactor: _t.Float, /) -> int:
    """hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double scalefactor)"""
@_t.c_function
def hipfftGetProperty(type: _t.Int, value: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int* value)"""
@_t.c_function
def hipfftGetSize(plan: _t.PointerTo[struct_hipfftHandle_t], workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetSize(hipfftHandle plan, size_t* workSize)"""
@_t.c_function
def hipfftGetSize1d(plan: _t.PointerTo[struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize)"""
@_t.c_function
def hipfftGetSize2d(plan: _t.PointerTo[struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize)"""
@_t.c_function
def hipfftGetSize3d(plan: _t.PointerTo[struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize)"""
@_t.c_function
def hipfftGetSizeMany(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetSizeMany(hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize)"""
@_t.c_function
def hipfftGetSizeMany64(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetSizeMany64(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize)"""
@_t.c_function
def hipfftGetVersion(version: _t.IntPointer, /) -> int:
    """hipfftResult hipfftGetVersion(int* version)"""
hipfftHandle: _t.TypeAlias = _t.Handle[struct_hipfftHandle_t]
hipfftLibraryPropertyType: _t.TypeAlias = _c.c_uint32
hipfftLibraryPropertyType__enumvalues: dict[int, str]
hipfftLibraryPropertyType_t: _t.TypeAlias = _c.c_uint32
hipfftLibraryPropertyType_t__enumvalues: dict[int, str]
@_t.c_function
def hipfftMakePlan1d(plan: _t.PointerTo[struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize)"""
@_t.c_function
def hipfftMakePlan2d(plan: _t.PointerTo[struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize)"""
@_t.c_function
def hipfftMakePlan3d(plan: _t.PointerTo[struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize)"""
@_t.c_function
def hipfftMakePlanMany(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize)"""
@_t.c_function
def hipfftMakePlanMany64(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize)"""
@_t.c_function
def hipfftMpAttachComm(plan: _t.PointerTo[struct_hipfftHandle_t], comm_type: _t.Int, comm_handle: _t.VoidPointer, /) -> int:
    """hipfftResult hipfftMpAttachComm(hipfftHandle plan, hipfftMpCommType comm_type, void* comm_handle)"""
hipfftMpCommType: _t.TypeAlias = _c.c_uint32
hipfftMpCommType__enumvalues: dict[int, str]
hipfftMpCommType_t: _t.TypeAlias = _c.c_uint32
hipfftMpCommType_t__enumvalues: dict[int, str]
@_t.c_function
def hipfftPlan1d(plan: _t.HandlePointer[struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
    """hipfftResult hipfftPlan1d(hipfftHandle* plan, int nx, hipfftType type, int batch)"""
@_t.c_function
def hipfftPlan2d(plan: _t.HandlePointer[struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, /) -> int:
    """hipfftResult hipfftPlan2d(hipfftHandle* plan, int nx, int ny, hipfftType type)"""
@_t.c_function
def hipfftPlan3d(plan: _t.HandlePointer[struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, /) -> int:
    """hipfftResult hipfftPlan3d(hipfftHandle* plan, int nx, int ny, int nz, hipfftType type)"""
@_t.c_function
def hipfftPlanMany(plan: _t.HandlePointer[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
    """hipfftResult hipfftPlanMany(hipfftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch)"""
hipfftReal: _t.TypeAlias = _c.c_float
hipfftResult: _t.TypeAlias = _c.c_uint32
hipfftResult__enumvalues: dict[int, str]
hipfftResult_t: _t.TypeAlias = _c.c_uint32
hipfftResult_t__enumvalues: dict[int, str]
@_t.c_function
def hipfftSetAutoAllocation(plan: _t.PointerTo[struct_hipfftHandle_t], autoAllocate: _t.Int, /) -> int:
    """hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int autoAllocate)"""
@_t.c_function
def hipfftSetStream(plan: _t.PointerTo[struct_hipfftHandle_t], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream)"""
@_t.c_function
def hipfftSetWorkArea(plan: _t.PointerTo[struct_hipfftHandle_t], workArea: _t.VoidPointer, /) -> int:
    """hipfftResult hipfftSetWorkArea(hipfftHandle plan, void* workArea)"""
hipfftType: _t.TypeAlias = _c.c_uint32
hipfftType__enumvalues: dict[int, str]
hipfftType_t: _t.TypeAlias = _c.c_uint32
hipfftType_t__enumvalues: dict[int, str]
hipfftVersionMajor: int
hipfftVersionMinor: int
hipfftVersionPatch: int
hipfftXtCallbackType: _t.TypeAlias = _c.c_uint32
hipfftXtCallbackType__enumvalues: dict[int, str]
hipfftXtCallbackType_t: _t.TypeAlias = _c.c_uint32
hipfftXtCallbackType_t__enumvalues: dict[int, str]
@_t.c_function
def hipfftXtClearCallback(plan: _t.PointerTo[struct_hipfftHandle_t], cbtype: _t.Int, /) -> int:
    """hipfftResult hipfftXtClearCallback(hipfftHandle plan, hipfftXtCallbackType cbtype)"""
hipfftXtCopyType: _t.TypeAlias = _c.c_uint32
hipfftXtCopyType__enumvalues: dict[int, str]
hipfftXtCopyType_t: _t.TypeAlias = _c.c_uint32
hipfftXtCopyType_t__enumvalues: dict[int, str]
@_t.c_function
def hipfftXtExec(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.VoidPointer, output: _t.VoidPointer, direction: _t.Int, /) -> int:
    """hipfftResult hipfftXtExec(hipfftHandle plan, void* input, void* output, int direction)"""
@_t.c_function
def hipfftXtExecDescriptor(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], direction: _t.Int, /) -> int:
    """hipfftResult hipfftXtExecDescriptor(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction)"""
@_t.c_function
def hipfftXtExecDescriptorC2C(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], direction: _t.Int, /) -> int:
    """hipfftResult hipfftXtExecDescriptorC2C(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction)"""
@_t.c_function
def hipfftXtExecDescriptorC2R(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], /) -> int:
    """hipfftResult hipfftXtExecDescriptorC2R(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
@_t.c_function
def hipfftXtExecDescriptorD2Z(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], /) -> int:
    """hipfftResult hipfftXtExecDescriptorD2Z(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
@_t.c_function
def hipfftXtExecDescriptorR2C(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], /) -> int:
    """hipfftResult hipfftXtExecDescriptorR2C(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
@_t.c_function
def hipfftXtExecDescriptorZ2D(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], /) -> int:
    """hipfftResult hipfftXtExecDescriptorZ2D(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
@_t.c_function
def hipfftXtExecDescriptorZ2Z(plan: _t.PointerTo[struct_hipfftHandle_t], input: _t.PointerTo[struct_hipLibXtDesc_t], output: _t.PointerTo[struct_hipLibXtDesc_t], direction: _t.Int, /) -> int:
    """hipfftResult hipfftXtExecDescriptorZ2Z(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction)"""
@_t.c_function
def hipfftXtFree(desc: _t.PointerTo[struct_hipLibXtDesc_t], /) -> int:
    """hipfftResult hipfftXtFree(hipLibXtDesc* desc)"""
@_t.c_function
def hipfftXtGetSizeMany(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.IntPointer, executionType: _t.Int, /) -> int:
    """hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType)"""
@_t.c_function
def hipfftXtMakePlanMany(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.IntPointer, executionType: _t.Int, /) -> int:
    """hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType)"""
@_t.c_function
def hipfftXtMalloc(plan: _t.PointerTo[struct_hipfftHandle_t], desc: _t.HandlePointer[struct_hipLibXtDesc_t], format: _t.Int, /) -> int:
    """hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc** desc, hipfftXtSubFormat format)"""
@_t.c_function
def hipfftXtMemcpy(plan: _t.PointerTo[struct_hipfftHandle_t], dest: _t.VoidPointer, src: _t.VoidPointer, type: _t.Int, /) -> int:
    """hipfftResult hipfftXtMemcpy(hipfftHandle plan, void* dest, void* src, hipfftXtCopyType type)"""
@_t.c_function
def hipfftXtSetCallback(plan: _t.PointerTo[struct_hipfftHandle_t], callbacks: _t.PointerTo[_c.c_void_p], cbtype: _t.Int, callbackData: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipfftResult hipfftXtSetCallback(hipfftHandle plan, void** callbacks, hipfftXtCallbackType cbtype, void** callbackData)"""
@_t.c_function
def hipfftXtSetCallbackSharedSize(plan: _t.PointerTo[struct_hipfftHandle_t], cbtype: _t.Int, sharedSize: _t.Int, /) -> int:
    """hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle plan, hipfftXtCallbackType cbtype, size_t sharedSize)"""
@_t.c_function
def hipfftXtSetDistribution(plan: _t.PointerTo[struct_hipfftHandle_t], rank: _t.Int, input_lower: _t.IntPointer, input_upper: _t.IntPointer, output_lower: _t.IntPointer, output_upper: _t.IntPointer, input_stride: _t.IntPointer, output_stride: _t.IntPointer, /) -> int:
    """hipfftResult hipfftXtSetDistribution(hipfftHandle plan, int rank, const long long* input_lower, const long long* input_upper, const long long* output_lower, const long long* output_upper, const long long* input_stride, const long long* output_stride)"""
@_t.c_function
def hipfftXtSetGPUs(plan: _t.PointerTo[struct_hipfftHandle_t], count: _t.Int, gpus: _t.IntPointer, /) -> int:
    """hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, int* gpus)"""
@_t.c_function
def hipfftXtSetSubformatDefault(plan: _t.PointerTo[struct_hipfftHandle_t], subformat_forward: _t.Int, subformat_inverse: _t.Int, /) -> int:
    """hipfftResult hipfftXtSetSubformatDefault(hipfftHandle plan, hipfftXtSubFormat subformat_forward, hipfftXtSubFormat subformat_inverse)"""
hipfftXtSubFormat: _t.TypeAlias = _c.c_uint32
hipfftXtSubFormat__enumvalues: dict[int, str]
hipfftXtSubFormat_t: _t.TypeAlias = _c.c_uint32
hipfftXtSubFormat_t__enumvalues: dict[int, str]
hiplibFormat: _t.TypeAlias = _c.c_uint32
hiplibFormat__enumvalues: dict[int, str]
hiplibFormat_t: _t.TypeAlias = _c.c_uint32
hiplibFormat_t__enumvalues: dict[int, str]
size_t: _t.TypeAlias = _c.c_uint64
from .hip import struct_hipDoubleComplex as struct_hipDoubleComplex
from .hip import struct_hipFloatComplex as struct_hipFloatComplex
class struct_hipLibXtDesc_t(_t.Structure):
    version: _t.IntField
    descriptor: _t.Field[_t.Handle[struct_hipXtDesc_t], _t.AnyPointer]
    library: _t.IntField
    subFormat: _t.IntField
    libDescriptor: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, version: _t.Int = ..., descriptor: _t.AnyPointer = ..., library: _t.Int = ..., subFormat: _t.Int = ..., libDescriptor: _t.VoidPointer = ...) -> None: ...
class struct_hipXtDesc_t(_t.Structure):
    version: _t.IntField
    nGPUs: _t.IntField
    GPUs: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    data: _t.Field[_c.Array[_c.c_void_p], _c.Array[_c.c_void_p] | tuple[_Any, ...]]
    size: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    hipXtState: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, version: _t.Int = ..., nGPUs: _t.Int = ..., GPUs: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., data: _c.Array[_c.c_void_p] | tuple[_Any, ...] = ..., size: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., hipXtState: _t.VoidPointer = ...) -> None: ...
class struct_hipfftHandle_t(_t.Structure):
    def __init__(self) -> None: ...
from .hip import struct_ihipStream_t as struct_ihipStream_t

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_struct_hipLibXtDesc_t_0 = _TypeVar("_struct_hipLibXtDesc_t_0", default=_raw.struct_hipLibXtDesc_t)
_struct_hipLibXtDesc_t_1 = _TypeVar("_struct_hipLibXtDesc_t_1", default=_raw.struct_hipLibXtDesc_t)
_to_struct_hipLibXtDesc_t_0 = _TypeVar("_to_struct_hipLibXtDesc_t_0", default=_t.Handle[_raw.struct_hipLibXtDesc_t])
_to_struct_hipfftHandle_t_0 = _TypeVar("_to_struct_hipfftHandle_t_0", default=_t.Handle[_raw.struct_hipfftHandle_t])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    HIPFFT_ALLOC_FAILED: int
    HIPFFT_BACKWARD: int
    HIPFFT_C2C: int
    HIPFFT_C2R: int
    HIPFFT_CB_LD_COMPLEX: int
    HIPFFT_CB_LD_COMPLEX_DOUBLE: int
    HIPFFT_CB_LD_REAL: int
    HIPFFT_CB_LD_REAL_DOUBLE: int
    HIPFFT_CB_ST_COMPLEX: int
    HIPFFT_CB_ST_COMPLEX_DOUBLE: int
    HIPFFT_CB_ST_REAL: int
    HIPFFT_CB_ST_REAL_DOUBLE: int
    HIPFFT_CB_UNDEFINED: int
    HIPFFT_COMM_MPI: int
    HIPFFT_COMM_NONE: int
    HIPFFT_COPY_DEVICE_TO_DEVICE: int
    HIPFFT_COPY_DEVICE_TO_HOST: int
    HIPFFT_COPY_HOST_TO_DEVICE: int
    HIPFFT_COPY_UNDEFINED: int
    HIPFFT_D2Z: int
    HIPFFT_EXEC_FAILED: int
    HIPFFT_FORMAT_UNDEFINED: int
    HIPFFT_FORWARD: int
    HIPFFT_INCOMPLETE_PARAMETER_LIST: int
    HIPFFT_INTERNAL_ERROR: int
    HIPFFT_INVALID_DEVICE: int
    HIPFFT_INVALID_PLAN: int
    HIPFFT_INVALID_SIZE: int
    HIPFFT_INVALID_TYPE: int
    HIPFFT_INVALID_VALUE: int
    HIPFFT_MAJOR_VERSION: int
    HIPFFT_MINOR_VERSION: int
    HIPFFT_NOT_IMPLEMENTED: int
    HIPFFT_NOT_SUPPORTED: int
    HIPFFT_NO_WORKSPACE: int
    HIPFFT_PARSE_ERROR: int
    HIPFFT_PATCH_LEVEL: int
    HIPFFT_R2C: int
    HIPFFT_SETUP_FAILED: int
    HIPFFT_SUCCESS: int
    HIPFFT_UNALIGNED_DATA: int
    HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED: int
    HIPFFT_XT_FORMAT_INPLACE: int
    HIPFFT_XT_FORMAT_INPLACE_SHUFFLED: int
    HIPFFT_XT_FORMAT_INPUT: int
    HIPFFT_XT_FORMAT_OUTPUT: int
    HIPFFT_Z2D: int
    HIPFFT_Z2Z: int
    HIPLIB_FORMAT_HIPFFT: int
    HIPLIB_FORMAT_UNDEFINED: int
    HIP_C_16BF: int
    HIP_C_16F: int
    HIP_C_16I: int
    HIP_C_16U: int
    HIP_C_32F: int
    HIP_C_32I: int
    HIP_C_32U: int
    HIP_C_4I: int
    HIP_C_4U: int
    HIP_C_64F: int
    HIP_C_64I: int
    HIP_C_64U: int
    HIP_C_8I: int
    HIP_C_8U: int
    HIP_R_16BF: int
    HIP_R_16F: int
    HIP_R_16I: int
    HIP_R_16U: int
    HIP_R_32F: int
    HIP_R_32I: int
    HIP_R_32U: int
    HIP_R_4F_E2M1: int
    HIP_R_4I: int
    HIP_R_4U: int
    HIP_R_64F: int
    HIP_R_64I: int
    HIP_R_64U: int
    HIP_R_6F_E2M3: int
    HIP_R_6F_E3M2: int
    HIP_R_8F_E4M3: int
    HIP_R_8F_E4M3_FNUZ: int
    HIP_R_8F_E5M2: int
    HIP_R_8F_E5M2_FNUZ: int
    HIP_R_8F_UE8M0: int
    HIP_R_8I: int
    HIP_R_8U: int
    MAX_HIP_DESCRIPTOR_GPUS: int
    hipComplex = _raw.hipComplex
    hipDataType = _raw.hipDataType
    hipDataType__enumvalues: dict[int, str]
    hipDoubleComplex = _raw.hipDoubleComplex
    hipFloatComplex = _raw.hipFloatComplex
    hipLibXtDesc = _raw.hipLibXtDesc
    hipStream_t = _raw.hipStream_t
    hipXtDesc = _raw.hipXtDesc
    hipfftCallbackLoadC = _raw.hipfftCallbackLoadC
    hipfftCallbackLoadD = _raw.hipfftCallbackLoadD
    hipfftCallbackLoadR = _raw.hipfftCallbackLoadR
    hipfftCallbackLoadZ = _raw.hipfftCallbackLoadZ
    hipfftCallbackStoreC = _raw.hipfftCallbackStoreC
    hipfftCallbackStoreD = _raw.hipfftCallbackStoreD
    hipfftCallbackStoreR = _raw.hipfftCallbackStoreR
    hipfftCallbackStoreZ = _raw.hipfftCallbackStoreZ
    hipfftComplex = _raw.hipfftComplex
    @_overload
    @staticmethod
    def hipfftCreate(plan: _t.HandlePointer[_raw.struct_hipfftHandle_t] | _t.Items[_t.PointerTo[_raw.struct_hipfftHandle_t]], /) -> int:
        """hipfftResult hipfftCreate(hipfftHandle* plan)"""
    @_overload
    @staticmethod
    def hipfftCreate(plan: _t.AnyOut[_to_struct_hipfftHandle_t_0], /) -> _to_struct_hipfftHandle_t_0: ...
    @staticmethod
    def hipfftDestroy(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], /) -> int:
        """hipfftResult hipfftDestroy(hipfftHandle plan)"""
    hipfftDoubleComplex = _raw.hipfftDoubleComplex
    hipfftDoubleReal = _raw.hipfftDoubleReal
    @_overload
    @staticmethod
    def hipfftEstimate1d(nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftEstimate1d(int nx, hipfftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftEstimate1d(nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftEstimate2d(nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftEstimate2d(nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftEstimate3d(nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftEstimate3d(nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftEstimateMany(rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftEstimateMany(rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftEstimateMany(rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipfftExecC2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], idata: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, odata: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, direction: _t.Int, /) -> int:
        """hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex* idata, hipfftComplex* odata, int direction)"""
    @staticmethod
    def hipfftExecC2R(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], idata: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, odata: _t.FloatPointer | _t.Device, /) -> int:
        """hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex* idata, hipfftReal* odata)"""
    @staticmethod
    def hipfftExecD2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], idata: _t.DoublePointer | _t.Device, odata: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, /) -> int:
        """hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal* idata, hipfftDoubleComplex* odata)"""
    @staticmethod
    def hipfftExecR2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], idata: _t.FloatPointer | _t.Device, odata: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, /) -> int:
        """hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal* idata, hipfftComplex* odata)"""
    @staticmethod
    def hipfftExecZ2D(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], idata: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, odata: _t.DoublePointer | _t.Device, /) -> int:
        """hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex* idata, hipfftDoubleReal* odata)"""
    @staticmethod
    def hipfftExecZ2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], idata: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, odata: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, direction: _t.Int, /) -> int:
        """hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex* idata, hipfftDoubleComplex* odata, int direction)"""
    @staticmethod
    def hipfftExtPlanScaleFactor(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], scalefactor: _t.Float, /) -> int:
        """hipfftResult hipfftExtPlanScaleFactor(hipfftHandle plan, double scalefactor)"""
    @_overload
    @staticmethod
    def hipfftGetProperty(type: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int* value)"""
    @_overload
    @staticmethod
    def hipfftGetProperty(type: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftGetSize(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetSize(hipfftHandle plan, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftGetSize(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftGetSize1d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftGetSize1d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftGetSize2d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftGetSize2d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftGetSize3d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftGetSize3d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftGetSizeMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetSizeMany(hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftGetSizeMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftGetSizeMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipfftGetSizeMany64(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetSizeMany64(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftGetSizeMany64(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftGetSizeMany64(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipfftGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftGetVersion(int* version)"""
    @_overload
    @staticmethod
    def hipfftGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipfftHandle = _raw.hipfftHandle
    hipfftLibraryPropertyType = _raw.hipfftLibraryPropertyType
    hipfftLibraryPropertyType__enumvalues: dict[int, str]
    hipfftLibraryPropertyType_t = _raw.hipfftLibraryPropertyType_t
    hipfftLibraryPropertyType_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipfftMakePlan1d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftMakePlan1d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftMakePlan2d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftMakePlan2d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftMakePlan3d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftMakePlan3d(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftMakePlanMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftMakePlanMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftMakePlanMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipfftMakePlanMany64(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def hipfftMakePlanMany64(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftMakePlanMany64(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipfftMpAttachComm(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], comm_type: _t.Int, comm_handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipfftResult hipfftMpAttachComm(hipfftHandle plan, hipfftMpCommType comm_type, void* comm_handle)"""
    hipfftMpCommType = _raw.hipfftMpCommType
    hipfftMpCommType__enumvalues: dict[int, str]
    hipfftMpCommType_t = _raw.hipfftMpCommType_t
    hipfftMpCommType_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipfftPlan1d(plan: _t.HandlePointer[_raw.struct_hipfftHandle_t] | _t.Items[_t.PointerTo[_raw.struct_hipfftHandle_t]], nx: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
        """hipfftResult hipfftPlan1d(hipfftHandle* plan, int nx, hipfftType type, int batch)"""
    @_overload
    @staticmethod
    def hipfftPlan1d(plan: _t.AnyOut[_to_struct_hipfftHandle_t_0], nx: _t.Int, type: _t.Int, batch: _t.Int, /) -> _to_struct_hipfftHandle_t_0: ...
    @_overload
    @staticmethod
    def hipfftPlan2d(plan: _t.HandlePointer[_raw.struct_hipfftHandle_t] | _t.Items[_t.PointerTo[_raw.struct_hipfftHandle_t]], nx: _t.Int, ny: _t.Int, type: _t.Int, /) -> int:
        """hipfftResult hipfftPlan2d(hipfftHandle* plan, int nx, int ny, hipfftType type)"""
    @_overload
    @staticmethod
    def hipfftPlan2d(plan: _t.AnyOut[_to_struct_hipfftHandle_t_0], nx: _t.Int, ny: _t.Int, type: _t.Int, /) -> _to_struct_hipfftHandle_t_0: ...
    @_overload
    @staticmethod
    def hipfftPlan3d(plan: _t.HandlePointer[_raw.struct_hipfftHandle_t] | _t.Items[_t.PointerTo[_raw.struct_hipfftHandle_t]], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, /) -> int:
        """hipfftResult hipfftPlan3d(hipfftHandle* plan, int nx, int ny, int nz, hipfftType type)"""
    @_overload
    @staticmethod
    def hipfftPlan3d(plan: _t.AnyOut[_to_struct_hipfftHandle_t_0], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, /) -> _to_struct_hipfftHandle_t_0: ...
    @_overload
    @staticmethod
    def hipfftPlanMany(plan: _t.HandlePointer[_raw.struct_hipfftHandle_t] | _t.Items[_t.PointerTo[_raw.struct_hipfftHandle_t]], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
        """hipfftResult hipfftPlanMany(hipfftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch)"""
    @_overload
    @staticmethod
    def hipfftPlanMany(plan: _t.AnyOut[_to_struct_hipfftHandle_t_0], rank: _t.Int, n: _t.AnyOut[_int_1], inembed: _t.AnyOut[_int_2], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_3], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> tuple[_to_struct_hipfftHandle_t_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftPlanMany(plan: _t.HandlePointer[_raw.struct_hipfftHandle_t] | _t.Items[_t.PointerTo[_raw.struct_hipfftHandle_t]] | _t.AnyOut[_Any], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> _Any: ...
    hipfftReal = _raw.hipfftReal
    hipfftResult = _raw.hipfftResult
    hipfftResult__enumvalues: dict[int, str]
    hipfftResult_t = _raw.hipfftResult_t
    hipfftResult_t__enumvalues: dict[int, str]
    @staticmethod
    def hipfftSetAutoAllocation(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], autoAllocate: _t.Int, /) -> int:
        """hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int autoAllocate)"""
    @staticmethod
    def hipfftSetStream(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream)"""
    @staticmethod
    def hipfftSetWorkArea(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], workArea: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipfftResult hipfftSetWorkArea(hipfftHandle plan, void* workArea)"""
    hipfftType = _raw.hipfftType
    hipfftType__enumvalues: dict[int, str]
    hipfftType_t = _raw.hipfftType_t
    hipfftType_t__enumvalues: dict[int, str]
    hipfftVersionMajor: int
    hipfftVersionMinor: int
    hipfftVersionPatch: int
    hipfftXtCallbackType = _raw.hipfftXtCallbackType
    hipfftXtCallbackType__enumvalues: dict[int, str]
    hipfftXtCallbackType_t = _raw.hipfftXtCallbackType_t
    hipfftXtCallbackType_t__enumvalues: dict[int, str]
    @staticmethod
    def hipfftXtClearCallback(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], cbtype: _t.Int, /) -> int:
        """hipfftResult hipfftXtClearCallback(hipfftHandle plan, hipfftXtCallbackType cbtype)"""
    hipfftXtCopyType = _raw.hipfftXtCopyType
    hipfftXtCopyType__enumvalues: dict[int, str]
    hipfftXtCopyType_t = _raw.hipfftXtCopyType_t
    hipfftXtCopyType_t__enumvalues: dict[int, str]
    @staticmethod
    def hipfftXtExec(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.VoidPointer | _t.Device | _t.Buffer, output: _t.VoidPointer | _t.Device | _t.Buffer, direction: _t.Int, /) -> int:
        """hipfftResult hipfftXtExec(hipfftHandle plan, void* input, void* output, int direction)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptor(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], direction: _t.Int, /) -> int:
        """hipfftResult hipfftXtExecDescriptor(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptor(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], direction: _t.Int, /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptor(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], direction: _t.Int, /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptor(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], direction: _t.Int, /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], direction: _t.Int, /) -> int:
        """hipfftResult hipfftXtExecDescriptorC2C(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], direction: _t.Int, /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], direction: _t.Int, /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], direction: _t.Int, /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2R(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> int:
        """hipfftResult hipfftXtExecDescriptorC2R(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2R(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2R(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorC2R(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorD2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> int:
        """hipfftResult hipfftXtExecDescriptorD2Z(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorD2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorD2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorD2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorR2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> int:
        """hipfftResult hipfftXtExecDescriptorR2C(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorR2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorR2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorR2C(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2D(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> int:
        """hipfftResult hipfftXtExecDescriptorZ2D(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2D(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2D(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2D(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], direction: _t.Int, /) -> int:
        """hipfftResult hipfftXtExecDescriptorZ2Z(hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction)"""
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.AnyOut[_struct_hipLibXtDesc_t_1], direction: _t.Int, /) -> tuple[_struct_hipLibXtDesc_t_0, _struct_hipLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.AnyOut[_struct_hipLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], direction: _t.Int, /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtExecDescriptorZ2Z(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], input: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], output: _t.AnyOut[_struct_hipLibXtDesc_t_0], direction: _t.Int, /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtFree(desc: _t.PointerTo[_raw.struct_hipLibXtDesc_t] | _t.Items[_raw.struct_hipLibXtDesc_t], /) -> int:
        """hipfftResult hipfftXtFree(hipLibXtDesc* desc)"""
    @_overload
    @staticmethod
    def hipfftXtFree(desc: _t.AnyOut[_struct_hipLibXtDesc_t_0], /) -> _struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtGetSizeMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], executionType: _t.Int, /) -> int:
        """hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType)"""
    @_overload
    @staticmethod
    def hipfftXtGetSizeMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], executionType: _t.Int, /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftXtGetSizeMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], executionType: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipfftXtMakePlanMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], executionType: _t.Int, /) -> int:
        """hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType)"""
    @_overload
    @staticmethod
    def hipfftXtMakePlanMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], executionType: _t.Int, /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipfftXtMakePlanMany(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, inputType: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, outputType: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], executionType: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipfftXtMalloc(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], desc: _t.HandlePointer[_raw.struct_hipLibXtDesc_t] | _t.Items[_t.PointerTo[_raw.struct_hipLibXtDesc_t]], format: _t.Int, /) -> int:
        """hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc** desc, hipfftXtSubFormat format)"""
    @_overload
    @staticmethod
    def hipfftXtMalloc(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], desc: _t.AnyOut[_to_struct_hipLibXtDesc_t_0], format: _t.Int, /) -> _to_struct_hipLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def hipfftXtMemcpy(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], dest: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.VoidPointer | _t.Device | _t.Buffer, type: _t.Int, /) -> int:
        """hipfftResult hipfftXtMemcpy(hipfftHandle plan, void* dest, void* src, hipfftXtCopyType type)"""
    @_overload
    @staticmethod
    def hipfftXtMemcpy(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], dest: _t.Out[_T_0], src: _t.Out[_T_1], type: _t.Int, /) -> tuple[_T_0, _T_1]: ...
    @_overload
    @staticmethod
    def hipfftXtMemcpy(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], dest: _t.Out[_T_0], src: _t.VoidPointer | _t.Device | _t.Buffer, type: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipfftXtMemcpy(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], dest: _t.VoidPointer | _t.Device | _t.Buffer, src: _t.Out[_T_0], type: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipfftXtSetCallback(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], callbacks: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cbtype: _t.Int, callbackData: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipfftResult hipfftXtSetCallback(hipfftHandle plan, void** callbacks, hipfftXtCallbackType cbtype, void** callbackData)"""
    @_overload
    @staticmethod
    def hipfftXtSetCallback(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], callbacks: _t.AnyOut[_int_0], cbtype: _t.Int, callbackData: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipfftXtSetCallback(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], callbacks: _t.AnyOut[_int_0], cbtype: _t.Int, callbackData: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipfftXtSetCallback(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], callbacks: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cbtype: _t.Int, callbackData: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipfftXtSetCallbackSharedSize(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], cbtype: _t.Int, sharedSize: _t.Int, /) -> int:
        """hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle plan, hipfftXtCallbackType cbtype, size_t sharedSize)"""
    @staticmethod
    def hipfftXtSetDistribution(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], rank: _t.Int, input_lower: _t.IntPointer | _t.ConstItems[_t.Int], input_upper: _t.IntPointer | _t.ConstItems[_t.Int], output_lower: _t.IntPointer | _t.ConstItems[_t.Int], output_upper: _t.IntPointer | _t.ConstItems[_t.Int], input_stride: _t.IntPointer | _t.ConstItems[_t.Int], output_stride: _t.IntPointer | _t.ConstItems[_t.Int], /) -> int:
        """hipfftResult hipfftXtSetDistribution(hipfftHandle plan, int rank, const long long* input_lower, const long long* input_upper, const long long* output_lower, const long long* output_upper, const long long* input_stride, const long long* output_stride)"""
    @_overload
    @staticmethod
    def hipfftXtSetGPUs(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], count: _t.Int, gpus: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, int* gpus)"""
    @_overload
    @staticmethod
    def hipfftXtSetGPUs(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], count: _t.Int, gpus: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipfftXtSetSubformatDefault(plan: _t.PointerTo[_raw.struct_hipfftHandle_t], subformat_forward: _t.Int, subformat_inverse: _t.Int, /) -> int:
        """hipfftResult hipfftXtSetSubformatDefault(hipfftHandle plan, hipfftXtSubFormat subformat_forward, hipfftXtSubFormat subformat_inverse)"""
    hipfftXtSubFormat = _raw.hipfftXtSubFormat
    hipfftXtSubFormat__enumvalues: dict[int, str]
    hipfftXtSubFormat_t = _raw.hipfftXtSubFormat_t
    hipfftXtSubFormat_t__enumvalues: dict[int, str]
    hiplibFormat = _raw.hiplibFormat
    hiplibFormat__enumvalues: dict[int, str]
    hiplibFormat_t = _raw.hiplibFormat_t
    hiplibFormat_t__enumvalues: dict[int, str]
    size_t = _raw.size_t
    struct_hipDoubleComplex = _raw.struct_hipDoubleComplex
    struct_hipFloatComplex = _raw.struct_hipFloatComplex
    struct_hipLibXtDesc_t = _raw.struct_hipLibXtDesc_t
    struct_hipXtDesc_t = _raw.struct_hipXtDesc_t
    struct_hipfftHandle_t = _raw.struct_hipfftHandle_t
    struct_ihipStream_t = _raw.struct_ihipStream_t

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import cufft as _raw
from ._typing.helpers import *

CUDA_C_16BF: int
CUDA_C_16F: int
CUDA_C_16I: int
CUDA_C_16U: int
CUDA_C_32F: int
CUDA_C_32I: int
CUDA_C_32U: int
CUDA_C_4I: int
CUDA_C_4U: int
CUDA_C_64F: int
CUDA_C_64I: int
CUDA_C_64U: int
CUDA_C_8I: int
CUDA_C_8U: int
CUDA_R_16BF: int
CUDA_R_16F: int
CUDA_R_16I: int
CUDA_R_16U: int
CUDA_R_32F: int
CUDA_R_32I: int
CUDA_R_32U: int
CUDA_R_4F_E2M1: int
CUDA_R_4I: int
CUDA_R_4U: int
CUDA_R_64F: int
CUDA_R_64I: int
CUDA_R_64U: int
CUDA_R_6F_E2M3: int
CUDA_R_6F_E3M2: int
CUDA_R_8F_E4M3: int
CUDA_R_8F_E5M2: int
CUDA_R_8F_UE4M3: int
CUDA_R_8F_UE5M3: int
CUDA_R_8F_UE8M0: int
CUDA_R_8I: int
CUDA_R_8U: int
CUDA_XT_DESCRIPTOR_VERSION: int
CUFFT_ALLOC_FAILED: int
CUFFT_C2C: int
CUFFT_C2R: int
CUFFT_CB_LD_COMPLEX: int
CUFFT_CB_LD_COMPLEX_DOUBLE: int
CUFFT_CB_LD_REAL: int
CUFFT_CB_LD_REAL_DOUBLE: int
CUFFT_CB_ST_COMPLEX: int
CUFFT_CB_ST_COMPLEX_DOUBLE: int
CUFFT_CB_ST_REAL: int
CUFFT_CB_ST_REAL_DOUBLE: int
CUFFT_CB_UNDEFINED: int
CUFFT_COMPATIBILITY_DEFAULT: int
CUFFT_COMPATIBILITY_FFTW_PADDING: int
CUFFT_COPY_DEVICE_TO_DEVICE: int
CUFFT_COPY_DEVICE_TO_HOST: int
CUFFT_COPY_HOST_TO_DEVICE: int
CUFFT_COPY_UNDEFINED: int
CUFFT_D2Z: int
CUFFT_EXEC_FAILED: int
CUFFT_FORMAT_UNDEFINED: int
CUFFT_FORWARD: int
CUFFT_INCOMPLETE_PARAMETER_LIST: int
CUFFT_INTERNAL_ERROR: int
CUFFT_INVALID_DEVICE: int
CUFFT_INVALID_PLAN: int
CUFFT_INVALID_SIZE: int
CUFFT_INVALID_TYPE: int
CUFFT_INVALID_VALUE: int
CUFFT_INVERSE: int
CUFFT_LICENSE_ERROR: int
CUFFT_MISSING_DEPENDENCY: int
CUFFT_NOT_IMPLEMENTED: int
CUFFT_NOT_SUPPORTED: int
CUFFT_NO_WORKSPACE: int
CUFFT_NVJITLINK_FAILURE: int
CUFFT_NVRTC_FAILURE: int
CUFFT_NVSHMEM_FAILURE: int
CUFFT_PARSE_ERROR: int
CUFFT_PLAN_NULL: int
CUFFT_QUERY_1D_FACTORS: int
CUFFT_QUERY_UNDEFINED: int
CUFFT_R2C: int
CUFFT_SETUP_FAILED: int
CUFFT_SUCCESS: int
CUFFT_UNALIGNED_DATA: int
CUFFT_VERSION: int
CUFFT_VER_BUILD: int
CUFFT_VER_MAJOR: int
CUFFT_VER_MINOR: int
CUFFT_VER_PATCH: int
CUFFT_WORKAREA_MINIMAL: int
CUFFT_WORKAREA_PERFORMANCE: int
CUFFT_WORKAREA_USER: int
CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: int
CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: int
CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: int
CUFFT_XT_FORMAT_INPLACE: int
CUFFT_XT_FORMAT_INPLACE_SHUFFLED: int
CUFFT_XT_FORMAT_INPUT: int
CUFFT_XT_FORMAT_OUTPUT: int
CUFFT_Z2D: int
CUFFT_Z2Z: int
LIB_FORMAT_CUFFT: int
LIB_FORMAT_UNDEFINED: int
LIB_XT_COPY_DEVICE_TO_DEVICE: int
LIB_XT_COPY_DEVICE_TO_HOST: int
LIB_XT_COPY_HOST_TO_DEVICE: int
MAJOR_VERSION: int
MAX_CUDA_DESCRIPTOR_GPUS: int
MAX_CUFFT_ERROR: int
MAX_SHIM_RANK: int
MINOR_VERSION: int
NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: int
NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: int
PATCH_LEVEL: int
@_t.c_function
def __cufftXtSetJITCallback_12_7(plan: _t.Int, lto_callback_symbol_name: _t.CharPointer, lto_callback_fatbin: _t.VoidPointer, lto_callback_fatbin_size: _t.Int, type: _t.Int, caller_info: _t.PointerTo[_c.c_void_p], /) -> int:
    """cufftResult __cufftXtSetJITCallback_12_7(cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info)

    Not in the headers of CUDA 13.2."""
cuComplex: _t.TypeAlias = struct_float2
cuDoubleComplex: _t.TypeAlias = struct_double2
cuFloatComplex: _t.TypeAlias = struct_float2
cudaDataType: _t.TypeAlias = _c.c_uint32
cudaDataType__enumvalues: dict[int, str]
cudaDataType_t: _t.TypeAlias = _c.c_uint32
cudaDataType_t__enumvalues: dict[int, str]
cudaLibXtCopyType: _t.TypeAlias = _c.c_uint32
cudaLibXtCopyType__enumvalues: dict[int, str]
cudaLibXtDesc: _t.TypeAlias = struct_cudaLibXtDesc_t
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
cudaXtCopyType_t: _t.TypeAlias = _c.c_uint32
cudaXtCopyType_t__enumvalues: dict[int, str]
cudaXtDesc: _t.TypeAlias = struct_cudaXtDesc_t
cufftCallbackLoadC: _t.TypeAlias = _t.Callback
cufftCallbackLoadD: _t.TypeAlias = _t.Callback
cufftCallbackLoadR: _t.TypeAlias = _t.Callback
cufftCallbackLoadZ: _t.TypeAlias = _t.Callback
cufftCallbackStoreC: _t.TypeAlias = _t.Callback
cufftCallbackStoreD: _t.TypeAlias = _t.Callback
cufftCallbackStoreR: _t.TypeAlias = _t.Callback
cufftCallbackStoreZ: _t.TypeAlias = _t.Callback
cufftCompatibility: _t.TypeAlias = _c.c_uint32
cufftCompatibility__enumvalues: dict[int, str]
cufftCompatibility_t: _t.TypeAlias = _c.c_uint32
cufftCompatibility_t__enumvalues: dict[int, str]
cufftComplex: _t.TypeAlias = struct_float2
@_t.c_function
def cufftCreate(handle: _t.IntPointer, /) -> int:
    """cufftResult cufftCreate(cufftHandle* handle)"""
@_t.c_function
def cufftDestroy(plan: _t.Int, /) -> int:
    """cufftResult cufftDestroy(cufftHandle plan)"""
cufftDoubleComplex: _t.TypeAlias = struct_double2
cufftDoubleReal: _t.TypeAlias = _c.c_double
@_t.c_function
def cufftEstimate1d(nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftEstimate2d(nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftEstimate3d(nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftEstimateMany(rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftExecC2C(plan: _t.Int, idata: _t.PointerTo[struct_float2], odata: _t.PointerTo[struct_float2], direction: _t.Int, /) -> int:
    """cufftResult cufftExecC2C(cufftHandle plan, cufftComplex* idata, cufftComplex* odata, int direction)"""
@_t.c_function
def cufftExecC2R(plan: _t.Int, idata: _t.PointerTo[struct_float2], odata: _t.FloatPointer, /) -> int:
    """cufftResult cufftExecC2R(cufftHandle plan, cufftComplex* idata, cufftReal* odata)"""
@_t.c_function
def cufftExecD2Z(plan: _t.Int, idata: _t.DoublePointer, odata: _t.PointerTo[struct_double2], /) -> int:
    """cufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal* idata, cufftDoubleComplex* odata)"""
@_t.c_function
def cufftExecR2C(plan: _t.Int, idata: _t.FloatPointer, odata: _t.PointerTo[struct_float2], /) -> int:
    """cufftResult cufftExecR2C(cufftHandle plan, cufftReal* idata, cufftComplex* odata)"""
@_t.c_function
def cufftExecZ2D(plan: _t.Int, idata: _t.PointerTo[struct_double2], odata: _t.DoublePointer, /) -> int:
    """cufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleReal* odata)"""
@_t.c_function
def cufftExecZ2Z(plan: _t.Int, idata: _t.PointerTo[struct_double2], odata: _t.PointerTo[struct_double2], direction: _t.Int, /) -> int:
    """cufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleComplex* odata, int direction)"""
@_t.c_function
def cufftGetPlanPropertyInt64(plan: _t.Int, property: _t.Int, returnPtrValue: _t.IntPointer, /) -> int:
    """cufftResult cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long* returnPtrValue)"""
@_t.c_function
def cufftGetProperty(type: _t.Int, value: _t.IntPointer, /) -> int:
    """cufftResult cufftGetProperty(libraryPropertyType type, int* value)"""
@_t.c_function
def cufftGetSize(handle: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftGetSize(cufftHandle handle, size_t* workSize)"""
@_t.c_function
def cufftGetSize1d(handle: _t.Int, nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftGetSize2d(handle: _t.Int, nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftGetSize3d(handle: _t.Int, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftGetSizeMany(handle: _t.Int, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workArea: _t.IntPointer, /) -> int:
    """cufftResult cufftGetSizeMany(cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workArea)"""
@_t.c_function
def cufftGetSizeMany64(plan: _t.Int, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftGetSizeMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
@_t.c_function
def cufftGetVersion(version: _t.IntPointer, /) -> int:
    """cufftResult cufftGetVersion(int* version)"""
cufftHandle: _t.TypeAlias = _c.c_int32
cufftJITCallbackLoadC: _t.TypeAlias = _t.Callback
cufftJITCallbackLoadD: _t.TypeAlias = _t.Callback
cufftJITCallbackLoadR: _t.TypeAlias = _t.Callback
cufftJITCallbackLoadZ: _t.TypeAlias = _t.Callback
cufftJITCallbackStoreC: _t.TypeAlias = _t.Callback
cufftJITCallbackStoreD: _t.TypeAlias = _t.Callback
cufftJITCallbackStoreR: _t.TypeAlias = _t.Callback
cufftJITCallbackStoreZ: _t.TypeAlias = _t.Callback
@_t.c_function
def cufftMakePlan1d(plan: _t.Int, nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftMakePlan2d(plan: _t.Int, nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftMakePlan3d(plan: _t.Int, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftMakePlanMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftMakePlanMany64(plan: _t.Int, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
@_t.c_function
def cufftPlan1d(plan: _t.IntPointer, nx: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
    """cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch)"""
@_t.c_function
def cufftPlan2d(plan: _t.IntPointer, nx: _t.Int, ny: _t.Int, type: _t.Int, /) -> int:
    """cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type)"""
@_t.c_function
def cufftPlan3d(plan: _t.IntPointer, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, /) -> int:
    """cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type)"""
@_t.c_function
def cufftPlanMany(plan: _t.IntPointer, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
    """cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch)"""
cufftProperty: _t.TypeAlias = _c.c_uint32
cufftProperty__enumvalues: dict[int, str]
cufftProperty_t: _t.TypeAlias = _c.c_uint32
cufftProperty_t__enumvalues: dict[int, str]
cufftReal: _t.TypeAlias = _c.c_float
@_t.c_function
def cufftResetPlanProperty(plan: _t.Int, property: _t.Int, /) -> int:
    """cufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property)"""
cufftResult: _t.TypeAlias = _c.c_uint32
cufftResult__enumvalues: dict[int, str]
cufftResult_t: _t.TypeAlias = _c.c_uint32
cufftResult_t__enumvalues: dict[int, str]
@_t.c_function
def cufftSetAutoAllocation(plan: _t.Int, autoAllocate: _t.Int, /) -> int:
    """cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)"""
@_t.c_function
def cufftSetPlanPropertyInt64(plan: _t.Int, property: _t.Int, inputValueInt: _t.Int, /) -> int:
    """cufftResult cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, const long long inputValueInt)"""
@_t.c_function
def cufftSetStream(plan: _t.Int, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream)"""
@_t.c_function
def cufftSetWorkArea(plan: _t.Int, workArea: _t.VoidPointer, /) -> int:
    """cufftResult cufftSetWorkArea(cufftHandle plan, void* workArea)"""
cufftType: _t.TypeAlias = _c.c_uint32
cufftType__enumvalues: dict[int, str]
cufftType_t: _t.TypeAlias = _c.c_uint32
cufftType_t__enumvalues: dict[int, str]
cufftXt1dFactors: _t.TypeAlias = struct_cufftXt1dFactors_t
cufftXtCallbackType: _t.TypeAlias = _c.c_uint32
cufftXtCallbackType__enumvalues: dict[int, str]
cufftXtCallbackType_t: _t.TypeAlias = _c.c_uint32
cufftXtCallbackType_t__enumvalues: dict[int, str]
@_t.c_function
def cufftXtClearCallback(plan: _t.Int, cbType: _t.Int, /) -> int:
    """cufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)"""
cufftXtCopyType: _t.TypeAlias = _c.c_uint32
cufftXtCopyType__enumvalues: dict[int, str]
cufftXtCopyType_t: _t.TypeAlias = _c.c_uint32
cufftXtCopyType_t__enumvalues: dict[int, str]
@_t.c_function
def cufftXtExec(plan: _t.Int, input: _t.VoidPointer, output: _t.VoidPointer, direction: _t.Int, /) -> int:
    """cufftResult cufftXtExec(cufftHandle plan, void* input, void* output, int direction)"""
@_t.c_function
def cufftXtExecDescriptor(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], direction: _t.Int, /) -> int:
    """cufftResult cufftXtExecDescriptor(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
@_t.c_function
def cufftXtExecDescriptorC2C(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], direction: _t.Int, /) -> int:
    """cufftResult cufftXtExecDescriptorC2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
@_t.c_function
def cufftXtExecDescriptorC2R(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorC2R(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorD2Z(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorD2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorR2C(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorR2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorZ2D(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorZ2D(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorZ2Z(plan: _t.Int, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], direction: _t.Int, /) -> int:
    """cufftResult cufftXtExecDescriptorZ2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
@_t.c_function
def cufftXtFree(descriptor: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtFree(cudaLibXtDesc* descriptor)"""
@_t.c_function
def cufftXtGetSizeMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.IntPointer, executiontype: _t.Int, /) -> int:
    """cufftResult cufftXtGetSizeMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
@_t.c_function
def cufftXtMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer, inembed: _t.IntPointer, istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.IntPointer, ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.IntPointer, executiontype: _t.Int, /) -> int:
    """cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
@_t.c_function
def cufftXtMalloc(plan: _t.Int, descriptor: _t.HandlePointer[struct_cudaLibXtDesc_t], format: _t.Int, /) -> int:
    """cufftResult cufftXtMalloc(cufftHandle plan, cudaLibXtDesc** descriptor, cufftXtSubFormat format)"""
@_t.c_function
def cufftXtMemcpy(plan: _t.Int, dstPointer: _t.VoidPointer, srcPointer: _t.VoidPointer, type: _t.Int, /) -> int:
    """cufftResult cufftXtMemcpy(cufftHandle plan, void* dstPointer, void* srcPointer, cufftXtCopyType type)"""
@_t.c_function
def cufftXtQueryPlan(plan: _t.Int, queryStruct: _t.VoidPointer, queryType: _t.Int, /) -> int:
    """cufftResult cufftXtQueryPlan(cufftHandle plan, void* queryStruct, cufftXtQueryType queryType)"""
cufftXtQueryType: _t.TypeAlias = _c.c_uint32
cufftXtQueryType__enumvalues: dict[int, str]
cufftXtQueryType_t: _t.TypeAlias = _c.c_uint32
cufftXtQueryType_t__enumvalues: dict[int, str]
@_t.c_function
def cufftXtSetCallback(plan: _t.Int, callback_routine: _t.PointerTo[_c.c_void_p], cbType: _t.Int, caller_info: _t.PointerTo[_c.c_void_p], /) -> int:
    """cufftResult cufftXtSetCallback(cufftHandle plan, void** callback_routine, cufftXtCallbackType cbType, void** caller_info)"""
@_t.c_function
def cufftXtSetCallbackSharedSize(plan: _t.Int, cbType: _t.Int, sharedSize: _t.Int, /) -> int:
    """cufftResult cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize)"""
@_t.c_function
def cufftXtSetGPUs(handle: _t.Int, nGPUs: _t.Int, whichGPUs: _t.IntPointer, /) -> int:
    """cufftResult cufftXtSetGPUs(cufftHandle handle, int nGPUs, int* whichGPUs)"""
@_t.c_function
def cufftXtSetJITCallback(plan: _t.Int, lto_callback_symbol_name: _t.CharPointer, lto_callback_fatbin: _t.VoidPointer, lto_callback_fatbin_size: _t.Int, type: _t.Int, caller_info: _t.PointerTo[_c.c_void_p], /) -> int:
    """cufftResult cufftXtSetJITCallback(cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info)"""
@_t.c_function
def cufftXtSetWorkArea(plan: _t.Int, workArea: _t.PointerTo[_c.c_void_p], /) -> int:
    """cufftResult cufftXtSetWorkArea(cufftHandle plan, void** workArea)"""
@_t.c_function
def cufftXtSetWorkAreaPolicy(plan: _t.Int, policy: _t.Int, workSize: _t.IntPointer, /) -> int:
    """cufftResult cufftXtSetWorkAreaPolicy(cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t* workSize)"""
cufftXtSubFormat: _t.TypeAlias = _c.c_uint32
cufftXtSubFormat__enumvalues: dict[int, str]
cufftXtSubFormat_t: _t.TypeAlias = _c.c_uint32
cufftXtSubFormat_t__enumvalues: dict[int, str]
cufftXtWorkAreaPolicy: _t.TypeAlias = _c.c_uint32
cufftXtWorkAreaPolicy__enumvalues: dict[int, str]
cufftXtWorkAreaPolicy_t: _t.TypeAlias = _c.c_uint32
cufftXtWorkAreaPolicy_t__enumvalues: dict[int, str]
double2: _t.TypeAlias = struct_double2
float2: _t.TypeAlias = struct_float2
libFormat: _t.TypeAlias = _c.c_uint32
libFormat__enumvalues: dict[int, str]
libFormat_t: _t.TypeAlias = _c.c_uint32
libFormat_t__enumvalues: dict[int, str]
libraryPropertyType: _t.TypeAlias = _c.c_uint32
libraryPropertyType__enumvalues: dict[int, str]
libraryPropertyType_t: _t.TypeAlias = _c.c_uint32
libraryPropertyType_t__enumvalues: dict[int, str]
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUstream_st as struct_CUstream_st
class struct_cudaLibXtDesc_t(_t.Structure):
    version: _t.IntField
    descriptor: _t.Field[_t.Handle[struct_cudaXtDesc_t], _t.AnyPointer]
    library: _t.IntField
    subFormat: _t.IntField
    libDescriptor: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, version: _t.Int = ..., descriptor: _t.AnyPointer = ..., library: _t.Int = ..., subFormat: _t.Int = ..., libDescriptor: _t.VoidPointer = ...) -> None: ...
class struct_cudaXtDesc_t(_t.Structure):
    version: _t.IntField
    nGPUs: _t.IntField
    GPUs: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    data: _t.Field[_c.Array[_c.c_void_p], _c.Array[_c.c_void_p] | tuple[_Any, ...]]
    size: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    cudaXtState: _t.Field[int | None, _t.VoidPointer]
    def __init__(self, version: _t.Int = ..., nGPUs: _t.Int = ..., GPUs: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., data: _c.Array[_c.c_void_p] | tuple[_Any, ...] = ..., size: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., cudaXtState: _t.VoidPointer = ...) -> None: ...
class struct_cufftXt1dFactors_t(_t.Structure):
    size: _t.IntField
    stringCount: _t.IntField
    stringLength: _t.IntField
    substringLength: _t.IntField
    factor1: _t.IntField
    factor2: _t.IntField
    stringMask: _t.IntField
    substringMask: _t.IntField
    factor1Mask: _t.IntField
    factor2Mask: _t.IntField
    stringShift: _t.IntField
    substringShift: _t.IntField
    factor1Shift: _t.IntField
    factor2Shift: _t.IntField
    def __init__(self, size: _t.Int = ..., stringCount: _t.Int = ..., stringLength: _t.Int = ..., substringLength: _t.Int = ..., factor1: _t.Int = ..., factor2: _t.Int = ..., stringMask: _t.Int = ..., substringMask: _t.Int = ..., factor1Mask: _t.Int = ..., factor2Mask: _t.Int = ..., stringShift: _t.Int = ..., substringShift: _t.Int = ..., factor1Shift: _t.Int = ..., factor2Shift: _t.Int = ...) -> None: ...
from .cudart import struct_double2 as struct_double2
from .cudart import struct_float2 as struct_float2

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_struct_cudaLibXtDesc_t_0 = _TypeVar("_struct_cudaLibXtDesc_t_0", default=_raw.struct_cudaLibXtDesc_t)
_struct_cudaLibXtDesc_t_1 = _TypeVar("_struct_cudaLibXtDesc_t_1", default=_raw.struct_cudaLibXtDesc_t)
_to_struct_cudaLibXtDesc_t_0 = _TypeVar("_to_struct_cudaLibXtDesc_t_0", default=_t.Handle[_raw.struct_cudaLibXtDesc_t])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    CUDA_C_16BF: int
    CUDA_C_16F: int
    CUDA_C_16I: int
    CUDA_C_16U: int
    CUDA_C_32F: int
    CUDA_C_32I: int
    CUDA_C_32U: int
    CUDA_C_4I: int
    CUDA_C_4U: int
    CUDA_C_64F: int
    CUDA_C_64I: int
    CUDA_C_64U: int
    CUDA_C_8I: int
    CUDA_C_8U: int
    CUDA_R_16BF: int
    CUDA_R_16F: int
    CUDA_R_16I: int
    CUDA_R_16U: int
    CUDA_R_32F: int
    CUDA_R_32I: int
    CUDA_R_32U: int
    CUDA_R_4F_E2M1: int
    CUDA_R_4I: int
    CUDA_R_4U: int
    CUDA_R_64F: int
    CUDA_R_64I: int
    CUDA_R_64U: int
    CUDA_R_6F_E2M3: int
    CUDA_R_6F_E3M2: int
    CUDA_R_8F_E4M3: int
    CUDA_R_8F_E5M2: int
    CUDA_R_8F_UE4M3: int
    CUDA_R_8F_UE5M3: int
    CUDA_R_8F_UE8M0: int
    CUDA_R_8I: int
    CUDA_R_8U: int
    CUDA_XT_DESCRIPTOR_VERSION: int
    CUFFT_ALLOC_FAILED: int
    CUFFT_C2C: int
    CUFFT_C2R: int
    CUFFT_CB_LD_COMPLEX: int
    CUFFT_CB_LD_COMPLEX_DOUBLE: int
    CUFFT_CB_LD_REAL: int
    CUFFT_CB_LD_REAL_DOUBLE: int
    CUFFT_CB_ST_COMPLEX: int
    CUFFT_CB_ST_COMPLEX_DOUBLE: int
    CUFFT_CB_ST_REAL: int
    CUFFT_CB_ST_REAL_DOUBLE: int
    CUFFT_CB_UNDEFINED: int
    CUFFT_COMPATIBILITY_DEFAULT: int
    CUFFT_COMPATIBILITY_FFTW_PADDING: int
    CUFFT_COPY_DEVICE_TO_DEVICE: int
    CUFFT_COPY_DEVICE_TO_HOST: int
    CUFFT_COPY_HOST_TO_DEVICE: int
    CUFFT_COPY_UNDEFINED: int
    CUFFT_D2Z: int
    CUFFT_EXEC_FAILED: int
    CUFFT_FORMAT_UNDEFINED: int
    CUFFT_FORWARD: int
    CUFFT_INCOMPLETE_PARAMETER_LIST: int
    CUFFT_INTERNAL_ERROR: int
    CUFFT_INVALID_DEVICE: int
    CUFFT_INVALID_PLAN: int
    CUFFT_INVALID_SIZE: int
    CUFFT_INVALID_TYPE: int
    CUFFT_INVALID_VALUE: int
    CUFFT_INVERSE: int
    CUFFT_LICENSE_ERROR: int
    CUFFT_MISSING_DEPENDENCY: int
    CUFFT_NOT_IMPLEMENTED: int
    CUFFT_NOT_SUPPORTED: int
    CUFFT_NO_WORKSPACE: int
    CUFFT_NVJITLINK_FAILURE: int
    CUFFT_NVRTC_FAILURE: int
    CUFFT_NVSHMEM_FAILURE: int
    CUFFT_PARSE_ERROR: int
    CUFFT_PLAN_NULL: int
    CUFFT_QUERY_1D_FACTORS: int
    CUFFT_QUERY_UNDEFINED: int
    CUFFT_R2C: int
    CUFFT_SETUP_FAILED: int
    CUFFT_SUCCESS: int
    CUFFT_UNALIGNED_DATA: int
    CUFFT_VERSION: int
    CUFFT_VER_BUILD: int
    CUFFT_VER_MAJOR: int
    CUFFT_VER_MINOR: int
    CUFFT_VER_PATCH: int
    CUFFT_WORKAREA_MINIMAL: int
    CUFFT_WORKAREA_PERFORMANCE: int
    CUFFT_WORKAREA_USER: int
    CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: int
    CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: int
    CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: int
    CUFFT_XT_FORMAT_INPLACE: int
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED: int
    CUFFT_XT_FORMAT_INPUT: int
    CUFFT_XT_FORMAT_OUTPUT: int
    CUFFT_Z2D: int
    CUFFT_Z2Z: int
    LIB_FORMAT_CUFFT: int
    LIB_FORMAT_UNDEFINED: int
    LIB_XT_COPY_DEVICE_TO_DEVICE: int
    LIB_XT_COPY_DEVICE_TO_HOST: int
    LIB_XT_COPY_HOST_TO_DEVICE: int
    MAJOR_VERSION: int
    MAX_CUDA_DESCRIPTOR_GPUS: int
    MAX_CUFFT_ERROR: int
    MAX_SHIM_RANK: int
    MINOR_VERSION: int
    NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: int
    NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: int
    PATCH_LEVEL: int
    cuComplex = _raw.cuComplex
    cuDoubleComplex = _raw.cuDoubleComplex
    cuFloatComplex = _raw.cuFloatComplex
    cudaDataType = _raw.cudaDataType
    cudaDataType__enumvalues: dict[int, str]
    cudaDataType_t = _raw.cudaDataType_t
    cudaDataType_t__enumvalues: dict[int, str]
    cudaLibXtCopyType = _raw.cudaLibXtCopyType
    cudaLibXtCopyType__enumvalues: dict[int, str]
    cudaLibXtDesc = _raw.cudaLibXtDesc
    cudaStream_t = _raw.cudaStream_t
    cudaXtCopyType_t = _raw.cudaXtCopyType_t
    cudaXtCopyType_t__enumvalues: dict[int, str]
    cudaXtDesc = _raw.cudaXtDesc
    cufftCallbackLoadC = _raw.cufftCallbackLoadC
    cufftCallbackLoadD = _raw.cufftCallbackLoadD
    cufftCallbackLoadR = _raw.cufftCallbackLoadR
    cufftCallbackLoadZ = _raw.cufftCallbackLoadZ
    cufftCallbackStoreC = _raw.cufftCallbackStoreC
    cufftCallbackStoreD = _raw.cufftCallbackStoreD
    cufftCallbackStoreR = _raw.cufftCallbackStoreR
    cufftCallbackStoreZ = _raw.cufftCallbackStoreZ
    cufftCompatibility = _raw.cufftCompatibility
    cufftCompatibility__enumvalues: dict[int, str]
    cufftCompatibility_t = _raw.cufftCompatibility_t
    cufftCompatibility_t__enumvalues: dict[int, str]
    cufftComplex = _raw.cufftComplex
    @_overload
    @staticmethod
    def cufftCreate(handle: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftCreate(cufftHandle* handle)"""
    @_overload
    @staticmethod
    def cufftCreate(handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cufftDestroy(plan: _t.Int, /) -> int:
        """cufftResult cufftDestroy(cufftHandle plan)"""
    cufftDoubleComplex = _raw.cufftDoubleComplex
    cufftDoubleReal = _raw.cufftDoubleReal
    @_overload
    @staticmethod
    def cufftEstimate1d(nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftEstimate1d(nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftEstimate2d(nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftEstimate2d(nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftEstimate3d(nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftEstimate3d(nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftEstimateMany(rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftEstimateMany(rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftEstimateMany(rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def cufftExecC2C(plan: _t.Int, idata: _t.PointerTo[_raw.struct_float2] | _t.Device, odata: _t.PointerTo[_raw.struct_float2] | _t.Device, direction: _t.Int, /) -> int:
        """cufftResult cufftExecC2C(cufftHandle plan, cufftComplex* idata, cufftComplex* odata, int direction)"""
    @staticmethod
    def cufftExecC2R(plan: _t.Int, idata: _t.PointerTo[_raw.struct_float2] | _t.Device, odata: _t.FloatPointer | _t.Device, /) -> int:
        """cufftResult cufftExecC2R(cufftHandle plan, cufftComplex* idata, cufftReal* odata)"""
    @staticmethod
    def cufftExecD2Z(plan: _t.Int, idata: _t.DoublePointer | _t.Device, odata: _t.PointerTo[_raw.struct_double2] | _t.Device, /) -> int:
        """cufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal* idata, cufftDoubleComplex* odata)"""
    @staticmethod
    def cufftExecR2C(plan: _t.Int, idata: _t.FloatPointer | _t.Device, odata: _t.PointerTo[_raw.struct_float2] | _t.Device, /) -> int:
        """cufftResult cufftExecR2C(cufftHandle plan, cufftReal* idata, cufftComplex* odata)"""
    @staticmethod
    def cufftExecZ2D(plan: _t.Int, idata: _t.PointerTo[_raw.struct_double2] | _t.Device, odata: _t.DoublePointer | _t.Device, /) -> int:
        """cufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleReal* odata)"""
    @staticmethod
    def cufftExecZ2Z(plan: _t.Int, idata: _t.PointerTo[_raw.struct_double2] | _t.Device, odata: _t.PointerTo[_raw.struct_double2] | _t.Device, direction: _t.Int, /) -> int:
        """cufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleComplex* odata, int direction)"""
    @_overload
    @staticmethod
    def cufftGetPlanPropertyInt64(plan: _t.Int, property: _t.Int, returnPtrValue: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long* returnPtrValue)"""
    @_overload
    @staticmethod
    def cufftGetPlanPropertyInt64(plan: _t.Int, property: _t.Int, returnPtrValue: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftGetProperty(type: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetProperty(libraryPropertyType type, int* value)"""
    @_overload
    @staticmethod
    def cufftGetProperty(type: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftGetSize(handle: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetSize(cufftHandle handle, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftGetSize(handle: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftGetSize1d(handle: _t.Int, nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftGetSize1d(handle: _t.Int, nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftGetSize2d(handle: _t.Int, nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftGetSize2d(handle: _t.Int, nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftGetSize3d(handle: _t.Int, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftGetSize3d(handle: _t.Int, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftGetSizeMany(handle: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workArea: _t.IntPointer | _t.Device, /) -> int:
        """cufftResult cufftGetSizeMany(cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workArea)"""
    @_overload
    @staticmethod
    def cufftGetSizeMany(handle: _t.Int, rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workArea: _t.IntPointer | _t.Device, /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def cufftGetSizeMany(handle: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workArea: _t.IntPointer | _t.Device, /) -> _Any: ...
    @_overload
    @staticmethod
    def cufftGetSizeMany64(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetSizeMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftGetSizeMany64(plan: _t.Int, rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftGetSizeMany64(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cufftGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftGetVersion(int* version)"""
    @_overload
    @staticmethod
    def cufftGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    cufftHandle = _raw.cufftHandle
    cufftJITCallbackLoadC = _raw.cufftJITCallbackLoadC
    cufftJITCallbackLoadD = _raw.cufftJITCallbackLoadD
    cufftJITCallbackLoadR = _raw.cufftJITCallbackLoadR
    cufftJITCallbackLoadZ = _raw.cufftJITCallbackLoadZ
    cufftJITCallbackStoreC = _raw.cufftJITCallbackStoreC
    cufftJITCallbackStoreD = _raw.cufftJITCallbackStoreD
    cufftJITCallbackStoreR = _raw.cufftJITCallbackStoreR
    cufftJITCallbackStoreZ = _raw.cufftJITCallbackStoreZ
    @_overload
    @staticmethod
    def cufftMakePlan1d(plan: _t.Int, nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftMakePlan1d(plan: _t.Int, nx: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftMakePlan2d(plan: _t.Int, nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftMakePlan2d(plan: _t.Int, nx: _t.Int, ny: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftMakePlan3d(plan: _t.Int, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftMakePlan3d(plan: _t.Int, nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftMakePlanMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cufftMakePlanMany64(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftMakePlanMany64(plan: _t.Int, rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftMakePlanMany64(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cufftPlan1d(plan: _t.IntPointer | _t.Items[_t.Int], nx: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
        """cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch)"""
    @_overload
    @staticmethod
    def cufftPlan1d(plan: _t.AnyOut[_int_0], nx: _t.Int, type: _t.Int, batch: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftPlan2d(plan: _t.IntPointer | _t.Items[_t.Int], nx: _t.Int, ny: _t.Int, type: _t.Int, /) -> int:
        """cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type)"""
    @_overload
    @staticmethod
    def cufftPlan2d(plan: _t.AnyOut[_int_0], nx: _t.Int, ny: _t.Int, type: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftPlan3d(plan: _t.IntPointer | _t.Items[_t.Int], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, /) -> int:
        """cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type)"""
    @_overload
    @staticmethod
    def cufftPlan3d(plan: _t.AnyOut[_int_0], nx: _t.Int, ny: _t.Int, nz: _t.Int, type: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftPlanMany(plan: _t.IntPointer | _t.Items[_t.Int], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> int:
        """cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch)"""
    @_overload
    @staticmethod
    def cufftPlanMany(plan: _t.AnyOut[_int_0], rank: _t.Int, n: _t.AnyOut[_int_1], inembed: _t.AnyOut[_int_2], istride: _t.Int, idist: _t.Int, onembed: _t.AnyOut[_int_3], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftPlanMany(plan: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, type: _t.Int, batch: _t.Int, /) -> _Any: ...
    cufftProperty = _raw.cufftProperty
    cufftProperty__enumvalues: dict[int, str]
    cufftProperty_t = _raw.cufftProperty_t
    cufftProperty_t__enumvalues: dict[int, str]
    cufftReal = _raw.cufftReal
    @staticmethod
    def cufftResetPlanProperty(plan: _t.Int, property: _t.Int, /) -> int:
        """cufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property)"""
    cufftResult = _raw.cufftResult
    cufftResult__enumvalues: dict[int, str]
    cufftResult_t = _raw.cufftResult_t
    cufftResult_t__enumvalues: dict[int, str]
    @staticmethod
    def cufftSetAutoAllocation(plan: _t.Int, autoAllocate: _t.Int, /) -> int:
        """cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)"""
    @staticmethod
    def cufftSetPlanPropertyInt64(plan: _t.Int, property: _t.Int, inputValueInt: _t.Int, /) -> int:
        """cufftResult cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, const long long inputValueInt)"""
    @staticmethod
    def cufftSetStream(plan: _t.Int, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream)"""
    @staticmethod
    def cufftSetWorkArea(plan: _t.Int, workArea: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cufftResult cufftSetWorkArea(cufftHandle plan, void* workArea)"""
    cufftType = _raw.cufftType
    cufftType__enumvalues: dict[int, str]
    cufftType_t = _raw.cufftType_t
    cufftType_t__enumvalues: dict[int, str]
    cufftXt1dFactors = _raw.cufftXt1dFactors
    cufftXtCallbackType = _raw.cufftXtCallbackType
    cufftXtCallbackType__enumvalues: dict[int, str]
    cufftXtCallbackType_t = _raw.cufftXtCallbackType_t
    cufftXtCallbackType_t__enumvalues: dict[int, str]
    @staticmethod
    def cufftXtClearCallback(plan: _t.Int, cbType: _t.Int, /) -> int:
        """cufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)"""
    cufftXtCopyType = _raw.cufftXtCopyType
    cufftXtCopyType__enumvalues: dict[int, str]
    cufftXtCopyType_t = _raw.cufftXtCopyType_t
    cufftXtCopyType_t__enumvalues: dict[int, str]
    @staticmethod
    def cufftXtExec(plan: _t.Int, input: _t.VoidPointer | _t.Device | _t.Buffer, output: _t.VoidPointer | _t.Device | _t.Buffer, direction: _t.Int, /) -> int:
        """cufftResult cufftXtExec(cufftHandle plan, void* input, void* output, int direction)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptor(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], direction: _t.Int, /) -> int:
        """cufftResult cufftXtExecDescriptor(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptor(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], direction: _t.Int, /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptor(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], direction: _t.Int, /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptor(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], direction: _t.Int, /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2C(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], direction: _t.Int, /) -> int:
        """cufftResult cufftXtExecDescriptorC2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2C(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], direction: _t.Int, /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2C(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], direction: _t.Int, /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2C(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], direction: _t.Int, /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2R(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> int:
        """cufftResult cufftXtExecDescriptorC2R(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2R(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2R(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorC2R(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorD2Z(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> int:
        """cufftResult cufftXtExecDescriptorD2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptorD2Z(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorD2Z(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorD2Z(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorR2C(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> int:
        """cufftResult cufftXtExecDescriptorR2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptorR2C(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorR2C(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorR2C(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2D(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> int:
        """cufftResult cufftXtExecDescriptorZ2D(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2D(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2D(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2D(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2Z(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], direction: _t.Int, /) -> int:
        """cufftResult cufftXtExecDescriptorZ2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2Z(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.AnyOut[_struct_cudaLibXtDesc_t_1], direction: _t.Int, /) -> tuple[_struct_cudaLibXtDesc_t_0, _struct_cudaLibXtDesc_t_1]: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2Z(plan: _t.Int, input: _t.AnyOut[_struct_cudaLibXtDesc_t_0], output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], direction: _t.Int, /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtExecDescriptorZ2Z(plan: _t.Int, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], output: _t.AnyOut[_struct_cudaLibXtDesc_t_0], direction: _t.Int, /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtFree(descriptor: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.Items[_raw.struct_cudaLibXtDesc_t], /) -> int:
        """cufftResult cufftXtFree(cudaLibXtDesc* descriptor)"""
    @_overload
    @staticmethod
    def cufftXtFree(descriptor: _t.AnyOut[_struct_cudaLibXtDesc_t_0], /) -> _struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtGetSizeMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], executiontype: _t.Int, /) -> int:
        """cufftResult cufftXtGetSizeMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
    @_overload
    @staticmethod
    def cufftXtGetSizeMany(plan: _t.Int, rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], executiontype: _t.Int, /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftXtGetSizeMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], executiontype: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def cufftXtMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int], inembed: _t.IntPointer | _t.Items[_t.Int], istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int], ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], executiontype: _t.Int, /) -> int:
        """cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
    @_overload
    @staticmethod
    def cufftXtMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.AnyOut[_int_0], inembed: _t.AnyOut[_int_1], istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.AnyOut[_int_2], ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.AnyOut[_int_3], executiontype: _t.Int, /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cufftXtMakePlanMany(plan: _t.Int, rank: _t.Int, n: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], inembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], istride: _t.Int, idist: _t.Int, inputtype: _t.Int, onembed: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ostride: _t.Int, odist: _t.Int, outputtype: _t.Int, batch: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], executiontype: _t.Int, /) -> _Any: ...
    @_overload
    @staticmethod
    def cufftXtMalloc(plan: _t.Int, descriptor: _t.HandlePointer[_raw.struct_cudaLibXtDesc_t] | _t.Items[_t.PointerTo[_raw.struct_cudaLibXtDesc_t]], format: _t.Int, /) -> int:
        """cufftResult cufftXtMalloc(cufftHandle plan, cudaLibXtDesc** descriptor, cufftXtSubFormat format)"""
    @_overload
    @staticmethod
    def cufftXtMalloc(plan: _t.Int, descriptor: _t.AnyOut[_to_struct_cudaLibXtDesc_t_0], format: _t.Int, /) -> _to_struct_cudaLibXtDesc_t_0: ...
    @_overload
    @staticmethod
    def cufftXtMemcpy(plan: _t.Int, dstPointer: _t.VoidPointer | _t.Device | _t.Buffer, srcPointer: _t.VoidPointer | _t.Device | _t.Buffer, type: _t.Int, /) -> int:
        """cufftResult cufftXtMemcpy(cufftHandle plan, void* dstPointer, void* srcPointer, cufftXtCopyType type)"""
    @_overload
    @staticmethod
    def cufftXtMemcpy(plan: _t.Int, dstPointer: _t.Out[_T_0], srcPointer: _t.Out[_T_1], type: _t.Int, /) -> tuple[_T_0, _T_1]: ...
    @_overload
    @staticmethod
    def cufftXtMemcpy(plan: _t.Int, dstPointer: _t.Out[_T_0], srcPointer: _t.VoidPointer | _t.Device | _t.Buffer, type: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cufftXtMemcpy(plan: _t.Int, dstPointer: _t.VoidPointer | _t.Device | _t.Buffer, srcPointer: _t.Out[_T_0], type: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cufftXtQueryPlan(plan: _t.Int, queryStruct: _t.VoidPointer | _t.Buffer, queryType: _t.Int, /) -> int:
        """cufftResult cufftXtQueryPlan(cufftHandle plan, void* queryStruct, cufftXtQueryType queryType)"""
    @_overload
    @staticmethod
    def cufftXtQueryPlan(plan: _t.Int, queryStruct: _t.Out[_T_0], queryType: _t.Int, /) -> _T_0: ...
    cufftXtQueryType = _raw.cufftXtQueryType
    cufftXtQueryType__enumvalues: dict[int, str]
    cufftXtQueryType_t = _raw.cufftXtQueryType_t
    cufftXtQueryType_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cufftXtSetCallback(plan: _t.Int, callback_routine: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cbType: _t.Int, caller_info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cufftResult cufftXtSetCallback(cufftHandle plan, void** callback_routine, cufftXtCallbackType cbType, void** caller_info)"""
    @_overload
    @staticmethod
    def cufftXtSetCallback(plan: _t.Int, callback_routine: _t.AnyOut[_int_0], cbType: _t.Int, caller_info: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cufftXtSetCallback(plan: _t.Int, callback_routine: _t.AnyOut[_int_0], cbType: _t.Int, caller_info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftXtSetCallback(plan: _t.Int, callback_routine: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cbType: _t.Int, caller_info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cufftXtSetCallbackSharedSize(plan: _t.Int, cbType: _t.Int, sharedSize: _t.Int, /) -> int:
        """cufftResult cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize)"""
    @_overload
    @staticmethod
    def cufftXtSetGPUs(handle: _t.Int, nGPUs: _t.Int, whichGPUs: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftXtSetGPUs(cufftHandle handle, int nGPUs, int* whichGPUs)"""
    @_overload
    @staticmethod
    def cufftXtSetGPUs(handle: _t.Int, nGPUs: _t.Int, whichGPUs: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftXtSetJITCallback(plan: _t.Int, lto_callback_symbol_name: _t.Text, lto_callback_fatbin: _t.VoidPointer | _t.Buffer, lto_callback_fatbin_size: _t.Int, type: _t.Int, caller_info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cufftResult cufftXtSetJITCallback(cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info)"""
    @_overload
    @staticmethod
    def cufftXtSetJITCallback(plan: _t.Int, lto_callback_symbol_name: _t.Text, lto_callback_fatbin: _t.VoidPointer | _t.Buffer, lto_callback_fatbin_size: _t.Int, type: _t.Int, caller_info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftXtSetWorkArea(plan: _t.Int, workArea: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cufftResult cufftXtSetWorkArea(cufftHandle plan, void** workArea)"""
    @_overload
    @staticmethod
    def cufftXtSetWorkArea(plan: _t.Int, workArea: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cufftXtSetWorkAreaPolicy(plan: _t.Int, policy: _t.Int, workSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cufftResult cufftXtSetWorkAreaPolicy(cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t* workSize)"""
    @_overload
    @staticmethod
    def cufftXtSetWorkAreaPolicy(plan: _t.Int, policy: _t.Int, workSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    cufftXtSubFormat = _raw.cufftXtSubFormat
    cufftXtSubFormat__enumvalues: dict[int, str]
    cufftXtSubFormat_t = _raw.cufftXtSubFormat_t
    cufftXtSubFormat_t__enumvalues: dict[int, str]
    cufftXtWorkAreaPolicy = _raw.cufftXtWorkAreaPolicy
    cufftXtWorkAreaPolicy__enumvalues: dict[int, str]
    cufftXtWorkAreaPolicy_t = _raw.cufftXtWorkAreaPolicy_t
    cufftXtWorkAreaPolicy_t__enumvalues: dict[int, str]
    double2 = _raw.double2
    float2 = _raw.float2
    libFormat = _raw.libFormat
    libFormat__enumvalues: dict[int, str]
    libFormat_t = _raw.libFormat_t
    libFormat_t__enumvalues: dict[int, str]
    libraryPropertyType = _raw.libraryPropertyType
    libraryPropertyType__enumvalues: dict[int, str]
    libraryPropertyType_t = _raw.libraryPropertyType_t
    libraryPropertyType_t__enumvalues: dict[int, str]
    size_t = _raw.size_t
    struct_CUstream_st = _raw.struct_CUstream_st
    struct_cudaLibXtDesc_t = _raw.struct_cudaLibXtDesc_t
    struct_cudaXtDesc_t = _raw.struct_cudaXtDesc_t
    struct_cufftXt1dFactors_t = _raw.struct_cufftXt1dFactors_t
    struct_double2 = _raw.struct_double2
    struct_float2 = _raw.struct_float2

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa

import ctypes as _c
from typing import Any as _Any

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
def __cufftXtSetJITCallback_12_7(plan: int | _t.Scalar, lto_callback_symbol_name: _t.CharPointer, lto_callback_fatbin: _t.VoidPointer, lto_callback_fatbin_size: int | _t.Scalar, type: int | _t.Scalar, caller_info: _t.PointerTo[_c.c_void_p], /) -> int:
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
cudaStream_t: _t.TypeAlias = _c._Pointer[struct_CUstream_st]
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
def cufftCreate(handle: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftCreate(cufftHandle* handle)"""
@_t.c_function
def cufftDestroy(plan: int | _t.Scalar, /) -> int:
    """cufftResult cufftDestroy(cufftHandle plan)"""
cufftDoubleComplex: _t.TypeAlias = struct_double2
cufftDoubleReal: _t.TypeAlias = _c.c_double
@_t.c_function
def cufftEstimate1d(nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftEstimate2d(nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftEstimate3d(nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftEstimateMany(rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftExecC2C(plan: int | _t.Scalar, idata: _t.PointerTo[struct_float2], odata: _t.PointerTo[struct_float2], direction: int | _t.Scalar, /) -> int:
    """cufftResult cufftExecC2C(cufftHandle plan, cufftComplex* idata, cufftComplex* odata, int direction)"""
@_t.c_function
def cufftExecC2R(plan: int | _t.Scalar, idata: _t.PointerTo[struct_float2], odata: _t.PointerTo[_c.c_float], /) -> int:
    """cufftResult cufftExecC2R(cufftHandle plan, cufftComplex* idata, cufftReal* odata)"""
@_t.c_function
def cufftExecD2Z(plan: int | _t.Scalar, idata: _t.PointerTo[_c.c_double], odata: _t.PointerTo[struct_double2], /) -> int:
    """cufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal* idata, cufftDoubleComplex* odata)"""
@_t.c_function
def cufftExecR2C(plan: int | _t.Scalar, idata: _t.PointerTo[_c.c_float], odata: _t.PointerTo[struct_float2], /) -> int:
    """cufftResult cufftExecR2C(cufftHandle plan, cufftReal* idata, cufftComplex* odata)"""
@_t.c_function
def cufftExecZ2D(plan: int | _t.Scalar, idata: _t.PointerTo[struct_double2], odata: _t.PointerTo[_c.c_double], /) -> int:
    """cufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleReal* odata)"""
@_t.c_function
def cufftExecZ2Z(plan: int | _t.Scalar, idata: _t.PointerTo[struct_double2], odata: _t.PointerTo[struct_double2], direction: int | _t.Scalar, /) -> int:
    """cufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleComplex* odata, int direction)"""
@_t.c_function
def cufftGetPlanPropertyInt64(plan: int | _t.Scalar, property: int | _t.Scalar, returnPtrValue: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long* returnPtrValue)"""
@_t.c_function
def cufftGetProperty(type: int | _t.Scalar, value: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetProperty(libraryPropertyType type, int* value)"""
@_t.c_function
def cufftGetSize(handle: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetSize(cufftHandle handle, size_t* workSize)"""
@_t.c_function
def cufftGetSize1d(handle: int | _t.Scalar, nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftGetSize2d(handle: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftGetSize3d(handle: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftGetSizeMany(handle: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workArea: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetSizeMany(cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workArea)"""
@_t.c_function
def cufftGetSizeMany64(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftGetSizeMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
@_t.c_function
def cufftGetVersion(version: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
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
def cufftMakePlan1d(plan: int | _t.Scalar, nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftMakePlan2d(plan: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftMakePlan3d(plan: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
@_t.c_function
def cufftMakePlanMany(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftMakePlanMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
@_t.c_function
def cufftMakePlanMany64(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
@_t.c_function
def cufftPlan1d(plan: _t.PointerToLike[_c._SimpleCData[int]], nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, /) -> int:
    """cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch)"""
@_t.c_function
def cufftPlan2d(plan: _t.PointerToLike[_c._SimpleCData[int]], nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, /) -> int:
    """cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type)"""
@_t.c_function
def cufftPlan3d(plan: _t.PointerToLike[_c._SimpleCData[int]], nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, /) -> int:
    """cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type)"""
@_t.c_function
def cufftPlanMany(plan: _t.PointerToLike[_c._SimpleCData[int]], rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, /) -> int:
    """cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch)"""
cufftProperty: _t.TypeAlias = _c.c_uint32
cufftProperty__enumvalues: dict[int, str]
cufftProperty_t: _t.TypeAlias = _c.c_uint32
cufftProperty_t__enumvalues: dict[int, str]
cufftReal: _t.TypeAlias = _c.c_float
@_t.c_function
def cufftResetPlanProperty(plan: int | _t.Scalar, property: int | _t.Scalar, /) -> int:
    """cufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property)"""
cufftResult: _t.TypeAlias = _c.c_uint32
cufftResult__enumvalues: dict[int, str]
cufftResult_t: _t.TypeAlias = _c.c_uint32
cufftResult_t__enumvalues: dict[int, str]
@_t.c_function
def cufftSetAutoAllocation(plan: int | _t.Scalar, autoAllocate: int | _t.Scalar, /) -> int:
    """cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)"""
@_t.c_function
def cufftSetPlanPropertyInt64(plan: int | _t.Scalar, property: int | _t.Scalar, inputValueInt: int | _t.Scalar, /) -> int:
    """cufftResult cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, const long long inputValueInt)"""
@_t.c_function
def cufftSetStream(plan: int | _t.Scalar, stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream)"""
@_t.c_function
def cufftSetWorkArea(plan: int | _t.Scalar, workArea: _t.VoidPointer, /) -> int:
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
def cufftXtClearCallback(plan: int | _t.Scalar, cbType: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)"""
cufftXtCopyType: _t.TypeAlias = _c.c_uint32
cufftXtCopyType__enumvalues: dict[int, str]
cufftXtCopyType_t: _t.TypeAlias = _c.c_uint32
cufftXtCopyType_t__enumvalues: dict[int, str]
@_t.c_function
def cufftXtExec(plan: int | _t.Scalar, input: _t.VoidPointer, output: _t.VoidPointer, direction: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtExec(cufftHandle plan, void* input, void* output, int direction)"""
@_t.c_function
def cufftXtExecDescriptor(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], direction: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtExecDescriptor(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
@_t.c_function
def cufftXtExecDescriptorC2C(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], direction: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtExecDescriptorC2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
@_t.c_function
def cufftXtExecDescriptorC2R(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorC2R(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorD2Z(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorD2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorR2C(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorR2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorZ2D(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtExecDescriptorZ2D(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
@_t.c_function
def cufftXtExecDescriptorZ2Z(plan: int | _t.Scalar, input: _t.PointerTo[struct_cudaLibXtDesc_t], output: _t.PointerTo[struct_cudaLibXtDesc_t], direction: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtExecDescriptorZ2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
@_t.c_function
def cufftXtFree(descriptor: _t.PointerTo[struct_cudaLibXtDesc_t], /) -> int:
    """cufftResult cufftXtFree(cudaLibXtDesc* descriptor)"""
@_t.c_function
def cufftXtGetSizeMany(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, inputtype: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, outputtype: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], executiontype: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtGetSizeMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
@_t.c_function
def cufftXtMakePlanMany(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]], inembed: _t.PointerToLike[_c._SimpleCData[int]], istride: int | _t.Scalar, idist: int | _t.Scalar, inputtype: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]], ostride: int | _t.Scalar, odist: int | _t.Scalar, outputtype: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], executiontype: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
@_t.c_function
def cufftXtMalloc(plan: int | _t.Scalar, descriptor: _t.PointerTo[_c._Pointer[struct_cudaLibXtDesc_t]], format: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtMalloc(cufftHandle plan, cudaLibXtDesc** descriptor, cufftXtSubFormat format)"""
@_t.c_function
def cufftXtMemcpy(plan: int | _t.Scalar, dstPointer: _t.VoidPointer, srcPointer: _t.VoidPointer, type: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtMemcpy(cufftHandle plan, void* dstPointer, void* srcPointer, cufftXtCopyType type)"""
@_t.c_function
def cufftXtQueryPlan(plan: int | _t.Scalar, queryStruct: _t.VoidPointer, queryType: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtQueryPlan(cufftHandle plan, void* queryStruct, cufftXtQueryType queryType)"""
cufftXtQueryType: _t.TypeAlias = _c.c_uint32
cufftXtQueryType__enumvalues: dict[int, str]
cufftXtQueryType_t: _t.TypeAlias = _c.c_uint32
cufftXtQueryType_t__enumvalues: dict[int, str]
@_t.c_function
def cufftXtSetCallback(plan: int | _t.Scalar, callback_routine: _t.PointerTo[_c.c_void_p], cbType: int | _t.Scalar, caller_info: _t.PointerTo[_c.c_void_p], /) -> int:
    """cufftResult cufftXtSetCallback(cufftHandle plan, void** callback_routine, cufftXtCallbackType cbType, void** caller_info)"""
@_t.c_function
def cufftXtSetCallbackSharedSize(plan: int | _t.Scalar, cbType: int | _t.Scalar, sharedSize: int | _t.Scalar, /) -> int:
    """cufftResult cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize)"""
@_t.c_function
def cufftXtSetGPUs(handle: int | _t.Scalar, nGPUs: int | _t.Scalar, whichGPUs: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """cufftResult cufftXtSetGPUs(cufftHandle handle, int nGPUs, int* whichGPUs)"""
@_t.c_function
def cufftXtSetJITCallback(plan: int | _t.Scalar, lto_callback_symbol_name: _t.PointerTo[_Any], lto_callback_fatbin: _t.PointerTo[_Any], lto_callback_fatbin_size: int | _t.Scalar, type: int | _t.Scalar, caller_info: _t.PointerTo[_Any], /) -> int:
    """cufftResult cufftXtSetJITCallback(cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info)"""
@_t.c_function
def cufftXtSetWorkArea(plan: int | _t.Scalar, workArea: _t.PointerTo[_c.c_void_p], /) -> int:
    """cufftResult cufftXtSetWorkArea(cufftHandle plan, void** workArea)"""
@_t.c_function
def cufftXtSetWorkAreaPolicy(plan: int | _t.Scalar, policy: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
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
    version: _t.Field[int, int | _t.Scalar]
    descriptor: _t.Field[_c._Pointer[struct_cudaXtDesc_t], _t.PointerField]
    library: _t.Field[int, int | _t.Scalar]
    subFormat: _t.Field[int, int | _t.Scalar]
    libDescriptor: _t.Field[int | None, int | _c.c_void_p | None]
    def __init__(self, version: int | _t.Scalar = ..., descriptor: _t.PointerField = ..., library: int | _t.Scalar = ..., subFormat: int | _t.Scalar = ..., libDescriptor: int | _c.c_void_p | None = ...) -> None: ...
class struct_cudaXtDesc_t(_t.Structure):
    version: _t.Field[int, int | _t.Scalar]
    nGPUs: _t.Field[int, int | _t.Scalar]
    GPUs: _t.Field[_c.Array[_c.c_int32], _c.Array[_c.c_int32] | tuple[_Any, ...]]
    data: _t.Field[_c.Array[_c.c_void_p], _c.Array[_c.c_void_p] | tuple[_Any, ...]]
    size: _t.Field[_c.Array[_c.c_uint64], _c.Array[_c.c_uint64] | tuple[_Any, ...]]
    cudaXtState: _t.Field[int | None, int | _c.c_void_p | None]
    def __init__(self, version: int | _t.Scalar = ..., nGPUs: int | _t.Scalar = ..., GPUs: _c.Array[_c.c_int32] | tuple[_Any, ...] = ..., data: _c.Array[_c.c_void_p] | tuple[_Any, ...] = ..., size: _c.Array[_c.c_uint64] | tuple[_Any, ...] = ..., cudaXtState: int | _c.c_void_p | None = ...) -> None: ...
class struct_cufftXt1dFactors_t(_t.Structure):
    size: _t.Field[int, int | _t.Scalar]
    stringCount: _t.Field[int, int | _t.Scalar]
    stringLength: _t.Field[int, int | _t.Scalar]
    substringLength: _t.Field[int, int | _t.Scalar]
    factor1: _t.Field[int, int | _t.Scalar]
    factor2: _t.Field[int, int | _t.Scalar]
    stringMask: _t.Field[int, int | _t.Scalar]
    substringMask: _t.Field[int, int | _t.Scalar]
    factor1Mask: _t.Field[int, int | _t.Scalar]
    factor2Mask: _t.Field[int, int | _t.Scalar]
    stringShift: _t.Field[int, int | _t.Scalar]
    substringShift: _t.Field[int, int | _t.Scalar]
    factor1Shift: _t.Field[int, int | _t.Scalar]
    factor2Shift: _t.Field[int, int | _t.Scalar]
    def __init__(self, size: int | _t.Scalar = ..., stringCount: int | _t.Scalar = ..., stringLength: int | _t.Scalar = ..., substringLength: int | _t.Scalar = ..., factor1: int | _t.Scalar = ..., factor2: int | _t.Scalar = ..., stringMask: int | _t.Scalar = ..., substringMask: int | _t.Scalar = ..., factor1Mask: int | _t.Scalar = ..., factor2Mask: int | _t.Scalar = ..., stringShift: int | _t.Scalar = ..., substringShift: int | _t.Scalar = ..., factor1Shift: int | _t.Scalar = ..., factor2Shift: int | _t.Scalar = ...) -> None: ...
from .cudart import struct_double2 as struct_double2
from .cudart import struct_float2 as struct_float2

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
    @staticmethod
    def cufftCreate(handle: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftCreate(cufftHandle* handle)"""
    @staticmethod
    def cufftDestroy(plan: int | _t.Scalar, /) -> int:
        """cufftResult cufftDestroy(cufftHandle plan)"""
    cufftDoubleComplex = _raw.cufftDoubleComplex
    cufftDoubleReal = _raw.cufftDoubleReal
    @staticmethod
    def cufftEstimate1d(nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t* workSize)"""
    @staticmethod
    def cufftEstimate2d(nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t* workSize)"""
    @staticmethod
    def cufftEstimate3d(nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t* workSize)"""
    @staticmethod
    def cufftEstimateMany(rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
    @staticmethod
    def cufftExecC2C(plan: int | _t.Scalar, idata: _t.PointerTo[_raw.struct_float2] | _t.DeviceMemory, odata: _t.PointerTo[_raw.struct_float2] | _t.DeviceMemory, direction: int | _t.Scalar, /) -> int:
        """cufftResult cufftExecC2C(cufftHandle plan, cufftComplex* idata, cufftComplex* odata, int direction)"""
    @staticmethod
    def cufftExecC2R(plan: int | _t.Scalar, idata: _t.PointerTo[_raw.struct_float2] | _t.DeviceMemory, odata: _t.PointerTo[_c.c_float] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftExecC2R(cufftHandle plan, cufftComplex* idata, cufftReal* odata)"""
    @staticmethod
    def cufftExecD2Z(plan: int | _t.Scalar, idata: _t.PointerTo[_c.c_double] | _t.DeviceMemory, odata: _t.PointerTo[_raw.struct_double2] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal* idata, cufftDoubleComplex* odata)"""
    @staticmethod
    def cufftExecR2C(plan: int | _t.Scalar, idata: _t.PointerTo[_c.c_float] | _t.DeviceMemory, odata: _t.PointerTo[_raw.struct_float2] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftExecR2C(cufftHandle plan, cufftReal* idata, cufftComplex* odata)"""
    @staticmethod
    def cufftExecZ2D(plan: int | _t.Scalar, idata: _t.PointerTo[_raw.struct_double2] | _t.DeviceMemory, odata: _t.PointerTo[_c.c_double] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleReal* odata)"""
    @staticmethod
    def cufftExecZ2Z(plan: int | _t.Scalar, idata: _t.PointerTo[_raw.struct_double2] | _t.DeviceMemory, odata: _t.PointerTo[_raw.struct_double2] | _t.DeviceMemory, direction: int | _t.Scalar, /) -> int:
        """cufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleComplex* odata, int direction)"""
    @staticmethod
    def cufftGetPlanPropertyInt64(plan: int | _t.Scalar, property: int | _t.Scalar, returnPtrValue: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long* returnPtrValue)"""
    @staticmethod
    def cufftGetProperty(type: int | _t.Scalar, value: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetProperty(libraryPropertyType type, int* value)"""
    @staticmethod
    def cufftGetSize(handle: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetSize(cufftHandle handle, size_t* workSize)"""
    @staticmethod
    def cufftGetSize1d(handle: int | _t.Scalar, nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type, int batch, size_t* workSize)"""
    @staticmethod
    def cufftGetSize2d(handle: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType type, size_t* workSize)"""
    @staticmethod
    def cufftGetSize3d(handle: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
    @staticmethod
    def cufftGetSizeMany(handle: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workArea: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetSizeMany(cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workArea)"""
    @staticmethod
    def cufftGetSizeMany64(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetSizeMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
    @staticmethod
    def cufftGetVersion(version: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftGetVersion(int* version)"""
    cufftHandle = _raw.cufftHandle
    cufftJITCallbackLoadC = _raw.cufftJITCallbackLoadC
    cufftJITCallbackLoadD = _raw.cufftJITCallbackLoadD
    cufftJITCallbackLoadR = _raw.cufftJITCallbackLoadR
    cufftJITCallbackLoadZ = _raw.cufftJITCallbackLoadZ
    cufftJITCallbackStoreC = _raw.cufftJITCallbackStoreC
    cufftJITCallbackStoreD = _raw.cufftJITCallbackStoreD
    cufftJITCallbackStoreR = _raw.cufftJITCallbackStoreR
    cufftJITCallbackStoreZ = _raw.cufftJITCallbackStoreZ
    @staticmethod
    def cufftMakePlan1d(plan: int | _t.Scalar, nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize)"""
    @staticmethod
    def cufftMakePlan2d(plan: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize)"""
    @staticmethod
    def cufftMakePlan3d(plan: int | _t.Scalar, nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize)"""
    @staticmethod
    def cufftMakePlanMany(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftMakePlanMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize)"""
    @staticmethod
    def cufftMakePlanMany64(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize)"""
    @staticmethod
    def cufftPlan1d(plan: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, nx: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, /) -> int:
        """cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch)"""
    @staticmethod
    def cufftPlan2d(plan: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, nx: int | _t.Scalar, ny: int | _t.Scalar, type: int | _t.Scalar, /) -> int:
        """cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type)"""
    @staticmethod
    def cufftPlan3d(plan: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, nx: int | _t.Scalar, ny: int | _t.Scalar, nz: int | _t.Scalar, type: int | _t.Scalar, /) -> int:
        """cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type)"""
    @staticmethod
    def cufftPlanMany(plan: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, type: int | _t.Scalar, batch: int | _t.Scalar, /) -> int:
        """cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch)"""
    cufftProperty = _raw.cufftProperty
    cufftProperty__enumvalues: dict[int, str]
    cufftProperty_t = _raw.cufftProperty_t
    cufftProperty_t__enumvalues: dict[int, str]
    cufftReal = _raw.cufftReal
    @staticmethod
    def cufftResetPlanProperty(plan: int | _t.Scalar, property: int | _t.Scalar, /) -> int:
        """cufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property)"""
    cufftResult = _raw.cufftResult
    cufftResult__enumvalues: dict[int, str]
    cufftResult_t = _raw.cufftResult_t
    cufftResult_t__enumvalues: dict[int, str]
    @staticmethod
    def cufftSetAutoAllocation(plan: int | _t.Scalar, autoAllocate: int | _t.Scalar, /) -> int:
        """cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)"""
    @staticmethod
    def cufftSetPlanPropertyInt64(plan: int | _t.Scalar, property: int | _t.Scalar, inputValueInt: int | _t.Scalar, /) -> int:
        """cufftResult cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, const long long inputValueInt)"""
    @staticmethod
    def cufftSetStream(plan: int | _t.Scalar, stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream)"""
    @staticmethod
    def cufftSetWorkArea(plan: int | _t.Scalar, workArea: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, /) -> int:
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
    def cufftXtClearCallback(plan: int | _t.Scalar, cbType: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)"""
    cufftXtCopyType = _raw.cufftXtCopyType
    cufftXtCopyType__enumvalues: dict[int, str]
    cufftXtCopyType_t = _raw.cufftXtCopyType_t
    cufftXtCopyType_t__enumvalues: dict[int, str]
    @staticmethod
    def cufftXtExec(plan: int | _t.Scalar, input: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, output: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, direction: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtExec(cufftHandle plan, void* input, void* output, int direction)"""
    @staticmethod
    def cufftXtExecDescriptor(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, direction: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtExecDescriptor(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
    @staticmethod
    def cufftXtExecDescriptorC2C(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, direction: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtExecDescriptorC2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
    @staticmethod
    def cufftXtExecDescriptorC2R(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtExecDescriptorC2R(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @staticmethod
    def cufftXtExecDescriptorD2Z(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtExecDescriptorD2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @staticmethod
    def cufftXtExecDescriptorR2C(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtExecDescriptorR2C(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @staticmethod
    def cufftXtExecDescriptorZ2D(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtExecDescriptorZ2D(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output)"""
    @staticmethod
    def cufftXtExecDescriptorZ2Z(plan: int | _t.Scalar, input: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, output: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, direction: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtExecDescriptorZ2Z(cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction)"""
    @staticmethod
    def cufftXtFree(descriptor: _t.PointerTo[_raw.struct_cudaLibXtDesc_t] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtFree(cudaLibXtDesc* descriptor)"""
    @staticmethod
    def cufftXtGetSizeMany(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, inputtype: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, outputtype: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, executiontype: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtGetSizeMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
    @staticmethod
    def cufftXtMakePlanMany(plan: int | _t.Scalar, rank: int | _t.Scalar, n: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, inembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, istride: int | _t.Scalar, idist: int | _t.Scalar, inputtype: int | _t.Scalar, onembed: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, ostride: int | _t.Scalar, odist: int | _t.Scalar, outputtype: int | _t.Scalar, batch: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, executiontype: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype)"""
    @staticmethod
    def cufftXtMalloc(plan: int | _t.Scalar, descriptor: _t.PointerTo[_c._Pointer[_raw.struct_cudaLibXtDesc_t]] | _t.DeviceMemory, format: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtMalloc(cufftHandle plan, cudaLibXtDesc** descriptor, cufftXtSubFormat format)"""
    @staticmethod
    def cufftXtMemcpy(plan: int | _t.Scalar, dstPointer: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, srcPointer: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, type: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtMemcpy(cufftHandle plan, void* dstPointer, void* srcPointer, cufftXtCopyType type)"""
    @staticmethod
    def cufftXtQueryPlan(plan: int | _t.Scalar, queryStruct: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, queryType: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtQueryPlan(cufftHandle plan, void* queryStruct, cufftXtQueryType queryType)"""
    cufftXtQueryType = _raw.cufftXtQueryType
    cufftXtQueryType__enumvalues: dict[int, str]
    cufftXtQueryType_t = _raw.cufftXtQueryType_t
    cufftXtQueryType_t__enumvalues: dict[int, str]
    @staticmethod
    def cufftXtSetCallback(plan: int | _t.Scalar, callback_routine: _t.PointerTo[_c.c_void_p] | _t.DeviceMemory, cbType: int | _t.Scalar, caller_info: _t.PointerTo[_c.c_void_p] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtSetCallback(cufftHandle plan, void** callback_routine, cufftXtCallbackType cbType, void** caller_info)"""
    @staticmethod
    def cufftXtSetCallbackSharedSize(plan: int | _t.Scalar, cbType: int | _t.Scalar, sharedSize: int | _t.Scalar, /) -> int:
        """cufftResult cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize)"""
    @staticmethod
    def cufftXtSetGPUs(handle: int | _t.Scalar, nGPUs: int | _t.Scalar, whichGPUs: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtSetGPUs(cufftHandle handle, int nGPUs, int* whichGPUs)"""
    @staticmethod
    def cufftXtSetJITCallback(plan: int | _t.Scalar, lto_callback_symbol_name: _t.PointerTo[_Any], lto_callback_fatbin: _t.PointerTo[_Any] | _t.DeviceMemory, lto_callback_fatbin_size: int | _t.Scalar, type: int | _t.Scalar, caller_info: _t.PointerTo[_Any] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtSetJITCallback(cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info)"""
    @staticmethod
    def cufftXtSetWorkArea(plan: int | _t.Scalar, workArea: _t.PointerTo[_c.c_void_p] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtSetWorkArea(cufftHandle plan, void** workArea)"""
    @staticmethod
    def cufftXtSetWorkAreaPolicy(plan: int | _t.Scalar, policy: int | _t.Scalar, workSize: _t.PointerToLike[_c._SimpleCData[int]] | _t.DeviceMemory, /) -> int:
        """cufftResult cufftXtSetWorkAreaPolicy(cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t* workSize)"""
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

# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import cusolver as _raw
from ._typing.helpers import *

CUBLAS_DIAG_NON_UNIT: int
CUBLAS_DIAG_UNIT: int
CUBLAS_DIRECT_BACKWARD: int
CUBLAS_DIRECT_FORWARD: int
CUBLAS_FILL_MODE_FULL: int
CUBLAS_FILL_MODE_LOWER: int
CUBLAS_FILL_MODE_UPPER: int
CUBLAS_OP_C: int
CUBLAS_OP_CONJG: int
CUBLAS_OP_HERMITAN: int
CUBLAS_OP_N: int
CUBLAS_OP_T: int
CUBLAS_SIDE_LEFT: int
CUBLAS_SIDE_RIGHT: int
CUBLAS_STOREV_COLUMNWISE: int
CUBLAS_STOREV_ROWWISE: int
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
CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: int
CUDA_EMULATION_MANTISSA_CONTROL_FIXED: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: int
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: int
CUDA_EMULATION_STRATEGY_DEFAULT: int
CUDA_EMULATION_STRATEGY_EAGER: int
CUDA_EMULATION_STRATEGY_PERFORMANT: int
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
CUSOLVERDN_GETRF: int
CUSOLVERDN_POTRF: int
CUSOLVERDN_SYEVBATCHED: int
CUSOLVERRF_FACTORIZATION_ALG0: int
CUSOLVERRF_FACTORIZATION_ALG1: int
CUSOLVERRF_FACTORIZATION_ALG2: int
CUSOLVERRF_MATRIX_FORMAT_CSC: int
CUSOLVERRF_MATRIX_FORMAT_CSR: int
CUSOLVERRF_NUMERIC_BOOST_NOT_USED: int
CUSOLVERRF_NUMERIC_BOOST_USED: int
CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: int
CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: int
CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: int
CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: int
CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: int
CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: int
CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: int
CUSOLVERRF_UNIT_DIAGONAL_STORED_L: int
CUSOLVERRF_UNIT_DIAGONAL_STORED_U: int
CUSOLVER_ALG_0: int
CUSOLVER_ALG_1: int
CUSOLVER_ALG_2: int
CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: int
CUSOLVER_C_16BF: int
CUSOLVER_C_16F: int
CUSOLVER_C_32F: int
CUSOLVER_C_64F: int
CUSOLVER_C_8I: int
CUSOLVER_C_8U: int
CUSOLVER_C_AP: int
CUSOLVER_C_TF32: int
CUSOLVER_DEFAULT_MATH: int
CUSOLVER_DETERMINISTIC_RESULTS: int
CUSOLVER_EIG_MODE_NOVECTOR: int
CUSOLVER_EIG_MODE_VECTOR: int
CUSOLVER_EIG_RANGE_ALL: int
CUSOLVER_EIG_RANGE_I: int
CUSOLVER_EIG_RANGE_V: int
CUSOLVER_EIG_TYPE_1: int
CUSOLVER_EIG_TYPE_2: int
CUSOLVER_EIG_TYPE_3: int
CUSOLVER_FP32_EMULATED_BF16X9_MATH: int
CUSOLVER_FP32_FP64_EMULATED_MATH: int
CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH: int
CUSOLVER_FRO_NORM: int
CUSOLVER_INF_NORM: int
CUSOLVER_IRS_REFINE_CLASSICAL: int
CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: int
CUSOLVER_IRS_REFINE_GMRES: int
CUSOLVER_IRS_REFINE_GMRES_GMRES: int
CUSOLVER_IRS_REFINE_GMRES_NOPCOND: int
CUSOLVER_IRS_REFINE_NONE: int
CUSOLVER_IRS_REFINE_NOT_SET: int
CUSOLVER_MAX_NORM: int
CUSOLVER_ONE_NORM: int
CUSOLVER_PREC_DD: int
CUSOLVER_PREC_SHT: int
CUSOLVER_PREC_SS: int
CUSOLVER_R_16BF: int
CUSOLVER_R_16F: int
CUSOLVER_R_32F: int
CUSOLVER_R_64F: int
CUSOLVER_R_8I: int
CUSOLVER_R_8U: int
CUSOLVER_R_AP: int
CUSOLVER_R_TF32: int
CUSOLVER_STATUS_ALLOC_FAILED: int
CUSOLVER_STATUS_ARCH_MISMATCH: int
CUSOLVER_STATUS_EXECUTION_FAILED: int
CUSOLVER_STATUS_INTERNAL_ERROR: int
CUSOLVER_STATUS_INVALID_LICENSE: int
CUSOLVER_STATUS_INVALID_VALUE: int
CUSOLVER_STATUS_INVALID_WORKSPACE: int
CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: int
CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: int
CUSOLVER_STATUS_IRS_INTERNAL_ERROR: int
CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: int
CUSOLVER_STATUS_IRS_NOT_SUPPORTED: int
CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: int
CUSOLVER_STATUS_IRS_OUT_OF_RANGE: int
CUSOLVER_STATUS_IRS_PARAMS_INVALID: int
CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: int
CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: int
CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: int
CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: int
CUSOLVER_STATUS_MAPPING_ERROR: int
CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
CUSOLVER_STATUS_NOT_INITIALIZED: int
CUSOLVER_STATUS_NOT_SUPPORTED: int
CUSOLVER_STATUS_SUCCESS: int
CUSOLVER_STATUS_ZERO_PIVOT: int
CUSOLVER_VERSION: int
CUSOLVER_VER_BUILD: int
CUSOLVER_VER_MAJOR: int
CUSOLVER_VER_MINOR: int
CUSOLVER_VER_PATCH: int
FILE: _t.TypeAlias = struct__IO_FILE
MAJOR_VERSION: int
MINOR_VERSION: int
PATCH_LEVEL: int
csrqrInfo_t: _t.TypeAlias = _t.Handle[struct_csrqrInfo]
cuComplex: _t.TypeAlias = struct_float2
cuDoubleComplex: _t.TypeAlias = struct_double2
cuFloatComplex: _t.TypeAlias = struct_float2
cublasDiagType_t: _t.TypeAlias = _c.c_uint32
cublasDiagType_t__enumvalues: dict[int, str]
cublasFillMode_t: _t.TypeAlias = _c.c_uint32
cublasFillMode_t__enumvalues: dict[int, str]
cublasOperation_t: _t.TypeAlias = _c.c_uint32
cublasOperation_t__enumvalues: dict[int, str]
cublasSideMode_t: _t.TypeAlias = _c.c_uint32
cublasSideMode_t__enumvalues: dict[int, str]
cudaDataType: _t.TypeAlias = _c.c_uint32
cudaDataType__enumvalues: dict[int, str]
cudaDataType_t: _t.TypeAlias = _c.c_uint32
cudaDataType_t__enumvalues: dict[int, str]
cudaEmulationMantissaControl_t: _t.TypeAlias = _c.c_uint32
cudaEmulationMantissaControl_t__enumvalues: dict[int, str]
cudaEmulationSpecialValuesSupport_t: _t.TypeAlias = _c.c_uint32
cudaEmulationSpecialValuesSupport_t__enumvalues: dict[int, str]
cudaEmulationStrategy_t: _t.TypeAlias = _c.c_uint32
cudaEmulationStrategy_t__enumvalues: dict[int, str]
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
cusolverAlgMode_t: _t.TypeAlias = _c.c_uint32
cusolverAlgMode_t__enumvalues: dict[int, str]
cusolverDeterministicMode_t: _t.TypeAlias = _c.c_uint32
cusolverDeterministicMode_t__enumvalues: dict[int, str]
cusolverDirectMode_t: _t.TypeAlias = _c.c_uint32
cusolverDirectMode_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverDnCCgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCCgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCCgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCCgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCCgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCCgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCCgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCCgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCEgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCEgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCEgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCEgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCEgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCEgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCEgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCEgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCKgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCKgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCKgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCKgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCKgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCKgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCKgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCKgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCYgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCYgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCYgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCYgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCYgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCYgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnCYgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_float2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_float2], lddb: _t.Int, dX: _t.PointerTo[struct_float2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCYgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnCgebrd(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, TAUQ: _t.PointerTo[struct_float2], TAUP: _t.PointerTo[struct_float2], Work: _t.PointerTo[struct_float2], Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgebrd(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, float* D, float* E, cuComplex* TAUQ, cuComplex* TAUP, cuComplex* Work, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnCgebrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
@_t.c_function
def cusolverDnCgeqrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, TAU: _t.PointerTo[struct_float2], Workspace: _t.PointerTo[struct_float2], Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgeqrf(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* TAU, cuComplex* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnCgeqrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnCgesvd(handle: _t.PointerTo[struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_float2], ldu: _t.Int, VT: _t.PointerTo[struct_float2], ldvt: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, rwork: _t.FloatPointer, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* VT, int ldvt, cuComplex* work, int lwork, float* rwork, int* info)"""
@_t.c_function
def cusolverDnCgesvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def cusolverDnCgesvdaStridedBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[struct_float2], lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer, strideS: _t.Int, d_U: _t.PointerTo[struct_float2], ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[struct_float2], ldv: _t.Int, strideV: _t.Int, d_work: _t.PointerTo[struct_float2], lwork: _t.Int, d_info: _t.IntPointer, h_R_nrmF: _t.DoublePointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A, int lda, long long strideA, float* d_S, long long strideS, cuComplex* d_U, int ldu, long long strideU, cuComplex* d_V, int ldv, long long strideV, cuComplex* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
@_t.c_function
def cusolverDnCgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[struct_float2], lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer, strideS: _t.Int, d_U: _t.PointerTo[struct_float2], ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[struct_float2], ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A, int lda, long long strideA, const float* d_S, long long strideS, const cuComplex* d_U, int ldu, long long strideU, const cuComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
@_t.c_function
def cusolverDnCgesvdj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_float2], ldu: _t.Int, V: _t.PointerTo[struct_float2], ldv: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnCgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnCgesvdjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_float2], ldu: _t.Int, V: _t.PointerTo[struct_float2], ldv: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnCgesvdjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_float2], ldu: _t.Int, V: _t.PointerTo[struct_float2], ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuComplex* A, int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnCgesvdj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_float2], ldu: _t.Int, V: _t.PointerTo[struct_float2], ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnCgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuComplex* A, int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnCgetrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, Workspace: _t.PointerTo[struct_float2], devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgetrf(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* Workspace, int* devIpiv, int* devInfo)"""
@_t.c_function
def cusolverDnCgetrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnCgetrs(handle: _t.PointerTo[struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_float2], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* A, int lda, const int* devIpiv, cuComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnCheevd(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCheevd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnCheevdx(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCheevdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnCheevj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnCheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnCheevjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnCheevjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnCheevj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnCheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnChegvd(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnChegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnChegvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnChegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnChegvdx(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnChegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnChegvdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnChegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnChegvj(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnChegvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnChegvj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnChegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, const float* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnChetrd(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, d: _t.FloatPointer, e: _t.FloatPointer, tau: _t.PointerTo[struct_float2], work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnChetrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* d, float* e, cuComplex* tau, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnChetrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, d: _t.FloatPointer, e: _t.FloatPointer, tau: _t.PointerTo[struct_float2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnChetrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* d, const float* e, const cuComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnClaswp(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer, incx: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnClaswp(cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
@_t.c_function
def cusolverDnClauum(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnClauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnClauum_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnClauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnCpotrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, Workspace: _t.PointerTo[struct_float2], Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnCpotrfBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.HandlePointer[struct_float2], lda: _t.Int, infoArray: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex** Aarray, int lda, int* infoArray, int batchSize)"""
@_t.c_function
def cusolverDnCpotrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnCpotri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnCpotri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnCpotrs(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex* A, int lda, cuComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnCpotrsBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_float2], lda: _t.Int, B: _t.HandlePointer[struct_float2], ldb: _t.Int, d_info: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnCpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuComplex** A, int lda, cuComplex** B, int ldb, int* d_info, int batchSize)"""
@_t.c_function
def cusolverDnCreate(handle: _t.HandlePointer[struct_cusolverDnContext], /) -> int:
    """cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t* handle)"""
@_t.c_function
def cusolverDnCreateGesvdjInfo(info: _t.HandlePointer[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnCreateGesvdjInfo(gesvdjInfo_t* info)"""
@_t.c_function
def cusolverDnCreateParams(params: _t.HandlePointer[struct_cusolverDnParams], /) -> int:
    """cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t* params)"""
@_t.c_function
def cusolverDnCreateSyevjInfo(info: _t.HandlePointer[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnCreateSyevjInfo(syevjInfo_t* info)"""
@_t.c_function
def cusolverDnCsytrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* ipiv, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCsytrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCsytrf_bufferSize(cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnCsytri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCsytri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, ipiv: _t.IntPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv, int* lwork)"""
@_t.c_function
def cusolverDnCungbr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCungbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCungbr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCungbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnCungqr(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCungqr(cusolverDnHandle_t handle, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCungqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnCungtr(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCungtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCungtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCungtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnCunmqr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], C: _t.PointerTo[struct_float2], ldc: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, cuComplex* C, int ldc, cuComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnCunmqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], C: _t.PointerTo[struct_float2], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnCunmtr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], C: _t.PointerTo[struct_float2], ldc: _t.Int, work: _t.PointerTo[struct_float2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCunmtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, cuComplex* A, int lda, cuComplex* tau, cuComplex* C, int ldc, cuComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnCunmtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_float2], lda: _t.Int, tau: _t.PointerTo[struct_float2], C: _t.PointerTo[struct_float2], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnCunmtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnDBgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDBgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDBgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDBgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDBgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDBgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDBgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDBgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDDgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDDgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDDgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDDgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDDgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDDgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDDgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDDgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDHgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDHgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDHgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDHgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDHgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDHgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDHgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDHgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDSgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDSgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDSgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDSgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDSgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDSgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDSgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDSgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDXgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDXgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDXgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDXgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDXgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDXgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnDXgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.DoublePointer, lddb: _t.Int, dX: _t.DoublePointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDXgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnDestroy(handle: _t.PointerTo[struct_cusolverDnContext], /) -> int:
    """cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t handle)"""
@_t.c_function
def cusolverDnDestroyGesvdjInfo(info: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDestroyGesvdjInfo(gesvdjInfo_t info)"""
@_t.c_function
def cusolverDnDestroyParams(params: _t.PointerTo[struct_cusolverDnParams], /) -> int:
    """cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t params)"""
@_t.c_function
def cusolverDnDestroySyevjInfo(info: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDestroySyevjInfo(syevjInfo_t info)"""
@_t.c_function
def cusolverDnDgebrd(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, TAUQ: _t.DoublePointer, TAUP: _t.DoublePointer, Work: _t.DoublePointer, Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgebrd(cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* TAUQ, double* TAUP, double* Work, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnDgebrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
@_t.c_function
def cusolverDnDgeqrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, TAU: _t.DoublePointer, Workspace: _t.DoublePointer, Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgeqrf(cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* TAU, double* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnDgeqrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnDgesvd(handle: _t.PointerTo[struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, VT: _t.DoublePointer, ldvt: _t.Int, work: _t.DoublePointer, lwork: _t.Int, rwork: _t.DoublePointer, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* VT, int ldvt, double* work, int lwork, double* rwork, int* info)"""
@_t.c_function
def cusolverDnDgesvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def cusolverDnDgesvdaStridedBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.DoublePointer, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer, strideS: _t.Int, d_U: _t.DoublePointer, ldu: _t.Int, strideU: _t.Int, d_V: _t.DoublePointer, ldv: _t.Int, strideV: _t.Int, d_work: _t.DoublePointer, lwork: _t.Int, d_info: _t.IntPointer, h_R_nrmF: _t.DoublePointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A, int lda, long long strideA, double* d_S, long long strideS, double* d_U, int ldu, long long strideU, double* d_V, int ldv, long long strideV, double* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
@_t.c_function
def cusolverDnDgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.DoublePointer, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer, strideS: _t.Int, d_U: _t.DoublePointer, ldu: _t.Int, strideU: _t.Int, d_V: _t.DoublePointer, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A, int lda, long long strideA, const double* d_S, long long strideS, const double* d_U, int ldu, long long strideU, const double* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
@_t.c_function
def cusolverDnDgesvdj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnDgesvdjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnDgesvdjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnDgesvdj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnDgetrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, Workspace: _t.DoublePointer, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgetrf(cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* Workspace, int* devIpiv, int* devInfo)"""
@_t.c_function
def cusolverDnDgetrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnDgetrs(handle: _t.PointerTo[struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* A, int lda, const int* devIpiv, double* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnDlaswp(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.DoublePointer, lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer, incx: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDlaswp(cusolverDnHandle_t handle, int n, double* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
@_t.c_function
def cusolverDnDlauum(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnDlauum_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnDorgbr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDorgbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDorgbr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDorgbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
@_t.c_function
def cusolverDnDorgqr(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDorgqr(cusolverDnHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDorgqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
@_t.c_function
def cusolverDnDorgtr(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDorgtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const double* tau, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDorgtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDorgtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda, const double* tau, int* lwork)"""
@_t.c_function
def cusolverDnDormqr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnDormqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnDormtr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDormtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDormtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDormtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnDpotrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, Workspace: _t.DoublePointer, Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnDpotrfBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.PointerPointer, lda: _t.Int, infoArray: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double** Aarray, int lda, int* infoArray, int batchSize)"""
@_t.c_function
def cusolverDnDpotrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnDpotri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnDpotri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnDpotrs(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double* A, int lda, double* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnDpotrsBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, d_info: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* d_info, int batchSize)"""
@_t.c_function
def cusolverDnDsyevd(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsyevd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnDsyevdx(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsyevdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnDsyevj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnDsyevjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnDsyevjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnDsyevj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnDsygvd(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsygvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnDsygvdx(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsygvdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnDsygvj(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnDsygvj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnDsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnDsytrd(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, d: _t.DoublePointer, e: _t.DoublePointer, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsytrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* d, double* e, double* tau, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsytrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, d: _t.DoublePointer, e: _t.DoublePointer, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsytrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda, const double* d, const double* e, const double* tau, int* lwork)"""
@_t.c_function
def cusolverDnDsytrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsytrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsytrf_bufferSize(cusolverDnHandle_t handle, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnDsytri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.DoublePointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv, double* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnDsytri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, ipiv: _t.IntPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnDsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv, int* lwork)"""
cusolverDnFunction_t: _t.TypeAlias = _c.c_uint32
cusolverDnFunction_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverDnGeqrf(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, computeType: _t.Int, pBuffer: _t.VoidPointer, workspaceInBytes: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnGeqrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, computeType: _t.Int, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau, cudaDataType computeType, size_t* workspaceInBytes)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnGesvd(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer, dataTypeU: _t.Int, U: _t.VoidPointer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer, ldvt: _t.Int, computeType: _t.Int, pBuffer: _t.VoidPointer, workspaceInBytes: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT, int64_t ldvt, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnGesvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer, dataTypeU: _t.Int, U: _t.VoidPointer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType, size_t* workspaceInBytes)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnGetDeterministicMode(handle: _t.PointerTo[struct_cusolverDnContext], mode: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetDeterministicMode(cusolverDnHandle_t handle, cusolverDeterministicMode_t* mode)"""
@_t.c_function
def cusolverDnGetEmulationSpecialValuesSupport(handle: _t.PointerTo[struct_cusolverDnContext], mask: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetEmulationSpecialValuesSupport(cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t* mask)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnGetEmulationStrategy(handle: _t.PointerTo[struct_cusolverDnContext], strategy: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetEmulationStrategy(cusolverDnHandle_t handle, cudaEmulationStrategy_t* strategy)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnGetFixedPointEmulationMantissaBitOffset(handle: _t.PointerTo[struct_cusolverDnContext], mantissaBitOffset: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetFixedPointEmulationMantissaBitOffset(cusolverDnHandle_t handle, int* mantissaBitOffset)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnGetFixedPointEmulationMantissaControl(handle: _t.PointerTo[struct_cusolverDnContext], control: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetFixedPointEmulationMantissaControl(cusolverDnHandle_t handle, cudaEmulationMantissaControl_t* control)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnGetFixedPointEmulationMaxMantissaBitCount(handle: _t.PointerTo[struct_cusolverDnContext], mantissaBitCount: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetFixedPointEmulationMaxMantissaBitCount(cusolverDnHandle_t handle, int* mantissaBitCount)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnGetMathMode(handle: _t.PointerTo[struct_cusolverDnContext], mode: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetMathMode(cusolverDnHandle_t handle, cusolverMathMode_t* mode)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnGetStream(handle: _t.PointerTo[struct_cusolverDnContext], streamId: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cusolverStatus_t cusolverDnGetStream(cusolverDnHandle_t handle, cudaStream_t* streamId)"""
@_t.c_function
def cusolverDnGetrf(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, ipiv: _t.IntPointer, computeType: _t.Int, pBuffer: _t.VoidPointer, workspaceInBytes: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnGetrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytes)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnGetrs(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], trans: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, ipiv: _t.IntPointer, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnGetrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)

    Not in the headers of CUDA 13.2."""
cusolverDnHandle_t: _t.TypeAlias = _t.Handle[struct_cusolverDnContext]
@_t.c_function
def cusolverDnIRSInfosCreate(infos_ptr: _t.HandlePointer[struct_cusolverDnIRSInfos], /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosCreate(cusolverDnIRSInfos_t* infos_ptr)"""
@_t.c_function
def cusolverDnIRSInfosDestroy(infos: _t.PointerTo[struct_cusolverDnIRSInfos], /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosDestroy(cusolverDnIRSInfos_t infos)"""
@_t.c_function
def cusolverDnIRSInfosGetMaxIters(infos: _t.PointerTo[struct_cusolverDnIRSInfos], maxiters: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosGetMaxIters(cusolverDnIRSInfos_t infos, cusolver_int_t* maxiters)"""
@_t.c_function
def cusolverDnIRSInfosGetNiters(infos: _t.PointerTo[struct_cusolverDnIRSInfos], niters: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosGetNiters(cusolverDnIRSInfos_t infos, cusolver_int_t* niters)"""
@_t.c_function
def cusolverDnIRSInfosGetOuterNiters(infos: _t.PointerTo[struct_cusolverDnIRSInfos], outer_niters: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosGetOuterNiters(cusolverDnIRSInfos_t infos, cusolver_int_t* outer_niters)"""
@_t.c_function
def cusolverDnIRSInfosGetResidualHistory(infos: _t.PointerTo[struct_cusolverDnIRSInfos], residual_history: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosGetResidualHistory(cusolverDnIRSInfos_t infos, void** residual_history)"""
@_t.c_function
def cusolverDnIRSInfosRequestResidual(infos: _t.PointerTo[struct_cusolverDnIRSInfos], /) -> int:
    """cusolverStatus_t cusolverDnIRSInfosRequestResidual(cusolverDnIRSInfos_t infos)"""
cusolverDnIRSInfos_t: _t.TypeAlias = _t.Handle[struct_cusolverDnIRSInfos]
@_t.c_function
def cusolverDnIRSParamsCreate(params_ptr: _t.HandlePointer[struct_cusolverDnIRSParams], /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsCreate(cusolverDnIRSParams_t* params_ptr)"""
@_t.c_function
def cusolverDnIRSParamsDestroy(params: _t.PointerTo[struct_cusolverDnIRSParams], /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsDestroy(cusolverDnIRSParams_t params)"""
@_t.c_function
def cusolverDnIRSParamsDisableFallback(params: _t.PointerTo[struct_cusolverDnIRSParams], /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsDisableFallback(cusolverDnIRSParams_t params)"""
@_t.c_function
def cusolverDnIRSParamsEnableFallback(params: _t.PointerTo[struct_cusolverDnIRSParams], /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsEnableFallback(cusolverDnIRSParams_t params)"""
@_t.c_function
def cusolverDnIRSParamsGetMaxIters(params: _t.PointerTo[struct_cusolverDnIRSParams], maxiters: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsGetMaxIters(cusolverDnIRSParams_t params, cusolver_int_t* maxiters)"""
@_t.c_function
def cusolverDnIRSParamsSetMaxIters(params: _t.PointerTo[struct_cusolverDnIRSParams], maxiters: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetMaxIters(cusolverDnIRSParams_t params, cusolver_int_t maxiters)"""
@_t.c_function
def cusolverDnIRSParamsSetMaxItersInner(params: _t.PointerTo[struct_cusolverDnIRSParams], maxiters_inner: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetMaxItersInner(cusolverDnIRSParams_t params, cusolver_int_t maxiters_inner)"""
@_t.c_function
def cusolverDnIRSParamsSetRefinementSolver(params: _t.PointerTo[struct_cusolverDnIRSParams], refinement_solver: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetRefinementSolver(cusolverDnIRSParams_t params, cusolverIRSRefinement_t refinement_solver)"""
@_t.c_function
def cusolverDnIRSParamsSetSolverLowestPrecision(params: _t.PointerTo[struct_cusolverDnIRSParams], solver_lowest_precision: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetSolverLowestPrecision(cusolverDnIRSParams_t params, cusolverPrecType_t solver_lowest_precision)"""
@_t.c_function
def cusolverDnIRSParamsSetSolverMainPrecision(params: _t.PointerTo[struct_cusolverDnIRSParams], solver_main_precision: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetSolverMainPrecision(cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision)"""
@_t.c_function
def cusolverDnIRSParamsSetSolverPrecisions(params: _t.PointerTo[struct_cusolverDnIRSParams], solver_main_precision: _t.Int, solver_lowest_precision: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetSolverPrecisions(cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision, cusolverPrecType_t solver_lowest_precision)"""
@_t.c_function
def cusolverDnIRSParamsSetTol(params: _t.PointerTo[struct_cusolverDnIRSParams], val: _t.Float, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetTol(cusolverDnIRSParams_t params, double val)"""
@_t.c_function
def cusolverDnIRSParamsSetTolInner(params: _t.PointerTo[struct_cusolverDnIRSParams], val: _t.Float, /) -> int:
    """cusolverStatus_t cusolverDnIRSParamsSetTolInner(cusolverDnIRSParams_t params, double val)"""
cusolverDnIRSParams_t: _t.TypeAlias = _t.Handle[struct_cusolverDnIRSParams]
@_t.c_function
def cusolverDnIRSXgels(handle: _t.PointerTo[struct_cusolverDnContext], gels_irs_params: _t.PointerTo[struct_cusolverDnIRSParams], gels_irs_infos: _t.PointerTo[struct_cusolverDnIRSInfos], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.VoidPointer, ldda: _t.Int, dB: _t.VoidPointer, lddb: _t.Int, dX: _t.VoidPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, niters: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSXgels(cusolverDnHandle_t handle, cusolverDnIRSParams_t gels_irs_params, cusolverDnIRSInfos_t gels_irs_infos, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnIRSXgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnIRSParams], m: _t.Int, n: _t.Int, nrhs: _t.Int, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSXgels_bufferSize(cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnIRSXgesv(handle: _t.PointerTo[struct_cusolverDnContext], gesv_irs_params: _t.PointerTo[struct_cusolverDnIRSParams], gesv_irs_infos: _t.PointerTo[struct_cusolverDnIRSInfos], n: _t.Int, nrhs: _t.Int, dA: _t.VoidPointer, ldda: _t.Int, dB: _t.VoidPointer, lddb: _t.Int, dX: _t.VoidPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, niters: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSXgesv(cusolverDnHandle_t handle, cusolverDnIRSParams_t gesv_irs_params, cusolverDnIRSInfos_t gesv_irs_infos, cusolver_int_t n, cusolver_int_t nrhs, void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnIRSXgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnIRSParams], n: _t.Int, nrhs: _t.Int, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnIRSXgesv_bufferSize(cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t n, cusolver_int_t nrhs, size_t* lwork_bytes)"""
cusolverDnLoggerCallback_t: _t.TypeAlias = _t.Callback
@_t.c_function
def cusolverDnLoggerForceDisable() -> int:
    """cusolverStatus_t cusolverDnLoggerForceDisable(void)"""
@_t.c_function
def cusolverDnLoggerOpenFile(logFile: _t.CharPointer, /) -> int:
    """cusolverStatus_t cusolverDnLoggerOpenFile(const char* logFile)"""
@_t.c_function
def cusolverDnLoggerSetCallback(callback: _t.AnyCallback, /) -> int:
    """cusolverStatus_t cusolverDnLoggerSetCallback(cusolverDnLoggerCallback_t callback)"""
@_t.c_function
def cusolverDnLoggerSetFile(file: _t.PointerTo[struct__IO_FILE], /) -> int:
    """cusolverStatus_t cusolverDnLoggerSetFile(FILE* file)"""
@_t.c_function
def cusolverDnLoggerSetLevel(level: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnLoggerSetLevel(int level)"""
@_t.c_function
def cusolverDnLoggerSetMask(mask: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnLoggerSetMask(int mask)"""
cusolverDnParams_t: _t.TypeAlias = _t.Handle[struct_cusolverDnParams]
@_t.c_function
def cusolverDnPotrf(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, pBuffer: _t.VoidPointer, workspaceInBytes: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnPotrf(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnPotrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnPotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytes)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnPotrs(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnPotrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnSBgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSBgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSBgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSBgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSBgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSBgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSBgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSBgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSHgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSHgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSHgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSHgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSHgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSHgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSHgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSHgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSSgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSSgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSSgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSSgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSSgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSSgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSSgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSSgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSXgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSXgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSXgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSXgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSXgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSXgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnSXgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer, ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.FloatPointer, lddb: _t.Int, dX: _t.FloatPointer, lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSXgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnSetAdvOptions(params: _t.PointerTo[struct_cusolverDnParams], function: _t.Int, algo: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t params, cusolverDnFunction_t function, cusolverAlgMode_t algo)"""
@_t.c_function
def cusolverDnSetDeterministicMode(handle: _t.PointerTo[struct_cusolverDnContext], mode: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetDeterministicMode(cusolverDnHandle_t handle, cusolverDeterministicMode_t mode)"""
@_t.c_function
def cusolverDnSetEmulationSpecialValuesSupport(handle: _t.PointerTo[struct_cusolverDnContext], mask: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetEmulationSpecialValuesSupport(cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t mask)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnSetEmulationStrategy(handle: _t.PointerTo[struct_cusolverDnContext], strategy: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetEmulationStrategy(cusolverDnHandle_t handle, cudaEmulationStrategy_t strategy)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnSetFixedPointEmulationMantissaBitOffset(handle: _t.PointerTo[struct_cusolverDnContext], mantissaBitOffset: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetFixedPointEmulationMantissaBitOffset(cusolverDnHandle_t handle, int mantissaBitOffset)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnSetFixedPointEmulationMantissaControl(handle: _t.PointerTo[struct_cusolverDnContext], control: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetFixedPointEmulationMantissaControl(cusolverDnHandle_t handle, cudaEmulationMantissaControl_t control)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnSetFixedPointEmulationMaxMantissaBitCount(handle: _t.PointerTo[struct_cusolverDnContext], mantissaBitCount: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetFixedPointEmulationMaxMantissaBitCount(cusolverDnHandle_t handle, int mantissaBitCount)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnSetMathMode(handle: _t.PointerTo[struct_cusolverDnContext], mode: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSetMathMode(cusolverDnHandle_t handle, cusolverMathMode_t mode)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnSetStream(handle: _t.PointerTo[struct_cusolverDnContext], streamId: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cusolverStatus_t cusolverDnSetStream(cusolverDnHandle_t handle, cudaStream_t streamId)"""
@_t.c_function
def cusolverDnSgebrd(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, TAUQ: _t.FloatPointer, TAUP: _t.FloatPointer, Work: _t.FloatPointer, Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgebrd(cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* TAUQ, float* TAUP, float* Work, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnSgebrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
@_t.c_function
def cusolverDnSgeqrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, TAU: _t.FloatPointer, Workspace: _t.FloatPointer, Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgeqrf(cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* TAU, float* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnSgeqrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnSgesvd(handle: _t.PointerTo[struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, VT: _t.FloatPointer, ldvt: _t.Int, work: _t.FloatPointer, lwork: _t.Int, rwork: _t.FloatPointer, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* VT, int ldvt, float* work, int lwork, float* rwork, int* info)"""
@_t.c_function
def cusolverDnSgesvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def cusolverDnSgesvdaStridedBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.FloatPointer, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer, strideS: _t.Int, d_U: _t.FloatPointer, ldu: _t.Int, strideU: _t.Int, d_V: _t.FloatPointer, ldv: _t.Int, strideV: _t.Int, d_work: _t.FloatPointer, lwork: _t.Int, d_info: _t.IntPointer, h_R_nrmF: _t.DoublePointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A, int lda, long long strideA, float* d_S, long long strideS, float* d_U, int ldu, long long strideU, float* d_V, int ldv, long long strideV, float* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
@_t.c_function
def cusolverDnSgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.FloatPointer, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer, strideS: _t.Int, d_U: _t.FloatPointer, ldu: _t.Int, strideU: _t.Int, d_V: _t.FloatPointer, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A, int lda, long long strideA, const float* d_S, long long strideS, const float* d_U, int ldu, long long strideU, const float* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
@_t.c_function
def cusolverDnSgesvdj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnSgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnSgesvdjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnSgesvdjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnSgesvdj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnSgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnSgetrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, Workspace: _t.FloatPointer, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgetrf(cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* Workspace, int* devIpiv, int* devInfo)"""
@_t.c_function
def cusolverDnSgetrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnSgetrs(handle: _t.PointerTo[struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* A, int lda, const int* devIpiv, float* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnSlaswp(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.FloatPointer, lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer, incx: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSlaswp(cusolverDnHandle_t handle, int n, float* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
@_t.c_function
def cusolverDnSlauum(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnSlauum_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnSorgbr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSorgbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSorgbr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSorgbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
@_t.c_function
def cusolverDnSorgqr(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSorgqr(cusolverDnHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSorgqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
@_t.c_function
def cusolverDnSorgtr(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSorgtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const float* tau, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSorgtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSorgtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda, const float* tau, int* lwork)"""
@_t.c_function
def cusolverDnSormqr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnSormqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnSormtr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSormtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSormtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSormtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnSpotrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, Workspace: _t.FloatPointer, Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnSpotrfBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.PointerPointer, lda: _t.Int, infoArray: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float** Aarray, int lda, int* infoArray, int batchSize)"""
@_t.c_function
def cusolverDnSpotrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnSpotri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnSpotri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnSpotrs(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float* A, int lda, float* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnSpotrsBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, d_info: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* d_info, int batchSize)"""
@_t.c_function
def cusolverDnSsyevd(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsyevd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnSsyevdx(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsyevdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnSsyevj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnSsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnSsyevjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnSsyevjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnSsyevj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnSsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnSsygvd(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsygvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnSsygvdx(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsygvdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
@_t.c_function
def cusolverDnSsygvj(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnSsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnSsygvj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnSsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnSsytrd(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, d: _t.FloatPointer, e: _t.FloatPointer, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsytrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* d, float* e, float* tau, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsytrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, d: _t.FloatPointer, e: _t.FloatPointer, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsytrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda, const float* d, const float* e, const float* tau, int* lwork)"""
@_t.c_function
def cusolverDnSsytrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsytrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsytrf_bufferSize(cusolverDnHandle_t handle, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnSsytri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.FloatPointer, lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv, float* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnSsytri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, ipiv: _t.IntPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv, int* lwork)"""
@_t.c_function
def cusolverDnSyevd(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, pBuffer: _t.VoidPointer, workspaceInBytes: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSyevd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnSyevd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytes)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnSyevdx(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, vl: _t.VoidPointer, vu: _t.VoidPointer, il: _t.Int, iu: _t.Int, meig64: _t.IntPointer, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, pBuffer: _t.VoidPointer, workspaceInBytes: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnSyevdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, vl: _t.VoidPointer, vu: _t.VoidPointer, il: _t.Int, iu: _t.Int, h_meig: _t.IntPointer, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnSyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytes)

    Not in the headers of CUDA 13.2."""
@_t.c_function
def cusolverDnXgeev(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, dataTypeVL: _t.Int, VL: _t.VoidPointer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer, ldvr: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgeev(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType dataTypeVL, void* VL, int64_t ldvl, cudaDataType dataTypeVR, void* VR, int64_t ldvr, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXgeev_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, dataTypeVL: _t.Int, VL: _t.VoidPointer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer, ldvr: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgeev_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType dataTypeVL, const void* VL, int64_t ldvl, cudaDataType dataTypeVR, const void* VR, int64_t ldvr, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXgeqrf(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXgeqrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXgesvd(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer, dataTypeU: _t.Int, U: _t.VoidPointer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer, ldvt: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT, int64_t ldvt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXgesvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer, dataTypeU: _t.Int, U: _t.VoidPointer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXgesvdjGetResidual(handle: _t.PointerTo[struct_cusolverDnContext], info: _t.PointerTo[struct_gesvdjInfo], residual: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdjGetResidual(cusolverDnHandle_t handle, gesvdjInfo_t info, double* residual)"""
@_t.c_function
def cusolverDnXgesvdjGetSweeps(handle: _t.PointerTo[struct_cusolverDnContext], info: _t.PointerTo[struct_gesvdjInfo], executed_sweeps: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t handle, gesvdjInfo_t info, int* executed_sweeps)"""
@_t.c_function
def cusolverDnXgesvdjSetMaxSweeps(info: _t.PointerTo[struct_gesvdjInfo], max_sweeps: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdjSetMaxSweeps(gesvdjInfo_t info, int max_sweeps)"""
@_t.c_function
def cusolverDnXgesvdjSetSortEig(info: _t.PointerTo[struct_gesvdjInfo], sort_svd: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdjSetSortEig(gesvdjInfo_t info, int sort_svd)"""
@_t.c_function
def cusolverDnXgesvdjSetTolerance(info: _t.PointerTo[struct_gesvdjInfo], tolerance: _t.Float, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdjSetTolerance(gesvdjInfo_t info, double tolerance)"""
@_t.c_function
def cusolverDnXgesvdp(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer, dataTypeU: _t.Int, U: _t.VoidPointer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer, ldv: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer, h_err_sigma: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdp(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeV, void* V, int64_t ldv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info, double* h_err_sigma)"""
@_t.c_function
def cusolverDnXgesvdp_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer, dataTypeU: _t.Int, U: _t.VoidPointer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer, ldv: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdp_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXgesvdr(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer, ldVrand: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdr(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeSrand, void* Srand, cudaDataType dataTypeUrand, void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand, void* Vrand, int64_t ldVrand, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info)"""
@_t.c_function
def cusolverDnXgesvdr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer, ldVrand: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgesvdr_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeSrand, const void* Srand, cudaDataType dataTypeUrand, const void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand, const void* Vrand, int64_t ldVrand, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXgetrf(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, ipiv: _t.IntPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgetrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXgetrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXgetrs(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], trans: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, ipiv: _t.IntPointer, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXgetrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)"""
@_t.c_function
def cusolverDnXlarft(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, dataTypeT: _t.Int, T: _t.VoidPointer, ldt: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXlarft(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T, int64_t ldt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXlarft_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, dataTypeT: _t.Int, T: _t.VoidPointer, ldt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXlarft_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T, int64_t ldt, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXpotrf(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXpotrf(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXpotrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXpotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXpotrs(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXpotrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)"""
@_t.c_function
def cusolverDnXsyevBatched(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXsyevBatched(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info, int64_t batchSize)"""
@_t.c_function
def cusolverDnXsyevBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXsyevBatched_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost, int64_t batchSize)"""
@_t.c_function
def cusolverDnXsyevd(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsyevd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXsyevd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXsyevdx(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, vl: _t.VoidPointer, vu: _t.VoidPointer, il: _t.Int, iu: _t.Int, meig64: _t.IntPointer, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXsyevdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, vl: _t.VoidPointer, vu: _t.VoidPointer, il: _t.Int, iu: _t.Int, h_meig: _t.IntPointer, dataTypeW: _t.Int, W: _t.VoidPointer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXsyevjGetResidual(handle: _t.PointerTo[struct_cusolverDnContext], info: _t.PointerTo[struct_syevjInfo], residual: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverDnXsyevjGetResidual(cusolverDnHandle_t handle, syevjInfo_t info, double* residual)"""
@_t.c_function
def cusolverDnXsyevjGetSweeps(handle: _t.PointerTo[struct_cusolverDnContext], info: _t.PointerTo[struct_syevjInfo], executed_sweeps: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsyevjGetSweeps(cusolverDnHandle_t handle, syevjInfo_t info, int* executed_sweeps)"""
@_t.c_function
def cusolverDnXsyevjSetMaxSweeps(info: _t.PointerTo[struct_syevjInfo], max_sweeps: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXsyevjSetMaxSweeps(syevjInfo_t info, int max_sweeps)"""
@_t.c_function
def cusolverDnXsyevjSetSortEig(info: _t.PointerTo[struct_syevjInfo], sort_eig: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnXsyevjSetSortEig(syevjInfo_t info, int sort_eig)"""
@_t.c_function
def cusolverDnXsyevjSetTolerance(info: _t.PointerTo[struct_syevjInfo], tolerance: _t.Float, /) -> int:
    """cusolverStatus_t cusolverDnXsyevjSetTolerance(syevjInfo_t info, double tolerance)"""
@_t.c_function
def cusolverDnXsygvd(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsygvd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, cudaDataType dataTypeW, void* d_W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnXsygvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsygvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, cudaDataType dataTypeW, const void* d_W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnXsygvdx(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer, ldb: _t.Int, vl: _t.VoidPointer, vu: _t.VoidPointer, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, dataTypeW: _t.Int, d_W: _t.VoidPointer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsygvdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, void* d_W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnXsygvdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], params: _t.PointerTo[struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer, ldb: _t.Int, vl: _t.VoidPointer, vu: _t.VoidPointer, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, dataTypeW: _t.Int, d_W: _t.VoidPointer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, const void* d_W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)

    Added after CUDA 12.9; present in CUDA 13.2."""
@_t.c_function
def cusolverDnXsytrs(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, ipiv: _t.IntPointer, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
@_t.c_function
def cusolverDnXsytrs_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, ipiv: _t.IntPointer, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnXtrtri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, bufferOnDevice: _t.VoidPointer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer, workspaceInBytesOnHost: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* devInfo)"""
@_t.c_function
def cusolverDnXtrtri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, workspaceInBytesOnDevice: _t.IntPointer, workspaceInBytesOnHost: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnXtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
@_t.c_function
def cusolverDnZCgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZCgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZCgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZCgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZCgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZCgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZCgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZCgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZEgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZEgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZEgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZEgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZEgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZEgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZEgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZEgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZKgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZKgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZKgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZKgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZKgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZKgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZKgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZKgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZYgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZYgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZYgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZYgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZYgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZYgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZYgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZYgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZZgels(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZZgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZZgels_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZZgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZZgesv(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.Int, iter: _t.IntPointer, d_info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZZgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
@_t.c_function
def cusolverDnZZgesv_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[struct_double2], ldda: _t.Int, dipiv: _t.IntPointer, dB: _t.PointerTo[struct_double2], lddb: _t.Int, dX: _t.PointerTo[struct_double2], lddx: _t.Int, dWorkspace: _t.VoidPointer, lwork_bytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZZgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
@_t.c_function
def cusolverDnZgebrd(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, TAUQ: _t.PointerTo[struct_double2], TAUP: _t.PointerTo[struct_double2], Work: _t.PointerTo[struct_double2], Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgebrd(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, double* D, double* E, cuDoubleComplex* TAUQ, cuDoubleComplex* TAUP, cuDoubleComplex* Work, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnZgebrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
@_t.c_function
def cusolverDnZgeqrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, TAU: _t.PointerTo[struct_double2], Workspace: _t.PointerTo[struct_double2], Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgeqrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* TAU, cuDoubleComplex* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnZgeqrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnZgesvd(handle: _t.PointerTo[struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_double2], ldu: _t.Int, VT: _t.PointerTo[struct_double2], ldvt: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, rwork: _t.DoublePointer, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* VT, int ldvt, cuDoubleComplex* work, int lwork, double* rwork, int* info)"""
@_t.c_function
def cusolverDnZgesvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def cusolverDnZgesvdaStridedBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[struct_double2], lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer, strideS: _t.Int, d_U: _t.PointerTo[struct_double2], ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[struct_double2], ldv: _t.Int, strideV: _t.Int, d_work: _t.PointerTo[struct_double2], lwork: _t.Int, d_info: _t.IntPointer, h_R_nrmF: _t.DoublePointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* d_A, int lda, long long strideA, double* d_S, long long strideS, cuDoubleComplex* d_U, int ldu, long long strideU, cuDoubleComplex* d_V, int ldv, long long strideV, cuDoubleComplex* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
@_t.c_function
def cusolverDnZgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[struct_double2], lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer, strideS: _t.Int, d_U: _t.PointerTo[struct_double2], ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[struct_double2], ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* d_A, int lda, long long strideA, const double* d_S, long long strideS, const cuDoubleComplex* d_U, int ldu, long long strideU, const cuDoubleComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
@_t.c_function
def cusolverDnZgesvdj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_double2], ldu: _t.Int, V: _t.PointerTo[struct_double2], ldv: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnZgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnZgesvdjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_double2], ldu: _t.Int, V: _t.PointerTo[struct_double2], ldv: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnZgesvdjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_double2], ldu: _t.Int, V: _t.PointerTo[struct_double2], ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnZgesvdj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_double2], ldu: _t.Int, V: _t.PointerTo[struct_double2], ldv: _t.Int, lwork: _t.IntPointer, params: _t.PointerTo[struct_gesvdjInfo], /) -> int:
    """cusolverStatus_t cusolverDnZgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params)"""
@_t.c_function
def cusolverDnZgetrf(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, Workspace: _t.PointerTo[struct_double2], devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgetrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* Workspace, int* devIpiv, int* devInfo)"""
@_t.c_function
def cusolverDnZgetrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnZgetrs(handle: _t.PointerTo[struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_double2], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuDoubleComplex* A, int lda, const int* devIpiv, cuDoubleComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnZheevd(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZheevd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnZheevdx(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* meig, double* W, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZheevdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnZheevj(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnZheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnZheevjBatched(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnZheevjBatched_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize)"""
@_t.c_function
def cusolverDnZheevj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnZheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnZhegvd(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZhegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double* W, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZhegvd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZhegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnZhegvdx(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZhegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZhegvdx_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZhegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
@_t.c_function
def cusolverDnZhegvj(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnZhegvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params)"""
@_t.c_function
def cusolverDnZhegvj_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.PointerTo[struct_syevjInfo], /) -> int:
    """cusolverStatus_t cusolverDnZhegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, const double* W, int* lwork, syevjInfo_t params)"""
@_t.c_function
def cusolverDnZhetrd(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, d: _t.DoublePointer, e: _t.DoublePointer, tau: _t.PointerTo[struct_double2], work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZhetrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* d, double* e, cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZhetrd_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, d: _t.DoublePointer, e: _t.DoublePointer, tau: _t.PointerTo[struct_double2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZhetrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* d, const double* e, const cuDoubleComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnZlaswp(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer, incx: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZlaswp(cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
@_t.c_function
def cusolverDnZlauum(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnZlauum_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnZpotrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, Workspace: _t.PointerTo[struct_double2], Lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* Workspace, int Lwork, int* devInfo)"""
@_t.c_function
def cusolverDnZpotrfBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.HandlePointer[struct_double2], lda: _t.Int, infoArray: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex** Aarray, int lda, int* infoArray, int batchSize)"""
@_t.c_function
def cusolverDnZpotrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, Lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* Lwork)"""
@_t.c_function
def cusolverDnZpotri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnZpotri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnZpotrs(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def cusolverDnZpotrsBatched(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_double2], lda: _t.Int, B: _t.HandlePointer[struct_double2], ldb: _t.Int, d_info: _t.IntPointer, batchSize: _t.Int, /) -> int:
    """cusolverStatus_t cusolverDnZpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuDoubleComplex** A, int lda, cuDoubleComplex** B, int ldb, int* d_info, int batchSize)"""
@_t.c_function
def cusolverDnZsytrf(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* ipiv, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZsytrf_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZsytrf_bufferSize(cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def cusolverDnZsytri(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const int* ipiv, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZsytri_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, ipiv: _t.IntPointer, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const int* ipiv, int* lwork)"""
@_t.c_function
def cusolverDnZungbr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZungbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZungbr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZungbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnZungqr(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZungqr(cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZungqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnZungtr(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZungtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZungtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZungtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork)"""
@_t.c_function
def cusolverDnZunmqr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], C: _t.PointerTo[struct_double2], ldc: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def cusolverDnZunmqr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], C: _t.PointerTo[struct_double2], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork)"""
@_t.c_function
def cusolverDnZunmtr(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], C: _t.PointerTo[struct_double2], ldc: _t.Int, work: _t.PointerTo[struct_double2], lwork: _t.Int, info: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZunmtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* tau, cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* info)"""
@_t.c_function
def cusolverDnZunmtr_bufferSize(handle: _t.PointerTo[struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_double2], lda: _t.Int, tau: _t.PointerTo[struct_double2], C: _t.PointerTo[struct_double2], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverDnZunmtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork)"""
cusolverEigMode_t: _t.TypeAlias = _c.c_uint32
cusolverEigMode_t__enumvalues: dict[int, str]
cusolverEigRange_t: _t.TypeAlias = _c.c_uint32
cusolverEigRange_t__enumvalues: dict[int, str]
cusolverEigType_t: _t.TypeAlias = _c.c_uint32
cusolverEigType_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverGetProperty(type: _t.Int, value: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverGetProperty(libraryPropertyType type, int* value)"""
@_t.c_function
def cusolverGetVersion(version: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverGetVersion(int* version)"""
cusolverIRSRefinement_t: _t.TypeAlias = _c.c_uint32
cusolverIRSRefinement_t__enumvalues: dict[int, str]
cusolverMathMode_t: _t.TypeAlias = _c.c_uint32
cusolverMathMode_t__enumvalues: dict[int, str]
cusolverNorm_t: _t.TypeAlias = _c.c_uint32
cusolverNorm_t__enumvalues: dict[int, str]
cusolverPrecType_t: _t.TypeAlias = _c.c_uint32
cusolverPrecType_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverRfAccessBundledFactorsDevice(handle: _t.PointerTo[struct_cusolverRfCommon], nnzM: _t.IntPointer, Mp: _t.PointerPointer, Mi: _t.PointerPointer, Mx: _t.PointerPointer, /) -> int:
    """cusolverStatus_t cusolverRfAccessBundledFactorsDevice(cusolverRfHandle_t handle, int* nnzM, int** Mp, int** Mi, double** Mx)"""
@_t.c_function
def cusolverRfAnalyze(handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfAnalyze(cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfBatchAnalyze(handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfBatchAnalyze(cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfBatchRefactor(handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfBatchRefactor(cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfBatchResetValues(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, csrValA_array: _t.PointerPointer, P: _t.IntPointer, Q: _t.IntPointer, handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfBatchResetValues(int batchSize, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double** csrValA_array, int* P, int* Q, cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer, h_csrColIndA: _t.IntPointer, h_csrValA_array: _t.PointerPointer, nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer, h_csrColIndL: _t.IntPointer, h_csrValL: _t.DoublePointer, nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer, h_csrColIndU: _t.IntPointer, h_csrValU: _t.DoublePointer, h_P: _t.IntPointer, h_Q: _t.IntPointer, handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfBatchSetupHost(int batchSize, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double** h_csrValA_array, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfBatchSolve(handle: _t.PointerTo[struct_cusolverRfCommon], P: _t.IntPointer, Q: _t.IntPointer, nrhs: _t.Int, Temp: _t.DoublePointer, ldt: _t.Int, XF_array: _t.PointerPointer, ldxf: _t.Int, /) -> int:
    """cusolverStatus_t cusolverRfBatchSolve(cusolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double** XF_array, int ldxf)"""
@_t.c_function
def cusolverRfBatchZeroPivot(handle: _t.PointerTo[struct_cusolverRfCommon], position: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverRfBatchZeroPivot(cusolverRfHandle_t handle, int* position)"""
@_t.c_function
def cusolverRfCreate(handle: _t.HandlePointer[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfCreate(cusolverRfHandle_t* handle)"""
@_t.c_function
def cusolverRfDestroy(handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfDestroy(cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfExtractBundledFactorsHost(handle: _t.PointerTo[struct_cusolverRfCommon], h_nnzM: _t.IntPointer, h_Mp: _t.PointerPointer, h_Mi: _t.PointerPointer, h_Mx: _t.PointerPointer, /) -> int:
    """cusolverStatus_t cusolverRfExtractBundledFactorsHost(cusolverRfHandle_t handle, int* h_nnzM, int** h_Mp, int** h_Mi, double** h_Mx)"""
@_t.c_function
def cusolverRfExtractSplitFactorsHost(handle: _t.PointerTo[struct_cusolverRfCommon], h_nnzL: _t.IntPointer, h_csrRowPtrL: _t.PointerPointer, h_csrColIndL: _t.PointerPointer, h_csrValL: _t.PointerPointer, h_nnzU: _t.IntPointer, h_csrRowPtrU: _t.PointerPointer, h_csrColIndU: _t.PointerPointer, h_csrValU: _t.PointerPointer, /) -> int:
    """cusolverStatus_t cusolverRfExtractSplitFactorsHost(cusolverRfHandle_t handle, int* h_nnzL, int** h_csrRowPtrL, int** h_csrColIndL, double** h_csrValL, int* h_nnzU, int** h_csrRowPtrU, int** h_csrColIndU, double** h_csrValU)"""
cusolverRfFactorization_t: _t.TypeAlias = _c.c_uint32
cusolverRfFactorization_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverRfGetAlgs(handle: _t.PointerTo[struct_cusolverRfCommon], factAlg: _t.IntPointer, solveAlg: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverRfGetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t* factAlg, cusolverRfTriangularSolve_t* solveAlg)"""
@_t.c_function
def cusolverRfGetMatrixFormat(handle: _t.PointerTo[struct_cusolverRfCommon], format: _t.IntPointer, diag: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverRfGetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t* format, cusolverRfUnitDiagonal_t* diag)"""
@_t.c_function
def cusolverRfGetNumericBoostReport(handle: _t.PointerTo[struct_cusolverRfCommon], report: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverRfGetNumericBoostReport(cusolverRfHandle_t handle, cusolverRfNumericBoostReport_t* report)"""
@_t.c_function
def cusolverRfGetNumericProperties(handle: _t.PointerTo[struct_cusolverRfCommon], zero: _t.DoublePointer, boost: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverRfGetNumericProperties(cusolverRfHandle_t handle, double* zero, double* boost)"""
@_t.c_function
def cusolverRfGetResetValuesFastMode(handle: _t.PointerTo[struct_cusolverRfCommon], fastMode: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverRfGetResetValuesFastMode(cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t* fastMode)"""
cusolverRfHandle_t: _t.TypeAlias = _t.Handle[struct_cusolverRfCommon]
cusolverRfMatrixFormat_t: _t.TypeAlias = _c.c_uint32
cusolverRfMatrixFormat_t__enumvalues: dict[int, str]
cusolverRfNumericBoostReport_t: _t.TypeAlias = _c.c_uint32
cusolverRfNumericBoostReport_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverRfRefactor(handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfRefactor(cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfResetValues(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, csrValA: _t.DoublePointer, P: _t.IntPointer, Q: _t.IntPointer, handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfResetValues(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int* P, int* Q, cusolverRfHandle_t handle)"""
cusolverRfResetValuesFastMode_t: _t.TypeAlias = _c.c_uint32
cusolverRfResetValuesFastMode_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverRfSetAlgs(handle: _t.PointerTo[struct_cusolverRfCommon], factAlg: _t.Int, solveAlg: _t.Int, /) -> int:
    """cusolverStatus_t cusolverRfSetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t factAlg, cusolverRfTriangularSolve_t solveAlg)"""
@_t.c_function
def cusolverRfSetMatrixFormat(handle: _t.PointerTo[struct_cusolverRfCommon], format: _t.Int, diag: _t.Int, /) -> int:
    """cusolverStatus_t cusolverRfSetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format, cusolverRfUnitDiagonal_t diag)"""
@_t.c_function
def cusolverRfSetNumericProperties(handle: _t.PointerTo[struct_cusolverRfCommon], zero: _t.Float, boost: _t.Float, /) -> int:
    """cusolverStatus_t cusolverRfSetNumericProperties(cusolverRfHandle_t handle, double zero, double boost)"""
@_t.c_function
def cusolverRfSetResetValuesFastMode(handle: _t.PointerTo[struct_cusolverRfCommon], fastMode: _t.Int, /) -> int:
    """cusolverStatus_t cusolverRfSetResetValuesFastMode(cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t fastMode)"""
@_t.c_function
def cusolverRfSetupDevice(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, csrValA: _t.DoublePointer, nnzL: _t.Int, csrRowPtrL: _t.IntPointer, csrColIndL: _t.IntPointer, csrValL: _t.DoublePointer, nnzU: _t.Int, csrRowPtrU: _t.IntPointer, csrColIndU: _t.IntPointer, csrValU: _t.DoublePointer, P: _t.IntPointer, Q: _t.IntPointer, handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfSetupDevice(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int nnzL, int* csrRowPtrL, int* csrColIndL, double* csrValL, int nnzU, int* csrRowPtrU, int* csrColIndU, double* csrValU, int* P, int* Q, cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer, h_csrColIndA: _t.IntPointer, h_csrValA: _t.DoublePointer, nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer, h_csrColIndL: _t.IntPointer, h_csrValL: _t.DoublePointer, nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer, h_csrColIndU: _t.IntPointer, h_csrValU: _t.DoublePointer, h_P: _t.IntPointer, h_Q: _t.IntPointer, handle: _t.PointerTo[struct_cusolverRfCommon], /) -> int:
    """cusolverStatus_t cusolverRfSetupHost(int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double* h_csrValA, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, cusolverRfHandle_t handle)"""
@_t.c_function
def cusolverRfSolve(handle: _t.PointerTo[struct_cusolverRfCommon], P: _t.IntPointer, Q: _t.IntPointer, nrhs: _t.Int, Temp: _t.DoublePointer, ldt: _t.Int, XF: _t.DoublePointer, ldxf: _t.Int, /) -> int:
    """cusolverStatus_t cusolverRfSolve(cusolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double* XF, int ldxf)"""
cusolverRfTriangularSolve_t: _t.TypeAlias = _c.c_uint32
cusolverRfTriangularSolve_t__enumvalues: dict[int, str]
cusolverRfUnitDiagonal_t: _t.TypeAlias = _c.c_uint32
cusolverRfUnitDiagonal_t__enumvalues: dict[int, str]
@_t.c_function
def cusolverSpCcsreigsHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, left_bottom_corner: struct_float2, right_upper_corner: struct_float2, num_eigs: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex left_bottom_corner, cuComplex right_upper_corner, int* num_eigs)"""
@_t.c_function
def cusolverSpCcsreigvsi(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: struct_float2, x0: _t.PointerTo[struct_float2], maxite: _t.Int, eps: _t.Float, mu: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], /) -> int:
    """cusolverStatus_t cusolverSpCcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex mu0, const cuComplex* x0, int maxite, float eps, cuComplex* mu, cuComplex* x)"""
@_t.c_function
def cusolverSpCcsreigvsiHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: struct_float2, x0: _t.PointerTo[struct_float2], maxite: _t.Int, tol: _t.Float, mu: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], /) -> int:
    """cusolverStatus_t cusolverSpCcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex mu0, const cuComplex* x0, int maxite, float tol, cuComplex* mu, cuComplex* x)"""
@_t.c_function
def cusolverSpCcsrlsqvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_float2], tol: _t.Float, rankA: _t.IntPointer, x: _t.PointerTo[struct_float2], p: _t.IntPointer, min_norm: _t.FloatPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int* rankA, cuComplex* x, int* p, float* min_norm)"""
@_t.c_function
def cusolverSpCcsrlsvchol(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_float2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpCcsrlsvcholHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_float2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpCcsrlsvluHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_float2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpCcsrlsvqr(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_float2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpCcsrlsvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_float2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpCcsrqrBufferInfoBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], internalDataInBytes: _t.IntPointer, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
@_t.c_function
def cusolverSpCcsrqrsvBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, cuComplex* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusolverSpCcsrzfdHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_float2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, P: _t.IntPointer, numnz: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpCcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
@_t.c_function
def cusolverSpCreate(handle: _t.HandlePointer[struct_cusolverSpContext], /) -> int:
    """cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t* handle)"""
@_t.c_function
def cusolverSpCreateCsrqrInfo(info: _t.HandlePointer[struct_csrqrInfo], /) -> int:
    """cusolverStatus_t cusolverSpCreateCsrqrInfo(csrqrInfo_t* info)"""
@_t.c_function
def cusolverSpDcsreigsHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, left_bottom_corner: struct_double2, right_upper_corner: struct_double2, num_eigs: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex left_bottom_corner, cuDoubleComplex right_upper_corner, int* num_eigs)"""
@_t.c_function
def cusolverSpDcsreigvsi(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: _t.Float, x0: _t.DoublePointer, maxite: _t.Int, eps: _t.Float, mu: _t.DoublePointer, x: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double mu0, const double* x0, int maxite, double eps, double* mu, double* x)"""
@_t.c_function
def cusolverSpDcsreigvsiHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: _t.Float, x0: _t.DoublePointer, maxite: _t.Int, tol: _t.Float, mu: _t.DoublePointer, x: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double mu0, const double* x0, int maxite, double tol, double* mu, double* x)"""
@_t.c_function
def cusolverSpDcsrlsqvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.DoublePointer, tol: _t.Float, rankA: _t.IntPointer, x: _t.DoublePointer, p: _t.IntPointer, min_norm: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int* rankA, double* x, int* p, double* min_norm)"""
@_t.c_function
def cusolverSpDcsrlsvchol(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.DoublePointer, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity)"""
@_t.c_function
def cusolverSpDcsrlsvcholHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.DoublePointer, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity)"""
@_t.c_function
def cusolverSpDcsrlsvluHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.DoublePointer, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int reorder, double* x, int* singularity)"""
@_t.c_function
def cusolverSpDcsrlsvqr(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.DoublePointer, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity)"""
@_t.c_function
def cusolverSpDcsrlsvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.DoublePointer, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int reorder, double* x, int* singularity)"""
@_t.c_function
def cusolverSpDcsrqrBufferInfoBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], internalDataInBytes: _t.IntPointer, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
@_t.c_function
def cusolverSpDcsrqrsvBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.DoublePointer, x: _t.DoublePointer, batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusolverSpDcsrzfdHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, P: _t.IntPointer, numnz: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpDcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
@_t.c_function
def cusolverSpDestroy(handle: _t.PointerTo[struct_cusolverSpContext], /) -> int:
    """cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t handle)"""
@_t.c_function
def cusolverSpDestroyCsrqrInfo(info: _t.PointerTo[struct_csrqrInfo], /) -> int:
    """cusolverStatus_t cusolverSpDestroyCsrqrInfo(csrqrInfo_t info)"""
@_t.c_function
def cusolverSpGetStream(handle: _t.PointerTo[struct_cusolverSpContext], streamId: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cusolverStatus_t cusolverSpGetStream(cusolverSpHandle_t handle, cudaStream_t* streamId)"""
cusolverSpHandle_t: _t.TypeAlias = _t.Handle[struct_cusolverSpContext]
@_t.c_function
def cusolverSpScsreigsHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, left_bottom_corner: struct_float2, right_upper_corner: struct_float2, num_eigs: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex left_bottom_corner, cuComplex right_upper_corner, int* num_eigs)"""
@_t.c_function
def cusolverSpScsreigvsi(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: _t.Float, x0: _t.FloatPointer, maxite: _t.Int, eps: _t.Float, mu: _t.FloatPointer, x: _t.FloatPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float mu0, const float* x0, int maxite, float eps, float* mu, float* x)"""
@_t.c_function
def cusolverSpScsreigvsiHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: _t.Float, x0: _t.FloatPointer, maxite: _t.Int, tol: _t.Float, mu: _t.FloatPointer, x: _t.FloatPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float mu0, const float* x0, int maxite, float tol, float* mu, float* x)"""
@_t.c_function
def cusolverSpScsrlsqvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.FloatPointer, tol: _t.Float, rankA: _t.IntPointer, x: _t.FloatPointer, p: _t.IntPointer, min_norm: _t.FloatPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int* rankA, float* x, int* p, float* min_norm)"""
@_t.c_function
def cusolverSpScsrlsvchol(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.FloatPointer, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity)"""
@_t.c_function
def cusolverSpScsrlsvcholHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.FloatPointer, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity)"""
@_t.c_function
def cusolverSpScsrlsvluHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.FloatPointer, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int reorder, float* x, int* singularity)"""
@_t.c_function
def cusolverSpScsrlsvqr(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.FloatPointer, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity)"""
@_t.c_function
def cusolverSpScsrlsvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.FloatPointer, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int reorder, float* x, int* singularity)"""
@_t.c_function
def cusolverSpScsrqrBufferInfoBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], internalDataInBytes: _t.IntPointer, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
@_t.c_function
def cusolverSpScsrqrsvBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.FloatPointer, x: _t.FloatPointer, batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusolverSpScsrzfdHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, P: _t.IntPointer, numnz: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpScsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
@_t.c_function
def cusolverSpSetStream(handle: _t.PointerTo[struct_cusolverSpContext], streamId: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t handle, cudaStream_t streamId)"""
@_t.c_function
def cusolverSpXcsrissymHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrEndPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, issym: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrissymHost(cusolverSpHandle_t handle, int m, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrEndPtrA, const int* csrColIndA, int* issym)"""
@_t.c_function
def cusolverSpXcsrmetisndHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, options: _t.IntPointer, p: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrmetisndHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, const int64_t* options, int* p)"""
@_t.c_function
def cusolverSpXcsrpermHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, p: _t.IntPointer, q: _t.IntPointer, map: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrpermHost(cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, int* csrRowPtrA, int* csrColIndA, const int* p, const int* q, int* map, void* pBuffer)"""
@_t.c_function
def cusolverSpXcsrperm_bufferSizeHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, p: _t.IntPointer, q: _t.IntPointer, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrperm_bufferSizeHost(cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, const int* p, const int* q, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusolverSpXcsrqrAnalysisBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrqrInfo], /) -> int:
    """cusolverStatus_t cusolverSpXcsrqrAnalysisBatched(cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, csrqrInfo_t info)"""
@_t.c_function
def cusolverSpXcsrsymamdHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, p: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrsymamdHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p)"""
@_t.c_function
def cusolverSpXcsrsymmdqHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, p: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrsymmdqHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p)"""
@_t.c_function
def cusolverSpXcsrsymrcmHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, p: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpXcsrsymrcmHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p)"""
@_t.c_function
def cusolverSpZcsreigsHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, left_bottom_corner: struct_double2, right_upper_corner: struct_double2, num_eigs: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex left_bottom_corner, cuDoubleComplex right_upper_corner, int* num_eigs)"""
@_t.c_function
def cusolverSpZcsreigvsi(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: struct_double2, x0: _t.PointerTo[struct_double2], maxite: _t.Int, eps: _t.Float, mu: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], /) -> int:
    """cusolverStatus_t cusolverSpZcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex mu0, const cuDoubleComplex* x0, int maxite, double eps, cuDoubleComplex* mu, cuDoubleComplex* x)"""
@_t.c_function
def cusolverSpZcsreigvsiHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, mu0: struct_double2, x0: _t.PointerTo[struct_double2], maxite: _t.Int, tol: _t.Float, mu: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], /) -> int:
    """cusolverStatus_t cusolverSpZcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex mu0, const cuDoubleComplex* x0, int maxite, double tol, cuDoubleComplex* mu, cuDoubleComplex* x)"""
@_t.c_function
def cusolverSpZcsrlsqvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_double2], tol: _t.Float, rankA: _t.IntPointer, x: _t.PointerTo[struct_double2], p: _t.IntPointer, min_norm: _t.DoublePointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int* rankA, cuDoubleComplex* x, int* p, double* min_norm)"""
@_t.c_function
def cusolverSpZcsrlsvchol(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_double2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpZcsrlsvcholHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_double2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpZcsrlsvluHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_double2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpZcsrlsvqr(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_double2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpZcsrlsvqrHost(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_double2], singularity: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
@_t.c_function
def cusolverSpZcsrqrBufferInfoBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], internalDataInBytes: _t.IntPointer, workspaceInBytes: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
@_t.c_function
def cusolverSpZcsrqrsvBatched(handle: _t.PointerTo[struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, b: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchSize: _t.Int, info: _t.PointerTo[struct_csrqrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, cuDoubleComplex* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusolverSpZcsrzfdHost(handle: _t.PointerTo[struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrValA: _t.PointerTo[struct_double2], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, P: _t.IntPointer, numnz: _t.IntPointer, /) -> int:
    """cusolverStatus_t cusolverSpZcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
cusolverStatus_t: _t.TypeAlias = _c.c_uint32
cusolverStatus_t__enumvalues: dict[int, str]
cusolverStorevMode_t: _t.TypeAlias = _c.c_uint32
cusolverStorevMode_t__enumvalues: dict[int, str]
cusolver_int_t: _t.TypeAlias = _c.c_int32
cusparseMatDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseMatDescr]
double2: _t.TypeAlias = struct_double2
float2: _t.TypeAlias = struct_float2
gesvdjInfo_t: _t.TypeAlias = _t.Handle[struct_gesvdjInfo]
int64_t: _t.TypeAlias = _c.c_int64
libraryPropertyType: _t.TypeAlias = _c.c_uint32
libraryPropertyType__enumvalues: dict[int, str]
libraryPropertyType_t: _t.TypeAlias = _c.c_uint32
libraryPropertyType_t__enumvalues: dict[int, str]
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUstream_st as struct_CUstream_st
from .cublas import struct__IO_FILE as struct__IO_FILE
class struct_csrqrInfo(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusolverDnContext(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusolverDnIRSInfos(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusolverDnIRSParams(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusolverDnParams(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusolverRfCommon(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusolverSpContext(_t.Structure):
    def __init__(self) -> None: ...
from .cusparse import struct_cusparseMatDescr as struct_cusparseMatDescr
from .cudart import struct_double2 as struct_double2
from .cudart import struct_float2 as struct_float2
class struct_gesvdjInfo(_t.Structure):
    def __init__(self) -> None: ...
class struct_syevjInfo(_t.Structure):
    def __init__(self) -> None: ...
syevjInfo_t: _t.TypeAlias = _t.Handle[struct_syevjInfo]

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_T_1 = _TypeVar("_T_1")
_T_3 = _TypeVar("_T_3")
_float_0 = _TypeVar("_float_0", default=float)
_float_1 = _TypeVar("_float_1", default=float)
_float_2 = _TypeVar("_float_2", default=float)
_float_3 = _TypeVar("_float_3", default=float)
_float_5 = _TypeVar("_float_5", default=float)
_float_8 = _TypeVar("_float_8", default=float)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_10 = _TypeVar("_int_10", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_int_4 = _TypeVar("_int_4", default=int)
_int_5 = _TypeVar("_int_5", default=int)
_int_6 = _TypeVar("_int_6", default=int)
_int_7 = _TypeVar("_int_7", default=int)
_int_9 = _TypeVar("_int_9", default=int)
_struct_double2_0 = _TypeVar("_struct_double2_0", default=_raw.struct_double2)
_struct_double2_1 = _TypeVar("_struct_double2_1", default=_raw.struct_double2)
_struct_float2_0 = _TypeVar("_struct_float2_0", default=_raw.struct_float2)
_struct_float2_1 = _TypeVar("_struct_float2_1", default=_raw.struct_float2)
_to_struct_CUstream_st_0 = _TypeVar("_to_struct_CUstream_st_0", default=_t.Handle[_raw.struct_CUstream_st])
_to_struct_csrqrInfo_0 = _TypeVar("_to_struct_csrqrInfo_0", default=_t.Handle[_raw.struct_csrqrInfo])
_to_struct_cusolverDnContext_0 = _TypeVar("_to_struct_cusolverDnContext_0", default=_t.Handle[_raw.struct_cusolverDnContext])
_to_struct_cusolverDnIRSInfos_0 = _TypeVar("_to_struct_cusolverDnIRSInfos_0", default=_t.Handle[_raw.struct_cusolverDnIRSInfos])
_to_struct_cusolverDnIRSParams_0 = _TypeVar("_to_struct_cusolverDnIRSParams_0", default=_t.Handle[_raw.struct_cusolverDnIRSParams])
_to_struct_cusolverDnParams_0 = _TypeVar("_to_struct_cusolverDnParams_0", default=_t.Handle[_raw.struct_cusolverDnParams])
_to_struct_cusolverRfCommon_0 = _TypeVar("_to_struct_cusolverRfCommon_0", default=_t.Handle[_raw.struct_cusolverRfCommon])
_to_struct_cusolverSpContext_0 = _TypeVar("_to_struct_cusolverSpContext_0", default=_t.Handle[_raw.struct_cusolverSpContext])
_to_struct_gesvdjInfo_0 = _TypeVar("_to_struct_gesvdjInfo_0", default=_t.Handle[_raw.struct_gesvdjInfo])
_to_struct_syevjInfo_0 = _TypeVar("_to_struct_syevjInfo_0", default=_t.Handle[_raw.struct_syevjInfo])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    CUBLAS_DIAG_NON_UNIT: int
    CUBLAS_DIAG_UNIT: int
    CUBLAS_DIRECT_BACKWARD: int
    CUBLAS_DIRECT_FORWARD: int
    CUBLAS_FILL_MODE_FULL: int
    CUBLAS_FILL_MODE_LOWER: int
    CUBLAS_FILL_MODE_UPPER: int
    CUBLAS_OP_C: int
    CUBLAS_OP_CONJG: int
    CUBLAS_OP_HERMITAN: int
    CUBLAS_OP_N: int
    CUBLAS_OP_T: int
    CUBLAS_SIDE_LEFT: int
    CUBLAS_SIDE_RIGHT: int
    CUBLAS_STOREV_COLUMNWISE: int
    CUBLAS_STOREV_ROWWISE: int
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
    CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: int
    CUDA_EMULATION_MANTISSA_CONTROL_FIXED: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: int
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: int
    CUDA_EMULATION_STRATEGY_DEFAULT: int
    CUDA_EMULATION_STRATEGY_EAGER: int
    CUDA_EMULATION_STRATEGY_PERFORMANT: int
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
    CUSOLVERDN_GETRF: int
    CUSOLVERDN_POTRF: int
    CUSOLVERDN_SYEVBATCHED: int
    CUSOLVERRF_FACTORIZATION_ALG0: int
    CUSOLVERRF_FACTORIZATION_ALG1: int
    CUSOLVERRF_FACTORIZATION_ALG2: int
    CUSOLVERRF_MATRIX_FORMAT_CSC: int
    CUSOLVERRF_MATRIX_FORMAT_CSR: int
    CUSOLVERRF_NUMERIC_BOOST_NOT_USED: int
    CUSOLVERRF_NUMERIC_BOOST_USED: int
    CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: int
    CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: int
    CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: int
    CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: int
    CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: int
    CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: int
    CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: int
    CUSOLVERRF_UNIT_DIAGONAL_STORED_L: int
    CUSOLVERRF_UNIT_DIAGONAL_STORED_U: int
    CUSOLVER_ALG_0: int
    CUSOLVER_ALG_1: int
    CUSOLVER_ALG_2: int
    CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: int
    CUSOLVER_C_16BF: int
    CUSOLVER_C_16F: int
    CUSOLVER_C_32F: int
    CUSOLVER_C_64F: int
    CUSOLVER_C_8I: int
    CUSOLVER_C_8U: int
    CUSOLVER_C_AP: int
    CUSOLVER_C_TF32: int
    CUSOLVER_DEFAULT_MATH: int
    CUSOLVER_DETERMINISTIC_RESULTS: int
    CUSOLVER_EIG_MODE_NOVECTOR: int
    CUSOLVER_EIG_MODE_VECTOR: int
    CUSOLVER_EIG_RANGE_ALL: int
    CUSOLVER_EIG_RANGE_I: int
    CUSOLVER_EIG_RANGE_V: int
    CUSOLVER_EIG_TYPE_1: int
    CUSOLVER_EIG_TYPE_2: int
    CUSOLVER_EIG_TYPE_3: int
    CUSOLVER_FP32_EMULATED_BF16X9_MATH: int
    CUSOLVER_FP32_FP64_EMULATED_MATH: int
    CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH: int
    CUSOLVER_FRO_NORM: int
    CUSOLVER_INF_NORM: int
    CUSOLVER_IRS_REFINE_CLASSICAL: int
    CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: int
    CUSOLVER_IRS_REFINE_GMRES: int
    CUSOLVER_IRS_REFINE_GMRES_GMRES: int
    CUSOLVER_IRS_REFINE_GMRES_NOPCOND: int
    CUSOLVER_IRS_REFINE_NONE: int
    CUSOLVER_IRS_REFINE_NOT_SET: int
    CUSOLVER_MAX_NORM: int
    CUSOLVER_ONE_NORM: int
    CUSOLVER_PREC_DD: int
    CUSOLVER_PREC_SHT: int
    CUSOLVER_PREC_SS: int
    CUSOLVER_R_16BF: int
    CUSOLVER_R_16F: int
    CUSOLVER_R_32F: int
    CUSOLVER_R_64F: int
    CUSOLVER_R_8I: int
    CUSOLVER_R_8U: int
    CUSOLVER_R_AP: int
    CUSOLVER_R_TF32: int
    CUSOLVER_STATUS_ALLOC_FAILED: int
    CUSOLVER_STATUS_ARCH_MISMATCH: int
    CUSOLVER_STATUS_EXECUTION_FAILED: int
    CUSOLVER_STATUS_INTERNAL_ERROR: int
    CUSOLVER_STATUS_INVALID_LICENSE: int
    CUSOLVER_STATUS_INVALID_VALUE: int
    CUSOLVER_STATUS_INVALID_WORKSPACE: int
    CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: int
    CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: int
    CUSOLVER_STATUS_IRS_INTERNAL_ERROR: int
    CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: int
    CUSOLVER_STATUS_IRS_NOT_SUPPORTED: int
    CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: int
    CUSOLVER_STATUS_IRS_OUT_OF_RANGE: int
    CUSOLVER_STATUS_IRS_PARAMS_INVALID: int
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: int
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: int
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: int
    CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: int
    CUSOLVER_STATUS_MAPPING_ERROR: int
    CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
    CUSOLVER_STATUS_NOT_INITIALIZED: int
    CUSOLVER_STATUS_NOT_SUPPORTED: int
    CUSOLVER_STATUS_SUCCESS: int
    CUSOLVER_STATUS_ZERO_PIVOT: int
    CUSOLVER_VERSION: int
    CUSOLVER_VER_BUILD: int
    CUSOLVER_VER_MAJOR: int
    CUSOLVER_VER_MINOR: int
    CUSOLVER_VER_PATCH: int
    FILE = _raw.FILE
    MAJOR_VERSION: int
    MINOR_VERSION: int
    PATCH_LEVEL: int
    csrqrInfo_t = _raw.csrqrInfo_t
    cuComplex = _raw.cuComplex
    cuDoubleComplex = _raw.cuDoubleComplex
    cuFloatComplex = _raw.cuFloatComplex
    cublasDiagType_t = _raw.cublasDiagType_t
    cublasDiagType_t__enumvalues: dict[int, str]
    cublasFillMode_t = _raw.cublasFillMode_t
    cublasFillMode_t__enumvalues: dict[int, str]
    cublasOperation_t = _raw.cublasOperation_t
    cublasOperation_t__enumvalues: dict[int, str]
    cublasSideMode_t = _raw.cublasSideMode_t
    cublasSideMode_t__enumvalues: dict[int, str]
    cudaDataType = _raw.cudaDataType
    cudaDataType__enumvalues: dict[int, str]
    cudaDataType_t = _raw.cudaDataType_t
    cudaDataType_t__enumvalues: dict[int, str]
    cudaEmulationMantissaControl_t = _raw.cudaEmulationMantissaControl_t
    cudaEmulationMantissaControl_t__enumvalues: dict[int, str]
    cudaEmulationSpecialValuesSupport_t = _raw.cudaEmulationSpecialValuesSupport_t
    cudaEmulationSpecialValuesSupport_t__enumvalues: dict[int, str]
    cudaEmulationStrategy_t = _raw.cudaEmulationStrategy_t
    cudaEmulationStrategy_t__enumvalues: dict[int, str]
    cudaStream_t = _raw.cudaStream_t
    cusolverAlgMode_t = _raw.cusolverAlgMode_t
    cusolverAlgMode_t__enumvalues: dict[int, str]
    cusolverDeterministicMode_t = _raw.cusolverDeterministicMode_t
    cusolverDeterministicMode_t__enumvalues: dict[int, str]
    cusolverDirectMode_t = _raw.cusolverDirectMode_t
    cusolverDirectMode_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusolverDnCCgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCCgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCCgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCCgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCCgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCCgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCCgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCCgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCCgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCCgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCCgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCCgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCEgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCEgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCEgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCEgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCEgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCEgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCEgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCEgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCEgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCEgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCEgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCEgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCKgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCKgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCKgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCKgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCKgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCKgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCKgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCKgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCKgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCKgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCKgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCKgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCYgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCYgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCYgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCYgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCYgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCYgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCYgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCYgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnCYgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCYgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCYgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnCYgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_float2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_float2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_float2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCgebrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, TAUQ: _t.PointerTo[_raw.struct_float2] | _t.Device, TAUP: _t.PointerTo[_raw.struct_float2] | _t.Device, Work: _t.PointerTo[_raw.struct_float2] | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCgebrd(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, float* D, float* E, cuComplex* TAUQ, cuComplex* TAUP, cuComplex* Work, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnCgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCgeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, TAU: _t.PointerTo[_raw.struct_float2] | _t.Device, Workspace: _t.PointerTo[_raw.struct_float2] | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCgeqrf(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* TAU, cuComplex* Workspace, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnCgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCgesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, VT: _t.PointerTo[_raw.struct_float2] | _t.Device, ldvt: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, rwork: _t.FloatPointer | _t.Device, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* VT, int ldvt, cuComplex* work, int lwork, float* rwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.DoublePointer | _t.Items[_t.Float], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A, int lda, long long strideA, float* d_S, long long strideS, cuComplex* d_U, int ldu, long long strideU, cuComplex* d_V, int ldv, long long strideV, cuComplex* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.AnyOut[_float_0], batchSize: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnCgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A, int lda, long long strideA, const float* d_S, long long strideS, const cuComplex* d_U, int ldu, long long strideU, const cuComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batchSize: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cusolverDnCgesvdj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnCgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info, gesvdjInfo_t params)"""
    @staticmethod
    def cusolverDnCgesvdjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuComplex* A, int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnCgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuComplex* A, int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork, gesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnCgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_float2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_float2] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCgetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, Workspace: _t.PointerTo[_raw.struct_float2] | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCgetrf(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* Workspace, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnCgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCgetrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* A, int lda, const int* devIpiv, cuComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnCheevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCheevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCheevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCheevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCheevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnCheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCheevj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnCheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params)"""
    @staticmethod
    def cusolverDnCheevjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCheevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCheevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnCheevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnCheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnCheevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnChegvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnChegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnChegvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnChegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnChegvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnChegvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnChegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnChegvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnChegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnChegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnChegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnChegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnChegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnChegvj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnChegvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnChegvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnChegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, const float* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnChegvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnChetrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, d: _t.FloatPointer | _t.Device, e: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnChetrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* d, float* e, cuComplex* tau, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnChetrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, d: _t.FloatPointer | _t.Device, e: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnChetrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* d, const float* e, const cuComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnChetrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, d: _t.FloatPointer | _t.Device, e: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnClaswp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer | _t.Device, incx: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnClaswp(cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
    @staticmethod
    def cusolverDnClauum(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnClauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnClauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnClauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnClauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCpotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, Workspace: _t.PointerTo[_raw.struct_float2] | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* Workspace, int Lwork, int* devInfo)"""
    @staticmethod
    def cusolverDnCpotrfBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.HandlePointer[_raw.struct_float2] | _t.Device, lda: _t.Int, infoArray: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex** Aarray, int lda, int* infoArray, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCpotri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnCpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCpotrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex* A, int lda, cuComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnCpotrsBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_float2] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_float2] | _t.Device, ldb: _t.Int, d_info: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnCpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuComplex** A, int lda, cuComplex** B, int ldb, int* d_info, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnCreate(handle: _t.HandlePointer[_raw.struct_cusolverDnContext] | _t.Items[_t.PointerTo[_raw.struct_cusolverDnContext]], /) -> int:
        """cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t* handle)"""
    @_overload
    @staticmethod
    def cusolverDnCreate(handle: _t.AnyOut[_to_struct_cusolverDnContext_0], /) -> _to_struct_cusolverDnContext_0: ...
    @_overload
    @staticmethod
    def cusolverDnCreateGesvdjInfo(info: _t.HandlePointer[_raw.struct_gesvdjInfo] | _t.Items[_t.PointerTo[_raw.struct_gesvdjInfo]], /) -> int:
        """cusolverStatus_t cusolverDnCreateGesvdjInfo(gesvdjInfo_t* info)"""
    @_overload
    @staticmethod
    def cusolverDnCreateGesvdjInfo(info: _t.AnyOut[_to_struct_gesvdjInfo_0], /) -> _to_struct_gesvdjInfo_0: ...
    @_overload
    @staticmethod
    def cusolverDnCreateParams(params: _t.HandlePointer[_raw.struct_cusolverDnParams] | _t.Items[_t.PointerTo[_raw.struct_cusolverDnParams]], /) -> int:
        """cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t* params)"""
    @_overload
    @staticmethod
    def cusolverDnCreateParams(params: _t.AnyOut[_to_struct_cusolverDnParams_0], /) -> _to_struct_cusolverDnParams_0: ...
    @_overload
    @staticmethod
    def cusolverDnCreateSyevjInfo(info: _t.HandlePointer[_raw.struct_syevjInfo] | _t.Items[_t.PointerTo[_raw.struct_syevjInfo]], /) -> int:
        """cusolverStatus_t cusolverDnCreateSyevjInfo(syevjInfo_t* info)"""
    @_overload
    @staticmethod
    def cusolverDnCreateSyevjInfo(info: _t.AnyOut[_to_struct_syevjInfo_0], /) -> _to_struct_syevjInfo_0: ...
    @staticmethod
    def cusolverDnCsytrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* ipiv, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCsytrf_bufferSize(cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCsytri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCungbr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCungbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCungbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCungbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCungbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCungqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCungqr(cusolverDnHandle_t handle, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCungqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCungqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCungtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCungtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCungtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCungtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCungtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCunmqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, cuComplex* C, int ldc, cuComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnCunmqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCunmqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnCunmtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_float2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnCunmtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, cuComplex* A, int lda, cuComplex* tau, cuComplex* C, int ldc, cuComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnCunmtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnCunmtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnCunmtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_float2] | _t.Device, C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDBgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDBgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDBgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDBgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDBgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDBgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDBgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDBgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDBgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDBgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDBgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDBgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDDgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDDgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDDgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDDgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDDgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDDgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDDgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDDgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDDgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDDgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDDgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDDgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDHgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDHgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDHgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDHgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDHgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDHgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDHgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDHgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDHgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDHgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDHgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDHgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDSgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDSgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDSgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDSgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDSgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDSgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDSgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDSgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDSgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDSgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDSgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDSgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDXgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDXgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDXgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDXgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDXgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDXgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDXgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDXgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnDXgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDXgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDXgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnDXgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.DoublePointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.DoublePointer | _t.Device, lddb: _t.Int, dX: _t.DoublePointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDestroy(handle: _t.PointerTo[_raw.struct_cusolverDnContext], /) -> int:
        """cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t handle)"""
    @staticmethod
    def cusolverDnDestroyGesvdjInfo(info: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDestroyGesvdjInfo(gesvdjInfo_t info)"""
    @staticmethod
    def cusolverDnDestroyParams(params: _t.PointerTo[_raw.struct_cusolverDnParams], /) -> int:
        """cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t params)"""
    @staticmethod
    def cusolverDnDestroySyevjInfo(info: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDestroySyevjInfo(syevjInfo_t info)"""
    @staticmethod
    def cusolverDnDgebrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, TAUQ: _t.DoublePointer | _t.Device, TAUP: _t.DoublePointer | _t.Device, Work: _t.DoublePointer | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDgebrd(cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* TAUQ, double* TAUP, double* Work, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnDgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDgeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, TAU: _t.DoublePointer | _t.Device, Workspace: _t.DoublePointer | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDgeqrf(cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* TAU, double* Workspace, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnDgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDgesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, VT: _t.DoublePointer | _t.Device, ldvt: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, rwork: _t.DoublePointer | _t.Device, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* VT, int ldvt, double* work, int lwork, double* rwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.DoublePointer | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.DoublePointer | _t.Items[_t.Float], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A, int lda, long long strideA, double* d_S, long long strideS, double* d_U, int ldu, long long strideU, double* d_V, int ldv, long long strideV, double* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.DoublePointer | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.AnyOut[_float_0], batchSize: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnDgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A, int lda, long long strideA, const double* d_S, long long strideS, const double* d_U, int ldu, long long strideU, const double* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batchSize: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cusolverDnDgesvdj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params)"""
    @staticmethod
    def cusolverDnDgesvdjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, gesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnDgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDgetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, Workspace: _t.DoublePointer | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDgetrf(cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* Workspace, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnDgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDgetrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* A, int lda, const int* devIpiv, double* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnDlaswp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer | _t.Device, incx: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDlaswp(cusolverDnHandle_t handle, int n, double* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
    @staticmethod
    def cusolverDnDlauum(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnDlauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDlauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDorgbr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDorgbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDorgbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDorgbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDorgbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDorgqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDorgqr(cusolverDnHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDorgqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDorgqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDorgtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDorgtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const double* tau, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDorgtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDorgtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDorgtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDormqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnDormqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDormqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDormtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDormtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDormtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDormtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDormtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDpotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, Workspace: _t.DoublePointer | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* Workspace, int Lwork, int* devInfo)"""
    @staticmethod
    def cusolverDnDpotrfBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.PointerPointer | _t.Device, lda: _t.Int, infoArray: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double** Aarray, int lda, int* infoArray, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDpotri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnDpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDpotrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double* A, int lda, double* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnDpotrsBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, d_info: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* d_info, int batchSize)"""
    @staticmethod
    def cusolverDnDsyevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnDsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDsyevj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params)"""
    @staticmethod
    def cusolverDnDsyevjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsyevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnDsyevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDsygvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnDsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnDsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDsygvj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* info, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnDsygvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnDsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnDsygvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDsytrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, d: _t.DoublePointer | _t.Device, e: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsytrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* d, double* e, double* tau, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsytrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, d: _t.DoublePointer | _t.Device, e: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsytrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda, const double* d, const double* e, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsytrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, d: _t.DoublePointer | _t.Device, e: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDsytrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsytrf_bufferSize(cusolverDnHandle_t handle, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnDsytri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnDsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv, double* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnDsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnDsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnDsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusolverDnFunction_t = _raw.cusolverDnFunction_t
    cusolverDnFunction_t__enumvalues: dict[int, str]
    @staticmethod
    def cusolverDnGeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnGeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau, cudaDataType computeType, size_t* workspaceInBytes)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnGesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnGesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT, int64_t ldvt, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType, size_t* workspaceInBytes)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetDeterministicMode(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetDeterministicMode(cusolverDnHandle_t handle, cusolverDeterministicMode_t* mode)"""
    @_overload
    @staticmethod
    def cusolverDnGetDeterministicMode(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetEmulationSpecialValuesSupport(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mask: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetEmulationSpecialValuesSupport(cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t* mask)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetEmulationSpecialValuesSupport(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mask: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetEmulationStrategy(handle: _t.PointerTo[_raw.struct_cusolverDnContext], strategy: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetEmulationStrategy(cusolverDnHandle_t handle, cudaEmulationStrategy_t* strategy)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetEmulationStrategy(handle: _t.PointerTo[_raw.struct_cusolverDnContext], strategy: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetFixedPointEmulationMantissaBitOffset(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mantissaBitOffset: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetFixedPointEmulationMantissaBitOffset(cusolverDnHandle_t handle, int* mantissaBitOffset)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetFixedPointEmulationMantissaBitOffset(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mantissaBitOffset: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetFixedPointEmulationMantissaControl(handle: _t.PointerTo[_raw.struct_cusolverDnContext], control: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetFixedPointEmulationMantissaControl(cusolverDnHandle_t handle, cudaEmulationMantissaControl_t* control)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetFixedPointEmulationMantissaControl(handle: _t.PointerTo[_raw.struct_cusolverDnContext], control: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetFixedPointEmulationMaxMantissaBitCount(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mantissaBitCount: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetFixedPointEmulationMaxMantissaBitCount(cusolverDnHandle_t handle, int* mantissaBitCount)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetFixedPointEmulationMaxMantissaBitCount(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mantissaBitCount: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetMathMode(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetMathMode(cusolverDnHandle_t handle, cusolverMathMode_t* mode)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetMathMode(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnGetStream(handle: _t.PointerTo[_raw.struct_cusolverDnContext], streamId: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cusolverStatus_t cusolverDnGetStream(cusolverDnHandle_t handle, cudaStream_t* streamId)"""
    @_overload
    @staticmethod
    def cusolverDnGetStream(handle: _t.PointerTo[_raw.struct_cusolverDnContext], streamId: _t.AnyOut[_to_struct_CUstream_st_0], /) -> _to_struct_CUstream_st_0: ...
    @staticmethod
    def cusolverDnGetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnGetrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnGetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytes)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnGetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnGetrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], trans: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnGetrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)

        Not in the headers of CUDA 13.2."""
    cusolverDnHandle_t = _raw.cusolverDnHandle_t
    @_overload
    @staticmethod
    def cusolverDnIRSInfosCreate(infos_ptr: _t.HandlePointer[_raw.struct_cusolverDnIRSInfos] | _t.Items[_t.PointerTo[_raw.struct_cusolverDnIRSInfos]], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosCreate(cusolverDnIRSInfos_t* infos_ptr)"""
    @_overload
    @staticmethod
    def cusolverDnIRSInfosCreate(infos_ptr: _t.AnyOut[_to_struct_cusolverDnIRSInfos_0], /) -> _to_struct_cusolverDnIRSInfos_0: ...
    @staticmethod
    def cusolverDnIRSInfosDestroy(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosDestroy(cusolverDnIRSInfos_t infos)"""
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetMaxIters(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], maxiters: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosGetMaxIters(cusolverDnIRSInfos_t infos, cusolver_int_t* maxiters)"""
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetMaxIters(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], maxiters: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetNiters(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], niters: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosGetNiters(cusolverDnIRSInfos_t infos, cusolver_int_t* niters)"""
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetNiters(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], niters: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetOuterNiters(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], outer_niters: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosGetOuterNiters(cusolverDnIRSInfos_t infos, cusolver_int_t* outer_niters)"""
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetOuterNiters(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], outer_niters: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetResidualHistory(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], residual_history: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosGetResidualHistory(cusolverDnIRSInfos_t infos, void** residual_history)"""
    @_overload
    @staticmethod
    def cusolverDnIRSInfosGetResidualHistory(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], residual_history: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnIRSInfosRequestResidual(infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], /) -> int:
        """cusolverStatus_t cusolverDnIRSInfosRequestResidual(cusolverDnIRSInfos_t infos)"""
    cusolverDnIRSInfos_t = _raw.cusolverDnIRSInfos_t
    @_overload
    @staticmethod
    def cusolverDnIRSParamsCreate(params_ptr: _t.HandlePointer[_raw.struct_cusolverDnIRSParams] | _t.Items[_t.PointerTo[_raw.struct_cusolverDnIRSParams]], /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsCreate(cusolverDnIRSParams_t* params_ptr)"""
    @_overload
    @staticmethod
    def cusolverDnIRSParamsCreate(params_ptr: _t.AnyOut[_to_struct_cusolverDnIRSParams_0], /) -> _to_struct_cusolverDnIRSParams_0: ...
    @staticmethod
    def cusolverDnIRSParamsDestroy(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsDestroy(cusolverDnIRSParams_t params)"""
    @staticmethod
    def cusolverDnIRSParamsDisableFallback(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsDisableFallback(cusolverDnIRSParams_t params)"""
    @staticmethod
    def cusolverDnIRSParamsEnableFallback(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsEnableFallback(cusolverDnIRSParams_t params)"""
    @_overload
    @staticmethod
    def cusolverDnIRSParamsGetMaxIters(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], maxiters: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsGetMaxIters(cusolverDnIRSParams_t params, cusolver_int_t* maxiters)"""
    @_overload
    @staticmethod
    def cusolverDnIRSParamsGetMaxIters(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], maxiters: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnIRSParamsSetMaxIters(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], maxiters: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetMaxIters(cusolverDnIRSParams_t params, cusolver_int_t maxiters)"""
    @staticmethod
    def cusolverDnIRSParamsSetMaxItersInner(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], maxiters_inner: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetMaxItersInner(cusolverDnIRSParams_t params, cusolver_int_t maxiters_inner)"""
    @staticmethod
    def cusolverDnIRSParamsSetRefinementSolver(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], refinement_solver: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetRefinementSolver(cusolverDnIRSParams_t params, cusolverIRSRefinement_t refinement_solver)"""
    @staticmethod
    def cusolverDnIRSParamsSetSolverLowestPrecision(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], solver_lowest_precision: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetSolverLowestPrecision(cusolverDnIRSParams_t params, cusolverPrecType_t solver_lowest_precision)"""
    @staticmethod
    def cusolverDnIRSParamsSetSolverMainPrecision(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], solver_main_precision: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetSolverMainPrecision(cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision)"""
    @staticmethod
    def cusolverDnIRSParamsSetSolverPrecisions(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], solver_main_precision: _t.Int, solver_lowest_precision: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetSolverPrecisions(cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision, cusolverPrecType_t solver_lowest_precision)"""
    @staticmethod
    def cusolverDnIRSParamsSetTol(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], val: _t.Float, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetTol(cusolverDnIRSParams_t params, double val)"""
    @staticmethod
    def cusolverDnIRSParamsSetTolInner(params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], val: _t.Float, /) -> int:
        """cusolverStatus_t cusolverDnIRSParamsSetTolInner(cusolverDnIRSParams_t params, double val)"""
    cusolverDnIRSParams_t = _raw.cusolverDnIRSParams_t
    @_overload
    @staticmethod
    def cusolverDnIRSXgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], gels_irs_params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], gels_irs_infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.VoidPointer | _t.Device | _t.Buffer, ldda: _t.Int, dB: _t.VoidPointer | _t.Device | _t.Buffer, lddb: _t.Int, dX: _t.VoidPointer | _t.Device | _t.Buffer, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnIRSXgels(cusolverDnHandle_t handle, cusolverDnIRSParams_t gels_irs_params, cusolverDnIRSInfos_t gels_irs_infos, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnIRSXgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], gels_irs_params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], gels_irs_infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.VoidPointer | _t.Device | _t.Buffer, ldda: _t.Int, dB: _t.VoidPointer | _t.Device | _t.Buffer, lddb: _t.Int, dX: _t.VoidPointer | _t.Device | _t.Buffer, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, niters: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnIRSXgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], m: _t.Int, n: _t.Int, nrhs: _t.Int, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnIRSXgels_bufferSize(cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnIRSXgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], m: _t.Int, n: _t.Int, nrhs: _t.Int, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnIRSXgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], gesv_irs_params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], gesv_irs_infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], n: _t.Int, nrhs: _t.Int, dA: _t.VoidPointer | _t.Device | _t.Buffer, ldda: _t.Int, dB: _t.VoidPointer | _t.Device | _t.Buffer, lddb: _t.Int, dX: _t.VoidPointer | _t.Device | _t.Buffer, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnIRSXgesv(cusolverDnHandle_t handle, cusolverDnIRSParams_t gesv_irs_params, cusolverDnIRSInfos_t gesv_irs_infos, cusolver_int_t n, cusolver_int_t nrhs, void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnIRSXgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], gesv_irs_params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], gesv_irs_infos: _t.PointerTo[_raw.struct_cusolverDnIRSInfos], n: _t.Int, nrhs: _t.Int, dA: _t.VoidPointer | _t.Device | _t.Buffer, ldda: _t.Int, dB: _t.VoidPointer | _t.Device | _t.Buffer, lddb: _t.Int, dX: _t.VoidPointer | _t.Device | _t.Buffer, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, niters: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnIRSXgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], n: _t.Int, nrhs: _t.Int, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnIRSXgesv_bufferSize(cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t n, cusolver_int_t nrhs, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnIRSXgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnIRSParams], n: _t.Int, nrhs: _t.Int, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusolverDnLoggerCallback_t = _raw.cusolverDnLoggerCallback_t
    @staticmethod
    def cusolverDnLoggerForceDisable() -> int:
        """cusolverStatus_t cusolverDnLoggerForceDisable(void)"""
    @staticmethod
    def cusolverDnLoggerOpenFile(logFile: _t.Text, /) -> int:
        """cusolverStatus_t cusolverDnLoggerOpenFile(const char* logFile)"""
    @staticmethod
    def cusolverDnLoggerSetCallback(callback: _t.AnyCallback | _Callable[[int, _c._Pointer[_c.c_char], _c._Pointer[_c.c_char]], object], /) -> int:
        """cusolverStatus_t cusolverDnLoggerSetCallback(cusolverDnLoggerCallback_t callback)"""
    @staticmethod
    def cusolverDnLoggerSetFile(file: _t.PointerTo[_raw.struct__IO_FILE], /) -> int:
        """cusolverStatus_t cusolverDnLoggerSetFile(FILE* file)"""
    @staticmethod
    def cusolverDnLoggerSetLevel(level: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnLoggerSetLevel(int level)"""
    @staticmethod
    def cusolverDnLoggerSetMask(mask: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnLoggerSetMask(int mask)"""
    cusolverDnParams_t = _raw.cusolverDnParams_t
    @staticmethod
    def cusolverDnPotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnPotrf(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnPotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnPotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytes)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnPotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnPotrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnPotrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnSBgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSBgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSBgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSBgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSBgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSBgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSBgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSBgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSBgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSBgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSBgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSBgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSHgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSHgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSHgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSHgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSHgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSHgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSHgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSHgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSHgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSHgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSHgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSHgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSSgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSSgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSSgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSSgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSSgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSSgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSSgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSSgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSSgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSSgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSSgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSSgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSXgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSXgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSXgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSXgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSXgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSXgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSXgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSXgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnSXgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSXgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSXgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnSXgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.FloatPointer | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.FloatPointer | _t.Device, lddb: _t.Int, dX: _t.FloatPointer | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSetAdvOptions(params: _t.PointerTo[_raw.struct_cusolverDnParams], function: _t.Int, algo: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t params, cusolverDnFunction_t function, cusolverAlgMode_t algo)"""
    @staticmethod
    def cusolverDnSetDeterministicMode(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mode: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetDeterministicMode(cusolverDnHandle_t handle, cusolverDeterministicMode_t mode)"""
    @staticmethod
    def cusolverDnSetEmulationSpecialValuesSupport(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mask: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetEmulationSpecialValuesSupport(cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t mask)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @staticmethod
    def cusolverDnSetEmulationStrategy(handle: _t.PointerTo[_raw.struct_cusolverDnContext], strategy: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetEmulationStrategy(cusolverDnHandle_t handle, cudaEmulationStrategy_t strategy)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @staticmethod
    def cusolverDnSetFixedPointEmulationMantissaBitOffset(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mantissaBitOffset: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetFixedPointEmulationMantissaBitOffset(cusolverDnHandle_t handle, int mantissaBitOffset)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @staticmethod
    def cusolverDnSetFixedPointEmulationMantissaControl(handle: _t.PointerTo[_raw.struct_cusolverDnContext], control: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetFixedPointEmulationMantissaControl(cusolverDnHandle_t handle, cudaEmulationMantissaControl_t control)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @staticmethod
    def cusolverDnSetFixedPointEmulationMaxMantissaBitCount(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mantissaBitCount: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetFixedPointEmulationMaxMantissaBitCount(cusolverDnHandle_t handle, int mantissaBitCount)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @staticmethod
    def cusolverDnSetMathMode(handle: _t.PointerTo[_raw.struct_cusolverDnContext], mode: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSetMathMode(cusolverDnHandle_t handle, cusolverMathMode_t mode)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @staticmethod
    def cusolverDnSetStream(handle: _t.PointerTo[_raw.struct_cusolverDnContext], streamId: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cusolverStatus_t cusolverDnSetStream(cusolverDnHandle_t handle, cudaStream_t streamId)"""
    @staticmethod
    def cusolverDnSgebrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, TAUQ: _t.FloatPointer | _t.Device, TAUP: _t.FloatPointer | _t.Device, Work: _t.FloatPointer | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSgebrd(cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* TAUQ, float* TAUP, float* Work, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnSgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSgeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, TAU: _t.FloatPointer | _t.Device, Workspace: _t.FloatPointer | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSgeqrf(cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* TAU, float* Workspace, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnSgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSgesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, VT: _t.FloatPointer | _t.Device, ldvt: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, rwork: _t.FloatPointer | _t.Device, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* VT, int ldvt, float* work, int lwork, float* rwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.FloatPointer | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.DoublePointer | _t.Items[_t.Float], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A, int lda, long long strideA, float* d_S, long long strideS, float* d_U, int ldu, long long strideU, float* d_V, int ldv, long long strideV, float* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.FloatPointer | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.AnyOut[_float_0], batchSize: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnSgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A, int lda, long long strideA, const float* d_S, long long strideS, const float* d_U, int ldu, long long strideU, const float* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.FloatPointer | _t.Device, strideS: _t.Int, d_U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batchSize: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cusolverDnSgesvdj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnSgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params)"""
    @staticmethod
    def cusolverDnSgesvdjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnSgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, gesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnSgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSgetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, Workspace: _t.FloatPointer | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSgetrf(cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* Workspace, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnSgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSgetrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* A, int lda, const int* devIpiv, float* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnSlaswp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer | _t.Device, incx: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSlaswp(cusolverDnHandle_t handle, int n, float* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
    @staticmethod
    def cusolverDnSlauum(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnSlauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSlauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSorgbr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSorgbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSorgbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSorgbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSorgbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSorgqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSorgqr(cusolverDnHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSorgqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSorgqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSorgtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSorgtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const float* tau, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSorgtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSorgtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSorgtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSormqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnSormqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSormqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSormtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSormtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSormtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSormtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSormtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSpotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, Workspace: _t.FloatPointer | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* Workspace, int Lwork, int* devInfo)"""
    @staticmethod
    def cusolverDnSpotrfBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.PointerPointer | _t.Device, lda: _t.Int, infoArray: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float** Aarray, int lda, int* infoArray, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSpotri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnSpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSpotrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float* A, int lda, float* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnSpotrsBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, d_info: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* d_info, int batchSize)"""
    @staticmethod
    def cusolverDnSsyevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnSsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSsyevj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnSsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params)"""
    @staticmethod
    def cusolverDnSsyevjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsyevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnSsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnSsyevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSsygvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnSsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSsygvj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnSsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* info, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnSsygvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnSsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnSsygvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSsytrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, d: _t.FloatPointer | _t.Device, e: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsytrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* d, float* e, float* tau, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsytrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, d: _t.FloatPointer | _t.Device, e: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsytrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda, const float* d, const float* e, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsytrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, d: _t.FloatPointer | _t.Device, e: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSsytrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsytrf_bufferSize(cusolverDnHandle_t handle, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSsytri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv, float* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnSsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnSsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnSyevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSyevd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnSyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytes)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnSyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnSyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer, vu: _t.VoidPointer | _t.Buffer, il: _t.Int, iu: _t.Int, meig64: _t.IntPointer | _t.Items[_t.Int], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnSyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnSyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.Out[_T_0], vu: _t.Out[_T_1], il: _t.Int, iu: _t.Int, meig64: _t.AnyOut[_int_2], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> tuple[_T_0, _T_1, _int_2]: ...
    @_overload
    @staticmethod
    def cusolverDnSyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], vu: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], il: _t.Int, iu: _t.Int, meig64: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytes: _t.Int, info: _t.IntPointer | _t.Device, /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverDnSyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer, vu: _t.VoidPointer | _t.Buffer, il: _t.Int, iu: _t.Int, h_meig: _t.IntPointer | _t.Items[_t.Int], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnSyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytes)

        Not in the headers of CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnSyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.Out[_T_0], vu: _t.Out[_T_1], il: _t.Int, iu: _t.Int, h_meig: _t.AnyOut[_int_2], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.AnyOut[_int_3], /) -> tuple[_T_0, _T_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cusolverDnSyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], vu: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], il: _t.Int, iu: _t.Int, h_meig: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytes: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverDnXgeev(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeVL: _t.Int, VL: _t.VoidPointer | _t.Device | _t.Buffer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer | _t.Device | _t.Buffer, ldvr: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXgeev(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType dataTypeVL, void* VL, int64_t ldvl, cudaDataType dataTypeVR, void* VR, int64_t ldvr, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXgeev(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeVL: _t.Int, VL: _t.VoidPointer | _t.Device | _t.Buffer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer | _t.Device | _t.Buffer, ldvr: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgeev_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeVL: _t.Int, VL: _t.VoidPointer | _t.Device | _t.Buffer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer | _t.Device | _t.Buffer, ldvr: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgeev_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType dataTypeVL, const void* VL, int64_t ldvl, cudaDataType dataTypeVR, const void* VR, int64_t ldvr, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXgeev_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeVL: _t.Int, VL: _t.VoidPointer | _t.Device | _t.Buffer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer | _t.Device | _t.Buffer, ldvr: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgeev_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeVL: _t.Int, VL: _t.VoidPointer | _t.Device | _t.Buffer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer | _t.Device | _t.Buffer, ldvr: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgeev_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobvl: _t.Int, jobvr: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeVL: _t.Int, VL: _t.VoidPointer | _t.Device | _t.Buffer, ldvl: _t.Int, dataTypeVR: _t.Int, VR: _t.VoidPointer | _t.Device | _t.Buffer, ldvr: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXgeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXgeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXgesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT, int64_t ldvt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeVT: _t.Int, VT: _t.VoidPointer | _t.Device | _t.Buffer, ldvt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdjGetResidual(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_gesvdjInfo], residual: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverDnXgesvdjGetResidual(cusolverDnHandle_t handle, gesvdjInfo_t info, double* residual)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdjGetResidual(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_gesvdjInfo], residual: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdjGetSweeps(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_gesvdjInfo], executed_sweeps: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t handle, gesvdjInfo_t info, int* executed_sweeps)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdjGetSweeps(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_gesvdjInfo], executed_sweeps: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnXgesvdjSetMaxSweeps(info: _t.PointerTo[_raw.struct_gesvdjInfo], max_sweeps: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXgesvdjSetMaxSweeps(gesvdjInfo_t info, int max_sweeps)"""
    @staticmethod
    def cusolverDnXgesvdjSetSortEig(info: _t.PointerTo[_raw.struct_gesvdjInfo], sort_svd: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXgesvdjSetSortEig(gesvdjInfo_t info, int sort_svd)"""
    @staticmethod
    def cusolverDnXgesvdjSetTolerance(info: _t.PointerTo[_raw.struct_gesvdjInfo], tolerance: _t.Float, /) -> int:
        """cusolverStatus_t cusolverDnXgesvdjSetTolerance(gesvdjInfo_t info, double tolerance)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, h_err_sigma: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverDnXgesvdp(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeV, void* V, int64_t ldv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info, double* h_err_sigma)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, h_err_sigma: _t.AnyOut[_float_1], /) -> tuple[_T_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, h_err_sigma: _t.DoublePointer | _t.Items[_t.Float], /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, h_err_sigma: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdp_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgesvdp_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdp_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdp_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdp_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeS: _t.Int, S: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeU: _t.Int, U: _t.VoidPointer | _t.Device | _t.Buffer, ldu: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer | _t.Device | _t.Buffer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer | _t.Device | _t.Buffer, ldVrand: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXgesvdr(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeSrand, void* Srand, cudaDataType dataTypeUrand, void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand, void* Vrand, int64_t ldVrand, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer | _t.Device | _t.Buffer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer | _t.Device | _t.Buffer, ldVrand: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer | _t.Device | _t.Buffer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer | _t.Device | _t.Buffer, ldVrand: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgesvdr_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeSrand, const void* Srand, cudaDataType dataTypeUrand, const void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand, const void* Vrand, int64_t ldVrand, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXgesvdr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer | _t.Device | _t.Buffer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer | _t.Device | _t.Buffer, ldVrand: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer | _t.Device | _t.Buffer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer | _t.Device | _t.Buffer, ldVrand: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgesvdr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, p: _t.Int, niters: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeSrand: _t.Int, Srand: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeUrand: _t.Int, Urand: _t.VoidPointer | _t.Device | _t.Buffer, ldUrand: _t.Int, dataTypeVrand: _t.Int, Vrand: _t.VoidPointer | _t.Device | _t.Buffer, ldVrand: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXgetrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXgetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXgetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnXgetrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], trans: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXgetrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXlarft(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeT: _t.Int, T: _t.VoidPointer | _t.Device | _t.Buffer, ldt: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXlarft(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T, int64_t ldt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXlarft(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeT: _t.Int, T: _t.VoidPointer | _t.Device | _t.Buffer, ldt: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXlarft_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeT: _t.Int, T: _t.VoidPointer | _t.Device | _t.Buffer, ldt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXlarft_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T, int64_t ldt, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXlarft_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeT: _t.Int, T: _t.VoidPointer | _t.Device | _t.Buffer, ldt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXlarft_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeT: _t.Int, T: _t.VoidPointer | _t.Device | _t.Buffer, ldt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXlarft_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], direct: _t.Int, storev: _t.Int, n: _t.Int, k: _t.Int, dataTypeV: _t.Int, V: _t.VoidPointer | _t.Device | _t.Buffer, ldv: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, dataTypeT: _t.Int, T: _t.VoidPointer | _t.Device | _t.Buffer, ldt: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXpotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXpotrf(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXpotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXpotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnXpotrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXpotrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB, void* B, int64_t ldb, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXsyevBatched(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info, int64_t batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXsyevBatched_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost, int64_t batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], batchSize: _t.Int, /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXsyevd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXsyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer, vu: _t.VoidPointer | _t.Buffer, il: _t.Int, iu: _t.Int, meig64: _t.IntPointer | _t.Items[_t.Int], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXsyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.Out[_T_0], vu: _t.Out[_T_1], il: _t.Int, iu: _t.Int, meig64: _t.AnyOut[_int_2], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_3], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> tuple[_T_0, _T_1, _int_2, _T_3]: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], vu: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], il: _t.Int, iu: _t.Int, meig64: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer, vu: _t.VoidPointer | _t.Buffer, il: _t.Int, iu: _t.Int, h_meig: _t.IntPointer | _t.Items[_t.Int], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.Out[_T_0], vu: _t.Out[_T_1], il: _t.Int, iu: _t.Int, h_meig: _t.AnyOut[_int_2], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_3], workspaceInBytesOnHost: _t.AnyOut[_int_4], /) -> tuple[_T_0, _T_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, vl: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], vu: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], il: _t.Int, iu: _t.Int, h_meig: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], dataTypeW: _t.Int, W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevjGetResidual(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_syevjInfo], residual: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverDnXsyevjGetResidual(cusolverDnHandle_t handle, syevjInfo_t info, double* residual)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevjGetResidual(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_syevjInfo], residual: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsyevjGetSweeps(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_syevjInfo], executed_sweeps: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXsyevjGetSweeps(cusolverDnHandle_t handle, syevjInfo_t info, int* executed_sweeps)"""
    @_overload
    @staticmethod
    def cusolverDnXsyevjGetSweeps(handle: _t.PointerTo[_raw.struct_cusolverDnContext], info: _t.PointerTo[_raw.struct_syevjInfo], executed_sweeps: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnXsyevjSetMaxSweeps(info: _t.PointerTo[_raw.struct_syevjInfo], max_sweeps: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXsyevjSetMaxSweeps(syevjInfo_t info, int max_sweeps)"""
    @staticmethod
    def cusolverDnXsyevjSetSortEig(info: _t.PointerTo[_raw.struct_syevjInfo], sort_eig: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnXsyevjSetSortEig(syevjInfo_t info, int sort_eig)"""
    @staticmethod
    def cusolverDnXsyevjSetTolerance(info: _t.PointerTo[_raw.struct_syevjInfo], tolerance: _t.Float, /) -> int:
        """cusolverStatus_t cusolverDnXsyevjSetTolerance(syevjInfo_t info, double tolerance)"""
    @_overload
    @staticmethod
    def cusolverDnXsygvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXsygvd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, cudaDataType dataTypeW, void* d_W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnXsygvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXsygvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, cudaDataType dataTypeW, const void* d_W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnXsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, vl: _t.VoidPointer | _t.Buffer, vu: _t.VoidPointer | _t.Buffer, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXsygvdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, void* d_W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnXsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, vl: _t.Out[_T_0], vu: _t.Out[_T_1], il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_2], dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_3], workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> tuple[_T_0, _T_1, _int_2, _T_3]: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, vl: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], vu: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], workspaceInBytesOnHost: _t.Int, d_info: _t.IntPointer | _t.Device, /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, vl: _t.VoidPointer | _t.Buffer, vu: _t.VoidPointer | _t.Buffer, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, const void* d_W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)

        Added after CUDA 12.9; present in CUDA 13.2."""
    @_overload
    @staticmethod
    def cusolverDnXsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, vl: _t.Out[_T_0], vu: _t.Out[_T_1], il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_2], dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_3], workspaceInBytesOnHost: _t.AnyOut[_int_4], /) -> tuple[_T_0, _T_1, _int_2, _int_3, _int_4]: ...
    @_overload
    @staticmethod
    def cusolverDnXsygvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], params: _t.PointerTo[_raw.struct_cusolverDnParams], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, d_A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, d_B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, vl: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], vu: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], dataTypeW: _t.Int, d_W: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverDnXsytrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnXsytrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsytrs_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXsytrs_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXsytrs_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXsytrs_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXtrtri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.VoidPointer | _t.Buffer, workspaceInBytesOnHost: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnXtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnXtrtri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, bufferOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, workspaceInBytesOnDevice: _t.Int, bufferOnHost: _t.Out[_T_0], workspaceInBytesOnHost: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusolverDnXtrtri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnXtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost)"""
    @_overload
    @staticmethod
    def cusolverDnXtrtri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnXtrtri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, workspaceInBytesOnDevice: _t.AnyOut[_int_0], workspaceInBytesOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnXtrtri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, diag: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, workspaceInBytesOnDevice: _t.IntPointer | _t.Items[_t.Int], workspaceInBytesOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZCgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZCgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZCgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZCgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZCgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZCgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZCgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZCgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZCgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZCgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZCgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZCgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZEgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZEgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZEgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZEgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZEgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZEgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZEgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZEgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZEgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZEgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZEgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZEgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZKgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZKgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZKgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZKgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZKgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZKgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZKgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZKgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZKgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZKgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZKgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZKgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZYgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZYgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZYgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZYgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZYgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZYgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZYgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZYgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZYgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZYgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZYgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZYgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZZgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZZgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZZgels(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZZgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZZgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZZgels_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZZgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.IntPointer | _t.Items[_t.Int], d_info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZZgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info)"""
    @_overload
    @staticmethod
    def cusolverDnZZgesv(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.Int, iter: _t.AnyOut[_int_0], d_info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZZgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZZgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes)"""
    @_overload
    @staticmethod
    def cusolverDnZZgesv_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, nrhs: _t.Int, dA: _t.PointerTo[_raw.struct_double2] | _t.Device, ldda: _t.Int, dipiv: _t.IntPointer | _t.Device, dB: _t.PointerTo[_raw.struct_double2] | _t.Device, lddb: _t.Int, dX: _t.PointerTo[_raw.struct_double2] | _t.Device, lddx: _t.Int, dWorkspace: _t.VoidPointer | _t.Device | _t.Buffer, lwork_bytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZgebrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, TAUQ: _t.PointerTo[_raw.struct_double2] | _t.Device, TAUP: _t.PointerTo[_raw.struct_double2] | _t.Device, Work: _t.PointerTo[_raw.struct_double2] | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZgebrd(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, double* D, double* E, cuDoubleComplex* TAUQ, cuDoubleComplex* TAUP, cuDoubleComplex* Work, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnZgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZgebrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZgeqrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, TAU: _t.PointerTo[_raw.struct_double2] | _t.Device, Workspace: _t.PointerTo[_raw.struct_double2] | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZgeqrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* TAU, cuDoubleComplex* Workspace, int Lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnZgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZgeqrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZgesvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobu: _t.Int, jobvt: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, VT: _t.PointerTo[_raw.struct_double2] | _t.Device, ldvt: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, rwork: _t.DoublePointer | _t.Device, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* VT, int ldvt, cuDoubleComplex* work, int lwork, double* rwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.DoublePointer | _t.Items[_t.Float], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* d_A, int lda, long long strideA, double* d_S, long long strideS, cuDoubleComplex* d_U, int ldu, long long strideU, cuDoubleComplex* d_V, int ldv, long long strideV, cuDoubleComplex* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvdaStridedBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, strideV: _t.Int, d_work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, d_info: _t.IntPointer | _t.Device, h_R_nrmF: _t.AnyOut[_float_0], batchSize: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverDnZgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* d_A, int lda, long long strideA, const double* d_S, long long strideS, const cuDoubleComplex* d_U, int ldu, long long strideU, const cuDoubleComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvdaStridedBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, d_A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, strideA: _t.Int, d_S: _t.DoublePointer | _t.Device, strideS: _t.Int, d_U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, strideU: _t.Int, d_V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batchSize: _t.Int, /) -> _int_0: ...
    @staticmethod
    def cusolverDnZgesvdj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnZgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params)"""
    @staticmethod
    def cusolverDnZgesvdjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvdjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> int:
        """cusolverStatus_t cusolverDnZgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnZgesvdj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_double2] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_double2] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_gesvdjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZgetrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, Workspace: _t.PointerTo[_raw.struct_double2] | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZgetrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* Workspace, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnZgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZgetrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZgetrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuDoubleComplex* A, int lda, const int* devIpiv, cuDoubleComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnZheevd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZheevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZheevd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZheevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* meig, double* W, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZheevdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnZheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZheevdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZheevj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnZheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params)"""
    @staticmethod
    def cusolverDnZheevjBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZheevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZheevjBatched_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], batchSize: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZheevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnZheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnZheevj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZhegvd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZhegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double* W, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZhegvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZhegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZhegvd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZhegvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZhegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZhegvdx(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZhegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZhegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZhegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverDnZhegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverDnZhegvdx_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, meig: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZhegvj(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnZhegvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnZhegvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> int:
        """cusolverStatus_t cusolverDnZhegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, const double* W, int* lwork, syevjInfo_t params)"""
    @_overload
    @staticmethod
    def cusolverDnZhegvj_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.PointerTo[_raw.struct_syevjInfo], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZhetrd(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, d: _t.DoublePointer | _t.Device, e: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZhetrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* d, double* e, cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZhetrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, d: _t.DoublePointer | _t.Device, e: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZhetrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* d, const double* e, const cuDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZhetrd_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, d: _t.DoublePointer | _t.Device, e: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZlaswp(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, k1: _t.Int, k2: _t.Int, devIpiv: _t.IntPointer | _t.Device, incx: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZlaswp(cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int k1, int k2, const int* devIpiv, int incx)"""
    @staticmethod
    def cusolverDnZlauum(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnZlauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZlauum_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZpotrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, Workspace: _t.PointerTo[_raw.struct_double2] | _t.Device, Lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* Workspace, int Lwork, int* devInfo)"""
    @staticmethod
    def cusolverDnZpotrfBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, Aarray: _t.HandlePointer[_raw.struct_double2] | _t.Device, lda: _t.Int, infoArray: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex** Aarray, int lda, int* infoArray, int batchSize)"""
    @_overload
    @staticmethod
    def cusolverDnZpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, Lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* Lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZpotrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, Lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZpotri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnZpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZpotri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZpotrs(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def cusolverDnZpotrsBatched(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_double2] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_double2] | _t.Device, ldb: _t.Int, d_info: _t.IntPointer | _t.Device, batchSize: _t.Int, /) -> int:
        """cusolverStatus_t cusolverDnZpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuDoubleComplex** A, int lda, cuDoubleComplex** B, int ldb, int* d_info, int batchSize)"""
    @staticmethod
    def cusolverDnZsytrf(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* ipiv, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZsytrf_bufferSize(cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZsytrf_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZsytri(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const int* ipiv, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const int* ipiv, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZsytri_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZungbr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZungbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZungbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZungbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZungbr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZungqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZungqr(cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZungqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZungqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZungtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZungtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZungtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZungtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZungtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZunmqr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def cusolverDnZunmqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZunmqr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverDnZunmtr(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_double2] | _t.Device, lwork: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverDnZunmtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* tau, cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* info)"""
    @_overload
    @staticmethod
    def cusolverDnZunmtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverDnZunmtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def cusolverDnZunmtr_bufferSize(handle: _t.PointerTo[_raw.struct_cusolverDnContext], side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_double2] | _t.Device, C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusolverEigMode_t = _raw.cusolverEigMode_t
    cusolverEigMode_t__enumvalues: dict[int, str]
    cusolverEigRange_t = _raw.cusolverEigRange_t
    cusolverEigRange_t__enumvalues: dict[int, str]
    cusolverEigType_t = _raw.cusolverEigType_t
    cusolverEigType_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusolverGetProperty(type: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverGetProperty(libraryPropertyType type, int* value)"""
    @_overload
    @staticmethod
    def cusolverGetProperty(type: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverGetVersion(int* version)"""
    @_overload
    @staticmethod
    def cusolverGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusolverIRSRefinement_t = _raw.cusolverIRSRefinement_t
    cusolverIRSRefinement_t__enumvalues: dict[int, str]
    cusolverMathMode_t = _raw.cusolverMathMode_t
    cusolverMathMode_t__enumvalues: dict[int, str]
    cusolverNorm_t = _raw.cusolverNorm_t
    cusolverNorm_t__enumvalues: dict[int, str]
    cusolverPrecType_t = _raw.cusolverPrecType_t
    cusolverPrecType_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusolverRfAccessBundledFactorsDevice(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], nnzM: _t.IntPointer | _t.Items[_t.Int], Mp: _t.PointerPointer | _t.Items[_t.IntPointer], Mi: _t.PointerPointer | _t.Items[_t.IntPointer], Mx: _t.PointerPointer | _t.Items[_t.DoublePointer], /) -> int:
        """cusolverStatus_t cusolverRfAccessBundledFactorsDevice(cusolverRfHandle_t handle, int* nnzM, int** Mp, int** Mi, double** Mx)"""
    @_overload
    @staticmethod
    def cusolverRfAccessBundledFactorsDevice(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], nnzM: _t.AnyOut[_int_0], Mp: _t.AnyOut[_int_1], Mi: _t.AnyOut[_int_2], Mx: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cusolverRfAccessBundledFactorsDevice(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], nnzM: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], Mp: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], Mi: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], Mx: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def cusolverRfAnalyze(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfAnalyze(cusolverRfHandle_t handle)"""
    @staticmethod
    def cusolverRfBatchAnalyze(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfBatchAnalyze(cusolverRfHandle_t handle)"""
    @staticmethod
    def cusolverRfBatchRefactor(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfBatchRefactor(cusolverRfHandle_t handle)"""
    @staticmethod
    def cusolverRfBatchResetValues(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrValA_array: _t.PointerPointer | _t.Device, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfBatchResetValues(int batchSize, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double** csrValA_array, int* P, int* Q, cusolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def cusolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int], h_csrValA_array: _t.PointerPointer | _t.Items[_t.DoublePointer], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int], h_csrValL: _t.DoublePointer | _t.Items[_t.Float], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int], h_csrValU: _t.DoublePointer | _t.Items[_t.Float], h_P: _t.IntPointer | _t.Items[_t.Int], h_Q: _t.IntPointer | _t.Items[_t.Int], handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfBatchSetupHost(int batchSize, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double** h_csrValA_array, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, cusolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def cusolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.AnyOut[_int_0], h_csrColIndA: _t.AnyOut[_int_1], h_csrValA_array: _t.AnyOut[_int_2], nnzL: _t.Int, h_csrRowPtrL: _t.AnyOut[_int_3], h_csrColIndL: _t.AnyOut[_int_4], h_csrValL: _t.AnyOut[_float_5], nnzU: _t.Int, h_csrRowPtrU: _t.AnyOut[_int_6], h_csrColIndU: _t.AnyOut[_int_7], h_csrValU: _t.AnyOut[_float_8], h_P: _t.AnyOut[_int_9], h_Q: _t.AnyOut[_int_10], handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _float_5, _int_6, _int_7, _float_8, _int_9, _int_10]: ...
    @_overload
    @staticmethod
    def cusolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValA_array: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValL: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValU: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], h_P: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Q: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> _Any: ...
    @staticmethod
    def cusolverRfBatchSolve(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, nrhs: _t.Int, Temp: _t.DoublePointer | _t.Device, ldt: _t.Int, XF_array: _t.PointerPointer | _t.Device, ldxf: _t.Int, /) -> int:
        """cusolverStatus_t cusolverRfBatchSolve(cusolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double** XF_array, int ldxf)"""
    @_overload
    @staticmethod
    def cusolverRfBatchZeroPivot(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], position: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverRfBatchZeroPivot(cusolverRfHandle_t handle, int* position)"""
    @_overload
    @staticmethod
    def cusolverRfBatchZeroPivot(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverRfCreate(handle: _t.HandlePointer[_raw.struct_cusolverRfCommon] | _t.Items[_t.PointerTo[_raw.struct_cusolverRfCommon]], /) -> int:
        """cusolverStatus_t cusolverRfCreate(cusolverRfHandle_t* handle)"""
    @_overload
    @staticmethod
    def cusolverRfCreate(handle: _t.AnyOut[_to_struct_cusolverRfCommon_0], /) -> _to_struct_cusolverRfCommon_0: ...
    @staticmethod
    def cusolverRfDestroy(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfDestroy(cusolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def cusolverRfExtractBundledFactorsHost(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], h_nnzM: _t.IntPointer | _t.Items[_t.Int], h_Mp: _t.PointerPointer | _t.Items[_t.IntPointer], h_Mi: _t.PointerPointer | _t.Items[_t.IntPointer], h_Mx: _t.PointerPointer | _t.Items[_t.DoublePointer], /) -> int:
        """cusolverStatus_t cusolverRfExtractBundledFactorsHost(cusolverRfHandle_t handle, int* h_nnzM, int** h_Mp, int** h_Mi, double** h_Mx)"""
    @_overload
    @staticmethod
    def cusolverRfExtractBundledFactorsHost(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], h_nnzM: _t.AnyOut[_int_0], h_Mp: _t.AnyOut[_int_1], h_Mi: _t.AnyOut[_int_2], h_Mx: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def cusolverRfExtractBundledFactorsHost(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], h_nnzM: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Mp: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Mi: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Mx: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverRfExtractSplitFactorsHost(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], h_nnzL: _t.IntPointer | _t.Items[_t.Int], h_csrRowPtrL: _t.PointerPointer | _t.Items[_t.IntPointer], h_csrColIndL: _t.PointerPointer | _t.Items[_t.IntPointer], h_csrValL: _t.PointerPointer | _t.Items[_t.DoublePointer], h_nnzU: _t.IntPointer | _t.Items[_t.Int], h_csrRowPtrU: _t.PointerPointer | _t.Items[_t.IntPointer], h_csrColIndU: _t.PointerPointer | _t.Items[_t.IntPointer], h_csrValU: _t.PointerPointer | _t.Items[_t.DoublePointer], /) -> int:
        """cusolverStatus_t cusolverRfExtractSplitFactorsHost(cusolverRfHandle_t handle, int* h_nnzL, int** h_csrRowPtrL, int** h_csrColIndL, double** h_csrValL, int* h_nnzU, int** h_csrRowPtrU, int** h_csrColIndU, double** h_csrValU)"""
    @_overload
    @staticmethod
    def cusolverRfExtractSplitFactorsHost(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], h_nnzL: _t.AnyOut[_int_0], h_csrRowPtrL: _t.AnyOut[_int_1], h_csrColIndL: _t.AnyOut[_int_2], h_csrValL: _t.AnyOut[_int_3], h_nnzU: _t.AnyOut[_int_4], h_csrRowPtrU: _t.AnyOut[_int_5], h_csrColIndU: _t.AnyOut[_int_6], h_csrValU: _t.AnyOut[_int_7], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7]: ...
    @_overload
    @staticmethod
    def cusolverRfExtractSplitFactorsHost(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], h_nnzL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrRowPtrL: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_csrColIndL: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_csrValL: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], h_nnzU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrRowPtrU: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_csrColIndU: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_csrValU: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], /) -> _Any: ...
    cusolverRfFactorization_t = _raw.cusolverRfFactorization_t
    cusolverRfFactorization_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusolverRfGetAlgs(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], factAlg: _t.IntPointer | _t.Items[_t.Int], solveAlg: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverRfGetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t* factAlg, cusolverRfTriangularSolve_t* solveAlg)"""
    @_overload
    @staticmethod
    def cusolverRfGetAlgs(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], factAlg: _t.AnyOut[_int_0], solveAlg: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverRfGetAlgs(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], factAlg: _t.AnyOut[_int_0], solveAlg: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetAlgs(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], factAlg: _t.IntPointer | _t.Items[_t.Int], solveAlg: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetMatrixFormat(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], format: _t.IntPointer | _t.Items[_t.Int], diag: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverRfGetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t* format, cusolverRfUnitDiagonal_t* diag)"""
    @_overload
    @staticmethod
    def cusolverRfGetMatrixFormat(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], format: _t.AnyOut[_int_0], diag: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverRfGetMatrixFormat(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], format: _t.AnyOut[_int_0], diag: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetMatrixFormat(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], format: _t.IntPointer | _t.Items[_t.Int], diag: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetNumericBoostReport(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], report: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverRfGetNumericBoostReport(cusolverRfHandle_t handle, cusolverRfNumericBoostReport_t* report)"""
    @_overload
    @staticmethod
    def cusolverRfGetNumericBoostReport(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], report: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetNumericProperties(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], zero: _t.DoublePointer | _t.Items[_t.Float], boost: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverRfGetNumericProperties(cusolverRfHandle_t handle, double* zero, double* boost)"""
    @_overload
    @staticmethod
    def cusolverRfGetNumericProperties(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], zero: _t.AnyOut[_float_0], boost: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusolverRfGetNumericProperties(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], zero: _t.AnyOut[_float_0], boost: _t.DoublePointer | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetNumericProperties(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], zero: _t.DoublePointer | _t.Items[_t.Float], boost: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverRfGetResetValuesFastMode(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], fastMode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverRfGetResetValuesFastMode(cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t* fastMode)"""
    @_overload
    @staticmethod
    def cusolverRfGetResetValuesFastMode(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], fastMode: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusolverRfHandle_t = _raw.cusolverRfHandle_t
    cusolverRfMatrixFormat_t = _raw.cusolverRfMatrixFormat_t
    cusolverRfMatrixFormat_t__enumvalues: dict[int, str]
    cusolverRfNumericBoostReport_t = _raw.cusolverRfNumericBoostReport_t
    cusolverRfNumericBoostReport_t__enumvalues: dict[int, str]
    @staticmethod
    def cusolverRfRefactor(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfRefactor(cusolverRfHandle_t handle)"""
    @staticmethod
    def cusolverRfResetValues(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrValA: _t.DoublePointer | _t.Device, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfResetValues(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int* P, int* Q, cusolverRfHandle_t handle)"""
    cusolverRfResetValuesFastMode_t = _raw.cusolverRfResetValuesFastMode_t
    cusolverRfResetValuesFastMode_t__enumvalues: dict[int, str]
    @staticmethod
    def cusolverRfSetAlgs(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], factAlg: _t.Int, solveAlg: _t.Int, /) -> int:
        """cusolverStatus_t cusolverRfSetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t factAlg, cusolverRfTriangularSolve_t solveAlg)"""
    @staticmethod
    def cusolverRfSetMatrixFormat(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], format: _t.Int, diag: _t.Int, /) -> int:
        """cusolverStatus_t cusolverRfSetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format, cusolverRfUnitDiagonal_t diag)"""
    @staticmethod
    def cusolverRfSetNumericProperties(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], zero: _t.Float, boost: _t.Float, /) -> int:
        """cusolverStatus_t cusolverRfSetNumericProperties(cusolverRfHandle_t handle, double zero, double boost)"""
    @staticmethod
    def cusolverRfSetResetValuesFastMode(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], fastMode: _t.Int, /) -> int:
        """cusolverStatus_t cusolverRfSetResetValuesFastMode(cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t fastMode)"""
    @staticmethod
    def cusolverRfSetupDevice(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrValA: _t.DoublePointer | _t.Device, nnzL: _t.Int, csrRowPtrL: _t.IntPointer | _t.Device, csrColIndL: _t.IntPointer | _t.Device, csrValL: _t.DoublePointer | _t.Device, nnzU: _t.Int, csrRowPtrU: _t.IntPointer | _t.Device, csrColIndU: _t.IntPointer | _t.Device, csrValU: _t.DoublePointer | _t.Device, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfSetupDevice(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int nnzL, int* csrRowPtrL, int* csrColIndL, double* csrValL, int nnzU, int* csrRowPtrU, int* csrColIndU, double* csrValU, int* P, int* Q, cusolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def cusolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int], h_csrValA: _t.DoublePointer | _t.Items[_t.Float], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int], h_csrValL: _t.DoublePointer | _t.Items[_t.Float], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int], h_csrValU: _t.DoublePointer | _t.Items[_t.Float], h_P: _t.IntPointer | _t.Items[_t.Int], h_Q: _t.IntPointer | _t.Items[_t.Int], handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> int:
        """cusolverStatus_t cusolverRfSetupHost(int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double* h_csrValA, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, cusolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def cusolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.AnyOut[_int_0], h_csrColIndA: _t.AnyOut[_int_1], h_csrValA: _t.AnyOut[_float_2], nnzL: _t.Int, h_csrRowPtrL: _t.AnyOut[_int_3], h_csrColIndL: _t.AnyOut[_int_4], h_csrValL: _t.AnyOut[_float_5], nnzU: _t.Int, h_csrRowPtrU: _t.AnyOut[_int_6], h_csrColIndU: _t.AnyOut[_int_7], h_csrValU: _t.AnyOut[_float_8], h_P: _t.AnyOut[_int_9], h_Q: _t.AnyOut[_int_10], handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> tuple[_int_0, _int_1, _float_2, _int_3, _int_4, _float_5, _int_6, _int_7, _float_8, _int_9, _int_10]: ...
    @_overload
    @staticmethod
    def cusolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValA: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValL: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValU: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], h_P: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Q: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], handle: _t.PointerTo[_raw.struct_cusolverRfCommon], /) -> _Any: ...
    @staticmethod
    def cusolverRfSolve(handle: _t.PointerTo[_raw.struct_cusolverRfCommon], P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, nrhs: _t.Int, Temp: _t.DoublePointer | _t.Device, ldt: _t.Int, XF: _t.DoublePointer | _t.Device, ldxf: _t.Int, /) -> int:
        """cusolverStatus_t cusolverRfSolve(cusolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double* XF, int ldxf)"""
    cusolverRfTriangularSolve_t = _raw.cusolverRfTriangularSolve_t
    cusolverRfTriangularSolve_t__enumvalues: dict[int, str]
    cusolverRfUnitDiagonal_t = _raw.cusolverRfUnitDiagonal_t
    cusolverRfUnitDiagonal_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusolverSpCcsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_float2, right_upper_corner: _raw.struct_float2, num_eigs: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex left_bottom_corner, cuComplex right_upper_corner, int* num_eigs)"""
    @_overload
    @staticmethod
    def cusolverSpCcsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_float2, right_upper_corner: _raw.struct_float2, num_eigs: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpCcsreigvsi(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, mu0: _raw.struct_float2, x0: _t.PointerTo[_raw.struct_float2] | _t.Device, maxite: _t.Int, eps: _t.Float, mu: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, /) -> int:
        """cusolverStatus_t cusolverSpCcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex mu0, const cuComplex* x0, int maxite, float eps, cuComplex* mu, cuComplex* x)"""
    @_overload
    @staticmethod
    def cusolverSpCcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_float2, x0: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], maxite: _t.Int, tol: _t.Float, mu: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], /) -> int:
        """cusolverStatus_t cusolverSpCcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex mu0, const cuComplex* x0, int maxite, float tol, cuComplex* mu, cuComplex* x)"""
    @_overload
    @staticmethod
    def cusolverSpCcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_float2, x0: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_struct_float2_0], x: _t.AnyOut[_struct_float2_1], /) -> tuple[_struct_float2_0, _struct_float2_1]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_float2, x0: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_struct_float2_0], x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], /) -> _struct_float2_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_float2, x0: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], maxite: _t.Int, tol: _t.Float, mu: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], x: _t.AnyOut[_struct_float2_0], /) -> _struct_float2_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int], x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], p: _t.IntPointer | _t.Items[_t.Int], min_norm: _t.FloatPointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverSpCcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int* rankA, cuComplex* x, int* p, float* min_norm)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, rankA: _t.AnyOut[_int_0], x: _t.AnyOut[_struct_float2_1], p: _t.AnyOut[_int_2], min_norm: _t.AnyOut[_float_3], /) -> tuple[_int_0, _struct_float2_1, _int_2, _float_3]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2] | _t.AnyOut[_Any], p: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], min_norm: _t.FloatPointer | _t.Items[_t.Float] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_float2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_float2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_float2_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_struct_float2_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_float2_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_float2_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_float2_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_struct_float2_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_float2_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_float2_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_float2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_float2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_float2_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_struct_float2_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_float2_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_float2_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Items[_raw.struct_float2], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpCcsrqrsvBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusolverStatus_t cusolverSpCcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, cuComplex* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpCcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
    @_overload
    @staticmethod
    def cusolverSpCcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_float2] | _t.ConstItems[_raw.struct_float2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpCreate(handle: _t.HandlePointer[_raw.struct_cusolverSpContext] | _t.Items[_t.PointerTo[_raw.struct_cusolverSpContext]], /) -> int:
        """cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t* handle)"""
    @_overload
    @staticmethod
    def cusolverSpCreate(handle: _t.AnyOut[_to_struct_cusolverSpContext_0], /) -> _to_struct_cusolverSpContext_0: ...
    @_overload
    @staticmethod
    def cusolverSpCreateCsrqrInfo(info: _t.HandlePointer[_raw.struct_csrqrInfo] | _t.Items[_t.PointerTo[_raw.struct_csrqrInfo]], /) -> int:
        """cusolverStatus_t cusolverSpCreateCsrqrInfo(csrqrInfo_t* info)"""
    @_overload
    @staticmethod
    def cusolverSpCreateCsrqrInfo(info: _t.AnyOut[_to_struct_csrqrInfo_0], /) -> _to_struct_csrqrInfo_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_double2, right_upper_corner: _raw.struct_double2, num_eigs: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex left_bottom_corner, cuDoubleComplex right_upper_corner, int* num_eigs)"""
    @_overload
    @staticmethod
    def cusolverSpDcsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_double2, right_upper_corner: _raw.struct_double2, num_eigs: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpDcsreigvsi(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, mu0: _t.Float, x0: _t.DoublePointer | _t.Device, maxite: _t.Int, eps: _t.Float, mu: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverSpDcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double mu0, const double* x0, int maxite, double eps, double* mu, double* x)"""
    @_overload
    @staticmethod
    def cusolverSpDcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.DoublePointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.DoublePointer | _t.Items[_t.Float], x: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverSpDcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double mu0, const double* x0, int maxite, double tol, double* mu, double* x)"""
    @_overload
    @staticmethod
    def cusolverSpDcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.DoublePointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_float_0], x: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.DoublePointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_float_0], x: _t.DoublePointer | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.DoublePointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.DoublePointer | _t.Items[_t.Float], x: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int], x: _t.DoublePointer | _t.Items[_t.Float], p: _t.IntPointer | _t.Items[_t.Int], min_norm: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverSpDcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int* rankA, double* x, int* p, double* min_norm)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, rankA: _t.AnyOut[_int_0], x: _t.AnyOut[_float_1], p: _t.AnyOut[_int_2], min_norm: _t.AnyOut[_float_3], /) -> tuple[_int_0, _float_1, _int_2, _float_3]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], x: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], p: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], min_norm: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpDcsrqrsvBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusolverStatus_t cusolverSpDcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpDcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
    @_overload
    @staticmethod
    def cusolverSpDcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpDcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpDestroy(handle: _t.PointerTo[_raw.struct_cusolverSpContext], /) -> int:
        """cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t handle)"""
    @staticmethod
    def cusolverSpDestroyCsrqrInfo(info: _t.PointerTo[_raw.struct_csrqrInfo], /) -> int:
        """cusolverStatus_t cusolverSpDestroyCsrqrInfo(csrqrInfo_t info)"""
    @_overload
    @staticmethod
    def cusolverSpGetStream(handle: _t.PointerTo[_raw.struct_cusolverSpContext], streamId: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cusolverStatus_t cusolverSpGetStream(cusolverSpHandle_t handle, cudaStream_t* streamId)"""
    @_overload
    @staticmethod
    def cusolverSpGetStream(handle: _t.PointerTo[_raw.struct_cusolverSpContext], streamId: _t.AnyOut[_to_struct_CUstream_st_0], /) -> _to_struct_CUstream_st_0: ...
    cusolverSpHandle_t = _raw.cusolverSpHandle_t
    @_overload
    @staticmethod
    def cusolverSpScsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_float2, right_upper_corner: _raw.struct_float2, num_eigs: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex left_bottom_corner, cuComplex right_upper_corner, int* num_eigs)"""
    @_overload
    @staticmethod
    def cusolverSpScsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_float2, right_upper_corner: _raw.struct_float2, num_eigs: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpScsreigvsi(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, mu0: _t.Float, x0: _t.FloatPointer | _t.Device, maxite: _t.Int, eps: _t.Float, mu: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, /) -> int:
        """cusolverStatus_t cusolverSpScsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float mu0, const float* x0, int maxite, float eps, float* mu, float* x)"""
    @_overload
    @staticmethod
    def cusolverSpScsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.FloatPointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.FloatPointer | _t.Items[_t.Float], x: _t.FloatPointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverSpScsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float mu0, const float* x0, int maxite, float tol, float* mu, float* x)"""
    @_overload
    @staticmethod
    def cusolverSpScsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.FloatPointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_float_0], x: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusolverSpScsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.FloatPointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_float_0], x: _t.FloatPointer | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _t.Float, x0: _t.FloatPointer | _t.ConstItems[_t.Float], maxite: _t.Int, tol: _t.Float, mu: _t.FloatPointer | _t.Items[_t.Float], x: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int], x: _t.FloatPointer | _t.Items[_t.Float], p: _t.IntPointer | _t.Items[_t.Int], min_norm: _t.FloatPointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverSpScsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int* rankA, float* x, int* p, float* min_norm)"""
    @_overload
    @staticmethod
    def cusolverSpScsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, rankA: _t.AnyOut[_int_0], x: _t.AnyOut[_float_1], p: _t.AnyOut[_int_2], min_norm: _t.AnyOut[_float_3], /) -> tuple[_int_0, _float_1, _int_2, _float_3]: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], x: _t.FloatPointer | _t.Items[_t.Float] | _t.AnyOut[_Any], p: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], min_norm: _t.FloatPointer | _t.Items[_t.Float] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpScsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpScsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpScsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpScsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpScsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tol: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
    @_overload
    @staticmethod
    def cusolverSpScsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpScsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpScsrqrsvBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusolverStatus_t cusolverSpScsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusolverSpScsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpScsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
    @_overload
    @staticmethod
    def cusolverSpScsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpScsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpScsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpSetStream(handle: _t.PointerTo[_raw.struct_cusolverSpContext], streamId: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t handle, cudaStream_t streamId)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrissymHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrEndPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], issym: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpXcsrissymHost(cusolverSpHandle_t handle, int m, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrEndPtrA, const int* csrColIndA, int* issym)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrissymHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrEndPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], issym: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpXcsrmetisndHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], options: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpXcsrmetisndHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, const int64_t* options, int* p)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrmetisndHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], options: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpXcsrpermHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.Items[_t.Int], csrColIndA: _t.IntPointer | _t.Items[_t.Int], p: _t.IntPointer | _t.ConstItems[_t.Int], q: _t.IntPointer | _t.ConstItems[_t.Int], map: _t.IntPointer | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Buffer, /) -> int:
        """cusolverStatus_t cusolverSpXcsrpermHost(cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, int* csrRowPtrA, int* csrColIndA, const int* p, const int* q, int* map, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrpermHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.AnyOut[_int_0], csrColIndA: _t.AnyOut[_int_1], p: _t.IntPointer | _t.ConstItems[_t.Int], q: _t.IntPointer | _t.ConstItems[_t.Int], map: _t.AnyOut[_int_2], pBuffer: _t.Out[_T_3], /) -> tuple[_int_0, _int_1, _int_2, _T_3]: ...
    @_overload
    @staticmethod
    def cusolverSpXcsrpermHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrColIndA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], p: _t.IntPointer | _t.ConstItems[_t.Int], q: _t.IntPointer | _t.ConstItems[_t.Int], map: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], pBuffer: _t.VoidPointer | _t.Buffer | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverSpXcsrperm_bufferSizeHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.IntPointer | _t.ConstItems[_t.Int], q: _t.IntPointer | _t.ConstItems[_t.Int], bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpXcsrperm_bufferSizeHost(cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, const int* p, const int* q, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrperm_bufferSizeHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.IntPointer | _t.ConstItems[_t.Int], q: _t.IntPointer | _t.ConstItems[_t.Int], bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpXcsrqrAnalysisBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrqrInfo], /) -> int:
        """cusolverStatus_t cusolverSpXcsrqrAnalysisBatched(cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, csrqrInfo_t info)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrsymamdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpXcsrsymamdHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrsymamdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpXcsrsymmdqHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpXcsrsymmdqHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrsymmdqHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpXcsrsymrcmHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpXcsrsymrcmHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p)"""
    @_overload
    @staticmethod
    def cusolverSpXcsrsymrcmHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], p: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_double2, right_upper_corner: _raw.struct_double2, num_eigs: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex left_bottom_corner, cuDoubleComplex right_upper_corner, int* num_eigs)"""
    @_overload
    @staticmethod
    def cusolverSpZcsreigsHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], left_bottom_corner: _raw.struct_double2, right_upper_corner: _raw.struct_double2, num_eigs: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpZcsreigvsi(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, mu0: _raw.struct_double2, x0: _t.PointerTo[_raw.struct_double2] | _t.Device, maxite: _t.Int, eps: _t.Float, mu: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, /) -> int:
        """cusolverStatus_t cusolverSpZcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex mu0, const cuDoubleComplex* x0, int maxite, double eps, cuDoubleComplex* mu, cuDoubleComplex* x)"""
    @_overload
    @staticmethod
    def cusolverSpZcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_double2, x0: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], maxite: _t.Int, tol: _t.Float, mu: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], /) -> int:
        """cusolverStatus_t cusolverSpZcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex mu0, const cuDoubleComplex* x0, int maxite, double tol, cuDoubleComplex* mu, cuDoubleComplex* x)"""
    @_overload
    @staticmethod
    def cusolverSpZcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_double2, x0: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_struct_double2_0], x: _t.AnyOut[_struct_double2_1], /) -> tuple[_struct_double2_0, _struct_double2_1]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_double2, x0: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], maxite: _t.Int, tol: _t.Float, mu: _t.AnyOut[_struct_double2_0], x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], /) -> _struct_double2_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsreigvsiHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], mu0: _raw.struct_double2, x0: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], maxite: _t.Int, tol: _t.Float, mu: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], x: _t.AnyOut[_struct_double2_0], /) -> _struct_double2_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int], x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], p: _t.IntPointer | _t.Items[_t.Int], min_norm: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """cusolverStatus_t cusolverSpZcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int* rankA, cuDoubleComplex* x, int* p, double* min_norm)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, rankA: _t.AnyOut[_int_0], x: _t.AnyOut[_struct_double2_1], p: _t.AnyOut[_int_2], min_norm: _t.AnyOut[_float_3], /) -> tuple[_int_0, _struct_double2_1, _int_2, _float_3]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsqvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, rankA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2] | _t.AnyOut[_Any], p: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], min_norm: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_double2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvchol(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_double2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_double2_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_struct_double2_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_double2_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_double2_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvcholHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_double2_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_struct_double2_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_double2_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_double2_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvluHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_double2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvqr(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_double2] | _t.Device, tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_double2_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_struct_double2_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.AnyOut[_struct_double2_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _struct_double2_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrlsvqrHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], tol: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Items[_raw.struct_double2], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.AnyOut[_int_0], workspaceInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrqrBufferInfoBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], internalDataInBytes: _t.IntPointer | _t.Items[_t.Int], workspaceInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusolverSpZcsrqrsvBatched(handle: _t.PointerTo[_raw.struct_cusolverSpContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchSize: _t.Int, info: _t.PointerTo[_raw.struct_csrqrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusolverStatus_t cusolverSpZcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, cuDoubleComplex* x, int batchSize, csrqrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusolverStatus_t cusolverSpZcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz)"""
    @_overload
    @staticmethod
    def cusolverSpZcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.AnyOut[_int_0], numnz: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusolverSpZcsrzfdHost(handle: _t.PointerTo[_raw.struct_cusolverSpContext], n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrValA: _t.PointerTo[_raw.struct_double2] | _t.ConstItems[_raw.struct_double2], csrRowPtrA: _t.IntPointer | _t.ConstItems[_t.Int], csrColIndA: _t.IntPointer | _t.ConstItems[_t.Int], P: _t.IntPointer | _t.Items[_t.Int], numnz: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusolverStatus_t = _raw.cusolverStatus_t
    cusolverStatus_t__enumvalues: dict[int, str]
    cusolverStorevMode_t = _raw.cusolverStorevMode_t
    cusolverStorevMode_t__enumvalues: dict[int, str]
    cusolver_int_t = _raw.cusolver_int_t
    cusparseMatDescr_t = _raw.cusparseMatDescr_t
    double2 = _raw.double2
    float2 = _raw.float2
    gesvdjInfo_t = _raw.gesvdjInfo_t
    int64_t = _raw.int64_t
    libraryPropertyType = _raw.libraryPropertyType
    libraryPropertyType__enumvalues: dict[int, str]
    libraryPropertyType_t = _raw.libraryPropertyType_t
    libraryPropertyType_t__enumvalues: dict[int, str]
    size_t = _raw.size_t
    struct_CUstream_st = _raw.struct_CUstream_st
    struct__IO_FILE = _raw.struct__IO_FILE
    struct_csrqrInfo = _raw.struct_csrqrInfo
    struct_cusolverDnContext = _raw.struct_cusolverDnContext
    struct_cusolverDnIRSInfos = _raw.struct_cusolverDnIRSInfos
    struct_cusolverDnIRSParams = _raw.struct_cusolverDnIRSParams
    struct_cusolverDnParams = _raw.struct_cusolverDnParams
    struct_cusolverRfCommon = _raw.struct_cusolverRfCommon
    struct_cusolverSpContext = _raw.struct_cusolverSpContext
    struct_cusparseMatDescr = _raw.struct_cusparseMatDescr
    struct_double2 = _raw.struct_double2
    struct_float2 = _raw.struct_float2
    struct_gesvdjInfo = _raw.struct_gesvdjInfo
    struct_syevjInfo = _raw.struct_syevjInfo
    syevjInfo_t = _raw.syevjInfo_t

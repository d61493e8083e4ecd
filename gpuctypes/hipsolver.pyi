# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import hipsolver as _raw
from ._typing.helpers import *

HIPBLAS_DIAG_NON_UNIT: int
HIPBLAS_DIAG_UNIT: int
HIPBLAS_FILL_MODE_FULL: int
HIPBLAS_FILL_MODE_LOWER: int
HIPBLAS_FILL_MODE_UPPER: int
HIPBLAS_OP_C: int
HIPBLAS_OP_N: int
HIPBLAS_OP_T: int
HIPBLAS_SIDE_BOTH: int
HIPBLAS_SIDE_LEFT: int
HIPBLAS_SIDE_RIGHT: int
HIPSOLVERDN_GETRF: int
HIPSOLVERRF_FACTORIZATION_ALG0: int
HIPSOLVERRF_FACTORIZATION_ALG1: int
HIPSOLVERRF_FACTORIZATION_ALG2: int
HIPSOLVERRF_MATRIX_FORMAT_CSC: int
HIPSOLVERRF_MATRIX_FORMAT_CSR: int
HIPSOLVERRF_NUMERIC_BOOST_NOT_USED: int
HIPSOLVERRF_NUMERIC_BOOST_USED: int
HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF: int
HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON: int
HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1: int
HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2: int
HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3: int
HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: int
HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: int
HIPSOLVERRF_UNIT_DIAGONAL_STORED_L: int
HIPSOLVERRF_UNIT_DIAGONAL_STORED_U: int
HIPSOLVER_ALG_0: int
HIPSOLVER_ALG_1: int
HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: int
HIPSOLVER_DETERMINISTIC_RESULTS: int
HIPSOLVER_EIG_MODE_NOVECTOR: int
HIPSOLVER_EIG_MODE_VECTOR: int
HIPSOLVER_EIG_RANGE_ALL: int
HIPSOLVER_EIG_RANGE_I: int
HIPSOLVER_EIG_RANGE_V: int
HIPSOLVER_EIG_TYPE_1: int
HIPSOLVER_EIG_TYPE_2: int
HIPSOLVER_EIG_TYPE_3: int
HIPSOLVER_FILL_MODE_LOWER: int
HIPSOLVER_FILL_MODE_UPPER: int
HIPSOLVER_OP_C: int
HIPSOLVER_OP_N: int
HIPSOLVER_OP_T: int
HIPSOLVER_SIDE_LEFT: int
HIPSOLVER_SIDE_RIGHT: int
HIPSOLVER_STATUS_ALLOC_FAILED: int
HIPSOLVER_STATUS_ARCH_MISMATCH: int
HIPSOLVER_STATUS_EXECUTION_FAILED: int
HIPSOLVER_STATUS_HANDLE_IS_NULLPTR: int
HIPSOLVER_STATUS_INTERNAL_ERROR: int
HIPSOLVER_STATUS_INVALID_ENUM: int
HIPSOLVER_STATUS_INVALID_VALUE: int
HIPSOLVER_STATUS_MAPPING_ERROR: int
HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
HIPSOLVER_STATUS_NOT_INITIALIZED: int
HIPSOLVER_STATUS_NOT_SUPPORTED: int
HIPSOLVER_STATUS_SUCCESS: int
HIPSOLVER_STATUS_UNKNOWN: int
HIPSOLVER_STATUS_ZERO_PIVOT: int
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
hipDataType: _t.TypeAlias = _c.c_uint32
hipDataType__enumvalues: dict[int, str]
hipDoubleComplex: _t.TypeAlias = struct_hipDoubleComplex
hipFloatComplex: _t.TypeAlias = struct_hipFloatComplex
hipStream_t: _t.TypeAlias = _t.Handle[struct_ihipStream_t]
hipblasDiagType_t: _t.TypeAlias = _c.c_uint32
hipblasDiagType_t__enumvalues: dict[int, str]
hipblasFillMode_t: _t.TypeAlias = _c.c_uint32
hipblasFillMode_t__enumvalues: dict[int, str]
hipblasOperation_t: _t.TypeAlias = _c.c_uint32
hipblasOperation_t__enumvalues: dict[int, str]
hipblasSideMode_t: _t.TypeAlias = _c.c_uint32
hipblasSideMode_t__enumvalues: dict[int, str]
hipsolverAlgMode_t: _t.TypeAlias = _c.c_uint32
hipsolverAlgMode_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverCCgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverCCgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverCCgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverCCgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverCgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tauq: _t.PointerTo[struct_hipFloatComplex], taup: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tauq, hipFloatComplex* taup, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverCgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverCgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, rwork: _t.FloatPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, float* rwork, int* devInfo)"""
@_t.c_function
def hipsolverCgesvd_bufferSize(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverCgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverCgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverCgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverCgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverCgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverCgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverCgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCgetrs_bufferSize(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverCheevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCheevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, int* lwork)"""
@_t.c_function
def hipsolverCheevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCheevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverCheevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverCheevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverCheevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverCheevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverChegvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverChegvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, int* lwork)"""
@_t.c_function
def hipsolverChegvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverChegvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverChegvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverChegvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverChetrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverChetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverChetrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverChetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverCpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex** A, int lda, hipFloatComplex* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverCpotrfBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex** A, int lda, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverCpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverCpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverCpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_hipFloatComplex], lda: _t.Int, B: _t.HandlePointer[struct_hipFloatComplex], ldb: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, hipFloatComplex* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverCpotrsBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_hipFloatComplex], lda: _t.Int, B: _t.HandlePointer[struct_hipFloatComplex], ldb: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverCpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverCpotrs_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverCreate(handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverCreate(hipsolverHandle_t* handle)"""
@_t.c_function
def hipsolverCreateGesvdjInfo(info: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverCreateGesvdjInfo(hipsolverGesvdjInfo_t* info)"""
@_t.c_function
def hipsolverCreateSyevjInfo(info: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverCreateSyevjInfo(hipsolverSyevjInfo_t* info)"""
@_t.c_function
def hipsolverCsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* ipiv, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverCungbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCungbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverCungqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCungqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverCungtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCungtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverCunmqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCunmqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverCunmtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverCunmtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverCunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDDgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDDgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverDDgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDDgesv(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDDgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverDestroy(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDestroy(hipsolverHandle_t handle)"""
@_t.c_function
def hipsolverDestroyGesvdjInfo(info: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDestroyGesvdjInfo(hipsolverGesvdjInfo_t info)"""
@_t.c_function
def hipsolverDestroySyevjInfo(info: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDestroySyevjInfo(hipsolverSyevjInfo_t info)"""
hipsolverDeterministicMode_t: _t.TypeAlias = _c.c_uint32
hipsolverDeterministicMode_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverDgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tauq: _t.DoublePointer, taup: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgebrd(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* tauq, double* taup, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgeqrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, rwork: _t.DoublePointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, double* rwork, int* devInfo)"""
@_t.c_function
def hipsolverDgesvd_bufferSize(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgetrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* work, int lwork, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverDgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDgetrs_bufferSize(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverDnCCgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnCCgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnCCgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnCCgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnCgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tauq: _t.PointerTo[struct_hipFloatComplex], taup: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tauq, hipFloatComplex* taup, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnCgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnCgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, rwork: _t.FloatPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, float* rwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCgesvd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnCgesvdaStridedBatched(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer, strideS: _t.Int, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, strideV: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, hRnrmF: _t.DoublePointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipFloatComplex* A, int lda, long long strideA, float* S, long long strideS, hipFloatComplex* U, int ldu, long long strideU, hipFloatComplex* V, int ldv, long long strideV, hipFloatComplex* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
@_t.c_function
def hipsolverDnCgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer, strideS: _t.Int, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipFloatComplex* A, int lda, long long strideA, const float* S, long long strideS, const hipFloatComplex* U, int ldu, long long strideU, const hipFloatComplex* V, int ldv, long long strideV, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverDnCgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnCgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnCgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnCgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, S: _t.FloatPointer, U: _t.PointerTo[struct_hipFloatComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipFloatComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnCgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverDnCgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnCgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipFloatComplex* A, int lda, const int* devIpiv, hipFloatComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnCheevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCheevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnCheevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCheevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnCheevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnCheevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnCheevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnCheevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnChegvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnChegvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnChegvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnChegvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnChegvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChegvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnChegvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnChetrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnChetrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnChetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* D, const float* E, const hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnCpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[struct_hipFloatComplex], lda: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex** A, int lda, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnCpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnCpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnCpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnCpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_hipFloatComplex], lda: _t.Int, B: _t.HandlePointer[struct_hipFloatComplex], ldb: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnCreate(handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t* handle)"""
@_t.c_function
def hipsolverDnCreateGesvdjInfo(info: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t* info)"""
@_t.c_function
def hipsolverDnCreateParams(params: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t* params)"""
@_t.c_function
def hipsolverDnCreateSyevjInfo(info: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t* info)"""
@_t.c_function
def hipsolverDnCsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* ipiv, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnCungbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCungbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnCungqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCungqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnCungtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCungtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnCunmqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCunmqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, const hipFloatComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnCunmtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipFloatComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnCunmtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnCunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, const hipFloatComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnDDgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnDDgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnDDgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnDDgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnDestroy(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t handle)"""
@_t.c_function
def hipsolverDnDestroyGesvdjInfo(info: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t info)"""
@_t.c_function
def hipsolverDnDestroyParams(params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params)"""
@_t.c_function
def hipsolverDnDestroySyevjInfo(info: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t info)"""
@_t.c_function
def hipsolverDnDgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tauq: _t.DoublePointer, taup: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgebrd(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* tauq, double* taup, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnDgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgeqrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnDgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, rwork: _t.DoublePointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, double* rwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDgesvd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnDgesvdaStridedBatched(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer, strideS: _t.Int, U: _t.DoublePointer, ldu: _t.Int, strideU: _t.Int, V: _t.DoublePointer, ldv: _t.Int, strideV: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, hRnrmF: _t.DoublePointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double* A, int lda, long long strideA, double* S, long long strideS, double* U, int ldu, long long strideU, double* V, int ldv, long long strideV, double* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
@_t.c_function
def hipsolverDnDgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer, strideS: _t.Int, U: _t.DoublePointer, ldu: _t.Int, strideU: _t.Int, V: _t.DoublePointer, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double* A, int lda, long long strideA, const double* S, long long strideS, const double* U, int ldu, long long strideU, const double* V, int ldv, long long strideV, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverDnDgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnDgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnDgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnDgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, S: _t.DoublePointer, U: _t.DoublePointer, ldu: _t.Int, V: _t.DoublePointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnDgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgetrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* work, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverDnDgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnDgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const double* A, int lda, const int* devIpiv, double* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnDorgbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDorgbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
@_t.c_function
def hipsolverDnDorgqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDorgqr(hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDorgqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
@_t.c_function
def hipsolverDnDorgtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDorgtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* tau, int* lwork)"""
@_t.c_function
def hipsolverDnDormqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDormqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnDormtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDormtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnDpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer, lda: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double** A, int lda, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnDpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnDpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnDpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double* A, int lda, double* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnDpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnDsyevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDsyevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnDsyevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDsyevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnDsyevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnDsyevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnDsyevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnDsyevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnDsygvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDsygvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnDsygvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDsygvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnDsygvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnDsygvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnDsytrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDsytrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* D, const double* E, const double* tau, int* lwork)"""
@_t.c_function
def hipsolverDnDsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnDsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnDsytrf_bufferSize(hipsolverHandle_t handle, int n, double* A, int lda, int* lwork)"""
hipsolverDnFunction_t: _t.TypeAlias = _c.c_uint32
hipsolverDnFunction_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverDnGetDeterministicMode(handle: _t.VoidPointer, mode: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnGetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t* mode)"""
@_t.c_function
def hipsolverDnGetStream(handle: _t.VoidPointer, streamId: _t.HandlePointer[struct_ihipStream_t], /) -> int:
    """hipsolverStatus_t hipsolverDnGetStream(hipsolverHandle_t handle, hipStream_t* streamId)"""
hipsolverDnHandle_t: _t.TypeAlias = _c.c_void_p
hipsolverDnParams_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsolverDnSSgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnSSgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnSSgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSSgesv(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnSSgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnSetAdvOptions(params: _t.VoidPointer, func: _t.Int, alg: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSetAdvOptions(hipsolverDnParams_t params, hipsolverDnFunction_t func, hipsolverAlgMode_t alg)"""
@_t.c_function
def hipsolverDnSetDeterministicMode(handle: _t.VoidPointer, mode: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t mode)"""
@_t.c_function
def hipsolverDnSetStream(handle: _t.VoidPointer, streamId: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipsolverStatus_t hipsolverDnSetStream(hipsolverHandle_t handle, hipStream_t streamId)"""
@_t.c_function
def hipsolverDnSgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tauq: _t.FloatPointer, taup: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgebrd(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* tauq, float* taup, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnSgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgeqrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnSgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, rwork: _t.FloatPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, float* rwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSgesvd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnSgesvdaStridedBatched(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer, strideS: _t.Int, U: _t.FloatPointer, ldu: _t.Int, strideU: _t.Int, V: _t.FloatPointer, ldv: _t.Int, strideV: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, hRnrmF: _t.DoublePointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float* A, int lda, long long strideA, float* S, long long strideS, float* U, int ldu, long long strideU, float* V, int ldv, long long strideV, float* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
@_t.c_function
def hipsolverDnSgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer, strideS: _t.Int, U: _t.FloatPointer, ldu: _t.Int, strideU: _t.Int, V: _t.FloatPointer, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float* A, int lda, long long strideA, const float* S, long long strideS, const float* U, int ldu, long long strideU, const float* V, int ldv, long long strideV, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverDnSgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnSgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnSgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnSgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnSgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgetrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* work, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverDnSgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnSgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float* A, int lda, const int* devIpiv, float* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnSorgbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSorgbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
@_t.c_function
def hipsolverDnSorgqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSorgqr(hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSorgqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
@_t.c_function
def hipsolverDnSorgtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSorgtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* tau, int* lwork)"""
@_t.c_function
def hipsolverDnSormqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSormqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnSormtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSormtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnSpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer, lda: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float** A, int lda, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnSpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnSpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnSpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float* A, int lda, float* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnSpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnSsyevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSsyevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnSsyevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSsyevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnSsyevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnSsyevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnSsyevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnSsyevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnSsygvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSsygvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnSsygvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSsygvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverDnSsygvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnSsygvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnSsytrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSsytrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* D, const float* E, const float* tau, int* lwork)"""
@_t.c_function
def hipsolverDnSsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnSsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnSsytrf_bufferSize(hipsolverHandle_t handle, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnXgeqrf(handle: _t.VoidPointer, params: _t.VoidPointer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, computeType: _t.Int, workOnDevice: _t.VoidPointer, lworkOnDevice: _t.Int, workOnHost: _t.VoidPointer, lworkOnHost: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgeqrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, hipDataType dataTypeTau, void* tau, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* devInfo)"""
@_t.c_function
def hipsolverDnXgeqrf_bufferSize(handle: _t.VoidPointer, params: _t.VoidPointer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer, computeType: _t.Int, lworkOnDevice: _t.IntPointer, lworkOnHost: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType dataTypeTau, const void* tau, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost)"""
@_t.c_function
def hipsolverDnXgesvdjGetResidual(handle: _t.VoidPointer, info: _t.VoidPointer, residual: _t.DoublePointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgesvdjGetResidual(hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t info, double* residual)"""
@_t.c_function
def hipsolverDnXgesvdjGetSweeps(handle: _t.VoidPointer, info: _t.VoidPointer, executed_sweeps: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgesvdjGetSweeps(hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t info, int* executed_sweeps)"""
@_t.c_function
def hipsolverDnXgesvdjSetMaxSweeps(info: _t.VoidPointer, max_sweeps: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t info, int max_sweeps)"""
@_t.c_function
def hipsolverDnXgesvdjSetSortEig(info: _t.VoidPointer, sort_eig: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnXgesvdjSetSortEig(hipsolverGesvdjInfo_t info, int sort_eig)"""
@_t.c_function
def hipsolverDnXgesvdjSetTolerance(info: _t.VoidPointer, tolerance: _t.Float, /) -> int:
    """hipsolverStatus_t hipsolverDnXgesvdjSetTolerance(hipsolverGesvdjInfo_t info, double tolerance)"""
@_t.c_function
def hipsolverDnXgetrf(handle: _t.VoidPointer, params: _t.VoidPointer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, devIpiv: _t.IntPointer, computeType: _t.Int, workOnDevice: _t.VoidPointer, lworkOnDevice: _t.Int, workOnHost: _t.VoidPointer, lworkOnHost: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgetrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, int64_t* devIpiv, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* devInfo)"""
@_t.c_function
def hipsolverDnXgetrf_bufferSize(handle: _t.VoidPointer, params: _t.VoidPointer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.IntPointer, lworkOnHost: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost)"""
@_t.c_function
def hipsolverDnXgetrs(handle: _t.VoidPointer, params: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, devIpiv: _t.IntPointer, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXgetrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverOperation_t trans, int64_t n, int64_t nrhs, hipDataType dataTypeA, const void* A, int64_t lda, const int64_t* devIpiv, hipDataType dataTypeB, void* B, int64_t ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnXpotrf(handle: _t.VoidPointer, params: _t.VoidPointer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, workOnDevice: _t.VoidPointer, lworkOnDevice: _t.Int, workOnHost: _t.VoidPointer, lworkOnHost: _t.Int, info: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXpotrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* info)"""
@_t.c_function
def hipsolverDnXpotrf_bufferSize(handle: _t.VoidPointer, params: _t.VoidPointer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.IntPointer, lworkOnHost: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost)"""
@_t.c_function
def hipsolverDnXpotrs(handle: _t.VoidPointer, params: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer, lda: _t.Int, dataTypeB: _t.Int, B: _t.VoidPointer, ldb: _t.Int, info: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXpotrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, int64_t nrhs, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType dataTypeB, void* B, int64_t ldb, int* info)"""
@_t.c_function
def hipsolverDnXsyevjGetResidual(handle: _t.VoidPointer, info: _t.VoidPointer, residual: _t.DoublePointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXsyevjGetResidual(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info, double* residual)"""
@_t.c_function
def hipsolverDnXsyevjGetSweeps(handle: _t.VoidPointer, info: _t.VoidPointer, executed_sweeps: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnXsyevjGetSweeps(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info, int* executed_sweeps)"""
@_t.c_function
def hipsolverDnXsyevjSetMaxSweeps(info: _t.VoidPointer, max_sweeps: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnXsyevjSetMaxSweeps(hipsolverSyevjInfo_t info, int max_sweeps)"""
@_t.c_function
def hipsolverDnXsyevjSetSortEig(info: _t.VoidPointer, sort_eig: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnXsyevjSetSortEig(hipsolverSyevjInfo_t info, int sort_eig)"""
@_t.c_function
def hipsolverDnXsyevjSetTolerance(info: _t.VoidPointer, tolerance: _t.Float, /) -> int:
    """hipsolverStatus_t hipsolverDnXsyevjSetTolerance(hipsolverSyevjInfo_t info, double tolerance)"""
@_t.c_function
def hipsolverDnZZgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnZZgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnZZgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverDnZZgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t* lwork)"""
@_t.c_function
def hipsolverDnZgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tauq: _t.PointerTo[struct_hipDoubleComplex], taup: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tauq, hipDoubleComplex* taup, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnZgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnZgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, rwork: _t.DoublePointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, double* rwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZgesvd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverDnZgesvdaStridedBatched(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer, strideS: _t.Int, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, strideV: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, hRnrmF: _t.DoublePointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipDoubleComplex* A, int lda, long long strideA, double* S, long long strideS, hipDoubleComplex* U, int ldu, long long strideU, hipDoubleComplex* V, int ldv, long long strideV, hipDoubleComplex* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
@_t.c_function
def hipsolverDnZgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer, strideS: _t.Int, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipDoubleComplex* A, int lda, long long strideA, const double* S, long long strideS, const hipDoubleComplex* U, int ldu, long long strideU, const hipDoubleComplex* V, int ldv, long long strideV, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverDnZgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnZgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnZgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnZgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverDnZgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverDnZgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnZgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipDoubleComplex* A, int lda, const int* devIpiv, hipDoubleComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnZheevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZheevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnZheevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZheevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnZheevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnZheevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnZheevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDnZheevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnZhegvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZhegvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnZhegvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZhegvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDnZhegvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhegvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnZhegvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDnZhetrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZhetrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZhetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* D, const double* E, const hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnZpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[struct_hipDoubleComplex], lda: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex** A, int lda, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnZpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnZpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnZpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, int* devInfo)"""
@_t.c_function
def hipsolverDnZpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_hipDoubleComplex], lda: _t.Int, B: _t.HandlePointer[struct_hipDoubleComplex], ldb: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDnZsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* ipiv, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDnZungbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZungbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnZungqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZungqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnZungtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZungtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverDnZunmqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZunmqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDnZunmtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDnZunmtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDnZunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDorgbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDorgbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, double* A, int lda, double* tau, int* lwork)"""
@_t.c_function
def hipsolverDorgqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDorgqr(hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDorgqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, double* tau, int* lwork)"""
@_t.c_function
def hipsolverDorgtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDorgtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* tau, int* lwork)"""
@_t.c_function
def hipsolverDormqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDormqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDormqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, double* A, int lda, double* tau, double* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDormtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDormtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDormtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, tau: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverDpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double** A, int lda, double* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDpotrfBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer, lda: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double** A, int lda, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverDpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverDpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double* A, int lda, double* B, int ldb, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, double* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverDpotrsBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverDpotrs_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double* A, int lda, double* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverDsyevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDsyevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, int* lwork)"""
@_t.c_function
def hipsolverDsyevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDsyevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDsyevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDsyevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDsyevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverDsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverDsyevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDsygvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDsygvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, int* lwork)"""
@_t.c_function
def hipsolverDsygvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDsygvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverDsygvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDsygvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, B: _t.DoublePointer, ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverDsytrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.DoublePointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDsytrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, int* lwork)"""
@_t.c_function
def hipsolverDsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.DoublePointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverDsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverDsytrf_bufferSize(hipsolverHandle_t handle, int n, double* A, int lda, int* lwork)"""
hipsolverEigMode_t: _t.TypeAlias = _c.c_uint32
hipsolverEigMode_t__enumvalues: dict[int, str]
hipsolverEigRange_t: _t.TypeAlias = _c.c_uint32
hipsolverEigRange_t__enumvalues: dict[int, str]
hipsolverEigType_t: _t.TypeAlias = _c.c_uint32
hipsolverEigType_t__enumvalues: dict[int, str]
hipsolverFillMode_t: _t.TypeAlias = _c.c_uint32
hipsolverFillMode_t__enumvalues: dict[int, str]
hipsolverGesvdjInfo_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsolverGetDeterministicMode(handle: _t.VoidPointer, mode: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverGetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t* mode)"""
@_t.c_function
def hipsolverGetStream(handle: _t.VoidPointer, streamId: _t.HandlePointer[struct_ihipStream_t], /) -> int:
    """hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t handle, hipStream_t* streamId)"""
hipsolverHandle_t: _t.TypeAlias = _c.c_void_p
hipsolverOperation_t: _t.TypeAlias = _c.c_uint32
hipsolverOperation_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverRfAccessBundledFactorsDevice(handle: _t.VoidPointer, nnzM: _t.IntPointer, Mp: _t.PointerPointer, Mi: _t.PointerPointer, Mx: _t.PointerPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfAccessBundledFactorsDevice(hipsolverRfHandle_t handle, int* nnzM, int** Mp, int** Mi, double** Mx)"""
@_t.c_function
def hipsolverRfAnalyze(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfAnalyze(hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfBatchAnalyze(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfBatchAnalyze(hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfBatchRefactor(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfBatchRefactor(hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfBatchResetValues(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, csrValA_array: _t.PointerPointer, P: _t.IntPointer, Q: _t.IntPointer, handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfBatchResetValues(int batchSize, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double** csrValA_array, int* P, int* Q, hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer, h_csrColIndA: _t.IntPointer, h_csrValA_array: _t.PointerPointer, nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer, h_csrColIndL: _t.IntPointer, h_csrValL: _t.DoublePointer, nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer, h_csrColIndU: _t.IntPointer, h_csrValU: _t.DoublePointer, h_P: _t.IntPointer, h_Q: _t.IntPointer, handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfBatchSetupHost(int batchSize, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double** h_csrValA_array, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfBatchSolve(handle: _t.VoidPointer, P: _t.IntPointer, Q: _t.IntPointer, nrhs: _t.Int, Temp: _t.DoublePointer, ldt: _t.Int, XF_array: _t.PointerPointer, ldxf: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverRfBatchSolve(hipsolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double** XF_array, int ldxf)"""
@_t.c_function
def hipsolverRfBatchZeroPivot(handle: _t.VoidPointer, position: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfBatchZeroPivot(hipsolverRfHandle_t handle, int* position)"""
@_t.c_function
def hipsolverRfCreate(handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverRfCreate(hipsolverRfHandle_t* handle)"""
@_t.c_function
def hipsolverRfDestroy(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfDestroy(hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfExtractBundledFactorsHost(handle: _t.VoidPointer, h_nnzM: _t.IntPointer, h_Mp: _t.PointerPointer, h_Mi: _t.PointerPointer, h_Mx: _t.PointerPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfExtractBundledFactorsHost(hipsolverRfHandle_t handle, int* h_nnzM, int** h_Mp, int** h_Mi, double** h_Mx)"""
@_t.c_function
def hipsolverRfExtractSplitFactorsHost(handle: _t.VoidPointer, h_nnzL: _t.IntPointer, h_Lp: _t.PointerPointer, h_Li: _t.PointerPointer, h_Lx: _t.PointerPointer, h_nnzU: _t.IntPointer, h_Up: _t.PointerPointer, h_Ui: _t.PointerPointer, h_Ux: _t.PointerPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfExtractSplitFactorsHost(hipsolverRfHandle_t handle, int* h_nnzL, int** h_Lp, int** h_Li, double** h_Lx, int* h_nnzU, int** h_Up, int** h_Ui, double** h_Ux)"""
hipsolverRfFactorization_t: _t.TypeAlias = _c.c_uint32
hipsolverRfFactorization_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverRfGetMatrixFormat(handle: _t.VoidPointer, format: _t.IntPointer, diag: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfGetMatrixFormat(hipsolverRfHandle_t handle, hipsolverRfMatrixFormat_t* format, hipsolverRfUnitDiagonal_t* diag)"""
@_t.c_function
def hipsolverRfGetNumericBoostReport(handle: _t.VoidPointer, report: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfGetNumericBoostReport(hipsolverRfHandle_t handle, hipsolverRfNumericBoostReport_t* report)"""
@_t.c_function
def hipsolverRfGetNumericProperties(handle: _t.VoidPointer, zero: _t.DoublePointer, boost: _t.DoublePointer, /) -> int:
    """hipsolverStatus_t hipsolverRfGetNumericProperties(hipsolverRfHandle_t handle, double* zero, double* boost)"""
@_t.c_function
def hipsolverRfGetResetValuesFastMode(handle: _t.VoidPointer, fastMode: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfGetResetValuesFastMode(hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t* fastMode)"""
@_t.c_function
def hipsolverRfGet_Algs(handle: _t.VoidPointer, fact_alg: _t.IntPointer, solve_alg: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfGet_Algs(hipsolverRfHandle_t handle, hipsolverRfFactorization_t* fact_alg, hipsolverRfTriangularSolve_t* solve_alg)"""
hipsolverRfHandle_t: _t.TypeAlias = _c.c_void_p
hipsolverRfMatrixFormat_t: _t.TypeAlias = _c.c_uint32
hipsolverRfMatrixFormat_t__enumvalues: dict[int, str]
hipsolverRfNumericBoostReport_t: _t.TypeAlias = _c.c_uint32
hipsolverRfNumericBoostReport_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverRfRefactor(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfRefactor(hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfResetValues(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, csrValA: _t.DoublePointer, P: _t.IntPointer, Q: _t.IntPointer, handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfResetValues(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int* P, int* Q, hipsolverRfHandle_t handle)"""
hipsolverRfResetValuesFastMode_t: _t.TypeAlias = _c.c_uint32
hipsolverRfResetValuesFastMode_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverRfSetAlgs(handle: _t.VoidPointer, fact_alg: _t.Int, solve_alg: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverRfSetAlgs(hipsolverRfHandle_t handle, hipsolverRfFactorization_t fact_alg, hipsolverRfTriangularSolve_t solve_alg)"""
@_t.c_function
def hipsolverRfSetMatrixFormat(handle: _t.VoidPointer, format: _t.Int, diag: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverRfSetMatrixFormat(hipsolverRfHandle_t handle, hipsolverRfMatrixFormat_t format, hipsolverRfUnitDiagonal_t diag)"""
@_t.c_function
def hipsolverRfSetNumericProperties(handle: _t.VoidPointer, effective_zero: _t.Float, boost_val: _t.Float, /) -> int:
    """hipsolverStatus_t hipsolverRfSetNumericProperties(hipsolverRfHandle_t handle, double effective_zero, double boost_val)"""
@_t.c_function
def hipsolverRfSetResetValuesFastMode(handle: _t.VoidPointer, fastMode: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t fastMode)"""
@_t.c_function
def hipsolverRfSetupDevice(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, csrValA: _t.DoublePointer, nnzL: _t.Int, csrRowPtrL: _t.IntPointer, csrColIndL: _t.IntPointer, csrValL: _t.DoublePointer, nnzU: _t.Int, csrRowPtrU: _t.IntPointer, csrColIndU: _t.IntPointer, csrValU: _t.DoublePointer, P: _t.IntPointer, Q: _t.IntPointer, handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfSetupDevice(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int nnzL, int* csrRowPtrL, int* csrColIndL, double* csrValL, int nnzU, int* csrRowPtrU, int* csrColIndU, double* csrValU, int* P, int* Q, hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer, h_csrColIndA: _t.IntPointer, h_csrValA: _t.DoublePointer, nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer, h_csrColIndL: _t.IntPointer, h_csrValL: _t.DoublePointer, nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer, h_csrColIndU: _t.IntPointer, h_csrValU: _t.DoublePointer, h_P: _t.IntPointer, h_Q: _t.IntPointer, handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverRfSetupHost(int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double* h_csrValA, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, hipsolverRfHandle_t handle)"""
@_t.c_function
def hipsolverRfSolve(handle: _t.VoidPointer, P: _t.IntPointer, Q: _t.IntPointer, nrhs: _t.Int, Temp: _t.DoublePointer, ldt: _t.Int, XF: _t.DoublePointer, ldxf: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverRfSolve(hipsolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double* XF, int ldxf)"""
hipsolverRfTriangularSolve_t: _t.TypeAlias = _c.c_uint32
hipsolverRfTriangularSolve_t__enumvalues: dict[int, str]
hipsolverRfUnitDiagonal_t: _t.TypeAlias = _c.c_uint32
hipsolverRfUnitDiagonal_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverSSgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverSSgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverSSgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSSgesv(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverSSgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverSetDeterministicMode(handle: _t.VoidPointer, mode: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t mode)"""
@_t.c_function
def hipsolverSetStream(handle: _t.VoidPointer, streamId: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipsolverStatus_t hipsolverSetStream(hipsolverHandle_t handle, hipStream_t streamId)"""
@_t.c_function
def hipsolverSgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tauq: _t.FloatPointer, taup: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgebrd(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* tauq, float* taup, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverSgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgeqrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverSgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, rwork: _t.FloatPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, float* rwork, int* devInfo)"""
@_t.c_function
def hipsolverSgesvd_bufferSize(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverSgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverSgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverSgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverSgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, S: _t.FloatPointer, U: _t.FloatPointer, ldu: _t.Int, V: _t.FloatPointer, ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverSgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgetrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* work, int lwork, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverSgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverSgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSgetrs_bufferSize(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, devIpiv: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, int* lwork)"""
hipsolverSideMode_t: _t.TypeAlias = _c.c_uint32
hipsolverSideMode_t__enumvalues: dict[int, str]
@_t.c_function
def hipsolverSorgbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSorgbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, float* A, int lda, float* tau, int* lwork)"""
@_t.c_function
def hipsolverSorgqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSorgqr(hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSorgqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, float* tau, int* lwork)"""
@_t.c_function
def hipsolverSorgtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSorgtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* tau, int* lwork)"""
@_t.c_function
def hipsolverSormqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSormqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSormqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, float* A, int lda, float* tau, float* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverSormtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSormtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSormtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, tau: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverSpCcsrlsvqr(handle: _t.VoidPointer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPts: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_hipFloatComplex], tolerance: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_hipFloatComplex], singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpCcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const hipFloatComplex* csrVal, const int* csrRowPts, const int* csrColInd, const hipFloatComplex* b, double tolerance, int reorder, hipFloatComplex* x, int* singularity)

    Added after ROCm 6.4; present in ROCm 7.2."""
@_t.c_function
def hipsolverSpCreate(handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsolverStatus_t hipsolverSpCreate(hipsolverSpHandle_t* handle)"""
@_t.c_function
def hipsolverSpDcsrlsvchol(handle: _t.VoidPointer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.DoublePointer, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpDcsrlsvchol(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity)"""
@_t.c_function
def hipsolverSpDcsrlsvcholHost(handle: _t.VoidPointer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.DoublePointer, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpDcsrlsvcholHost(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity)"""
@_t.c_function
def hipsolverSpDcsrlsvqr(handle: _t.VoidPointer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPts: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.DoublePointer, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer, singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpDcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPts, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity)"""
@_t.c_function
def hipsolverSpDestroy(handle: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpDestroy(hipsolverSpHandle_t handle)"""
hipsolverSpHandle_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsolverSpScsrlsvchol(handle: _t.VoidPointer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.FloatPointer, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpScsrlsvchol(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tolerance, int reorder, float* x, int* singularity)"""
@_t.c_function
def hipsolverSpScsrlsvcholHost(handle: _t.VoidPointer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.FloatPointer, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpScsrlsvcholHost(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tolerance, int reorder, float* x, int* singularity)"""
@_t.c_function
def hipsolverSpScsrlsvqr(handle: _t.VoidPointer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPts: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.FloatPointer, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer, singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpScsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPts, const int* csrColInd, const float* b, double tolerance, int reorder, float* x, int* singularity)"""
@_t.c_function
def hipsolverSpSetStream(handle: _t.VoidPointer, streamId: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipsolverStatus_t hipsolverSpSetStream(hipsolverSpHandle_t handle, hipStream_t streamId)"""
@_t.c_function
def hipsolverSpZcsrlsvqr(handle: _t.VoidPointer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPts: _t.IntPointer, csrColInd: _t.IntPointer, b: _t.PointerTo[struct_hipDoubleComplex], tolerance: _t.Float, reorder: _t.Int, x: _t.PointerTo[struct_hipDoubleComplex], singularity: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpZcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrVal, const int* csrRowPts, const int* csrColInd, const hipDoubleComplex* b, double tolerance, int reorder, hipDoubleComplex* x, int* singularity)

    Added after ROCm 6.4; present in ROCm 7.2."""
@_t.c_function
def hipsolverSpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float** A, int lda, float* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverSpotrfBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer, lda: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float** A, int lda, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverSpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverSpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverSpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float* A, int lda, float* B, int ldb, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, float* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverSpotrsBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer, lda: _t.Int, B: _t.PointerPointer, ldb: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverSpotrs_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float* A, int lda, float* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverSsyevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSsyevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, int* lwork)"""
@_t.c_function
def hipsolverSsyevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSsyevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverSsyevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverSsyevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverSsyevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverSsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverSsyevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverSsygvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSsygvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, int* lwork)"""
@_t.c_function
def hipsolverSsygvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSsygvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
@_t.c_function
def hipsolverSsygvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverSsygvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, B: _t.FloatPointer, ldb: _t.Int, W: _t.FloatPointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverSsytrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.FloatPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSsytrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, D: _t.FloatPointer, E: _t.FloatPointer, tau: _t.FloatPointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, int* lwork)"""
@_t.c_function
def hipsolverSsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, ipiv: _t.IntPointer, work: _t.FloatPointer, lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverSsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverSsytrf_bufferSize(hipsolverHandle_t handle, int n, float* A, int lda, int* lwork)"""
hipsolverStatus_t: _t.TypeAlias = _c.c_uint32
hipsolverStatus_t__enumvalues: dict[int, str]
hipsolverSyevjInfo_t: _t.TypeAlias = _c.c_void_p
hipsolverVersionMajor: int
hipsolverVersionMinor: int
hipsolverVersionPatch: int
@_t.c_function
def hipsolverXgesvdjGetResidual(handle: _t.VoidPointer, info: _t.VoidPointer, residual: _t.DoublePointer, /) -> int:
    """hipsolverStatus_t hipsolverXgesvdjGetResidual(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, double* residual)"""
@_t.c_function
def hipsolverXgesvdjGetSweeps(handle: _t.VoidPointer, info: _t.VoidPointer, executed_sweeps: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverXgesvdjGetSweeps(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, int* executed_sweeps)"""
@_t.c_function
def hipsolverXgesvdjSetMaxSweeps(info: _t.VoidPointer, max_sweeps: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t info, int max_sweeps)"""
@_t.c_function
def hipsolverXgesvdjSetSortEig(info: _t.VoidPointer, sort_eig: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverXgesvdjSetSortEig(hipsolverGesvdjInfo_t info, int sort_eig)"""
@_t.c_function
def hipsolverXgesvdjSetTolerance(info: _t.VoidPointer, tolerance: _t.Float, /) -> int:
    """hipsolverStatus_t hipsolverXgesvdjSetTolerance(hipsolverGesvdjInfo_t info, double tolerance)"""
@_t.c_function
def hipsolverXsyevjGetResidual(handle: _t.VoidPointer, info: _t.VoidPointer, residual: _t.DoublePointer, /) -> int:
    """hipsolverStatus_t hipsolverXsyevjGetResidual(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, double* residual)"""
@_t.c_function
def hipsolverXsyevjGetSweeps(handle: _t.VoidPointer, info: _t.VoidPointer, executed_sweeps: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverXsyevjGetSweeps(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, int* executed_sweeps)"""
@_t.c_function
def hipsolverXsyevjSetMaxSweeps(info: _t.VoidPointer, max_sweeps: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverXsyevjSetMaxSweeps(hipsolverSyevjInfo_t info, int max_sweeps)"""
@_t.c_function
def hipsolverXsyevjSetSortEig(info: _t.VoidPointer, sort_eig: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverXsyevjSetSortEig(hipsolverSyevjInfo_t info, int sort_eig)"""
@_t.c_function
def hipsolverXsyevjSetTolerance(info: _t.VoidPointer, tolerance: _t.Float, /) -> int:
    """hipsolverStatus_t hipsolverXsyevjSetTolerance(hipsolverSyevjInfo_t info, double tolerance)"""
@_t.c_function
def hipsolverZZgels(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverZZgels_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverZZgesv(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, work: _t.VoidPointer, lwork: _t.Int, niters: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
@_t.c_function
def hipsolverZZgesv_bufferSize(handle: _t.VoidPointer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, size_t* lwork)"""
@_t.c_function
def hipsolverZgebrd(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tauq: _t.PointerTo[struct_hipDoubleComplex], taup: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tauq, hipDoubleComplex* taup, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZgebrd_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverZgeqrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZgeqrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverZgesvd(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, rwork: _t.DoublePointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, double* rwork, int* devInfo)"""
@_t.c_function
def hipsolverZgesvd_bufferSize(handle: _t.VoidPointer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
@_t.c_function
def hipsolverZgesvdj(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverZgesvdjBatched(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverZgesvdjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverZgesvdj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, S: _t.DoublePointer, U: _t.PointerTo[struct_hipDoubleComplex], ldu: _t.Int, V: _t.PointerTo[struct_hipDoubleComplex], ldv: _t.Int, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
@_t.c_function
def hipsolverZgetrf(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devIpiv: _t.IntPointer, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devIpiv, int* devInfo)"""
@_t.c_function
def hipsolverZgetrf_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverZgetrs(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZgetrs_bufferSize(handle: _t.VoidPointer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, devIpiv: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverZheevd(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZheevd_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, int* lwork)"""
@_t.c_function
def hipsolverZheevdx(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZheevdx_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverZheevj(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverZheevjBatched(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverZheevjBatched_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
@_t.c_function
def hipsolverZheevj_bufferSize(handle: _t.VoidPointer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverZhegvd(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZhegvd_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, int* lwork)"""
@_t.c_function
def hipsolverZhegvdx(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZhegvdx_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer, W: _t.DoublePointer, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
@_t.c_function
def hipsolverZhegvj(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverZhegvj_bufferSize(handle: _t.VoidPointer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, W: _t.DoublePointer, lwork: _t.IntPointer, params: _t.VoidPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
@_t.c_function
def hipsolverZhetrd(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZhetrd_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, D: _t.DoublePointer, E: _t.DoublePointer, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZhetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverZpotrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZpotrfBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex** A, int lda, hipDoubleComplex* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverZpotrfBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex** A, int lda, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverZpotrf_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverZpotri(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZpotri_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverZpotrs(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZpotrsBatched(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_hipDoubleComplex], lda: _t.Int, B: _t.HandlePointer[struct_hipDoubleComplex], ldb: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo, int batch_count)"""
@_t.c_function
def hipsolverZpotrsBatched_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[struct_hipDoubleComplex], lda: _t.Int, B: _t.HandlePointer[struct_hipDoubleComplex], ldb: _t.Int, lwork: _t.IntPointer, batch_count: _t.Int, /) -> int:
    """hipsolverStatus_t hipsolverZpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, int* lwork, int batch_count)"""
@_t.c_function
def hipsolverZpotrs_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, int* lwork)"""
@_t.c_function
def hipsolverZsytrf(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, ipiv: _t.IntPointer, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* ipiv, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZsytrf_bufferSize(handle: _t.VoidPointer, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex* A, int lda, int* lwork)"""
@_t.c_function
def hipsolverZungbr(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZungbr_bufferSize(handle: _t.VoidPointer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverZungqr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZungqr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverZungtr(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZungtr_bufferSize(handle: _t.VoidPointer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork)"""
@_t.c_function
def hipsolverZunmqr(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZunmqr_bufferSize(handle: _t.VoidPointer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, int* lwork)"""
@_t.c_function
def hipsolverZunmtr(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, work: _t.PointerTo[struct_hipDoubleComplex], lwork: _t.Int, devInfo: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
@_t.c_function
def hipsolverZunmtr_bufferSize(handle: _t.VoidPointer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, tau: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, lwork: _t.IntPointer, /) -> int:
    """hipsolverStatus_t hipsolverZunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, int* lwork)"""
hipsparseMatDescr_t: _t.TypeAlias = _c.c_void_p
int64_t: _t.TypeAlias = _c.c_int64
size_t: _t.TypeAlias = _c.c_uint64
from .hip import struct_hipDoubleComplex as struct_hipDoubleComplex
from .hip import struct_hipFloatComplex as struct_hipFloatComplex
from .hip import struct_ihipStream_t as struct_ihipStream_t

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_float_0 = _TypeVar("_float_0", default=float)
_float_1 = _TypeVar("_float_1", default=float)
_float_2 = _TypeVar("_float_2", default=float)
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
_to_struct_ihipStream_t_0 = _TypeVar("_to_struct_ihipStream_t_0", default=_t.Handle[_raw.struct_ihipStream_t])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    HIPBLAS_DIAG_NON_UNIT: int
    HIPBLAS_DIAG_UNIT: int
    HIPBLAS_FILL_MODE_FULL: int
    HIPBLAS_FILL_MODE_LOWER: int
    HIPBLAS_FILL_MODE_UPPER: int
    HIPBLAS_OP_C: int
    HIPBLAS_OP_N: int
    HIPBLAS_OP_T: int
    HIPBLAS_SIDE_BOTH: int
    HIPBLAS_SIDE_LEFT: int
    HIPBLAS_SIDE_RIGHT: int
    HIPSOLVERDN_GETRF: int
    HIPSOLVERRF_FACTORIZATION_ALG0: int
    HIPSOLVERRF_FACTORIZATION_ALG1: int
    HIPSOLVERRF_FACTORIZATION_ALG2: int
    HIPSOLVERRF_MATRIX_FORMAT_CSC: int
    HIPSOLVERRF_MATRIX_FORMAT_CSR: int
    HIPSOLVERRF_NUMERIC_BOOST_NOT_USED: int
    HIPSOLVERRF_NUMERIC_BOOST_USED: int
    HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF: int
    HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON: int
    HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1: int
    HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2: int
    HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3: int
    HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: int
    HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: int
    HIPSOLVERRF_UNIT_DIAGONAL_STORED_L: int
    HIPSOLVERRF_UNIT_DIAGONAL_STORED_U: int
    HIPSOLVER_ALG_0: int
    HIPSOLVER_ALG_1: int
    HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: int
    HIPSOLVER_DETERMINISTIC_RESULTS: int
    HIPSOLVER_EIG_MODE_NOVECTOR: int
    HIPSOLVER_EIG_MODE_VECTOR: int
    HIPSOLVER_EIG_RANGE_ALL: int
    HIPSOLVER_EIG_RANGE_I: int
    HIPSOLVER_EIG_RANGE_V: int
    HIPSOLVER_EIG_TYPE_1: int
    HIPSOLVER_EIG_TYPE_2: int
    HIPSOLVER_EIG_TYPE_3: int
    HIPSOLVER_FILL_MODE_LOWER: int
    HIPSOLVER_FILL_MODE_UPPER: int
    HIPSOLVER_OP_C: int
    HIPSOLVER_OP_N: int
    HIPSOLVER_OP_T: int
    HIPSOLVER_SIDE_LEFT: int
    HIPSOLVER_SIDE_RIGHT: int
    HIPSOLVER_STATUS_ALLOC_FAILED: int
    HIPSOLVER_STATUS_ARCH_MISMATCH: int
    HIPSOLVER_STATUS_EXECUTION_FAILED: int
    HIPSOLVER_STATUS_HANDLE_IS_NULLPTR: int
    HIPSOLVER_STATUS_INTERNAL_ERROR: int
    HIPSOLVER_STATUS_INVALID_ENUM: int
    HIPSOLVER_STATUS_INVALID_VALUE: int
    HIPSOLVER_STATUS_MAPPING_ERROR: int
    HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
    HIPSOLVER_STATUS_NOT_INITIALIZED: int
    HIPSOLVER_STATUS_NOT_SUPPORTED: int
    HIPSOLVER_STATUS_SUCCESS: int
    HIPSOLVER_STATUS_UNKNOWN: int
    HIPSOLVER_STATUS_ZERO_PIVOT: int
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
    hipDataType = _raw.hipDataType
    hipDataType__enumvalues: dict[int, str]
    hipDoubleComplex = _raw.hipDoubleComplex
    hipFloatComplex = _raw.hipFloatComplex
    hipStream_t = _raw.hipStream_t
    hipblasDiagType_t = _raw.hipblasDiagType_t
    hipblasDiagType_t__enumvalues: dict[int, str]
    hipblasFillMode_t = _raw.hipblasFillMode_t
    hipblasFillMode_t__enumvalues: dict[int, str]
    hipblasOperation_t = _raw.hipblasOperation_t
    hipblasOperation_t__enumvalues: dict[int, str]
    hipblasSideMode_t = _raw.hipblasSideMode_t
    hipblasSideMode_t__enumvalues: dict[int, str]
    hipsolverAlgMode_t = _raw.hipsolverAlgMode_t
    hipsolverAlgMode_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsolverCCgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCCgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCCgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCCgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCCgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCCgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCCgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCCgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tauq: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, taup: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tauq, hipFloatComplex* taup, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, rwork: _t.FloatPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, float* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverCgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverCgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverCgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCheevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCheevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverCheevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverCheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverChegvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverChegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverChegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverChegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverChegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverChegvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverChegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverChegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverChetrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverChetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverChetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverChetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverChetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverCpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex** A, int lda, hipFloatComplex* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex** A, int lda, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverCpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, hipFloatComplex* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverCpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverCpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCreate(handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverCreate(hipsolverHandle_t* handle)"""
    @_overload
    @staticmethod
    def hipsolverCreate(handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCreateGesvdjInfo(info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverCreateGesvdjInfo(hipsolverGesvdjInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsolverCreateGesvdjInfo(info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverCreateSyevjInfo(info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverCreateSyevjInfo(hipsolverSyevjInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsolverCreateSyevjInfo(info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* ipiv, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCungbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCungqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCungtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCunmqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverCunmtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverCunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverCunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverCunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverCunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDDgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDDgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDDgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDDgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDDgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDDgesv(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDDgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDDgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDDgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDestroy(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDestroy(hipsolverHandle_t handle)"""
    @staticmethod
    def hipsolverDestroyGesvdjInfo(info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDestroyGesvdjInfo(hipsolverGesvdjInfo_t info)"""
    @staticmethod
    def hipsolverDestroySyevjInfo(info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDestroySyevjInfo(hipsolverSyevjInfo_t info)"""
    hipsolverDeterministicMode_t = _raw.hipsolverDeterministicMode_t
    hipsolverDeterministicMode_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsolverDgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tauq: _t.DoublePointer | _t.Device, taup: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDgebrd(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* tauq, double* taup, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDgeqrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, rwork: _t.DoublePointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, double* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverDgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDgetrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* work, int lwork, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCCgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCCgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCCgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCCgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCCgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCCgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCCgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCCgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tauq: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, taup: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tauq, hipFloatComplex* taup, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, rwork: _t.FloatPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, float* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.DoublePointer | _t.Items[_t.Float], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipFloatComplex* A, int lda, long long strideA, float* S, long long strideS, hipFloatComplex* U, int ldu, long long strideU, hipFloatComplex* V, int ldv, long long strideV, hipFloatComplex* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.AnyOut[_float_0], batch_count: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipFloatComplex* A, int lda, long long strideA, const float* S, long long strideS, const hipFloatComplex* U, int ldu, long long strideU, const hipFloatComplex* V, int ldv, long long strideV, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverDnCgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnCgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipFloatComplex* A, int lda, const int* devIpiv, hipFloatComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnCheevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCheevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnCheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverDnCheevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnCheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnChegvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnChegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnChegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnChegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnChegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnChegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnChegvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnChegvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnChegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnChegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnChetrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnChetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnChetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnChetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* D, const float* E, const hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnChetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverDnCpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex** A, int lda, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnCpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnCreate(handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t* handle)"""
    @_overload
    @staticmethod
    def hipsolverDnCreate(handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCreateGesvdjInfo(info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsolverDnCreateGesvdjInfo(info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCreateParams(params: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t* params)"""
    @_overload
    @staticmethod
    def hipsolverDnCreateParams(params: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnCreateSyevjInfo(info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsolverDnCreateSyevjInfo(info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* ipiv, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCungbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCungqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCungtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCunmqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, const hipFloatComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnCunmtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnCunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnCunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnCunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, const hipFloatComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnCunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDDgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDDgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDDgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDDgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDDgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDDgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDDgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDDgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDestroy(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t handle)"""
    @staticmethod
    def hipsolverDnDestroyGesvdjInfo(info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t info)"""
    @staticmethod
    def hipsolverDnDestroyParams(params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params)"""
    @staticmethod
    def hipsolverDnDestroySyevjInfo(info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t info)"""
    @staticmethod
    def hipsolverDnDgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tauq: _t.DoublePointer | _t.Device, taup: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDgebrd(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* tauq, double* taup, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDgeqrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, rwork: _t.DoublePointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, double* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.DoublePointer | _t.Items[_t.Float], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double* A, int lda, long long strideA, double* S, long long strideS, double* U, int ldu, long long strideU, double* V, int ldv, long long strideV, double* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.AnyOut[_float_0], batch_count: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double* A, int lda, long long strideA, const double* S, long long strideS, const double* U, int ldu, long long strideU, const double* V, int ldv, long long strideV, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.DoublePointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverDnDgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnDgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.DoublePointer | _t.Device, ldu: _t.Int, V: _t.DoublePointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDgetrf(hipsolverHandle_t handle, int m, int n, double* A, int lda, double* work, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const double* A, int lda, const int* devIpiv, double* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnDorgbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDorgqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDorgqr(hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDorgtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDormqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDormtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverDnDpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double** A, int lda, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double* A, int lda, double* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnDpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* devInfo, int batch_count)"""
    @staticmethod
    def hipsolverDnDsyevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDsyevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverDnDsyevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnDsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDsygvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDsygvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnDsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnDsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDsytrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* D, const double* E, const double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnDsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnDsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnDsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnDsytrf_bufferSize(hipsolverHandle_t handle, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnDsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsolverDnFunction_t = _raw.hipsolverDnFunction_t
    hipsolverDnFunction_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsolverDnGetDeterministicMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnGetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t* mode)"""
    @_overload
    @staticmethod
    def hipsolverDnGetDeterministicMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnGetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], /) -> int:
        """hipsolverStatus_t hipsolverDnGetStream(hipsolverHandle_t handle, hipStream_t* streamId)"""
    @_overload
    @staticmethod
    def hipsolverDnGetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.AnyOut[_to_struct_ihipStream_t_0], /) -> _to_struct_ihipStream_t_0: ...
    hipsolverDnHandle_t = _raw.hipsolverDnHandle_t
    hipsolverDnParams_t = _raw.hipsolverDnParams_t
    @_overload
    @staticmethod
    def hipsolverDnSSgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSSgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSSgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSSgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSSgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSSgesv(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSSgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSSgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSSgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSetAdvOptions(params: _t.VoidPointer | _t.Buffer, func: _t.Int, alg: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSetAdvOptions(hipsolverDnParams_t params, hipsolverDnFunction_t func, hipsolverAlgMode_t alg)"""
    @staticmethod
    def hipsolverDnSetDeterministicMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t mode)"""
    @staticmethod
    def hipsolverDnSetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipsolverStatus_t hipsolverDnSetStream(hipsolverHandle_t handle, hipStream_t streamId)"""
    @staticmethod
    def hipsolverDnSgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tauq: _t.FloatPointer | _t.Device, taup: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSgebrd(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* tauq, float* taup, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSgeqrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, rwork: _t.FloatPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, float* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.DoublePointer | _t.Items[_t.Float], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float* A, int lda, long long strideA, float* S, long long strideS, float* U, int ldu, long long strideU, float* V, int ldv, long long strideV, float* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.AnyOut[_float_0], batch_count: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float* A, int lda, long long strideA, const float* S, long long strideS, const float* U, int ldu, long long strideU, const float* V, int ldv, long long strideV, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.FloatPointer | _t.Device, strideS: _t.Int, U: _t.FloatPointer | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverDnSgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnSgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSgetrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* work, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float* A, int lda, const int* devIpiv, float* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnSorgbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSorgbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSorgbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSorgqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSorgqr(hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSorgtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSorgtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSorgtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSormqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSormtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSormtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSormtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverDnSpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float** A, int lda, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float* A, int lda, float* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnSpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* devInfo, int batch_count)"""
    @staticmethod
    def hipsolverDnSsyevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSsyevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverDnSsyevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnSsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSsygvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSsygvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnSsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnSsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnSsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSsytrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSsytrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSsytrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* D, const float* E, const float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnSsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnSsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnSsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnSsytrf_bufferSize(hipsolverHandle_t handle, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnSsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgeqrf(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, lworkOnDevice: _t.Int, workOnHost: _t.VoidPointer | _t.Buffer, lworkOnHost: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnXgeqrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, hipDataType dataTypeTau, void* tau, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnXgeqrf(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, workOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, lworkOnDevice: _t.Int, workOnHost: _t.Out[_T_0], lworkOnHost: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, lworkOnDevice: _t.IntPointer | _t.Items[_t.Int], lworkOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType dataTypeTau, const void* tau, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost)"""
    @_overload
    @staticmethod
    def hipsolverDnXgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, lworkOnDevice: _t.AnyOut[_int_0], lworkOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnXgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, lworkOnDevice: _t.AnyOut[_int_0], lworkOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeTau: _t.Int, tau: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, lworkOnDevice: _t.IntPointer | _t.Items[_t.Int], lworkOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgesvdjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """hipsolverStatus_t hipsolverDnXgesvdjGetResidual(hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t info, double* residual)"""
    @_overload
    @staticmethod
    def hipsolverDnXgesvdjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgesvdjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnXgesvdjGetSweeps(hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t info, int* executed_sweeps)"""
    @_overload
    @staticmethod
    def hipsolverDnXgesvdjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnXgesvdjSetMaxSweeps(info: _t.VoidPointer | _t.Buffer, max_sweeps: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t info, int max_sweeps)"""
    @staticmethod
    def hipsolverDnXgesvdjSetSortEig(info: _t.VoidPointer | _t.Buffer, sort_eig: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnXgesvdjSetSortEig(hipsolverGesvdjInfo_t info, int sort_eig)"""
    @staticmethod
    def hipsolverDnXgesvdjSetTolerance(info: _t.VoidPointer | _t.Buffer, tolerance: _t.Float, /) -> int:
        """hipsolverStatus_t hipsolverDnXgesvdjSetTolerance(hipsolverGesvdjInfo_t info, double tolerance)"""
    @_overload
    @staticmethod
    def hipsolverDnXgetrf(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, computeType: _t.Int, workOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, lworkOnDevice: _t.Int, workOnHost: _t.VoidPointer | _t.Buffer, lworkOnHost: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnXgetrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, int64_t* devIpiv, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnXgetrf(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, computeType: _t.Int, workOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, lworkOnDevice: _t.Int, workOnHost: _t.Out[_T_0], lworkOnHost: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.IntPointer | _t.Items[_t.Int], lworkOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost)"""
    @_overload
    @staticmethod
    def hipsolverDnXgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.AnyOut[_int_0], lworkOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnXgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.AnyOut[_int_0], lworkOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.IntPointer | _t.Items[_t.Int], lworkOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnXgetrs(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnXgetrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverOperation_t trans, int64_t n, int64_t nrhs, hipDataType dataTypeA, const void* A, int64_t lda, const int64_t* devIpiv, hipDataType dataTypeB, void* B, int64_t ldb, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnXpotrf(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, lworkOnDevice: _t.Int, workOnHost: _t.VoidPointer | _t.Buffer, lworkOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnXpotrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* info)"""
    @_overload
    @staticmethod
    def hipsolverDnXpotrf(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, workOnDevice: _t.VoidPointer | _t.Device | _t.Buffer, lworkOnDevice: _t.Int, workOnHost: _t.Out[_T_0], lworkOnHost: _t.Int, info: _t.IntPointer | _t.Device, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.IntPointer | _t.Items[_t.Int], lworkOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost)"""
    @_overload
    @staticmethod
    def hipsolverDnXpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.AnyOut[_int_0], lworkOnHost: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnXpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.AnyOut[_int_0], lworkOnHost: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, computeType: _t.Int, lworkOnDevice: _t.IntPointer | _t.Items[_t.Int], lworkOnHost: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnXpotrs(handle: _t.VoidPointer | _t.Buffer, params: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, dataTypeA: _t.Int, A: _t.VoidPointer | _t.Device | _t.Buffer, lda: _t.Int, dataTypeB: _t.Int, B: _t.VoidPointer | _t.Device | _t.Buffer, ldb: _t.Int, info: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnXpotrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, int64_t nrhs, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType dataTypeB, void* B, int64_t ldb, int* info)"""
    @_overload
    @staticmethod
    def hipsolverDnXsyevjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """hipsolverStatus_t hipsolverDnXsyevjGetResidual(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info, double* residual)"""
    @_overload
    @staticmethod
    def hipsolverDnXsyevjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverDnXsyevjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnXsyevjGetSweeps(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info, int* executed_sweeps)"""
    @_overload
    @staticmethod
    def hipsolverDnXsyevjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnXsyevjSetMaxSweeps(info: _t.VoidPointer | _t.Buffer, max_sweeps: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnXsyevjSetMaxSweeps(hipsolverSyevjInfo_t info, int max_sweeps)"""
    @staticmethod
    def hipsolverDnXsyevjSetSortEig(info: _t.VoidPointer | _t.Buffer, sort_eig: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnXsyevjSetSortEig(hipsolverSyevjInfo_t info, int sort_eig)"""
    @staticmethod
    def hipsolverDnXsyevjSetTolerance(info: _t.VoidPointer | _t.Buffer, tolerance: _t.Float, /) -> int:
        """hipsolverStatus_t hipsolverDnXsyevjSetTolerance(hipsolverSyevjInfo_t info, double tolerance)"""
    @_overload
    @staticmethod
    def hipsolverDnZZgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZZgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZZgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZZgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZZgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZZgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZZgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZZgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tauq: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, taup: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tauq, hipDoubleComplex* taup, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, rwork: _t.DoublePointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, double* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.DoublePointer | _t.Items[_t.Float], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipDoubleComplex* A, int lda, long long strideA, double* S, long long strideS, hipDoubleComplex* U, int ldu, long long strideU, hipDoubleComplex* V, int ldv, long long strideV, hipDoubleComplex* work, int lwork, int* devInfo, double* hRnrmF, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvdaStridedBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, hRnrmF: _t.AnyOut[_float_0], batch_count: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvdaStridedBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipDoubleComplex* A, int lda, long long strideA, const double* S, long long strideS, const hipDoubleComplex* U, int ldu, long long strideU, const hipDoubleComplex* V, int ldv, long long strideV, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvdaStridedBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, rank: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, strideA: _t.Int, S: _t.DoublePointer | _t.Device, strideS: _t.Int, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, strideU: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, strideV: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverDnZgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnZgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipDoubleComplex* A, int lda, const int* devIpiv, hipDoubleComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnZheevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZheevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnZheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverDnZheevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnZheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZhegvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZhegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZhegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZhegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZhegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDnZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDnZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZhegvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnZhegvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnZhegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, const double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDnZhegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZhetrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZhetrd(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZhetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZhetrd_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* D, const double* E, const hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZhetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverDnZpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex** A, int lda, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDnZpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, int* devInfo)"""
    @staticmethod
    def hipsolverDnZpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, int* devInfo, int batch_count)"""
    @staticmethod
    def hipsolverDnZsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZsytrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* ipiv, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZungbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZungbr(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZungbr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZungqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZungtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZungtr(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZungtr_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZunmqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDnZunmtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDnZunmtr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDnZunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDnZunmtr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDnZunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDorgbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, double* A, int lda, double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDorgqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDorgqr(hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDorgtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDormqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDormqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, double* A, int lda, double* tau, double* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDormtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDormtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, tau: _t.DoublePointer | _t.Device, C: _t.DoublePointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverDpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double** A, int lda, double* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double** A, int lda, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double* A, int lda, double* B, int ldb, double* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverDpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, double* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double* A, int lda, double* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDsyevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDsyevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverDsyevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverDsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverDsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDsygvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverDsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDsygvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverDsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverDsytrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverDsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.DoublePointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverDsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverDsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverDsytrf_bufferSize(hipsolverHandle_t handle, int n, double* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverDsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsolverEigMode_t = _raw.hipsolverEigMode_t
    hipsolverEigMode_t__enumvalues: dict[int, str]
    hipsolverEigRange_t = _raw.hipsolverEigRange_t
    hipsolverEigRange_t__enumvalues: dict[int, str]
    hipsolverEigType_t = _raw.hipsolverEigType_t
    hipsolverEigType_t__enumvalues: dict[int, str]
    hipsolverFillMode_t = _raw.hipsolverFillMode_t
    hipsolverFillMode_t__enumvalues: dict[int, str]
    hipsolverGesvdjInfo_t = _raw.hipsolverGesvdjInfo_t
    @_overload
    @staticmethod
    def hipsolverGetDeterministicMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverGetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t* mode)"""
    @_overload
    @staticmethod
    def hipsolverGetDeterministicMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverGetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], /) -> int:
        """hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t handle, hipStream_t* streamId)"""
    @_overload
    @staticmethod
    def hipsolverGetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.AnyOut[_to_struct_ihipStream_t_0], /) -> _to_struct_ihipStream_t_0: ...
    hipsolverHandle_t = _raw.hipsolverHandle_t
    hipsolverOperation_t = _raw.hipsolverOperation_t
    hipsolverOperation_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsolverRfAccessBundledFactorsDevice(handle: _t.VoidPointer | _t.Buffer, nnzM: _t.IntPointer | _t.Items[_t.Int], Mp: _t.PointerPointer | _t.Items[_t.IntPointer], Mi: _t.PointerPointer | _t.Items[_t.IntPointer], Mx: _t.PointerPointer | _t.Items[_t.DoublePointer], /) -> int:
        """hipsolverStatus_t hipsolverRfAccessBundledFactorsDevice(hipsolverRfHandle_t handle, int* nnzM, int** Mp, int** Mi, double** Mx)"""
    @_overload
    @staticmethod
    def hipsolverRfAccessBundledFactorsDevice(handle: _t.VoidPointer | _t.Buffer, nnzM: _t.AnyOut[_int_0], Mp: _t.AnyOut[_int_1], Mi: _t.AnyOut[_int_2], Mx: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipsolverRfAccessBundledFactorsDevice(handle: _t.VoidPointer | _t.Buffer, nnzM: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], Mp: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], Mi: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], Mx: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipsolverRfAnalyze(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfAnalyze(hipsolverRfHandle_t handle)"""
    @staticmethod
    def hipsolverRfBatchAnalyze(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfBatchAnalyze(hipsolverRfHandle_t handle)"""
    @staticmethod
    def hipsolverRfBatchRefactor(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfBatchRefactor(hipsolverRfHandle_t handle)"""
    @staticmethod
    def hipsolverRfBatchResetValues(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrValA_array: _t.PointerPointer | _t.Device, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfBatchResetValues(int batchSize, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double** csrValA_array, int* P, int* Q, hipsolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def hipsolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int], h_csrValA_array: _t.PointerPointer | _t.Items[_t.DoublePointer], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int], h_csrValL: _t.DoublePointer | _t.Items[_t.Float], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int], h_csrValU: _t.DoublePointer | _t.Items[_t.Float], h_P: _t.IntPointer | _t.Items[_t.Int], h_Q: _t.IntPointer | _t.Items[_t.Int], handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfBatchSetupHost(int batchSize, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double** h_csrValA_array, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, hipsolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def hipsolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.AnyOut[_int_0], h_csrColIndA: _t.AnyOut[_int_1], h_csrValA_array: _t.AnyOut[_int_2], nnzL: _t.Int, h_csrRowPtrL: _t.AnyOut[_int_3], h_csrColIndL: _t.AnyOut[_int_4], h_csrValL: _t.AnyOut[_float_5], nnzU: _t.Int, h_csrRowPtrU: _t.AnyOut[_int_6], h_csrColIndU: _t.AnyOut[_int_7], h_csrValU: _t.AnyOut[_float_8], h_P: _t.AnyOut[_int_9], h_Q: _t.AnyOut[_int_10], handle: _t.VoidPointer | _t.Buffer, /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _float_5, _int_6, _int_7, _float_8, _int_9, _int_10]: ...
    @_overload
    @staticmethod
    def hipsolverRfBatchSetupHost(batchSize: _t.Int, n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValA_array: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValL: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValU: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], h_P: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Q: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], handle: _t.VoidPointer | _t.Buffer, /) -> _Any: ...
    @staticmethod
    def hipsolverRfBatchSolve(handle: _t.VoidPointer | _t.Buffer, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, nrhs: _t.Int, Temp: _t.DoublePointer | _t.Device, ldt: _t.Int, XF_array: _t.PointerPointer | _t.Device, ldxf: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverRfBatchSolve(hipsolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double** XF_array, int ldxf)"""
    @_overload
    @staticmethod
    def hipsolverRfBatchZeroPivot(handle: _t.VoidPointer | _t.Buffer, position: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverRfBatchZeroPivot(hipsolverRfHandle_t handle, int* position)"""
    @_overload
    @staticmethod
    def hipsolverRfBatchZeroPivot(handle: _t.VoidPointer | _t.Buffer, position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverRfCreate(handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverRfCreate(hipsolverRfHandle_t* handle)"""
    @_overload
    @staticmethod
    def hipsolverRfCreate(handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverRfDestroy(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfDestroy(hipsolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def hipsolverRfExtractBundledFactorsHost(handle: _t.VoidPointer | _t.Buffer, h_nnzM: _t.IntPointer | _t.Items[_t.Int], h_Mp: _t.PointerPointer | _t.Items[_t.IntPointer], h_Mi: _t.PointerPointer | _t.Items[_t.IntPointer], h_Mx: _t.PointerPointer | _t.Items[_t.DoublePointer], /) -> int:
        """hipsolverStatus_t hipsolverRfExtractBundledFactorsHost(hipsolverRfHandle_t handle, int* h_nnzM, int** h_Mp, int** h_Mi, double** h_Mx)"""
    @_overload
    @staticmethod
    def hipsolverRfExtractBundledFactorsHost(handle: _t.VoidPointer | _t.Buffer, h_nnzM: _t.AnyOut[_int_0], h_Mp: _t.AnyOut[_int_1], h_Mi: _t.AnyOut[_int_2], h_Mx: _t.AnyOut[_int_3], /) -> tuple[_int_0, _int_1, _int_2, _int_3]: ...
    @_overload
    @staticmethod
    def hipsolverRfExtractBundledFactorsHost(handle: _t.VoidPointer | _t.Buffer, h_nnzM: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Mp: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Mi: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Mx: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsolverRfExtractSplitFactorsHost(handle: _t.VoidPointer | _t.Buffer, h_nnzL: _t.IntPointer | _t.Items[_t.Int], h_Lp: _t.PointerPointer | _t.Items[_t.IntPointer], h_Li: _t.PointerPointer | _t.Items[_t.IntPointer], h_Lx: _t.PointerPointer | _t.Items[_t.DoublePointer], h_nnzU: _t.IntPointer | _t.Items[_t.Int], h_Up: _t.PointerPointer | _t.Items[_t.IntPointer], h_Ui: _t.PointerPointer | _t.Items[_t.IntPointer], h_Ux: _t.PointerPointer | _t.Items[_t.DoublePointer], /) -> int:
        """hipsolverStatus_t hipsolverRfExtractSplitFactorsHost(hipsolverRfHandle_t handle, int* h_nnzL, int** h_Lp, int** h_Li, double** h_Lx, int* h_nnzU, int** h_Up, int** h_Ui, double** h_Ux)"""
    @_overload
    @staticmethod
    def hipsolverRfExtractSplitFactorsHost(handle: _t.VoidPointer | _t.Buffer, h_nnzL: _t.AnyOut[_int_0], h_Lp: _t.AnyOut[_int_1], h_Li: _t.AnyOut[_int_2], h_Lx: _t.AnyOut[_int_3], h_nnzU: _t.AnyOut[_int_4], h_Up: _t.AnyOut[_int_5], h_Ui: _t.AnyOut[_int_6], h_Ux: _t.AnyOut[_int_7], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7]: ...
    @_overload
    @staticmethod
    def hipsolverRfExtractSplitFactorsHost(handle: _t.VoidPointer | _t.Buffer, h_nnzL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Lp: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Li: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Lx: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], h_nnzU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Up: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Ui: _t.PointerPointer | _t.Items[_t.IntPointer] | _t.AnyOut[_Any], h_Ux: _t.PointerPointer | _t.Items[_t.DoublePointer] | _t.AnyOut[_Any], /) -> _Any: ...
    hipsolverRfFactorization_t = _raw.hipsolverRfFactorization_t
    hipsolverRfFactorization_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsolverRfGetMatrixFormat(handle: _t.VoidPointer | _t.Buffer, format: _t.IntPointer | _t.Items[_t.Int], diag: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverRfGetMatrixFormat(hipsolverRfHandle_t handle, hipsolverRfMatrixFormat_t* format, hipsolverRfUnitDiagonal_t* diag)"""
    @_overload
    @staticmethod
    def hipsolverRfGetMatrixFormat(handle: _t.VoidPointer | _t.Buffer, format: _t.AnyOut[_int_0], diag: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverRfGetMatrixFormat(handle: _t.VoidPointer | _t.Buffer, format: _t.AnyOut[_int_0], diag: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGetMatrixFormat(handle: _t.VoidPointer | _t.Buffer, format: _t.IntPointer | _t.Items[_t.Int], diag: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGetNumericBoostReport(handle: _t.VoidPointer | _t.Buffer, report: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverRfGetNumericBoostReport(hipsolverRfHandle_t handle, hipsolverRfNumericBoostReport_t* report)"""
    @_overload
    @staticmethod
    def hipsolverRfGetNumericBoostReport(handle: _t.VoidPointer | _t.Buffer, report: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGetNumericProperties(handle: _t.VoidPointer | _t.Buffer, zero: _t.DoublePointer | _t.Items[_t.Float], boost: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """hipsolverStatus_t hipsolverRfGetNumericProperties(hipsolverRfHandle_t handle, double* zero, double* boost)"""
    @_overload
    @staticmethod
    def hipsolverRfGetNumericProperties(handle: _t.VoidPointer | _t.Buffer, zero: _t.AnyOut[_float_0], boost: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipsolverRfGetNumericProperties(handle: _t.VoidPointer | _t.Buffer, zero: _t.AnyOut[_float_0], boost: _t.DoublePointer | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGetNumericProperties(handle: _t.VoidPointer | _t.Buffer, zero: _t.DoublePointer | _t.Items[_t.Float], boost: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGetResetValuesFastMode(handle: _t.VoidPointer | _t.Buffer, fastMode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverRfGetResetValuesFastMode(hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t* fastMode)"""
    @_overload
    @staticmethod
    def hipsolverRfGetResetValuesFastMode(handle: _t.VoidPointer | _t.Buffer, fastMode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGet_Algs(handle: _t.VoidPointer | _t.Buffer, fact_alg: _t.IntPointer | _t.Items[_t.Int], solve_alg: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverRfGet_Algs(hipsolverRfHandle_t handle, hipsolverRfFactorization_t* fact_alg, hipsolverRfTriangularSolve_t* solve_alg)"""
    @_overload
    @staticmethod
    def hipsolverRfGet_Algs(handle: _t.VoidPointer | _t.Buffer, fact_alg: _t.AnyOut[_int_0], solve_alg: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverRfGet_Algs(handle: _t.VoidPointer | _t.Buffer, fact_alg: _t.AnyOut[_int_0], solve_alg: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverRfGet_Algs(handle: _t.VoidPointer | _t.Buffer, fact_alg: _t.IntPointer | _t.Items[_t.Int], solve_alg: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsolverRfHandle_t = _raw.hipsolverRfHandle_t
    hipsolverRfMatrixFormat_t = _raw.hipsolverRfMatrixFormat_t
    hipsolverRfMatrixFormat_t__enumvalues: dict[int, str]
    hipsolverRfNumericBoostReport_t = _raw.hipsolverRfNumericBoostReport_t
    hipsolverRfNumericBoostReport_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsolverRfRefactor(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfRefactor(hipsolverRfHandle_t handle)"""
    @staticmethod
    def hipsolverRfResetValues(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrValA: _t.DoublePointer | _t.Device, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfResetValues(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int* P, int* Q, hipsolverRfHandle_t handle)"""
    hipsolverRfResetValuesFastMode_t = _raw.hipsolverRfResetValuesFastMode_t
    hipsolverRfResetValuesFastMode_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsolverRfSetAlgs(handle: _t.VoidPointer | _t.Buffer, fact_alg: _t.Int, solve_alg: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverRfSetAlgs(hipsolverRfHandle_t handle, hipsolverRfFactorization_t fact_alg, hipsolverRfTriangularSolve_t solve_alg)"""
    @staticmethod
    def hipsolverRfSetMatrixFormat(handle: _t.VoidPointer | _t.Buffer, format: _t.Int, diag: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverRfSetMatrixFormat(hipsolverRfHandle_t handle, hipsolverRfMatrixFormat_t format, hipsolverRfUnitDiagonal_t diag)"""
    @staticmethod
    def hipsolverRfSetNumericProperties(handle: _t.VoidPointer | _t.Buffer, effective_zero: _t.Float, boost_val: _t.Float, /) -> int:
        """hipsolverStatus_t hipsolverRfSetNumericProperties(hipsolverRfHandle_t handle, double effective_zero, double boost_val)"""
    @staticmethod
    def hipsolverRfSetResetValuesFastMode(handle: _t.VoidPointer | _t.Buffer, fastMode: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t fastMode)"""
    @staticmethod
    def hipsolverRfSetupDevice(n: _t.Int, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrValA: _t.DoublePointer | _t.Device, nnzL: _t.Int, csrRowPtrL: _t.IntPointer | _t.Device, csrColIndL: _t.IntPointer | _t.Device, csrValL: _t.DoublePointer | _t.Device, nnzU: _t.Int, csrRowPtrU: _t.IntPointer | _t.Device, csrColIndU: _t.IntPointer | _t.Device, csrValU: _t.DoublePointer | _t.Device, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfSetupDevice(int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int nnzL, int* csrRowPtrL, int* csrColIndL, double* csrValL, int nnzU, int* csrRowPtrU, int* csrColIndU, double* csrValU, int* P, int* Q, hipsolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def hipsolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int], h_csrValA: _t.DoublePointer | _t.Items[_t.Float], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int], h_csrValL: _t.DoublePointer | _t.Items[_t.Float], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int], h_csrValU: _t.DoublePointer | _t.Items[_t.Float], h_P: _t.IntPointer | _t.Items[_t.Int], h_Q: _t.IntPointer | _t.Items[_t.Int], handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverRfSetupHost(int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double* h_csrValA, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, hipsolverRfHandle_t handle)"""
    @_overload
    @staticmethod
    def hipsolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.AnyOut[_int_0], h_csrColIndA: _t.AnyOut[_int_1], h_csrValA: _t.AnyOut[_float_2], nnzL: _t.Int, h_csrRowPtrL: _t.AnyOut[_int_3], h_csrColIndL: _t.AnyOut[_int_4], h_csrValL: _t.AnyOut[_float_5], nnzU: _t.Int, h_csrRowPtrU: _t.AnyOut[_int_6], h_csrColIndU: _t.AnyOut[_int_7], h_csrValU: _t.AnyOut[_float_8], h_P: _t.AnyOut[_int_9], h_Q: _t.AnyOut[_int_10], handle: _t.VoidPointer | _t.Buffer, /) -> tuple[_int_0, _int_1, _float_2, _int_3, _int_4, _float_5, _int_6, _int_7, _float_8, _int_9, _int_10]: ...
    @_overload
    @staticmethod
    def hipsolverRfSetupHost(n: _t.Int, nnzA: _t.Int, h_csrRowPtrA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndA: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValA: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], nnzL: _t.Int, h_csrRowPtrL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndL: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValL: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], nnzU: _t.Int, h_csrRowPtrU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrColIndU: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_csrValU: _t.DoublePointer | _t.Items[_t.Float] | _t.AnyOut[_Any], h_P: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], h_Q: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], handle: _t.VoidPointer | _t.Buffer, /) -> _Any: ...
    @staticmethod
    def hipsolverRfSolve(handle: _t.VoidPointer | _t.Buffer, P: _t.IntPointer | _t.Device, Q: _t.IntPointer | _t.Device, nrhs: _t.Int, Temp: _t.DoublePointer | _t.Device, ldt: _t.Int, XF: _t.DoublePointer | _t.Device, ldxf: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverRfSolve(hipsolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double* XF, int ldxf)"""
    hipsolverRfTriangularSolve_t = _raw.hipsolverRfTriangularSolve_t
    hipsolverRfTriangularSolve_t__enumvalues: dict[int, str]
    hipsolverRfUnitDiagonal_t = _raw.hipsolverRfUnitDiagonal_t
    hipsolverRfUnitDiagonal_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsolverSSgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSSgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSSgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSSgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSSgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSSgesv(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSSgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSSgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSSgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSetDeterministicMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t mode)"""
    @staticmethod
    def hipsolverSetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipsolverStatus_t hipsolverSetStream(hipsolverHandle_t handle, hipStream_t streamId)"""
    @staticmethod
    def hipsolverSgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tauq: _t.FloatPointer | _t.Device, taup: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSgebrd(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* tauq, float* taup, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSgeqrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, rwork: _t.FloatPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, float* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverSgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverSgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, S: _t.FloatPointer | _t.Device, U: _t.FloatPointer | _t.Device, ldu: _t.Int, V: _t.FloatPointer | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverSgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSgetrf(hipsolverHandle_t handle, int m, int n, float* A, int lda, float* work, int lwork, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsolverSideMode_t = _raw.hipsolverSideMode_t
    hipsolverSideMode_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsolverSorgbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, float* A, int lda, float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSorgbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSorgqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSorgqr(hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSorgqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSorgtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSorgtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSormqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSormqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, float* A, int lda, float* tau, float* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSormqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSormtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSormtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSormtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, tau: _t.FloatPointer | _t.Device, C: _t.FloatPointer | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpCcsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpCcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const hipFloatComplex* csrVal, const int* csrRowPts, const int* csrColInd, const hipFloatComplex* b, double tolerance, int reorder, hipFloatComplex* x, int* singularity)

        Added after ROCm 6.4; present in ROCm 7.2."""
    @_overload
    @staticmethod
    def hipsolverSpCcsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpCreate(handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsolverStatus_t hipsolverSpCreate(hipsolverSpHandle_t* handle)"""
    @_overload
    @staticmethod
    def hipsolverSpCreate(handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvchol(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpDcsrlsvchol(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvchol(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpDcsrlsvcholHost(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.DoublePointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpDcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPts, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity)"""
    @_overload
    @staticmethod
    def hipsolverSpDcsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.DoublePointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.DoublePointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSpDestroy(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSpDestroy(hipsolverSpHandle_t handle)"""
    hipsolverSpHandle_t = _raw.hipsolverSpHandle_t
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvchol(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpScsrlsvchol(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tolerance, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvchol(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpScsrlsvcholHost(hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tolerance, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.AnyOut[_int_1], /) -> tuple[_float_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.AnyOut[_float_0], singularity: _t.IntPointer | _t.Items[_t.Int], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvcholHost(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.ConstItems[_t.Float], csrRowPtr: _t.IntPointer | _t.ConstItems[_t.Int], csrColInd: _t.IntPointer | _t.ConstItems[_t.Int], b: _t.FloatPointer | _t.ConstItems[_t.Float], tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Items[_t.Float], singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpScsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPts, const int* csrColInd, const float* b, double tolerance, int reorder, float* x, int* singularity)"""
    @_overload
    @staticmethod
    def hipsolverSpScsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.FloatPointer | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.FloatPointer | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSpSetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipsolverStatus_t hipsolverSpSetStream(hipsolverSpHandle_t handle, hipStream_t streamId)"""
    @_overload
    @staticmethod
    def hipsolverSpZcsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, singularity: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpZcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrVal, const int* csrRowPts, const int* csrColInd, const hipDoubleComplex* b, double tolerance, int reorder, hipDoubleComplex* x, int* singularity)

        Added after ROCm 6.4; present in ROCm 7.2."""
    @_overload
    @staticmethod
    def hipsolverSpZcsrlsvqr(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPts: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, b: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, tolerance: _t.Float, reorder: _t.Int, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, singularity: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverSpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float** A, int lda, float* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float** A, int lda, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float* A, int lda, float* B, int ldb, float* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverSpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, float* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerPointer | _t.Device, lda: _t.Int, B: _t.PointerPointer | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float* A, int lda, float* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSsyevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSsyevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSsyevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsyevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSsyevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverSsyevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverSsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverSsyevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverSsyevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverSsygvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSsygvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSsygvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverSsygvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSsygvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverSsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverSsygvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, W: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverSsytrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSsytrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, D: _t.FloatPointer | _t.Device, E: _t.FloatPointer | _t.Device, tau: _t.FloatPointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverSsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.FloatPointer | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverSsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverSsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverSsytrf_bufferSize(hipsolverHandle_t handle, int n, float* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverSsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsolverStatus_t = _raw.hipsolverStatus_t
    hipsolverStatus_t__enumvalues: dict[int, str]
    hipsolverSyevjInfo_t = _raw.hipsolverSyevjInfo_t
    hipsolverVersionMajor: int
    hipsolverVersionMinor: int
    hipsolverVersionPatch: int
    @_overload
    @staticmethod
    def hipsolverXgesvdjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """hipsolverStatus_t hipsolverXgesvdjGetResidual(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, double* residual)"""
    @_overload
    @staticmethod
    def hipsolverXgesvdjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverXgesvdjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverXgesvdjGetSweeps(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, int* executed_sweeps)"""
    @_overload
    @staticmethod
    def hipsolverXgesvdjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverXgesvdjSetMaxSweeps(info: _t.VoidPointer | _t.Buffer, max_sweeps: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t info, int max_sweeps)"""
    @staticmethod
    def hipsolverXgesvdjSetSortEig(info: _t.VoidPointer | _t.Buffer, sort_eig: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverXgesvdjSetSortEig(hipsolverGesvdjInfo_t info, int sort_eig)"""
    @staticmethod
    def hipsolverXgesvdjSetTolerance(info: _t.VoidPointer | _t.Buffer, tolerance: _t.Float, /) -> int:
        """hipsolverStatus_t hipsolverXgesvdjSetTolerance(hipsolverGesvdjInfo_t info, double tolerance)"""
    @_overload
    @staticmethod
    def hipsolverXsyevjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.DoublePointer | _t.Items[_t.Float], /) -> int:
        """hipsolverStatus_t hipsolverXsyevjGetResidual(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, double* residual)"""
    @_overload
    @staticmethod
    def hipsolverXsyevjGetResidual(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, residual: _t.AnyOut[_float_0], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsolverXsyevjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverXsyevjGetSweeps(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, int* executed_sweeps)"""
    @_overload
    @staticmethod
    def hipsolverXsyevjGetSweeps(handle: _t.VoidPointer | _t.Buffer, info: _t.VoidPointer | _t.Buffer, executed_sweeps: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverXsyevjSetMaxSweeps(info: _t.VoidPointer | _t.Buffer, max_sweeps: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverXsyevjSetMaxSweeps(hipsolverSyevjInfo_t info, int max_sweeps)"""
    @staticmethod
    def hipsolverXsyevjSetSortEig(info: _t.VoidPointer | _t.Buffer, sort_eig: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverXsyevjSetSortEig(hipsolverSyevjInfo_t info, int sort_eig)"""
    @staticmethod
    def hipsolverXsyevjSetTolerance(info: _t.VoidPointer | _t.Buffer, tolerance: _t.Float, /) -> int:
        """hipsolverStatus_t hipsolverXsyevjSetTolerance(hipsolverSyevjInfo_t info, double tolerance)"""
    @_overload
    @staticmethod
    def hipsolverZZgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZZgels(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZZgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZZgels_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZZgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.IntPointer | _t.Items[_t.Int], devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZZgesv(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, work: _t.VoidPointer | _t.Device | _t.Buffer, lwork: _t.Int, niters: _t.AnyOut[_int_0], devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZZgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, size_t* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZZgesv_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZgebrd(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tauq: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, taup: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tauq, hipDoubleComplex* taup, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZgebrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZgeqrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZgeqrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZgesvd(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, rwork: _t.DoublePointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, double* rwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZgesvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobu: _t.Int, jobv: _t.Int, m: _t.Int, n: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZgesvdj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params)"""
    @staticmethod
    def hipsolverZgesvdjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZgesvdjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverZgesvdj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, econ: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, S: _t.DoublePointer | _t.Device, U: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldu: _t.Int, V: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldv: _t.Int, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverZgetrf(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devIpiv: _t.IntPointer | _t.Device, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devIpiv, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZgetrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZgetrs(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZgetrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, trans: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, devIpiv: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZheevd(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZheevd_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZheevdx(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZheevdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZheevj(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @staticmethod
    def hipsolverZheevjBatched(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZheevjBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverZheevj_bufferSize(handle: _t.VoidPointer | _t.Buffer, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverZhegvd(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZhegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZhegvd_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZhegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZhegvdx(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsolverZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.AnyOut[_int_0], W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZhegvdx_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, range: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, vl: _t.Float, vu: _t.Float, il: _t.Int, iu: _t.Int, nev: _t.IntPointer | _t.Items[_t.Int], W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZhegvj(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverZhegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], params: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsolverStatus_t hipsolverZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, int* lwork, hipsolverSyevjInfo_t params)"""
    @_overload
    @staticmethod
    def hipsolverZhegvj_bufferSize(handle: _t.VoidPointer | _t.Buffer, itype: _t.Int, jobz: _t.Int, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, W: _t.DoublePointer | _t.Device, lwork: _t.AnyOut[_int_0], params: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsolverZhetrd(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZhetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZhetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZhetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZhetrd_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, D: _t.DoublePointer | _t.Device, E: _t.DoublePointer | _t.Device, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZpotrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverZpotrfBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex** A, int lda, hipDoubleComplex* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZpotrfBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex** A, int lda, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZpotrfBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZpotrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZpotri(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZpotri_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZpotrs(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @staticmethod
    def hipsolverZpotrsBatched(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], batch_count: _t.Int, /) -> int:
        """hipsolverStatus_t hipsolverZpotrsBatched_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, int* lwork, int batch_count)"""
    @_overload
    @staticmethod
    def hipsolverZpotrsBatched_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.HandlePointer[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], batch_count: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsolverZpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZpotrs_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, nrhs: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZsytrf(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, ipiv: _t.IntPointer | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* ipiv, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex* A, int lda, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZsytrf_bufferSize(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZungbr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZungbr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZungqr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZungqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZungtr(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZungtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, uplo: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZunmqr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZunmqr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsolverZunmtr(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, work: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lwork: _t.Int, devInfo: _t.IntPointer | _t.Device, /) -> int:
        """hipsolverStatus_t hipsolverZunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo)"""
    @_overload
    @staticmethod
    def hipsolverZunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsolverStatus_t hipsolverZunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, int* lwork)"""
    @_overload
    @staticmethod
    def hipsolverZunmtr_bufferSize(handle: _t.VoidPointer | _t.Buffer, side: _t.Int, uplo: _t.Int, trans: _t.Int, m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, tau: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, lwork: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsparseMatDescr_t = _raw.hipsparseMatDescr_t
    int64_t = _raw.int64_t
    size_t = _raw.size_t
    struct_hipDoubleComplex = _raw.struct_hipDoubleComplex
    struct_hipFloatComplex = _raw.struct_hipFloatComplex
    struct_ihipStream_t = _raw.struct_ihipStream_t

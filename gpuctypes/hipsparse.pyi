# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import hipsparse as _raw
from ._typing.helpers import *

HIPSPARSE_ACTION_NUMERIC: int
HIPSPARSE_ACTION_SYMBOLIC: int
HIPSPARSE_COOMM_ALG1: int
HIPSPARSE_COOMM_ALG2: int
HIPSPARSE_COOMM_ALG3: int
HIPSPARSE_COOMV_ALG: int
HIPSPARSE_CSR2CSC_ALG1: int
HIPSPARSE_CSR2CSC_ALG2: int
HIPSPARSE_CSR2CSC_ALG_DEFAULT: int
HIPSPARSE_CSRMM_ALG1: int
HIPSPARSE_CSRMV_ALG1: int
HIPSPARSE_CSRMV_ALG2: int
HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT: int
HIPSPARSE_DIAG_TYPE_NON_UNIT: int
HIPSPARSE_DIAG_TYPE_UNIT: int
HIPSPARSE_DIRECTION_COLUMN: int
HIPSPARSE_DIRECTION_ROW: int
HIPSPARSE_FILL_MODE_LOWER: int
HIPSPARSE_FILL_MODE_UPPER: int
HIPSPARSE_FORMAT_BLOCKED_ELL: int
HIPSPARSE_FORMAT_COO: int
HIPSPARSE_FORMAT_COO_AOS: int
HIPSPARSE_FORMAT_CSC: int
HIPSPARSE_FORMAT_CSR: int
HIPSPARSE_HAS_DEPRECATED_MSG: int
HIPSPARSE_HYB_PARTITION_AUTO: int
HIPSPARSE_HYB_PARTITION_MAX: int
HIPSPARSE_HYB_PARTITION_USER: int
HIPSPARSE_INDEX_16U: int
HIPSPARSE_INDEX_32I: int
HIPSPARSE_INDEX_64I: int
HIPSPARSE_INDEX_BASE_ONE: int
HIPSPARSE_INDEX_BASE_ZERO: int
HIPSPARSE_MATRIX_TYPE_GENERAL: int
HIPSPARSE_MATRIX_TYPE_HERMITIAN: int
HIPSPARSE_MATRIX_TYPE_SYMMETRIC: int
HIPSPARSE_MATRIX_TYPE_TRIANGULAR: int
HIPSPARSE_MM_ALG_DEFAULT: int
HIPSPARSE_MV_ALG_DEFAULT: int
HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE: int
HIPSPARSE_OPERATION_NON_TRANSPOSE: int
HIPSPARSE_OPERATION_TRANSPOSE: int
HIPSPARSE_ORDER_COL: int
HIPSPARSE_ORDER_COLUMN: int
HIPSPARSE_ORDER_ROW: int
HIPSPARSE_POINTER_MODE_DEVICE: int
HIPSPARSE_POINTER_MODE_HOST: int
HIPSPARSE_SDDMM_ALG_DEFAULT: int
HIPSPARSE_SIDE_LEFT: int
HIPSPARSE_SIDE_RIGHT: int
HIPSPARSE_SOLVE_POLICY_NO_LEVEL: int
HIPSPARSE_SOLVE_POLICY_USE_LEVEL: int
HIPSPARSE_SPARSETODENSE_ALG_DEFAULT: int
HIPSPARSE_SPGEMM_ALG1: int
HIPSPARSE_SPGEMM_ALG2: int
HIPSPARSE_SPGEMM_ALG3: int
HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC: int
HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC: int
HIPSPARSE_SPGEMM_DEFAULT: int
HIPSPARSE_SPMAT_DIAG_TYPE: int
HIPSPARSE_SPMAT_FILL_MODE: int
HIPSPARSE_SPMM_ALG_DEFAULT: int
HIPSPARSE_SPMM_BLOCKED_ELL_ALG1: int
HIPSPARSE_SPMM_COO_ALG1: int
HIPSPARSE_SPMM_COO_ALG2: int
HIPSPARSE_SPMM_COO_ALG3: int
HIPSPARSE_SPMM_COO_ALG4: int
HIPSPARSE_SPMM_CSR_ALG1: int
HIPSPARSE_SPMM_CSR_ALG2: int
HIPSPARSE_SPMM_CSR_ALG3: int
HIPSPARSE_SPMV_ALG_DEFAULT: int
HIPSPARSE_SPMV_COO_ALG1: int
HIPSPARSE_SPMV_COO_ALG2: int
HIPSPARSE_SPMV_CSR_ALG1: int
HIPSPARSE_SPMV_CSR_ALG2: int
HIPSPARSE_SPSM_ALG_DEFAULT: int
HIPSPARSE_SPSV_ALG_DEFAULT: int
HIPSPARSE_STATUS_ALLOC_FAILED: int
HIPSPARSE_STATUS_ARCH_MISMATCH: int
HIPSPARSE_STATUS_EXECUTION_FAILED: int
HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES: int
HIPSPARSE_STATUS_INTERNAL_ERROR: int
HIPSPARSE_STATUS_INVALID_VALUE: int
HIPSPARSE_STATUS_MAPPING_ERROR: int
HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
HIPSPARSE_STATUS_NOT_INITIALIZED: int
HIPSPARSE_STATUS_NOT_SUPPORTED: int
HIPSPARSE_STATUS_SUCCESS: int
HIPSPARSE_STATUS_ZERO_PIVOT: int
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
bsric02Info_t: _t.TypeAlias = _t.Handle[struct_bsric02Info]
bsrilu02Info_t: _t.TypeAlias = _t.Handle[struct_bsrilu02Info]
bsrsm2Info_t: _t.TypeAlias = _t.Handle[struct_bsrsm2Info]
bsrsv2Info_t: _t.TypeAlias = _t.Handle[struct_bsrsv2Info]
csrgemm2Info_t: _t.TypeAlias = _t.Handle[struct_csrgemm2Info]
csric02Info_t: _t.TypeAlias = _t.Handle[struct_csric02Info]
csrilu02Info_t: _t.TypeAlias = _t.Handle[struct_csrilu02Info]
csrsm2Info_t: _t.TypeAlias = _t.Handle[struct_csrsm2Info]
csrsv2Info_t: _t.TypeAlias = _t.Handle[struct_csrsv2Info]
csru2csrInfo_t: _t.TypeAlias = _t.Handle[struct_csru2csrInfo]
hipComplex: _t.TypeAlias = struct_hipFloatComplex
hipDataType: _t.TypeAlias = _c.c_uint32
hipDataType__enumvalues: dict[int, str]
hipDoubleComplex: _t.TypeAlias = struct_hipDoubleComplex
hipFloatComplex: _t.TypeAlias = struct_hipFloatComplex
hipStream_t: _t.TypeAlias = _t.Handle[struct_ihipStream_t]
hipsparseAction_t: _t.TypeAlias = _c.c_uint32
hipsparseAction_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseAxpby(handle: _t.VoidPointer, alpha: _t.VoidPointer, vecX: _t.VoidPointer, beta: _t.VoidPointer, vecY: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void* alpha, hipsparseConstSpVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY)"""
hipsparseBfloat16_public: _t.TypeAlias = struct_hipsparseBfloat16_public
@_t.c_function
def hipsparseBlockedEllGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, ellBlockSize: _t.IntPointer, ellCols: _t.IntPointer, ellColInd: _t.PointerTo[_c.c_void_p], ellValue: _t.PointerTo[_c.c_void_p], ellIdxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseBlockedEllGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, void** ellColInd, void** ellValue, hipsparseIndexType_t* ellIdxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseCaxpyi(handle: _t.VoidPointer, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], xVal: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipFloatComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t handle, int nnz, const hipComplex* alpha, const hipComplex* xVal, const int* xInd, hipComplex* y, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseCbsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipFloatComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseCbsric02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsric02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsric02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCbsrilu02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA_valM: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsrilu02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsrilu02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCbsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipsparseStatus_t hipsparseCbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, hipComplex* boost_val)"""
@_t.c_function
def hipsparseCbsrmm(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, beta: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc)"""
@_t.c_function
def hipsparseCbsrmv(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_hipFloatComplex], beta: _t.PointerTo[struct_hipFloatComplex], y: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
@_t.c_function
def hipsparseCbsrsm2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsrsm2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCbsrsm2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipFloatComplex], ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const hipComplex* B, int ldb, hipComplex* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsrsv2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsrsv2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCbsrsv2_bufferSizeExt(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCbsrsv2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipFloatComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const hipComplex* f, hipComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCbsrxmv(handle: _t.VoidPointer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descr: _t.VoidPointer, bsrVal: _t.PointerTo[struct_hipFloatComplex], bsrMaskPtr: _t.IntPointer, bsrRowPtr: _t.IntPointer, bsrEndPtr: _t.IntPointer, bsrColInd: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_hipFloatComplex], beta: _t.PointerTo[struct_hipFloatComplex], y: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descr, const hipComplex* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
@_t.c_function
def hipsparseCcsc2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, cscVal: _t.PointerTo[struct_hipFloatComplex], cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, A: _t.PointerTo[struct_hipFloatComplex], ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* cscVal, const int* cscRowInd, const int* cscColPtr, hipComplex* A, int ld)"""
@_t.c_function
def hipsparseCcsr2bsr(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipFloatComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
@_t.c_function
def hipsparseCcsr2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, cscSortedVal: _t.PointerTo[struct_hipFloatComplex], cscSortedRowInd: _t.IntPointer, cscSortedColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const hipComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, hipComplex* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseCcsr2csr_compress(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipFloatComplex], csrColIndA: _t.IntPointer, csrRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrValC: _t.PointerTo[struct_hipFloatComplex], csrColIndC: _t.IntPointer, csrRowPtrC: _t.IntPointer, tol: struct_hipFloatComplex, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, hipComplex* csrValC, int* csrColIndC, int* csrRowPtrC, hipComplex tol)"""
@_t.c_function
def hipsparseCcsr2csru(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseCcsr2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, A: _t.PointerTo[struct_hipFloatComplex], ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, hipComplex* A, int ld)"""
@_t.c_function
def hipsparseCcsr2gebsr(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, bsr_descr: _t.VoidPointer, bsrVal: _t.PointerTo[struct_hipFloatComplex], bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, hipComplex* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
@_t.c_function
def hipsparseCcsr2gebsr_bufferSize(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsr2hyb(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, hybA: _t.VoidPointer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCcsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
@_t.c_function
def hipsparseCcsrcolor(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipFloatComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, fractionToColor: _t.FloatPointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
@_t.c_function
def hipsparseCcsrgeam(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.PointerTo[struct_hipFloatComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.PointerTo[struct_hipFloatComplex], csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipFloatComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrgeam(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseCcsrgeam2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrgeam2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrgemm(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.PointerTo[struct_hipFloatComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.PointerTo[struct_hipFloatComplex], csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipFloatComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseCcsrgemm2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.PointerTo[struct_hipFloatComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.PointerTo[struct_hipFloatComplex], csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], descrD: _t.VoidPointer, nnzD: _t.Int, csrValD: _t.PointerTo[struct_hipFloatComplex], csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipFloatComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const hipComplex* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, hipComplex* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrgemm2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], descrD: _t.VoidPointer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsric02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsric02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsric02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsric02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrilu02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrilu02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrilu02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrilu02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, hipComplex* boost_val)"""
@_t.c_function
def hipsparseCcsrmm(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, beta: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc)"""
@_t.c_function
def hipsparseCcsrmm2(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, beta: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc)"""
@_t.c_function
def hipsparseCcsrmv(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, x: _t.PointerTo[struct_hipFloatComplex], beta: _t.PointerTo[struct_hipFloatComplex], y: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
@_t.c_function
def hipsparseCcsrsm2_analysis(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrsm2_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrsm2_solve(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrsv2_analysis(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsrsv2_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrsv2_bufferSizeExt(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCcsrsv2_solve(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], f: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const hipComplex* f, hipComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseCcsru2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseCcsru2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCdense2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.PointerTo[struct_hipFloatComplex], ld: _t.Int, nnzPerColumn: _t.IntPointer, cscVal: _t.PointerTo[struct_hipFloatComplex], cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* A, int ld, const int* nnzPerColumn, hipComplex* cscVal, int* cscRowInd, int* cscColPtr)"""
@_t.c_function
def hipsparseCdense2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.PointerTo[struct_hipFloatComplex], ld: _t.Int, nnzPerRow: _t.IntPointer, csrVal: _t.PointerTo[struct_hipFloatComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* A, int ld, const int* nnzPerRow, hipComplex* csrVal, int* csrRowPtr, int* csrColInd)"""
@_t.c_function
def hipsparseCdotci(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipFloatComplex], result: _t.PointerTo[struct_hipFloatComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, const hipComplex* y, hipComplex* result, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseCdoti(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipFloatComplex], result: _t.PointerTo[struct_hipFloatComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, const hipComplex* y, hipComplex* result, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseCgebsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipFloatComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseCgebsr2gebsc(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[struct_hipFloatComplex], bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[struct_hipFloatComplex], bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, hipComplex* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
@_t.c_function
def hipsparseCgebsr2gebsc_bufferSize(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[struct_hipFloatComplex], bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgebsr2gebsr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, hipComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
@_t.c_function
def hipsparseCgebsr2gebsr_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipFloatComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgemmi(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, cscValB: _t.PointerTo[struct_hipFloatComplex], cscColPtrB: _t.IntPointer, cscRowIndB: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], C: _t.PointerTo[struct_hipFloatComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const hipComplex* alpha, const hipComplex* A, int lda, const hipComplex* cscValB, const int* cscColPtrB, const int* cscRowIndB, const hipComplex* beta, hipComplex* C, int ldc)"""
@_t.c_function
def hipsparseCgemvi(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, nnz: _t.Int, x: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, beta: _t.PointerTo[struct_hipFloatComplex], y: _t.PointerTo[struct_hipFloatComplex], idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, int nnz, const hipComplex* x, const int* xInd, const hipComplex* beta, hipComplex* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def hipsparseCgemvi_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgpsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_hipFloatComplex], dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], dw: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipComplex* ds, hipComplex* dl, hipComplex* d, hipComplex* du, hipComplex* dw, hipComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseCgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_hipFloatComplex], dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], dw: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipComplex* ds, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* dw, const hipComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgthr(handle: _t.VoidPointer, nnz: _t.Int, y: _t.PointerTo[struct_hipFloatComplex], xVal: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnz, const hipComplex* y, hipComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseCgthrz(handle: _t.VoidPointer, nnz: _t.Int, y: _t.PointerTo[struct_hipFloatComplex], xVal: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t handle, int nnz, hipComplex* y, hipComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseCgtsv2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseCgtsv2StridedBatch(handle: _t.VoidPointer, m: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def hipsparseCgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgtsv2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgtsv2_nopivot(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseCgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], B: _t.PointerTo[struct_hipFloatComplex], ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCgtsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipComplex* dl, hipComplex* d, hipComplex* du, hipComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseCgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_hipFloatComplex], d: _t.PointerTo[struct_hipFloatComplex], du: _t.PointerTo[struct_hipFloatComplex], x: _t.PointerTo[struct_hipFloatComplex], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseChyb2csr(handle: _t.VoidPointer, descrA: _t.VoidPointer, hybA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipFloatComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseChyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, hipComplex* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
@_t.c_function
def hipsparseChybmv(handle: _t.VoidPointer, transA: _t.Int, alpha: _t.PointerTo[struct_hipFloatComplex], descrA: _t.VoidPointer, hybA: _t.VoidPointer, x: _t.PointerTo[struct_hipFloatComplex], beta: _t.PointerTo[struct_hipFloatComplex], y: _t.PointerTo[struct_hipFloatComplex], /) -> int:
    """hipsparseStatus_t hipsparseChybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
@_t.c_function
def hipsparseCnnz(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, A: _t.PointerTo[struct_hipFloatComplex], lda: _t.Int, nnzPerRowColumn: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
@_t.c_function
def hipsparseCnnz_compress(handle: _t.VoidPointer, m: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipFloatComplex], csrRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: struct_hipFloatComplex, /) -> int:
    """hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, hipComplex tol)"""
hipsparseColorInfo_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseConstBlockedEllGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, ellBlockSize: _t.IntPointer, ellCols: _t.IntPointer, ellColInd: _t.PointerTo[_c.c_void_p], ellValue: _t.PointerTo[_c.c_void_p], ellIdxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, const void** ellColInd, const void** ellValue, hipsparseIndexType_t* ellIdxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseConstCooGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cooRowInd: _t.PointerTo[_c.c_void_p], cooColInd: _t.PointerTo[_c.c_void_p], cooValues: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cooRowInd, const void** cooColInd, const void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseConstCscGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cscColOffsets: _t.PointerTo[_c.c_void_p], cscRowInd: _t.PointerTo[_c.c_void_p], cscValues: _t.PointerTo[_c.c_void_p], cscColOffsetsType: _t.IntPointer, cscRowIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cscColOffsets, const void** cscRowInd, const void** cscValues, hipsparseIndexType_t* cscColOffsetsType, hipsparseIndexType_t* cscRowIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseConstCsrGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, csrRowOffsets: _t.PointerTo[_c.c_void_p], csrColInd: _t.PointerTo[_c.c_void_p], csrValues: _t.PointerTo[_c.c_void_p], csrRowOffsetsType: _t.IntPointer, csrColIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** csrRowOffsets, const void** csrColInd, const void** csrValues, hipsparseIndexType_t* csrRowOffsetsType, hipsparseIndexType_t* csrColIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
hipsparseConstDnMatDescr_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseConstDnMatGet(dnMatDescr: _t.VoidPointer, rows: _t.IntPointer, cols: _t.IntPointer, ld: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], valueType: _t.IntPointer, order: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, hipDataType* valueType, hipsparseOrder_t* order)"""
@_t.c_function
def hipsparseConstDnMatGetValues(dnMatDescr: _t.VoidPointer, values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t dnMatDescr, const void** values)"""
hipsparseConstDnVecDescr_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseConstDnVecGet(dnVecDescr: _t.VoidPointer, size: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t dnVecDescr, int64_t* size, const void** values, hipDataType* valueType)"""
@_t.c_function
def hipsparseConstDnVecGetValues(dnVecDescr: _t.VoidPointer, values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t dnVecDescr, const void** values)"""
hipsparseConstSpMatDescr_t: _t.TypeAlias = _t.Handle[struct_hipsparseSpMatDescr_st]
@_t.c_function
def hipsparseConstSpMatGetValues(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t spMatDescr, const void** values)"""
hipsparseConstSpVecDescr_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseConstSpVecGet(spVecDescr: _t.VoidPointer, size: _t.IntPointer, nnz: _t.IntPointer, indices: _t.PointerTo[_c.c_void_p], values: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, const void** indices, const void** values, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseConstSpVecGetValues(spVecDescr: _t.VoidPointer, values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t spVecDescr, const void** values)"""
@_t.c_function
def hipsparseCooAoSGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cooInd: _t.PointerTo[_c.c_void_p], cooValues: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCooAoSGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooInd, void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseCooGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cooRowInd: _t.PointerTo[_c.c_void_p], cooColInd: _t.PointerTo[_c.c_void_p], cooValues: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCooGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooRowInd, void** cooColInd, void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseCooSetPointers(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], cooRowInd: _t.VoidPointer, cooColInd: _t.VoidPointer, cooValues: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t spMatDescr, void* cooRowInd, void* cooColInd, void* cooValues)"""
@_t.c_function
def hipsparseCooSetStridedBatch(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], batchCount: _t.Int, batchStride: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride)"""
@_t.c_function
def hipsparseCopyMatDescr(dest: _t.VoidPointer, src: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, const hipsparseMatDescr_t src)"""
@_t.c_function
def hipsparseCreate(handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseCreate(hipsparseHandle_t* handle)"""
@_t.c_function
def hipsparseCreateBlockedEll(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer, ellValue: _t.VoidPointer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, void* ellColInd, void* ellValue, hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateBsric02Info(info: _t.HandlePointer[struct_bsric02Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t* info)"""
@_t.c_function
def hipsparseCreateBsrilu02Info(info: _t.HandlePointer[struct_bsrilu02Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t* info)"""
@_t.c_function
def hipsparseCreateBsrsm2Info(info: _t.HandlePointer[struct_bsrsm2Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t* info)"""
@_t.c_function
def hipsparseCreateBsrsv2Info(info: _t.HandlePointer[struct_bsrsv2Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t* info)"""
@_t.c_function
def hipsparseCreateColorInfo(info: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t* info)"""
@_t.c_function
def hipsparseCreateConstBlockedEll(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer, ellValue: _t.VoidPointer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void* ellColInd, const void* ellValue, hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateConstCoo(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer, cooColInd: _t.VoidPointer, cooValues: _t.VoidPointer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cooRowInd, const void* cooColInd, const void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateConstCsc(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer, cscRowInd: _t.VoidPointer, cscValues: _t.VoidPointer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cscColOffsets, const void* cscRowInd, const void* cscValues, hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateConstCsr(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer, csrColInd: _t.VoidPointer, csrValues: _t.VoidPointer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* csrRowOffsets, const void* csrColInd, const void* csrValues, hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateConstDnMat(dnMatDescr: _t.PointerTo[_c.c_void_p], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer, valueType: _t.Int, order: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, const void* values, hipDataType valueType, hipsparseOrder_t order)"""
@_t.c_function
def hipsparseCreateConstDnVec(dnVecDescr: _t.PointerTo[_c.c_void_p], size: _t.Int, values: _t.VoidPointer, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t* dnVecDescr, int64_t size, const void* values, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateConstSpVec(spVecDescr: _t.PointerTo[_c.c_void_p], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer, values: _t.VoidPointer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, const void* indices, const void* values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateCoo(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer, cooColInd: _t.VoidPointer, cooValues: _t.VoidPointer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooRowInd, void* cooColInd, void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateCooAoS(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooInd: _t.VoidPointer, cooValues: _t.VoidPointer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooInd, void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateCsc(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer, cscRowInd: _t.VoidPointer, cscValues: _t.VoidPointer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cscColOffsets, void* cscRowInd, void* cscValues, hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateCsr(spMatDescr: _t.HandlePointer[struct_hipsparseSpMatDescr_st], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer, csrColInd: _t.VoidPointer, csrValues: _t.VoidPointer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* csrRowOffsets, void* csrColInd, void* csrValues, hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateCsrgemm2Info(info: _t.HandlePointer[struct_csrgemm2Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t* info)"""
@_t.c_function
def hipsparseCreateCsric02Info(info: _t.HandlePointer[struct_csric02Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t* info)"""
@_t.c_function
def hipsparseCreateCsrilu02Info(info: _t.HandlePointer[struct_csrilu02Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t* info)"""
@_t.c_function
def hipsparseCreateCsrsm2Info(info: _t.HandlePointer[struct_csrsm2Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t* info)"""
@_t.c_function
def hipsparseCreateCsrsv2Info(info: _t.HandlePointer[struct_csrsv2Info], /) -> int:
    """hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t* info)"""
@_t.c_function
def hipsparseCreateCsru2csrInfo(info: _t.HandlePointer[struct_csru2csrInfo], /) -> int:
    """hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t* info)"""
@_t.c_function
def hipsparseCreateDnMat(dnMatDescr: _t.PointerTo[_c.c_void_p], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer, valueType: _t.Int, order: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, void* values, hipDataType valueType, hipsparseOrder_t order)"""
@_t.c_function
def hipsparseCreateDnVec(dnVecDescr: _t.PointerTo[_c.c_void_p], size: _t.Int, values: _t.VoidPointer, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t* dnVecDescr, int64_t size, void* values, hipDataType valueType)"""
@_t.c_function
def hipsparseCreateHybMat(hybA: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t* hybA)"""
@_t.c_function
def hipsparseCreateIdentityPermutation(handle: _t.VoidPointer, n: _t.Int, p: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int* p)"""
@_t.c_function
def hipsparseCreateMatDescr(descrA: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t* descrA)"""
@_t.c_function
def hipsparseCreatePruneInfo(info: _t.HandlePointer[struct_pruneInfo], /) -> int:
    """hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t* info)"""
@_t.c_function
def hipsparseCreateSpVec(spVecDescr: _t.PointerTo[_c.c_void_p], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer, values: _t.VoidPointer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, void* indices, void* values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
@_t.c_function
def hipsparseCscGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cscColOffsets: _t.PointerTo[_c.c_void_p], cscRowInd: _t.PointerTo[_c.c_void_p], cscValues: _t.PointerTo[_c.c_void_p], cscColOffsetsType: _t.IntPointer, cscRowIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCscGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cscColOffsets, void** cscRowInd, void** cscValues, hipsparseIndexType_t* cscColOffsetsType, hipsparseIndexType_t* cscRowIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseCscSetPointers(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], cscColOffsets: _t.VoidPointer, cscRowInd: _t.VoidPointer, cscValues: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t spMatDescr, void* cscColOffsets, void* cscRowInd, void* cscValues)"""
@_t.c_function
def hipsparseCsctr(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.PointerTo[struct_hipFloatComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipFloatComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, hipComplex* y, hipsparseIndexBase_t idxBase)"""
hipsparseCsr2CscAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseCsr2CscAlg_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseCsr2cscEx2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, cscVal: _t.VoidPointer, cscColPtr: _t.IntPointer, cscRowInd: _t.IntPointer, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, hipDataType valType, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, void* buffer)"""
@_t.c_function
def hipsparseCsr2cscEx2_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, cscVal: _t.VoidPointer, cscColPtr: _t.IntPointer, cscRowInd: _t.IntPointer, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, hipDataType valType, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseCsrGet(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, csrRowOffsets: _t.PointerTo[_c.c_void_p], csrColInd: _t.PointerTo[_c.c_void_p], csrValues: _t.PointerTo[_c.c_void_p], csrRowOffsetsType: _t.IntPointer, csrColIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseCsrGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** csrRowOffsets, void** csrColInd, void** csrValues, hipsparseIndexType_t* csrRowOffsetsType, hipsparseIndexType_t* csrColIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseCsrSetPointers(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], csrRowOffsets: _t.VoidPointer, csrColInd: _t.VoidPointer, csrValues: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t spMatDescr, void* csrRowOffsets, void* csrColInd, void* csrValues)"""
@_t.c_function
def hipsparseCsrSetStridedBatch(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], batchCount: _t.Int, offsetsBatchStride: _t.Int, columnsValuesBatchStride: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsValuesBatchStride)"""
@_t.c_function
def hipsparseDaxpyi(handle: _t.VoidPointer, nnz: _t.Int, alpha: _t.DoublePointer, xVal: _t.DoublePointer, xInd: _t.IntPointer, y: _t.DoublePointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t handle, int nnz, const double* alpha, const double* xVal, const int* xInd, double* y, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseDbsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseDbsric02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsric02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsric02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDbsrilu02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA_valM: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsrilu02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsrilu02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDbsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.DoublePointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
@_t.c_function
def hipsparseDbsrmm(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, B: _t.DoublePointer, ldb: _t.Int, beta: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const double* B, int ldb, const double* beta, double* C, int ldc)"""
@_t.c_function
def hipsparseDbsrmv(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.DoublePointer, beta: _t.DoublePointer, y: _t.DoublePointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y)"""
@_t.c_function
def hipsparseDbsrsm2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsrsm2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDbsrsm2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const double* B, int ldb, double* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsrsv2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsrsv2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDbsrsv2_bufferSizeExt(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDbsrsv2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.DoublePointer, x: _t.DoublePointer, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double* f, double* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDbsrxmv(handle: _t.VoidPointer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descr: _t.VoidPointer, bsrVal: _t.DoublePointer, bsrMaskPtr: _t.IntPointer, bsrRowPtr: _t.IntPointer, bsrEndPtr: _t.IntPointer, bsrColInd: _t.IntPointer, blockDim: _t.Int, x: _t.DoublePointer, beta: _t.DoublePointer, y: _t.DoublePointer, /) -> int:
    """hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const double* alpha, const hipsparseMatDescr_t descr, const double* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const double* x, const double* beta, double* y)"""
@_t.c_function
def hipsparseDcsc2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, cscVal: _t.DoublePointer, cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, A: _t.DoublePointer, ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* cscVal, const int* cscRowInd, const int* cscColPtr, double* A, int ld)"""
@_t.c_function
def hipsparseDcsr2bsr(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.DoublePointer, bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, double* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
@_t.c_function
def hipsparseDcsr2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.DoublePointer, csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, cscSortedVal: _t.DoublePointer, cscSortedRowInd: _t.IntPointer, cscSortedColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, double* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseDcsr2csr_compress(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrColIndA: _t.IntPointer, csrRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrValC: _t.DoublePointer, csrColIndC: _t.IntPointer, csrRowPtrC: _t.IntPointer, tol: _t.Float, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, double* csrValC, int* csrColIndC, int* csrRowPtrC, double tol)"""
@_t.c_function
def hipsparseDcsr2csru(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseDcsr2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, A: _t.DoublePointer, ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, double* A, int ld)"""
@_t.c_function
def hipsparseDcsr2gebsr(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, bsr_descr: _t.VoidPointer, bsrVal: _t.DoublePointer, bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, double* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
@_t.c_function
def hipsparseDcsr2gebsr_bufferSize(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsr2hyb(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, hybA: _t.VoidPointer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDcsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
@_t.c_function
def hipsparseDcsrcolor(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, fractionToColor: _t.DoublePointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
@_t.c_function
def hipsparseDcsrgeam(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, beta: _t.DoublePointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.DoublePointer, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseDcsrgeam2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.DoublePointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.DoublePointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrgeam2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.DoublePointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.DoublePointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrgemm(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.DoublePointer, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseDcsrgemm2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.DoublePointer, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.DoublePointer, descrD: _t.VoidPointer, nnzD: _t.Int, csrValD: _t.DoublePointer, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const double* beta, const hipsparseMatDescr_t descrD, int nnzD, const double* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrgemm2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.DoublePointer, descrD: _t.VoidPointer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const double* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsric02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsric02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsric02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsric02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrilu02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrilu02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrilu02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrilu02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.DoublePointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
@_t.c_function
def hipsparseDcsrmm(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, beta: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, const double* beta, double* C, int ldc)"""
@_t.c_function
def hipsparseDcsrmm2(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, beta: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, const double* beta, double* C, int ldc)"""
@_t.c_function
def hipsparseDcsrmv(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, x: _t.DoublePointer, beta: _t.DoublePointer, y: _t.DoublePointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* x, const double* beta, double* y)"""
@_t.c_function
def hipsparseDcsrsm2_analysis(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrsm2_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrsm2_solve(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.DoublePointer, ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrsv2_analysis(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsrsv2_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrsv2_bufferSizeExt(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDcsrsv2_solve(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], f: _t.DoublePointer, x: _t.DoublePointer, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const double* f, double* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseDcsru2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseDcsru2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDdense2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.DoublePointer, ld: _t.Int, nnzPerColumn: _t.IntPointer, cscVal: _t.DoublePointer, cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* A, int ld, const int* nnzPerColumn, double* cscVal, int* cscRowInd, int* cscColPtr)"""
@_t.c_function
def hipsparseDdense2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.DoublePointer, ld: _t.Int, nnzPerRow: _t.IntPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* A, int ld, const int* nnzPerRow, double* csrVal, int* csrRowPtr, int* csrColInd)"""
@_t.c_function
def hipsparseDdoti(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.DoublePointer, xInd: _t.IntPointer, y: _t.DoublePointer, result: _t.DoublePointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t handle, int nnz, const double* xVal, const int* xInd, const double* y, double* result, hipsparseIndexBase_t idxBase)"""
hipsparseDenseToSparseAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseDenseToSparseAlg_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseDenseToSparse_analysis(handle: _t.VoidPointer, matA: _t.VoidPointer, matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* externalBuffer)"""
@_t.c_function
def hipsparseDenseToSparse_bufferSize(handle: _t.VoidPointer, matA: _t.VoidPointer, matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], alg: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDenseToSparse_convert(handle: _t.VoidPointer, matA: _t.VoidPointer, matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* externalBuffer)"""
@_t.c_function
def hipsparseDestroy(handle: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle)"""
@_t.c_function
def hipsparseDestroyBsric02Info(info: _t.PointerTo[struct_bsric02Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t info)"""
@_t.c_function
def hipsparseDestroyBsrilu02Info(info: _t.PointerTo[struct_bsrilu02Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t info)"""
@_t.c_function
def hipsparseDestroyBsrsm2Info(info: _t.PointerTo[struct_bsrsm2Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t info)"""
@_t.c_function
def hipsparseDestroyBsrsv2Info(info: _t.PointerTo[struct_bsrsv2Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t info)"""
@_t.c_function
def hipsparseDestroyColorInfo(info: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t info)"""
@_t.c_function
def hipsparseDestroyCsrgemm2Info(info: _t.PointerTo[struct_csrgemm2Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info)"""
@_t.c_function
def hipsparseDestroyCsric02Info(info: _t.PointerTo[struct_csric02Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info)"""
@_t.c_function
def hipsparseDestroyCsrilu02Info(info: _t.PointerTo[struct_csrilu02Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info)"""
@_t.c_function
def hipsparseDestroyCsrsm2Info(info: _t.PointerTo[struct_csrsm2Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t info)"""
@_t.c_function
def hipsparseDestroyCsrsv2Info(info: _t.PointerTo[struct_csrsv2Info], /) -> int:
    """hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t info)"""
@_t.c_function
def hipsparseDestroyCsru2csrInfo(info: _t.PointerTo[struct_csru2csrInfo], /) -> int:
    """hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info)"""
@_t.c_function
def hipsparseDestroyDnMat(dnMatDescr: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t dnMatDescr)"""
@_t.c_function
def hipsparseDestroyDnVec(dnVecDescr: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t dnVecDescr)"""
@_t.c_function
def hipsparseDestroyHybMat(hybA: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hybA)"""
@_t.c_function
def hipsparseDestroyMatDescr(descrA: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA)"""
@_t.c_function
def hipsparseDestroyPruneInfo(info: _t.PointerTo[struct_pruneInfo], /) -> int:
    """hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t info)"""
@_t.c_function
def hipsparseDestroySpMat(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], /) -> int:
    """hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t spMatDescr)"""
@_t.c_function
def hipsparseDestroySpVec(spVecDescr: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t spVecDescr)"""
@_t.c_function
def hipsparseDgebsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseDgebsr2gebsc(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.DoublePointer, bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.DoublePointer, bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, double* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
@_t.c_function
def hipsparseDgebsr2gebsc_bufferSize(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.DoublePointer, bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgebsr2gebsr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.DoublePointer, bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, double* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
@_t.c_function
def hipsparseDgebsr2gebsr_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.DoublePointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgemmi(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer, A: _t.DoublePointer, lda: _t.Int, cscValB: _t.DoublePointer, cscColPtrB: _t.IntPointer, cscRowIndB: _t.IntPointer, beta: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const double* alpha, const double* A, int lda, const double* cscValB, const int* cscColPtrB, const int* cscRowIndB, const double* beta, double* C, int ldc)"""
@_t.c_function
def hipsparseDgemvi(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, A: _t.DoublePointer, lda: _t.Int, nnz: _t.Int, x: _t.DoublePointer, xInd: _t.IntPointer, beta: _t.DoublePointer, y: _t.DoublePointer, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const double* alpha, const double* A, int lda, int nnz, const double* x, const int* xInd, const double* beta, double* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def hipsparseDgemvi_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgpsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.DoublePointer, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, dw: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double* ds, double* dl, double* d, double* du, double* dw, double* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseDgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.DoublePointer, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, dw: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const double* ds, const double* dl, const double* d, const double* du, const double* dw, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgthr(handle: _t.VoidPointer, nnz: _t.Int, y: _t.DoublePointer, xVal: _t.DoublePointer, xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnz, const double* y, double* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseDgthrz(handle: _t.VoidPointer, nnz: _t.Int, y: _t.DoublePointer, xVal: _t.DoublePointer, xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t handle, int nnz, double* y, double* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseDgtsv2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseDgtsv2StridedBatch(handle: _t.VoidPointer, m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def hipsparseDgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgtsv2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgtsv2_nopivot(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseDgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDgtsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double* dl, double* d, double* du, double* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseDgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDhyb2csr(handle: _t.VoidPointer, descrA: _t.VoidPointer, hybA: _t.VoidPointer, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDhyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, double* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
@_t.c_function
def hipsparseDhybmv(handle: _t.VoidPointer, transA: _t.Int, alpha: _t.DoublePointer, descrA: _t.VoidPointer, hybA: _t.VoidPointer, x: _t.DoublePointer, beta: _t.DoublePointer, y: _t.DoublePointer, /) -> int:
    """hipsparseStatus_t hipsparseDhybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const double* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const double* x, const double* beta, double* y)"""
hipsparseDiagType_t: _t.TypeAlias = _c.c_uint32
hipsparseDiagType_t__enumvalues: dict[int, str]
hipsparseDirection_t: _t.TypeAlias = _c.c_uint32
hipsparseDirection_t__enumvalues: dict[int, str]
hipsparseDnMatDescr_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseDnMatGet(dnMatDescr: _t.VoidPointer, rows: _t.IntPointer, cols: _t.IntPointer, ld: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], valueType: _t.IntPointer, order: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDnMatGet(const hipsparseDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, void** values, hipDataType* valueType, hipsparseOrder_t* order)"""
@_t.c_function
def hipsparseDnMatGetStridedBatch(dnMatDescr: _t.VoidPointer, batchCount: _t.IntPointer, batchStride: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t dnMatDescr, int* batchCount, int64_t* batchStride)"""
@_t.c_function
def hipsparseDnMatGetValues(dnMatDescr: _t.VoidPointer, values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseDnMatGetValues(const hipsparseDnMatDescr_t dnMatDescr, void** values)"""
@_t.c_function
def hipsparseDnMatSetStridedBatch(dnMatDescr: _t.VoidPointer, batchCount: _t.Int, batchStride: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride)"""
@_t.c_function
def hipsparseDnMatSetValues(dnMatDescr: _t.VoidPointer, values: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t dnMatDescr, void* values)"""
hipsparseDnVecDescr_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseDnVecGet(dnVecDescr: _t.VoidPointer, size: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDnVecGet(const hipsparseDnVecDescr_t dnVecDescr, int64_t* size, void** values, hipDataType* valueType)"""
@_t.c_function
def hipsparseDnVecGetValues(dnVecDescr: _t.VoidPointer, values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseDnVecGetValues(const hipsparseDnVecDescr_t dnVecDescr, void** values)"""
@_t.c_function
def hipsparseDnVecSetValues(dnVecDescr: _t.VoidPointer, values: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t dnVecDescr, void* values)"""
@_t.c_function
def hipsparseDnnz(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, A: _t.DoublePointer, lda: _t.Int, nnzPerRowColumn: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const double* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
@_t.c_function
def hipsparseDnnz_compress(handle: _t.VoidPointer, m: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: _t.Float, /) -> int:
    """hipsparseStatus_t hipsparseDnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, double tol)"""
@_t.c_function
def hipsparseDpruneCsr2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, void* buffer)"""
@_t.c_function
def hipsparseDpruneCsr2csrByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseDpruneCsr2csrByPercentage_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneCsr2csrNnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* buffer)"""
@_t.c_function
def hipsparseDpruneCsr2csrNnzByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseDpruneCsr2csr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneCsr2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.DoublePointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.VoidPointer, csrValC: _t.DoublePointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneDense2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, double* csrVal, const int* csrRowPtr, int* csrColInd, void* buffer)"""
@_t.c_function
def hipsparseDpruneDense2csrByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, double* csrVal, const int* csrRowPtr, int* csrColInd, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseDpruneDense2csrByPercentage_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneDense2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneDense2csrNnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descr: _t.VoidPointer, csrRowPtr: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, void* buffer)"""
@_t.c_function
def hipsparseDpruneDense2csrNnzByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrRowPtr: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseDpruneDense2csr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDpruneDense2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descr: _t.VoidPointer, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseDpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseDroti(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.DoublePointer, xInd: _t.IntPointer, y: _t.DoublePointer, c: _t.DoublePointer, s: _t.DoublePointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDroti(hipsparseHandle_t handle, int nnz, double* xVal, const int* xInd, double* y, const double* c, const double* s, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseDsctr(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.DoublePointer, xInd: _t.IntPointer, y: _t.DoublePointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnz, const double* xVal, const int* xInd, double* y, hipsparseIndexBase_t idxBase)"""
hipsparseFillMode_t: _t.TypeAlias = _c.c_uint32
hipsparseFillMode_t__enumvalues: dict[int, str]
hipsparseFormat_t: _t.TypeAlias = _c.c_uint32
hipsparseFormat_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseGather(handle: _t.VoidPointer, vecY: _t.VoidPointer, vecX: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY, hipsparseSpVecDescr_t vecX)"""
@_t.c_function
def hipsparseGetErrorName(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* hipsparseGetErrorName(hipsparseStatus_t status)"""
@_t.c_function
def hipsparseGetErrorString(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* hipsparseGetErrorString(hipsparseStatus_t status)"""
@_t.c_function
def hipsparseGetGitRevision(handle: _t.VoidPointer, rev: _t.CharPointer, /) -> int:
    """hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char* rev)"""
@_t.c_function
def hipsparseGetMatDiagType(descrA: _t.VoidPointer, /) -> int:
    """hipsparseDiagType_t hipsparseGetMatDiagType(const hipsparseMatDescr_t descrA)"""
@_t.c_function
def hipsparseGetMatFillMode(descrA: _t.VoidPointer, /) -> int:
    """hipsparseFillMode_t hipsparseGetMatFillMode(const hipsparseMatDescr_t descrA)"""
@_t.c_function
def hipsparseGetMatIndexBase(descrA: _t.VoidPointer, /) -> int:
    """hipsparseIndexBase_t hipsparseGetMatIndexBase(const hipsparseMatDescr_t descrA)"""
@_t.c_function
def hipsparseGetMatType(descrA: _t.VoidPointer, /) -> int:
    """hipsparseMatrixType_t hipsparseGetMatType(const hipsparseMatDescr_t descrA)"""
@_t.c_function
def hipsparseGetPointerMode(handle: _t.VoidPointer, mode: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t* mode)"""
@_t.c_function
def hipsparseGetStream(handle: _t.VoidPointer, streamId: _t.HandlePointer[struct_ihipStream_t], /) -> int:
    """hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t* streamId)"""
@_t.c_function
def hipsparseGetVersion(handle: _t.VoidPointer, version: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int* version)"""
hipsparseHandle_t: _t.TypeAlias = _c.c_void_p
hipsparseHybMat_t: _t.TypeAlias = _c.c_void_p
hipsparseHybPartition_t: _t.TypeAlias = _c.c_uint32
hipsparseHybPartition_t__enumvalues: dict[int, str]
hipsparseIndexBase_t: _t.TypeAlias = _c.c_uint32
hipsparseIndexBase_t__enumvalues: dict[int, str]
hipsparseIndexType_t: _t.TypeAlias = _c.c_uint32
hipsparseIndexType_t__enumvalues: dict[int, str]
hipsparseMatDescr_t: _t.TypeAlias = _c.c_void_p
hipsparseMatrixType_t: _t.TypeAlias = _c.c_uint32
hipsparseMatrixType_t__enumvalues: dict[int, str]
hipsparseOperation_t: _t.TypeAlias = _c.c_uint32
hipsparseOperation_t__enumvalues: dict[int, str]
hipsparseOrder_t: _t.TypeAlias = _c.c_uint32
hipsparseOrder_t__enumvalues: dict[int, str]
hipsparsePointerMode_t: _t.TypeAlias = _c.c_uint32
hipsparsePointerMode_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseRot(handle: _t.VoidPointer, c_coeff: _t.VoidPointer, s_coeff: _t.VoidPointer, vecX: _t.VoidPointer, vecY: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void* c_coeff, const void* s_coeff, hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY)"""
@_t.c_function
def hipsparseSDDMM(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, A: _t.VoidPointer, B: _t.VoidPointer, beta: _t.VoidPointer, C: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, tempBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* tempBuffer)"""
hipsparseSDDMMAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSDDMMAlg_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseSDDMM_bufferSize(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, A: _t.VoidPointer, B: _t.VoidPointer, beta: _t.VoidPointer, C: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSDDMM_preprocess(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, A: _t.VoidPointer, B: _t.VoidPointer, beta: _t.VoidPointer, C: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, tempBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* tempBuffer)"""
@_t.c_function
def hipsparseSaxpyi(handle: _t.VoidPointer, nnz: _t.Int, alpha: _t.FloatPointer, xVal: _t.FloatPointer, xInd: _t.IntPointer, y: _t.FloatPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t handle, int nnz, const float* alpha, const float* xVal, const int* xInd, float* y, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseSbsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseSbsric02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsric02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsric02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSbsrilu02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA_valM: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsrilu02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsrilu02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSbsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.FloatPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
@_t.c_function
def hipsparseSbsrmm(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, B: _t.FloatPointer, ldb: _t.Int, beta: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const float* B, int ldb, const float* beta, float* C, int ldc)"""
@_t.c_function
def hipsparseSbsrmv(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.FloatPointer, beta: _t.FloatPointer, y: _t.FloatPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y)"""
@_t.c_function
def hipsparseSbsrsm2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsrsm2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSbsrsm2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const float* B, int ldb, float* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsrsv2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsrsv2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSbsrsv2_bufferSizeExt(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSbsrsv2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.FloatPointer, x: _t.FloatPointer, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float* f, float* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseSbsrxmv(handle: _t.VoidPointer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descr: _t.VoidPointer, bsrVal: _t.FloatPointer, bsrMaskPtr: _t.IntPointer, bsrRowPtr: _t.IntPointer, bsrEndPtr: _t.IntPointer, bsrColInd: _t.IntPointer, blockDim: _t.Int, x: _t.FloatPointer, beta: _t.FloatPointer, y: _t.FloatPointer, /) -> int:
    """hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const float* alpha, const hipsparseMatDescr_t descr, const float* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const float* x, const float* beta, float* y)"""
@_t.c_function
def hipsparseScatter(handle: _t.VoidPointer, vecX: _t.VoidPointer, vecY: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY)"""
@_t.c_function
def hipsparseScsc2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, cscVal: _t.FloatPointer, cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, A: _t.FloatPointer, ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* cscVal, const int* cscRowInd, const int* cscColPtr, float* A, int ld)"""
@_t.c_function
def hipsparseScsr2bsr(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.FloatPointer, bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, float* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
@_t.c_function
def hipsparseScsr2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.FloatPointer, csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, cscSortedVal: _t.FloatPointer, cscSortedRowInd: _t.IntPointer, cscSortedColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, float* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseScsr2csr_compress(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrColIndA: _t.IntPointer, csrRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrValC: _t.FloatPointer, csrColIndC: _t.IntPointer, csrRowPtrC: _t.IntPointer, tol: _t.Float, /) -> int:
    """hipsparseStatus_t hipsparseScsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, float* csrValC, int* csrColIndC, int* csrRowPtrC, float tol)"""
@_t.c_function
def hipsparseScsr2csru(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseScsr2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, A: _t.FloatPointer, ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, float* A, int ld)"""
@_t.c_function
def hipsparseScsr2gebsr(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, bsr_descr: _t.VoidPointer, bsrVal: _t.FloatPointer, bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, float* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
@_t.c_function
def hipsparseScsr2gebsr_bufferSize(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsr2hyb(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, hybA: _t.VoidPointer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseScsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
@_t.c_function
def hipsparseScsrcolor(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, fractionToColor: _t.FloatPointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
@_t.c_function
def hipsparseScsrgeam(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, beta: _t.FloatPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.FloatPointer, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseScsrgeam2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.FloatPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.FloatPointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def hipsparseScsrgeam2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.FloatPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.FloatPointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrgemm(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.FloatPointer, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseScsrgemm2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.FloatPointer, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.FloatPointer, descrD: _t.VoidPointer, nnzD: _t.Int, csrValD: _t.FloatPointer, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const float* beta, const hipsparseMatDescr_t descrD, int nnzD, const float* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
@_t.c_function
def hipsparseScsrgemm2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.FloatPointer, descrD: _t.VoidPointer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const float* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsric02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsric02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsric02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsric02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrilu02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsrilu02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsrilu02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrilu02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.FloatPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
@_t.c_function
def hipsparseScsrmm(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, beta: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, const float* beta, float* C, int ldc)"""
@_t.c_function
def hipsparseScsrmm2(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, beta: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, const float* beta, float* C, int ldc)"""
@_t.c_function
def hipsparseScsrmv(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, x: _t.FloatPointer, beta: _t.FloatPointer, y: _t.FloatPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* x, const float* beta, float* y)"""
@_t.c_function
def hipsparseScsrsm2_analysis(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsrsm2_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrsm2_solve(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.FloatPointer, ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsrsv2_analysis(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsrsv2_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrsv2_bufferSizeExt(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseScsrsv2_solve(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], f: _t.FloatPointer, x: _t.FloatPointer, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const float* f, float* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseScsru2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseScsru2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseScsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSdense2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.FloatPointer, ld: _t.Int, nnzPerColumn: _t.IntPointer, cscVal: _t.FloatPointer, cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* A, int ld, const int* nnzPerColumn, float* cscVal, int* cscRowInd, int* cscColPtr)"""
@_t.c_function
def hipsparseSdense2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.FloatPointer, ld: _t.Int, nnzPerRow: _t.IntPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* A, int ld, const int* nnzPerRow, float* csrVal, int* csrRowPtr, int* csrColInd)"""
@_t.c_function
def hipsparseSdoti(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.FloatPointer, xInd: _t.IntPointer, y: _t.FloatPointer, result: _t.FloatPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t handle, int nnz, const float* xVal, const int* xInd, const float* y, float* result, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseSetMatDiagType(descrA: _t.VoidPointer, diagType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType)"""
@_t.c_function
def hipsparseSetMatFillMode(descrA: _t.VoidPointer, fillMode: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode)"""
@_t.c_function
def hipsparseSetMatIndexBase(descrA: _t.VoidPointer, base: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descrA, hipsparseIndexBase_t base)"""
@_t.c_function
def hipsparseSetMatType(descrA: _t.VoidPointer, type: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descrA, hipsparseMatrixType_t type)"""
@_t.c_function
def hipsparseSetPointerMode(handle: _t.VoidPointer, mode: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode)"""
@_t.c_function
def hipsparseSetStream(handle: _t.VoidPointer, streamId: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId)"""
@_t.c_function
def hipsparseSgebsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseSgebsr2gebsc(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.FloatPointer, bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.FloatPointer, bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, float* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
@_t.c_function
def hipsparseSgebsr2gebsc_bufferSize(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.FloatPointer, bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgebsr2gebsr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.FloatPointer, bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, float* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
@_t.c_function
def hipsparseSgebsr2gebsr_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.FloatPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgemmi(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer, A: _t.FloatPointer, lda: _t.Int, cscValB: _t.FloatPointer, cscColPtrB: _t.IntPointer, cscRowIndB: _t.IntPointer, beta: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const float* alpha, const float* A, int lda, const float* cscValB, const int* cscColPtrB, const int* cscRowIndB, const float* beta, float* C, int ldc)"""
@_t.c_function
def hipsparseSgemvi(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, A: _t.FloatPointer, lda: _t.Int, nnz: _t.Int, x: _t.FloatPointer, xInd: _t.IntPointer, beta: _t.FloatPointer, y: _t.FloatPointer, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const float* alpha, const float* A, int lda, int nnz, const float* x, const int* xInd, const float* beta, float* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def hipsparseSgemvi_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgpsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.FloatPointer, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, dw: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float* ds, float* dl, float* d, float* du, float* dw, float* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseSgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.FloatPointer, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, dw: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const float* ds, const float* dl, const float* d, const float* du, const float* dw, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgthr(handle: _t.VoidPointer, nnz: _t.Int, y: _t.FloatPointer, xVal: _t.FloatPointer, xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnz, const float* y, float* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseSgthrz(handle: _t.VoidPointer, nnz: _t.Int, y: _t.FloatPointer, xVal: _t.FloatPointer, xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t handle, int nnz, float* y, float* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseSgtsv2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseSgtsv2StridedBatch(handle: _t.VoidPointer, m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def hipsparseSgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgtsv2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgtsv2_nopivot(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseSgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSgtsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float* dl, float* d, float* du, float* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseSgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseShyb2csr(handle: _t.VoidPointer, descrA: _t.VoidPointer, hybA: _t.VoidPointer, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseShyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, float* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
@_t.c_function
def hipsparseShybmv(handle: _t.VoidPointer, transA: _t.Int, alpha: _t.FloatPointer, descrA: _t.VoidPointer, hybA: _t.VoidPointer, x: _t.FloatPointer, beta: _t.FloatPointer, y: _t.FloatPointer, /) -> int:
    """hipsparseStatus_t hipsparseShybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const float* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const float* x, const float* beta, float* y)"""
hipsparseSideMode_t: _t.TypeAlias = _c.c_uint32
hipsparseSideMode_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseSnnz(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, A: _t.FloatPointer, lda: _t.Int, nnzPerRowColumn: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const float* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
@_t.c_function
def hipsparseSnnz_compress(handle: _t.VoidPointer, m: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: _t.Float, /) -> int:
    """hipsparseStatus_t hipsparseSnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, float tol)"""
hipsparseSolvePolicy_t: _t.TypeAlias = _c.c_uint32
hipsparseSolvePolicy_t__enumvalues: dict[int, str]
hipsparseSpGEMMAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSpGEMMAlg_t__enumvalues: dict[int, str]
hipsparseSpGEMMDescr_t: _t.TypeAlias = _t.Handle[struct_hipsparseSpGEMMDescr]
@_t.c_function
def hipsparseSpGEMM_compute(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer, matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], bufferSize2: _t.IntPointer, externalBuffer2: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2)"""
@_t.c_function
def hipsparseSpGEMM_copy(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer, matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr)"""
@_t.c_function
def hipsparseSpGEMM_createDescr(descr: _t.HandlePointer[struct_hipsparseSpGEMMDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t* descr)"""
@_t.c_function
def hipsparseSpGEMM_destroyDescr(descr: _t.PointerTo[struct_hipsparseSpGEMMDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr)"""
@_t.c_function
def hipsparseSpGEMM_workEstimation(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer, matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], bufferSize1: _t.IntPointer, externalBuffer1: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
@_t.c_function
def hipsparseSpGEMMreuse_compute(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer, matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr)"""
@_t.c_function
def hipsparseSpGEMMreuse_copy(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], bufferSize5: _t.IntPointer, externalBuffer5: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize5, void* externalBuffer5)"""
@_t.c_function
def hipsparseSpGEMMreuse_nnz(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], bufferSize2: _t.IntPointer, externalBuffer2: _t.VoidPointer, bufferSize3: _t.IntPointer, externalBuffer3: _t.VoidPointer, bufferSize4: _t.IntPointer, externalBuffer4: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize4, void* externalBuffer4)"""
@_t.c_function
def hipsparseSpGEMMreuse_workEstimation(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[struct_hipsparseSpGEMMDescr], bufferSize1: _t.IntPointer, externalBuffer1: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
@_t.c_function
def hipsparseSpMM(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, beta: _t.VoidPointer, matC: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* externalBuffer)"""
hipsparseSpMMAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSpMMAlg_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseSpMM_bufferSize(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, beta: _t.VoidPointer, matC: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpMM_preprocess(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, beta: _t.VoidPointer, matC: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* externalBuffer)"""
@_t.c_function
def hipsparseSpMV(handle: _t.VoidPointer, opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer, beta: _t.VoidPointer, vecY: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* externalBuffer)"""
hipsparseSpMVAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSpMVAlg_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseSpMV_bufferSize(handle: _t.VoidPointer, opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer, beta: _t.VoidPointer, vecY: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpMV_preprocess(handle: _t.VoidPointer, opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer, beta: _t.VoidPointer, vecY: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* externalBuffer)"""
hipsparseSpMatAttribute_t: _t.TypeAlias = _c.c_uint32
hipsparseSpMatAttribute_t__enumvalues: dict[int, str]
hipsparseSpMatDescr_t: _t.TypeAlias = _t.Handle[struct_hipsparseSpMatDescr_st]
@_t.c_function
def hipsparseSpMatGetAttribute(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], attribute: _t.Int, data: _t.VoidPointer, dataSize: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute, void* data, size_t dataSize)"""
@_t.c_function
def hipsparseSpMatGetFormat(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], format: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t spMatDescr, hipsparseFormat_t* format)"""
@_t.c_function
def hipsparseSpMatGetIndexBase(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], idxBase: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t spMatDescr, hipsparseIndexBase_t* idxBase)"""
@_t.c_function
def hipsparseSpMatGetSize(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz)"""
@_t.c_function
def hipsparseSpMatGetStridedBatch(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], batchCount: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t spMatDescr, int* batchCount)"""
@_t.c_function
def hipsparseSpMatGetValues(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t spMatDescr, void** values)"""
@_t.c_function
def hipsparseSpMatSetAttribute(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], attribute: _t.Int, data: _t.VoidPointer, dataSize: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute, const void* data, size_t dataSize)"""
@_t.c_function
def hipsparseSpMatSetStridedBatch(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], batchCount: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount)"""
@_t.c_function
def hipsparseSpMatSetValues(spMatDescr: _t.PointerTo[struct_hipsparseSpMatDescr_st], values: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t spMatDescr, void* values)"""
hipsparseSpSMAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSpSMAlg_t__enumvalues: dict[int, str]
hipsparseSpSMDescr_t: _t.TypeAlias = _t.Handle[struct_hipsparseSpSMDescr]
@_t.c_function
def hipsparseSpSM_analysis(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, matC: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[struct_hipsparseSpSMDescr], externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void* externalBuffer)"""
@_t.c_function
def hipsparseSpSM_bufferSize(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, matC: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[struct_hipsparseSpSMDescr], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpSM_createDescr(descr: _t.HandlePointer[struct_hipsparseSpSMDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t* descr)"""
@_t.c_function
def hipsparseSpSM_destroyDescr(descr: _t.PointerTo[struct_hipsparseSpSMDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr)"""
@_t.c_function
def hipsparseSpSM_solve(handle: _t.VoidPointer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, matC: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[struct_hipsparseSpSMDescr], externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void* externalBuffer)"""
hipsparseSpSVAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSpSVAlg_t__enumvalues: dict[int, str]
hipsparseSpSVDescr_t: _t.TypeAlias = _t.Handle[struct_hipsparseSpSVDescr]
@_t.c_function
def hipsparseSpSV_analysis(handle: _t.VoidPointer, opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], x: _t.VoidPointer, y: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[struct_hipsparseSpSVDescr], externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr, void* externalBuffer)"""
@_t.c_function
def hipsparseSpSV_bufferSize(handle: _t.VoidPointer, opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], x: _t.VoidPointer, y: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[struct_hipsparseSpSVDescr], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpSV_createDescr(descr: _t.HandlePointer[struct_hipsparseSpSVDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t* descr)"""
@_t.c_function
def hipsparseSpSV_destroyDescr(descr: _t.PointerTo[struct_hipsparseSpSVDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr)"""
@_t.c_function
def hipsparseSpSV_solve(handle: _t.VoidPointer, opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], x: _t.VoidPointer, y: _t.VoidPointer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[struct_hipsparseSpSVDescr], /) -> int:
    """hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr)"""
@_t.c_function
def hipsparseSpVV(handle: _t.VoidPointer, opX: _t.Int, vecX: _t.VoidPointer, vecY: _t.VoidPointer, result: _t.VoidPointer, computeType: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, void* externalBuffer)"""
@_t.c_function
def hipsparseSpVV_bufferSize(handle: _t.VoidPointer, opX: _t.Int, vecX: _t.VoidPointer, vecY: _t.VoidPointer, result: _t.VoidPointer, computeType: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, size_t* pBufferSizeInBytes)"""
hipsparseSpVecDescr_t: _t.TypeAlias = _c.c_void_p
@_t.c_function
def hipsparseSpVecGet(spVecDescr: _t.VoidPointer, size: _t.IntPointer, nnz: _t.IntPointer, indices: _t.PointerTo[_c.c_void_p], values: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpVecGet(const hipsparseSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, void** indices, void** values, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
@_t.c_function
def hipsparseSpVecGetIndexBase(spVecDescr: _t.VoidPointer, idxBase: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpVecGetIndexBase(const hipsparseConstSpVecDescr_t spVecDescr, hipsparseIndexBase_t* idxBase)"""
@_t.c_function
def hipsparseSpVecGetValues(spVecDescr: _t.VoidPointer, values: _t.PointerTo[_c.c_void_p], /) -> int:
    """hipsparseStatus_t hipsparseSpVecGetValues(const hipsparseSpVecDescr_t spVecDescr, void** values)"""
@_t.c_function
def hipsparseSpVecSetValues(spVecDescr: _t.VoidPointer, values: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t spVecDescr, void* values)"""
@_t.c_function
def hipsparseSparseToDense(handle: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, void* externalBuffer)"""
hipsparseSparseToDenseAlg_t: _t.TypeAlias = _c.c_uint32
hipsparseSparseToDenseAlg_t__enumvalues: dict[int, str]
@_t.c_function
def hipsparseSparseToDense_bufferSize(handle: _t.VoidPointer, matA: _t.PointerTo[struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneCsr2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, void* buffer)"""
@_t.c_function
def hipsparseSpruneCsr2csrByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseSpruneCsr2csrByPercentage_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneCsr2csrNnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* buffer)"""
@_t.c_function
def hipsparseSpruneCsr2csrNnzByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseSpruneCsr2csr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneCsr2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer, csrValA: _t.FloatPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.VoidPointer, csrValC: _t.FloatPointer, csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneDense2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, float* csrVal, const int* csrRowPtr, int* csrColInd, void* buffer)"""
@_t.c_function
def hipsparseSpruneDense2csrByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, float* csrVal, const int* csrRowPtr, int* csrColInd, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseSpruneDense2csrByPercentage_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneDense2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneDense2csrNnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descr: _t.VoidPointer, csrRowPtr: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, void* buffer)"""
@_t.c_function
def hipsparseSpruneDense2csrNnzByPercentage(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer, csrRowPtr: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
@_t.c_function
def hipsparseSpruneDense2csr_bufferSize(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSpruneDense2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descr: _t.VoidPointer, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseSpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseSroti(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.FloatPointer, xInd: _t.IntPointer, y: _t.FloatPointer, c: _t.FloatPointer, s: _t.FloatPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSroti(hipsparseHandle_t handle, int nnz, float* xVal, const int* xInd, float* y, const float* c, const float* s, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseSsctr(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.FloatPointer, xInd: _t.IntPointer, y: _t.FloatPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnz, const float* xVal, const int* xInd, float* y, hipsparseIndexBase_t idxBase)"""
hipsparseStatus_t: _t.TypeAlias = _c.c_uint32
hipsparseStatus_t__enumvalues: dict[int, str]
hipsparseVersionMajor: int
hipsparseVersionMinor: int
hipsparseVersionPatch: int
@_t.c_function
def hipsparseXbsric02_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsric02Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info, int* position)"""
@_t.c_function
def hipsparseXbsrilu02_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrilu02Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info, int* position)"""
@_t.c_function
def hipsparseXbsrsm2_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrsm2Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t handle, bsrsm2Info_t info, int* position)"""
@_t.c_function
def hipsparseXbsrsv2_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrsv2Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t handle, bsrsv2Info_t info, int* position)"""
@_t.c_function
def hipsparseXcoo2csr(handle: _t.VoidPointer, cooRowInd: _t.IntPointer, nnz: _t.Int, m: _t.Int, csrRowPtr: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int* cooRowInd, int nnz, int m, int* csrRowPtr, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseXcoosortByColumn(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer, cooCols: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz, int* cooRows, int* cooCols, int* P, void* pBuffer)"""
@_t.c_function
def hipsparseXcoosortByRow(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer, cooCols: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int* cooRows, int* cooCols, int* P, void* pBuffer)"""
@_t.c_function
def hipsparseXcoosort_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer, cooCols: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* cooRows, const int* cooCols, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseXcscsort(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, cscColPtr: _t.IntPointer, cscRowInd: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, const int* cscColPtr, int* cscRowInd, int* P, void* pBuffer)"""
@_t.c_function
def hipsparseXcscsort_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, cscColPtr: _t.IntPointer, cscRowInd: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* cscColPtr, const int* cscRowInd, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseXcsr2bsrNnz(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, bsrRowPtrC: _t.IntPointer, bsrNnzb: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, int* bsrRowPtrC, int* bsrNnzb)"""
@_t.c_function
def hipsparseXcsr2coo(handle: _t.VoidPointer, csrRowPtr: _t.IntPointer, nnz: _t.Int, m: _t.Int, cooRowInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int* csrRowPtr, int nnz, int m, int* cooRowInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseXcsr2gebsrNnz(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, bsr_descr: _t.VoidPointer, bsrRowPtr: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bsrNnzDevhost: _t.IntPointer, pbuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, int* bsrRowPtr, int rowBlockDim, int colBlockDim, int* bsrNnzDevhost, void* pbuffer)"""
@_t.c_function
def hipsparseXcsrgeam2Nnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, workspace: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* workspace)"""
@_t.c_function
def hipsparseXcsrgeamNnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr)"""
@_t.c_function
def hipsparseXcsrgemm2Nnz(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrD: _t.VoidPointer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, const csrgemm2Info_t info, void* pBuffer)"""
@_t.c_function
def hipsparseXcsrgemmNnz(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr)"""
@_t.c_function
def hipsparseXcsric02_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_csric02Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info, int* position)"""
@_t.c_function
def hipsparseXcsrilu02_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrilu02Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info, int* position)"""
@_t.c_function
def hipsparseXcsrsm2_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrsm2Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t handle, csrsm2Info_t info, int* position)"""
@_t.c_function
def hipsparseXcsrsort(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, const int* csrRowPtr, int* csrColInd, int* P, void* pBuffer)"""
@_t.c_function
def hipsparseXcsrsort_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseXcsrsv2_zeroPivot(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrsv2Info], position: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info, int* position)"""
@_t.c_function
def hipsparseXgebsr2gebsrNnz(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer, bsrRowPtrC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, nnzTotalDevHostPtr: _t.IntPointer, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, int* bsrRowPtrC, int rowBlockDimC, int colBlockDimC, int* nnzTotalDevHostPtr, void* buffer)"""
@_t.c_function
def hipsparseZaxpyi(handle: _t.VoidPointer, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], xVal: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipDoubleComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* alpha, const hipDoubleComplex* xVal, const int* xInd, hipDoubleComplex* y, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseZbsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseZbsric02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsric02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsric02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZbsrilu02(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA_valM: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsrilu02_analysis(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsrilu02_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZbsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipsparseStatus_t hipsparseZbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, hipDoubleComplex* boost_val)"""
@_t.c_function
def hipsparseZbsrmm(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, blockDim: _t.Int, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, beta: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
@_t.c_function
def hipsparseZbsrmv(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_hipDoubleComplex], beta: _t.PointerTo[struct_hipDoubleComplex], y: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
@_t.c_function
def hipsparseZbsrsm2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsrsm2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZbsrsm2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, X: _t.PointerTo[struct_hipDoubleComplex], ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsrsv2_analysis(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsrsv2_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZbsrsv2_bufferSizeExt(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZbsrsv2_solve(handle: _t.VoidPointer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, bsrSortedValA: _t.PointerTo[struct_hipDoubleComplex], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const hipDoubleComplex* f, hipDoubleComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZbsrxmv(handle: _t.VoidPointer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descr: _t.VoidPointer, bsrVal: _t.PointerTo[struct_hipDoubleComplex], bsrMaskPtr: _t.IntPointer, bsrRowPtr: _t.IntPointer, bsrEndPtr: _t.IntPointer, bsrColInd: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_hipDoubleComplex], beta: _t.PointerTo[struct_hipDoubleComplex], y: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descr, const hipDoubleComplex* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
@_t.c_function
def hipsparseZcsc2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, cscVal: _t.PointerTo[struct_hipDoubleComplex], cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, A: _t.PointerTo[struct_hipDoubleComplex], ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* cscVal, const int* cscRowInd, const int* cscColPtr, hipDoubleComplex* A, int ld)"""
@_t.c_function
def hipsparseZcsr2bsr(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
@_t.c_function
def hipsparseZcsr2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, cscSortedVal: _t.PointerTo[struct_hipDoubleComplex], cscSortedRowInd: _t.IntPointer, cscSortedColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const hipDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, hipDoubleComplex* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseZcsr2csr_compress(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrColIndA: _t.IntPointer, csrRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrValC: _t.PointerTo[struct_hipDoubleComplex], csrColIndC: _t.IntPointer, csrRowPtrC: _t.IntPointer, tol: struct_hipDoubleComplex, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, hipDoubleComplex* csrValC, int* csrColIndC, int* csrRowPtrC, hipDoubleComplex tol)"""
@_t.c_function
def hipsparseZcsr2csru(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseZcsr2dense(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, A: _t.PointerTo[struct_hipDoubleComplex], ld: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, hipDoubleComplex* A, int ld)"""
@_t.c_function
def hipsparseZcsr2gebsr(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, bsr_descr: _t.VoidPointer, bsrVal: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, hipDoubleComplex* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
@_t.c_function
def hipsparseZcsr2gebsr_bufferSize(handle: _t.VoidPointer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsr2hyb(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, hybA: _t.VoidPointer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZcsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
@_t.c_function
def hipsparseZcsrcolor(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, fractionToColor: _t.DoublePointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
@_t.c_function
def hipsparseZcsrgeam(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrgeam(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseZcsrgeam2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrgeam2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], descrB: _t.VoidPointer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrSortedValC: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipDoubleComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrgemm(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseZcsrgemm2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrValB: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], descrD: _t.VoidPointer, nnzD: _t.Int, csrValD: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const hipDoubleComplex* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrgemm2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, descrB: _t.VoidPointer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer, csrColIndB: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], descrD: _t.VoidPointer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer, csrColIndD: _t.IntPointer, info: _t.PointerTo[struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsric02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsric02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsric02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsric02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrilu02(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA_valM: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrilu02_analysis(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrilu02_bufferSize(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrilu02_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrilu02_numericBoost(handle: _t.VoidPointer, info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, hipDoubleComplex* boost_val)"""
@_t.c_function
def hipsparseZcsrmm(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, beta: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
@_t.c_function
def hipsparseZcsrmm2(handle: _t.VoidPointer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, beta: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
@_t.c_function
def hipsparseZcsrmv(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, x: _t.PointerTo[struct_hipDoubleComplex], beta: _t.PointerTo[struct_hipDoubleComplex], y: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
@_t.c_function
def hipsparseZcsrsm2_analysis(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrsm2_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrsm2_solve(handle: _t.VoidPointer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, info: _t.PointerTo[struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrsv2_analysis(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsrsv2_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrsv2_bufferSizeExt(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZcsrsv2_solve(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrsv2Info], f: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const hipDoubleComplex* f, hipDoubleComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def hipsparseZcsru2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def hipsparseZcsru2csr_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZdense2csc(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.PointerTo[struct_hipDoubleComplex], ld: _t.Int, nnzPerColumn: _t.IntPointer, cscVal: _t.PointerTo[struct_hipDoubleComplex], cscRowInd: _t.IntPointer, cscColPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* A, int ld, const int* nnzPerColumn, hipDoubleComplex* cscVal, int* cscRowInd, int* cscColPtr)"""
@_t.c_function
def hipsparseZdense2csr(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer, A: _t.PointerTo[struct_hipDoubleComplex], ld: _t.Int, nnzPerRow: _t.IntPointer, csrVal: _t.PointerTo[struct_hipDoubleComplex], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* A, int ld, const int* nnzPerRow, hipDoubleComplex* csrVal, int* csrRowPtr, int* csrColInd)"""
@_t.c_function
def hipsparseZdotci(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipDoubleComplex], result: _t.PointerTo[struct_hipDoubleComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, const hipDoubleComplex* y, hipDoubleComplex* result, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseZdoti(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipDoubleComplex], result: _t.PointerTo[struct_hipDoubleComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, const hipDoubleComplex* y, hipDoubleComplex* result, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseZgebsr2csr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer, csrValC: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrC: _t.IntPointer, csrColIndC: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
@_t.c_function
def hipsparseZgebsr2gebsc(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[struct_hipDoubleComplex], bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipDoubleComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, hipDoubleComplex* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
@_t.c_function
def hipsparseZgebsr2gebsc_bufferSize(handle: _t.VoidPointer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtr: _t.IntPointer, bsrColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipDoubleComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgebsr2gebsr(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer, bsrValC: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrC: _t.IntPointer, bsrColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, hipDoubleComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
@_t.c_function
def hipsparseZgebsr2gebsr_bufferSize(handle: _t.VoidPointer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer, bsrValA: _t.PointerTo[struct_hipDoubleComplex], bsrRowPtrA: _t.IntPointer, bsrColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgemmi(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, cscValB: _t.PointerTo[struct_hipDoubleComplex], cscColPtrB: _t.IntPointer, cscRowIndB: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], C: _t.PointerTo[struct_hipDoubleComplex], ldc: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, const hipDoubleComplex* cscValB, const int* cscColPtrB, const int* cscRowIndB, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
@_t.c_function
def hipsparseZgemvi(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, nnz: _t.Int, x: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, beta: _t.PointerTo[struct_hipDoubleComplex], y: _t.PointerTo[struct_hipDoubleComplex], idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, int nnz, const hipDoubleComplex* x, const int* xInd, const hipDoubleComplex* beta, hipDoubleComplex* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def hipsparseZgemvi_bufferSize(handle: _t.VoidPointer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgpsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_hipDoubleComplex], dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], dw: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipDoubleComplex* ds, hipDoubleComplex* dl, hipDoubleComplex* d, hipDoubleComplex* du, hipDoubleComplex* dw, hipDoubleComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseZgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_hipDoubleComplex], dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], dw: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex* ds, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* dw, const hipDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgthr(handle: _t.VoidPointer, nnz: _t.Int, y: _t.PointerTo[struct_hipDoubleComplex], xVal: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* y, hipDoubleComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseZgthrz(handle: _t.VoidPointer, nnz: _t.Int, y: _t.PointerTo[struct_hipDoubleComplex], xVal: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t handle, int nnz, hipDoubleComplex* y, hipDoubleComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
@_t.c_function
def hipsparseZgtsv2(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseZgtsv2StridedBatch(handle: _t.VoidPointer, m: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def hipsparseZgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgtsv2_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgtsv2_nopivot(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def hipsparseZgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], B: _t.PointerTo[struct_hipDoubleComplex], ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZgtsvInterleavedBatch(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipDoubleComplex* dl, hipDoubleComplex* d, hipDoubleComplex* du, hipDoubleComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def hipsparseZgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_hipDoubleComplex], d: _t.PointerTo[struct_hipDoubleComplex], du: _t.PointerTo[struct_hipDoubleComplex], x: _t.PointerTo[struct_hipDoubleComplex], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def hipsparseZhyb2csr(handle: _t.VoidPointer, descrA: _t.VoidPointer, hybA: _t.VoidPointer, csrSortedValA: _t.PointerTo[struct_hipDoubleComplex], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZhyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, hipDoubleComplex* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
@_t.c_function
def hipsparseZhybmv(handle: _t.VoidPointer, transA: _t.Int, alpha: _t.PointerTo[struct_hipDoubleComplex], descrA: _t.VoidPointer, hybA: _t.VoidPointer, x: _t.PointerTo[struct_hipDoubleComplex], beta: _t.PointerTo[struct_hipDoubleComplex], y: _t.PointerTo[struct_hipDoubleComplex], /) -> int:
    """hipsparseStatus_t hipsparseZhybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
@_t.c_function
def hipsparseZnnz(handle: _t.VoidPointer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer, A: _t.PointerTo[struct_hipDoubleComplex], lda: _t.Int, nnzPerRowColumn: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
@_t.c_function
def hipsparseZnnz_compress(handle: _t.VoidPointer, m: _t.Int, descrA: _t.VoidPointer, csrValA: _t.PointerTo[struct_hipDoubleComplex], csrRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: struct_hipDoubleComplex, /) -> int:
    """hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, hipDoubleComplex tol)"""
@_t.c_function
def hipsparseZsctr(handle: _t.VoidPointer, nnz: _t.Int, xVal: _t.PointerTo[struct_hipDoubleComplex], xInd: _t.IntPointer, y: _t.PointerTo[struct_hipDoubleComplex], idxBase: _t.Int, /) -> int:
    """hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, hipDoubleComplex* y, hipsparseIndexBase_t idxBase)"""
int64_t: _t.TypeAlias = _c.c_int64
pruneInfo_t: _t.TypeAlias = _t.Handle[struct_pruneInfo]
size_t: _t.TypeAlias = _c.c_uint64
class struct_bsric02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_bsrilu02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_bsrsm2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_bsrsv2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csrgemm2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csric02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csrilu02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csrsm2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csrsv2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csru2csrInfo(_t.Structure):
    def __init__(self) -> None: ...
from .hip import struct_hipDoubleComplex as struct_hipDoubleComplex
from .hip import struct_hipFloatComplex as struct_hipFloatComplex
class struct_hipsparseBfloat16_public(_t.Structure):
    data: _t.IntField
    def __init__(self, data: _t.Int = ...) -> None: ...
class struct_hipsparseSpGEMMDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_hipsparseSpMatDescr_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_hipsparseSpSMDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_hipsparseSpSVDescr(_t.Structure):
    def __init__(self) -> None: ...
from .hip import struct_ihipStream_t as struct_ihipStream_t
class struct_pruneInfo(_t.Structure):
    def __init__(self) -> None: ...
uint16_t: _t.TypeAlias = _c.c_uint16

# The values of `OUT`s.
_T_0 = _TypeVar("_T_0")
_float_0 = _TypeVar("_float_0", default=float)
_float_1 = _TypeVar("_float_1", default=float)
_int_0 = _TypeVar("_int_0", default=int)
_int_1 = _TypeVar("_int_1", default=int)
_int_2 = _TypeVar("_int_2", default=int)
_int_3 = _TypeVar("_int_3", default=int)
_int_4 = _TypeVar("_int_4", default=int)
_int_5 = _TypeVar("_int_5", default=int)
_int_6 = _TypeVar("_int_6", default=int)
_int_7 = _TypeVar("_int_7", default=int)
_int_8 = _TypeVar("_int_8", default=int)
_int_9 = _TypeVar("_int_9", default=int)
_struct_hipDoubleComplex_0 = _TypeVar("_struct_hipDoubleComplex_0", default=_raw.struct_hipDoubleComplex)
_struct_hipDoubleComplex_1 = _TypeVar("_struct_hipDoubleComplex_1", default=_raw.struct_hipDoubleComplex)
_struct_hipFloatComplex_0 = _TypeVar("_struct_hipFloatComplex_0", default=_raw.struct_hipFloatComplex)
_struct_hipFloatComplex_1 = _TypeVar("_struct_hipFloatComplex_1", default=_raw.struct_hipFloatComplex)
_to_struct_bsric02Info_0 = _TypeVar("_to_struct_bsric02Info_0", default=_t.Handle[_raw.struct_bsric02Info])
_to_struct_bsrilu02Info_0 = _TypeVar("_to_struct_bsrilu02Info_0", default=_t.Handle[_raw.struct_bsrilu02Info])
_to_struct_bsrsm2Info_0 = _TypeVar("_to_struct_bsrsm2Info_0", default=_t.Handle[_raw.struct_bsrsm2Info])
_to_struct_bsrsv2Info_0 = _TypeVar("_to_struct_bsrsv2Info_0", default=_t.Handle[_raw.struct_bsrsv2Info])
_to_struct_csrgemm2Info_0 = _TypeVar("_to_struct_csrgemm2Info_0", default=_t.Handle[_raw.struct_csrgemm2Info])
_to_struct_csric02Info_0 = _TypeVar("_to_struct_csric02Info_0", default=_t.Handle[_raw.struct_csric02Info])
_to_struct_csrilu02Info_0 = _TypeVar("_to_struct_csrilu02Info_0", default=_t.Handle[_raw.struct_csrilu02Info])
_to_struct_csrsm2Info_0 = _TypeVar("_to_struct_csrsm2Info_0", default=_t.Handle[_raw.struct_csrsm2Info])
_to_struct_csrsv2Info_0 = _TypeVar("_to_struct_csrsv2Info_0", default=_t.Handle[_raw.struct_csrsv2Info])
_to_struct_csru2csrInfo_0 = _TypeVar("_to_struct_csru2csrInfo_0", default=_t.Handle[_raw.struct_csru2csrInfo])
_to_struct_hipsparseSpGEMMDescr_0 = _TypeVar("_to_struct_hipsparseSpGEMMDescr_0", default=_t.Handle[_raw.struct_hipsparseSpGEMMDescr])
_to_struct_hipsparseSpMatDescr_st_0 = _TypeVar("_to_struct_hipsparseSpMatDescr_st_0", default=_t.Handle[_raw.struct_hipsparseSpMatDescr_st])
_to_struct_hipsparseSpSMDescr_0 = _TypeVar("_to_struct_hipsparseSpSMDescr_0", default=_t.Handle[_raw.struct_hipsparseSpSMDescr])
_to_struct_hipsparseSpSVDescr_0 = _TypeVar("_to_struct_hipsparseSpSVDescr_0", default=_t.Handle[_raw.struct_hipsparseSpSVDescr])
_to_struct_ihipStream_t_0 = _TypeVar("_to_struct_ihipStream_t_0", default=_t.Handle[_raw.struct_ihipStream_t])
_to_struct_pruneInfo_0 = _TypeVar("_to_struct_pruneInfo_0", default=_t.Handle[_raw.struct_pruneInfo])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    HIPSPARSE_ACTION_NUMERIC: int
    HIPSPARSE_ACTION_SYMBOLIC: int
    HIPSPARSE_COOMM_ALG1: int
    HIPSPARSE_COOMM_ALG2: int
    HIPSPARSE_COOMM_ALG3: int
    HIPSPARSE_COOMV_ALG: int
    HIPSPARSE_CSR2CSC_ALG1: int
    HIPSPARSE_CSR2CSC_ALG2: int
    HIPSPARSE_CSR2CSC_ALG_DEFAULT: int
    HIPSPARSE_CSRMM_ALG1: int
    HIPSPARSE_CSRMV_ALG1: int
    HIPSPARSE_CSRMV_ALG2: int
    HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT: int
    HIPSPARSE_DIAG_TYPE_NON_UNIT: int
    HIPSPARSE_DIAG_TYPE_UNIT: int
    HIPSPARSE_DIRECTION_COLUMN: int
    HIPSPARSE_DIRECTION_ROW: int
    HIPSPARSE_FILL_MODE_LOWER: int
    HIPSPARSE_FILL_MODE_UPPER: int
    HIPSPARSE_FORMAT_BLOCKED_ELL: int
    HIPSPARSE_FORMAT_COO: int
    HIPSPARSE_FORMAT_COO_AOS: int
    HIPSPARSE_FORMAT_CSC: int
    HIPSPARSE_FORMAT_CSR: int
    HIPSPARSE_HAS_DEPRECATED_MSG: int
    HIPSPARSE_HYB_PARTITION_AUTO: int
    HIPSPARSE_HYB_PARTITION_MAX: int
    HIPSPARSE_HYB_PARTITION_USER: int
    HIPSPARSE_INDEX_16U: int
    HIPSPARSE_INDEX_32I: int
    HIPSPARSE_INDEX_64I: int
    HIPSPARSE_INDEX_BASE_ONE: int
    HIPSPARSE_INDEX_BASE_ZERO: int
    HIPSPARSE_MATRIX_TYPE_GENERAL: int
    HIPSPARSE_MATRIX_TYPE_HERMITIAN: int
    HIPSPARSE_MATRIX_TYPE_SYMMETRIC: int
    HIPSPARSE_MATRIX_TYPE_TRIANGULAR: int
    HIPSPARSE_MM_ALG_DEFAULT: int
    HIPSPARSE_MV_ALG_DEFAULT: int
    HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE: int
    HIPSPARSE_OPERATION_NON_TRANSPOSE: int
    HIPSPARSE_OPERATION_TRANSPOSE: int
    HIPSPARSE_ORDER_COL: int
    HIPSPARSE_ORDER_COLUMN: int
    HIPSPARSE_ORDER_ROW: int
    HIPSPARSE_POINTER_MODE_DEVICE: int
    HIPSPARSE_POINTER_MODE_HOST: int
    HIPSPARSE_SDDMM_ALG_DEFAULT: int
    HIPSPARSE_SIDE_LEFT: int
    HIPSPARSE_SIDE_RIGHT: int
    HIPSPARSE_SOLVE_POLICY_NO_LEVEL: int
    HIPSPARSE_SOLVE_POLICY_USE_LEVEL: int
    HIPSPARSE_SPARSETODENSE_ALG_DEFAULT: int
    HIPSPARSE_SPGEMM_ALG1: int
    HIPSPARSE_SPGEMM_ALG2: int
    HIPSPARSE_SPGEMM_ALG3: int
    HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC: int
    HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC: int
    HIPSPARSE_SPGEMM_DEFAULT: int
    HIPSPARSE_SPMAT_DIAG_TYPE: int
    HIPSPARSE_SPMAT_FILL_MODE: int
    HIPSPARSE_SPMM_ALG_DEFAULT: int
    HIPSPARSE_SPMM_BLOCKED_ELL_ALG1: int
    HIPSPARSE_SPMM_COO_ALG1: int
    HIPSPARSE_SPMM_COO_ALG2: int
    HIPSPARSE_SPMM_COO_ALG3: int
    HIPSPARSE_SPMM_COO_ALG4: int
    HIPSPARSE_SPMM_CSR_ALG1: int
    HIPSPARSE_SPMM_CSR_ALG2: int
    HIPSPARSE_SPMM_CSR_ALG3: int
    HIPSPARSE_SPMV_ALG_DEFAULT: int
    HIPSPARSE_SPMV_COO_ALG1: int
    HIPSPARSE_SPMV_COO_ALG2: int
    HIPSPARSE_SPMV_CSR_ALG1: int
    HIPSPARSE_SPMV_CSR_ALG2: int
    HIPSPARSE_SPSM_ALG_DEFAULT: int
    HIPSPARSE_SPSV_ALG_DEFAULT: int
    HIPSPARSE_STATUS_ALLOC_FAILED: int
    HIPSPARSE_STATUS_ARCH_MISMATCH: int
    HIPSPARSE_STATUS_EXECUTION_FAILED: int
    HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES: int
    HIPSPARSE_STATUS_INTERNAL_ERROR: int
    HIPSPARSE_STATUS_INVALID_VALUE: int
    HIPSPARSE_STATUS_MAPPING_ERROR: int
    HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
    HIPSPARSE_STATUS_NOT_INITIALIZED: int
    HIPSPARSE_STATUS_NOT_SUPPORTED: int
    HIPSPARSE_STATUS_SUCCESS: int
    HIPSPARSE_STATUS_ZERO_PIVOT: int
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
    bsric02Info_t = _raw.bsric02Info_t
    bsrilu02Info_t = _raw.bsrilu02Info_t
    bsrsm2Info_t = _raw.bsrsm2Info_t
    bsrsv2Info_t = _raw.bsrsv2Info_t
    csrgemm2Info_t = _raw.csrgemm2Info_t
    csric02Info_t = _raw.csric02Info_t
    csrilu02Info_t = _raw.csrilu02Info_t
    csrsm2Info_t = _raw.csrsm2Info_t
    csrsv2Info_t = _raw.csrsv2Info_t
    csru2csrInfo_t = _raw.csru2csrInfo_t
    hipComplex = _raw.hipComplex
    hipDataType = _raw.hipDataType
    hipDataType__enumvalues: dict[int, str]
    hipDoubleComplex = _raw.hipDoubleComplex
    hipFloatComplex = _raw.hipFloatComplex
    hipStream_t = _raw.hipStream_t
    hipsparseAction_t = _raw.hipsparseAction_t
    hipsparseAction_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsparseAxpby(handle: _t.VoidPointer | _t.Buffer, alpha: _t.VoidPointer | _t.Device | _t.Buffer, vecX: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void* alpha, hipsparseConstSpVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY)"""
    hipsparseBfloat16_public = _raw.hipsparseBfloat16_public
    @_overload
    @staticmethod
    def hipsparseBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ellBlockSize: _t.IntPointer | _t.Items[_t.Int], ellCols: _t.IntPointer | _t.Items[_t.Int], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseBlockedEllGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, void** ellColInd, void** ellValue, hipsparseIndexType_t* ellIdxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ellBlockSize: _t.AnyOut[_int_2], ellCols: _t.AnyOut[_int_3], ellColInd: _t.AnyOut[_int_4], ellValue: _t.AnyOut[_int_5], ellIdxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def hipsparseBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellBlockSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellCols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipsparseCaxpyi(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t handle, int nnz, const hipComplex* alpha, const hipComplex* xVal, const int* xInd, hipComplex* y, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseCbsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseCbsric02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCbsric02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCbsrilu02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA_valM: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCbsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.Items[_raw.struct_hipFloatComplex], /) -> int:
        """hipsparseStatus_t hipsparseCbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, hipComplex* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseCbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_hipFloatComplex_1], /) -> tuple[_float_0, _struct_hipFloatComplex_1]: ...
    @_overload
    @staticmethod
    def hipsparseCbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.Items[_raw.struct_hipFloatComplex], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseCbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_hipFloatComplex_0], /) -> _struct_hipFloatComplex_0: ...
    @staticmethod
    def hipsparseCbsrmm(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc)"""
    @staticmethod
    def hipsparseCbsrmv(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
    @staticmethod
    def hipsparseCbsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCbsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const hipComplex* B, int ldb, hipComplex* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCbsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCbsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const hipComplex* f, hipComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCbsrxmv(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrMaskPtr: _t.IntPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrEndPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descr, const hipComplex* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
    @staticmethod
    def hipsparseCcsc2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, cscVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* cscVal, const int* cscRowInd, const int* cscColPtr, hipComplex* A, int ld)"""
    @staticmethod
    def hipsparseCcsr2bsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
    @staticmethod
    def hipsparseCcsr2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, cscSortedVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, cscSortedRowInd: _t.IntPointer | _t.Device, cscSortedColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const hipComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, hipComplex* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseCcsr2csr_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrColIndC: _t.IntPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, tol: _raw.struct_hipFloatComplex, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, hipComplex* csrValC, int* csrColIndC, int* csrRowPtrC, hipComplex tol)"""
    @staticmethod
    def hipsparseCcsr2csru(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def hipsparseCcsr2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, hipComplex* A, int ld)"""
    @staticmethod
    def hipsparseCcsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, bsr_descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, hipComplex* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsr2hyb(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, hybA: _t.VoidPointer | _t.Buffer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCcsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
    @_overload
    @staticmethod
    def hipsparseCcsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def hipsparseCcsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsrgeam(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCcsrgeam(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseCcsrgeam2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsrgemm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseCcsrgemm2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrValD: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const hipComplex* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, hipComplex* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsric02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCcsric02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCcsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsrilu02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCcsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.Items[_raw.struct_hipFloatComplex], /) -> int:
        """hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, hipComplex* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_hipFloatComplex_1], /) -> tuple[_float_0, _struct_hipFloatComplex_1]: ...
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.Items[_raw.struct_hipFloatComplex], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseCcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_hipFloatComplex_0], /) -> _struct_hipFloatComplex_0: ...
    @staticmethod
    def hipsparseCcsrmm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc)"""
    @staticmethod
    def hipsparseCcsrmm2(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc)"""
    @staticmethod
    def hipsparseCcsrmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
    @staticmethod
    def hipsparseCcsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCcsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCcsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCcsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], f: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const hipComplex* f, hipComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseCcsru2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCcsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCcsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCdense2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ld: _t.Int, nnzPerColumn: _t.IntPointer | _t.Device, cscVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* A, int ld, const int* nnzPerColumn, hipComplex* cscVal, int* cscRowInd, int* cscColPtr)"""
    @staticmethod
    def hipsparseCdense2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ld: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* A, int ld, const int* nnzPerRow, hipComplex* csrVal, int* csrRowPtr, int* csrColInd)"""
    @_overload
    @staticmethod
    def hipsparseCdotci(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, result: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.Items[_raw.struct_hipFloatComplex], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, const hipComplex* y, hipComplex* result, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseCdotci(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, result: _t.AnyOut[_struct_hipFloatComplex_0], idxBase: _t.Int, /) -> _struct_hipFloatComplex_0: ...
    @_overload
    @staticmethod
    def hipsparseCdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, result: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.Items[_raw.struct_hipFloatComplex], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, const hipComplex* y, hipComplex* result, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseCdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, result: _t.AnyOut[_struct_hipFloatComplex_0], idxBase: _t.Int, /) -> _struct_hipFloatComplex_0: ...
    @staticmethod
    def hipsparseCgebsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseCgebsr2gebsc(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, hipComplex* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
    @_overload
    @staticmethod
    def hipsparseCgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCgebsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, hipComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseCgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCgemmi(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, cscValB: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, cscColPtrB: _t.IntPointer | _t.Device, cscRowIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], C: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const hipComplex* alpha, const hipComplex* A, int lda, const hipComplex* cscValB, const int* cscColPtrB, const int* cscRowIndB, const hipComplex* beta, hipComplex* C, int ldc)"""
    @staticmethod
    def hipsparseCgemvi(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, nnz: _t.Int, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, int nnz, const hipComplex* x, const int* xInd, const hipComplex* beta, hipComplex* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCgpsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, dw: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipComplex* ds, hipComplex* dl, hipComplex* d, hipComplex* du, hipComplex* dw, hipComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, dw: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipComplex* ds, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* dw, const hipComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, dw: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCgthr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnz, const hipComplex* y, hipComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseCgthrz(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t handle, int nnz, hipComplex* y, hipComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseCgtsv2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* B, int ldb, void* pBuffer)"""
    @staticmethod
    def hipsparseCgtsv2StridedBatch(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCgtsv2_nopivot(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCgtsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipComplex* dl, hipComplex* d, hipComplex* du, hipComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseCgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseChyb2csr(handle: _t.VoidPointer | _t.Buffer, descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseChyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, hipComplex* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
    @staticmethod
    def hipsparseChybmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, alpha: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, x: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device | _t.ConstItems[_raw.struct_hipFloatComplex], y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseChybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const hipComplex* x, const hipComplex* beta, hipComplex* y)"""
    @_overload
    @staticmethod
    def hipsparseCnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def hipsparseCnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _raw.struct_hipFloatComplex, /) -> int:
        """hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, hipComplex tol)"""
    @_overload
    @staticmethod
    def hipsparseCnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _raw.struct_hipFloatComplex, /) -> _int_0: ...
    hipsparseColorInfo_t = _raw.hipsparseColorInfo_t
    @_overload
    @staticmethod
    def hipsparseConstBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ellBlockSize: _t.IntPointer | _t.Items[_t.Int], ellCols: _t.IntPointer | _t.Items[_t.Int], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, const void** ellColInd, const void** ellValue, hipsparseIndexType_t* ellIdxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseConstBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ellBlockSize: _t.AnyOut[_int_2], ellCols: _t.AnyOut[_int_3], ellColInd: _t.AnyOut[_int_4], ellValue: _t.AnyOut[_int_5], ellIdxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def hipsparseConstBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellBlockSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellCols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseConstCooGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cooRowInd, const void** cooColInd, const void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseConstCooGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cooRowInd: _t.AnyOut[_int_3], cooColInd: _t.AnyOut[_int_4], cooValues: _t.AnyOut[_int_5], idxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def hipsparseConstCooGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseConstCscGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int], cscRowIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cscColOffsets, const void** cscRowInd, const void** cscValues, hipsparseIndexType_t* cscColOffsetsType, hipsparseIndexType_t* cscRowIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseConstCscGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cscColOffsets: _t.AnyOut[_int_3], cscRowInd: _t.AnyOut[_int_4], cscValues: _t.AnyOut[_int_5], cscColOffsetsType: _t.AnyOut[_int_6], cscRowIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def hipsparseConstCscGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscRowIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseConstCsrGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int], csrColIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** csrRowOffsets, const void** csrColInd, const void** csrValues, hipsparseIndexType_t* csrRowOffsetsType, hipsparseIndexType_t* csrColIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseConstCsrGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], csrRowOffsets: _t.AnyOut[_int_3], csrColInd: _t.AnyOut[_int_4], csrValues: _t.AnyOut[_int_5], csrRowOffsetsType: _t.AnyOut[_int_6], csrColIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def hipsparseConstCsrGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrColIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    hipsparseConstDnMatDescr_t = _raw.hipsparseConstDnMatDescr_t
    @_overload
    @staticmethod
    def hipsparseConstDnMatGet(dnMatDescr: _t.VoidPointer | _t.Buffer, rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ld: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], valueType: _t.IntPointer | _t.Items[_t.Int], order: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, hipDataType* valueType, hipsparseOrder_t* order)"""
    @_overload
    @staticmethod
    def hipsparseConstDnMatGet(dnMatDescr: _t.VoidPointer | _t.Buffer, rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ld: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], valueType: _t.AnyOut[_int_4], order: _t.AnyOut[_int_5], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5]: ...
    @_overload
    @staticmethod
    def hipsparseConstDnMatGet(dnMatDescr: _t.VoidPointer | _t.Buffer, rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ld: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], order: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseConstDnMatGetValues(dnMatDescr: _t.VoidPointer | _t.Buffer, values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t dnMatDescr, const void** values)"""
    @_overload
    @staticmethod
    def hipsparseConstDnMatGetValues(dnMatDescr: _t.VoidPointer | _t.Buffer, values: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsparseConstDnVecDescr_t = _raw.hipsparseConstDnVecDescr_t
    @_overload
    @staticmethod
    def hipsparseConstDnVecGet(dnVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t dnVecDescr, int64_t* size, const void** values, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseConstDnVecGet(dnVecDescr: _t.VoidPointer | _t.Buffer, size: _t.AnyOut[_int_0], values: _t.AnyOut[_int_1], valueType: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipsparseConstDnVecGet(dnVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseConstDnVecGetValues(dnVecDescr: _t.VoidPointer | _t.Buffer, values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t dnVecDescr, const void** values)"""
    @_overload
    @staticmethod
    def hipsparseConstDnVecGetValues(dnVecDescr: _t.VoidPointer | _t.Buffer, values: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsparseConstSpMatDescr_t = _raw.hipsparseConstSpMatDescr_t
    @_overload
    @staticmethod
    def hipsparseConstSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t spMatDescr, const void** values)"""
    @_overload
    @staticmethod
    def hipsparseConstSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsparseConstSpVecDescr_t = _raw.hipsparseConstSpVecDescr_t
    @_overload
    @staticmethod
    def hipsparseConstSpVecGet(spVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, const void** indices, const void** values, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseConstSpVecGet(spVecDescr: _t.VoidPointer | _t.Buffer, size: _t.AnyOut[_int_0], nnz: _t.AnyOut[_int_1], indices: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], idxType: _t.AnyOut[_int_4], idxBase: _t.AnyOut[_int_5], valueType: _t.AnyOut[_int_6], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6]: ...
    @_overload
    @staticmethod
    def hipsparseConstSpVecGet(spVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseConstSpVecGetValues(spVecDescr: _t.VoidPointer | _t.Buffer, values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t spVecDescr, const void** values)"""
    @_overload
    @staticmethod
    def hipsparseConstSpVecGetValues(spVecDescr: _t.VoidPointer | _t.Buffer, values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCooAoSGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cooInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCooAoSGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooInd, void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseCooAoSGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cooInd: _t.AnyOut[_int_3], cooValues: _t.AnyOut[_int_4], idxType: _t.AnyOut[_int_5], idxBase: _t.AnyOut[_int_6], valueType: _t.AnyOut[_int_7], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7]: ...
    @_overload
    @staticmethod
    def hipsparseCooAoSGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cooInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseCooGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCooGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooRowInd, void** cooColInd, void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseCooGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cooRowInd: _t.AnyOut[_int_3], cooColInd: _t.AnyOut[_int_4], cooValues: _t.AnyOut[_int_5], idxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def hipsparseCooGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipsparseCooSetPointers(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t spMatDescr, void* cooRowInd, void* cooColInd, void* cooValues)"""
    @staticmethod
    def hipsparseCooSetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], batchCount: _t.Int, batchStride: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride)"""
    @staticmethod
    def hipsparseCopyMatDescr(dest: _t.VoidPointer | _t.Buffer, src: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, const hipsparseMatDescr_t src)"""
    @_overload
    @staticmethod
    def hipsparseCreate(handle: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseCreate(hipsparseHandle_t* handle)"""
    @_overload
    @staticmethod
    def hipsparseCreate(handle: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateBlockedEll(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, void* ellColInd, void* ellValue, hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateBlockedEll(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateBsric02Info(info: _t.HandlePointer[_raw.struct_bsric02Info] | _t.Items[_t.PointerTo[_raw.struct_bsric02Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateBsric02Info(info: _t.AnyOut[_to_struct_bsric02Info_0], /) -> _to_struct_bsric02Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateBsrilu02Info(info: _t.HandlePointer[_raw.struct_bsrilu02Info] | _t.Items[_t.PointerTo[_raw.struct_bsrilu02Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateBsrilu02Info(info: _t.AnyOut[_to_struct_bsrilu02Info_0], /) -> _to_struct_bsrilu02Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateBsrsm2Info(info: _t.HandlePointer[_raw.struct_bsrsm2Info] | _t.Items[_t.PointerTo[_raw.struct_bsrsm2Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateBsrsm2Info(info: _t.AnyOut[_to_struct_bsrsm2Info_0], /) -> _to_struct_bsrsm2Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateBsrsv2Info(info: _t.HandlePointer[_raw.struct_bsrsv2Info] | _t.Items[_t.PointerTo[_raw.struct_bsrsv2Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateBsrsv2Info(info: _t.AnyOut[_to_struct_bsrsv2Info_0], /) -> _to_struct_bsrsv2Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateColorInfo(info: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateColorInfo(info: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstBlockedEll(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void* ellColInd, const void* ellValue, hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstBlockedEll(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstCoo(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cooRowInd, const void* cooColInd, const void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstCoo(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstCsc(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cscColOffsets, const void* cscRowInd, const void* cscValues, hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstCsc(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstCsr(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* csrRowOffsets, const void* csrColInd, const void* csrValues, hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstCsr(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstDnMat(dnMatDescr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, const void* values, hipDataType valueType, hipsparseOrder_t order)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstDnMat(dnMatDescr: _t.AnyOut[_int_0], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstDnVec(dnVecDescr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t* dnVecDescr, int64_t size, const void* values, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstDnVec(dnVecDescr: _t.AnyOut[_int_0], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateConstSpVec(spVecDescr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, const void* indices, const void* values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateConstSpVec(spVecDescr: _t.AnyOut[_int_0], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCoo(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooRowInd, void* cooColInd, void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateCoo(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCooAoS(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooInd, void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateCooAoS(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsc(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cscColOffsets, void* cscRowInd, void* cscValues, hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsc(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsr(spMatDescr: _t.HandlePointer[_raw.struct_hipsparseSpMatDescr_st] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpMatDescr_st]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* csrRowOffsets, void* csrColInd, void* csrValues, hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsr(spMatDescr: _t.AnyOut[_to_struct_hipsparseSpMatDescr_st_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_hipsparseSpMatDescr_st_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsrgemm2Info(info: _t.HandlePointer[_raw.struct_csrgemm2Info] | _t.Items[_t.PointerTo[_raw.struct_csrgemm2Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsrgemm2Info(info: _t.AnyOut[_to_struct_csrgemm2Info_0], /) -> _to_struct_csrgemm2Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsric02Info(info: _t.HandlePointer[_raw.struct_csric02Info] | _t.Items[_t.PointerTo[_raw.struct_csric02Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsric02Info(info: _t.AnyOut[_to_struct_csric02Info_0], /) -> _to_struct_csric02Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsrilu02Info(info: _t.HandlePointer[_raw.struct_csrilu02Info] | _t.Items[_t.PointerTo[_raw.struct_csrilu02Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsrilu02Info(info: _t.AnyOut[_to_struct_csrilu02Info_0], /) -> _to_struct_csrilu02Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsrsm2Info(info: _t.HandlePointer[_raw.struct_csrsm2Info] | _t.Items[_t.PointerTo[_raw.struct_csrsm2Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsrsm2Info(info: _t.AnyOut[_to_struct_csrsm2Info_0], /) -> _to_struct_csrsm2Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsrsv2Info(info: _t.HandlePointer[_raw.struct_csrsv2Info] | _t.Items[_t.PointerTo[_raw.struct_csrsv2Info]], /) -> int:
        """hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsrsv2Info(info: _t.AnyOut[_to_struct_csrsv2Info_0], /) -> _to_struct_csrsv2Info_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateCsru2csrInfo(info: _t.HandlePointer[_raw.struct_csru2csrInfo] | _t.Items[_t.PointerTo[_raw.struct_csru2csrInfo]], /) -> int:
        """hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreateCsru2csrInfo(info: _t.AnyOut[_to_struct_csru2csrInfo_0], /) -> _to_struct_csru2csrInfo_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateDnMat(dnMatDescr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, void* values, hipDataType valueType, hipsparseOrder_t order)"""
    @_overload
    @staticmethod
    def hipsparseCreateDnMat(dnMatDescr: _t.AnyOut[_int_0], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateDnVec(dnVecDescr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t* dnVecDescr, int64_t size, void* values, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateDnVec(dnVecDescr: _t.AnyOut[_int_0], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateHybMat(hybA: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t* hybA)"""
    @_overload
    @staticmethod
    def hipsparseCreateHybMat(hybA: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseCreateIdentityPermutation(handle: _t.VoidPointer | _t.Buffer, n: _t.Int, p: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int* p)"""
    @_overload
    @staticmethod
    def hipsparseCreateMatDescr(descrA: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t* descrA)"""
    @_overload
    @staticmethod
    def hipsparseCreateMatDescr(descrA: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCreatePruneInfo(info: _t.HandlePointer[_raw.struct_pruneInfo] | _t.Items[_t.PointerTo[_raw.struct_pruneInfo]], /) -> int:
        """hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t* info)"""
    @_overload
    @staticmethod
    def hipsparseCreatePruneInfo(info: _t.AnyOut[_to_struct_pruneInfo_0], /) -> _to_struct_pruneInfo_0: ...
    @_overload
    @staticmethod
    def hipsparseCreateSpVec(spVecDescr: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, void* indices, void* values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType)"""
    @_overload
    @staticmethod
    def hipsparseCreateSpVec(spVecDescr: _t.AnyOut[_int_0], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCscGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int], cscRowIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCscGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cscColOffsets, void** cscRowInd, void** cscValues, hipsparseIndexType_t* cscColOffsetsType, hipsparseIndexType_t* cscRowIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseCscGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cscColOffsets: _t.AnyOut[_int_3], cscRowInd: _t.AnyOut[_int_4], cscValues: _t.AnyOut[_int_5], cscColOffsetsType: _t.AnyOut[_int_6], cscRowIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def hipsparseCscGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscRowIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipsparseCscSetPointers(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t spMatDescr, void* cscColOffsets, void* cscRowInd, void* cscValues)"""
    @staticmethod
    def hipsparseCsctr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipFloatComplex] | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, hipComplex* y, hipsparseIndexBase_t idxBase)"""
    hipsparseCsr2CscAlg_t = _raw.hipsparseCsr2CscAlg_t
    hipsparseCsr2CscAlg_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsparseCsr2cscEx2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer | _t.Device | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, cscVal: _t.VoidPointer | _t.Device | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, hipDataType valType, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseCsr2cscEx2_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer | _t.Device | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, cscVal: _t.VoidPointer | _t.Device | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, hipDataType valType, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseCsr2cscEx2_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer | _t.Device | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, cscVal: _t.VoidPointer | _t.Device | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseCsrGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int], csrColIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseCsrGet(const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** csrRowOffsets, void** csrColInd, void** csrValues, hipsparseIndexType_t* csrRowOffsetsType, hipsparseIndexType_t* csrColIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseCsrGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], csrRowOffsets: _t.AnyOut[_int_3], csrColInd: _t.AnyOut[_int_4], csrValues: _t.AnyOut[_int_5], csrRowOffsetsType: _t.AnyOut[_int_6], csrColIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def hipsparseCsrGet(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrColIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def hipsparseCsrSetPointers(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t spMatDescr, void* csrRowOffsets, void* csrColInd, void* csrValues)"""
    @staticmethod
    def hipsparseCsrSetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], batchCount: _t.Int, offsetsBatchStride: _t.Int, columnsValuesBatchStride: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsValuesBatchStride)"""
    @staticmethod
    def hipsparseDaxpyi(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.DoublePointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t handle, int nnz, const double* alpha, const double* xVal, const int* xInd, double* y, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseDbsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseDbsric02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDbsric02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDbsrilu02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA_valM: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDbsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """hipsparseStatus_t hipsparseDbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseDbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipsparseDbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseDbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def hipsparseDbsrmm(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], C: _t.DoublePointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const double* B, int ldb, const double* beta, double* C, int ldc)"""
    @staticmethod
    def hipsparseDbsrmv(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.DoublePointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y)"""
    @staticmethod
    def hipsparseDbsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDbsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const double* B, int ldb, double* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDbsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDbsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double* f, double* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDbsrxmv(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.DoublePointer | _t.Device, bsrMaskPtr: _t.IntPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrEndPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.DoublePointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const double* alpha, const hipsparseMatDescr_t descr, const double* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const double* x, const double* beta, double* y)"""
    @staticmethod
    def hipsparseDcsc2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, cscVal: _t.DoublePointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, A: _t.DoublePointer | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* cscVal, const int* cscRowInd, const int* cscColPtr, double* A, int ld)"""
    @staticmethod
    def hipsparseDcsr2bsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.DoublePointer | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, double* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
    @staticmethod
    def hipsparseDcsr2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.DoublePointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, cscSortedVal: _t.DoublePointer | _t.Device, cscSortedRowInd: _t.IntPointer | _t.Device, cscSortedColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, double* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseDcsr2csr_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrValC: _t.DoublePointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, tol: _t.Float, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, double* csrValC, int* csrColIndC, int* csrRowPtrC, double tol)"""
    @staticmethod
    def hipsparseDcsr2csru(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def hipsparseDcsr2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, A: _t.DoublePointer | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, double* A, int ld)"""
    @staticmethod
    def hipsparseDcsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, bsr_descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.DoublePointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, double* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsr2hyb(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, hybA: _t.VoidPointer | _t.Buffer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDcsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
    @_overload
    @staticmethod
    def hipsparseDcsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def hipsparseDcsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsrgeam(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.DoublePointer | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseDcsrgeam2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.DoublePointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.DoublePointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.DoublePointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsrgemm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.DoublePointer | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseDcsrgemm2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.DoublePointer | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrValD: _t.DoublePointer | _t.Device, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const double* beta, const hipsparseMatDescr_t descrD, int nnzD, const double* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const double* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsric02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDcsric02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDcsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsrilu02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDcsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseDcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def hipsparseDcsrmm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], C: _t.DoublePointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, const double* beta, double* C, int ldc)"""
    @staticmethod
    def hipsparseDcsrmm2(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], C: _t.DoublePointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, const double* beta, double* C, int ldc)"""
    @staticmethod
    def hipsparseDcsrmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, x: _t.DoublePointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* x, const double* beta, double* y)"""
    @staticmethod
    def hipsparseDcsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDcsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDcsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDcsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], f: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const double* f, double* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseDcsru2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDcsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDcsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDdense2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.DoublePointer | _t.Device, ld: _t.Int, nnzPerColumn: _t.IntPointer | _t.Device, cscVal: _t.DoublePointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* A, int ld, const int* nnzPerColumn, double* cscVal, int* cscRowInd, int* cscColPtr)"""
    @staticmethod
    def hipsparseDdense2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.DoublePointer | _t.Device, ld: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* A, int ld, const int* nnzPerRow, double* csrVal, int* csrRowPtr, int* csrColInd)"""
    @_overload
    @staticmethod
    def hipsparseDdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.DoublePointer | _t.Device, result: _t.DoublePointer | _t.Device | _t.Items[_t.Float], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t handle, int nnz, const double* xVal, const int* xInd, const double* y, double* result, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseDdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.DoublePointer | _t.Device, result: _t.AnyOut[_float_0], idxBase: _t.Int, /) -> _float_0: ...
    hipsparseDenseToSparseAlg_t = _raw.hipsparseDenseToSparseAlg_t
    hipsparseDenseToSparseAlg_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsparseDenseToSparse_analysis(handle: _t.VoidPointer | _t.Buffer, matA: _t.VoidPointer | _t.Buffer, matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* externalBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDenseToSparse_bufferSize(handle: _t.VoidPointer | _t.Buffer, matA: _t.VoidPointer | _t.Buffer, matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDenseToSparse_bufferSize(handle: _t.VoidPointer | _t.Buffer, matA: _t.VoidPointer | _t.Buffer, matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDenseToSparse_convert(handle: _t.VoidPointer | _t.Buffer, matA: _t.VoidPointer | _t.Buffer, matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* externalBuffer)"""
    @staticmethod
    def hipsparseDestroy(handle: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle)"""
    @staticmethod
    def hipsparseDestroyBsric02Info(info: _t.PointerTo[_raw.struct_bsric02Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t info)"""
    @staticmethod
    def hipsparseDestroyBsrilu02Info(info: _t.PointerTo[_raw.struct_bsrilu02Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t info)"""
    @staticmethod
    def hipsparseDestroyBsrsm2Info(info: _t.PointerTo[_raw.struct_bsrsm2Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t info)"""
    @staticmethod
    def hipsparseDestroyBsrsv2Info(info: _t.PointerTo[_raw.struct_bsrsv2Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t info)"""
    @staticmethod
    def hipsparseDestroyColorInfo(info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t info)"""
    @staticmethod
    def hipsparseDestroyCsrgemm2Info(info: _t.PointerTo[_raw.struct_csrgemm2Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info)"""
    @staticmethod
    def hipsparseDestroyCsric02Info(info: _t.PointerTo[_raw.struct_csric02Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info)"""
    @staticmethod
    def hipsparseDestroyCsrilu02Info(info: _t.PointerTo[_raw.struct_csrilu02Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info)"""
    @staticmethod
    def hipsparseDestroyCsrsm2Info(info: _t.PointerTo[_raw.struct_csrsm2Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t info)"""
    @staticmethod
    def hipsparseDestroyCsrsv2Info(info: _t.PointerTo[_raw.struct_csrsv2Info], /) -> int:
        """hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t info)"""
    @staticmethod
    def hipsparseDestroyCsru2csrInfo(info: _t.PointerTo[_raw.struct_csru2csrInfo], /) -> int:
        """hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info)"""
    @staticmethod
    def hipsparseDestroyDnMat(dnMatDescr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t dnMatDescr)"""
    @staticmethod
    def hipsparseDestroyDnVec(dnVecDescr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t dnVecDescr)"""
    @staticmethod
    def hipsparseDestroyHybMat(hybA: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hybA)"""
    @staticmethod
    def hipsparseDestroyMatDescr(descrA: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA)"""
    @staticmethod
    def hipsparseDestroyPruneInfo(info: _t.PointerTo[_raw.struct_pruneInfo], /) -> int:
        """hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t info)"""
    @staticmethod
    def hipsparseDestroySpMat(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], /) -> int:
        """hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t spMatDescr)"""
    @staticmethod
    def hipsparseDestroySpVec(spVecDescr: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t spVecDescr)"""
    @staticmethod
    def hipsparseDgebsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseDgebsr2gebsc(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.DoublePointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.DoublePointer | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, double* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
    @_overload
    @staticmethod
    def hipsparseDgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.DoublePointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.DoublePointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDgebsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.DoublePointer | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, double* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.DoublePointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDgemmi(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], A: _t.DoublePointer | _t.Device, lda: _t.Int, cscValB: _t.DoublePointer | _t.Device, cscColPtrB: _t.IntPointer | _t.Device, cscRowIndB: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], C: _t.DoublePointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const double* alpha, const double* A, int lda, const double* cscValB, const int* cscColPtrB, const int* cscRowIndB, const double* beta, double* C, int ldc)"""
    @staticmethod
    def hipsparseDgemvi(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], A: _t.DoublePointer | _t.Device, lda: _t.Int, nnz: _t.Int, x: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const double* alpha, const double* A, int lda, int nnz, const double* x, const int* xInd, const double* beta, double* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDgpsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.DoublePointer | _t.Device, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, dw: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double* ds, double* dl, double* d, double* du, double* dw, double* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.DoublePointer | _t.Device, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, dw: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const double* ds, const double* dl, const double* d, const double* du, const double* dw, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.DoublePointer | _t.Device, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, dw: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDgthr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.DoublePointer | _t.Device, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnz, const double* y, double* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseDgthrz(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.DoublePointer | _t.Device, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t handle, int nnz, double* y, double* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseDgtsv2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
    @staticmethod
    def hipsparseDgtsv2StridedBatch(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDgtsv2_nopivot(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDgtsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double* dl, double* d, double* du, double* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseDgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDhyb2csr(handle: _t.VoidPointer | _t.Buffer, descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDhyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, double* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
    @staticmethod
    def hipsparseDhybmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, x: _t.DoublePointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseDhybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const double* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const double* x, const double* beta, double* y)"""
    hipsparseDiagType_t = _raw.hipsparseDiagType_t
    hipsparseDiagType_t__enumvalues: dict[int, str]
    hipsparseDirection_t = _raw.hipsparseDirection_t
    hipsparseDirection_t__enumvalues: dict[int, str]
    hipsparseDnMatDescr_t = _raw.hipsparseDnMatDescr_t
    @_overload
    @staticmethod
    def hipsparseDnMatGet(dnMatDescr: _t.VoidPointer | _t.Buffer, rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ld: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], valueType: _t.IntPointer | _t.Items[_t.Int], order: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDnMatGet(const hipsparseDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, void** values, hipDataType* valueType, hipsparseOrder_t* order)"""
    @_overload
    @staticmethod
    def hipsparseDnMatGet(dnMatDescr: _t.VoidPointer | _t.Buffer, rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ld: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], valueType: _t.AnyOut[_int_4], order: _t.AnyOut[_int_5], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5]: ...
    @_overload
    @staticmethod
    def hipsparseDnMatGet(dnMatDescr: _t.VoidPointer | _t.Buffer, rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ld: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], order: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseDnMatGetStridedBatch(dnMatDescr: _t.VoidPointer | _t.Buffer, batchCount: _t.IntPointer | _t.Items[_t.Int], batchStride: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t dnMatDescr, int* batchCount, int64_t* batchStride)"""
    @_overload
    @staticmethod
    def hipsparseDnMatGetStridedBatch(dnMatDescr: _t.VoidPointer | _t.Buffer, batchCount: _t.AnyOut[_int_0], batchStride: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsparseDnMatGetStridedBatch(dnMatDescr: _t.VoidPointer | _t.Buffer, batchCount: _t.AnyOut[_int_0], batchStride: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDnMatGetStridedBatch(dnMatDescr: _t.VoidPointer | _t.Buffer, batchCount: _t.IntPointer | _t.Items[_t.Int], batchStride: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDnMatGetValues(dnMatDescr: _t.VoidPointer | _t.Buffer, values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseDnMatGetValues(const hipsparseDnMatDescr_t dnMatDescr, void** values)"""
    @_overload
    @staticmethod
    def hipsparseDnMatGetValues(dnMatDescr: _t.VoidPointer | _t.Buffer, values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDnMatSetStridedBatch(dnMatDescr: _t.VoidPointer | _t.Buffer, batchCount: _t.Int, batchStride: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride)"""
    @staticmethod
    def hipsparseDnMatSetValues(dnMatDescr: _t.VoidPointer | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t dnMatDescr, void* values)"""
    hipsparseDnVecDescr_t = _raw.hipsparseDnVecDescr_t
    @_overload
    @staticmethod
    def hipsparseDnVecGet(dnVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDnVecGet(const hipsparseDnVecDescr_t dnVecDescr, int64_t* size, void** values, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseDnVecGet(dnVecDescr: _t.VoidPointer | _t.Buffer, size: _t.AnyOut[_int_0], values: _t.AnyOut[_int_1], valueType: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipsparseDnVecGet(dnVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseDnVecGetValues(dnVecDescr: _t.VoidPointer | _t.Buffer, values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseDnVecGetValues(const hipsparseDnVecDescr_t dnVecDescr, void** values)"""
    @_overload
    @staticmethod
    def hipsparseDnVecGetValues(dnVecDescr: _t.VoidPointer | _t.Buffer, values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDnVecSetValues(dnVecDescr: _t.VoidPointer | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t dnVecDescr, void* values)"""
    @_overload
    @staticmethod
    def hipsparseDnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.DoublePointer | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const double* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def hipsparseDnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.DoublePointer | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _t.Float, /) -> int:
        """hipsparseStatus_t hipsparseDnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, double tol)"""
    @_overload
    @staticmethod
    def hipsparseDnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _t.Float, /) -> _int_0: ...
    @staticmethod
    def hipsparseDpruneCsr2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, void* buffer)"""
    @staticmethod
    def hipsparseDpruneCsr2csrByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneCsr2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.DoublePointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.DoublePointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDpruneDense2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, double* csrVal, const int* csrRowPtr, int* csrColInd, void* buffer)"""
    @staticmethod
    def hipsparseDpruneDense2csrByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, double* csrVal, const int* csrRowPtr, int* csrColInd, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseDpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseDpruneDense2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseDroti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.DoublePointer | _t.Device, c: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], s: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDroti(hipsparseHandle_t handle, int nnz, double* xVal, const int* xInd, double* y, const double* c, const double* s, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseDsctr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.DoublePointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnz, const double* xVal, const int* xInd, double* y, hipsparseIndexBase_t idxBase)"""
    hipsparseFillMode_t = _raw.hipsparseFillMode_t
    hipsparseFillMode_t__enumvalues: dict[int, str]
    hipsparseFormat_t = _raw.hipsparseFormat_t
    hipsparseFormat_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsparseGather(handle: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, vecX: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY, hipsparseSpVecDescr_t vecX)"""
    @staticmethod
    def hipsparseGetErrorName(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* hipsparseGetErrorName(hipsparseStatus_t status)"""
    @staticmethod
    def hipsparseGetErrorString(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* hipsparseGetErrorString(hipsparseStatus_t status)"""
    @_overload
    @staticmethod
    def hipsparseGetGitRevision(handle: _t.VoidPointer | _t.Buffer, rev: _t.CharPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char* rev)"""
    @_overload
    @staticmethod
    def hipsparseGetGitRevision(handle: _t.VoidPointer | _t.Buffer, rev: _t.Out[_T_0], /) -> _T_0: ...
    @staticmethod
    def hipsparseGetMatDiagType(descrA: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseDiagType_t hipsparseGetMatDiagType(const hipsparseMatDescr_t descrA)"""
    @staticmethod
    def hipsparseGetMatFillMode(descrA: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseFillMode_t hipsparseGetMatFillMode(const hipsparseMatDescr_t descrA)"""
    @staticmethod
    def hipsparseGetMatIndexBase(descrA: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseIndexBase_t hipsparseGetMatIndexBase(const hipsparseMatDescr_t descrA)"""
    @staticmethod
    def hipsparseGetMatType(descrA: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseMatrixType_t hipsparseGetMatType(const hipsparseMatDescr_t descrA)"""
    @_overload
    @staticmethod
    def hipsparseGetPointerMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t* mode)"""
    @_overload
    @staticmethod
    def hipsparseGetPointerMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseGetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.HandlePointer[_raw.struct_ihipStream_t] | _t.Items[_t.PointerTo[_raw.struct_ihipStream_t]], /) -> int:
        """hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t* streamId)"""
    @_overload
    @staticmethod
    def hipsparseGetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.AnyOut[_to_struct_ihipStream_t_0], /) -> _to_struct_ihipStream_t_0: ...
    @_overload
    @staticmethod
    def hipsparseGetVersion(handle: _t.VoidPointer | _t.Buffer, version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int* version)"""
    @_overload
    @staticmethod
    def hipsparseGetVersion(handle: _t.VoidPointer | _t.Buffer, version: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsparseHandle_t = _raw.hipsparseHandle_t
    hipsparseHybMat_t = _raw.hipsparseHybMat_t
    hipsparseHybPartition_t = _raw.hipsparseHybPartition_t
    hipsparseHybPartition_t__enumvalues: dict[int, str]
    hipsparseIndexBase_t = _raw.hipsparseIndexBase_t
    hipsparseIndexBase_t__enumvalues: dict[int, str]
    hipsparseIndexType_t = _raw.hipsparseIndexType_t
    hipsparseIndexType_t__enumvalues: dict[int, str]
    hipsparseMatDescr_t = _raw.hipsparseMatDescr_t
    hipsparseMatrixType_t = _raw.hipsparseMatrixType_t
    hipsparseMatrixType_t__enumvalues: dict[int, str]
    hipsparseOperation_t = _raw.hipsparseOperation_t
    hipsparseOperation_t__enumvalues: dict[int, str]
    hipsparseOrder_t = _raw.hipsparseOrder_t
    hipsparseOrder_t__enumvalues: dict[int, str]
    hipsparsePointerMode_t = _raw.hipsparsePointerMode_t
    hipsparsePointerMode_t__enumvalues: dict[int, str]
    @staticmethod
    def hipsparseRot(handle: _t.VoidPointer | _t.Buffer, c_coeff: _t.VoidPointer | _t.Device | _t.Buffer, s_coeff: _t.VoidPointer | _t.Device | _t.Buffer, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void* c_coeff, const void* s_coeff, hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY)"""
    @staticmethod
    def hipsparseSDDMM(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, A: _t.VoidPointer | _t.Buffer, B: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, C: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, tempBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* tempBuffer)"""
    hipsparseSDDMMAlg_t = _raw.hipsparseSDDMMAlg_t
    hipsparseSDDMMAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsparseSDDMM_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, A: _t.VoidPointer | _t.Buffer, B: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, C: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSDDMM_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, A: _t.VoidPointer | _t.Buffer, B: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, C: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSDDMM_preprocess(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, A: _t.VoidPointer | _t.Buffer, B: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, C: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, tempBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* tempBuffer)"""
    @staticmethod
    def hipsparseSaxpyi(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.FloatPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t handle, int nnz, const float* alpha, const float* xVal, const int* xInd, float* y, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseSbsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseSbsric02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseSbsric02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSbsrilu02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA_valM: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseSbsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """hipsparseStatus_t hipsparseSbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseSbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipsparseSbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseSbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def hipsparseSbsrmm(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], C: _t.FloatPointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const float* B, int ldb, const float* beta, float* C, int ldc)"""
    @staticmethod
    def hipsparseSbsrmv(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.FloatPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y)"""
    @staticmethod
    def hipsparseSbsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSbsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const float* B, int ldb, float* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseSbsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSbsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float* f, float* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseSbsrxmv(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.FloatPointer | _t.Device, bsrMaskPtr: _t.IntPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrEndPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.FloatPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const float* alpha, const hipsparseMatDescr_t descr, const float* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const float* x, const float* beta, float* y)"""
    @staticmethod
    def hipsparseScatter(handle: _t.VoidPointer | _t.Buffer, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY)"""
    @staticmethod
    def hipsparseScsc2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, cscVal: _t.FloatPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, A: _t.FloatPointer | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* cscVal, const int* cscRowInd, const int* cscColPtr, float* A, int ld)"""
    @staticmethod
    def hipsparseScsr2bsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.FloatPointer | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, float* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
    @staticmethod
    def hipsparseScsr2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.FloatPointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, cscSortedVal: _t.FloatPointer | _t.Device, cscSortedRowInd: _t.IntPointer | _t.Device, cscSortedColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, float* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseScsr2csr_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrValC: _t.FloatPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, tol: _t.Float, /) -> int:
        """hipsparseStatus_t hipsparseScsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, float* csrValC, int* csrColIndC, int* csrRowPtrC, float tol)"""
    @staticmethod
    def hipsparseScsr2csru(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def hipsparseScsr2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, A: _t.FloatPointer | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, float* A, int ld)"""
    @staticmethod
    def hipsparseScsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, bsr_descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.FloatPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, float* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseScsr2hyb(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, hybA: _t.VoidPointer | _t.Buffer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseScsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
    @_overload
    @staticmethod
    def hipsparseScsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def hipsparseScsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseScsrgeam(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.FloatPointer | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseScsrgeam2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.FloatPointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.FloatPointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.FloatPointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseScsrgemm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.FloatPointer | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseScsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseScsrgemm2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.FloatPointer | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrValD: _t.FloatPointer | _t.Device, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const float* beta, const hipsparseMatDescr_t descrD, int nnzD, const float* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const float* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseScsric02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseScsric02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseScsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseScsrilu02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseScsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseScsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseScsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseScsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def hipsparseScsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseScsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def hipsparseScsrmm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], C: _t.FloatPointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, const float* beta, float* C, int ldc)"""
    @staticmethod
    def hipsparseScsrmm2(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], C: _t.FloatPointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, const float* beta, float* C, int ldc)"""
    @staticmethod
    def hipsparseScsrmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, x: _t.FloatPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* x, const float* beta, float* y)"""
    @staticmethod
    def hipsparseScsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseScsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseScsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseScsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseScsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], f: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const float* f, float* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseScsru2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseScsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseScsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseScsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseScsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSdense2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.FloatPointer | _t.Device, ld: _t.Int, nnzPerColumn: _t.IntPointer | _t.Device, cscVal: _t.FloatPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* A, int ld, const int* nnzPerColumn, float* cscVal, int* cscRowInd, int* cscColPtr)"""
    @staticmethod
    def hipsparseSdense2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.FloatPointer | _t.Device, ld: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* A, int ld, const int* nnzPerRow, float* csrVal, int* csrRowPtr, int* csrColInd)"""
    @_overload
    @staticmethod
    def hipsparseSdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.FloatPointer | _t.Device, result: _t.FloatPointer | _t.Device | _t.Items[_t.Float], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t handle, int nnz, const float* xVal, const int* xInd, const float* y, float* result, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseSdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.FloatPointer | _t.Device, result: _t.AnyOut[_float_0], idxBase: _t.Int, /) -> _float_0: ...
    @staticmethod
    def hipsparseSetMatDiagType(descrA: _t.VoidPointer | _t.Buffer, diagType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType)"""
    @staticmethod
    def hipsparseSetMatFillMode(descrA: _t.VoidPointer | _t.Buffer, fillMode: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode)"""
    @staticmethod
    def hipsparseSetMatIndexBase(descrA: _t.VoidPointer | _t.Buffer, base: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descrA, hipsparseIndexBase_t base)"""
    @staticmethod
    def hipsparseSetMatType(descrA: _t.VoidPointer | _t.Buffer, type: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descrA, hipsparseMatrixType_t type)"""
    @staticmethod
    def hipsparseSetPointerMode(handle: _t.VoidPointer | _t.Buffer, mode: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode)"""
    @staticmethod
    def hipsparseSetStream(handle: _t.VoidPointer | _t.Buffer, streamId: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId)"""
    @staticmethod
    def hipsparseSgebsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseSgebsr2gebsc(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.FloatPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.FloatPointer | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, float* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
    @_overload
    @staticmethod
    def hipsparseSgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.FloatPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.FloatPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSgebsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.FloatPointer | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, float* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.FloatPointer | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSgemmi(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], A: _t.FloatPointer | _t.Device, lda: _t.Int, cscValB: _t.FloatPointer | _t.Device, cscColPtrB: _t.IntPointer | _t.Device, cscRowIndB: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], C: _t.FloatPointer | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const float* alpha, const float* A, int lda, const float* cscValB, const int* cscColPtrB, const int* cscRowIndB, const float* beta, float* C, int ldc)"""
    @staticmethod
    def hipsparseSgemvi(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], A: _t.FloatPointer | _t.Device, lda: _t.Int, nnz: _t.Int, x: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const float* alpha, const float* A, int lda, int nnz, const float* x, const int* xInd, const float* beta, float* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSgpsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.FloatPointer | _t.Device, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, dw: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float* ds, float* dl, float* d, float* du, float* dw, float* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.FloatPointer | _t.Device, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, dw: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const float* ds, const float* dl, const float* d, const float* du, const float* dw, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.FloatPointer | _t.Device, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, dw: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSgthr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.FloatPointer | _t.Device, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnz, const float* y, float* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseSgthrz(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.FloatPointer | _t.Device, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t handle, int nnz, float* y, float* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseSgtsv2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
    @staticmethod
    def hipsparseSgtsv2StridedBatch(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSgtsv2_nopivot(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSgtsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float* dl, float* d, float* du, float* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseShyb2csr(handle: _t.VoidPointer | _t.Buffer, descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseShyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, float* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
    @staticmethod
    def hipsparseShybmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, x: _t.FloatPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseShybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const float* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const float* x, const float* beta, float* y)"""
    hipsparseSideMode_t = _raw.hipsparseSideMode_t
    hipsparseSideMode_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsparseSnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.FloatPointer | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const float* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def hipsparseSnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.FloatPointer | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _t.Float, /) -> int:
        """hipsparseStatus_t hipsparseSnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, float tol)"""
    @_overload
    @staticmethod
    def hipsparseSnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _t.Float, /) -> _int_0: ...
    hipsparseSolvePolicy_t = _raw.hipsparseSolvePolicy_t
    hipsparseSolvePolicy_t__enumvalues: dict[int, str]
    hipsparseSpGEMMAlg_t = _raw.hipsparseSpGEMMAlg_t
    hipsparseSpGEMMAlg_t__enumvalues: dict[int, str]
    hipsparseSpGEMMDescr_t = _raw.hipsparseSpGEMMDescr_t
    @_overload
    @staticmethod
    def hipsparseSpGEMM_compute(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize2: _t.IntPointer | _t.Items[_t.Int], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMM_compute(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize2: _t.AnyOut[_int_0], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseSpGEMM_copy(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], /) -> int:
        """hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMM_createDescr(descr: _t.HandlePointer[_raw.struct_hipsparseSpGEMMDescr] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpGEMMDescr]], /) -> int:
        """hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t* descr)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMM_createDescr(descr: _t.AnyOut[_to_struct_hipsparseSpGEMMDescr_0], /) -> _to_struct_hipsparseSpGEMMDescr_0: ...
    @staticmethod
    def hipsparseSpGEMM_destroyDescr(descr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], /) -> int:
        """hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMM_workEstimation(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize1: _t.IntPointer | _t.Items[_t.Int], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMM_workEstimation(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize1: _t.AnyOut[_int_0], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseSpGEMMreuse_compute(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], /) -> int:
        """hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_copy(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize5: _t.IntPointer | _t.Items[_t.Int], externalBuffer5: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize5, void* externalBuffer5)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_copy(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize5: _t.AnyOut[_int_0], externalBuffer5: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_nnz(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize2: _t.IntPointer | _t.Items[_t.Int], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize3: _t.IntPointer | _t.Items[_t.Int], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize4: _t.IntPointer | _t.Items[_t.Int], externalBuffer4: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize4, void* externalBuffer4)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_nnz(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize2: _t.AnyOut[_int_0], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize3: _t.AnyOut[_int_1], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize4: _t.AnyOut[_int_2], externalBuffer4: _t.VoidPointer | _t.Device | _t.Buffer, /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_nnz(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize2: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize3: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize4: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], externalBuffer4: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_workEstimation(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize1: _t.IntPointer | _t.Items[_t.Int], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
    @_overload
    @staticmethod
    def hipsparseSpGEMMreuse_workEstimation(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matC: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_hipsparseSpGEMMDescr], bufferSize1: _t.AnyOut[_int_0], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseSpMM(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* externalBuffer)"""
    hipsparseSpMMAlg_t = _raw.hipsparseSpMMAlg_t
    hipsparseSpMMAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsparseSpMM_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpMM_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSpMM_preprocess(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* externalBuffer)"""
    @staticmethod
    def hipsparseSpMV(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* externalBuffer)"""
    hipsparseSpMVAlg_t = _raw.hipsparseSpMVAlg_t
    hipsparseSpMVAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsparseSpMV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpMV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSpMV_preprocess(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], vecX: _t.VoidPointer | _t.Buffer, beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* externalBuffer)"""
    hipsparseSpMatAttribute_t = _raw.hipsparseSpMatAttribute_t
    hipsparseSpMatAttribute_t__enumvalues: dict[int, str]
    hipsparseSpMatDescr_t = _raw.hipsparseSpMatDescr_t
    @_overload
    @staticmethod
    def hipsparseSpMatGetAttribute(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], attribute: _t.Int, data: _t.VoidPointer | _t.Buffer, dataSize: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute, void* data, size_t dataSize)"""
    @_overload
    @staticmethod
    def hipsparseSpMatGetAttribute(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], attribute: _t.Int, data: _t.Out[_T_0], dataSize: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipsparseSpMatGetFormat(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], format: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t spMatDescr, hipsparseFormat_t* format)"""
    @_overload
    @staticmethod
    def hipsparseSpMatGetFormat(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], format: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpMatGetIndexBase(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], idxBase: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t spMatDescr, hipsparseIndexBase_t* idxBase)"""
    @_overload
    @staticmethod
    def hipsparseSpMatGetIndexBase(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], idxBase: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpMatGetSize(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz)"""
    @_overload
    @staticmethod
    def hipsparseSpMatGetSize(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def hipsparseSpMatGetSize(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseSpMatGetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], batchCount: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t spMatDescr, int* batchCount)"""
    @_overload
    @staticmethod
    def hipsparseSpMatGetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], batchCount: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t spMatDescr, void** values)"""
    @_overload
    @staticmethod
    def hipsparseSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSpMatSetAttribute(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], attribute: _t.Int, data: _t.VoidPointer | _t.Buffer, dataSize: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute, const void* data, size_t dataSize)"""
    @staticmethod
    def hipsparseSpMatSetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], batchCount: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount)"""
    @staticmethod
    def hipsparseSpMatSetValues(spMatDescr: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t spMatDescr, void* values)"""
    hipsparseSpSMAlg_t = _raw.hipsparseSpSMAlg_t
    hipsparseSpSMAlg_t__enumvalues: dict[int, str]
    hipsparseSpSMDescr_t = _raw.hipsparseSpSMDescr_t
    @staticmethod
    def hipsparseSpSM_analysis(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_hipsparseSpSMDescr], externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void* externalBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSpSM_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_hipsparseSpSMDescr], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpSM_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_hipsparseSpSMDescr], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpSM_createDescr(descr: _t.HandlePointer[_raw.struct_hipsparseSpSMDescr] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpSMDescr]], /) -> int:
        """hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t* descr)"""
    @_overload
    @staticmethod
    def hipsparseSpSM_createDescr(descr: _t.AnyOut[_to_struct_hipsparseSpSMDescr_0], /) -> _to_struct_hipsparseSpSMDescr_0: ...
    @staticmethod
    def hipsparseSpSM_destroyDescr(descr: _t.PointerTo[_raw.struct_hipsparseSpSMDescr], /) -> int:
        """hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr)"""
    @staticmethod
    def hipsparseSpSM_solve(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, matC: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_hipsparseSpSMDescr], externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void* externalBuffer)"""
    hipsparseSpSVAlg_t = _raw.hipsparseSpSVAlg_t
    hipsparseSpSVAlg_t__enumvalues: dict[int, str]
    hipsparseSpSVDescr_t = _raw.hipsparseSpSVDescr_t
    @staticmethod
    def hipsparseSpSV_analysis(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], x: _t.VoidPointer | _t.Buffer, y: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_hipsparseSpSVDescr], externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr, void* externalBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSpSV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], x: _t.VoidPointer | _t.Buffer, y: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_hipsparseSpSVDescr], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpSV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], x: _t.VoidPointer | _t.Buffer, y: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_hipsparseSpSVDescr], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpSV_createDescr(descr: _t.HandlePointer[_raw.struct_hipsparseSpSVDescr] | _t.Items[_t.PointerTo[_raw.struct_hipsparseSpSVDescr]], /) -> int:
        """hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t* descr)"""
    @_overload
    @staticmethod
    def hipsparseSpSV_createDescr(descr: _t.AnyOut[_to_struct_hipsparseSpSVDescr_0], /) -> _to_struct_hipsparseSpSVDescr_0: ...
    @staticmethod
    def hipsparseSpSV_destroyDescr(descr: _t.PointerTo[_raw.struct_hipsparseSpSVDescr], /) -> int:
        """hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr)"""
    @staticmethod
    def hipsparseSpSV_solve(handle: _t.VoidPointer | _t.Buffer, opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], x: _t.VoidPointer | _t.Buffer, y: _t.VoidPointer | _t.Buffer, computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_hipsparseSpSVDescr], /) -> int:
        """hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr)"""
    @_overload
    @staticmethod
    def hipsparseSpVV(handle: _t.VoidPointer | _t.Buffer, opX: _t.Int, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, result: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, void* externalBuffer)"""
    @_overload
    @staticmethod
    def hipsparseSpVV(handle: _t.VoidPointer | _t.Buffer, opX: _t.Int, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, result: _t.Out[_T_0], computeType: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipsparseSpVV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opX: _t.Int, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, result: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpVV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opX: _t.Int, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, result: _t.Out[_T_0], computeType: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_1], /) -> tuple[_T_0, _int_1]: ...
    @_overload
    @staticmethod
    def hipsparseSpVV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opX: _t.Int, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, result: _t.Out[_T_0], computeType: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> _T_0: ...
    @_overload
    @staticmethod
    def hipsparseSpVV_bufferSize(handle: _t.VoidPointer | _t.Buffer, opX: _t.Int, vecX: _t.VoidPointer | _t.Buffer, vecY: _t.VoidPointer | _t.Buffer, result: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    hipsparseSpVecDescr_t = _raw.hipsparseSpVecDescr_t
    @_overload
    @staticmethod
    def hipsparseSpVecGet(spVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpVecGet(const hipsparseSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, void** indices, void** values, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType)"""
    @_overload
    @staticmethod
    def hipsparseSpVecGet(spVecDescr: _t.VoidPointer | _t.Buffer, size: _t.AnyOut[_int_0], nnz: _t.AnyOut[_int_1], indices: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], idxType: _t.AnyOut[_int_4], idxBase: _t.AnyOut[_int_5], valueType: _t.AnyOut[_int_6], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6]: ...
    @_overload
    @staticmethod
    def hipsparseSpVecGet(spVecDescr: _t.VoidPointer | _t.Buffer, size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def hipsparseSpVecGetIndexBase(spVecDescr: _t.VoidPointer | _t.Buffer, idxBase: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpVecGetIndexBase(const hipsparseConstSpVecDescr_t spVecDescr, hipsparseIndexBase_t* idxBase)"""
    @_overload
    @staticmethod
    def hipsparseSpVecGetIndexBase(spVecDescr: _t.VoidPointer | _t.Buffer, idxBase: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpVecGetValues(spVecDescr: _t.VoidPointer | _t.Buffer, values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """hipsparseStatus_t hipsparseSpVecGetValues(const hipsparseSpVecDescr_t spVecDescr, void** values)"""
    @_overload
    @staticmethod
    def hipsparseSpVecGetValues(spVecDescr: _t.VoidPointer | _t.Buffer, values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSpVecSetValues(spVecDescr: _t.VoidPointer | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t spVecDescr, void* values)"""
    @staticmethod
    def hipsparseSparseToDense(handle: _t.VoidPointer | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, void* externalBuffer)"""
    hipsparseSparseToDenseAlg_t = _raw.hipsparseSparseToDenseAlg_t
    hipsparseSparseToDenseAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def hipsparseSparseToDense_bufferSize(handle: _t.VoidPointer | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, alg: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSparseToDense_bufferSize(handle: _t.VoidPointer | _t.Buffer, matA: _t.PointerTo[_raw.struct_hipsparseSpMatDescr_st], matB: _t.VoidPointer | _t.Buffer, alg: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSpruneCsr2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csr(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, void* buffer)"""
    @staticmethod
    def hipsparseSpruneCsr2csrByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csrNnz(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneCsr2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.FloatPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.FloatPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSpruneDense2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, float* csrVal, const int* csrRowPtr, int* csrColInd, void* buffer)"""
    @staticmethod
    def hipsparseSpruneDense2csrByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, float* csrVal, const int* csrRowPtr, int* csrColInd, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrByPercentage_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrByPercentage_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csrNnzByPercentage(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csr_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseSpruneDense2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseSpruneDense2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descr: _t.VoidPointer | _t.Buffer, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseSroti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.FloatPointer | _t.Device, c: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], s: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSroti(hipsparseHandle_t handle, int nnz, float* xVal, const int* xInd, float* y, const float* c, const float* s, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseSsctr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.FloatPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnz, const float* xVal, const int* xInd, float* y, hipsparseIndexBase_t idxBase)"""
    hipsparseStatus_t = _raw.hipsparseStatus_t
    hipsparseStatus_t__enumvalues: dict[int, str]
    hipsparseVersionMajor: int
    hipsparseVersionMinor: int
    hipsparseVersionPatch: int
    @_overload
    @staticmethod
    def hipsparseXbsric02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsric02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXbsric02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsric02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXbsrilu02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXbsrilu02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXbsrsm2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrsm2Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t handle, bsrsm2Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXbsrsm2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrsm2Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXbsrsv2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrsv2Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t handle, bsrsv2Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXbsrsv2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrsv2Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseXcoo2csr(handle: _t.VoidPointer | _t.Buffer, cooRowInd: _t.IntPointer | _t.Device, nnz: _t.Int, m: _t.Int, csrRowPtr: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int* cooRowInd, int nnz, int m, int* csrRowPtr, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseXcoosortByColumn(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer | _t.Device, cooCols: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz, int* cooRows, int* cooCols, int* P, void* pBuffer)"""
    @staticmethod
    def hipsparseXcoosortByRow(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer | _t.Device, cooCols: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int* cooRows, int* cooCols, int* P, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseXcoosort_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer | _t.Device, cooCols: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* cooRows, const int* cooCols, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseXcoosort_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, cooRows: _t.IntPointer | _t.Device, cooCols: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseXcscsort(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, const int* cscColPtr, int* cscRowInd, int* P, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseXcscsort_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* cscColPtr, const int* cscRowInd, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseXcscsort_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsr2bsrNnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrRowPtrC: _t.IntPointer | _t.Device, bsrNnzb: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, int* bsrRowPtrC, int* bsrNnzb)"""
    @_overload
    @staticmethod
    def hipsparseXcsr2bsrNnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrRowPtrC: _t.IntPointer | _t.Device, bsrNnzb: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseXcsr2coo(handle: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, nnz: _t.Int, m: _t.Int, cooRowInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int* csrRowPtr, int nnz, int m, int* cooRowInd, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseXcsr2gebsrNnz(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, bsr_descr: _t.VoidPointer | _t.Buffer, bsrRowPtr: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bsrNnzDevhost: _t.IntPointer | _t.Device | _t.Items[_t.Int], pbuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, int* bsrRowPtr, int rowBlockDim, int colBlockDim, int* bsrNnzDevhost, void* pbuffer)"""
    @_overload
    @staticmethod
    def hipsparseXcsr2gebsrNnz(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, bsr_descr: _t.VoidPointer | _t.Buffer, bsrRowPtr: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bsrNnzDevhost: _t.AnyOut[_int_0], pbuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrgeam2Nnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], workspace: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* workspace)"""
    @_overload
    @staticmethod
    def hipsparseXcsrgeam2Nnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], workspace: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrgeamNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def hipsparseXcsrgeamNnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrgemm2Nnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_csrgemm2Info], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, const csrgemm2Info_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseXcsrgemm2Nnz(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_csrgemm2Info], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrgemmNnz(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def hipsparseXcsrgemmNnz(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsric02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csric02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXcsric02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csric02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrilu02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXcsrilu02_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrsm2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrsm2Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t handle, csrsm2Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXcsrsm2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrsm2Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseXcsrsort(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, const int* csrRowPtr, int* csrColInd, int* P, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseXcsrsort_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseXcsrsort_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXcsrsv2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrsv2Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info, int* position)"""
    @_overload
    @staticmethod
    def hipsparseXcsrsv2_zeroPivot(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrsv2Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseXgebsr2gebsrNnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrRowPtrC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, int* bsrRowPtrC, int rowBlockDimC, int colBlockDimC, int* nnzTotalDevHostPtr, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseXgebsr2gebsrNnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrRowPtrC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, nnzTotalDevHostPtr: _t.AnyOut[_int_0], buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseZaxpyi(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* alpha, const hipDoubleComplex* xVal, const int* xInd, hipDoubleComplex* y, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseZbsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseZbsric02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsric02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZbsric02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZbsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZbsrilu02(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA_valM: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZbsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZbsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.Items[_raw.struct_hipDoubleComplex], /) -> int:
        """hipsparseStatus_t hipsparseZbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, hipDoubleComplex* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseZbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_hipDoubleComplex_1], /) -> tuple[_float_0, _struct_hipDoubleComplex_1]: ...
    @_overload
    @staticmethod
    def hipsparseZbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.Items[_raw.struct_hipDoubleComplex], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseZbsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_hipDoubleComplex_0], /) -> _struct_hipDoubleComplex_0: ...
    @staticmethod
    def hipsparseZbsrmm(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
    @staticmethod
    def hipsparseZbsrmv(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
    @staticmethod
    def hipsparseZbsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZbsrsm2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZbsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, transX: _t.Int, mb: _t.Int, nrhs: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZbsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZbsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZbsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZbsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, bsrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const hipDoubleComplex* f, hipDoubleComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZbsrxmv(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, trans: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrMaskPtr: _t.IntPointer | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrEndPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descr, const hipDoubleComplex* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
    @staticmethod
    def hipsparseZcsc2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, cscVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* cscVal, const int* cscRowInd, const int* cscColPtr, hipDoubleComplex* A, int ld)"""
    @staticmethod
    def hipsparseZcsr2bsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC)"""
    @staticmethod
    def hipsparseZcsr2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrSortedVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, cscSortedVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, cscSortedRowInd: _t.IntPointer | _t.Device, cscSortedColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz, const hipDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, hipDoubleComplex* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseZcsr2csr_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrColIndA: _t.IntPointer | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrColIndC: _t.IntPointer | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, tol: _raw.struct_hipDoubleComplex, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2csr_compress(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, hipDoubleComplex* csrValC, int* csrColIndC, int* csrRowPtrC, hipDoubleComplex tol)"""
    @staticmethod
    def hipsparseZcsr2csru(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def hipsparseZcsr2dense(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ld: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, hipDoubleComplex* A, int ld)"""
    @staticmethod
    def hipsparseZcsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, bsr_descr: _t.VoidPointer | _t.Buffer, bsrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pbuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, hipDoubleComplex* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dir: _t.Int, m: _t.Int, n: _t.Int, csr_descr: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsr2hyb(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, hybA: _t.VoidPointer | _t.Buffer, userEllWidth: _t.Int, partitionType: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZcsr2hyb(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType)"""
    @_overload
    @staticmethod
    def hipsparseZcsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrcolor(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def hipsparseZcsrcolor(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.VoidPointer | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsrgeam(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZcsrgeam(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseZcsrgeam2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipDoubleComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrgeam2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrSortedValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsrgemm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, const int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseZcsrgemm2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrValD: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const hipDoubleComplex* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrgemm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, nnzA: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, descrB: _t.VoidPointer | _t.Buffer, nnzB: _t.Int, csrRowPtrB: _t.IntPointer | _t.Device, csrColIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrD: _t.VoidPointer | _t.Buffer, nnzD: _t.Int, csrRowPtrD: _t.IntPointer | _t.Device, csrColIndD: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrgemm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsric02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZcsric02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsric02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZcsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsric02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsrilu02(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA_valM: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZcsrilu02_analysis(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_bufferSize(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.Items[_raw.struct_hipDoubleComplex], /) -> int:
        """hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, hipDoubleComplex* boost_val)"""
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_hipDoubleComplex_1], /) -> tuple[_float_0, _struct_hipDoubleComplex_1]: ...
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.Items[_raw.struct_hipDoubleComplex], /) -> _float_0: ...
    @_overload
    @staticmethod
    def hipsparseZcsrilu02_numericBoost(handle: _t.VoidPointer | _t.Buffer, info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_hipDoubleComplex_0], /) -> _struct_hipDoubleComplex_0: ...
    @staticmethod
    def hipsparseZcsrmm(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
    @staticmethod
    def hipsparseZcsrmm2(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, transB: _t.Int, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
    @staticmethod
    def hipsparseZcsrmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
    @staticmethod
    def hipsparseZcsrsm2_analysis(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrsm2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsrsm2_solve(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, transA: _t.Int, transB: _t.Int, m: _t.Int, nrhs: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, info: _t.PointerTo[_raw.struct_csrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrsm2_solve(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZcsrsv2_analysis(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrsv2_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZcsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsrsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZcsrsv2_solve(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrsv2Info], f: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const hipDoubleComplex* f, hipDoubleComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def hipsparseZcsru2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZcsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZcsru2csr_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZdense2csc(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ld: _t.Int, nnzPerColumn: _t.IntPointer | _t.Device, cscVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, cscRowInd: _t.IntPointer | _t.Device, cscColPtr: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* A, int ld, const int* nnzPerColumn, hipDoubleComplex* cscVal, int* cscRowInd, int* cscColPtr)"""
    @staticmethod
    def hipsparseZdense2csr(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, descr: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ld: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* A, int ld, const int* nnzPerRow, hipDoubleComplex* csrVal, int* csrRowPtr, int* csrColInd)"""
    @_overload
    @staticmethod
    def hipsparseZdotci(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, result: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.Items[_raw.struct_hipDoubleComplex], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, const hipDoubleComplex* y, hipDoubleComplex* result, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseZdotci(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, result: _t.AnyOut[_struct_hipDoubleComplex_0], idxBase: _t.Int, /) -> _struct_hipDoubleComplex_0: ...
    @_overload
    @staticmethod
    def hipsparseZdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, result: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.Items[_raw.struct_hipDoubleComplex], idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, const hipDoubleComplex* y, hipDoubleComplex* result, hipsparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def hipsparseZdoti(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, result: _t.AnyOut[_struct_hipDoubleComplex_0], idxBase: _t.Int, /) -> _struct_hipDoubleComplex_0: ...
    @staticmethod
    def hipsparseZgebsr2csr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.VoidPointer | _t.Buffer, csrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrC: _t.IntPointer | _t.Device, csrColIndC: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC)"""
    @staticmethod
    def hipsparseZgebsr2gebsc(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, temp_buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipDoubleComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, hipDoubleComplex* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer)"""
    @_overload
    @staticmethod
    def hipsparseZgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipDoubleComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgebsr2gebsc_bufferSize(handle: _t.VoidPointer | _t.Buffer, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtr: _t.IntPointer | _t.Device, bsrColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZgebsr2gebsr(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.VoidPointer | _t.Buffer, bsrValC: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrC: _t.IntPointer | _t.Device, bsrColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, hipDoubleComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer)"""
    @_overload
    @staticmethod
    def hipsparseZgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgebsr2gebsr_bufferSize(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.VoidPointer | _t.Buffer, bsrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, bsrRowPtrA: _t.IntPointer | _t.Device, bsrColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZgemmi(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, k: _t.Int, nnz: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, cscValB: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, cscColPtrB: _t.IntPointer | _t.Device, cscRowIndB: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], C: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldc: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZgemmi(hipsparseHandle_t handle, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, const hipDoubleComplex* cscValB, const int* cscColPtrB, const int* cscRowIndB, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc)"""
    @staticmethod
    def hipsparseZgemvi(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, nnz: _t.Int, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, int nnz, const hipDoubleComplex* x, const int* xInd, const hipDoubleComplex* beta, hipDoubleComplex* y, hipsparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgemvi_bufferSize(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZgpsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, dw: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipDoubleComplex* ds, hipDoubleComplex* dl, hipDoubleComplex* d, hipDoubleComplex* du, hipDoubleComplex* dw, hipDoubleComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, dw: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex* ds, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* dw, const hipDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgpsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, dw: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZgthr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* y, hipDoubleComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseZgthrz(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t handle, int nnz, hipDoubleComplex* y, hipDoubleComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase)"""
    @staticmethod
    def hipsparseZgtsv2(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* B, int ldb, void* pBuffer)"""
    @staticmethod
    def hipsparseZgtsv2StridedBatch(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgtsv2StridedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgtsv2_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZgtsv2_nopivot(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* B, int ldb, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgtsv2_nopivot_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, B: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, ldb: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZgtsvInterleavedBatch(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipDoubleComplex* dl, hipDoubleComplex* d, hipDoubleComplex* du, hipDoubleComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def hipsparseZgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def hipsparseZgtsvInterleavedBatch_bufferSizeExt(handle: _t.VoidPointer | _t.Buffer, algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, d: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, du: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def hipsparseZhyb2csr(handle: _t.VoidPointer | _t.Buffer, descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, csrSortedValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZhyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, hipDoubleComplex* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA)"""
    @staticmethod
    def hipsparseZhybmv(handle: _t.VoidPointer | _t.Buffer, transA: _t.Int, alpha: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], descrA: _t.VoidPointer | _t.Buffer, hybA: _t.VoidPointer | _t.Buffer, x: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, beta: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device | _t.ConstItems[_raw.struct_hipDoubleComplex], y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, /) -> int:
        """hipsparseStatus_t hipsparseZhybmv(hipsparseHandle_t handle, hipsparseOperation_t transA, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y)"""
    @_overload
    @staticmethod
    def hipsparseZnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def hipsparseZnnz(handle: _t.VoidPointer | _t.Buffer, dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.VoidPointer | _t.Buffer, A: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, lda: _t.Int, nnzPerRowColumn: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hipsparseZnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _raw.struct_hipDoubleComplex, /) -> int:
        """hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, hipDoubleComplex tol)"""
    @_overload
    @staticmethod
    def hipsparseZnnz_compress(handle: _t.VoidPointer | _t.Buffer, m: _t.Int, descrA: _t.VoidPointer | _t.Buffer, csrValA: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, csrRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _raw.struct_hipDoubleComplex, /) -> _int_0: ...
    @staticmethod
    def hipsparseZsctr(handle: _t.VoidPointer | _t.Buffer, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, xInd: _t.IntPointer | _t.Device, y: _t.PointerTo[_raw.struct_hipDoubleComplex] | _t.Device, idxBase: _t.Int, /) -> int:
        """hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, hipDoubleComplex* y, hipsparseIndexBase_t idxBase)"""
    int64_t = _raw.int64_t
    pruneInfo_t = _raw.pruneInfo_t
    size_t = _raw.size_t
    struct_bsric02Info = _raw.struct_bsric02Info
    struct_bsrilu02Info = _raw.struct_bsrilu02Info
    struct_bsrsm2Info = _raw.struct_bsrsm2Info
    struct_bsrsv2Info = _raw.struct_bsrsv2Info
    struct_csrgemm2Info = _raw.struct_csrgemm2Info
    struct_csric02Info = _raw.struct_csric02Info
    struct_csrilu02Info = _raw.struct_csrilu02Info
    struct_csrsm2Info = _raw.struct_csrsm2Info
    struct_csrsv2Info = _raw.struct_csrsv2Info
    struct_csru2csrInfo = _raw.struct_csru2csrInfo
    struct_hipDoubleComplex = _raw.struct_hipDoubleComplex
    struct_hipFloatComplex = _raw.struct_hipFloatComplex
    struct_hipsparseBfloat16_public = _raw.struct_hipsparseBfloat16_public
    struct_hipsparseSpGEMMDescr = _raw.struct_hipsparseSpGEMMDescr
    struct_hipsparseSpMatDescr_st = _raw.struct_hipsparseSpMatDescr_st
    struct_hipsparseSpSMDescr = _raw.struct_hipsparseSpSMDescr
    struct_hipsparseSpSVDescr = _raw.struct_hipsparseSpSVDescr
    struct_ihipStream_t = _raw.struct_ihipStream_t
    struct_pruneInfo = _raw.struct_pruneInfo
    uint16_t = _raw.uint16_t

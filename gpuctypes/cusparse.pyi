# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import cusparse as _raw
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
CUSPARSE_ACTION_NUMERIC: int
CUSPARSE_ACTION_SYMBOLIC: int
CUSPARSE_COLOR_ALG0: int
CUSPARSE_COLOR_ALG1: int
CUSPARSE_CSR2CSC_ALG1: int
CUSPARSE_CSR2CSC_ALG_DEFAULT: int
CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: int
CUSPARSE_DIAG_TYPE_NON_UNIT: int
CUSPARSE_DIAG_TYPE_UNIT: int
CUSPARSE_DIRECTION_COLUMN: int
CUSPARSE_DIRECTION_ROW: int
CUSPARSE_FILL_MODE_LOWER: int
CUSPARSE_FILL_MODE_UPPER: int
CUSPARSE_FORMAT_BLOCKED_ELL: int
CUSPARSE_FORMAT_BSR: int
CUSPARSE_FORMAT_COO: int
CUSPARSE_FORMAT_CSC: int
CUSPARSE_FORMAT_CSR: int
CUSPARSE_FORMAT_SLICED_ELLPACK: int
CUSPARSE_INDEX_16U: int
CUSPARSE_INDEX_32I: int
CUSPARSE_INDEX_64I: int
CUSPARSE_INDEX_BASE_ONE: int
CUSPARSE_INDEX_BASE_ZERO: int
CUSPARSE_MATRIX_TYPE_GENERAL: int
CUSPARSE_MATRIX_TYPE_HERMITIAN: int
CUSPARSE_MATRIX_TYPE_SYMMETRIC: int
CUSPARSE_MATRIX_TYPE_TRIANGULAR: int
CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: int
CUSPARSE_OPERATION_NON_TRANSPOSE: int
CUSPARSE_OPERATION_TRANSPOSE: int
CUSPARSE_ORDER_COL: int
CUSPARSE_ORDER_ROW: int
CUSPARSE_POINTER_MODE_DEVICE: int
CUSPARSE_POINTER_MODE_HOST: int
CUSPARSE_SDDMM_ALG_DEFAULT: int
CUSPARSE_SOLVE_POLICY_NO_LEVEL: int
CUSPARSE_SOLVE_POLICY_USE_LEVEL: int
CUSPARSE_SPARSETODENSE_ALG_DEFAULT: int
CUSPARSE_SPGEMM_ALG1: int
CUSPARSE_SPGEMM_ALG2: int
CUSPARSE_SPGEMM_ALG3: int
CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: int
CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: int
CUSPARSE_SPGEMM_DEFAULT: int
CUSPARSE_SPMAT_DIAG_TYPE: int
CUSPARSE_SPMAT_FILL_MODE: int
CUSPARSE_SPMM_ALG_DEFAULT: int
CUSPARSE_SPMM_BLOCKED_ELL_ALG1: int
CUSPARSE_SPMM_BSR_ALG1: int
CUSPARSE_SPMM_COO_ALG1: int
CUSPARSE_SPMM_COO_ALG2: int
CUSPARSE_SPMM_COO_ALG3: int
CUSPARSE_SPMM_COO_ALG4: int
CUSPARSE_SPMM_CSR_ALG1: int
CUSPARSE_SPMM_CSR_ALG2: int
CUSPARSE_SPMM_CSR_ALG3: int
CUSPARSE_SPMM_OP_ALG_DEFAULT: int
CUSPARSE_SPMV_ALG_DEFAULT: int
CUSPARSE_SPMV_BSR_ALG1: int
CUSPARSE_SPMV_COO_ALG1: int
CUSPARSE_SPMV_COO_ALG2: int
CUSPARSE_SPMV_CSR_ALG1: int
CUSPARSE_SPMV_CSR_ALG2: int
CUSPARSE_SPMV_SELL_ALG1: int
CUSPARSE_SPSM_ALG_DEFAULT: int
CUSPARSE_SPSM_UPDATE_DIAGONAL: int
CUSPARSE_SPSM_UPDATE_GENERAL: int
CUSPARSE_SPSV_ALG_DEFAULT: int
CUSPARSE_SPSV_UPDATE_DIAGONAL: int
CUSPARSE_SPSV_UPDATE_GENERAL: int
CUSPARSE_STATUS_ALLOC_FAILED: int
CUSPARSE_STATUS_ARCH_MISMATCH: int
CUSPARSE_STATUS_EXECUTION_FAILED: int
CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: int
CUSPARSE_STATUS_INTERNAL_ERROR: int
CUSPARSE_STATUS_INVALID_VALUE: int
CUSPARSE_STATUS_MAPPING_ERROR: int
CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
CUSPARSE_STATUS_NOT_INITIALIZED: int
CUSPARSE_STATUS_NOT_SUPPORTED: int
CUSPARSE_STATUS_SUCCESS: int
CUSPARSE_STATUS_ZERO_PIVOT: int
CUSPARSE_VERSION: int
CUSPARSE_VER_BUILD: int
CUSPARSE_VER_MAJOR: int
CUSPARSE_VER_MINOR: int
CUSPARSE_VER_PATCH: int
FILE: _t.TypeAlias = struct__IO_FILE
MAJOR_VERSION: int
MINOR_VERSION: int
PATCH_LEVEL: int
bsric02Info_t: _t.TypeAlias = _t.Handle[struct_bsric02Info]
bsrilu02Info_t: _t.TypeAlias = _t.Handle[struct_bsrilu02Info]
bsrsm2Info_t: _t.TypeAlias = _t.Handle[struct_bsrsm2Info]
bsrsv2Info_t: _t.TypeAlias = _t.Handle[struct_bsrsv2Info]
csric02Info_t: _t.TypeAlias = _t.Handle[struct_csric02Info]
csrilu02Info_t: _t.TypeAlias = _t.Handle[struct_csrilu02Info]
csru2csrInfo_t: _t.TypeAlias = _t.Handle[struct_csru2csrInfo]
cuComplex: _t.TypeAlias = struct_float2
cuDoubleComplex: _t.TypeAlias = struct_double2
cuFloatComplex: _t.TypeAlias = struct_float2
cudaDataType: _t.TypeAlias = _c.c_uint32
cudaDataType__enumvalues: dict[int, str]
cudaDataType_t: _t.TypeAlias = _c.c_uint32
cudaDataType_t__enumvalues: dict[int, str]
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
cusparseAction_t: _t.TypeAlias = _c.c_uint32
cusparseAction_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseAxpby(handle: _t.PointerTo[struct_cusparseContext], alpha: _t.VoidPointer, vecX: _t.PointerTo[struct_cusparseSpVecDescr], beta: _t.VoidPointer, vecY: _t.PointerTo[struct_cusparseDnVecDescr], /) -> int:
    """cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void* alpha, cusparseConstSpVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY)"""
@_t.c_function
def cusparseBlockedEllGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, ellBlockSize: _t.IntPointer, ellCols: _t.IntPointer, ellColInd: _t.PointerTo[_c.c_void_p], ellValue: _t.PointerTo[_c.c_void_p], ellIdxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseBlockedEllGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, void** ellColInd, void** ellValue, cusparseIndexType_t* ellIdxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseBsrSetStridedBatch(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], batchCount: _t.Int, offsetsBatchStride: _t.Int, columnsBatchStride: _t.Int, ValuesBatchStride: _t.Int, /) -> int:
    """cusparseStatus_t cusparseBsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsBatchStride, int64_t ValuesBatchStride)"""
@_t.c_function
def cusparseCbsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_float2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseCbsric02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
@_t.c_function
def cusparseCbsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCbsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseCbsrilu02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCbsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseCbsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_float2], /) -> int:
    """cusparseStatus_t cusparseCbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, cuComplex* boost_val)"""
@_t.c_function
def cusparseCbsrmm(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, B: _t.PointerTo[struct_float2], ldb: _t.Int, beta: _t.PointerTo[struct_float2], C: _t.PointerTo[struct_float2], ldc: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const cuComplex* B, const int ldb, const cuComplex* beta, cuComplex* C, int ldc)"""
@_t.c_function
def cusparseCbsrmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_float2], beta: _t.PointerTo[struct_float2], y: _t.PointerTo[struct_float2], /) -> int:
    """cusparseStatus_t cusparseCbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cuComplex* x, const cuComplex* beta, cuComplex* y)"""
@_t.c_function
def cusparseCbsrsm2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsrsm2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCbsrsm2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseCbsrsm2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.PointerTo[struct_float2], ldb: _t.Int, X: _t.PointerTo[struct_float2], ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const cuComplex* B, int ldb, cuComplex* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsrsv2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsrsv2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCbsrsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseCbsrsv2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuComplex* f, cuComplex* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCbsrxmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedMaskPtrA: _t.IntPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedEndPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_float2], beta: _t.PointerTo[struct_float2], y: _t.PointerTo[struct_float2], /) -> int:
    """cusparseStatus_t cusparseCbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const cuComplex* x, const cuComplex* beta, cuComplex* y)"""
@_t.c_function
def cusparseCcsr2bsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[struct_float2], bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
@_t.c_function
def cusparseCcsr2csr_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedColIndA: _t.IntPointer, csrSortedRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrSortedValC: _t.PointerTo[struct_float2], csrSortedColIndC: _t.IntPointer, csrSortedRowPtrC: _t.IntPointer, tol: struct_float2, /) -> int:
    """cusparseStatus_t cusparseCcsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, cuComplex* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, cuComplex tol)"""
@_t.c_function
def cusparseCcsr2csru(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseCcsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[struct_float2], bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
@_t.c_function
def cusparseCcsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseCcsrcolor(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, fractionToColor: _t.FloatPointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.PointerTo[struct_cusparseColorInfo], /) -> int:
    """cusparseStatus_t cusparseCcsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
@_t.c_function
def cusparseCcsrgeam2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_float2], descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_float2], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_float2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsrgeam2(cusparseHandle_t handle, int m, int n, const cuComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseCcsrgeam2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_float2], descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_float2], descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_float2], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_float2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const cuComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCcsric02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCcsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCcsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCcsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[struct_float2], csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseCcsrilu02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCcsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseCcsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCcsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[struct_float2], csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseCcsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_float2], /) -> int:
    """cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, cuComplex* boost_val)"""
@_t.c_function
def cusparseCcsru2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseCcsru2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[struct_float2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCgebsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_float2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseCgebsr2gebsc(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[struct_float2], bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, cuComplex* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseCgebsr2gebsc_bufferSize(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[struct_float2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseCgebsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[struct_float2], bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
@_t.c_function
def cusparseCgebsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_float2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
@_t.c_function
def cusparseCgemvi(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_float2], A: _t.PointerTo[struct_float2], lda: _t.Int, nnz: _t.Int, xVal: _t.PointerTo[struct_float2], xInd: _t.IntPointer, beta: _t.PointerTo[struct_float2], y: _t.PointerTo[struct_float2], idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const cuComplex* alpha, const cuComplex* A, int lda, int nnz, const cuComplex* xVal, const int* xInd, const cuComplex* beta, cuComplex* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseCgemvi_bufferSize(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
@_t.c_function
def cusparseCgpsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_float2], dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], dw: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex* ds, cuComplex* dl, cuComplex* d, cuComplex* du, cuComplex* dw, cuComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseCgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_float2], dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], dw: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuComplex* ds, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* dw, const cuComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCgtsv2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], B: _t.PointerTo[struct_float2], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsv2(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseCgtsv2StridedBatch(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def cusparseCgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseCgtsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], B: _t.PointerTo[struct_float2], ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseCgtsv2_nopivot(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], B: _t.PointerTo[struct_float2], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseCgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], B: _t.PointerTo[struct_float2], ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseCgtsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex* dl, cuComplex* d, cuComplex* du, cuComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseCgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_float2], d: _t.PointerTo[struct_float2], du: _t.PointerTo[struct_float2], x: _t.PointerTo[struct_float2], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseCnnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], A: _t.PointerTo[struct_float2], lda: _t.Int, nnzPerRowCol: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
@_t.c_function
def cusparseCnnz_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_float2], csrSortedRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: struct_float2, /) -> int:
    """cusparseStatus_t cusparseCnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, cuComplex tol)"""
cusparseColorAlg_t: _t.TypeAlias = _c.c_uint32
cusparseColorAlg_t__enumvalues: dict[int, str]
cusparseColorInfo_t: _t.TypeAlias = _t.Handle[struct_cusparseColorInfo]
@_t.c_function
def cusparseConstBlockedEllGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, ellBlockSize: _t.IntPointer, ellCols: _t.IntPointer, ellColInd: _t.PointerTo[_c.c_void_p], ellValue: _t.PointerTo[_c.c_void_p], ellIdxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, const void** ellColInd, const void** ellValue, cusparseIndexType_t* ellIdxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseConstCooGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cooRowInd: _t.PointerTo[_c.c_void_p], cooColInd: _t.PointerTo[_c.c_void_p], cooValues: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cooRowInd, const void** cooColInd, const void** cooValues, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseConstCscGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cscColOffsets: _t.PointerTo[_c.c_void_p], cscRowInd: _t.PointerTo[_c.c_void_p], cscValues: _t.PointerTo[_c.c_void_p], cscColOffsetsType: _t.IntPointer, cscRowIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cscColOffsets, const void** cscRowInd, const void** cscValues, cusparseIndexType_t* cscColOffsetsType, cusparseIndexType_t* cscRowIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseConstCsrGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, csrRowOffsets: _t.PointerTo[_c.c_void_p], csrColInd: _t.PointerTo[_c.c_void_p], csrValues: _t.PointerTo[_c.c_void_p], csrRowOffsetsType: _t.IntPointer, csrColIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** csrRowOffsets, const void** csrColInd, const void** csrValues, cusparseIndexType_t* csrRowOffsetsType, cusparseIndexType_t* csrColIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
cusparseConstDnMatDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseDnMatDescr]
@_t.c_function
def cusparseConstDnMatGet(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, ld: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], type: _t.IntPointer, order: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, cudaDataType* type, cusparseOrder_t* order)"""
@_t.c_function
def cusparseConstDnMatGetValues(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t dnMatDescr, const void** values)"""
cusparseConstDnVecDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseDnVecDescr]
@_t.c_function
def cusparseConstDnVecGet(dnVecDescr: _t.PointerTo[struct_cusparseDnVecDescr], size: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t dnVecDescr, int64_t* size, const void** values, cudaDataType* valueType)"""
@_t.c_function
def cusparseConstDnVecGetValues(dnVecDescr: _t.PointerTo[struct_cusparseDnVecDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t dnVecDescr, const void** values)"""
cusparseConstSpMatDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpMatDescr]
@_t.c_function
def cusparseConstSpMatGetValues(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t spMatDescr, const void** values)"""
cusparseConstSpVecDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpVecDescr]
@_t.c_function
def cusparseConstSpVecGet(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], size: _t.IntPointer, nnz: _t.IntPointer, indices: _t.PointerTo[_c.c_void_p], values: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, const void** indices, const void** values, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseConstSpVecGetValues(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t spVecDescr, const void** values)"""
@_t.c_function
def cusparseCooGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cooRowInd: _t.PointerTo[_c.c_void_p], cooColInd: _t.PointerTo[_c.c_void_p], cooValues: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooRowInd, void** cooColInd, void** cooValues, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseCooSetPointers(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], cooRows: _t.VoidPointer, cooColumns: _t.VoidPointer, cooValues: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t spMatDescr, void* cooRows, void* cooColumns, void* cooValues)"""
@_t.c_function
def cusparseCooSetStridedBatch(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], batchCount: _t.Int, batchStride: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride)"""
@_t.c_function
def cusparseCreate(handle: _t.HandlePointer[struct_cusparseContext], /) -> int:
    """cusparseStatus_t cusparseCreate(cusparseHandle_t* handle)"""
@_t.c_function
def cusparseCreateBlockedEll(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer, ellValue: _t.VoidPointer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateBlockedEll(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, void* ellColInd, void* ellValue, cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateBsr(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], brows: _t.Int, bcols: _t.Int, bnnz: _t.Int, rowBlockSize: _t.Int, colBlockSize: _t.Int, bsrRowOffsets: _t.VoidPointer, bsrColInd: _t.VoidPointer, bsrValues: _t.VoidPointer, bsrRowOffsetsType: _t.Int, bsrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, order: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateBsr(cusparseSpMatDescr_t* spMatDescr, int64_t brows, int64_t bcols, int64_t bnnz, int64_t rowBlockSize, int64_t colBlockSize, void* bsrRowOffsets, void* bsrColInd, void* bsrValues, cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order)"""
@_t.c_function
def cusparseCreateBsric02Info(info: _t.HandlePointer[struct_bsric02Info], /) -> int:
    """cusparseStatus_t cusparseCreateBsric02Info(bsric02Info_t* info)"""
@_t.c_function
def cusparseCreateBsrilu02Info(info: _t.HandlePointer[struct_bsrilu02Info], /) -> int:
    """cusparseStatus_t cusparseCreateBsrilu02Info(bsrilu02Info_t* info)"""
@_t.c_function
def cusparseCreateBsrsm2Info(info: _t.HandlePointer[struct_bsrsm2Info], /) -> int:
    """cusparseStatus_t cusparseCreateBsrsm2Info(bsrsm2Info_t* info)"""
@_t.c_function
def cusparseCreateBsrsv2Info(info: _t.HandlePointer[struct_bsrsv2Info], /) -> int:
    """cusparseStatus_t cusparseCreateBsrsv2Info(bsrsv2Info_t* info)"""
@_t.c_function
def cusparseCreateColorInfo(info: _t.HandlePointer[struct_cusparseColorInfo], /) -> int:
    """cusparseStatus_t cusparseCreateColorInfo(cusparseColorInfo_t* info)"""
@_t.c_function
def cusparseCreateConstBlockedEll(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer, ellValue: _t.VoidPointer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstBlockedEll(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void* ellColInd, const void* ellValue, cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateConstBsr(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], brows: _t.Int, bcols: _t.Int, bnnz: _t.Int, rowBlockDim: _t.Int, colBlockDim: _t.Int, bsrRowOffsets: _t.VoidPointer, bsrColInd: _t.VoidPointer, bsrValues: _t.VoidPointer, bsrRowOffsetsType: _t.Int, bsrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, order: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstBsr(cusparseConstSpMatDescr_t* spMatDescr, int64_t brows, int64_t bcols, int64_t bnnz, int64_t rowBlockDim, int64_t colBlockDim, const void* bsrRowOffsets, const void* bsrColInd, const void* bsrValues, cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order)"""
@_t.c_function
def cusparseCreateConstCoo(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer, cooColInd: _t.VoidPointer, cooValues: _t.VoidPointer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cooRowInd, const void* cooColInd, const void* cooValues, cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateConstCsc(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer, cscRowInd: _t.VoidPointer, cscValues: _t.VoidPointer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cscColOffsets, const void* cscRowInd, const void* cscValues, cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateConstCsr(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer, csrColInd: _t.VoidPointer, csrValues: _t.VoidPointer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* csrRowOffsets, const void* csrColInd, const void* csrValues, cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateConstDnMat(dnMatDescr: _t.HandlePointer[struct_cusparseDnMatDescr], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer, valueType: _t.Int, order: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, const void* values, cudaDataType valueType, cusparseOrder_t order)"""
@_t.c_function
def cusparseCreateConstDnVec(dnVecDescr: _t.HandlePointer[struct_cusparseDnVecDescr], size: _t.Int, values: _t.VoidPointer, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t* dnVecDescr, int64_t size, const void* values, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateConstSlicedEll(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, sellValuesSize: _t.Int, sliceSize: _t.Int, sellSliceOffsets: _t.VoidPointer, sellColInd: _t.VoidPointer, sellValues: _t.VoidPointer, sellSliceOffsetsType: _t.Int, sellColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstSlicedEll(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, const void* sellSliceOffsets, const void* sellColInd, const void* sellValues, cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateConstSpVec(spVecDescr: _t.HandlePointer[struct_cusparseSpVecDescr], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer, values: _t.VoidPointer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, const void* indices, const void* values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateCoo(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer, cooColInd: _t.VoidPointer, cooValues: _t.VoidPointer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooRowInd, void* cooColInd, void* cooValues, cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateCsc(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer, cscRowInd: _t.VoidPointer, cscValues: _t.VoidPointer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cscColOffsets, void* cscRowInd, void* cscValues, cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateCsr(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer, csrColInd: _t.VoidPointer, csrValues: _t.VoidPointer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* csrRowOffsets, void* csrColInd, void* csrValues, cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateCsric02Info(info: _t.HandlePointer[struct_csric02Info], /) -> int:
    """cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t* info)"""
@_t.c_function
def cusparseCreateCsrilu02Info(info: _t.HandlePointer[struct_csrilu02Info], /) -> int:
    """cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t* info)"""
@_t.c_function
def cusparseCreateCsru2csrInfo(info: _t.HandlePointer[struct_csru2csrInfo], /) -> int:
    """cusparseStatus_t cusparseCreateCsru2csrInfo(csru2csrInfo_t* info)"""
@_t.c_function
def cusparseCreateDnMat(dnMatDescr: _t.HandlePointer[struct_cusparseDnMatDescr], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer, valueType: _t.Int, order: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, void* values, cudaDataType valueType, cusparseOrder_t order)"""
@_t.c_function
def cusparseCreateDnVec(dnVecDescr: _t.HandlePointer[struct_cusparseDnVecDescr], size: _t.Int, values: _t.VoidPointer, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t* dnVecDescr, int64_t size, void* values, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateIdentityPermutation(handle: _t.PointerTo[struct_cusparseContext], n: _t.Int, p: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle, int n, int* p)"""
@_t.c_function
def cusparseCreateMatDescr(descrA: _t.HandlePointer[struct_cusparseMatDescr], /) -> int:
    """cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t* descrA)"""
@_t.c_function
def cusparseCreatePruneInfo(info: _t.HandlePointer[struct_pruneInfo], /) -> int:
    """cusparseStatus_t cusparseCreatePruneInfo(pruneInfo_t* info)"""
@_t.c_function
def cusparseCreateSlicedEll(spMatDescr: _t.HandlePointer[struct_cusparseSpMatDescr], rows: _t.Int, cols: _t.Int, nnz: _t.Int, sellValuesSize: _t.Int, sliceSize: _t.Int, sellSliceOffsets: _t.VoidPointer, sellColInd: _t.VoidPointer, sellValues: _t.VoidPointer, sellSliceOffsetsType: _t.Int, sellColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateSlicedEll(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, void* sellSliceOffsets, void* sellColInd, void* sellValues, cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCreateSpVec(spVecDescr: _t.HandlePointer[struct_cusparseSpVecDescr], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer, values: _t.VoidPointer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, void* indices, void* values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
@_t.c_function
def cusparseCscGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, cscColOffsets: _t.PointerTo[_c.c_void_p], cscRowInd: _t.PointerTo[_c.c_void_p], cscValues: _t.PointerTo[_c.c_void_p], cscColOffsetsType: _t.IntPointer, cscRowIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cscColOffsets, void** cscRowInd, void** cscValues, cusparseIndexType_t* cscColOffsetsType, cusparseIndexType_t* cscRowIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseCscSetPointers(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], cscColOffsets: _t.VoidPointer, cscRowInd: _t.VoidPointer, cscValues: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t spMatDescr, void* cscColOffsets, void* cscRowInd, void* cscValues)"""
cusparseCsr2CscAlg_t: _t.TypeAlias = _c.c_uint32
cusparseCsr2CscAlg_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseCsr2cscEx2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, cscVal: _t.VoidPointer, cscColPtr: _t.IntPointer, cscRowInd: _t.IntPointer, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, buffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, cudaDataType valType, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, void* buffer)"""
@_t.c_function
def cusparseCsr2cscEx2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, cscVal: _t.VoidPointer, cscColPtr: _t.IntPointer, cscRowInd: _t.IntPointer, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, cudaDataType valType, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, size_t* bufferSize)"""
@_t.c_function
def cusparseCsrGet(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, csrRowOffsets: _t.PointerTo[_c.c_void_p], csrColInd: _t.PointerTo[_c.c_void_p], csrValues: _t.PointerTo[_c.c_void_p], csrRowOffsetsType: _t.IntPointer, csrColIndType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** csrRowOffsets, void** csrColInd, void** csrValues, cusparseIndexType_t* csrRowOffsetsType, cusparseIndexType_t* csrColIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseCsrSetPointers(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], csrRowOffsets: _t.VoidPointer, csrColInd: _t.VoidPointer, csrValues: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t spMatDescr, void* csrRowOffsets, void* csrColInd, void* csrValues)"""
@_t.c_function
def cusparseCsrSetStridedBatch(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], batchCount: _t.Int, offsetsBatchStride: _t.Int, columnsValuesBatchStride: _t.Int, /) -> int:
    """cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsValuesBatchStride)"""
@_t.c_function
def cusparseDbsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseDbsric02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
@_t.c_function
def cusparseDbsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDbsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseDbsrilu02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDbsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseDbsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.DoublePointer, /) -> int:
    """cusparseStatus_t cusparseDbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
@_t.c_function
def cusparseDbsrmm(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, B: _t.DoublePointer, ldb: _t.Int, beta: _t.DoublePointer, C: _t.DoublePointer, ldc: _t.Int, /) -> int:
    """cusparseStatus_t cusparseDbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const double* B, const int ldb, const double* beta, double* C, int ldc)"""
@_t.c_function
def cusparseDbsrmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.DoublePointer, beta: _t.DoublePointer, y: _t.DoublePointer, /) -> int:
    """cusparseStatus_t cusparseDbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y)"""
@_t.c_function
def cusparseDbsrsm2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsrsm2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDbsrsm2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseDbsrsm2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.DoublePointer, ldb: _t.Int, X: _t.DoublePointer, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const double* B, int ldb, double* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsrsv2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsrsv2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDbsrsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseDbsrsv2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.DoublePointer, x: _t.DoublePointer, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double* f, double* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDbsrxmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedMaskPtrA: _t.IntPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedEndPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.DoublePointer, beta: _t.DoublePointer, y: _t.DoublePointer, /) -> int:
    """cusparseStatus_t cusparseDbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y)"""
@_t.c_function
def cusparseDcsr2bsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.DoublePointer, bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
@_t.c_function
def cusparseDcsr2csr_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedColIndA: _t.IntPointer, csrSortedRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrSortedValC: _t.DoublePointer, csrSortedColIndC: _t.IntPointer, csrSortedRowPtrC: _t.IntPointer, tol: _t.Float, /) -> int:
    """cusparseStatus_t cusparseDcsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, double* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, double tol)"""
@_t.c_function
def cusparseDcsr2csru(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseDcsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.DoublePointer, bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
@_t.c_function
def cusparseDcsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseDcsrcolor(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, fractionToColor: _t.DoublePointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.PointerTo[struct_cusparseColorInfo], /) -> int:
    """cusparseStatus_t cusparseDcsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
@_t.c_function
def cusparseDcsrgeam2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.DoublePointer, descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.DoublePointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsrgeam2(cusparseHandle_t handle, int m, int n, const double* alpha, const cusparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const cusparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseDcsrgeam2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.DoublePointer, descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.DoublePointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* alpha, const cusparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const cusparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDcsric02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDcsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDcsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDcsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.DoublePointer, csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseDcsrilu02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDcsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseDcsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDcsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.DoublePointer, csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseDcsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.DoublePointer, /) -> int:
    """cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
@_t.c_function
def cusparseDcsru2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseDcsru2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.DoublePointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
cusparseDenseToSparseAlg_t: _t.TypeAlias = _c.c_uint32
cusparseDenseToSparseAlg_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseDenseToSparse_analysis(handle: _t.PointerTo[struct_cusparseContext], matA: _t.PointerTo[struct_cusparseDnMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* externalBuffer)"""
@_t.c_function
def cusparseDenseToSparse_bufferSize(handle: _t.PointerTo[struct_cusparseContext], matA: _t.PointerTo[struct_cusparseDnMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], alg: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, size_t* bufferSize)"""
@_t.c_function
def cusparseDenseToSparse_convert(handle: _t.PointerTo[struct_cusparseContext], matA: _t.PointerTo[struct_cusparseDnMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* externalBuffer)"""
@_t.c_function
def cusparseDestroy(handle: _t.PointerTo[struct_cusparseContext], /) -> int:
    """cusparseStatus_t cusparseDestroy(cusparseHandle_t handle)"""
@_t.c_function
def cusparseDestroyBsric02Info(info: _t.PointerTo[struct_bsric02Info], /) -> int:
    """cusparseStatus_t cusparseDestroyBsric02Info(bsric02Info_t info)"""
@_t.c_function
def cusparseDestroyBsrilu02Info(info: _t.PointerTo[struct_bsrilu02Info], /) -> int:
    """cusparseStatus_t cusparseDestroyBsrilu02Info(bsrilu02Info_t info)"""
@_t.c_function
def cusparseDestroyBsrsm2Info(info: _t.PointerTo[struct_bsrsm2Info], /) -> int:
    """cusparseStatus_t cusparseDestroyBsrsm2Info(bsrsm2Info_t info)"""
@_t.c_function
def cusparseDestroyBsrsv2Info(info: _t.PointerTo[struct_bsrsv2Info], /) -> int:
    """cusparseStatus_t cusparseDestroyBsrsv2Info(bsrsv2Info_t info)"""
@_t.c_function
def cusparseDestroyColorInfo(info: _t.PointerTo[struct_cusparseColorInfo], /) -> int:
    """cusparseStatus_t cusparseDestroyColorInfo(cusparseColorInfo_t info)"""
@_t.c_function
def cusparseDestroyCsric02Info(info: _t.PointerTo[struct_csric02Info], /) -> int:
    """cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t info)"""
@_t.c_function
def cusparseDestroyCsrilu02Info(info: _t.PointerTo[struct_csrilu02Info], /) -> int:
    """cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info)"""
@_t.c_function
def cusparseDestroyCsru2csrInfo(info: _t.PointerTo[struct_csru2csrInfo], /) -> int:
    """cusparseStatus_t cusparseDestroyCsru2csrInfo(csru2csrInfo_t info)"""
@_t.c_function
def cusparseDestroyDnMat(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], /) -> int:
    """cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t dnMatDescr)"""
@_t.c_function
def cusparseDestroyDnVec(dnVecDescr: _t.PointerTo[struct_cusparseDnVecDescr], /) -> int:
    """cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t dnVecDescr)"""
@_t.c_function
def cusparseDestroyMatDescr(descrA: _t.PointerTo[struct_cusparseMatDescr], /) -> int:
    """cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t descrA)"""
@_t.c_function
def cusparseDestroyPruneInfo(info: _t.PointerTo[struct_pruneInfo], /) -> int:
    """cusparseStatus_t cusparseDestroyPruneInfo(pruneInfo_t info)"""
@_t.c_function
def cusparseDestroySpMat(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], /) -> int:
    """cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t spMatDescr)"""
@_t.c_function
def cusparseDestroySpVec(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], /) -> int:
    """cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t spVecDescr)"""
@_t.c_function
def cusparseDgebsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseDgebsr2gebsc(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.DoublePointer, bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, double* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseDgebsr2gebsc_bufferSize(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseDgebsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.DoublePointer, bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
@_t.c_function
def cusparseDgebsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
@_t.c_function
def cusparseDgemvi(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer, A: _t.DoublePointer, lda: _t.Int, nnz: _t.Int, xVal: _t.DoublePointer, xInd: _t.IntPointer, beta: _t.DoublePointer, y: _t.DoublePointer, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const double* alpha, const double* A, int lda, int nnz, const double* xVal, const int* xInd, const double* beta, double* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseDgemvi_bufferSize(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
@_t.c_function
def cusparseDgpsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.DoublePointer, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, dw: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double* ds, double* dl, double* d, double* du, double* dw, double* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseDgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.DoublePointer, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, dw: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const double* ds, const double* dl, const double* d, const double* du, const double* dw, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDgtsv2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsv2(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseDgtsv2StridedBatch(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsv2StridedBatch(cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def cusparseDgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseDgtsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseDgtsv2_nopivot(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseDgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, B: _t.DoublePointer, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseDgtsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double* dl, double* d, double* du, double* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseDgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.DoublePointer, d: _t.DoublePointer, du: _t.DoublePointer, x: _t.DoublePointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
cusparseDiagType_t: _t.TypeAlias = _c.c_uint32
cusparseDiagType_t__enumvalues: dict[int, str]
cusparseDirection_t: _t.TypeAlias = _c.c_uint32
cusparseDirection_t__enumvalues: dict[int, str]
cusparseDnMatDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseDnMatDescr]
@_t.c_function
def cusparseDnMatGet(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, ld: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], type: _t.IntPointer, order: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, void** values, cudaDataType* type, cusparseOrder_t* order)"""
@_t.c_function
def cusparseDnMatGetStridedBatch(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], batchCount: _t.IntPointer, batchStride: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t dnMatDescr, int* batchCount, int64_t* batchStride)"""
@_t.c_function
def cusparseDnMatGetValues(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t dnMatDescr, void** values)"""
@_t.c_function
def cusparseDnMatSetStridedBatch(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], batchCount: _t.Int, batchStride: _t.Int, /) -> int:
    """cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride)"""
@_t.c_function
def cusparseDnMatSetValues(dnMatDescr: _t.PointerTo[struct_cusparseDnMatDescr], values: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t dnMatDescr, void* values)"""
cusparseDnVecDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseDnVecDescr]
@_t.c_function
def cusparseDnVecGet(dnVecDescr: _t.PointerTo[struct_cusparseDnVecDescr], size: _t.IntPointer, values: _t.PointerTo[_c.c_void_p], valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t dnVecDescr, int64_t* size, void** values, cudaDataType* valueType)"""
@_t.c_function
def cusparseDnVecGetValues(dnVecDescr: _t.PointerTo[struct_cusparseDnVecDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t dnVecDescr, void** values)"""
@_t.c_function
def cusparseDnVecSetValues(dnVecDescr: _t.PointerTo[struct_cusparseDnVecDescr], values: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t dnVecDescr, void* values)"""
@_t.c_function
def cusparseDnnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], A: _t.DoublePointer, lda: _t.Int, nnzPerRowCol: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
@_t.c_function
def cusparseDnnz_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: _t.Float, /) -> int:
    """cusparseStatus_t cusparseDnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const double* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, double tol)"""
@_t.c_function
def cusparseDpruneCsr2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseDpruneCsr2csrByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseDpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDpruneCsr2csrNnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseDpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseDpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.DoublePointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDpruneDense2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneDense2csr(cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseDpruneDense2csrByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseDpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseDpruneDense2csrNnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseDpruneDense2csrNnzByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseDpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer, lda: _t.Int, threshold: _t.DoublePointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseDpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
cusparseFillMode_t: _t.TypeAlias = _c.c_uint32
cusparseFillMode_t__enumvalues: dict[int, str]
cusparseFormat_t: _t.TypeAlias = _c.c_uint32
cusparseFormat_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseGather(handle: _t.PointerTo[struct_cusparseContext], vecY: _t.PointerTo[struct_cusparseDnVecDescr], vecX: _t.PointerTo[struct_cusparseSpVecDescr], /) -> int:
    """cusparseStatus_t cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY, cusparseSpVecDescr_t vecX)"""
@_t.c_function
def cusparseGetErrorName(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* cusparseGetErrorName(cusparseStatus_t status)"""
@_t.c_function
def cusparseGetErrorString(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
    """const char* cusparseGetErrorString(cusparseStatus_t status)"""
@_t.c_function
def cusparseGetMatDiagType(descrA: _t.PointerTo[struct_cusparseMatDescr], /) -> int:
    """cusparseDiagType_t cusparseGetMatDiagType(const cusparseMatDescr_t descrA)"""
@_t.c_function
def cusparseGetMatFillMode(descrA: _t.PointerTo[struct_cusparseMatDescr], /) -> int:
    """cusparseFillMode_t cusparseGetMatFillMode(const cusparseMatDescr_t descrA)"""
@_t.c_function
def cusparseGetMatIndexBase(descrA: _t.PointerTo[struct_cusparseMatDescr], /) -> int:
    """cusparseIndexBase_t cusparseGetMatIndexBase(const cusparseMatDescr_t descrA)"""
@_t.c_function
def cusparseGetMatType(descrA: _t.PointerTo[struct_cusparseMatDescr], /) -> int:
    """cusparseMatrixType_t cusparseGetMatType(const cusparseMatDescr_t descrA)"""
@_t.c_function
def cusparseGetPointerMode(handle: _t.PointerTo[struct_cusparseContext], mode: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t* mode)"""
@_t.c_function
def cusparseGetProperty(type: _t.Int, value: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseGetProperty(libraryPropertyType type, int* value)"""
@_t.c_function
def cusparseGetStream(handle: _t.PointerTo[struct_cusparseContext], streamId: _t.HandlePointer[struct_CUstream_st], /) -> int:
    """cusparseStatus_t cusparseGetStream(cusparseHandle_t handle, cudaStream_t* streamId)"""
@_t.c_function
def cusparseGetVersion(handle: _t.PointerTo[struct_cusparseContext], version: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int* version)"""
cusparseHandle_t: _t.TypeAlias = _t.Handle[struct_cusparseContext]
@_t.c_function
def cusparseHpruneCsr2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct___half], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.PointerTo[struct___half], descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct __half* threshold, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseHpruneCsr2csrByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct___half], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseHpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct___half], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseHpruneCsr2csrNnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct___half], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.PointerTo[struct___half], descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct __half* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseHpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct___half], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseHpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct___half], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.PointerTo[struct___half], descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct __half* threshold, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseHpruneDense2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct___half], lda: _t.Int, threshold: _t.PointerTo[struct___half], descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneDense2csr(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, const struct __half* threshold, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseHpruneDense2csrByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct___half], lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, float percentage, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseHpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct___half], lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, float percentage, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseHpruneDense2csrNnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct___half], lda: _t.Int, threshold: _t.PointerTo[struct___half], descrC: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, const struct __half* threshold, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseHpruneDense2csrNnzByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct___half], lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseHpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[struct___half], lda: _t.Int, threshold: _t.PointerTo[struct___half], descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct___half], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseHpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, const struct __half* threshold, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
cusparseIndexBase_t: _t.TypeAlias = _c.c_uint32
cusparseIndexBase_t__enumvalues: dict[int, str]
cusparseIndexType_t: _t.TypeAlias = _c.c_uint32
cusparseIndexType_t__enumvalues: dict[int, str]
cusparseLoggerCallback_t: _t.TypeAlias = _t.Callback
@_t.c_function
def cusparseLoggerForceDisable() -> int:
    """cusparseStatus_t cusparseLoggerForceDisable(void)"""
@_t.c_function
def cusparseLoggerOpenFile(logFile: _t.CharPointer, /) -> int:
    """cusparseStatus_t cusparseLoggerOpenFile(const char* logFile)"""
@_t.c_function
def cusparseLoggerSetCallback(callback: _t.AnyCallback, /) -> int:
    """cusparseStatus_t cusparseLoggerSetCallback(cusparseLoggerCallback_t callback)"""
@_t.c_function
def cusparseLoggerSetFile(file: _t.PointerTo[struct__IO_FILE], /) -> int:
    """cusparseStatus_t cusparseLoggerSetFile(FILE* file)"""
@_t.c_function
def cusparseLoggerSetLevel(level: _t.Int, /) -> int:
    """cusparseStatus_t cusparseLoggerSetLevel(int level)"""
@_t.c_function
def cusparseLoggerSetMask(mask: _t.Int, /) -> int:
    """cusparseStatus_t cusparseLoggerSetMask(int mask)"""
cusparseMatDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseMatDescr]
cusparseMatrixType_t: _t.TypeAlias = _c.c_uint32
cusparseMatrixType_t__enumvalues: dict[int, str]
cusparseOperation_t: _t.TypeAlias = _c.c_uint32
cusparseOperation_t__enumvalues: dict[int, str]
cusparseOrder_t: _t.TypeAlias = _c.c_uint32
cusparseOrder_t__enumvalues: dict[int, str]
cusparsePointerMode_t: _t.TypeAlias = _c.c_uint32
cusparsePointerMode_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseRot(handle: _t.PointerTo[struct_cusparseContext], c_coeff: _t.VoidPointer, s_coeff: _t.VoidPointer, vecX: _t.PointerTo[struct_cusparseSpVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], /) -> int:
    """cusparseStatus_t cusparseRot(cusparseHandle_t handle, const void* c_coeff, const void* s_coeff, cusparseSpVecDescr_t vecX, cusparseDnVecDescr_t vecY)"""
@_t.c_function
def cusparseSDDMM(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseDnMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* externalBuffer)"""
cusparseSDDMMAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSDDMMAlg_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseSDDMM_bufferSize(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseDnMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, size_t* bufferSize)"""
@_t.c_function
def cusparseSDDMM_preprocess(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseDnMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* externalBuffer)"""
@_t.c_function
def cusparseSbsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseSbsric02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
@_t.c_function
def cusparseSbsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSbsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseSbsrilu02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSbsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseSbsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.FloatPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
@_t.c_function
def cusparseSbsrmm(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, B: _t.FloatPointer, ldb: _t.Int, beta: _t.FloatPointer, C: _t.FloatPointer, ldc: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const float* B, const int ldb, const float* beta, float* C, int ldc)"""
@_t.c_function
def cusparseSbsrmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.FloatPointer, beta: _t.FloatPointer, y: _t.FloatPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y)"""
@_t.c_function
def cusparseSbsrsm2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsrsm2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSbsrsm2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseSbsrsm2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.FloatPointer, ldb: _t.Int, X: _t.FloatPointer, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const float* B, int ldb, float* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsrsv2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsrsv2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSbsrsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseSbsrsv2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.FloatPointer, x: _t.FloatPointer, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float* f, float* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseSbsrxmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedMaskPtrA: _t.IntPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedEndPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.FloatPointer, beta: _t.FloatPointer, y: _t.FloatPointer, /) -> int:
    """cusparseStatus_t cusparseSbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y)"""
@_t.c_function
def cusparseScatter(handle: _t.PointerTo[struct_cusparseContext], vecX: _t.PointerTo[struct_cusparseSpVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], /) -> int:
    """cusparseStatus_t cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t vecX, cusparseDnVecDescr_t vecY)"""
@_t.c_function
def cusparseScsr2bsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.FloatPointer, bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
@_t.c_function
def cusparseScsr2csr_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedColIndA: _t.IntPointer, csrSortedRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrSortedValC: _t.FloatPointer, csrSortedColIndC: _t.IntPointer, csrSortedRowPtrC: _t.IntPointer, tol: _t.Float, /) -> int:
    """cusparseStatus_t cusparseScsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, float* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, float tol)"""
@_t.c_function
def cusparseScsr2csru(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseScsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.FloatPointer, bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
@_t.c_function
def cusparseScsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseScsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseScsrcolor(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, fractionToColor: _t.FloatPointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.PointerTo[struct_cusparseColorInfo], /) -> int:
    """cusparseStatus_t cusparseScsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
@_t.c_function
def cusparseScsrgeam2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.FloatPointer, descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.FloatPointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsrgeam2(cusparseHandle_t handle, int m, int n, const float* alpha, const cusparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const cusparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseScsrgeam2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.FloatPointer, descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.FloatPointer, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* alpha, const cusparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const cusparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseScsric02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseScsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseScsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseScsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.FloatPointer, csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseScsrilu02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseScsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseScsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseScsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.FloatPointer, csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseScsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.FloatPointer, /) -> int:
    """cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
@_t.c_function
def cusparseScsru2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseScsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseScsru2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.FloatPointer, csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseScsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSetMatDiagType(descrA: _t.PointerTo[struct_cusparseMatDescr], diagType: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t descrA, cusparseDiagType_t diagType)"""
@_t.c_function
def cusparseSetMatFillMode(descrA: _t.PointerTo[struct_cusparseMatDescr], fillMode: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t descrA, cusparseFillMode_t fillMode)"""
@_t.c_function
def cusparseSetMatIndexBase(descrA: _t.PointerTo[struct_cusparseMatDescr], base: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t descrA, cusparseIndexBase_t base)"""
@_t.c_function
def cusparseSetMatType(descrA: _t.PointerTo[struct_cusparseMatDescr], type: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t descrA, cusparseMatrixType_t type)"""
@_t.c_function
def cusparseSetPointerMode(handle: _t.PointerTo[struct_cusparseContext], mode: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode)"""
@_t.c_function
def cusparseSetStream(handle: _t.PointerTo[struct_cusparseContext], streamId: _t.PointerTo[struct_CUstream_st], /) -> int:
    """cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t streamId)"""
@_t.c_function
def cusparseSgebsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseSgebsr2gebsc(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.FloatPointer, bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, float* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseSgebsr2gebsc_bufferSize(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer, bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseSgebsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.FloatPointer, bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
@_t.c_function
def cusparseSgebsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
@_t.c_function
def cusparseSgemvi(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer, A: _t.FloatPointer, lda: _t.Int, nnz: _t.Int, xVal: _t.FloatPointer, xInd: _t.IntPointer, beta: _t.FloatPointer, y: _t.FloatPointer, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const float* alpha, const float* A, int lda, int nnz, const float* xVal, const int* xInd, const float* beta, float* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseSgemvi_bufferSize(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
@_t.c_function
def cusparseSgpsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.FloatPointer, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, dw: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float* ds, float* dl, float* d, float* du, float* dw, float* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseSgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.FloatPointer, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, dw: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const float* ds, const float* dl, const float* d, const float* du, const float* dw, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSgtsv2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsv2(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseSgtsv2StridedBatch(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsv2StridedBatch(cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def cusparseSgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseSgtsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseSgtsv2_nopivot(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseSgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, B: _t.FloatPointer, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseSgtsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float* dl, float* d, float* du, float* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseSgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.FloatPointer, d: _t.FloatPointer, du: _t.FloatPointer, x: _t.FloatPointer, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSnnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], A: _t.FloatPointer, lda: _t.Int, nnzPerRowCol: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
@_t.c_function
def cusparseSnnz_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: _t.Float, /) -> int:
    """cusparseStatus_t cusparseSnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const float* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, float tol)"""
cusparseSolvePolicy_t: _t.TypeAlias = _c.c_uint32
cusparseSolvePolicy_t__enumvalues: dict[int, str]
cusparseSpGEMMAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSpGEMMAlg_t__enumvalues: dict[int, str]
cusparseSpGEMMDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpGEMMDescr]
@_t.c_function
def cusparseSpGEMM_compute(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], bufferSize2: _t.IntPointer, externalBuffer2: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2)"""
@_t.c_function
def cusparseSpGEMM_copy(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], /) -> int:
    """cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr)"""
@_t.c_function
def cusparseSpGEMM_createDescr(descr: _t.HandlePointer[struct_cusparseSpGEMMDescr], /) -> int:
    """cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t* descr)"""
@_t.c_function
def cusparseSpGEMM_destroyDescr(descr: _t.PointerTo[struct_cusparseSpGEMMDescr], /) -> int:
    """cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t descr)"""
@_t.c_function
def cusparseSpGEMM_estimateMemory(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], chunk_fraction: _t.Float, bufferSize3: _t.IntPointer, externalBuffer3: _t.VoidPointer, bufferSize2: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, float chunk_fraction, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize2)"""
@_t.c_function
def cusparseSpGEMM_getNumProducts(spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], num_prods: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t spgemmDescr, int64_t* num_prods)"""
@_t.c_function
def cusparseSpGEMM_workEstimation(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], bufferSize1: _t.IntPointer, externalBuffer1: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
@_t.c_function
def cusparseSpGEMMreuse_compute(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], /) -> int:
    """cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr)"""
@_t.c_function
def cusparseSpGEMMreuse_copy(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], matC: _t.PointerTo[struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], bufferSize5: _t.IntPointer, externalBuffer5: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize5, void* externalBuffer5)"""
@_t.c_function
def cusparseSpGEMMreuse_nnz(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], matC: _t.PointerTo[struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], bufferSize2: _t.IntPointer, externalBuffer2: _t.VoidPointer, bufferSize3: _t.IntPointer, externalBuffer3: _t.VoidPointer, bufferSize4: _t.IntPointer, externalBuffer4: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize4, void* externalBuffer4)"""
@_t.c_function
def cusparseSpGEMMreuse_workEstimation(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseSpMatDescr], matC: _t.PointerTo[struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[struct_cusparseSpGEMMDescr], bufferSize1: _t.IntPointer, externalBuffer1: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
@_t.c_function
def cusparseSpMM(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* externalBuffer)"""
cusparseSpMMAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSpMMAlg_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseSpMMOp(plan: _t.PointerTo[struct_cusparseSpMMOpPlan], externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpMMOp(cusparseSpMMOpPlan_t plan, void* externalBuffer)"""
cusparseSpMMOpAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSpMMOpAlg_t__enumvalues: dict[int, str]
cusparseSpMMOpPlan_t: _t.TypeAlias = _t.Handle[struct_cusparseSpMMOpPlan]
@_t.c_function
def cusparseSpMMOp_createPlan(handle: _t.PointerTo[struct_cusparseContext], plan: _t.HandlePointer[struct_cusparseSpMMOpPlan], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, addOperationLtoirBuffer: _t.VoidPointer, addOperationBufferSize: _t.Int, mulOperationLtoirBuffer: _t.VoidPointer, mulOperationBufferSize: _t.Int, epilogueLtoirBuffer: _t.VoidPointer, epilogueBufferSize: _t.Int, SpMMWorkspaceSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMMOp_createPlan(cusparseHandle_t handle, cusparseSpMMOpPlan_t* plan, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMOpAlg_t alg, const void* addOperationLtoirBuffer, size_t addOperationBufferSize, const void* mulOperationLtoirBuffer, size_t mulOperationBufferSize, const void* epilogueLtoirBuffer, size_t epilogueBufferSize, size_t* SpMMWorkspaceSize)"""
@_t.c_function
def cusparseSpMMOp_destroyPlan(plan: _t.PointerTo[struct_cusparseSpMMOpPlan], /) -> int:
    """cusparseStatus_t cusparseSpMMOp_destroyPlan(cusparseSpMMOpPlan_t plan)"""
@_t.c_function
def cusparseSpMM_bufferSize(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, size_t* bufferSize)"""
@_t.c_function
def cusparseSpMM_preprocess(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], beta: _t.VoidPointer, matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* externalBuffer)"""
@_t.c_function
def cusparseSpMV(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], vecX: _t.PointerTo[struct_cusparseDnVecDescr], beta: _t.VoidPointer, vecY: _t.PointerTo[struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* externalBuffer)"""
cusparseSpMVAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSpMVAlg_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseSpMV_bufferSize(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], vecX: _t.PointerTo[struct_cusparseDnVecDescr], beta: _t.VoidPointer, vecY: _t.PointerTo[struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, size_t* bufferSize)"""
@_t.c_function
def cusparseSpMV_preprocess(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], vecX: _t.PointerTo[struct_cusparseDnVecDescr], beta: _t.VoidPointer, vecY: _t.PointerTo[struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* externalBuffer)"""
cusparseSpMatAttribute_t: _t.TypeAlias = _c.c_uint32
cusparseSpMatAttribute_t__enumvalues: dict[int, str]
cusparseSpMatDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpMatDescr]
@_t.c_function
def cusparseSpMatGetAttribute(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], attribute: _t.Int, data: _t.VoidPointer, dataSize: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute, void* data, size_t dataSize)"""
@_t.c_function
def cusparseSpMatGetFormat(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], format: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t spMatDescr, cusparseFormat_t* format)"""
@_t.c_function
def cusparseSpMatGetIndexBase(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], idxBase: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t spMatDescr, cusparseIndexBase_t* idxBase)"""
@_t.c_function
def cusparseSpMatGetSize(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], rows: _t.IntPointer, cols: _t.IntPointer, nnz: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz)"""
@_t.c_function
def cusparseSpMatGetStridedBatch(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], batchCount: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t spMatDescr, int* batchCount)"""
@_t.c_function
def cusparseSpMatGetValues(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t spMatDescr, void** values)"""
@_t.c_function
def cusparseSpMatSetAttribute(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], attribute: _t.Int, data: _t.VoidPointer, dataSize: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute, void* data, size_t dataSize)"""
@_t.c_function
def cusparseSpMatSetValues(spMatDescr: _t.PointerTo[struct_cusparseSpMatDescr], values: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t spMatDescr, void* values)"""
cusparseSpSMAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSpSMAlg_t__enumvalues: dict[int, str]
cusparseSpSMDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpSMDescr]
cusparseSpSMUpdate_t: _t.TypeAlias = _c.c_uint32
cusparseSpSMUpdate_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseSpSM_analysis(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[struct_cusparseSpSMDescr], externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, void* externalBuffer)"""
@_t.c_function
def cusparseSpSM_bufferSize(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[struct_cusparseSpSMDescr], bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, size_t* bufferSize)"""
@_t.c_function
def cusparseSpSM_createDescr(descr: _t.HandlePointer[struct_cusparseSpSMDescr], /) -> int:
    """cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t* descr)"""
@_t.c_function
def cusparseSpSM_destroyDescr(descr: _t.PointerTo[struct_cusparseSpSMDescr], /) -> int:
    """cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descr)"""
@_t.c_function
def cusparseSpSM_solve(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], matC: _t.PointerTo[struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[struct_cusparseSpSMDescr], /) -> int:
    """cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr)"""
@_t.c_function
def cusparseSpSM_updateMatrix(handle: _t.PointerTo[struct_cusparseContext], spsmDescr: _t.PointerTo[struct_cusparseSpSMDescr], newValues: _t.VoidPointer, updatePart: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSpSM_updateMatrix(cusparseHandle_t handle, cusparseSpSMDescr_t spsmDescr, void* newValues, cusparseSpSMUpdate_t updatePart)"""
cusparseSpSVAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSpSVAlg_t__enumvalues: dict[int, str]
cusparseSpSVDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpSVDescr]
cusparseSpSVUpdate_t: _t.TypeAlias = _c.c_uint32
cusparseSpSVUpdate_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseSpSV_analysis(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], vecX: _t.PointerTo[struct_cusparseDnVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[struct_cusparseSpSVDescr], externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, void* externalBuffer)"""
@_t.c_function
def cusparseSpSV_bufferSize(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], vecX: _t.PointerTo[struct_cusparseDnVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[struct_cusparseSpSVDescr], bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, size_t* bufferSize)"""
@_t.c_function
def cusparseSpSV_createDescr(descr: _t.HandlePointer[struct_cusparseSpSVDescr], /) -> int:
    """cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t* descr)"""
@_t.c_function
def cusparseSpSV_destroyDescr(descr: _t.PointerTo[struct_cusparseSpSVDescr], /) -> int:
    """cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t descr)"""
@_t.c_function
def cusparseSpSV_solve(handle: _t.PointerTo[struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer, matA: _t.PointerTo[struct_cusparseSpMatDescr], vecX: _t.PointerTo[struct_cusparseDnVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[struct_cusparseSpSVDescr], /) -> int:
    """cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr)"""
@_t.c_function
def cusparseSpSV_updateMatrix(handle: _t.PointerTo[struct_cusparseContext], spsvDescr: _t.PointerTo[struct_cusparseSpSVDescr], newValues: _t.VoidPointer, updatePart: _t.Int, /) -> int:
    """cusparseStatus_t cusparseSpSV_updateMatrix(cusparseHandle_t handle, cusparseSpSVDescr_t spsvDescr, void* newValues, cusparseSpSVUpdate_t updatePart)"""
@_t.c_function
def cusparseSpVV(handle: _t.PointerTo[struct_cusparseContext], opX: _t.Int, vecX: _t.PointerTo[struct_cusparseSpVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], result: _t.VoidPointer, computeType: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t opX, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, void* result, cudaDataType computeType, void* externalBuffer)"""
@_t.c_function
def cusparseSpVV_bufferSize(handle: _t.PointerTo[struct_cusparseContext], opX: _t.Int, vecX: _t.PointerTo[struct_cusparseSpVecDescr], vecY: _t.PointerTo[struct_cusparseDnVecDescr], result: _t.VoidPointer, computeType: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opX, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, const void* result, cudaDataType computeType, size_t* bufferSize)"""
cusparseSpVecDescr_t: _t.TypeAlias = _t.Handle[struct_cusparseSpVecDescr]
@_t.c_function
def cusparseSpVecGet(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], size: _t.IntPointer, nnz: _t.IntPointer, indices: _t.PointerTo[_c.c_void_p], values: _t.PointerTo[_c.c_void_p], idxType: _t.IntPointer, idxBase: _t.IntPointer, valueType: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, void** indices, void** values, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
@_t.c_function
def cusparseSpVecGetIndexBase(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], idxBase: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t spVecDescr, cusparseIndexBase_t* idxBase)"""
@_t.c_function
def cusparseSpVecGetValues(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], values: _t.PointerTo[_c.c_void_p], /) -> int:
    """cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t spVecDescr, void** values)"""
@_t.c_function
def cusparseSpVecSetValues(spVecDescr: _t.PointerTo[struct_cusparseSpVecDescr], values: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t spVecDescr, void* values)"""
@_t.c_function
def cusparseSparseToDense(handle: _t.PointerTo[struct_cusparseContext], matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], alg: _t.Int, externalBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, void* externalBuffer)"""
cusparseSparseToDenseAlg_t: _t.TypeAlias = _c.c_uint32
cusparseSparseToDenseAlg_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseSparseToDense_bufferSize(handle: _t.PointerTo[struct_cusparseContext], matA: _t.PointerTo[struct_cusparseSpMatDescr], matB: _t.PointerTo[struct_cusparseDnMatDescr], alg: _t.Int, bufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, size_t* bufferSize)"""
@_t.c_function
def cusparseSpruneCsr2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseSpruneCsr2csrByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseSpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSpruneCsr2csrNnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseSpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseSpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, threshold: _t.FloatPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSpruneDense2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneDense2csr(cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseSpruneDense2csrByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseSpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseSpruneDense2csrNnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseSpruneDense2csrNnzByPercentage(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, info: _t.PointerTo[struct_pruneInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseSpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer, lda: _t.Int, threshold: _t.FloatPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer, csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseSpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
cusparseStatus_t: _t.TypeAlias = _c.c_uint32
cusparseStatus_t__enumvalues: dict[int, str]
@_t.c_function
def cusparseXbsric02_zeroPivot(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsric02Info], position: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t handle, bsric02Info_t info, int* position)"""
@_t.c_function
def cusparseXbsrilu02_zeroPivot(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrilu02Info], position: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXbsrilu02_zeroPivot(cusparseHandle_t handle, bsrilu02Info_t info, int* position)"""
@_t.c_function
def cusparseXbsrsm2_zeroPivot(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrsm2Info], position: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXbsrsm2_zeroPivot(cusparseHandle_t handle, bsrsm2Info_t info, int* position)"""
@_t.c_function
def cusparseXbsrsv2_zeroPivot(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrsv2Info], position: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXbsrsv2_zeroPivot(cusparseHandle_t handle, bsrsv2Info_t info, int* position)"""
@_t.c_function
def cusparseXcoo2csr(handle: _t.PointerTo[struct_cusparseContext], cooRowInd: _t.IntPointer, nnz: _t.Int, m: _t.Int, csrSortedRowPtr: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int* cooRowInd, int nnz, int m, int* csrSortedRowPtr, cusparseIndexBase_t idxBase)"""
@_t.c_function
def cusparseXcoosortByColumn(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer, cooColsA: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnz, int* cooRowsA, int* cooColsA, int* P, void* pBuffer)"""
@_t.c_function
def cusparseXcoosortByRow(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer, cooColsA: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnz, int* cooRowsA, int* cooColsA, int* P, void* pBuffer)"""
@_t.c_function
def cusparseXcoosort_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer, cooColsA: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* cooRowsA, const int* cooColsA, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseXcscsort(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], cscColPtrA: _t.IntPointer, cscRowIndA: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const int* cscColPtrA, int* cscRowIndA, int* P, void* pBuffer)"""
@_t.c_function
def cusparseXcscsort_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cscColPtrA: _t.IntPointer, cscRowIndA: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* cscColPtrA, const int* cscRowIndA, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseXcsr2bsrNnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXcsr2bsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int* nnzTotalDevHostPtr)"""
@_t.c_function
def cusparseXcsr2coo(handle: _t.PointerTo[struct_cusparseContext], csrSortedRowPtr: _t.IntPointer, nnz: _t.Int, m: _t.Int, cooRowInd: _t.IntPointer, idxBase: _t.Int, /) -> int:
    """cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int* csrSortedRowPtr, int nnz, int m, int* cooRowInd, cusparseIndexBase_t idxBase)"""
@_t.c_function
def cusparseXcsr2gebsrNnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXcsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int rowBlockDim, int colBlockDim, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseXcsrgeam2Nnz(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, workspace: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, int nnzA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrB, int nnzB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* workspace)"""
@_t.c_function
def cusparseXcsric02_zeroPivot(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_csric02Info], position: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int* position)"""
@_t.c_function
def cusparseXcsrilu02_zeroPivot(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_csrilu02Info], position: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int* position)"""
@_t.c_function
def cusparseXcsrsort(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, P: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const int* csrRowPtrA, int* csrColIndA, int* P, void* pBuffer)"""
@_t.c_function
def cusparseXcsrsort_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrRowPtrA: _t.IntPointer, csrColIndA: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* csrRowPtrA, const int* csrColIndA, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseXgebsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseXgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseXgebsr2gebsrNnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, nnzTotalDevHostPtr: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseXgebsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int rowBlockDimC, int colBlockDimC, int* nnzTotalDevHostPtr, void* pBuffer)"""
@_t.c_function
def cusparseZbsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_double2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseZbsric02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
@_t.c_function
def cusparseZbsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZbsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseZbsrilu02(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZbsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseZbsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_double2], /) -> int:
    """cusparseStatus_t cusparseZbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, cuDoubleComplex* boost_val)"""
@_t.c_function
def cusparseZbsrmm(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, B: _t.PointerTo[struct_double2], ldb: _t.Int, beta: _t.PointerTo[struct_double2], C: _t.PointerTo[struct_double2], ldc: _t.Int, /) -> int:
    """cusparseStatus_t cusparseZbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const cuDoubleComplex* B, const int ldb, const cuDoubleComplex* beta, cuDoubleComplex* C, int ldc)"""
@_t.c_function
def cusparseZbsrmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_double2], beta: _t.PointerTo[struct_double2], y: _t.PointerTo[struct_double2], /) -> int:
    """cusparseStatus_t cusparseZbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cuDoubleComplex* x, const cuDoubleComplex* beta, cuDoubleComplex* y)"""
@_t.c_function
def cusparseZbsrsm2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsrsm2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZbsrsm2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseZbsrsm2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsm2Info], B: _t.PointerTo[struct_double2], ldb: _t.Int, X: _t.PointerTo[struct_double2], ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const cuDoubleComplex* B, int ldb, cuDoubleComplex* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsrsv2_analysis(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsrsv2_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZbsrsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockSize: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseZbsrsv2_solve(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, info: _t.PointerTo[struct_bsrsv2Info], f: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuDoubleComplex* f, cuDoubleComplex* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZbsrxmv(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedMaskPtrA: _t.IntPointer, bsrSortedRowPtrA: _t.IntPointer, bsrSortedEndPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, blockDim: _t.Int, x: _t.PointerTo[struct_double2], beta: _t.PointerTo[struct_double2], y: _t.PointerTo[struct_double2], /) -> int:
    """cusparseStatus_t cusparseZbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const cuDoubleComplex* x, const cuDoubleComplex* beta, cuDoubleComplex* y)"""
@_t.c_function
def cusparseZcsr2bsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, blockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[struct_double2], bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
@_t.c_function
def cusparseZcsr2csr_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedColIndA: _t.IntPointer, csrSortedRowPtrA: _t.IntPointer, nnzA: _t.Int, nnzPerRow: _t.IntPointer, csrSortedValC: _t.PointerTo[struct_double2], csrSortedColIndC: _t.IntPointer, csrSortedRowPtrC: _t.IntPointer, tol: struct_double2, /) -> int:
    """cusparseStatus_t cusparseZcsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, cuDoubleComplex* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, cuDoubleComplex tol)"""
@_t.c_function
def cusparseZcsr2csru(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseZcsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[struct_double2], bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
@_t.c_function
def cusparseZcsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseZcsrcolor(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, fractionToColor: _t.DoublePointer, ncolors: _t.IntPointer, coloring: _t.IntPointer, reordering: _t.IntPointer, info: _t.PointerTo[struct_cusparseColorInfo], /) -> int:
    """cusparseStatus_t cusparseZcsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
@_t.c_function
def cusparseZcsrgeam2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_double2], descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_double2], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_double2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsrgeam2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuDoubleComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
@_t.c_function
def cusparseZcsrgeam2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_double2], descrA: _t.PointerTo[struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, beta: _t.PointerTo[struct_double2], descrB: _t.PointerTo[struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[struct_double2], csrSortedRowPtrB: _t.IntPointer, csrSortedColIndB: _t.IntPointer, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_double2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuDoubleComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const cuDoubleComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZcsric02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZcsric02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZcsric02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZcsric02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[struct_double2], csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csric02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseZcsrilu02(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZcsrilu02_analysis(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
@_t.c_function
def cusparseZcsrilu02_bufferSize(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, csrSortedColIndA: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZcsrilu02_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[struct_double2], csrSortedRowPtr: _t.IntPointer, csrSortedColInd: _t.IntPointer, info: _t.PointerTo[struct_csrilu02Info], pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
@_t.c_function
def cusparseZcsrilu02_numericBoost(handle: _t.PointerTo[struct_cusparseContext], info: _t.PointerTo[struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer, boost_val: _t.PointerTo[struct_double2], /) -> int:
    """cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, cuDoubleComplex* boost_val)"""
@_t.c_function
def cusparseZcsru2csr(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
@_t.c_function
def cusparseZcsru2csr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[struct_double2], csrRowPtr: _t.IntPointer, csrColInd: _t.IntPointer, info: _t.PointerTo[struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZgebsr2csr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[struct_double2], csrSortedRowPtrC: _t.IntPointer, csrSortedColIndC: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
@_t.c_function
def cusparseZgebsr2gebsc(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[struct_double2], bscRowInd: _t.IntPointer, bscColPtr: _t.IntPointer, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, cuDoubleComplex* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseZgebsr2gebsc_bufferSize(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[struct_double2], bsrSortedRowPtr: _t.IntPointer, bsrSortedColInd: _t.IntPointer, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
@_t.c_function
def cusparseZgebsr2gebsr(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[struct_double2], bsrSortedRowPtrC: _t.IntPointer, bsrSortedColIndC: _t.IntPointer, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
@_t.c_function
def cusparseZgebsr2gebsr_bufferSize(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[struct_double2], bsrSortedRowPtrA: _t.IntPointer, bsrSortedColIndA: _t.IntPointer, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
@_t.c_function
def cusparseZgemvi(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[struct_double2], A: _t.PointerTo[struct_double2], lda: _t.Int, nnz: _t.Int, xVal: _t.PointerTo[struct_double2], xInd: _t.IntPointer, beta: _t.PointerTo[struct_double2], y: _t.PointerTo[struct_double2], idxBase: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, int nnz, const cuDoubleComplex* xVal, const int* xInd, const cuDoubleComplex* beta, cuDoubleComplex* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
@_t.c_function
def cusparseZgemvi_bufferSize(handle: _t.PointerTo[struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
@_t.c_function
def cusparseZgpsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_double2], dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], dw: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuDoubleComplex* ds, cuDoubleComplex* dl, cuDoubleComplex* d, cuDoubleComplex* du, cuDoubleComplex* dw, cuDoubleComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseZgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[struct_double2], dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], dw: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuDoubleComplex* ds, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* dw, const cuDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZgtsv2(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], B: _t.PointerTo[struct_double2], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsv2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseZgtsv2StridedBatch(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* x, int batchCount, int batchStride, void* pBuffer)"""
@_t.c_function
def cusparseZgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseZgtsv2_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], B: _t.PointerTo[struct_double2], ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseZgtsv2_nopivot(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], B: _t.PointerTo[struct_double2], ldb: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* B, int ldb, void* pBuffer)"""
@_t.c_function
def cusparseZgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], B: _t.PointerTo[struct_double2], ldb: _t.Int, bufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* B, int ldb, size_t* bufferSizeInBytes)"""
@_t.c_function
def cusparseZgtsvInterleavedBatch(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchCount: _t.Int, pBuffer: _t.VoidPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuDoubleComplex* dl, cuDoubleComplex* d, cuDoubleComplex* du, cuDoubleComplex* x, int batchCount, void* pBuffer)"""
@_t.c_function
def cusparseZgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[struct_double2], d: _t.PointerTo[struct_double2], du: _t.PointerTo[struct_double2], x: _t.PointerTo[struct_double2], batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
@_t.c_function
def cusparseZnnz(handle: _t.PointerTo[struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[struct_cusparseMatDescr], A: _t.PointerTo[struct_double2], lda: _t.Int, nnzPerRowCol: _t.IntPointer, nnzTotalDevHostPtr: _t.IntPointer, /) -> int:
    """cusparseStatus_t cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
@_t.c_function
def cusparseZnnz_compress(handle: _t.PointerTo[struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[struct_double2], csrSortedRowPtrA: _t.IntPointer, nnzPerRow: _t.IntPointer, nnzC: _t.IntPointer, tol: struct_double2, /) -> int:
    """cusparseStatus_t cusparseZnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, cuDoubleComplex tol)"""
double2: _t.TypeAlias = struct_double2
float2: _t.TypeAlias = struct_float2
int64_t: _t.TypeAlias = _c.c_int64
libraryPropertyType: _t.TypeAlias = _c.c_uint32
libraryPropertyType__enumvalues: dict[int, str]
libraryPropertyType_t: _t.TypeAlias = _c.c_uint32
libraryPropertyType_t__enumvalues: dict[int, str]
pruneInfo_t: _t.TypeAlias = _t.Handle[struct_pruneInfo]
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUstream_st as struct_CUstream_st
from .cublas import struct__IO_FILE as struct__IO_FILE
from .cublas import struct___half as struct___half
class struct_bsric02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_bsrilu02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_bsrsm2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_bsrsv2Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csric02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csrilu02Info(_t.Structure):
    def __init__(self) -> None: ...
class struct_csru2csrInfo(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseColorInfo(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseContext(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseDnMatDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseDnVecDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseMatDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseSpGEMMDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseSpMMOpPlan(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseSpMatDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseSpSMDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseSpSVDescr(_t.Structure):
    def __init__(self) -> None: ...
class struct_cusparseSpVecDescr(_t.Structure):
    def __init__(self) -> None: ...
from .cudart import struct_double2 as struct_double2
from .cudart import struct_float2 as struct_float2
class struct_pruneInfo(_t.Structure):
    def __init__(self) -> None: ...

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
_struct_double2_0 = _TypeVar("_struct_double2_0", default=_raw.struct_double2)
_struct_double2_1 = _TypeVar("_struct_double2_1", default=_raw.struct_double2)
_struct_float2_0 = _TypeVar("_struct_float2_0", default=_raw.struct_float2)
_struct_float2_1 = _TypeVar("_struct_float2_1", default=_raw.struct_float2)
_to_struct_CUstream_st_0 = _TypeVar("_to_struct_CUstream_st_0", default=_t.Handle[_raw.struct_CUstream_st])
_to_struct_bsric02Info_0 = _TypeVar("_to_struct_bsric02Info_0", default=_t.Handle[_raw.struct_bsric02Info])
_to_struct_bsrilu02Info_0 = _TypeVar("_to_struct_bsrilu02Info_0", default=_t.Handle[_raw.struct_bsrilu02Info])
_to_struct_bsrsm2Info_0 = _TypeVar("_to_struct_bsrsm2Info_0", default=_t.Handle[_raw.struct_bsrsm2Info])
_to_struct_bsrsv2Info_0 = _TypeVar("_to_struct_bsrsv2Info_0", default=_t.Handle[_raw.struct_bsrsv2Info])
_to_struct_csric02Info_0 = _TypeVar("_to_struct_csric02Info_0", default=_t.Handle[_raw.struct_csric02Info])
_to_struct_csrilu02Info_0 = _TypeVar("_to_struct_csrilu02Info_0", default=_t.Handle[_raw.struct_csrilu02Info])
_to_struct_csru2csrInfo_0 = _TypeVar("_to_struct_csru2csrInfo_0", default=_t.Handle[_raw.struct_csru2csrInfo])
_to_struct_cusparseColorInfo_0 = _TypeVar("_to_struct_cusparseColorInfo_0", default=_t.Handle[_raw.struct_cusparseColorInfo])
_to_struct_cusparseContext_0 = _TypeVar("_to_struct_cusparseContext_0", default=_t.Handle[_raw.struct_cusparseContext])
_to_struct_cusparseDnMatDescr_0 = _TypeVar("_to_struct_cusparseDnMatDescr_0", default=_t.Handle[_raw.struct_cusparseDnMatDescr])
_to_struct_cusparseDnVecDescr_0 = _TypeVar("_to_struct_cusparseDnVecDescr_0", default=_t.Handle[_raw.struct_cusparseDnVecDescr])
_to_struct_cusparseMatDescr_0 = _TypeVar("_to_struct_cusparseMatDescr_0", default=_t.Handle[_raw.struct_cusparseMatDescr])
_to_struct_cusparseSpGEMMDescr_0 = _TypeVar("_to_struct_cusparseSpGEMMDescr_0", default=_t.Handle[_raw.struct_cusparseSpGEMMDescr])
_to_struct_cusparseSpMMOpPlan_0 = _TypeVar("_to_struct_cusparseSpMMOpPlan_0", default=_t.Handle[_raw.struct_cusparseSpMMOpPlan])
_to_struct_cusparseSpMatDescr_0 = _TypeVar("_to_struct_cusparseSpMatDescr_0", default=_t.Handle[_raw.struct_cusparseSpMatDescr])
_to_struct_cusparseSpSMDescr_0 = _TypeVar("_to_struct_cusparseSpSMDescr_0", default=_t.Handle[_raw.struct_cusparseSpSMDescr])
_to_struct_cusparseSpSVDescr_0 = _TypeVar("_to_struct_cusparseSpSVDescr_0", default=_t.Handle[_raw.struct_cusparseSpSVDescr])
_to_struct_cusparseSpVecDescr_0 = _TypeVar("_to_struct_cusparseSpVecDescr_0", default=_t.Handle[_raw.struct_cusparseSpVecDescr])
_to_struct_pruneInfo_0 = _TypeVar("_to_struct_pruneInfo_0", default=_t.Handle[_raw.struct_pruneInfo])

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
    CUSPARSE_ACTION_NUMERIC: int
    CUSPARSE_ACTION_SYMBOLIC: int
    CUSPARSE_COLOR_ALG0: int
    CUSPARSE_COLOR_ALG1: int
    CUSPARSE_CSR2CSC_ALG1: int
    CUSPARSE_CSR2CSC_ALG_DEFAULT: int
    CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: int
    CUSPARSE_DIAG_TYPE_NON_UNIT: int
    CUSPARSE_DIAG_TYPE_UNIT: int
    CUSPARSE_DIRECTION_COLUMN: int
    CUSPARSE_DIRECTION_ROW: int
    CUSPARSE_FILL_MODE_LOWER: int
    CUSPARSE_FILL_MODE_UPPER: int
    CUSPARSE_FORMAT_BLOCKED_ELL: int
    CUSPARSE_FORMAT_BSR: int
    CUSPARSE_FORMAT_COO: int
    CUSPARSE_FORMAT_CSC: int
    CUSPARSE_FORMAT_CSR: int
    CUSPARSE_FORMAT_SLICED_ELLPACK: int
    CUSPARSE_INDEX_16U: int
    CUSPARSE_INDEX_32I: int
    CUSPARSE_INDEX_64I: int
    CUSPARSE_INDEX_BASE_ONE: int
    CUSPARSE_INDEX_BASE_ZERO: int
    CUSPARSE_MATRIX_TYPE_GENERAL: int
    CUSPARSE_MATRIX_TYPE_HERMITIAN: int
    CUSPARSE_MATRIX_TYPE_SYMMETRIC: int
    CUSPARSE_MATRIX_TYPE_TRIANGULAR: int
    CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: int
    CUSPARSE_OPERATION_NON_TRANSPOSE: int
    CUSPARSE_OPERATION_TRANSPOSE: int
    CUSPARSE_ORDER_COL: int
    CUSPARSE_ORDER_ROW: int
    CUSPARSE_POINTER_MODE_DEVICE: int
    CUSPARSE_POINTER_MODE_HOST: int
    CUSPARSE_SDDMM_ALG_DEFAULT: int
    CUSPARSE_SOLVE_POLICY_NO_LEVEL: int
    CUSPARSE_SOLVE_POLICY_USE_LEVEL: int
    CUSPARSE_SPARSETODENSE_ALG_DEFAULT: int
    CUSPARSE_SPGEMM_ALG1: int
    CUSPARSE_SPGEMM_ALG2: int
    CUSPARSE_SPGEMM_ALG3: int
    CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: int
    CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: int
    CUSPARSE_SPGEMM_DEFAULT: int
    CUSPARSE_SPMAT_DIAG_TYPE: int
    CUSPARSE_SPMAT_FILL_MODE: int
    CUSPARSE_SPMM_ALG_DEFAULT: int
    CUSPARSE_SPMM_BLOCKED_ELL_ALG1: int
    CUSPARSE_SPMM_BSR_ALG1: int
    CUSPARSE_SPMM_COO_ALG1: int
    CUSPARSE_SPMM_COO_ALG2: int
    CUSPARSE_SPMM_COO_ALG3: int
    CUSPARSE_SPMM_COO_ALG4: int
    CUSPARSE_SPMM_CSR_ALG1: int
    CUSPARSE_SPMM_CSR_ALG2: int
    CUSPARSE_SPMM_CSR_ALG3: int
    CUSPARSE_SPMM_OP_ALG_DEFAULT: int
    CUSPARSE_SPMV_ALG_DEFAULT: int
    CUSPARSE_SPMV_BSR_ALG1: int
    CUSPARSE_SPMV_COO_ALG1: int
    CUSPARSE_SPMV_COO_ALG2: int
    CUSPARSE_SPMV_CSR_ALG1: int
    CUSPARSE_SPMV_CSR_ALG2: int
    CUSPARSE_SPMV_SELL_ALG1: int
    CUSPARSE_SPSM_ALG_DEFAULT: int
    CUSPARSE_SPSM_UPDATE_DIAGONAL: int
    CUSPARSE_SPSM_UPDATE_GENERAL: int
    CUSPARSE_SPSV_ALG_DEFAULT: int
    CUSPARSE_SPSV_UPDATE_DIAGONAL: int
    CUSPARSE_SPSV_UPDATE_GENERAL: int
    CUSPARSE_STATUS_ALLOC_FAILED: int
    CUSPARSE_STATUS_ARCH_MISMATCH: int
    CUSPARSE_STATUS_EXECUTION_FAILED: int
    CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: int
    CUSPARSE_STATUS_INTERNAL_ERROR: int
    CUSPARSE_STATUS_INVALID_VALUE: int
    CUSPARSE_STATUS_MAPPING_ERROR: int
    CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: int
    CUSPARSE_STATUS_NOT_INITIALIZED: int
    CUSPARSE_STATUS_NOT_SUPPORTED: int
    CUSPARSE_STATUS_SUCCESS: int
    CUSPARSE_STATUS_ZERO_PIVOT: int
    CUSPARSE_VERSION: int
    CUSPARSE_VER_BUILD: int
    CUSPARSE_VER_MAJOR: int
    CUSPARSE_VER_MINOR: int
    CUSPARSE_VER_PATCH: int
    FILE = _raw.FILE
    MAJOR_VERSION: int
    MINOR_VERSION: int
    PATCH_LEVEL: int
    bsric02Info_t = _raw.bsric02Info_t
    bsrilu02Info_t = _raw.bsrilu02Info_t
    bsrsm2Info_t = _raw.bsrsm2Info_t
    bsrsv2Info_t = _raw.bsrsv2Info_t
    csric02Info_t = _raw.csric02Info_t
    csrilu02Info_t = _raw.csrilu02Info_t
    csru2csrInfo_t = _raw.csru2csrInfo_t
    cuComplex = _raw.cuComplex
    cuDoubleComplex = _raw.cuDoubleComplex
    cuFloatComplex = _raw.cuFloatComplex
    cudaDataType = _raw.cudaDataType
    cudaDataType__enumvalues: dict[int, str]
    cudaDataType_t = _raw.cudaDataType_t
    cudaDataType_t__enumvalues: dict[int, str]
    cudaStream_t = _raw.cudaStream_t
    cusparseAction_t = _raw.cusparseAction_t
    cusparseAction_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseAxpby(handle: _t.PointerTo[_raw.struct_cusparseContext], alpha: _t.VoidPointer | _t.Device | _t.Buffer, vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], /) -> int:
        """cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void* alpha, cusparseConstSpVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY)"""
    @_overload
    @staticmethod
    def cusparseBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ellBlockSize: _t.IntPointer | _t.Items[_t.Int], ellCols: _t.IntPointer | _t.Items[_t.Int], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseBlockedEllGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, void** ellColInd, void** ellValue, cusparseIndexType_t* ellIdxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ellBlockSize: _t.AnyOut[_int_2], ellCols: _t.AnyOut[_int_3], ellColInd: _t.AnyOut[_int_4], ellValue: _t.AnyOut[_int_5], ellIdxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def cusparseBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellBlockSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellCols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def cusparseBsrSetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], batchCount: _t.Int, offsetsBatchStride: _t.Int, columnsBatchStride: _t.Int, ValuesBatchStride: _t.Int, /) -> int:
        """cusparseStatus_t cusparseBsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsBatchStride, int64_t ValuesBatchStride)"""
    @staticmethod
    def cusparseCbsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseCbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseCbsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseCbsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
    @_overload
    @staticmethod
    def cusparseCbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCbsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseCbsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.Items[_raw.struct_float2], /) -> int:
        """cusparseStatus_t cusparseCbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, cuComplex* boost_val)"""
    @_overload
    @staticmethod
    def cusparseCbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_float2_1], /) -> tuple[_float_0, _struct_float2_1]: ...
    @_overload
    @staticmethod
    def cusparseCbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.Items[_raw.struct_float2], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseCbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_float2_0], /) -> _struct_float2_0: ...
    @staticmethod
    def cusparseCbsrmm(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], C: _t.PointerTo[_raw.struct_float2] | _t.Device, ldc: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const cuComplex* B, const int ldb, const cuComplex* beta, cuComplex* C, int ldc)"""
    @staticmethod
    def cusparseCbsrmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Device, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], y: _t.PointerTo[_raw.struct_float2] | _t.Device, /) -> int:
        """cusparseStatus_t cusparseCbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cuComplex* x, const cuComplex* beta, cuComplex* y)"""
    @staticmethod
    def cusparseCbsrsm2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCbsrsm2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_float2] | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const cuComplex* B, int ldb, cuComplex* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseCbsrsv2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCbsrsv2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuComplex* f, cuComplex* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseCbsrxmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedMaskPtrA: _t.IntPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedEndPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_float2] | _t.Device, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], y: _t.PointerTo[_raw.struct_float2] | _t.Device, /) -> int:
        """cusparseStatus_t cusparseCbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const cuComplex* x, const cuComplex* beta, cuComplex* y)"""
    @staticmethod
    def cusparseCcsr2bsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseCcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
    @staticmethod
    def cusparseCcsr2csr_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, tol: _raw.struct_float2, /) -> int:
        """cusparseStatus_t cusparseCcsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, cuComplex* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, cuComplex tol)"""
    @staticmethod
    def cusparseCcsr2csru(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def cusparseCcsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCcsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCcsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCcsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> int:
        """cusparseStatus_t cusparseCcsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def cusparseCcsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> _int_0: ...
    @staticmethod
    def cusparseCcsrgeam2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsrgeam2(cusparseHandle_t handle, int m, int n, const cuComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCcsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const cuComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCcsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCcsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseCcsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCcsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCcsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCcsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCcsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCcsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseCcsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCcsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCcsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCcsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCcsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.Items[_raw.struct_float2], /) -> int:
        """cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, cuComplex* boost_val)"""
    @_overload
    @staticmethod
    def cusparseCcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_float2_1], /) -> tuple[_float_0, _struct_float2_1]: ...
    @_overload
    @staticmethod
    def cusparseCcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.Items[_raw.struct_float2], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseCcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_float2_0], /) -> _struct_float2_0: ...
    @staticmethod
    def cusparseCcsru2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCcsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCcsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_float2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgebsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseCgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseCgebsr2gebsc(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, cuComplex* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgebsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgemvi(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_float2] | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_float2] | _t.Device | _t.ConstItems[_raw.struct_float2], y: _t.PointerTo[_raw.struct_float2] | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const cuComplex* alpha, const cuComplex* A, int lda, int nnz, const cuComplex* xVal, const int* xInd, const cuComplex* beta, cuComplex* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseCgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgpsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_float2] | _t.Device, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, dw: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex* ds, cuComplex* dl, cuComplex* d, cuComplex* du, cuComplex* dw, cuComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_float2] | _t.Device, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, dw: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuComplex* ds, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* dw, const cuComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_float2] | _t.Device, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, dw: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgtsv2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgtsv2(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* B, int ldb, void* pBuffer)"""
    @staticmethod
    def cusparseCgtsv2StridedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgtsv2_nopivot(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, B: _t.PointerTo[_raw.struct_float2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseCgtsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex* dl, cuComplex* d, cuComplex* du, cuComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseCgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseCgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_float2] | _t.Device, d: _t.PointerTo[_raw.struct_float2] | _t.Device, du: _t.PointerTo[_raw.struct_float2] | _t.Device, x: _t.PointerTo[_raw.struct_float2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def cusparseCnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.PointerTo[_raw.struct_float2] | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _raw.struct_float2, /) -> int:
        """cusparseStatus_t cusparseCnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, cuComplex tol)"""
    @_overload
    @staticmethod
    def cusparseCnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_float2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _raw.struct_float2, /) -> _int_0: ...
    cusparseColorAlg_t = _raw.cusparseColorAlg_t
    cusparseColorAlg_t__enumvalues: dict[int, str]
    cusparseColorInfo_t = _raw.cusparseColorInfo_t
    @_overload
    @staticmethod
    def cusparseConstBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ellBlockSize: _t.IntPointer | _t.Items[_t.Int], ellCols: _t.IntPointer | _t.Items[_t.Int], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, const void** ellColInd, const void** ellValue, cusparseIndexType_t* ellIdxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseConstBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ellBlockSize: _t.AnyOut[_int_2], ellCols: _t.AnyOut[_int_3], ellColInd: _t.AnyOut[_int_4], ellValue: _t.AnyOut[_int_5], ellIdxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def cusparseConstBlockedEllGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellBlockSize: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellCols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ellColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellValue: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], ellIdxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseConstCooGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cooRowInd, const void** cooColInd, const void** cooValues, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseConstCooGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cooRowInd: _t.AnyOut[_int_3], cooColInd: _t.AnyOut[_int_4], cooValues: _t.AnyOut[_int_5], idxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def cusparseConstCooGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseConstCscGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int], cscRowIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cscColOffsets, const void** cscRowInd, const void** cscValues, cusparseIndexType_t* cscColOffsetsType, cusparseIndexType_t* cscRowIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseConstCscGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cscColOffsets: _t.AnyOut[_int_3], cscRowInd: _t.AnyOut[_int_4], cscValues: _t.AnyOut[_int_5], cscColOffsetsType: _t.AnyOut[_int_6], cscRowIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def cusparseConstCscGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscRowIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseConstCsrGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int], csrColIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** csrRowOffsets, const void** csrColInd, const void** csrValues, cusparseIndexType_t* csrRowOffsetsType, cusparseIndexType_t* csrColIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseConstCsrGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], csrRowOffsets: _t.AnyOut[_int_3], csrColInd: _t.AnyOut[_int_4], csrValues: _t.AnyOut[_int_5], csrRowOffsetsType: _t.AnyOut[_int_6], csrColIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def cusparseConstCsrGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrColIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    cusparseConstDnMatDescr_t = _raw.cusparseConstDnMatDescr_t
    @_overload
    @staticmethod
    def cusparseConstDnMatGet(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ld: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], type: _t.IntPointer | _t.Items[_t.Int], order: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, cudaDataType* type, cusparseOrder_t* order)"""
    @_overload
    @staticmethod
    def cusparseConstDnMatGet(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ld: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], type: _t.AnyOut[_int_4], order: _t.AnyOut[_int_5], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5]: ...
    @_overload
    @staticmethod
    def cusparseConstDnMatGet(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ld: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], type: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], order: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseConstDnMatGetValues(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t dnMatDescr, const void** values)"""
    @_overload
    @staticmethod
    def cusparseConstDnMatGetValues(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseConstDnVecDescr_t = _raw.cusparseConstDnVecDescr_t
    @_overload
    @staticmethod
    def cusparseConstDnVecGet(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], size: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t dnVecDescr, int64_t* size, const void** values, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseConstDnVecGet(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], size: _t.AnyOut[_int_0], values: _t.AnyOut[_int_1], valueType: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def cusparseConstDnVecGet(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseConstDnVecGetValues(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t dnVecDescr, const void** values)"""
    @_overload
    @staticmethod
    def cusparseConstDnVecGetValues(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseConstSpMatDescr_t = _raw.cusparseConstSpMatDescr_t
    @_overload
    @staticmethod
    def cusparseConstSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t spMatDescr, const void** values)"""
    @_overload
    @staticmethod
    def cusparseConstSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseConstSpVecDescr_t = _raw.cusparseConstSpVecDescr_t
    @_overload
    @staticmethod
    def cusparseConstSpVecGet(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], size: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, const void** indices, const void** values, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseConstSpVecGet(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], size: _t.AnyOut[_int_0], nnz: _t.AnyOut[_int_1], indices: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], idxType: _t.AnyOut[_int_4], idxBase: _t.AnyOut[_int_5], valueType: _t.AnyOut[_int_6], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6]: ...
    @_overload
    @staticmethod
    def cusparseConstSpVecGet(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseConstSpVecGetValues(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t spVecDescr, const void** values)"""
    @_overload
    @staticmethod
    def cusparseConstSpVecGetValues(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCooGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooRowInd, void** cooColInd, void** cooValues, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseCooGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cooRowInd: _t.AnyOut[_int_3], cooColInd: _t.AnyOut[_int_4], cooValues: _t.AnyOut[_int_5], idxType: _t.AnyOut[_int_6], idxBase: _t.AnyOut[_int_7], valueType: _t.AnyOut[_int_8], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8]: ...
    @_overload
    @staticmethod
    def cusparseCooGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cooRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cooValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def cusparseCooSetPointers(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], cooRows: _t.VoidPointer | _t.Device | _t.Buffer, cooColumns: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t spMatDescr, void* cooRows, void* cooColumns, void* cooValues)"""
    @staticmethod
    def cusparseCooSetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], batchCount: _t.Int, batchStride: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride)"""
    @_overload
    @staticmethod
    def cusparseCreate(handle: _t.HandlePointer[_raw.struct_cusparseContext] | _t.Items[_t.PointerTo[_raw.struct_cusparseContext]], /) -> int:
        """cusparseStatus_t cusparseCreate(cusparseHandle_t* handle)"""
    @_overload
    @staticmethod
    def cusparseCreate(handle: _t.AnyOut[_to_struct_cusparseContext_0], /) -> _to_struct_cusparseContext_0: ...
    @_overload
    @staticmethod
    def cusparseCreateBlockedEll(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateBlockedEll(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, void* ellColInd, void* ellValue, cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateBlockedEll(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateBsr(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], brows: _t.Int, bcols: _t.Int, bnnz: _t.Int, rowBlockSize: _t.Int, colBlockSize: _t.Int, bsrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, bsrColInd: _t.VoidPointer | _t.Device | _t.Buffer, bsrValues: _t.VoidPointer | _t.Device | _t.Buffer, bsrRowOffsetsType: _t.Int, bsrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, order: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateBsr(cusparseSpMatDescr_t* spMatDescr, int64_t brows, int64_t bcols, int64_t bnnz, int64_t rowBlockSize, int64_t colBlockSize, void* bsrRowOffsets, void* bsrColInd, void* bsrValues, cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order)"""
    @_overload
    @staticmethod
    def cusparseCreateBsr(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], brows: _t.Int, bcols: _t.Int, bnnz: _t.Int, rowBlockSize: _t.Int, colBlockSize: _t.Int, bsrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, bsrColInd: _t.VoidPointer | _t.Device | _t.Buffer, bsrValues: _t.VoidPointer | _t.Device | _t.Buffer, bsrRowOffsetsType: _t.Int, bsrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, order: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateBsric02Info(info: _t.HandlePointer[_raw.struct_bsric02Info] | _t.Items[_t.PointerTo[_raw.struct_bsric02Info]], /) -> int:
        """cusparseStatus_t cusparseCreateBsric02Info(bsric02Info_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateBsric02Info(info: _t.AnyOut[_to_struct_bsric02Info_0], /) -> _to_struct_bsric02Info_0: ...
    @_overload
    @staticmethod
    def cusparseCreateBsrilu02Info(info: _t.HandlePointer[_raw.struct_bsrilu02Info] | _t.Items[_t.PointerTo[_raw.struct_bsrilu02Info]], /) -> int:
        """cusparseStatus_t cusparseCreateBsrilu02Info(bsrilu02Info_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateBsrilu02Info(info: _t.AnyOut[_to_struct_bsrilu02Info_0], /) -> _to_struct_bsrilu02Info_0: ...
    @_overload
    @staticmethod
    def cusparseCreateBsrsm2Info(info: _t.HandlePointer[_raw.struct_bsrsm2Info] | _t.Items[_t.PointerTo[_raw.struct_bsrsm2Info]], /) -> int:
        """cusparseStatus_t cusparseCreateBsrsm2Info(bsrsm2Info_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateBsrsm2Info(info: _t.AnyOut[_to_struct_bsrsm2Info_0], /) -> _to_struct_bsrsm2Info_0: ...
    @_overload
    @staticmethod
    def cusparseCreateBsrsv2Info(info: _t.HandlePointer[_raw.struct_bsrsv2Info] | _t.Items[_t.PointerTo[_raw.struct_bsrsv2Info]], /) -> int:
        """cusparseStatus_t cusparseCreateBsrsv2Info(bsrsv2Info_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateBsrsv2Info(info: _t.AnyOut[_to_struct_bsrsv2Info_0], /) -> _to_struct_bsrsv2Info_0: ...
    @_overload
    @staticmethod
    def cusparseCreateColorInfo(info: _t.HandlePointer[_raw.struct_cusparseColorInfo] | _t.Items[_t.PointerTo[_raw.struct_cusparseColorInfo]], /) -> int:
        """cusparseStatus_t cusparseCreateColorInfo(cusparseColorInfo_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateColorInfo(info: _t.AnyOut[_to_struct_cusparseColorInfo_0], /) -> _to_struct_cusparseColorInfo_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstBlockedEll(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstBlockedEll(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void* ellColInd, const void* ellValue, cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstBlockedEll(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, ellBlockSize: _t.Int, ellCols: _t.Int, ellColInd: _t.VoidPointer | _t.Device | _t.Buffer, ellValue: _t.VoidPointer | _t.Device | _t.Buffer, ellIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstBsr(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], brows: _t.Int, bcols: _t.Int, bnnz: _t.Int, rowBlockDim: _t.Int, colBlockDim: _t.Int, bsrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, bsrColInd: _t.VoidPointer | _t.Device | _t.Buffer, bsrValues: _t.VoidPointer | _t.Device | _t.Buffer, bsrRowOffsetsType: _t.Int, bsrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, order: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstBsr(cusparseConstSpMatDescr_t* spMatDescr, int64_t brows, int64_t bcols, int64_t bnnz, int64_t rowBlockDim, int64_t colBlockDim, const void* bsrRowOffsets, const void* bsrColInd, const void* bsrValues, cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order)"""
    @_overload
    @staticmethod
    def cusparseCreateConstBsr(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], brows: _t.Int, bcols: _t.Int, bnnz: _t.Int, rowBlockDim: _t.Int, colBlockDim: _t.Int, bsrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, bsrColInd: _t.VoidPointer | _t.Device | _t.Buffer, bsrValues: _t.VoidPointer | _t.Device | _t.Buffer, bsrRowOffsetsType: _t.Int, bsrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, order: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstCoo(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cooRowInd, const void* cooColInd, const void* cooValues, cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstCoo(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstCsc(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cscColOffsets, const void* cscRowInd, const void* cscValues, cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstCsc(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstCsr(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* csrRowOffsets, const void* csrColInd, const void* csrValues, cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstCsr(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstDnMat(dnMatDescr: _t.HandlePointer[_raw.struct_cusparseDnMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseDnMatDescr]], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, const void* values, cudaDataType valueType, cusparseOrder_t order)"""
    @_overload
    @staticmethod
    def cusparseCreateConstDnMat(dnMatDescr: _t.AnyOut[_to_struct_cusparseDnMatDescr_0], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> _to_struct_cusparseDnMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstDnVec(dnVecDescr: _t.HandlePointer[_raw.struct_cusparseDnVecDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseDnVecDescr]], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t* dnVecDescr, int64_t size, const void* values, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstDnVec(dnVecDescr: _t.AnyOut[_to_struct_cusparseDnVecDescr_0], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> _to_struct_cusparseDnVecDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstSlicedEll(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, sellValuesSize: _t.Int, sliceSize: _t.Int, sellSliceOffsets: _t.VoidPointer | _t.Device | _t.Buffer, sellColInd: _t.VoidPointer | _t.Device | _t.Buffer, sellValues: _t.VoidPointer | _t.Device | _t.Buffer, sellSliceOffsetsType: _t.Int, sellColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstSlicedEll(cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, const void* sellSliceOffsets, const void* sellColInd, const void* sellValues, cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstSlicedEll(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, sellValuesSize: _t.Int, sliceSize: _t.Int, sellSliceOffsets: _t.VoidPointer | _t.Device | _t.Buffer, sellColInd: _t.VoidPointer | _t.Device | _t.Buffer, sellValues: _t.VoidPointer | _t.Device | _t.Buffer, sellSliceOffsetsType: _t.Int, sellColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateConstSpVec(spVecDescr: _t.HandlePointer[_raw.struct_cusparseSpVecDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpVecDescr]], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, const void* indices, const void* values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateConstSpVec(spVecDescr: _t.AnyOut[_to_struct_cusparseSpVecDescr_0], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpVecDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateCoo(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooRowInd, void* cooColInd, void* cooValues, cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateCoo(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cooRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cooColInd: _t.VoidPointer | _t.Device | _t.Buffer, cooValues: _t.VoidPointer | _t.Device | _t.Buffer, cooIdxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateCsc(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cscColOffsets, void* cscRowInd, void* cscValues, cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateCsc(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, cscColOffsetsType: _t.Int, cscRowIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateCsr(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* csrRowOffsets, void* csrColInd, void* csrValues, cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateCsr(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, csrRowOffsetsType: _t.Int, csrColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateCsric02Info(info: _t.HandlePointer[_raw.struct_csric02Info] | _t.Items[_t.PointerTo[_raw.struct_csric02Info]], /) -> int:
        """cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateCsric02Info(info: _t.AnyOut[_to_struct_csric02Info_0], /) -> _to_struct_csric02Info_0: ...
    @_overload
    @staticmethod
    def cusparseCreateCsrilu02Info(info: _t.HandlePointer[_raw.struct_csrilu02Info] | _t.Items[_t.PointerTo[_raw.struct_csrilu02Info]], /) -> int:
        """cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateCsrilu02Info(info: _t.AnyOut[_to_struct_csrilu02Info_0], /) -> _to_struct_csrilu02Info_0: ...
    @_overload
    @staticmethod
    def cusparseCreateCsru2csrInfo(info: _t.HandlePointer[_raw.struct_csru2csrInfo] | _t.Items[_t.PointerTo[_raw.struct_csru2csrInfo]], /) -> int:
        """cusparseStatus_t cusparseCreateCsru2csrInfo(csru2csrInfo_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreateCsru2csrInfo(info: _t.AnyOut[_to_struct_csru2csrInfo_0], /) -> _to_struct_csru2csrInfo_0: ...
    @_overload
    @staticmethod
    def cusparseCreateDnMat(dnMatDescr: _t.HandlePointer[_raw.struct_cusparseDnMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseDnMatDescr]], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, void* values, cudaDataType valueType, cusparseOrder_t order)"""
    @_overload
    @staticmethod
    def cusparseCreateDnMat(dnMatDescr: _t.AnyOut[_to_struct_cusparseDnMatDescr_0], rows: _t.Int, cols: _t.Int, ld: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, order: _t.Int, /) -> _to_struct_cusparseDnMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateDnVec(dnVecDescr: _t.HandlePointer[_raw.struct_cusparseDnVecDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseDnVecDescr]], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t* dnVecDescr, int64_t size, void* values, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateDnVec(dnVecDescr: _t.AnyOut[_to_struct_cusparseDnVecDescr_0], size: _t.Int, values: _t.VoidPointer | _t.Device | _t.Buffer, valueType: _t.Int, /) -> _to_struct_cusparseDnVecDescr_0: ...
    @staticmethod
    def cusparseCreateIdentityPermutation(handle: _t.PointerTo[_raw.struct_cusparseContext], n: _t.Int, p: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle, int n, int* p)"""
    @_overload
    @staticmethod
    def cusparseCreateMatDescr(descrA: _t.HandlePointer[_raw.struct_cusparseMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseMatDescr]], /) -> int:
        """cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t* descrA)"""
    @_overload
    @staticmethod
    def cusparseCreateMatDescr(descrA: _t.AnyOut[_to_struct_cusparseMatDescr_0], /) -> _to_struct_cusparseMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreatePruneInfo(info: _t.HandlePointer[_raw.struct_pruneInfo] | _t.Items[_t.PointerTo[_raw.struct_pruneInfo]], /) -> int:
        """cusparseStatus_t cusparseCreatePruneInfo(pruneInfo_t* info)"""
    @_overload
    @staticmethod
    def cusparseCreatePruneInfo(info: _t.AnyOut[_to_struct_pruneInfo_0], /) -> _to_struct_pruneInfo_0: ...
    @_overload
    @staticmethod
    def cusparseCreateSlicedEll(spMatDescr: _t.HandlePointer[_raw.struct_cusparseSpMatDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMatDescr]], rows: _t.Int, cols: _t.Int, nnz: _t.Int, sellValuesSize: _t.Int, sliceSize: _t.Int, sellSliceOffsets: _t.VoidPointer | _t.Device | _t.Buffer, sellColInd: _t.VoidPointer | _t.Device | _t.Buffer, sellValues: _t.VoidPointer | _t.Device | _t.Buffer, sellSliceOffsetsType: _t.Int, sellColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateSlicedEll(cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, void* sellSliceOffsets, void* sellColInd, void* sellValues, cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateSlicedEll(spMatDescr: _t.AnyOut[_to_struct_cusparseSpMatDescr_0], rows: _t.Int, cols: _t.Int, nnz: _t.Int, sellValuesSize: _t.Int, sliceSize: _t.Int, sellSliceOffsets: _t.VoidPointer | _t.Device | _t.Buffer, sellColInd: _t.VoidPointer | _t.Device | _t.Buffer, sellValues: _t.VoidPointer | _t.Device | _t.Buffer, sellSliceOffsetsType: _t.Int, sellColIndType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpMatDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCreateSpVec(spVecDescr: _t.HandlePointer[_raw.struct_cusparseSpVecDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpVecDescr]], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, void* indices, void* values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType)"""
    @_overload
    @staticmethod
    def cusparseCreateSpVec(spVecDescr: _t.AnyOut[_to_struct_cusparseSpVecDescr_0], size: _t.Int, nnz: _t.Int, indices: _t.VoidPointer | _t.Device | _t.Buffer, values: _t.VoidPointer | _t.Device | _t.Buffer, idxType: _t.Int, idxBase: _t.Int, valueType: _t.Int, /) -> _to_struct_cusparseSpVecDescr_0: ...
    @_overload
    @staticmethod
    def cusparseCscGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int], cscRowIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cscColOffsets, void** cscRowInd, void** cscValues, cusparseIndexType_t* cscColOffsetsType, cusparseIndexType_t* cscRowIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseCscGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], cscColOffsets: _t.AnyOut[_int_3], cscRowInd: _t.AnyOut[_int_4], cscValues: _t.AnyOut[_int_5], cscColOffsetsType: _t.AnyOut[_int_6], cscRowIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def cusparseCscGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscColOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscRowInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], cscColOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cscRowIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def cusparseCscSetPointers(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], cscColOffsets: _t.VoidPointer | _t.Device | _t.Buffer, cscRowInd: _t.VoidPointer | _t.Device | _t.Buffer, cscValues: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t spMatDescr, void* cscColOffsets, void* cscRowInd, void* cscValues)"""
    cusparseCsr2CscAlg_t = _raw.cusparseCsr2CscAlg_t
    cusparseCsr2CscAlg_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseCsr2cscEx2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer | _t.Device | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, cscVal: _t.VoidPointer | _t.Device | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, buffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, cudaDataType valType, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, void* buffer)"""
    @_overload
    @staticmethod
    def cusparseCsr2cscEx2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer | _t.Device | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, cscVal: _t.VoidPointer | _t.Device | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, cudaDataType valType, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseCsr2cscEx2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.VoidPointer | _t.Device | _t.Buffer, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, cscVal: _t.VoidPointer | _t.Device | _t.Buffer, cscColPtr: _t.IntPointer | _t.Device, cscRowInd: _t.IntPointer | _t.Device, valType: _t.Int, copyValues: _t.Int, idxBase: _t.Int, alg: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseCsrGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int], csrColIndType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** csrRowOffsets, void** csrColInd, void** csrValues, cusparseIndexType_t* csrRowOffsetsType, cusparseIndexType_t* csrColIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseCsrGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], csrRowOffsets: _t.AnyOut[_int_3], csrColInd: _t.AnyOut[_int_4], csrValues: _t.AnyOut[_int_5], csrRowOffsetsType: _t.AnyOut[_int_6], csrColIndType: _t.AnyOut[_int_7], idxBase: _t.AnyOut[_int_8], valueType: _t.AnyOut[_int_9], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6, _int_7, _int_8, _int_9]: ...
    @_overload
    @staticmethod
    def cusparseCsrGet(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrRowOffsets: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrColInd: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrValues: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], csrRowOffsetsType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], csrColIndType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @staticmethod
    def cusparseCsrSetPointers(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], csrRowOffsets: _t.VoidPointer | _t.Device | _t.Buffer, csrColInd: _t.VoidPointer | _t.Device | _t.Buffer, csrValues: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t spMatDescr, void* csrRowOffsets, void* csrColInd, void* csrValues)"""
    @staticmethod
    def cusparseCsrSetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], batchCount: _t.Int, offsetsBatchStride: _t.Int, columnsValuesBatchStride: _t.Int, /) -> int:
        """cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsValuesBatchStride)"""
    @staticmethod
    def cusparseDbsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseDbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseDbsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseDbsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
    @_overload
    @staticmethod
    def cusparseDbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDbsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseDbsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """cusparseStatus_t cusparseDbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
    @_overload
    @staticmethod
    def cusparseDbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusparseDbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseDbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def cusparseDbsrmm(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, B: _t.DoublePointer | _t.Device, ldb: _t.Int, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], C: _t.DoublePointer | _t.Device, ldc: _t.Int, /) -> int:
        """cusparseStatus_t cusparseDbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const double* B, const int ldb, const double* beta, double* C, int ldc)"""
    @staticmethod
    def cusparseDbsrmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.DoublePointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseDbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y)"""
    @staticmethod
    def cusparseDbsrsm2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDbsrsm2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.DoublePointer | _t.Device, ldb: _t.Int, X: _t.DoublePointer | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const double* B, int ldb, double* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseDbsrsv2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDbsrsv2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double* f, double* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseDbsrxmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedMaskPtrA: _t.IntPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedEndPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.DoublePointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseDbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y)"""
    @staticmethod
    def cusparseDcsr2bsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.DoublePointer | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseDcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
    @staticmethod
    def cusparseDcsr2csr_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrSortedValC: _t.DoublePointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, tol: _t.Float, /) -> int:
        """cusparseStatus_t cusparseDcsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, double* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, double tol)"""
    @staticmethod
    def cusparseDcsr2csru(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def cusparseDcsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.DoublePointer | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDcsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDcsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDcsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> int:
        """cusparseStatus_t cusparseDcsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def cusparseDcsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> _int_0: ...
    @staticmethod
    def cusparseDcsrgeam2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.DoublePointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsrgeam2(cusparseHandle_t handle, int m, int n, const double* alpha, const cusparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const cusparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDcsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.DoublePointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* alpha, const cusparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const cusparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDcsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.DoublePointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDcsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseDcsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDcsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDcsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDcsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.DoublePointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDcsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.DoublePointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDcsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseDcsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDcsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDcsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDcsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.DoublePointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDcsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.DoublePointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, double* boost_val)"""
    @_overload
    @staticmethod
    def cusparseDcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusparseDcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.DoublePointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseDcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def cusparseDcsru2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDcsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDcsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.DoublePointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseDenseToSparseAlg_t = _raw.cusparseDenseToSparseAlg_t
    cusparseDenseToSparseAlg_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseDenseToSparse_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* externalBuffer)"""
    @_overload
    @staticmethod
    def cusparseDenseToSparse_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseDenseToSparse_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDenseToSparse_convert(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* externalBuffer)"""
    @staticmethod
    def cusparseDestroy(handle: _t.PointerTo[_raw.struct_cusparseContext], /) -> int:
        """cusparseStatus_t cusparseDestroy(cusparseHandle_t handle)"""
    @staticmethod
    def cusparseDestroyBsric02Info(info: _t.PointerTo[_raw.struct_bsric02Info], /) -> int:
        """cusparseStatus_t cusparseDestroyBsric02Info(bsric02Info_t info)"""
    @staticmethod
    def cusparseDestroyBsrilu02Info(info: _t.PointerTo[_raw.struct_bsrilu02Info], /) -> int:
        """cusparseStatus_t cusparseDestroyBsrilu02Info(bsrilu02Info_t info)"""
    @staticmethod
    def cusparseDestroyBsrsm2Info(info: _t.PointerTo[_raw.struct_bsrsm2Info], /) -> int:
        """cusparseStatus_t cusparseDestroyBsrsm2Info(bsrsm2Info_t info)"""
    @staticmethod
    def cusparseDestroyBsrsv2Info(info: _t.PointerTo[_raw.struct_bsrsv2Info], /) -> int:
        """cusparseStatus_t cusparseDestroyBsrsv2Info(bsrsv2Info_t info)"""
    @staticmethod
    def cusparseDestroyColorInfo(info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> int:
        """cusparseStatus_t cusparseDestroyColorInfo(cusparseColorInfo_t info)"""
    @staticmethod
    def cusparseDestroyCsric02Info(info: _t.PointerTo[_raw.struct_csric02Info], /) -> int:
        """cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t info)"""
    @staticmethod
    def cusparseDestroyCsrilu02Info(info: _t.PointerTo[_raw.struct_csrilu02Info], /) -> int:
        """cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info)"""
    @staticmethod
    def cusparseDestroyCsru2csrInfo(info: _t.PointerTo[_raw.struct_csru2csrInfo], /) -> int:
        """cusparseStatus_t cusparseDestroyCsru2csrInfo(csru2csrInfo_t info)"""
    @staticmethod
    def cusparseDestroyDnMat(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], /) -> int:
        """cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t dnMatDescr)"""
    @staticmethod
    def cusparseDestroyDnVec(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], /) -> int:
        """cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t dnVecDescr)"""
    @staticmethod
    def cusparseDestroyMatDescr(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], /) -> int:
        """cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t descrA)"""
    @staticmethod
    def cusparseDestroyPruneInfo(info: _t.PointerTo[_raw.struct_pruneInfo], /) -> int:
        """cusparseStatus_t cusparseDestroyPruneInfo(pruneInfo_t info)"""
    @staticmethod
    def cusparseDestroySpMat(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], /) -> int:
        """cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t spMatDescr)"""
    @staticmethod
    def cusparseDestroySpVec(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], /) -> int:
        """cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t spVecDescr)"""
    @staticmethod
    def cusparseDgebsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseDgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseDgebsr2gebsc(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.DoublePointer | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, double* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.DoublePointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDgebsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.DoublePointer | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.DoublePointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDgemvi(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], A: _t.DoublePointer | _t.Device, lda: _t.Int, nnz: _t.Int, xVal: _t.DoublePointer | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], y: _t.DoublePointer | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const double* alpha, const double* A, int lda, int nnz, const double* xVal, const int* xInd, const double* beta, double* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseDgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDgpsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.DoublePointer | _t.Device, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, dw: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double* ds, double* dl, double* d, double* du, double* dw, double* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.DoublePointer | _t.Device, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, dw: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const double* ds, const double* dl, const double* d, const double* du, const double* dw, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.DoublePointer | _t.Device, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, dw: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDgtsv2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgtsv2(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
    @staticmethod
    def cusparseDgtsv2StridedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgtsv2StridedBatch(cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDgtsv2_nopivot(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, B: _t.DoublePointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDgtsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double* dl, double* d, double* du, double* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.DoublePointer | _t.Device, d: _t.DoublePointer | _t.Device, du: _t.DoublePointer | _t.Device, x: _t.DoublePointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseDiagType_t = _raw.cusparseDiagType_t
    cusparseDiagType_t__enumvalues: dict[int, str]
    cusparseDirection_t = _raw.cusparseDirection_t
    cusparseDirection_t__enumvalues: dict[int, str]
    cusparseDnMatDescr_t = _raw.cusparseDnMatDescr_t
    @_overload
    @staticmethod
    def cusparseDnMatGet(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], ld: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], type: _t.IntPointer | _t.Items[_t.Int], order: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, void** values, cudaDataType* type, cusparseOrder_t* order)"""
    @_overload
    @staticmethod
    def cusparseDnMatGet(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], ld: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], type: _t.AnyOut[_int_4], order: _t.AnyOut[_int_5], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5]: ...
    @_overload
    @staticmethod
    def cusparseDnMatGet(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], ld: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], type: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], order: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseDnMatGetStridedBatch(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], batchCount: _t.IntPointer | _t.Items[_t.Int], batchStride: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t dnMatDescr, int* batchCount, int64_t* batchStride)"""
    @_overload
    @staticmethod
    def cusparseDnMatGetStridedBatch(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], batchCount: _t.AnyOut[_int_0], batchStride: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusparseDnMatGetStridedBatch(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], batchCount: _t.AnyOut[_int_0], batchStride: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDnMatGetStridedBatch(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], batchCount: _t.IntPointer | _t.Items[_t.Int], batchStride: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDnMatGetValues(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t dnMatDescr, void** values)"""
    @_overload
    @staticmethod
    def cusparseDnMatGetValues(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDnMatSetStridedBatch(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], batchCount: _t.Int, batchStride: _t.Int, /) -> int:
        """cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride)"""
    @staticmethod
    def cusparseDnMatSetValues(dnMatDescr: _t.PointerTo[_raw.struct_cusparseDnMatDescr], values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t dnMatDescr, void* values)"""
    cusparseDnVecDescr_t = _raw.cusparseDnVecDescr_t
    @_overload
    @staticmethod
    def cusparseDnVecGet(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], size: _t.IntPointer | _t.Items[_t.Int], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t dnVecDescr, int64_t* size, void** values, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseDnVecGet(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], size: _t.AnyOut[_int_0], values: _t.AnyOut[_int_1], valueType: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def cusparseDnVecGet(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseDnVecGetValues(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t dnVecDescr, void** values)"""
    @_overload
    @staticmethod
    def cusparseDnVecGetValues(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDnVecSetValues(dnVecDescr: _t.PointerTo[_raw.struct_cusparseDnVecDescr], values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t dnVecDescr, void* values)"""
    @_overload
    @staticmethod
    def cusparseDnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.DoublePointer | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def cusparseDnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.DoublePointer | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _t.Float, /) -> int:
        """cusparseStatus_t cusparseDnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const double* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, double tol)"""
    @_overload
    @staticmethod
    def cusparseDnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _t.Float, /) -> _int_0: ...
    @staticmethod
    def cusparseDpruneCsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @staticmethod
    def cusparseDpruneCsr2csrByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.DoublePointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseDpruneDense2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneDense2csr(cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @staticmethod
    def cusparseDpruneDense2csrByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDpruneDense2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDpruneDense2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDpruneDense2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseDpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseDpruneDense2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseDpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseDpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseDpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.DoublePointer | _t.Device, lda: _t.Int, threshold: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.DoublePointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseFillMode_t = _raw.cusparseFillMode_t
    cusparseFillMode_t__enumvalues: dict[int, str]
    cusparseFormat_t = _raw.cusparseFormat_t
    cusparseFormat_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseGather(handle: _t.PointerTo[_raw.struct_cusparseContext], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], /) -> int:
        """cusparseStatus_t cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY, cusparseSpVecDescr_t vecX)"""
    @staticmethod
    def cusparseGetErrorName(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* cusparseGetErrorName(cusparseStatus_t status)"""
    @staticmethod
    def cusparseGetErrorString(status: _t.Int, /) -> _c._Pointer[_c.c_char]:
        """const char* cusparseGetErrorString(cusparseStatus_t status)"""
    @staticmethod
    def cusparseGetMatDiagType(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], /) -> int:
        """cusparseDiagType_t cusparseGetMatDiagType(const cusparseMatDescr_t descrA)"""
    @staticmethod
    def cusparseGetMatFillMode(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], /) -> int:
        """cusparseFillMode_t cusparseGetMatFillMode(const cusparseMatDescr_t descrA)"""
    @staticmethod
    def cusparseGetMatIndexBase(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], /) -> int:
        """cusparseIndexBase_t cusparseGetMatIndexBase(const cusparseMatDescr_t descrA)"""
    @staticmethod
    def cusparseGetMatType(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], /) -> int:
        """cusparseMatrixType_t cusparseGetMatType(const cusparseMatDescr_t descrA)"""
    @_overload
    @staticmethod
    def cusparseGetPointerMode(handle: _t.PointerTo[_raw.struct_cusparseContext], mode: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t* mode)"""
    @_overload
    @staticmethod
    def cusparseGetPointerMode(handle: _t.PointerTo[_raw.struct_cusparseContext], mode: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseGetProperty(type: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseGetProperty(libraryPropertyType type, int* value)"""
    @_overload
    @staticmethod
    def cusparseGetProperty(type: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseGetStream(handle: _t.PointerTo[_raw.struct_cusparseContext], streamId: _t.HandlePointer[_raw.struct_CUstream_st] | _t.Items[_t.PointerTo[_raw.struct_CUstream_st]], /) -> int:
        """cusparseStatus_t cusparseGetStream(cusparseHandle_t handle, cudaStream_t* streamId)"""
    @_overload
    @staticmethod
    def cusparseGetStream(handle: _t.PointerTo[_raw.struct_cusparseContext], streamId: _t.AnyOut[_to_struct_CUstream_st_0], /) -> _to_struct_CUstream_st_0: ...
    @_overload
    @staticmethod
    def cusparseGetVersion(handle: _t.PointerTo[_raw.struct_cusparseContext], version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int* version)"""
    @_overload
    @staticmethod
    def cusparseGetVersion(handle: _t.PointerTo[_raw.struct_cusparseContext], version: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseHandle_t = _raw.cusparseHandle_t
    @staticmethod
    def cusparseHpruneCsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct __half* threshold, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @staticmethod
    def cusparseHpruneCsr2csrByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseHpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct __half* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseHpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct __half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct __half* threshold, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseHpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseHpruneDense2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneDense2csr(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, const struct __half* threshold, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @staticmethod
    def cusparseHpruneDense2csrByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, float percentage, const cusparseMatDescr_t descrC, struct __half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseHpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseHpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, float percentage, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseHpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseHpruneDense2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, const struct __half* threshold, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseHpruneDense2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseHpruneDense2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseHpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseHpruneDense2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseHpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseHpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const struct __half* A, int lda, const struct __half* threshold, const cusparseMatDescr_t descrC, const struct __half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseHpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.PointerTo[_raw.struct___half] | _t.Device, lda: _t.Int, threshold: _t.PointerTo[_raw.struct___half] | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct___half] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseIndexBase_t = _raw.cusparseIndexBase_t
    cusparseIndexBase_t__enumvalues: dict[int, str]
    cusparseIndexType_t = _raw.cusparseIndexType_t
    cusparseIndexType_t__enumvalues: dict[int, str]
    cusparseLoggerCallback_t = _raw.cusparseLoggerCallback_t
    @staticmethod
    def cusparseLoggerForceDisable() -> int:
        """cusparseStatus_t cusparseLoggerForceDisable(void)"""
    @staticmethod
    def cusparseLoggerOpenFile(logFile: _t.Text, /) -> int:
        """cusparseStatus_t cusparseLoggerOpenFile(const char* logFile)"""
    @staticmethod
    def cusparseLoggerSetCallback(callback: _t.AnyCallback | _Callable[[int, _c._Pointer[_c.c_char], _c._Pointer[_c.c_char]], object], /) -> int:
        """cusparseStatus_t cusparseLoggerSetCallback(cusparseLoggerCallback_t callback)"""
    @staticmethod
    def cusparseLoggerSetFile(file: _t.PointerTo[_raw.struct__IO_FILE], /) -> int:
        """cusparseStatus_t cusparseLoggerSetFile(FILE* file)"""
    @staticmethod
    def cusparseLoggerSetLevel(level: _t.Int, /) -> int:
        """cusparseStatus_t cusparseLoggerSetLevel(int level)"""
    @staticmethod
    def cusparseLoggerSetMask(mask: _t.Int, /) -> int:
        """cusparseStatus_t cusparseLoggerSetMask(int mask)"""
    cusparseMatDescr_t = _raw.cusparseMatDescr_t
    cusparseMatrixType_t = _raw.cusparseMatrixType_t
    cusparseMatrixType_t__enumvalues: dict[int, str]
    cusparseOperation_t = _raw.cusparseOperation_t
    cusparseOperation_t__enumvalues: dict[int, str]
    cusparseOrder_t = _raw.cusparseOrder_t
    cusparseOrder_t__enumvalues: dict[int, str]
    cusparsePointerMode_t = _raw.cusparsePointerMode_t
    cusparsePointerMode_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseRot(handle: _t.PointerTo[_raw.struct_cusparseContext], c_coeff: _t.VoidPointer | _t.Device | _t.Buffer, s_coeff: _t.VoidPointer | _t.Device | _t.Buffer, vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], /) -> int:
        """cusparseStatus_t cusparseRot(cusparseHandle_t handle, const void* c_coeff, const void* s_coeff, cusparseSpVecDescr_t vecX, cusparseDnVecDescr_t vecY)"""
    @staticmethod
    def cusparseSDDMM(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* externalBuffer)"""
    cusparseSDDMMAlg_t = _raw.cusparseSDDMMAlg_t
    cusparseSDDMMAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusparseSDDMM_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSDDMM_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSDDMM_preprocess(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* externalBuffer)"""
    @staticmethod
    def cusparseSbsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseSbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseSbsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseSbsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
    @_overload
    @staticmethod
    def cusparseSbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSbsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseSbsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """cusparseStatus_t cusparseSbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
    @_overload
    @staticmethod
    def cusparseSbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusparseSbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseSbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def cusparseSbsrmm(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, B: _t.FloatPointer | _t.Device, ldb: _t.Int, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], C: _t.FloatPointer | _t.Device, ldc: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const float* B, const int ldb, const float* beta, float* C, int ldc)"""
    @staticmethod
    def cusparseSbsrmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.FloatPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseSbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y)"""
    @staticmethod
    def cusparseSbsrsm2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSbsrsm2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.FloatPointer | _t.Device, ldb: _t.Int, X: _t.FloatPointer | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const float* B, int ldb, float* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseSbsrsv2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSbsrsv2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float* f, float* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseSbsrxmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedMaskPtrA: _t.IntPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedEndPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.FloatPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseSbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y)"""
    @staticmethod
    def cusparseScatter(handle: _t.PointerTo[_raw.struct_cusparseContext], vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], /) -> int:
        """cusparseStatus_t cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t vecX, cusparseDnVecDescr_t vecY)"""
    @staticmethod
    def cusparseScsr2bsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.FloatPointer | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseScsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
    @staticmethod
    def cusparseScsr2csr_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrSortedValC: _t.FloatPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, tol: _t.Float, /) -> int:
        """cusparseStatus_t cusparseScsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, float* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, float tol)"""
    @staticmethod
    def cusparseScsr2csru(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def cusparseScsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.FloatPointer | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseScsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseScsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseScsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseScsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseScsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> int:
        """cusparseStatus_t cusparseScsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def cusparseScsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> _int_0: ...
    @staticmethod
    def cusparseScsrgeam2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.FloatPointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsrgeam2(cusparseHandle_t handle, int m, int n, const float* alpha, const cusparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const cusparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseScsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.FloatPointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* alpha, const cusparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const cusparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseScsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.FloatPointer | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseScsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseScsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseScsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseScsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseScsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.FloatPointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseScsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.FloatPointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseScsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseScsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseScsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseScsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseScsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.FloatPointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseScsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.FloatPointer | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseScsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> int:
        """cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, float* boost_val)"""
    @_overload
    @staticmethod
    def cusparseScsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_float_1], /) -> tuple[_float_0, _float_1]: ...
    @_overload
    @staticmethod
    def cusparseScsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.FloatPointer | _t.Device | _t.Items[_t.Float], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseScsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_float_0], /) -> _float_0: ...
    @staticmethod
    def cusparseScsru2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseScsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseScsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseScsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseScsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.FloatPointer | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSetMatDiagType(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], diagType: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t descrA, cusparseDiagType_t diagType)"""
    @staticmethod
    def cusparseSetMatFillMode(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], fillMode: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t descrA, cusparseFillMode_t fillMode)"""
    @staticmethod
    def cusparseSetMatIndexBase(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], base: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t descrA, cusparseIndexBase_t base)"""
    @staticmethod
    def cusparseSetMatType(descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], type: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t descrA, cusparseMatrixType_t type)"""
    @staticmethod
    def cusparseSetPointerMode(handle: _t.PointerTo[_raw.struct_cusparseContext], mode: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode)"""
    @staticmethod
    def cusparseSetStream(handle: _t.PointerTo[_raw.struct_cusparseContext], streamId: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t streamId)"""
    @staticmethod
    def cusparseSgebsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseSgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseSgebsr2gebsc(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.FloatPointer | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, float* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.FloatPointer | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSgebsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.FloatPointer | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.FloatPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSgemvi(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], A: _t.FloatPointer | _t.Device, lda: _t.Int, nnz: _t.Int, xVal: _t.FloatPointer | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], y: _t.FloatPointer | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const float* alpha, const float* A, int lda, int nnz, const float* xVal, const int* xInd, const float* beta, float* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseSgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSgpsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.FloatPointer | _t.Device, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, dw: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float* ds, float* dl, float* d, float* du, float* dw, float* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.FloatPointer | _t.Device, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, dw: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const float* ds, const float* dl, const float* d, const float* du, const float* dw, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.FloatPointer | _t.Device, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, dw: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSgtsv2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgtsv2(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
    @staticmethod
    def cusparseSgtsv2StridedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgtsv2StridedBatch(cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSgtsv2_nopivot(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, B: _t.FloatPointer | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSgtsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float* dl, float* d, float* du, float* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.FloatPointer | _t.Device, d: _t.FloatPointer | _t.Device, du: _t.FloatPointer | _t.Device, x: _t.FloatPointer | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.FloatPointer | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def cusparseSnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.FloatPointer | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _t.Float, /) -> int:
        """cusparseStatus_t cusparseSnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const float* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, float tol)"""
    @_overload
    @staticmethod
    def cusparseSnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _t.Float, /) -> _int_0: ...
    cusparseSolvePolicy_t = _raw.cusparseSolvePolicy_t
    cusparseSolvePolicy_t__enumvalues: dict[int, str]
    cusparseSpGEMMAlg_t = _raw.cusparseSpGEMMAlg_t
    cusparseSpGEMMAlg_t__enumvalues: dict[int, str]
    cusparseSpGEMMDescr_t = _raw.cusparseSpGEMMDescr_t
    @_overload
    @staticmethod
    def cusparseSpGEMM_compute(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize2: _t.IntPointer | _t.Items[_t.Int], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_compute(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize2: _t.AnyOut[_int_0], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def cusparseSpGEMM_copy(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], /) -> int:
        """cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_createDescr(descr: _t.HandlePointer[_raw.struct_cusparseSpGEMMDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpGEMMDescr]], /) -> int:
        """cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t* descr)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_createDescr(descr: _t.AnyOut[_to_struct_cusparseSpGEMMDescr_0], /) -> _to_struct_cusparseSpGEMMDescr_0: ...
    @staticmethod
    def cusparseSpGEMM_destroyDescr(descr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], /) -> int:
        """cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t descr)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_estimateMemory(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], chunk_fraction: _t.Float, bufferSize3: _t.IntPointer | _t.Items[_t.Int], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize2: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, float chunk_fraction, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize2)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_estimateMemory(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], chunk_fraction: _t.Float, bufferSize3: _t.AnyOut[_int_0], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize2: _t.AnyOut[_int_1], /) -> tuple[_int_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusparseSpGEMM_estimateMemory(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], chunk_fraction: _t.Float, bufferSize3: _t.AnyOut[_int_0], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize2: _t.IntPointer | _t.Items[_t.Int], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpGEMM_estimateMemory(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], chunk_fraction: _t.Float, bufferSize3: _t.IntPointer | _t.Items[_t.Int], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize2: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpGEMM_getNumProducts(spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], num_prods: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t spgemmDescr, int64_t* num_prods)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_getNumProducts(spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], num_prods: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpGEMM_workEstimation(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize1: _t.IntPointer | _t.Items[_t.Int], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
    @_overload
    @staticmethod
    def cusparseSpGEMM_workEstimation(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize1: _t.AnyOut[_int_0], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def cusparseSpGEMMreuse_compute(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], computeType: _t.Int, alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], /) -> int:
        """cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr)"""
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_copy(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize5: _t.IntPointer | _t.Items[_t.Int], externalBuffer5: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize5, void* externalBuffer5)"""
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_copy(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize5: _t.AnyOut[_int_0], externalBuffer5: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_nnz(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize2: _t.IntPointer | _t.Items[_t.Int], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize3: _t.IntPointer | _t.Items[_t.Int], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize4: _t.IntPointer | _t.Items[_t.Int], externalBuffer4: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize4, void* externalBuffer4)"""
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_nnz(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize2: _t.AnyOut[_int_0], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize3: _t.AnyOut[_int_1], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize4: _t.AnyOut[_int_2], externalBuffer4: _t.VoidPointer | _t.Device | _t.Buffer, /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_nnz(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize2: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], externalBuffer2: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize3: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], externalBuffer3: _t.VoidPointer | _t.Device | _t.Buffer, bufferSize4: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], externalBuffer4: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_workEstimation(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize1: _t.IntPointer | _t.Items[_t.Int], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1)"""
    @_overload
    @staticmethod
    def cusparseSpGEMMreuse_workEstimation(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matC: _t.PointerTo[_raw.struct_cusparseSpMatDescr], alg: _t.Int, spgemmDescr: _t.PointerTo[_raw.struct_cusparseSpGEMMDescr], bufferSize1: _t.AnyOut[_int_0], externalBuffer1: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def cusparseSpMM(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* externalBuffer)"""
    cusparseSpMMAlg_t = _raw.cusparseSpMMAlg_t
    cusparseSpMMAlg_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseSpMMOp(plan: _t.PointerTo[_raw.struct_cusparseSpMMOpPlan], externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpMMOp(cusparseSpMMOpPlan_t plan, void* externalBuffer)"""
    cusparseSpMMOpAlg_t = _raw.cusparseSpMMOpAlg_t
    cusparseSpMMOpAlg_t__enumvalues: dict[int, str]
    cusparseSpMMOpPlan_t = _raw.cusparseSpMMOpPlan_t
    @_overload
    @staticmethod
    def cusparseSpMMOp_createPlan(handle: _t.PointerTo[_raw.struct_cusparseContext], plan: _t.HandlePointer[_raw.struct_cusparseSpMMOpPlan] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMMOpPlan]], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, addOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, addOperationBufferSize: _t.Int, mulOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, mulOperationBufferSize: _t.Int, epilogueLtoirBuffer: _t.VoidPointer | _t.Buffer, epilogueBufferSize: _t.Int, SpMMWorkspaceSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMMOp_createPlan(cusparseHandle_t handle, cusparseSpMMOpPlan_t* plan, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMOpAlg_t alg, const void* addOperationLtoirBuffer, size_t addOperationBufferSize, const void* mulOperationLtoirBuffer, size_t mulOperationBufferSize, const void* epilogueLtoirBuffer, size_t epilogueBufferSize, size_t* SpMMWorkspaceSize)"""
    @_overload
    @staticmethod
    def cusparseSpMMOp_createPlan(handle: _t.PointerTo[_raw.struct_cusparseContext], plan: _t.AnyOut[_to_struct_cusparseSpMMOpPlan_0], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, addOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, addOperationBufferSize: _t.Int, mulOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, mulOperationBufferSize: _t.Int, epilogueLtoirBuffer: _t.VoidPointer | _t.Buffer, epilogueBufferSize: _t.Int, SpMMWorkspaceSize: _t.AnyOut[_int_1], /) -> tuple[_to_struct_cusparseSpMMOpPlan_0, _int_1]: ...
    @_overload
    @staticmethod
    def cusparseSpMMOp_createPlan(handle: _t.PointerTo[_raw.struct_cusparseContext], plan: _t.AnyOut[_to_struct_cusparseSpMMOpPlan_0], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, addOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, addOperationBufferSize: _t.Int, mulOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, mulOperationBufferSize: _t.Int, epilogueLtoirBuffer: _t.VoidPointer | _t.Buffer, epilogueBufferSize: _t.Int, SpMMWorkspaceSize: _t.IntPointer | _t.Items[_t.Int], /) -> _to_struct_cusparseSpMMOpPlan_0: ...
    @_overload
    @staticmethod
    def cusparseSpMMOp_createPlan(handle: _t.PointerTo[_raw.struct_cusparseContext], plan: _t.HandlePointer[_raw.struct_cusparseSpMMOpPlan] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpMMOpPlan]], opA: _t.Int, opB: _t.Int, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, addOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, addOperationBufferSize: _t.Int, mulOperationLtoirBuffer: _t.VoidPointer | _t.Buffer, mulOperationBufferSize: _t.Int, epilogueLtoirBuffer: _t.VoidPointer | _t.Buffer, epilogueBufferSize: _t.Int, SpMMWorkspaceSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSpMMOp_destroyPlan(plan: _t.PointerTo[_raw.struct_cusparseSpMMOpPlan], /) -> int:
        """cusparseStatus_t cusparseSpMMOp_destroyPlan(cusparseSpMMOpPlan_t plan)"""
    @_overload
    @staticmethod
    def cusparseSpMM_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSpMM_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSpMM_preprocess(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* externalBuffer)"""
    @staticmethod
    def cusparseSpMV(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* externalBuffer)"""
    cusparseSpMVAlg_t = _raw.cusparseSpMVAlg_t
    cusparseSpMVAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusparseSpMV_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSpMV_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSpMV_preprocess(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], beta: _t.VoidPointer | _t.Device | _t.Buffer, vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* externalBuffer)"""
    cusparseSpMatAttribute_t = _raw.cusparseSpMatAttribute_t
    cusparseSpMatAttribute_t__enumvalues: dict[int, str]
    cusparseSpMatDescr_t = _raw.cusparseSpMatDescr_t
    @_overload
    @staticmethod
    def cusparseSpMatGetAttribute(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], attribute: _t.Int, data: _t.VoidPointer | _t.Buffer, dataSize: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute, void* data, size_t dataSize)"""
    @_overload
    @staticmethod
    def cusparseSpMatGetAttribute(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], attribute: _t.Int, data: _t.Out[_T_0], dataSize: _t.Int, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusparseSpMatGetFormat(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], format: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t spMatDescr, cusparseFormat_t* format)"""
    @_overload
    @staticmethod
    def cusparseSpMatGetFormat(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], format: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpMatGetIndexBase(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], idxBase: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t spMatDescr, cusparseIndexBase_t* idxBase)"""
    @_overload
    @staticmethod
    def cusparseSpMatGetIndexBase(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], idxBase: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpMatGetSize(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int], cols: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz)"""
    @_overload
    @staticmethod
    def cusparseSpMatGetSize(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.AnyOut[_int_0], cols: _t.AnyOut[_int_1], nnz: _t.AnyOut[_int_2], /) -> tuple[_int_0, _int_1, _int_2]: ...
    @_overload
    @staticmethod
    def cusparseSpMatGetSize(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], rows: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], cols: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseSpMatGetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], batchCount: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t spMatDescr, int* batchCount)"""
    @_overload
    @staticmethod
    def cusparseSpMatGetStridedBatch(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], batchCount: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t spMatDescr, void** values)"""
    @_overload
    @staticmethod
    def cusparseSpMatGetValues(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpMatSetAttribute(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], attribute: _t.Int, data: _t.VoidPointer | _t.Buffer, dataSize: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute, void* data, size_t dataSize)"""
    @_overload
    @staticmethod
    def cusparseSpMatSetAttribute(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], attribute: _t.Int, data: _t.Out[_T_0], dataSize: _t.Int, /) -> _T_0: ...
    @staticmethod
    def cusparseSpMatSetValues(spMatDescr: _t.PointerTo[_raw.struct_cusparseSpMatDescr], values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t spMatDescr, void* values)"""
    cusparseSpSMAlg_t = _raw.cusparseSpSMAlg_t
    cusparseSpSMAlg_t__enumvalues: dict[int, str]
    cusparseSpSMDescr_t = _raw.cusparseSpSMDescr_t
    cusparseSpSMUpdate_t = _raw.cusparseSpSMUpdate_t
    cusparseSpSMUpdate_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseSpSM_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_cusparseSpSMDescr], externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, void* externalBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpSM_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_cusparseSpSMDescr], bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSpSM_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_cusparseSpSMDescr], bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpSM_createDescr(descr: _t.HandlePointer[_raw.struct_cusparseSpSMDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpSMDescr]], /) -> int:
        """cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t* descr)"""
    @_overload
    @staticmethod
    def cusparseSpSM_createDescr(descr: _t.AnyOut[_to_struct_cusparseSpSMDescr_0], /) -> _to_struct_cusparseSpSMDescr_0: ...
    @staticmethod
    def cusparseSpSM_destroyDescr(descr: _t.PointerTo[_raw.struct_cusparseSpSMDescr], /) -> int:
        """cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descr)"""
    @staticmethod
    def cusparseSpSM_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, opB: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], matC: _t.PointerTo[_raw.struct_cusparseDnMatDescr], computeType: _t.Int, alg: _t.Int, spsmDescr: _t.PointerTo[_raw.struct_cusparseSpSMDescr], /) -> int:
        """cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr)"""
    @staticmethod
    def cusparseSpSM_updateMatrix(handle: _t.PointerTo[_raw.struct_cusparseContext], spsmDescr: _t.PointerTo[_raw.struct_cusparseSpSMDescr], newValues: _t.VoidPointer | _t.Device | _t.Buffer, updatePart: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSpSM_updateMatrix(cusparseHandle_t handle, cusparseSpSMDescr_t spsmDescr, void* newValues, cusparseSpSMUpdate_t updatePart)"""
    cusparseSpSVAlg_t = _raw.cusparseSpSVAlg_t
    cusparseSpSVAlg_t__enumvalues: dict[int, str]
    cusparseSpSVDescr_t = _raw.cusparseSpSVDescr_t
    cusparseSpSVUpdate_t = _raw.cusparseSpSVUpdate_t
    cusparseSpSVUpdate_t__enumvalues: dict[int, str]
    @staticmethod
    def cusparseSpSV_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_cusparseSpSVDescr], externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, void* externalBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpSV_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_cusparseSpSVDescr], bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSpSV_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_cusparseSpSVDescr], bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpSV_createDescr(descr: _t.HandlePointer[_raw.struct_cusparseSpSVDescr] | _t.Items[_t.PointerTo[_raw.struct_cusparseSpSVDescr]], /) -> int:
        """cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t* descr)"""
    @_overload
    @staticmethod
    def cusparseSpSV_createDescr(descr: _t.AnyOut[_to_struct_cusparseSpSVDescr_0], /) -> _to_struct_cusparseSpSVDescr_0: ...
    @staticmethod
    def cusparseSpSV_destroyDescr(descr: _t.PointerTo[_raw.struct_cusparseSpSVDescr], /) -> int:
        """cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t descr)"""
    @staticmethod
    def cusparseSpSV_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], opA: _t.Int, alpha: _t.VoidPointer | _t.Device | _t.Buffer, matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], vecX: _t.PointerTo[_raw.struct_cusparseDnVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], computeType: _t.Int, alg: _t.Int, spsvDescr: _t.PointerTo[_raw.struct_cusparseSpSVDescr], /) -> int:
        """cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr)"""
    @staticmethod
    def cusparseSpSV_updateMatrix(handle: _t.PointerTo[_raw.struct_cusparseContext], spsvDescr: _t.PointerTo[_raw.struct_cusparseSpSVDescr], newValues: _t.VoidPointer | _t.Device | _t.Buffer, updatePart: _t.Int, /) -> int:
        """cusparseStatus_t cusparseSpSV_updateMatrix(cusparseHandle_t handle, cusparseSpSVDescr_t spsvDescr, void* newValues, cusparseSpSVUpdate_t updatePart)"""
    @_overload
    @staticmethod
    def cusparseSpVV(handle: _t.PointerTo[_raw.struct_cusparseContext], opX: _t.Int, vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], result: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t opX, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, void* result, cudaDataType computeType, void* externalBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpVV(handle: _t.PointerTo[_raw.struct_cusparseContext], opX: _t.Int, vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], result: _t.Out[_T_0], computeType: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _T_0: ...
    @_overload
    @staticmethod
    def cusparseSpVV_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opX: _t.Int, vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], result: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opX, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, const void* result, cudaDataType computeType, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSpVV_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], opX: _t.Int, vecX: _t.PointerTo[_raw.struct_cusparseSpVecDescr], vecY: _t.PointerTo[_raw.struct_cusparseDnVecDescr], result: _t.VoidPointer | _t.Device | _t.Buffer, computeType: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseSpVecDescr_t = _raw.cusparseSpVecDescr_t
    @_overload
    @staticmethod
    def cusparseSpVecGet(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], size: _t.IntPointer | _t.Items[_t.Int], nnz: _t.IntPointer | _t.Items[_t.Int], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], idxType: _t.IntPointer | _t.Items[_t.Int], idxBase: _t.IntPointer | _t.Items[_t.Int], valueType: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, void** indices, void** values, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType)"""
    @_overload
    @staticmethod
    def cusparseSpVecGet(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], size: _t.AnyOut[_int_0], nnz: _t.AnyOut[_int_1], indices: _t.AnyOut[_int_2], values: _t.AnyOut[_int_3], idxType: _t.AnyOut[_int_4], idxBase: _t.AnyOut[_int_5], valueType: _t.AnyOut[_int_6], /) -> tuple[_int_0, _int_1, _int_2, _int_3, _int_4, _int_5, _int_6]: ...
    @_overload
    @staticmethod
    def cusparseSpVecGet(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], size: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], nnz: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], indices: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any] | _t.AnyOut[_Any], idxType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], idxBase: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], valueType: _t.IntPointer | _t.Items[_t.Int] | _t.AnyOut[_Any], /) -> _Any: ...
    @_overload
    @staticmethod
    def cusparseSpVecGetIndexBase(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], idxBase: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t spVecDescr, cusparseIndexBase_t* idxBase)"""
    @_overload
    @staticmethod
    def cusparseSpVecGetIndexBase(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], idxBase: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpVecGetValues(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], values: _t.PointerTo[_c.c_void_p] | _t.Items[_Any], /) -> int:
        """cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t spVecDescr, void** values)"""
    @_overload
    @staticmethod
    def cusparseSpVecGetValues(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], values: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSpVecSetValues(spVecDescr: _t.PointerTo[_raw.struct_cusparseSpVecDescr], values: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t spVecDescr, void* values)"""
    @staticmethod
    def cusparseSparseToDense(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], alg: _t.Int, externalBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, void* externalBuffer)"""
    cusparseSparseToDenseAlg_t = _raw.cusparseSparseToDenseAlg_t
    cusparseSparseToDenseAlg_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusparseSparseToDense_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], alg: _t.Int, bufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, size_t* bufferSize)"""
    @_overload
    @staticmethod
    def cusparseSparseToDense_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], matA: _t.PointerTo[_raw.struct_cusparseSpMatDescr], matB: _t.PointerTo[_raw.struct_cusparseDnMatDescr], alg: _t.Int, bufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSpruneCsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @staticmethod
    def cusparseSpruneCsr2csrByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSpruneCsr2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnzA: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.FloatPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseSpruneDense2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneDense2csr(cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @staticmethod
    def cusparseSpruneDense2csrByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSpruneDense2csrByPercentage_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_pruneInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpruneDense2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpruneDense2csrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpruneDense2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseSpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseSpruneDense2csrNnzByPercentage(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, percentage: _t.Float, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], info: _t.PointerTo[_raw.struct_pruneInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseSpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseSpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseSpruneDense2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, A: _t.FloatPointer | _t.Device, lda: _t.Int, threshold: _t.FloatPointer | _t.Device | _t.ConstItems[_t.Float], descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.FloatPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    cusparseStatus_t = _raw.cusparseStatus_t
    cusparseStatus_t__enumvalues: dict[int, str]
    @_overload
    @staticmethod
    def cusparseXbsric02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsric02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t handle, bsric02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def cusparseXbsric02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsric02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXbsrilu02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXbsrilu02_zeroPivot(cusparseHandle_t handle, bsrilu02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def cusparseXbsrilu02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXbsrsm2_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrsm2Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXbsrsm2_zeroPivot(cusparseHandle_t handle, bsrsm2Info_t info, int* position)"""
    @_overload
    @staticmethod
    def cusparseXbsrsm2_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrsm2Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXbsrsv2_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrsv2Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXbsrsv2_zeroPivot(cusparseHandle_t handle, bsrsv2Info_t info, int* position)"""
    @_overload
    @staticmethod
    def cusparseXbsrsv2_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrsv2Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseXcoo2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], cooRowInd: _t.IntPointer | _t.Device, nnz: _t.Int, m: _t.Int, csrSortedRowPtr: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int* cooRowInd, int nnz, int m, int* csrSortedRowPtr, cusparseIndexBase_t idxBase)"""
    @staticmethod
    def cusparseXcoosortByColumn(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer | _t.Device, cooColsA: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnz, int* cooRowsA, int* cooColsA, int* P, void* pBuffer)"""
    @staticmethod
    def cusparseXcoosortByRow(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer | _t.Device, cooColsA: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnz, int* cooRowsA, int* cooColsA, int* P, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseXcoosort_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer | _t.Device, cooColsA: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* cooRowsA, const int* cooColsA, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseXcoosort_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cooRowsA: _t.IntPointer | _t.Device, cooColsA: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseXcscsort(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], cscColPtrA: _t.IntPointer | _t.Device, cscRowIndA: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const int* cscColPtrA, int* cscRowIndA, int* P, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseXcscsort_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cscColPtrA: _t.IntPointer | _t.Device, cscRowIndA: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* cscColPtrA, const int* cscRowIndA, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseXcscsort_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, cscColPtrA: _t.IntPointer | _t.Device, cscRowIndA: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXcsr2bsrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXcsr2bsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def cusparseXcsr2bsrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseXcsr2coo(handle: _t.PointerTo[_raw.struct_cusparseContext], csrSortedRowPtr: _t.IntPointer | _t.Device, nnz: _t.Int, m: _t.Int, cooRowInd: _t.IntPointer | _t.Device, idxBase: _t.Int, /) -> int:
        """cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int* csrSortedRowPtr, int nnz, int m, int* cooRowInd, cusparseIndexBase_t idxBase)"""
    @_overload
    @staticmethod
    def cusparseXcsr2gebsrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXcsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int rowBlockDim, int colBlockDim, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseXcsr2gebsrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXcsrgeam2Nnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], workspace: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, int nnzA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrB, int nnzB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* workspace)"""
    @_overload
    @staticmethod
    def cusparseXcsrgeam2Nnz(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], workspace: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXcsric02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csric02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def cusparseXcsric02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csric02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseXcsrilu02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], position: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int* position)"""
    @_overload
    @staticmethod
    def cusparseXcsrilu02_zeroPivot(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], position: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseXcsrsort(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, P: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const int* csrRowPtrA, int* csrColIndA, int* P, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseXcsrsort_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* csrRowPtrA, const int* csrColIndA, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseXcsrsort_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrRowPtrA: _t.IntPointer | _t.Device, csrColIndA: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseXgebsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseXgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @_overload
    @staticmethod
    def cusparseXgebsr2gebsrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseXgebsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int rowBlockDimC, int colBlockDimC, int* nnzTotalDevHostPtr, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseXgebsr2gebsrNnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedRowPtrC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, nnzTotalDevHostPtr: _t.AnyOut[_int_0], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> _int_0: ...
    @staticmethod
    def cusparseZbsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseZbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseZbsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseZbsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], policy: _t.Int, pInputBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer)"""
    @_overload
    @staticmethod
    def cusparseZbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZbsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZbsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZbsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseZbsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZbsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZbsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.Items[_raw.struct_double2], /) -> int:
        """cusparseStatus_t cusparseZbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, cuDoubleComplex* boost_val)"""
    @_overload
    @staticmethod
    def cusparseZbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_double2_1], /) -> tuple[_float_0, _struct_double2_1]: ...
    @_overload
    @staticmethod
    def cusparseZbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.Items[_raw.struct_double2], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseZbsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_bsrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_double2_0], /) -> _struct_double2_0: ...
    @staticmethod
    def cusparseZbsrmm(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, kb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], C: _t.PointerTo[_raw.struct_double2] | _t.Device, ldc: _t.Int, /) -> int:
        """cusparseStatus_t cusparseZbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const cuDoubleComplex* B, const int ldb, const cuDoubleComplex* beta, cuDoubleComplex* C, int ldc)"""
    @staticmethod
    def cusparseZbsrmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Device, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], y: _t.PointerTo[_raw.struct_double2] | _t.Device, /) -> int:
        """cusparseStatus_t cusparseZbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cuDoubleComplex* x, const cuDoubleComplex* beta, cuDoubleComplex* y)"""
    @staticmethod
    def cusparseZbsrsm2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZbsrsm2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZbsrsm2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transB: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZbsrsm2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, transXY: _t.Int, mb: _t.Int, n: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsm2Info], B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, X: _t.PointerTo[_raw.struct_double2] | _t.Device, ldx: _t.Int, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const cuDoubleComplex* B, int ldb, cuDoubleComplex* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseZbsrsv2_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZbsrsv2_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZbsrsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockSize: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZbsrsv2_solve(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, mb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, info: _t.PointerTo[_raw.struct_bsrsv2Info], f: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuDoubleComplex* f, cuDoubleComplex* x, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseZbsrxmv(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, transA: _t.Int, sizeOfMask: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedMaskPtrA: _t.IntPointer | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedEndPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, x: _t.PointerTo[_raw.struct_double2] | _t.Device, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], y: _t.PointerTo[_raw.struct_double2] | _t.Device, /) -> int:
        """cusparseStatus_t cusparseZbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const cuDoubleComplex* x, const cuDoubleComplex* beta, cuDoubleComplex* y)"""
    @staticmethod
    def cusparseZcsr2bsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, blockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseZcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC)"""
    @staticmethod
    def cusparseZcsr2csr_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzA: _t.Int, nnzPerRow: _t.IntPointer | _t.Device, csrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, tol: _raw.struct_double2, /) -> int:
        """cusparseStatus_t cusparseZcsr2csr_compress(cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, cuDoubleComplex* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, cuDoubleComplex tol)"""
    @staticmethod
    def cusparseZcsr2csru(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @staticmethod
    def cusparseZcsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZcsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZcsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZcsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZcsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.IntPointer | _t.Device | _t.Items[_t.Int], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> int:
        """cusparseStatus_t cusparseZcsrcolor(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info)"""
    @_overload
    @staticmethod
    def cusparseZcsrcolor(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, fractionToColor: _t.DoublePointer | _t.Device | _t.ConstItems[_t.Float], ncolors: _t.AnyOut[_int_0], coloring: _t.IntPointer | _t.Device, reordering: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_cusparseColorInfo], /) -> _int_0: ...
    @staticmethod
    def cusparseZcsrgeam2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsrgeam2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuDoubleComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZcsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuDoubleComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const cuDoubleComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZcsrgeam2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzA: _t.Int, csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], descrB: _t.PointerTo[_raw.struct_cusparseMatDescr], nnzB: _t.Int, csrSortedValB: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrB: _t.IntPointer | _t.Device, csrSortedColIndB: _t.IntPointer | _t.Device, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZcsric02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsric02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseZcsric02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZcsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZcsric02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZcsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZcsric02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csric02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZcsrilu02(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA_valM: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @staticmethod
    def cusparseZcsrilu02_analysis(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], policy: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZcsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZcsrilu02_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, csrSortedColIndA: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZcsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZcsrilu02_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtr: _t.IntPointer | _t.Device, csrSortedColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csrilu02Info], pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.Items[_raw.struct_double2], /) -> int:
        """cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, cuDoubleComplex* boost_val)"""
    @_overload
    @staticmethod
    def cusparseZcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.AnyOut[_struct_double2_1], /) -> tuple[_float_0, _struct_double2_1]: ...
    @_overload
    @staticmethod
    def cusparseZcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.AnyOut[_float_0], boost_val: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.Items[_raw.struct_double2], /) -> _float_0: ...
    @_overload
    @staticmethod
    def cusparseZcsrilu02_numericBoost(handle: _t.PointerTo[_raw.struct_cusparseContext], info: _t.PointerTo[_raw.struct_csrilu02Info], enable_boost: _t.Int, tol: _t.DoublePointer | _t.Device | _t.Items[_t.Float], boost_val: _t.AnyOut[_struct_double2_0], /) -> _struct_double2_0: ...
    @staticmethod
    def cusparseZcsru2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZcsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZcsru2csr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, nnz: _t.Int, csrVal: _t.PointerTo[_raw.struct_double2] | _t.Device, csrRowPtr: _t.IntPointer | _t.Device, csrColInd: _t.IntPointer | _t.Device, info: _t.PointerTo[_raw.struct_csru2csrInfo], pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgebsr2csr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrC: _t.IntPointer | _t.Device, csrSortedColIndC: _t.IntPointer | _t.Device, /) -> int:
        """cusparseStatus_t cusparseZgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC)"""
    @staticmethod
    def cusparseZgebsr2gebsc(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, bscVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bscRowInd: _t.IntPointer | _t.Device, bscColPtr: _t.IntPointer | _t.Device, copyValues: _t.Int, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, cuDoubleComplex* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsc_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsc_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], mb: _t.Int, nb: _t.Int, nnzb: _t.Int, bsrSortedVal: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtr: _t.IntPointer | _t.Device, bsrSortedColInd: _t.IntPointer | _t.Device, rowBlockDim: _t.Int, colBlockDim: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgebsr2gebsr(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, descrC: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValC: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrC: _t.IntPointer | _t.Device, bsrSortedColIndC: _t.IntPointer | _t.Device, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsr_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZgebsr2gebsr_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, mb: _t.Int, nb: _t.Int, nnzb: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], bsrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, bsrSortedRowPtrA: _t.IntPointer | _t.Device, bsrSortedColIndA: _t.IntPointer | _t.Device, rowBlockDimA: _t.Int, colBlockDimA: _t.Int, rowBlockDimC: _t.Int, colBlockDimC: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgemvi(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, alpha: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, nnz: _t.Int, xVal: _t.PointerTo[_raw.struct_double2] | _t.Device, xInd: _t.IntPointer | _t.Device, beta: _t.PointerTo[_raw.struct_double2] | _t.Device | _t.ConstItems[_raw.struct_double2], y: _t.PointerTo[_raw.struct_double2] | _t.Device, idxBase: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, int nnz, const cuDoubleComplex* xVal, const int* xInd, const cuDoubleComplex* beta, cuDoubleComplex* y, cusparseIndexBase_t idxBase, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize)"""
    @_overload
    @staticmethod
    def cusparseZgemvi_bufferSize(handle: _t.PointerTo[_raw.struct_cusparseContext], transA: _t.Int, m: _t.Int, n: _t.Int, nnz: _t.Int, pBufferSize: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgpsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_double2] | _t.Device, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, dw: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuDoubleComplex* ds, cuDoubleComplex* dl, cuDoubleComplex* d, cuDoubleComplex* du, cuDoubleComplex* dw, cuDoubleComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_double2] | _t.Device, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, dw: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuDoubleComplex* ds, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* dw, const cuDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgpsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, ds: _t.PointerTo[_raw.struct_double2] | _t.Device, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, dw: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgtsv2(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgtsv2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* B, int ldb, void* pBuffer)"""
    @staticmethod
    def cusparseZgtsv2StridedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* x, int batchCount, int batchStride, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int batchCount, int batchStride, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgtsv2StridedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, batchStride: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgtsv2_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgtsv2_nopivot(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* B, int ldb, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* B, int ldb, size_t* bufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgtsv2_nopivot_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, n: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, B: _t.PointerTo[_raw.struct_double2] | _t.Device, ldb: _t.Int, bufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @staticmethod
    def cusparseZgtsvInterleavedBatch(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, pBuffer: _t.VoidPointer | _t.Device | _t.Buffer, /) -> int:
        """cusparseStatus_t cusparseZgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuDoubleComplex* dl, cuDoubleComplex* d, cuDoubleComplex* du, cuDoubleComplex* x, int batchCount, void* pBuffer)"""
    @_overload
    @staticmethod
    def cusparseZgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes)"""
    @_overload
    @staticmethod
    def cusparseZgtsvInterleavedBatch_bufferSizeExt(handle: _t.PointerTo[_raw.struct_cusparseContext], algo: _t.Int, m: _t.Int, dl: _t.PointerTo[_raw.struct_double2] | _t.Device, d: _t.PointerTo[_raw.struct_double2] | _t.Device, du: _t.PointerTo[_raw.struct_double2] | _t.Device, x: _t.PointerTo[_raw.struct_double2] | _t.Device, batchCount: _t.Int, pBufferSizeInBytes: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], /) -> int:
        """cusparseStatus_t cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr)"""
    @_overload
    @staticmethod
    def cusparseZnnz(handle: _t.PointerTo[_raw.struct_cusparseContext], dirA: _t.Int, m: _t.Int, n: _t.Int, descrA: _t.PointerTo[_raw.struct_cusparseMatDescr], A: _t.PointerTo[_raw.struct_double2] | _t.Device, lda: _t.Int, nnzPerRowCol: _t.IntPointer | _t.Device, nnzTotalDevHostPtr: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def cusparseZnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.IntPointer | _t.Device | _t.Items[_t.Int], tol: _raw.struct_double2, /) -> int:
        """cusparseStatus_t cusparseZnnz_compress(cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, cuDoubleComplex tol)"""
    @_overload
    @staticmethod
    def cusparseZnnz_compress(handle: _t.PointerTo[_raw.struct_cusparseContext], m: _t.Int, descr: _t.PointerTo[_raw.struct_cusparseMatDescr], csrSortedValA: _t.PointerTo[_raw.struct_double2] | _t.Device, csrSortedRowPtrA: _t.IntPointer | _t.Device, nnzPerRow: _t.IntPointer | _t.Device, nnzC: _t.AnyOut[_int_0], tol: _raw.struct_double2, /) -> _int_0: ...
    double2 = _raw.double2
    float2 = _raw.float2
    int64_t = _raw.int64_t
    libraryPropertyType = _raw.libraryPropertyType
    libraryPropertyType__enumvalues: dict[int, str]
    libraryPropertyType_t = _raw.libraryPropertyType_t
    libraryPropertyType_t__enumvalues: dict[int, str]
    pruneInfo_t = _raw.pruneInfo_t
    size_t = _raw.size_t
    struct_CUstream_st = _raw.struct_CUstream_st
    struct__IO_FILE = _raw.struct__IO_FILE
    struct___half = _raw.struct___half
    struct_bsric02Info = _raw.struct_bsric02Info
    struct_bsrilu02Info = _raw.struct_bsrilu02Info
    struct_bsrsm2Info = _raw.struct_bsrsm2Info
    struct_bsrsv2Info = _raw.struct_bsrsv2Info
    struct_csric02Info = _raw.struct_csric02Info
    struct_csrilu02Info = _raw.struct_csrilu02Info
    struct_csru2csrInfo = _raw.struct_csru2csrInfo
    struct_cusparseColorInfo = _raw.struct_cusparseColorInfo
    struct_cusparseContext = _raw.struct_cusparseContext
    struct_cusparseDnMatDescr = _raw.struct_cusparseDnMatDescr
    struct_cusparseDnVecDescr = _raw.struct_cusparseDnVecDescr
    struct_cusparseMatDescr = _raw.struct_cusparseMatDescr
    struct_cusparseSpGEMMDescr = _raw.struct_cusparseSpGEMMDescr
    struct_cusparseSpMMOpPlan = _raw.struct_cusparseSpMMOpPlan
    struct_cusparseSpMatDescr = _raw.struct_cusparseSpMatDescr
    struct_cusparseSpSMDescr = _raw.struct_cusparseSpSMDescr
    struct_cusparseSpSVDescr = _raw.struct_cusparseSpSVDescr
    struct_cusparseSpVecDescr = _raw.struct_cusparseSpVecDescr
    struct_double2 = _raw.struct_double2
    struct_float2 = _raw.struct_float2
    struct_pruneInfo = _raw.struct_pruneInfo

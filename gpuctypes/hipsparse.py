"""hipSPARSE: sparse linear algebra.

Covers ROCm 6.4, ROCm 7.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

HIPSPARSE_ACTION_NUMERIC = 1
HIPSPARSE_ACTION_SYMBOLIC = 0
HIPSPARSE_COOMM_ALG1 = 1
HIPSPARSE_COOMM_ALG2 = 2
HIPSPARSE_COOMM_ALG3 = 3
HIPSPARSE_COOMV_ALG = 1
HIPSPARSE_CSR2CSC_ALG1 = 1
HIPSPARSE_CSR2CSC_ALG2 = 2
HIPSPARSE_CSR2CSC_ALG_DEFAULT = 0
HIPSPARSE_CSRMM_ALG1 = 4
HIPSPARSE_CSRMV_ALG1 = 2
HIPSPARSE_CSRMV_ALG2 = 3
HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
HIPSPARSE_DIAG_TYPE_NON_UNIT = 0
HIPSPARSE_DIAG_TYPE_UNIT = 1
HIPSPARSE_DIRECTION_COLUMN = 1
HIPSPARSE_DIRECTION_ROW = 0
HIPSPARSE_FILL_MODE_LOWER = 0
HIPSPARSE_FILL_MODE_UPPER = 1
HIPSPARSE_FORMAT_BLOCKED_ELL = 5
HIPSPARSE_FORMAT_COO = 3
HIPSPARSE_FORMAT_COO_AOS = 4
HIPSPARSE_FORMAT_CSC = 2
HIPSPARSE_FORMAT_CSR = 1
HIPSPARSE_HAS_DEPRECATED_MSG = 1
HIPSPARSE_HYB_PARTITION_AUTO = 0
HIPSPARSE_HYB_PARTITION_MAX = 2
HIPSPARSE_HYB_PARTITION_USER = 1
HIPSPARSE_INDEX_16U = 1
HIPSPARSE_INDEX_32I = 2
HIPSPARSE_INDEX_64I = 3
HIPSPARSE_INDEX_BASE_ONE = 1
HIPSPARSE_INDEX_BASE_ZERO = 0
HIPSPARSE_MATRIX_TYPE_GENERAL = 0
HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2
HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1
HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3
HIPSPARSE_MM_ALG_DEFAULT = 0
HIPSPARSE_MV_ALG_DEFAULT = 0
HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
HIPSPARSE_OPERATION_NON_TRANSPOSE = 0
HIPSPARSE_OPERATION_TRANSPOSE = 1
HIPSPARSE_ORDER_COL = 1
HIPSPARSE_ORDER_COLUMN = 1
HIPSPARSE_ORDER_ROW = 2
HIPSPARSE_POINTER_MODE_DEVICE = 1
HIPSPARSE_POINTER_MODE_HOST = 0
HIPSPARSE_SDDMM_ALG_DEFAULT = 0
HIPSPARSE_SIDE_LEFT = 0
HIPSPARSE_SIDE_RIGHT = 1
HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0
HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1
HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
HIPSPARSE_SPGEMM_ALG1 = 3
HIPSPARSE_SPGEMM_ALG2 = 4
HIPSPARSE_SPGEMM_ALG3 = 5
HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC = 1
HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2
HIPSPARSE_SPGEMM_DEFAULT = 0
HIPSPARSE_SPMAT_DIAG_TYPE = 1
HIPSPARSE_SPMAT_FILL_MODE = 0
HIPSPARSE_SPMM_ALG_DEFAULT = 0
HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13
HIPSPARSE_SPMM_COO_ALG1 = 1
HIPSPARSE_SPMM_COO_ALG2 = 2
HIPSPARSE_SPMM_COO_ALG3 = 3
HIPSPARSE_SPMM_COO_ALG4 = 5
HIPSPARSE_SPMM_CSR_ALG1 = 4
HIPSPARSE_SPMM_CSR_ALG2 = 6
HIPSPARSE_SPMM_CSR_ALG3 = 12
HIPSPARSE_SPMV_ALG_DEFAULT = 0
HIPSPARSE_SPMV_COO_ALG1 = 1
HIPSPARSE_SPMV_COO_ALG2 = 4
HIPSPARSE_SPMV_CSR_ALG1 = 2
HIPSPARSE_SPMV_CSR_ALG2 = 3
HIPSPARSE_SPSM_ALG_DEFAULT = 0
HIPSPARSE_SPSV_ALG_DEFAULT = 0
HIPSPARSE_STATUS_ALLOC_FAILED = 2
HIPSPARSE_STATUS_ARCH_MISMATCH = 4
HIPSPARSE_STATUS_EXECUTION_FAILED = 6
HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
HIPSPARSE_STATUS_INTERNAL_ERROR = 7
HIPSPARSE_STATUS_INVALID_VALUE = 3
HIPSPARSE_STATUS_MAPPING_ERROR = 5
HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
HIPSPARSE_STATUS_NOT_INITIALIZED = 1
HIPSPARSE_STATUS_NOT_SUPPORTED = 10
HIPSPARSE_STATUS_SUCCESS = 0
HIPSPARSE_STATUS_ZERO_PIVOT = 9
HIP_C_16BF = 15
HIP_C_16F = 6
HIP_C_16I = 21
HIP_C_16U = 23
HIP_C_32F = 4
HIP_C_32I = 11
HIP_C_32U = 13
HIP_C_4I = 17
HIP_C_4U = 19
HIP_C_64F = 5
HIP_C_64I = 25
HIP_C_64U = 27
HIP_C_8I = 7
HIP_C_8U = 9
HIP_R_16BF = 14
HIP_R_16F = 2
HIP_R_16I = 20
HIP_R_16U = 22
HIP_R_32F = 0
HIP_R_32I = 10
HIP_R_32U = 12
HIP_R_4F_E2M1 = 33
HIP_R_4I = 16
HIP_R_4U = 18
HIP_R_64F = 1
HIP_R_64I = 24
HIP_R_64U = 26
HIP_R_6F_E2M3 = 31
HIP_R_6F_E3M2 = 32
HIP_R_8F_E4M3 = 28
HIP_R_8F_E4M3_FNUZ = 1000
HIP_R_8F_E5M2 = 29
HIP_R_8F_E5M2_FNUZ = 1001
HIP_R_8F_UE8M0 = 30
HIP_R_8I = 3
HIP_R_8U = 8
hipsparseVersionMajor = 4
hipsparseVersionMinor = 2
hipsparseVersionPatch = 0


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="HIPSPARSE",
                title="hipSPARSE",
                stem="hipsparse",
                headers=("hipsparse/hipsparse.h", "hipsparse/**/*.h"),
                remedy="Install ROCm's hipsparse package, or set ROCM_PATH",
                linux=("libhipsparse.so.4", "libhipsparse.so.1"),
                windows=("hipsparse.dll",),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_libraries*/lib", "_rocm_sdk_libraries*/bin", "_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
                oldest=schema.Oldest(title="ROCm 6"),
            ),
        ),
        enums="""
hipDataType__enumvalues:
    HIP_*
    R_32F
    R_64F
    R_16F
    R_8I
    C_32F
    C_64F
    C_16F
    C_8I
    R_8U
    C_8U
    R_32I
    C_32I
    R_32U
    C_32U
    R_16BF
    C_16BF
    R_4I
    C_4I
    R_4U
    C_4U
    R_16I
    C_16I
    R_16U
    C_16U
    R_64I
    C_64I
    R_64U
    C_64U
    R_8F_E4M3
    R_8F_E5M2
    R_8F_UE8M0
    R_6F_E2M3
    R_6F_E3M2
    R_4F_E2M1
    R_8F_E4M3_FNUZ
    R_8F_E5M2_FNUZ
hipsparseAction_t__enumvalues:
    HIPSPARSE_ACTION_*
    SYMBOLIC
    NUMERIC
hipsparseCsr2CscAlg_t__enumvalues:
    HIPSPARSE_CSR2CSC_*
    ALG_DEFAULT
    ALG1
    ALG2
hipsparseDenseToSparseAlg_t__enumvalues:
    HIPSPARSE_DENSETOSPARSE_ALG_*
    DEFAULT
hipsparseDiagType_t__enumvalues:
    HIPSPARSE_DIAG_TYPE_*
    NON_UNIT
    UNIT
hipsparseDirection_t__enumvalues:
    HIPSPARSE_DIRECTION_*
    ROW
    COLUMN
hipsparseFillMode_t__enumvalues:
    HIPSPARSE_FILL_MODE_*
    LOWER
    UPPER
hipsparseFormat_t__enumvalues:
    HIPSPARSE_FORMAT_*
    CSR
    CSC
    COO
    COO_AOS
    BLOCKED_ELL
hipsparseHybPartition_t__enumvalues:
    HIPSPARSE_HYB_PARTITION_*
    AUTO
    USER
    MAX
hipsparseIndexBase_t__enumvalues:
    HIPSPARSE_INDEX_BASE_*
    ZERO
    ONE
hipsparseIndexType_t__enumvalues:
    HIPSPARSE_INDEX_*
    16U
    32I
    64I
hipsparseMatrixType_t__enumvalues:
    HIPSPARSE_MATRIX_TYPE_*
    GENERAL
    SYMMETRIC
    HERMITIAN
    TRIANGULAR
hipsparseOperation_t__enumvalues:
    HIPSPARSE_OPERATION_*
    NON_TRANSPOSE
    TRANSPOSE
    CONJUGATE_TRANSPOSE
hipsparseOrder_t__enumvalues:
    HIPSPARSE_ORDER_*
    COLUMN
    COL
    ROW
hipsparsePointerMode_t__enumvalues:
    HIPSPARSE_POINTER_MODE_*
    HOST
    DEVICE
hipsparseSDDMMAlg_t__enumvalues:
    HIPSPARSE_SDDMM_ALG_*
    DEFAULT
hipsparseSideMode_t__enumvalues:
    HIPSPARSE_SIDE_*
    LEFT
    RIGHT
hipsparseSolvePolicy_t__enumvalues:
    HIPSPARSE_SOLVE_POLICY_*
    NO_LEVEL
    USE_LEVEL
hipsparseSpGEMMAlg_t__enumvalues:
    HIPSPARSE_SPGEMM_*
    DEFAULT
    CSR_ALG_DETERMINISTIC
    CSR_ALG_NONDETERMINISTIC
    ALG1
    ALG2
    ALG3
hipsparseSpMMAlg_t__enumvalues:
    HIPSPARSE_*
    MM_ALG_DEFAULT
    SPMM_ALG_DEFAULT
    COOMM_ALG1
    SPMM_COO_ALG1
    COOMM_ALG2
    SPMM_COO_ALG2
    COOMM_ALG3
    SPMM_COO_ALG3
    CSRMM_ALG1
    SPMM_CSR_ALG1
    SPMM_COO_ALG4
    SPMM_CSR_ALG2
    SPMM_CSR_ALG3
    SPMM_BLOCKED_ELL_ALG1
hipsparseSpMVAlg_t__enumvalues:
    HIPSPARSE_*
    MV_ALG_DEFAULT
    SPMV_ALG_DEFAULT
    COOMV_ALG
    SPMV_COO_ALG1
    CSRMV_ALG1
    SPMV_CSR_ALG1
    CSRMV_ALG2
    SPMV_CSR_ALG2
    SPMV_COO_ALG2
hipsparseSpMatAttribute_t__enumvalues:
    HIPSPARSE_SPMAT_*
    FILL_MODE
    DIAG_TYPE
hipsparseSpSMAlg_t__enumvalues:
    HIPSPARSE_SPSM_ALG_*
    DEFAULT
hipsparseSpSVAlg_t__enumvalues:
    HIPSPARSE_SPSV_ALG_*
    DEFAULT
hipsparseSparseToDenseAlg_t__enumvalues:
    HIPSPARSE_SPARSETODENSE_ALG_*
    DEFAULT
hipsparseStatus_t__enumvalues:
    HIPSPARSE_STATUS_*
    SUCCESS
    NOT_INITIALIZED
    ALLOC_FAILED
    INVALID_VALUE
    ARCH_MISMATCH
    MAPPING_ERROR
    EXECUTION_FAILED
    INTERNAL_ERROR
    MATRIX_TYPE_NOT_SUPPORTED
    ZERO_PIVOT
    NOT_SUPPORTED
    INSUFFICIENT_RESOURCES
""",
        aliases="""
bsric02Info_t: struct_bsric02Info*
bsrilu02Info_t: struct_bsrilu02Info*
bsrsm2Info_t: struct_bsrsm2Info*
bsrsv2Info_t: struct_bsrsv2Info*
csrgemm2Info_t: struct_csrgemm2Info*
csric02Info_t: struct_csric02Info*
csrilu02Info_t: struct_csrilu02Info*
csrsm2Info_t: struct_csrsm2Info*
csrsv2Info_t: struct_csrsv2Info*
csru2csrInfo_t: struct_csru2csrInfo*
hipComplex: hipFloatComplex
hipDataType: unsigned int
hipDoubleComplex: struct_hipDoubleComplex
hipFloatComplex: struct_hipFloatComplex
hipStream_t: struct_ihipStream_t*
hipsparseAction_t: unsigned int
hipsparseBfloat16_public: struct_hipsparseBfloat16_public
hipsparseColorInfo_t: void*
hipsparseConstDnMatDescr_t: const void*
hipsparseConstDnVecDescr_t: const void*
hipsparseConstSpMatDescr_t: const struct_hipsparseSpMatDescr_st*
hipsparseConstSpVecDescr_t: const void*
hipsparseCsr2CscAlg_t: unsigned int
hipsparseDenseToSparseAlg_t: unsigned int
hipsparseDiagType_t: unsigned int
hipsparseDirection_t: unsigned int
hipsparseDnMatDescr_t: void*
hipsparseDnVecDescr_t: void*
hipsparseFillMode_t: unsigned int
hipsparseFormat_t: unsigned int
hipsparseHandle_t: void*
hipsparseHybMat_t: void*
hipsparseHybPartition_t: unsigned int
hipsparseIndexBase_t: unsigned int
hipsparseIndexType_t: unsigned int
hipsparseMatDescr_t: void*
hipsparseMatrixType_t: unsigned int
hipsparseOperation_t: unsigned int
hipsparseOrder_t: unsigned int
hipsparsePointerMode_t: unsigned int
hipsparseSDDMMAlg_t: unsigned int
hipsparseSideMode_t: unsigned int
hipsparseSolvePolicy_t: unsigned int
hipsparseSpGEMMAlg_t: unsigned int
hipsparseSpGEMMDescr_t: struct_hipsparseSpGEMMDescr*
hipsparseSpMMAlg_t: unsigned int
hipsparseSpMVAlg_t: unsigned int
hipsparseSpMatAttribute_t: unsigned int
hipsparseSpMatDescr_t: struct_hipsparseSpMatDescr_st*
hipsparseSpSMAlg_t: unsigned int
hipsparseSpSMDescr_t: struct_hipsparseSpSMDescr*
hipsparseSpSVAlg_t: unsigned int
hipsparseSpSVDescr_t: struct_hipsparseSpSVDescr*
hipsparseSpVecDescr_t: void*
hipsparseSparseToDenseAlg_t: unsigned int
hipsparseStatus_t: unsigned int
int64_t: long long
pruneInfo_t: struct_pruneInfo*
size_t: unsigned long long
uint16_t: unsigned short
""",
        records="""
struct_bsric02Info:
struct_bsrilu02Info:
struct_bsrsm2Info:
struct_bsrsv2Info:
struct_csrgemm2Info:
struct_csric02Info:
struct_csrilu02Info:
struct_csrsm2Info:
struct_csrsv2Info:
struct_csru2csrInfo:
struct_hipsparseBfloat16_public:
    uint16_t data
struct_hipsparseSpGEMMDescr:
struct_hipsparseSpMatDescr_st:
struct_hipsparseSpSMDescr:
struct_hipsparseSpSVDescr:
struct_pruneInfo:
""",
        borrowed={
            "struct_hipDoubleComplex": ".hip",
            "struct_hipFloatComplex": ".hip",
            "struct_ihipStream_t": ".hip",
        },
        functions={
            "HIPSPARSE": """
hipsparseAxpby: hipsparseStatus_t, hipsparseHandle_t handle, const void* alpha, hipsparseConstSpVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY
hipsparseBlockedEllGet: hipsparseStatus_t, const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, void** ellColInd, void** ellValue, hipsparseIndexType_t* ellIdxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseCaxpyi: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipComplex* alpha, const hipComplex* xVal, const int* xInd, hipComplex* y, hipsparseIndexBase_t idxBase
hipsparseCbsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseCbsric02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
hipsparseCbsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
hipsparseCbsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, hipComplex* boost_val
hipsparseCbsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc
hipsparseCbsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const hipComplex* x, const hipComplex* beta, hipComplex* y
hipsparseCbsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsrsm2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes
hipsparseCbsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const hipComplex* B, int ldb, hipComplex* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
hipsparseCbsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseCbsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const hipComplex* f, hipComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCbsrxmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const hipComplex* alpha, const hipsparseMatDescr_t descr, const hipComplex* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const hipComplex* x, const hipComplex* beta, hipComplex* y
hipsparseCcsc2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* cscVal, const int* cscRowInd, const int* cscColPtr, hipComplex* A, int ld
hipsparseCcsr2bsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC
hipsparseCcsr2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, hipComplex* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase
hipsparseCcsr2csr_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, hipComplex* csrValC, int* csrColIndC, int* csrRowPtrC, hipComplex tol
hipsparseCcsr2csru: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseCcsr2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, hipComplex* A, int ld
hipsparseCcsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, hipComplex* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer
hipsparseCcsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseCcsr2hyb: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType
hipsparseCcsrcolor: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info
hipsparseCcsrgeam: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseCcsrgeam2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
hipsparseCcsrgeam2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
hipsparseCcsrgemm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipComplex* csrValC, const int* csrRowPtrC, int* csrColIndC
hipsparseCcsrgemm2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const hipComplex* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, hipComplex* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer
hipsparseCcsrgemm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const hipComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes
hipsparseCcsric02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
hipsparseCcsric02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes
hipsparseCcsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
hipsparseCcsrilu02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes
hipsparseCcsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, hipComplex* boost_val
hipsparseCcsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc
hipsparseCcsrmm2: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, const hipComplex* beta, hipComplex* C, int ldc
hipsparseCcsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* x, const hipComplex* beta, hipComplex* y
hipsparseCcsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsrsm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes
hipsparseCcsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes
hipsparseCcsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseCcsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const hipComplex* f, hipComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseCcsru2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseCcsru2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, hipComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
hipsparseCdense2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* A, int ld, const int* nnzPerColumn, hipComplex* cscVal, int* cscRowInd, int* cscColPtr
hipsparseCdense2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipComplex* A, int ld, const int* nnzPerRow, hipComplex* csrVal, int* csrRowPtr, int* csrColInd
hipsparseCdotci: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, const hipComplex* y, hipComplex* result, hipsparseIndexBase_t idxBase
hipsparseCdoti: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, const hipComplex* y, hipComplex* result, hipsparseIndexBase_t idxBase
hipsparseCgebsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, hipComplex* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseCgebsr2gebsc: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, hipComplex* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer
hipsparseCgebsr2gebsc_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseCgebsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, hipComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer
hipsparseCgebsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
hipsparseCgemmi: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, int nnz, const hipComplex* alpha, const hipComplex* A, int lda, const hipComplex* cscValB, const int* cscColPtrB, const int* cscRowIndB, const hipComplex* beta, hipComplex* C, int ldc
hipsparseCgemvi: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, int nnz, const hipComplex* x, const int* xInd, const hipComplex* beta, hipComplex* y, hipsparseIndexBase_t idxBase, void* pBuffer
hipsparseCgemvi_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes
hipsparseCgpsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, hipComplex* ds, hipComplex* dl, hipComplex* d, hipComplex* du, hipComplex* dw, hipComplex* x, int batchCount, void* pBuffer
hipsparseCgpsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const hipComplex* ds, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* dw, const hipComplex* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseCgthr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipComplex* y, hipComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseCgthrz: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, hipComplex* y, hipComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseCgtsv2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* B, int ldb, void* pBuffer
hipsparseCgtsv2StridedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* x, int batchCount, int batchStride, void* pBuffer
hipsparseCgtsv2StridedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes
hipsparseCgtsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* B, int ldb, size_t* pBufferSizeInBytes
hipsparseCgtsv2_nopivot: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* B, int ldb, void* pBuffer
hipsparseCgtsv2_nopivot_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* B, int ldb, size_t* pBufferSizeInBytes
hipsparseCgtsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, hipComplex* dl, hipComplex* d, hipComplex* du, hipComplex* x, int batchCount, void* pBuffer
hipsparseCgtsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseChyb2csr: hipsparseStatus_t, hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, hipComplex* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA
hipsparseChybmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, const hipComplex* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const hipComplex* x, const hipComplex* beta, hipComplex* y
hipsparseCnnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipComplex* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr
hipsparseCnnz_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const hipComplex* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, hipComplex tol
hipsparseConstBlockedEllGet: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, const void** ellColInd, const void** ellValue, hipsparseIndexType_t* ellIdxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseConstCooGet: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cooRowInd, const void** cooColInd, const void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseConstCscGet: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cscColOffsets, const void** cscRowInd, const void** cscValues, hipsparseIndexType_t* cscColOffsetsType, hipsparseIndexType_t* cscRowIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseConstCsrGet: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** csrRowOffsets, const void** csrColInd, const void** csrValues, hipsparseIndexType_t* csrRowOffsetsType, hipsparseIndexType_t* csrColIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseConstDnMatGet: hipsparseStatus_t, hipsparseConstDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, hipDataType* valueType, hipsparseOrder_t* order
hipsparseConstDnMatGetValues: hipsparseStatus_t, hipsparseConstDnMatDescr_t dnMatDescr, const void** values
hipsparseConstDnVecGet: hipsparseStatus_t, hipsparseConstDnVecDescr_t dnVecDescr, int64_t* size, const void** values, hipDataType* valueType
hipsparseConstDnVecGetValues: hipsparseStatus_t, hipsparseConstDnVecDescr_t dnVecDescr, const void** values
hipsparseConstSpMatGetValues: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, const void** values
hipsparseConstSpVecGet: hipsparseStatus_t, hipsparseConstSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, const void** indices, const void** values, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseConstSpVecGetValues: hipsparseStatus_t, hipsparseConstSpVecDescr_t spVecDescr, const void** values
hipsparseCooAoSGet: hipsparseStatus_t, const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooInd, void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseCooGet: hipsparseStatus_t, const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooRowInd, void** cooColInd, void** cooValues, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseCooSetPointers: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, void* cooRowInd, void* cooColInd, void* cooValues
hipsparseCooSetStridedBatch: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride
hipsparseCopyMatDescr: hipsparseStatus_t, hipsparseMatDescr_t dest, const hipsparseMatDescr_t src
hipsparseCreate: hipsparseStatus_t, hipsparseHandle_t* handle
hipsparseCreateBlockedEll: hipsparseStatus_t, hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, void* ellColInd, void* ellValue, hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateBsric02Info: hipsparseStatus_t, bsric02Info_t* info
hipsparseCreateBsrilu02Info: hipsparseStatus_t, bsrilu02Info_t* info
hipsparseCreateBsrsm2Info: hipsparseStatus_t, bsrsm2Info_t* info
hipsparseCreateBsrsv2Info: hipsparseStatus_t, bsrsv2Info_t* info
hipsparseCreateColorInfo: hipsparseStatus_t, hipsparseColorInfo_t* info
hipsparseCreateConstBlockedEll: hipsparseStatus_t, hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void* ellColInd, const void* ellValue, hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateConstCoo: hipsparseStatus_t, hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cooRowInd, const void* cooColInd, const void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateConstCsc: hipsparseStatus_t, hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cscColOffsets, const void* cscRowInd, const void* cscValues, hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateConstCsr: hipsparseStatus_t, hipsparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* csrRowOffsets, const void* csrColInd, const void* csrValues, hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateConstDnMat: hipsparseStatus_t, hipsparseConstDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, const void* values, hipDataType valueType, hipsparseOrder_t order
hipsparseCreateConstDnVec: hipsparseStatus_t, hipsparseConstDnVecDescr_t* dnVecDescr, int64_t size, const void* values, hipDataType valueType
hipsparseCreateConstSpVec: hipsparseStatus_t, hipsparseConstSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, const void* indices, const void* values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateCoo: hipsparseStatus_t, hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooRowInd, void* cooColInd, void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateCooAoS: hipsparseStatus_t, hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooInd, void* cooValues, hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateCsc: hipsparseStatus_t, hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cscColOffsets, void* cscRowInd, void* cscValues, hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateCsr: hipsparseStatus_t, hipsparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* csrRowOffsets, void* csrColInd, void* csrValues, hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCreateCsrgemm2Info: hipsparseStatus_t, csrgemm2Info_t* info
hipsparseCreateCsric02Info: hipsparseStatus_t, csric02Info_t* info
hipsparseCreateCsrilu02Info: hipsparseStatus_t, csrilu02Info_t* info
hipsparseCreateCsrsm2Info: hipsparseStatus_t, csrsm2Info_t* info
hipsparseCreateCsrsv2Info: hipsparseStatus_t, csrsv2Info_t* info
hipsparseCreateCsru2csrInfo: hipsparseStatus_t, csru2csrInfo_t* info
hipsparseCreateDnMat: hipsparseStatus_t, hipsparseDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, void* values, hipDataType valueType, hipsparseOrder_t order
hipsparseCreateDnVec: hipsparseStatus_t, hipsparseDnVecDescr_t* dnVecDescr, int64_t size, void* values, hipDataType valueType
hipsparseCreateHybMat: hipsparseStatus_t, hipsparseHybMat_t* hybA
hipsparseCreateIdentityPermutation: hipsparseStatus_t, hipsparseHandle_t handle, int n, int* p
hipsparseCreateMatDescr: hipsparseStatus_t, hipsparseMatDescr_t* descrA
hipsparseCreatePruneInfo: hipsparseStatus_t, pruneInfo_t* info
hipsparseCreateSpVec: hipsparseStatus_t, hipsparseSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, void* indices, void* values, hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType
hipsparseCscGet: hipsparseStatus_t, const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cscColOffsets, void** cscRowInd, void** cscValues, hipsparseIndexType_t* cscColOffsetsType, hipsparseIndexType_t* cscRowIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseCscSetPointers: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, void* cscColOffsets, void* cscRowInd, void* cscValues
hipsparseCsctr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipComplex* xVal, const int* xInd, hipComplex* y, hipsparseIndexBase_t idxBase
hipsparseCsr2cscEx2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, hipDataType valType, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, void* buffer
hipsparseCsr2cscEx2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, hipDataType valType, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, size_t* pBufferSizeInBytes
hipsparseCsrGet: hipsparseStatus_t, const hipsparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** csrRowOffsets, void** csrColInd, void** csrValues, hipsparseIndexType_t* csrRowOffsetsType, hipsparseIndexType_t* csrColIndType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseCsrSetPointers: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, void* csrRowOffsets, void* csrColInd, void* csrValues
hipsparseCsrSetStridedBatch: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsValuesBatchStride
hipsparseDaxpyi: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const double* alpha, const double* xVal, const int* xInd, double* y, hipsparseIndexBase_t idxBase
hipsparseDbsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseDbsric02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
hipsparseDbsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
hipsparseDbsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, double* boost_val
hipsparseDbsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const double* B, int ldb, const double* beta, double* C, int ldc
hipsparseDbsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y
hipsparseDbsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsrsm2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes
hipsparseDbsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const double* B, int ldb, double* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
hipsparseDbsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseDbsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const double* alpha, const hipsparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double* f, double* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDbsrxmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const double* alpha, const hipsparseMatDescr_t descr, const double* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const double* x, const double* beta, double* y
hipsparseDcsc2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* cscVal, const int* cscRowInd, const int* cscColPtr, double* A, int ld
hipsparseDcsr2bsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, double* bsrValC, int* bsrRowPtrC, int* bsrColIndC
hipsparseDcsr2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, double* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase
hipsparseDcsr2csr_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, double* csrValC, int* csrColIndC, int* csrRowPtrC, double tol
hipsparseDcsr2csru: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseDcsr2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, double* A, int ld
hipsparseDcsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, double* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer
hipsparseDcsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseDcsr2hyb: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType
hipsparseDcsrcolor: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info
hipsparseDcsrgeam: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseDcsrgeam2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
hipsparseDcsrgeam2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const hipsparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
hipsparseDcsrgemm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC
hipsparseDcsrgemm2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const double* csrValB, const int* csrRowPtrB, const int* csrColIndB, const double* beta, const hipsparseMatDescr_t descrD, int nnzD, const double* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer
hipsparseDcsrgemm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const double* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const double* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes
hipsparseDcsric02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
hipsparseDcsric02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes
hipsparseDcsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
hipsparseDcsrilu02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes
hipsparseDcsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, double* boost_val
hipsparseDcsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, const double* beta, double* C, int ldc
hipsparseDcsrmm2: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, const double* beta, double* C, int ldc
hipsparseDcsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* x, const double* beta, double* y
hipsparseDcsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsrsm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes
hipsparseDcsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, double* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes
hipsparseDcsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseDcsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const double* alpha, const hipsparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const double* f, double* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseDcsru2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseDcsru2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
hipsparseDdense2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* A, int ld, const int* nnzPerColumn, double* cscVal, int* cscRowInd, int* cscColPtr
hipsparseDdense2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const double* A, int ld, const int* nnzPerRow, double* csrVal, int* csrRowPtr, int* csrColInd
hipsparseDdoti: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const double* xVal, const int* xInd, const double* y, double* result, hipsparseIndexBase_t idxBase
hipsparseDenseToSparse_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* externalBuffer
hipsparseDenseToSparse_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, size_t* pBufferSizeInBytes
hipsparseDenseToSparse_convert: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* externalBuffer
hipsparseDestroy: hipsparseStatus_t, hipsparseHandle_t handle
hipsparseDestroyBsric02Info: hipsparseStatus_t, bsric02Info_t info
hipsparseDestroyBsrilu02Info: hipsparseStatus_t, bsrilu02Info_t info
hipsparseDestroyBsrsm2Info: hipsparseStatus_t, bsrsm2Info_t info
hipsparseDestroyBsrsv2Info: hipsparseStatus_t, bsrsv2Info_t info
hipsparseDestroyColorInfo: hipsparseStatus_t, hipsparseColorInfo_t info
hipsparseDestroyCsrgemm2Info: hipsparseStatus_t, csrgemm2Info_t info
hipsparseDestroyCsric02Info: hipsparseStatus_t, csric02Info_t info
hipsparseDestroyCsrilu02Info: hipsparseStatus_t, csrilu02Info_t info
hipsparseDestroyCsrsm2Info: hipsparseStatus_t, csrsm2Info_t info
hipsparseDestroyCsrsv2Info: hipsparseStatus_t, csrsv2Info_t info
hipsparseDestroyCsru2csrInfo: hipsparseStatus_t, csru2csrInfo_t info
hipsparseDestroyDnMat: hipsparseStatus_t, hipsparseConstDnMatDescr_t dnMatDescr
hipsparseDestroyDnVec: hipsparseStatus_t, hipsparseConstDnVecDescr_t dnVecDescr
hipsparseDestroyHybMat: hipsparseStatus_t, hipsparseHybMat_t hybA
hipsparseDestroyMatDescr: hipsparseStatus_t, hipsparseMatDescr_t descrA
hipsparseDestroyPruneInfo: hipsparseStatus_t, pruneInfo_t info
hipsparseDestroySpMat: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr
hipsparseDestroySpVec: hipsparseStatus_t, hipsparseConstSpVecDescr_t spVecDescr
hipsparseDgebsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, double* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseDgebsr2gebsc: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, double* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer
hipsparseDgebsr2gebsc_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseDgebsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, double* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer
hipsparseDgebsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const double* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
hipsparseDgemmi: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, int nnz, const double* alpha, const double* A, int lda, const double* cscValB, const int* cscColPtrB, const int* cscRowIndB, const double* beta, double* C, int ldc
hipsparseDgemvi: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const double* alpha, const double* A, int lda, int nnz, const double* x, const int* xInd, const double* beta, double* y, hipsparseIndexBase_t idxBase, void* pBuffer
hipsparseDgemvi_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes
hipsparseDgpsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, double* ds, double* dl, double* d, double* du, double* dw, double* x, int batchCount, void* pBuffer
hipsparseDgpsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const double* ds, const double* dl, const double* d, const double* du, const double* dw, const double* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseDgthr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const double* y, double* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseDgthrz: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, double* y, double* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseDgtsv2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer
hipsparseDgtsv2StridedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int batchCount, int batchStride, void* pBuffer
hipsparseDgtsv2StridedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes
hipsparseDgtsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* pBufferSizeInBytes
hipsparseDgtsv2_nopivot: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer
hipsparseDgtsv2_nopivot_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* pBufferSizeInBytes
hipsparseDgtsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, double* dl, double* d, double* du, double* x, int batchCount, void* pBuffer
hipsparseDgtsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseDhyb2csr: hipsparseStatus_t, hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, double* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA
hipsparseDhybmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, const double* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const double* x, const double* beta, double* y
hipsparseDnMatGet: hipsparseStatus_t, const hipsparseDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, void** values, hipDataType* valueType, hipsparseOrder_t* order
hipsparseDnMatGetStridedBatch: hipsparseStatus_t, hipsparseConstDnMatDescr_t dnMatDescr, int* batchCount, int64_t* batchStride
hipsparseDnMatGetValues: hipsparseStatus_t, const hipsparseDnMatDescr_t dnMatDescr, void** values
hipsparseDnMatSetStridedBatch: hipsparseStatus_t, hipsparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride
hipsparseDnMatSetValues: hipsparseStatus_t, hipsparseDnMatDescr_t dnMatDescr, void* values
hipsparseDnVecGet: hipsparseStatus_t, const hipsparseDnVecDescr_t dnVecDescr, int64_t* size, void** values, hipDataType* valueType
hipsparseDnVecGetValues: hipsparseStatus_t, const hipsparseDnVecDescr_t dnVecDescr, void** values
hipsparseDnVecSetValues: hipsparseStatus_t, hipsparseDnVecDescr_t dnVecDescr, void* values
hipsparseDnnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const double* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr
hipsparseDnnz_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, double tol
hipsparseDpruneCsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, void* buffer
hipsparseDpruneCsr2csrByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, double* csrValC, const int* csrRowPtrC, int* csrColIndC, pruneInfo_t info, void* buffer
hipsparseDpruneCsr2csrByPercentage_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseDpruneCsr2csrByPercentage_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseDpruneCsr2csrNnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* buffer
hipsparseDpruneCsr2csrNnzByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double percentage, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer
hipsparseDpruneCsr2csr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes
hipsparseDpruneCsr2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* threshold, const hipsparseMatDescr_t descrC, const double* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes
hipsparseDpruneDense2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, double* csrVal, const int* csrRowPtr, int* csrColInd, void* buffer
hipsparseDpruneDense2csrByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, double* csrVal, const int* csrRowPtr, int* csrColInd, pruneInfo_t info, void* buffer
hipsparseDpruneDense2csrByPercentage_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseDpruneDense2csrByPercentage_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseDpruneDense2csrNnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, void* buffer
hipsparseDpruneDense2csrNnzByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, double percentage, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer
hipsparseDpruneDense2csr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes
hipsparseDpruneDense2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const hipsparseMatDescr_t descr, const double* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes
hipsparseDroti: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, double* xVal, const int* xInd, double* y, const double* c, const double* s, hipsparseIndexBase_t idxBase
hipsparseDsctr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const double* xVal, const int* xInd, double* y, hipsparseIndexBase_t idxBase
hipsparseGather: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY, hipsparseSpVecDescr_t vecX
hipsparseGetErrorName: const char*, hipsparseStatus_t status
hipsparseGetErrorString: const char*, hipsparseStatus_t status
hipsparseGetGitRevision: hipsparseStatus_t, hipsparseHandle_t handle, char* rev
hipsparseGetMatDiagType: hipsparseDiagType_t, const hipsparseMatDescr_t descrA
hipsparseGetMatFillMode: hipsparseFillMode_t, const hipsparseMatDescr_t descrA
hipsparseGetMatIndexBase: hipsparseIndexBase_t, const hipsparseMatDescr_t descrA
hipsparseGetMatType: hipsparseMatrixType_t, const hipsparseMatDescr_t descrA
hipsparseGetPointerMode: hipsparseStatus_t, hipsparseHandle_t handle, hipsparsePointerMode_t* mode
hipsparseGetStream: hipsparseStatus_t, hipsparseHandle_t handle, hipStream_t* streamId
hipsparseGetVersion: hipsparseStatus_t, hipsparseHandle_t handle, int* version
hipsparseRot: hipsparseStatus_t, hipsparseHandle_t handle, const void* c_coeff, const void* s_coeff, hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY
hipsparseSDDMM: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* tempBuffer
hipsparseSDDMM_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, size_t* pBufferSizeInBytes
hipsparseSDDMM_preprocess: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B, const void* beta, hipsparseSpMatDescr_t C, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* tempBuffer
hipsparseSaxpyi: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const float* alpha, const float* xVal, const int* xInd, float* y, hipsparseIndexBase_t idxBase
hipsparseSbsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseSbsric02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
hipsparseSbsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
hipsparseSbsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, float* boost_val
hipsparseSbsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const float* B, int ldb, const float* beta, float* C, int ldc
hipsparseSbsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y
hipsparseSbsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsrsm2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes
hipsparseSbsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const float* B, int ldb, float* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
hipsparseSbsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseSbsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const float* alpha, const hipsparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float* f, float* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseSbsrxmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const float* alpha, const hipsparseMatDescr_t descr, const float* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const float* x, const float* beta, float* y
hipsparseScatter: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY
hipsparseScsc2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* cscVal, const int* cscRowInd, const int* cscColPtr, float* A, int ld
hipsparseScsr2bsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, float* bsrValC, int* bsrRowPtrC, int* bsrColIndC
hipsparseScsr2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, float* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase
hipsparseScsr2csr_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, float* csrValC, int* csrColIndC, int* csrRowPtrC, float tol
hipsparseScsr2csru: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseScsr2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, float* A, int ld
hipsparseScsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, float* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer
hipsparseScsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseScsr2hyb: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType
hipsparseScsrcolor: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info
hipsparseScsrgeam: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseScsrgeam2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
hipsparseScsrgeam2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const hipsparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
hipsparseScsrgemm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC
hipsparseScsrgemm2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const float* csrValB, const int* csrRowPtrB, const int* csrColIndB, const float* beta, const hipsparseMatDescr_t descrD, int nnzD, const float* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer
hipsparseScsrgemm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const float* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const float* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes
hipsparseScsric02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
hipsparseScsric02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes
hipsparseScsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
hipsparseScsrilu02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes
hipsparseScsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, float* boost_val
hipsparseScsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, const float* beta, float* C, int ldc
hipsparseScsrmm2: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, const float* beta, float* C, int ldc
hipsparseScsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* x, const float* beta, float* y
hipsparseScsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsrsm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes
hipsparseScsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes
hipsparseScsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseScsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const float* alpha, const hipsparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const float* f, float* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseScsru2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseScsru2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
hipsparseSdense2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* A, int ld, const int* nnzPerColumn, float* cscVal, int* cscRowInd, int* cscColPtr
hipsparseSdense2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const float* A, int ld, const int* nnzPerRow, float* csrVal, int* csrRowPtr, int* csrColInd
hipsparseSdoti: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const float* xVal, const int* xInd, const float* y, float* result, hipsparseIndexBase_t idxBase
hipsparseSetMatDiagType: hipsparseStatus_t, hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType
hipsparseSetMatFillMode: hipsparseStatus_t, hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode
hipsparseSetMatIndexBase: hipsparseStatus_t, hipsparseMatDescr_t descrA, hipsparseIndexBase_t base
hipsparseSetMatType: hipsparseStatus_t, hipsparseMatDescr_t descrA, hipsparseMatrixType_t type
hipsparseSetPointerMode: hipsparseStatus_t, hipsparseHandle_t handle, hipsparsePointerMode_t mode
hipsparseSetStream: hipsparseStatus_t, hipsparseHandle_t handle, hipStream_t streamId
hipsparseSgebsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, float* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseSgebsr2gebsc: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, float* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer
hipsparseSgebsr2gebsc_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseSgebsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, float* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer
hipsparseSgebsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const float* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
hipsparseSgemmi: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, int nnz, const float* alpha, const float* A, int lda, const float* cscValB, const int* cscColPtrB, const int* cscRowIndB, const float* beta, float* C, int ldc
hipsparseSgemvi: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const float* alpha, const float* A, int lda, int nnz, const float* x, const int* xInd, const float* beta, float* y, hipsparseIndexBase_t idxBase, void* pBuffer
hipsparseSgemvi_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes
hipsparseSgpsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, float* ds, float* dl, float* d, float* du, float* dw, float* x, int batchCount, void* pBuffer
hipsparseSgpsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const float* ds, const float* dl, const float* d, const float* du, const float* dw, const float* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseSgthr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const float* y, float* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseSgthrz: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, float* y, float* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseSgtsv2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer
hipsparseSgtsv2StridedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int batchCount, int batchStride, void* pBuffer
hipsparseSgtsv2StridedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes
hipsparseSgtsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* pBufferSizeInBytes
hipsparseSgtsv2_nopivot: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer
hipsparseSgtsv2_nopivot_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* pBufferSizeInBytes
hipsparseSgtsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, float* dl, float* d, float* du, float* x, int batchCount, void* pBuffer
hipsparseSgtsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseShyb2csr: hipsparseStatus_t, hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, float* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA
hipsparseShybmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, const float* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const float* x, const float* beta, float* y
hipsparseSnnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const float* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr
hipsparseSnnz_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, float tol
hipsparseSpGEMM_compute: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2
hipsparseSpGEMM_copy: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr
hipsparseSpGEMM_createDescr: hipsparseStatus_t, hipsparseSpGEMMDescr_t* descr
hipsparseSpGEMM_destroyDescr: hipsparseStatus_t, hipsparseSpGEMMDescr_t descr
hipsparseSpGEMM_workEstimation: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1
hipsparseSpGEMMreuse_compute: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr
hipsparseSpGEMMreuse_copy: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize5, void* externalBuffer5
hipsparseSpGEMMreuse_nnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize4, void* externalBuffer4
hipsparseSpGEMMreuse_workEstimation: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1
hipsparseSpMM: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* externalBuffer
hipsparseSpMM_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, size_t* pBufferSizeInBytes
hipsparseSpMM_preprocess: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* externalBuffer
hipsparseSpMV: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* externalBuffer
hipsparseSpMV_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, size_t* pBufferSizeInBytes
hipsparseSpMV_preprocess: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, const hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* externalBuffer
hipsparseSpMatGetAttribute: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute, void* data, size_t dataSize
hipsparseSpMatGetFormat: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, hipsparseFormat_t* format
hipsparseSpMatGetIndexBase: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, hipsparseIndexBase_t* idxBase
hipsparseSpMatGetSize: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz
hipsparseSpMatGetStridedBatch: hipsparseStatus_t, hipsparseConstSpMatDescr_t spMatDescr, int* batchCount
hipsparseSpMatGetValues: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, void** values
hipsparseSpMatSetAttribute: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute, const void* data, size_t dataSize
hipsparseSpMatSetStridedBatch: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, int batchCount
hipsparseSpMatSetValues: hipsparseStatus_t, hipsparseSpMatDescr_t spMatDescr, void* values
hipsparseSpSM_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void* externalBuffer
hipsparseSpSM_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, size_t* pBufferSizeInBytes
hipsparseSpSM_createDescr: hipsparseStatus_t, hipsparseSpSMDescr_t* descr
hipsparseSpSM_destroyDescr: hipsparseStatus_t, hipsparseSpSMDescr_t descr
hipsparseSpSM_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void* externalBuffer
hipsparseSpSV_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr, void* externalBuffer
hipsparseSpSV_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr, size_t* pBufferSizeInBytes
hipsparseSpSV_createDescr: hipsparseStatus_t, hipsparseSpSVDescr_t* descr
hipsparseSpSV_destroyDescr: hipsparseStatus_t, hipsparseSpSVDescr_t descr
hipsparseSpSV_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t spsvDescr
hipsparseSpVV: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, void* externalBuffer
hipsparseSpVV_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t opX, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, size_t* pBufferSizeInBytes
hipsparseSpVecGet: hipsparseStatus_t, const hipsparseSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, void** indices, void** values, hipsparseIndexType_t* idxType, hipsparseIndexBase_t* idxBase, hipDataType* valueType
hipsparseSpVecGetIndexBase: hipsparseStatus_t, const hipsparseConstSpVecDescr_t spVecDescr, hipsparseIndexBase_t* idxBase
hipsparseSpVecGetValues: hipsparseStatus_t, const hipsparseSpVecDescr_t spVecDescr, void** values
hipsparseSpVecSetValues: hipsparseStatus_t, hipsparseSpVecDescr_t spVecDescr, void* values
hipsparseSparseToDense: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, void* externalBuffer
hipsparseSparseToDense_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, size_t* pBufferSizeInBytes
hipsparseSpruneCsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, void* buffer
hipsparseSpruneCsr2csrByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, float* csrValC, const int* csrRowPtrC, int* csrColIndC, pruneInfo_t info, void* buffer
hipsparseSpruneCsr2csrByPercentage_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseSpruneCsr2csrByPercentage_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseSpruneCsr2csrNnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* buffer
hipsparseSpruneCsr2csrNnzByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float percentage, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer
hipsparseSpruneCsr2csr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes
hipsparseSpruneCsr2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* threshold, const hipsparseMatDescr_t descrC, const float* csrValC, const int* csrRowPtrC, const int* csrColIndC, size_t* pBufferSizeInBytes
hipsparseSpruneDense2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, float* csrVal, const int* csrRowPtr, int* csrColInd, void* buffer
hipsparseSpruneDense2csrByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, float* csrVal, const int* csrRowPtr, int* csrColInd, pruneInfo_t info, void* buffer
hipsparseSpruneDense2csrByPercentage_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseSpruneDense2csrByPercentage_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, pruneInfo_t info, size_t* pBufferSizeInBytes
hipsparseSpruneDense2csrNnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, void* buffer
hipsparseSpruneDense2csrNnzByPercentage: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const hipsparseMatDescr_t descr, int* csrRowPtr, int* nnzTotalDevHostPtr, pruneInfo_t info, void* buffer
hipsparseSpruneDense2csr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes
hipsparseSpruneDense2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const hipsparseMatDescr_t descr, const float* csrVal, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes
hipsparseSroti: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, float* xVal, const int* xInd, float* y, const float* c, const float* s, hipsparseIndexBase_t idxBase
hipsparseSsctr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const float* xVal, const int* xInd, float* y, hipsparseIndexBase_t idxBase
hipsparseXbsric02_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, bsric02Info_t info, int* position
hipsparseXbsrilu02_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, bsrilu02Info_t info, int* position
hipsparseXbsrsm2_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, bsrsm2Info_t info, int* position
hipsparseXbsrsv2_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, bsrsv2Info_t info, int* position
hipsparseXcoo2csr: hipsparseStatus_t, hipsparseHandle_t handle, const int* cooRowInd, int nnz, int m, int* csrRowPtr, hipsparseIndexBase_t idxBase
hipsparseXcoosortByColumn: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, int* cooRows, int* cooCols, int* P, void* pBuffer
hipsparseXcoosortByRow: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, int* cooRows, int* cooCols, int* P, void* pBuffer
hipsparseXcoosort_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const int* cooRows, const int* cooCols, size_t* pBufferSizeInBytes
hipsparseXcscsort: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, const int* cscColPtr, int* cscRowInd, int* P, void* pBuffer
hipsparseXcscsort_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const int* cscColPtr, const int* cscRowInd, size_t* pBufferSizeInBytes
hipsparseXcsr2bsrNnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, int* bsrRowPtrC, int* bsrNnzb
hipsparseXcsr2coo: hipsparseStatus_t, hipsparseHandle_t handle, const int* csrRowPtr, int nnz, int m, int* cooRowInd, hipsparseIndexBase_t idxBase
hipsparseXcsr2gebsrNnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, int* bsrRowPtr, int rowBlockDim, int colBlockDim, int* bsrNnzDevhost, void* pbuffer
hipsparseXcsrgeam2Nnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* workspace
hipsparseXcsrgeamNnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr
hipsparseXcsrgemm2Nnz: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, const csrgemm2Info_t info, void* pBuffer
hipsparseXcsrgemmNnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr
hipsparseXcsric02_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, csric02Info_t info, int* position
hipsparseXcsrilu02_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, csrilu02Info_t info, int* position
hipsparseXcsrsm2_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, csrsm2Info_t info, int* position
hipsparseXcsrsort: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, const int* csrRowPtr, int* csrColInd, int* P, void* pBuffer
hipsparseXcsrsort_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const int* csrRowPtr, const int* csrColInd, size_t* pBufferSizeInBytes
hipsparseXcsrsv2_zeroPivot: hipsparseStatus_t, hipsparseHandle_t handle, csrsv2Info_t info, int* position
hipsparseXgebsr2gebsrNnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, int* bsrRowPtrC, int rowBlockDimC, int colBlockDimC, int* nnzTotalDevHostPtr, void* buffer
hipsparseZaxpyi: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipDoubleComplex* alpha, const hipDoubleComplex* xVal, const int* xInd, hipDoubleComplex* y, hipsparseIndexBase_t idxBase
hipsparseZbsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseZbsric02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
hipsparseZbsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA_valM, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
hipsparseZbsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, hipDoubleComplex* boost_val
hipsparseZbsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int blockDim, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc
hipsparseZbsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y
hipsparseZbsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsrsm2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, int* pBufferSizeInBytes
hipsparseZbsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
hipsparseZbsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipsparseMatDescr_t descrA, hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseZbsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const hipDoubleComplex* f, hipDoubleComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZbsrxmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans, int sizeOfMask, int mb, int nb, int nnzb, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descr, const hipDoubleComplex* bsrVal, const int* bsrMaskPtr, const int* bsrRowPtr, const int* bsrEndPtr, const int* bsrColInd, int blockDim, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y
hipsparseZcsc2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* cscVal, const int* cscRowInd, const int* cscColPtr, hipDoubleComplex* A, int ld
hipsparseZcsr2bsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC
hipsparseZcsr2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, hipDoubleComplex* cscSortedVal, int* cscSortedRowInd, int* cscSortedColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase
hipsparseZcsr2csr_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrColIndA, const int* csrRowPtrA, int nnzA, const int* nnzPerRow, hipDoubleComplex* csrValC, int* csrColIndC, int* csrRowPtrC, hipDoubleComplex tol
hipsparseZcsr2csru: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseZcsr2dense: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, hipDoubleComplex* A, int ld
hipsparseZcsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const hipsparseMatDescr_t bsr_descr, hipDoubleComplex* bsrVal, int* bsrRowPtr, int* bsrColInd, int rowBlockDim, int colBlockDim, void* pbuffer
hipsparseZcsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, const hipsparseMatDescr_t csr_descr, const hipDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseZcsr2hyb: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType
hipsparseZcsrcolor: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, hipsparseColorInfo_t info
hipsparseZcsrgeam: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseZcsrgeam2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
hipsparseZcsrgeam2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipDoubleComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
hipsparseZcsrgemm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, const int* csrRowPtrC, int* csrColIndC
hipsparseZcsrgemm2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex* csrValB, const int* csrRowPtrB, const int* csrColIndB, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const hipDoubleComplex* csrValD, const int* csrRowPtrD, const int* csrColIndD, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, const int* csrRowPtrC, int* csrColIndC, const csrgemm2Info_t info, void* pBuffer
hipsparseZcsrgemm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, int nnzA, const int* csrRowPtrA, const int* csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int* csrRowPtrB, const int* csrColIndB, const hipDoubleComplex* beta, const hipsparseMatDescr_t descrD, int nnzD, const int* csrRowPtrD, const int* csrColIndD, csrgemm2Info_t info, size_t* pBufferSizeInBytes
hipsparseZcsric02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsric02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsric02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
hipsparseZcsric02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, size_t* pBufferSizeInBytes
hipsparseZcsrilu02: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsrilu02_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsrilu02_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
hipsparseZcsrilu02_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, size_t* pBufferSizeInBytes
hipsparseZcsrilu02_numericBoost: hipsparseStatus_t, hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, hipDoubleComplex* boost_val
hipsparseZcsrmm: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc
hipsparseZcsrmm2: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc
hipsparseZcsrmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y
hipsparseZcsrsm2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsrsm2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t* pBufferSizeInBytes
hipsparseZcsrsm2_solve: hipsparseStatus_t, hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, hipDoubleComplex* B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsrsv2_analysis: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsrsv2_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, int* pBufferSizeInBytes
hipsparseZcsrsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, size_t* pBufferSizeInBytes
hipsparseZcsrsv2_solve: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrsv2Info_t info, const hipDoubleComplex* f, hipDoubleComplex* x, hipsparseSolvePolicy_t policy, void* pBuffer
hipsparseZcsru2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
hipsparseZcsru2csr_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int nnz, hipDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
hipsparseZdense2csc: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* A, int ld, const int* nnzPerColumn, hipDoubleComplex* cscVal, int* cscRowInd, int* cscColPtr
hipsparseZdense2csr: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const hipDoubleComplex* A, int ld, const int* nnzPerRow, hipDoubleComplex* csrVal, int* csrRowPtr, int* csrColInd
hipsparseZdotci: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, const hipDoubleComplex* y, hipDoubleComplex* result, hipsparseIndexBase_t idxBase
hipsparseZdoti: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, const hipDoubleComplex* y, hipDoubleComplex* result, hipsparseIndexBase_t idxBase
hipsparseZgebsr2csr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC, hipDoubleComplex* csrValC, int* csrRowPtrC, int* csrColIndC
hipsparseZgebsr2gebsc: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipDoubleComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, hipDoubleComplex* bscVal, int* bscRowInd, int* bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase, void* temp_buffer
hipsparseZgebsr2gebsc_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, int mb, int nb, int nnzb, const hipDoubleComplex* bsrVal, const int* bsrRowPtr, const int* bsrColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSizeInBytes
hipsparseZgebsr2gebsr: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC, hipDoubleComplex* bsrValC, int* bsrRowPtrC, int* bsrColIndC, int rowBlockDimC, int colBlockDimC, void* buffer
hipsparseZgebsr2gebsr_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA, const hipDoubleComplex* bsrValA, const int* bsrRowPtrA, const int* bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
hipsparseZgemmi: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, int k, int nnz, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, const hipDoubleComplex* cscValB, const int* cscColPtrB, const int* cscRowIndB, const hipDoubleComplex* beta, hipDoubleComplex* C, int ldc
hipsparseZgemvi: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, int nnz, const hipDoubleComplex* x, const int* xInd, const hipDoubleComplex* beta, hipDoubleComplex* y, hipsparseIndexBase_t idxBase, void* pBuffer
hipsparseZgemvi_bufferSize: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz, int* pBufferSizeInBytes
hipsparseZgpsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, hipDoubleComplex* ds, hipDoubleComplex* dl, hipDoubleComplex* d, hipDoubleComplex* du, hipDoubleComplex* dw, hipDoubleComplex* x, int batchCount, void* pBuffer
hipsparseZgpsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex* ds, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* dw, const hipDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseZgthr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipDoubleComplex* y, hipDoubleComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseZgthrz: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, hipDoubleComplex* y, hipDoubleComplex* xVal, const int* xInd, hipsparseIndexBase_t idxBase
hipsparseZgtsv2: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* B, int ldb, void* pBuffer
hipsparseZgtsv2StridedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* x, int batchCount, int batchStride, void* pBuffer
hipsparseZgtsv2StridedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int batchCount, int batchStride, size_t* pBufferSizeInBytes
hipsparseZgtsv2_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* B, int ldb, size_t* pBufferSizeInBytes
hipsparseZgtsv2_nopivot: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* B, int ldb, void* pBuffer
hipsparseZgtsv2_nopivot_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* B, int ldb, size_t* pBufferSizeInBytes
hipsparseZgtsvInterleavedBatch: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, hipDoubleComplex* dl, hipDoubleComplex* d, hipDoubleComplex* du, hipDoubleComplex* x, int batchCount, void* pBuffer
hipsparseZgtsvInterleavedBatch_bufferSizeExt: hipsparseStatus_t, hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes
hipsparseZhyb2csr: hipsparseStatus_t, hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, hipDoubleComplex* csrSortedValA, int* csrSortedRowPtrA, int* csrSortedColIndA
hipsparseZhybmv: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseOperation_t transA, const hipDoubleComplex* alpha, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const hipDoubleComplex* x, const hipDoubleComplex* beta, hipDoubleComplex* y
hipsparseZnnz: hipsparseStatus_t, hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n, const hipsparseMatDescr_t descrA, const hipDoubleComplex* A, int lda, int* nnzPerRowColumn, int* nnzTotalDevHostPtr
hipsparseZnnz_compress: hipsparseStatus_t, hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrValA, const int* csrRowPtrA, int* nnzPerRow, int* nnzC, hipDoubleComplex tol
hipsparseZsctr: hipsparseStatus_t, hipsparseHandle_t handle, int nnz, const hipDoubleComplex* xVal, const int* xInd, hipDoubleComplex* y, hipsparseIndexBase_t idxBase
""",
        },
        statuses={
            "hipsparseStatus_t": schema.StatusType(
                successes=(0,),
                names="hipsparseStatus_t__enumvalues",
                answers={
                    "hipsparseXbsric02_zeroPivot": (9,),
                    "hipsparseXbsrilu02_zeroPivot": (9,),
                    "hipsparseXbsrsm2_zeroPivot": (9,),
                    "hipsparseXbsrsv2_zeroPivot": (9,),
                    "hipsparseXcsric02_zeroPivot": (9,),
                    "hipsparseXcsrilu02_zeroPivot": (9,),
                    "hipsparseXcsrsm2_zeroPivot": (9,),
                    "hipsparseXcsrsv2_zeroPivot": (9,),
                },
                describer="hipsparseGetErrorString",
            ),
        },
        roles="""
hipsparseAxpby: either alpha, either beta
hipsparseCaxpyi: either alpha, device xVal, device xInd, device y
hipsparseCbsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseCbsric02: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseCbsric02_analysis: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseCbsric02_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseCbsrilu02: device bsrSortedValA_valM, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseCbsrilu02_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseCbsrilu02_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseCbsrilu02_numericBoost: either tol, either boost_val
hipsparseCbsrmm: either alpha, device bsrValA, device bsrRowPtrA, device bsrColIndA, device B, either beta, device C
hipsparseCbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
hipsparseCbsrsm2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseCbsrsm2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseCbsrsm2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, device X, device pBuffer
hipsparseCbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseCbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseCbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseCbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
hipsparseCbsrxmv: either alpha, device bsrVal, device bsrMaskPtr, device bsrRowPtr, device bsrEndPtr, device bsrColInd, device x, either beta, device y
hipsparseCcsc2dense: device cscVal, device cscRowInd, device cscColPtr, device A
hipsparseCcsr2bsr: device csrValA, device csrRowPtrA, device csrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC
hipsparseCcsr2csc: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd, device cscSortedVal, device cscSortedRowInd, device cscSortedColPtr
hipsparseCcsr2csr_compress: device csrValA, device csrColIndA, device csrRowPtrA, device nnzPerRow, device csrValC, device csrColIndC, device csrRowPtrC
hipsparseCcsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseCcsr2dense: device csrVal, device csrRowPtr, device csrColInd, device A
hipsparseCcsr2gebsr: device csrVal, device csrRowPtr, device csrColInd, device bsrVal, device bsrRowPtr, device bsrColInd, device pbuffer
hipsparseCcsr2gebsr_bufferSize: device csrVal, device csrRowPtr, device csrColInd
hipsparseCcsr2hyb: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsrcolor: device csrValA, device csrRowPtrA, device csrColIndA, either fractionToColor, either ncolors, device coloring, device reordering
hipsparseCcsrgeam: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, either beta, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseCcsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
hipsparseCcsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
hipsparseCcsrgemm: device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseCcsrgemm2: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, either beta, device csrValD, device csrRowPtrD, device csrColIndD, device csrValC, device csrRowPtrC, device csrColIndC, device pBuffer
hipsparseCcsrgemm2_bufferSizeExt: either alpha, device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, either beta, device csrRowPtrD, device csrColIndD
hipsparseCcsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseCcsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseCcsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsric02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseCcsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseCcsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsrilu02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsrilu02_numericBoost: either tol, either boost_val
hipsparseCcsrmm: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseCcsrmm2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseCcsrmv: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device x, either beta, device y
hipsparseCcsrsm2_analysis: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseCcsrsm2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B
hipsparseCcsrsm2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseCcsrsv2_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseCcsrsv2_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsrsv2_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseCcsrsv2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device f, device x, device pBuffer
hipsparseCcsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseCcsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
hipsparseCdense2csc: device A, device nnzPerColumn, device cscVal, device cscRowInd, device cscColPtr
hipsparseCdense2csr: device A, device nnzPerRow, device csrVal, device csrRowPtr, device csrColInd
hipsparseCdotci: device xVal, device xInd, device y, either result
hipsparseCdoti: device xVal, device xInd, device y, either result
hipsparseCgebsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseCgebsr2gebsc: device bsrVal, device bsrRowPtr, device bsrColInd, device bscVal, device bscRowInd, device bscColPtr, device temp_buffer
hipsparseCgebsr2gebsc_bufferSize: device bsrVal, device bsrRowPtr, device bsrColInd
hipsparseCgebsr2gebsr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC, device buffer
hipsparseCgebsr2gebsr_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseCgemmi: either alpha, device A, device cscValB, device cscColPtrB, device cscRowIndB, either beta, device C
hipsparseCgemvi: either alpha, device A, device x, device xInd, either beta, device y, device pBuffer
hipsparseCgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
hipsparseCgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
hipsparseCgthr: device y, device xVal, device xInd
hipsparseCgthrz: device y, device xVal, device xInd
hipsparseCgtsv2: device dl, device d, device du, device B, device pBuffer
hipsparseCgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseCgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseCgtsv2_bufferSizeExt: device dl, device d, device du, device B
hipsparseCgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
hipsparseCgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
hipsparseCgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseCgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseChyb2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseChybmv: either alpha, device x, either beta, device y
hipsparseCnnz: device A, device nnzPerRowColumn, either nnzTotalDevHostPtr
hipsparseCnnz_compress: device csrValA, device csrRowPtrA, device nnzPerRow, either nnzC
hipsparseCooSetPointers: device cooRowInd, device cooColInd, device cooValues
hipsparseCreateBlockedEll: device ellColInd, device ellValue
hipsparseCreateConstBlockedEll: device ellColInd, device ellValue
hipsparseCreateConstCoo: device cooRowInd, device cooColInd, device cooValues
hipsparseCreateConstCsc: device cscColOffsets, device cscRowInd, device cscValues
hipsparseCreateConstCsr: device csrRowOffsets, device csrColInd, device csrValues
hipsparseCreateConstDnMat: device values
hipsparseCreateConstDnVec: device values
hipsparseCreateConstSpVec: device indices, device values
hipsparseCreateCoo: device cooRowInd, device cooColInd, device cooValues
hipsparseCreateCooAoS: device cooInd, device cooValues
hipsparseCreateCsc: device cscColOffsets, device cscRowInd, device cscValues
hipsparseCreateCsr: device csrRowOffsets, device csrColInd, device csrValues
hipsparseCreateDnMat: device values
hipsparseCreateDnVec: device values
hipsparseCreateIdentityPermutation: device p
hipsparseCreateSpVec: device indices, device values
hipsparseCscSetPointers: device cscColOffsets, device cscRowInd, device cscValues
hipsparseCsctr: device xVal, device xInd, device y
hipsparseCsr2cscEx2: device csrVal, device csrRowPtr, device csrColInd, device cscVal, device cscColPtr, device cscRowInd, device buffer
hipsparseCsr2cscEx2_bufferSize: device csrVal, device csrRowPtr, device csrColInd, device cscVal, device cscColPtr, device cscRowInd
hipsparseCsrSetPointers: device csrRowOffsets, device csrColInd, device csrValues
hipsparseDaxpyi: either alpha, device xVal, device xInd, device y
hipsparseDbsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDbsric02: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseDbsric02_analysis: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseDbsric02_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseDbsrilu02: device bsrSortedValA_valM, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseDbsrilu02_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseDbsrilu02_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseDbsrilu02_numericBoost: either tol, either boost_val
hipsparseDbsrmm: either alpha, device bsrValA, device bsrRowPtrA, device bsrColIndA, device B, either beta, device C
hipsparseDbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
hipsparseDbsrsm2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseDbsrsm2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseDbsrsm2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, device X, device pBuffer
hipsparseDbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseDbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseDbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseDbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
hipsparseDbsrxmv: either alpha, device bsrVal, device bsrMaskPtr, device bsrRowPtr, device bsrEndPtr, device bsrColInd, device x, either beta, device y
hipsparseDcsc2dense: device cscVal, device cscRowInd, device cscColPtr, device A
hipsparseDcsr2bsr: device csrValA, device csrRowPtrA, device csrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC
hipsparseDcsr2csc: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd, device cscSortedVal, device cscSortedRowInd, device cscSortedColPtr
hipsparseDcsr2csr_compress: device csrValA, device csrColIndA, device csrRowPtrA, device nnzPerRow, device csrValC, device csrColIndC, device csrRowPtrC
hipsparseDcsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseDcsr2dense: device csrVal, device csrRowPtr, device csrColInd, device A
hipsparseDcsr2gebsr: device csrVal, device csrRowPtr, device csrColInd, device bsrVal, device bsrRowPtr, device bsrColInd, device pbuffer
hipsparseDcsr2gebsr_bufferSize: device csrVal, device csrRowPtr, device csrColInd
hipsparseDcsr2hyb: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsrcolor: device csrValA, device csrRowPtrA, device csrColIndA, either fractionToColor, either ncolors, device coloring, device reordering
hipsparseDcsrgeam: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, either beta, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDcsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
hipsparseDcsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
hipsparseDcsrgemm: device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDcsrgemm2: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, either beta, device csrValD, device csrRowPtrD, device csrColIndD, device csrValC, device csrRowPtrC, device csrColIndC, device pBuffer
hipsparseDcsrgemm2_bufferSizeExt: either alpha, device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, either beta, device csrRowPtrD, device csrColIndD
hipsparseDcsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseDcsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseDcsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsric02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseDcsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseDcsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsrilu02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsrilu02_numericBoost: either tol, either boost_val
hipsparseDcsrmm: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseDcsrmm2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseDcsrmv: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device x, either beta, device y
hipsparseDcsrsm2_analysis: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseDcsrsm2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B
hipsparseDcsrsm2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseDcsrsv2_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseDcsrsv2_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsrsv2_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDcsrsv2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device f, device x, device pBuffer
hipsparseDcsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseDcsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
hipsparseDdense2csc: device A, device nnzPerColumn, device cscVal, device cscRowInd, device cscColPtr
hipsparseDdense2csr: device A, device nnzPerRow, device csrVal, device csrRowPtr, device csrColInd
hipsparseDdoti: device xVal, device xInd, device y, either result
hipsparseDenseToSparse_analysis: device externalBuffer
hipsparseDenseToSparse_convert: device externalBuffer
hipsparseDgebsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDgebsr2gebsc: device bsrVal, device bsrRowPtr, device bsrColInd, device bscVal, device bscRowInd, device bscColPtr, device temp_buffer
hipsparseDgebsr2gebsc_bufferSize: device bsrVal, device bsrRowPtr, device bsrColInd
hipsparseDgebsr2gebsr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC, device buffer
hipsparseDgebsr2gebsr_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseDgemmi: either alpha, device A, device cscValB, device cscColPtrB, device cscRowIndB, either beta, device C
hipsparseDgemvi: either alpha, device A, device x, device xInd, either beta, device y, device pBuffer
hipsparseDgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
hipsparseDgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
hipsparseDgthr: device y, device xVal, device xInd
hipsparseDgthrz: device y, device xVal, device xInd
hipsparseDgtsv2: device dl, device d, device du, device B, device pBuffer
hipsparseDgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseDgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseDgtsv2_bufferSizeExt: device dl, device d, device du, device B
hipsparseDgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
hipsparseDgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
hipsparseDgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseDgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseDhyb2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseDhybmv: either alpha, device x, either beta, device y
hipsparseDnMatSetValues: device values
hipsparseDnVecSetValues: device values
hipsparseDnnz: device A, device nnzPerRowColumn, either nnzTotalDevHostPtr
hipsparseDnnz_compress: device csrValA, device csrRowPtrA, device nnzPerRow, either nnzC
hipsparseDpruneCsr2csr: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrValC, device csrRowPtrC, device csrColIndC, device buffer
hipsparseDpruneCsr2csrByPercentage: device csrValA, device csrRowPtrA, device csrColIndA, device csrValC, device csrRowPtrC, device csrColIndC, device buffer
hipsparseDpruneCsr2csrByPercentage_bufferSize: device csrValA, device csrRowPtrA, device csrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDpruneCsr2csrByPercentage_bufferSizeExt: device csrValA, device csrRowPtrA, device csrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDpruneCsr2csrNnz: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrRowPtrC, either nnzTotalDevHostPtr, device buffer
hipsparseDpruneCsr2csrNnzByPercentage: device csrValA, device csrRowPtrA, device csrColIndA, device csrRowPtrC, either nnzTotalDevHostPtr, device buffer
hipsparseDpruneCsr2csr_bufferSize: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDpruneCsr2csr_bufferSizeExt: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseDpruneDense2csr: device A, either threshold, device csrVal, device csrRowPtr, device csrColInd, device buffer
hipsparseDpruneDense2csrByPercentage: device A, device csrVal, device csrRowPtr, device csrColInd, device buffer
hipsparseDpruneDense2csrByPercentage_bufferSize: device A, device csrVal, device csrRowPtr, device csrColInd
hipsparseDpruneDense2csrByPercentage_bufferSizeExt: device A, device csrVal, device csrRowPtr, device csrColInd
hipsparseDpruneDense2csrNnz: device A, either threshold, device csrRowPtr, either nnzTotalDevHostPtr, device buffer
hipsparseDpruneDense2csrNnzByPercentage: device A, device csrRowPtr, either nnzTotalDevHostPtr, device buffer
hipsparseDpruneDense2csr_bufferSize: device A, either threshold, device csrVal, device csrRowPtr, device csrColInd
hipsparseDpruneDense2csr_bufferSizeExt: device A, either threshold, device csrVal, device csrRowPtr, device csrColInd
hipsparseDroti: device xVal, device xInd, device y, either c, either s
hipsparseDsctr: device xVal, device xInd, device y
hipsparseRot: either c_coeff, either s_coeff
hipsparseSDDMM: either alpha, either beta, device tempBuffer
hipsparseSDDMM_bufferSize: either alpha, either beta
hipsparseSDDMM_preprocess: either alpha, either beta, device tempBuffer
hipsparseSaxpyi: either alpha, device xVal, device xInd, device y
hipsparseSbsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseSbsric02: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseSbsric02_analysis: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseSbsric02_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseSbsrilu02: device bsrSortedValA_valM, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseSbsrilu02_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseSbsrilu02_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseSbsrilu02_numericBoost: either tol, either boost_val
hipsparseSbsrmm: either alpha, device bsrValA, device bsrRowPtrA, device bsrColIndA, device B, either beta, device C
hipsparseSbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
hipsparseSbsrsm2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseSbsrsm2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseSbsrsm2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, device X, device pBuffer
hipsparseSbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseSbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseSbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseSbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
hipsparseSbsrxmv: either alpha, device bsrVal, device bsrMaskPtr, device bsrRowPtr, device bsrEndPtr, device bsrColInd, device x, either beta, device y
hipsparseScsc2dense: device cscVal, device cscRowInd, device cscColPtr, device A
hipsparseScsr2bsr: device csrValA, device csrRowPtrA, device csrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC
hipsparseScsr2csc: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd, device cscSortedVal, device cscSortedRowInd, device cscSortedColPtr
hipsparseScsr2csr_compress: device csrValA, device csrColIndA, device csrRowPtrA, device nnzPerRow, device csrValC, device csrColIndC, device csrRowPtrC
hipsparseScsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseScsr2dense: device csrVal, device csrRowPtr, device csrColInd, device A
hipsparseScsr2gebsr: device csrVal, device csrRowPtr, device csrColInd, device bsrVal, device bsrRowPtr, device bsrColInd, device pbuffer
hipsparseScsr2gebsr_bufferSize: device csrVal, device csrRowPtr, device csrColInd
hipsparseScsr2hyb: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsrcolor: device csrValA, device csrRowPtrA, device csrColIndA, either fractionToColor, either ncolors, device coloring, device reordering
hipsparseScsrgeam: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, either beta, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseScsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
hipsparseScsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
hipsparseScsrgemm: device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseScsrgemm2: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, either beta, device csrValD, device csrRowPtrD, device csrColIndD, device csrValC, device csrRowPtrC, device csrColIndC, device pBuffer
hipsparseScsrgemm2_bufferSizeExt: either alpha, device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, either beta, device csrRowPtrD, device csrColIndD
hipsparseScsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseScsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseScsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsric02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseScsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseScsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsrilu02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsrilu02_numericBoost: either tol, either boost_val
hipsparseScsrmm: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseScsrmm2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseScsrmv: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device x, either beta, device y
hipsparseScsrsm2_analysis: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseScsrsm2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B
hipsparseScsrsm2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseScsrsv2_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseScsrsv2_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsrsv2_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseScsrsv2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device f, device x, device pBuffer
hipsparseScsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseScsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
hipsparseSdense2csc: device A, device nnzPerColumn, device cscVal, device cscRowInd, device cscColPtr
hipsparseSdense2csr: device A, device nnzPerRow, device csrVal, device csrRowPtr, device csrColInd
hipsparseSdoti: device xVal, device xInd, device y, either result
hipsparseSetStream: stream streamId
hipsparseSgebsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseSgebsr2gebsc: device bsrVal, device bsrRowPtr, device bsrColInd, device bscVal, device bscRowInd, device bscColPtr, device temp_buffer
hipsparseSgebsr2gebsc_bufferSize: device bsrVal, device bsrRowPtr, device bsrColInd
hipsparseSgebsr2gebsr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC, device buffer
hipsparseSgebsr2gebsr_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseSgemmi: either alpha, device A, device cscValB, device cscColPtrB, device cscRowIndB, either beta, device C
hipsparseSgemvi: either alpha, device A, device x, device xInd, either beta, device y, device pBuffer
hipsparseSgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
hipsparseSgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
hipsparseSgthr: device y, device xVal, device xInd
hipsparseSgthrz: device y, device xVal, device xInd
hipsparseSgtsv2: device dl, device d, device du, device B, device pBuffer
hipsparseSgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseSgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseSgtsv2_bufferSizeExt: device dl, device d, device du, device B
hipsparseSgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
hipsparseSgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
hipsparseSgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseSgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseShyb2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseShybmv: either alpha, device x, either beta, device y
hipsparseSnnz: device A, device nnzPerRowColumn, either nnzTotalDevHostPtr
hipsparseSnnz_compress: device csrValA, device csrRowPtrA, device nnzPerRow, either nnzC
hipsparseSpGEMM_compute: either alpha, either beta, device externalBuffer2
hipsparseSpGEMM_copy: either alpha, either beta
hipsparseSpGEMM_workEstimation: either alpha, either beta, device externalBuffer1
hipsparseSpGEMMreuse_compute: either alpha, either beta
hipsparseSpGEMMreuse_copy: device externalBuffer5
hipsparseSpGEMMreuse_nnz: device externalBuffer2, device externalBuffer3, device externalBuffer4
hipsparseSpGEMMreuse_workEstimation: device externalBuffer1
hipsparseSpMM: either alpha, either beta, device externalBuffer
hipsparseSpMM_bufferSize: either alpha, either beta
hipsparseSpMM_preprocess: either alpha, either beta, device externalBuffer
hipsparseSpMV: either alpha, either beta, device externalBuffer
hipsparseSpMV_bufferSize: either alpha, either beta
hipsparseSpMV_preprocess: either alpha, either beta, device externalBuffer
hipsparseSpMatGetAttribute: length:dataSize data
hipsparseSpMatSetAttribute: length:dataSize data
hipsparseSpMatSetValues: device values
hipsparseSpSM_analysis: either alpha, device externalBuffer
hipsparseSpSM_bufferSize: either alpha
hipsparseSpSM_solve: either alpha, device externalBuffer
hipsparseSpSV_analysis: either alpha, device externalBuffer
hipsparseSpSV_bufferSize: either alpha
hipsparseSpSV_solve: either alpha
hipsparseSpVV: either result, device externalBuffer
hipsparseSpVV_bufferSize: either result
hipsparseSpVecSetValues: device values
hipsparseSparseToDense: device externalBuffer
hipsparseSpruneCsr2csr: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrValC, device csrRowPtrC, device csrColIndC, device buffer
hipsparseSpruneCsr2csrByPercentage: device csrValA, device csrRowPtrA, device csrColIndA, device csrValC, device csrRowPtrC, device csrColIndC, device buffer
hipsparseSpruneCsr2csrByPercentage_bufferSize: device csrValA, device csrRowPtrA, device csrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseSpruneCsr2csrByPercentage_bufferSizeExt: device csrValA, device csrRowPtrA, device csrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseSpruneCsr2csrNnz: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrRowPtrC, either nnzTotalDevHostPtr, device buffer
hipsparseSpruneCsr2csrNnzByPercentage: device csrValA, device csrRowPtrA, device csrColIndA, device csrRowPtrC, either nnzTotalDevHostPtr, device buffer
hipsparseSpruneCsr2csr_bufferSize: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseSpruneCsr2csr_bufferSizeExt: device csrValA, device csrRowPtrA, device csrColIndA, either threshold, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseSpruneDense2csr: device A, either threshold, device csrVal, device csrRowPtr, device csrColInd, device buffer
hipsparseSpruneDense2csrByPercentage: device A, device csrVal, device csrRowPtr, device csrColInd, device buffer
hipsparseSpruneDense2csrByPercentage_bufferSize: device A, device csrVal, device csrRowPtr, device csrColInd
hipsparseSpruneDense2csrByPercentage_bufferSizeExt: device A, device csrVal, device csrRowPtr, device csrColInd
hipsparseSpruneDense2csrNnz: device A, either threshold, device csrRowPtr, either nnzTotalDevHostPtr, device buffer
hipsparseSpruneDense2csrNnzByPercentage: device A, device csrRowPtr, either nnzTotalDevHostPtr, device buffer
hipsparseSpruneDense2csr_bufferSize: device A, either threshold, device csrVal, device csrRowPtr, device csrColInd
hipsparseSpruneDense2csr_bufferSizeExt: device A, either threshold, device csrVal, device csrRowPtr, device csrColInd
hipsparseSroti: device xVal, device xInd, device y, either c, either s
hipsparseSsctr: device xVal, device xInd, device y
hipsparseXbsric02_zeroPivot: either position
hipsparseXbsrilu02_zeroPivot: either position
hipsparseXbsrsm2_zeroPivot: either position
hipsparseXbsrsv2_zeroPivot: either position
hipsparseXcoo2csr: device cooRowInd, device csrRowPtr
hipsparseXcoosortByColumn: device cooRows, device cooCols, device P, device pBuffer
hipsparseXcoosortByRow: device cooRows, device cooCols, device P, device pBuffer
hipsparseXcoosort_bufferSizeExt: device cooRows, device cooCols
hipsparseXcscsort: device cscColPtr, device cscRowInd, device P, device pBuffer
hipsparseXcscsort_bufferSizeExt: device cscColPtr, device cscRowInd
hipsparseXcsr2bsrNnz: device csrRowPtrA, device csrColIndA, device bsrRowPtrC, either bsrNnzb
hipsparseXcsr2coo: device csrRowPtr, device cooRowInd
hipsparseXcsr2gebsrNnz: device csrRowPtr, device csrColInd, device bsrRowPtr, either bsrNnzDevhost, device pbuffer
hipsparseXcsrgeam2Nnz: device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device workspace
hipsparseXcsrgeamNnz: device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, device csrRowPtrC, either nnzTotalDevHostPtr
hipsparseXcsrgemm2Nnz: device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, device csrRowPtrD, device csrColIndD, device csrRowPtrC, either nnzTotalDevHostPtr, device pBuffer
hipsparseXcsrgemmNnz: device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, device csrRowPtrC, either nnzTotalDevHostPtr
hipsparseXcsric02_zeroPivot: either position
hipsparseXcsrilu02_zeroPivot: either position
hipsparseXcsrsm2_zeroPivot: either position
hipsparseXcsrsort: device csrRowPtr, device csrColInd, device P, device pBuffer
hipsparseXcsrsort_bufferSizeExt: device csrRowPtr, device csrColInd
hipsparseXcsrsv2_zeroPivot: either position
hipsparseXgebsr2gebsrNnz: device bsrRowPtrA, device bsrColIndA, device bsrRowPtrC, either nnzTotalDevHostPtr, device buffer
hipsparseZaxpyi: either alpha, device xVal, device xInd, device y
hipsparseZbsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseZbsric02: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseZbsric02_analysis: device bsrValA, device bsrRowPtrA, device bsrColIndA, device pBuffer
hipsparseZbsric02_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseZbsrilu02: device bsrSortedValA_valM, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseZbsrilu02_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseZbsrilu02_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseZbsrilu02_numericBoost: either tol, either boost_val
hipsparseZbsrmm: either alpha, device bsrValA, device bsrRowPtrA, device bsrColIndA, device B, either beta, device C
hipsparseZbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
hipsparseZbsrsm2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseZbsrsm2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseZbsrsm2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, device X, device pBuffer
hipsparseZbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
hipsparseZbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseZbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
hipsparseZbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
hipsparseZbsrxmv: either alpha, device bsrVal, device bsrMaskPtr, device bsrRowPtr, device bsrEndPtr, device bsrColInd, device x, either beta, device y
hipsparseZcsc2dense: device cscVal, device cscRowInd, device cscColPtr, device A
hipsparseZcsr2bsr: device csrValA, device csrRowPtrA, device csrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC
hipsparseZcsr2csc: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd, device cscSortedVal, device cscSortedRowInd, device cscSortedColPtr
hipsparseZcsr2csr_compress: device csrValA, device csrColIndA, device csrRowPtrA, device nnzPerRow, device csrValC, device csrColIndC, device csrRowPtrC
hipsparseZcsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseZcsr2dense: device csrVal, device csrRowPtr, device csrColInd, device A
hipsparseZcsr2gebsr: device csrVal, device csrRowPtr, device csrColInd, device bsrVal, device bsrRowPtr, device bsrColInd, device pbuffer
hipsparseZcsr2gebsr_bufferSize: device csrVal, device csrRowPtr, device csrColInd
hipsparseZcsr2hyb: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsrcolor: device csrValA, device csrRowPtrA, device csrColIndA, either fractionToColor, either ncolors, device coloring, device reordering
hipsparseZcsrgeam: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, either beta, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseZcsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
hipsparseZcsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
hipsparseZcsrgemm: device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseZcsrgemm2: either alpha, device csrValA, device csrRowPtrA, device csrColIndA, device csrValB, device csrRowPtrB, device csrColIndB, either beta, device csrValD, device csrRowPtrD, device csrColIndD, device csrValC, device csrRowPtrC, device csrColIndC, device pBuffer
hipsparseZcsrgemm2_bufferSizeExt: either alpha, device csrRowPtrA, device csrColIndA, device csrRowPtrB, device csrColIndB, either beta, device csrRowPtrD, device csrColIndD
hipsparseZcsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseZcsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseZcsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsric02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseZcsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseZcsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsrilu02_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsrilu02_numericBoost: either tol, either boost_val
hipsparseZcsrmm: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseZcsrmm2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, either beta, device C
hipsparseZcsrmv: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device x, either beta, device y
hipsparseZcsrsm2_analysis: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseZcsrsm2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B
hipsparseZcsrsm2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device B, device pBuffer
hipsparseZcsrsv2_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
hipsparseZcsrsv2_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsrsv2_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZcsrsv2_solve: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device f, device x, device pBuffer
hipsparseZcsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
hipsparseZcsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
hipsparseZdense2csc: device A, device nnzPerColumn, device cscVal, device cscRowInd, device cscColPtr
hipsparseZdense2csr: device A, device nnzPerRow, device csrVal, device csrRowPtr, device csrColInd
hipsparseZdotci: device xVal, device xInd, device y, either result
hipsparseZdoti: device xVal, device xInd, device y, either result
hipsparseZgebsr2csr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device csrValC, device csrRowPtrC, device csrColIndC
hipsparseZgebsr2gebsc: device bsrVal, device bsrRowPtr, device bsrColInd, device bscVal, device bscRowInd, device bscColPtr, device temp_buffer
hipsparseZgebsr2gebsc_bufferSize: device bsrVal, device bsrRowPtr, device bsrColInd
hipsparseZgebsr2gebsr: device bsrValA, device bsrRowPtrA, device bsrColIndA, device bsrValC, device bsrRowPtrC, device bsrColIndC, device buffer
hipsparseZgebsr2gebsr_bufferSize: device bsrValA, device bsrRowPtrA, device bsrColIndA
hipsparseZgemmi: either alpha, device A, device cscValB, device cscColPtrB, device cscRowIndB, either beta, device C
hipsparseZgemvi: either alpha, device A, device x, device xInd, either beta, device y, device pBuffer
hipsparseZgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
hipsparseZgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
hipsparseZgthr: device y, device xVal, device xInd
hipsparseZgthrz: device y, device xVal, device xInd
hipsparseZgtsv2: device dl, device d, device du, device B, device pBuffer
hipsparseZgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseZgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseZgtsv2_bufferSizeExt: device dl, device d, device du, device B
hipsparseZgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
hipsparseZgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
hipsparseZgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
hipsparseZgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
hipsparseZhyb2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
hipsparseZhybmv: either alpha, device x, either beta, device y
hipsparseZnnz: device A, device nnzPerRowColumn, either nnzTotalDevHostPtr
hipsparseZnnz_compress: device csrValA, device csrRowPtrA, device nnzPerRow, either nnzC
hipsparseZsctr: device xVal, device xInd, device y
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

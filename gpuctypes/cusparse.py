"""cuSPARSE: sparse linear algebra.

Covers CUDA 12.9, CUDA 13.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

CUDA_C_16BF = 15
CUDA_C_16F = 6
CUDA_C_16I = 21
CUDA_C_16U = 23
CUDA_C_32F = 4
CUDA_C_32I = 11
CUDA_C_32U = 13
CUDA_C_4I = 17
CUDA_C_4U = 19
CUDA_C_64F = 5
CUDA_C_64I = 25
CUDA_C_64U = 27
CUDA_C_8I = 7
CUDA_C_8U = 9
CUDA_R_16BF = 14
CUDA_R_16F = 2
CUDA_R_16I = 20
CUDA_R_16U = 22
CUDA_R_32F = 0
CUDA_R_32I = 10
CUDA_R_32U = 12
CUDA_R_4F_E2M1 = 33
CUDA_R_4I = 16
CUDA_R_4U = 18
CUDA_R_64F = 1
CUDA_R_64I = 24
CUDA_R_64U = 26
CUDA_R_6F_E2M3 = 31
CUDA_R_6F_E3M2 = 32
CUDA_R_8F_E4M3 = 28
CUDA_R_8F_E5M2 = 29
CUDA_R_8F_UE4M3 = 28
CUDA_R_8F_UE5M3 = 34
CUDA_R_8F_UE8M0 = 30
CUDA_R_8I = 3
CUDA_R_8U = 8
CUSPARSE_ACTION_NUMERIC = 1
CUSPARSE_ACTION_SYMBOLIC = 0
CUSPARSE_COLOR_ALG0 = 0
CUSPARSE_COLOR_ALG1 = 1
CUSPARSE_CSR2CSC_ALG1 = 1
CUSPARSE_CSR2CSC_ALG_DEFAULT = 1
CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
CUSPARSE_DIAG_TYPE_NON_UNIT = 0
CUSPARSE_DIAG_TYPE_UNIT = 1
CUSPARSE_DIRECTION_COLUMN = 1
CUSPARSE_DIRECTION_ROW = 0
CUSPARSE_FILL_MODE_LOWER = 0
CUSPARSE_FILL_MODE_UPPER = 1
CUSPARSE_FORMAT_BLOCKED_ELL = 5
CUSPARSE_FORMAT_BSR = 6
CUSPARSE_FORMAT_COO = 3
CUSPARSE_FORMAT_CSC = 2
CUSPARSE_FORMAT_CSR = 1
CUSPARSE_FORMAT_SLICED_ELLPACK = 7
CUSPARSE_INDEX_16U = 1
CUSPARSE_INDEX_32I = 2
CUSPARSE_INDEX_64I = 3
CUSPARSE_INDEX_BASE_ONE = 1
CUSPARSE_INDEX_BASE_ZERO = 0
CUSPARSE_MATRIX_TYPE_GENERAL = 0
CUSPARSE_MATRIX_TYPE_HERMITIAN = 2
CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1
CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3
CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
CUSPARSE_OPERATION_NON_TRANSPOSE = 0
CUSPARSE_OPERATION_TRANSPOSE = 1
CUSPARSE_ORDER_COL = 1
CUSPARSE_ORDER_ROW = 2
CUSPARSE_POINTER_MODE_DEVICE = 1
CUSPARSE_POINTER_MODE_HOST = 0
CUSPARSE_SDDMM_ALG_DEFAULT = 0
CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0
CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1
CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
CUSPARSE_SPGEMM_ALG1 = 3
CUSPARSE_SPGEMM_ALG2 = 4
CUSPARSE_SPGEMM_ALG3 = 5
CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1
CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2
CUSPARSE_SPGEMM_DEFAULT = 0
CUSPARSE_SPMAT_DIAG_TYPE = 1
CUSPARSE_SPMAT_FILL_MODE = 0
CUSPARSE_SPMM_ALG_DEFAULT = 0
CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13
CUSPARSE_SPMM_BSR_ALG1 = 14
CUSPARSE_SPMM_COO_ALG1 = 1
CUSPARSE_SPMM_COO_ALG2 = 2
CUSPARSE_SPMM_COO_ALG3 = 3
CUSPARSE_SPMM_COO_ALG4 = 5
CUSPARSE_SPMM_CSR_ALG1 = 4
CUSPARSE_SPMM_CSR_ALG2 = 6
CUSPARSE_SPMM_CSR_ALG3 = 12
CUSPARSE_SPMM_OP_ALG_DEFAULT = 0
CUSPARSE_SPMV_ALG_DEFAULT = 0
CUSPARSE_SPMV_BSR_ALG1 = 6
CUSPARSE_SPMV_COO_ALG1 = 1
CUSPARSE_SPMV_COO_ALG2 = 4
CUSPARSE_SPMV_CSR_ALG1 = 2
CUSPARSE_SPMV_CSR_ALG2 = 3
CUSPARSE_SPMV_SELL_ALG1 = 5
CUSPARSE_SPSM_ALG_DEFAULT = 0
CUSPARSE_SPSM_UPDATE_DIAGONAL = 1
CUSPARSE_SPSM_UPDATE_GENERAL = 0
CUSPARSE_SPSV_ALG_DEFAULT = 0
CUSPARSE_SPSV_UPDATE_DIAGONAL = 1
CUSPARSE_SPSV_UPDATE_GENERAL = 0
CUSPARSE_STATUS_ALLOC_FAILED = 2
CUSPARSE_STATUS_ARCH_MISMATCH = 4
CUSPARSE_STATUS_EXECUTION_FAILED = 6
CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
CUSPARSE_STATUS_INTERNAL_ERROR = 7
CUSPARSE_STATUS_INVALID_VALUE = 3
CUSPARSE_STATUS_MAPPING_ERROR = 5
CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
CUSPARSE_STATUS_NOT_INITIALIZED = 1
CUSPARSE_STATUS_NOT_SUPPORTED = 10
CUSPARSE_STATUS_SUCCESS = 0
CUSPARSE_STATUS_ZERO_PIVOT = 9
CUSPARSE_VERSION = 12709
CUSPARSE_VER_BUILD = 17
CUSPARSE_VER_MAJOR = 12
CUSPARSE_VER_MINOR = 7
CUSPARSE_VER_PATCH = 9
MAJOR_VERSION = 0
MINOR_VERSION = 1
PATCH_LEVEL = 2


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="CUSPARSE",
                title="cuSPARSE",
                stem="cusparse",
                headers=("cusparse.h",),
                remedy="pip install nvidia-cusparse (for a CUDA 12 driver, nvidia-cusparse-cu12)",
                linux=("libcusparse.so.12",),
                windows=("cusparse64_12.dll",),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cusparse/lib", "nvidia/cusparse/bin", "torch/lib"),
                distribution="nvidia_cusparse",
                places=("/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                needs=("NVJITLINK",),
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="cusparseGetProperty", style="property", numbers=(0, 1, 2)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={13: schema.Since(version=(12, 6)), 12: schema.Since(version=(12,))},
            ),
        ),
        dependencies=(
            schema.Library(
                key="NVJITLINK",
                title="nvJitLink",
                stem="nvJitLink",
                headers=("nvJitLink.h",),
                remedy="pip install nvidia-nvjitlink (for a CUDA 12 driver, nvidia-nvjitlink-cu12)",
                linux=("libnvJitLink.so.13", "libnvJitLink.so.12"),
                windows=("nvJitLink_130_0.dll", "nvJitLink_120_0.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/nvjitlink/lib", "nvidia/nvjitlink/bin", "torch/lib"),
                distribution="nvidia_nvjitlink",
                places=("/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="nvJitLinkVersion", style="pair"),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(13,), files=("libnvJitLink.so.13", "nvJitLink_13")),
                    12: schema.Since(version=(12,), files=("libnvJitLink.so.12", "nvJitLink_12")),
                },
            ),
            schema.Library(
                key="CUDA",
                title="the CUDA driver",
                stem="cuda",
                headers=("cuda.h", "cudaProfiler.h?", "cudaGL.h?", "cudaEGL.h?", "cudaVDPAU.h?"),
                remedy="Install NVIDIA's driver (in a container, start it with --gpus all)",
                linux=("libcuda.so.1",),
                windows=("nvcuda.dll",),
                places=("/usr/local/nvidia/lib64", "/usr/lib/*-linux-gnu/nvidia/current"),
                family=schema.Family(name="CUDA", dlpack_device=2),
                from_driver=True,
                stub_status=34,
                version=schema.VersionCall(function="cuDriverGetVersion", style="packed", numbers=(1000, 10)),
                oldest=schema.Oldest(title="CUDA 11", version=(11,)),
                runtime="cuda",
                optional=False,
            ),
        ),
        enums="""
cudaDataType_t__enumvalues:
    CUDA_*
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
    R_8F_UE4M3
    R_8F_E5M2
    R_8F_UE8M0
    R_6F_E2M3
    R_6F_E3M2
    R_4F_E2M1
    R_8F_UE5M3
cusparseAction_t__enumvalues:
    CUSPARSE_ACTION_*
    SYMBOLIC
    NUMERIC
cusparseColorAlg_t__enumvalues:
    CUSPARSE_COLOR_*
    ALG0
    ALG1
cusparseCsr2CscAlg_t__enumvalues:
    CUSPARSE_CSR2CSC_*
    ALG_DEFAULT
    ALG1
cusparseDenseToSparseAlg_t__enumvalues:
    CUSPARSE_DENSETOSPARSE_ALG_*
    DEFAULT
cusparseDiagType_t__enumvalues:
    CUSPARSE_DIAG_TYPE_*
    NON_UNIT
    UNIT
cusparseDirection_t__enumvalues:
    CUSPARSE_DIRECTION_*
    ROW
    COLUMN
cusparseFillMode_t__enumvalues:
    CUSPARSE_FILL_MODE_*
    LOWER
    UPPER
cusparseFormat_t__enumvalues:
    CUSPARSE_FORMAT_*
    CSR
    CSC
    COO
    BLOCKED_ELL
    BSR
    SLICED_ELLPACK
cusparseIndexBase_t__enumvalues:
    CUSPARSE_INDEX_BASE_*
    ZERO
    ONE
cusparseIndexType_t__enumvalues:
    CUSPARSE_INDEX_*
    16U
    32I
    64I
cusparseMatrixType_t__enumvalues:
    CUSPARSE_MATRIX_TYPE_*
    GENERAL
    SYMMETRIC
    HERMITIAN
    TRIANGULAR
cusparseOperation_t__enumvalues:
    CUSPARSE_OPERATION_*
    NON_TRANSPOSE
    TRANSPOSE
    CONJUGATE_TRANSPOSE
cusparseOrder_t__enumvalues:
    CUSPARSE_ORDER_*
    COL
    ROW
cusparsePointerMode_t__enumvalues:
    CUSPARSE_POINTER_MODE_*
    HOST
    DEVICE
cusparseSDDMMAlg_t__enumvalues:
    CUSPARSE_SDDMM_ALG_*
    DEFAULT
cusparseSolvePolicy_t__enumvalues:
    CUSPARSE_SOLVE_POLICY_*
    NO_LEVEL
    USE_LEVEL
cusparseSpGEMMAlg_t__enumvalues:
    CUSPARSE_SPGEMM_*
    DEFAULT
    CSR_ALG_DETERMINITIC
    CSR_ALG_NONDETERMINITIC
    ALG1
    ALG2
    ALG3
cusparseSpMMAlg_t__enumvalues:
    CUSPARSE_SPMM_*
    ALG_DEFAULT
    COO_ALG1
    COO_ALG2
    COO_ALG3
    CSR_ALG1
    COO_ALG4
    CSR_ALG2
    CSR_ALG3
    BLOCKED_ELL_ALG1
    BSR_ALG1
cusparseSpMMOpAlg_t__enumvalues:
    CUSPARSE_SPMM_OP_ALG_*
    DEFAULT
cusparseSpMVAlg_t__enumvalues:
    CUSPARSE_SPMV_*
    ALG_DEFAULT
    COO_ALG1
    CSR_ALG1
    CSR_ALG2
    COO_ALG2
    SELL_ALG1
    BSR_ALG1
cusparseSpMatAttribute_t__enumvalues:
    CUSPARSE_SPMAT_*
    FILL_MODE
    DIAG_TYPE
cusparseSpSMAlg_t__enumvalues:
    CUSPARSE_SPSM_ALG_*
    DEFAULT
cusparseSpSMUpdate_t__enumvalues:
    CUSPARSE_SPSM_UPDATE_*
    GENERAL
    DIAGONAL
cusparseSpSVAlg_t__enumvalues:
    CUSPARSE_SPSV_ALG_*
    DEFAULT
cusparseSpSVUpdate_t__enumvalues:
    CUSPARSE_SPSV_UPDATE_*
    GENERAL
    DIAGONAL
cusparseSparseToDenseAlg_t__enumvalues:
    CUSPARSE_SPARSETODENSE_ALG_*
    DEFAULT
cusparseStatus_t__enumvalues:
    CUSPARSE_STATUS_*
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
libraryPropertyType_t__enumvalues:
    *
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
""",
        aliases="""
FILE: struct__IO_FILE
bsric02Info_t: struct_bsric02Info*
bsrilu02Info_t: struct_bsrilu02Info*
bsrsm2Info_t: struct_bsrsm2Info*
bsrsv2Info_t: struct_bsrsv2Info*
csric02Info_t: struct_csric02Info*
csrilu02Info_t: struct_csrilu02Info*
csru2csrInfo_t: struct_csru2csrInfo*
cuComplex: cuFloatComplex
cuDoubleComplex: double2
cuFloatComplex: float2
cudaDataType: cudaDataType_t
cudaDataType__enumvalues: cudaDataType_t__enumvalues
cudaDataType_t: unsigned int
cudaStream_t: struct_CUstream_st*
cusparseAction_t: unsigned int
cusparseColorAlg_t: unsigned int
cusparseColorInfo_t: struct_cusparseColorInfo*
cusparseConstDnMatDescr_t: const struct_cusparseDnMatDescr*
cusparseConstDnVecDescr_t: const struct_cusparseDnVecDescr*
cusparseConstSpMatDescr_t: const struct_cusparseSpMatDescr*
cusparseConstSpVecDescr_t: const struct_cusparseSpVecDescr*
cusparseCsr2CscAlg_t: unsigned int
cusparseDenseToSparseAlg_t: unsigned int
cusparseDiagType_t: unsigned int
cusparseDirection_t: unsigned int
cusparseDnMatDescr_t: struct_cusparseDnMatDescr*
cusparseDnVecDescr_t: struct_cusparseDnVecDescr*
cusparseFillMode_t: unsigned int
cusparseFormat_t: unsigned int
cusparseHandle_t: struct_cusparseContext*
cusparseIndexBase_t: unsigned int
cusparseIndexType_t: unsigned int
cusparseMatDescr_t: struct_cusparseMatDescr*
cusparseMatrixType_t: unsigned int
cusparseOperation_t: unsigned int
cusparseOrder_t: unsigned int
cusparsePointerMode_t: unsigned int
cusparseSDDMMAlg_t: unsigned int
cusparseSolvePolicy_t: unsigned int
cusparseSpGEMMAlg_t: unsigned int
cusparseSpGEMMDescr_t: struct_cusparseSpGEMMDescr*
cusparseSpMMAlg_t: unsigned int
cusparseSpMMOpAlg_t: unsigned int
cusparseSpMMOpPlan_t: struct_cusparseSpMMOpPlan*
cusparseSpMVAlg_t: unsigned int
cusparseSpMatAttribute_t: unsigned int
cusparseSpMatDescr_t: struct_cusparseSpMatDescr*
cusparseSpSMAlg_t: unsigned int
cusparseSpSMDescr_t: struct_cusparseSpSMDescr*
cusparseSpSMUpdate_t: unsigned int
cusparseSpSVAlg_t: unsigned int
cusparseSpSVDescr_t: struct_cusparseSpSVDescr*
cusparseSpSVUpdate_t: unsigned int
cusparseSpVecDescr_t: struct_cusparseSpVecDescr*
cusparseSparseToDenseAlg_t: unsigned int
cusparseStatus_t: unsigned int
double2: struct_double2
float2: struct_float2
int64_t: long long
libraryPropertyType: libraryPropertyType_t
libraryPropertyType__enumvalues: libraryPropertyType_t__enumvalues
libraryPropertyType_t: unsigned int
pruneInfo_t: struct_pruneInfo*
size_t: unsigned long long
""",
        callbacks="""
cusparseLoggerCallback_t: void, int logLevel, const char* functionName, const char* message
""",
        records="""
struct_bsric02Info:
struct_bsrilu02Info:
struct_bsrsm2Info:
struct_bsrsv2Info:
struct_csric02Info:
struct_csrilu02Info:
struct_csru2csrInfo:
struct_cusparseColorInfo:
struct_cusparseContext:
struct_cusparseDnMatDescr:
struct_cusparseDnVecDescr:
struct_cusparseMatDescr:
struct_cusparseSpGEMMDescr:
struct_cusparseSpMMOpPlan:
struct_cusparseSpMatDescr:
struct_cusparseSpSMDescr:
struct_cusparseSpSVDescr:
struct_cusparseSpVecDescr:
struct_pruneInfo:
""",
        borrowed={
            "struct_CUstream_st": ".cuda",
            "struct__IO_FILE": ".cublas",
            "struct___half": ".cublas",
            "struct_double2": ".cudart",
            "struct_float2": ".cudart",
        },
        functions={
            "CUSPARSE": """
cusparseAxpby: cusparseStatus_t, cusparseHandle_t handle, const void* alpha, cusparseConstSpVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY
cusparseBlockedEllGet: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, void** ellColInd, void** ellValue, cusparseIndexType_t* ellIdxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseBsrSetStridedBatch: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsBatchStride, int64_t ValuesBatchStride
cusparseCbsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseCbsric02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer
cusparseCbsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
cusparseCbsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize
cusparseCbsrilu02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
cusparseCbsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize
cusparseCbsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, cuComplex* boost_val
cusparseCbsrmm: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const cuComplex* B, const int ldb, const cuComplex* beta, cuComplex* C, int ldc
cusparseCbsrmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cuComplex* x, const cuComplex* beta, cuComplex* y
cusparseCbsrsm2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsrsm2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes
cusparseCbsrsm2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize
cusparseCbsrsm2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const cuComplex* B, int ldb, cuComplex* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsrsv2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsrsv2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
cusparseCbsrsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize
cusparseCbsrsv2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuComplex* f, cuComplex* x, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCbsrxmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const cuComplex* alpha, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const cuComplex* x, const cuComplex* beta, cuComplex* y
cusparseCcsr2bsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC
cusparseCcsr2csr_compress: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, cuComplex* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, cuComplex tol
cusparseCcsr2csru: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseCcsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer
cusparseCcsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseCcsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseCcsrcolor: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info
cusparseCcsrgeam2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseCcsrgeam2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const cuComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseCcsric02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCcsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCcsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
cusparseCcsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize
cusparseCcsrilu02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCcsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseCcsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
cusparseCcsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize
cusparseCcsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, cuComplex* boost_val
cusparseCcsru2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseCcsru2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, cuComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
cusparseCgebsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, cuComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseCgebsr2gebsc: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, cuComplex* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer
cusparseCgebsr2gebsc_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseCgebsr2gebsc_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseCgebsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, cuComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer
cusparseCgebsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
cusparseCgebsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize
cusparseCgemvi: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const cuComplex* alpha, const cuComplex* A, int lda, int nnz, const cuComplex* xVal, const int* xInd, const cuComplex* beta, cuComplex* y, cusparseIndexBase_t idxBase, void* pBuffer
cusparseCgemvi_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize
cusparseCgpsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, cuComplex* ds, cuComplex* dl, cuComplex* d, cuComplex* du, cuComplex* dw, cuComplex* x, int batchCount, void* pBuffer
cusparseCgpsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const cuComplex* ds, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* dw, const cuComplex* x, int batchCount, size_t* pBufferSizeInBytes
cusparseCgtsv2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* B, int ldb, void* pBuffer
cusparseCgtsv2StridedBatch: cusparseStatus_t, cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* x, int batchCount, int batchStride, void* pBuffer
cusparseCgtsv2StridedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int batchCount, int batchStride, size_t* bufferSizeInBytes
cusparseCgtsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* B, int ldb, size_t* bufferSizeInBytes
cusparseCgtsv2_nopivot: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* B, int ldb, void* pBuffer
cusparseCgtsv2_nopivot_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* B, int ldb, size_t* bufferSizeInBytes
cusparseCgtsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, cuComplex* dl, cuComplex* d, cuComplex* du, cuComplex* x, int batchCount, void* pBuffer
cusparseCgtsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int batchCount, size_t* pBufferSizeInBytes
cusparseCnnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuComplex* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr
cusparseCnnz_compress: cusparseStatus_t, cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const cuComplex* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, cuComplex tol
cusparseConstBlockedEllGet: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* ellBlockSize, int64_t* ellCols, const void** ellColInd, const void** ellValue, cusparseIndexType_t* ellIdxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseConstCooGet: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cooRowInd, const void** cooColInd, const void** cooValues, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseConstCscGet: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** cscColOffsets, const void** cscRowInd, const void** cscValues, cusparseIndexType_t* cscColOffsetsType, cusparseIndexType_t* cscRowIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseConstCsrGet: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, const void** csrRowOffsets, const void** csrColInd, const void** csrValues, cusparseIndexType_t* csrRowOffsetsType, cusparseIndexType_t* csrColIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseConstDnMatGet: cusparseStatus_t, cusparseConstDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, cudaDataType* type, cusparseOrder_t* order
cusparseConstDnMatGetValues: cusparseStatus_t, cusparseConstDnMatDescr_t dnMatDescr, const void** values
cusparseConstDnVecGet: cusparseStatus_t, cusparseConstDnVecDescr_t dnVecDescr, int64_t* size, const void** values, cudaDataType* valueType
cusparseConstDnVecGetValues: cusparseStatus_t, cusparseConstDnVecDescr_t dnVecDescr, const void** values
cusparseConstSpMatGetValues: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, const void** values
cusparseConstSpVecGet: cusparseStatus_t, cusparseConstSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, const void** indices, const void** values, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseConstSpVecGetValues: cusparseStatus_t, cusparseConstSpVecDescr_t spVecDescr, const void** values
cusparseCooGet: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cooRowInd, void** cooColInd, void** cooValues, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseCooSetPointers: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, void* cooRows, void* cooColumns, void* cooValues
cusparseCooSetStridedBatch: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride
cusparseCreate: cusparseStatus_t, cusparseHandle_t* handle
cusparseCreateBlockedEll: cusparseStatus_t, cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, void* ellColInd, void* ellValue, cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateBsr: cusparseStatus_t, cusparseSpMatDescr_t* spMatDescr, int64_t brows, int64_t bcols, int64_t bnnz, int64_t rowBlockSize, int64_t colBlockSize, void* bsrRowOffsets, void* bsrColInd, void* bsrValues, cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order
cusparseCreateBsric02Info: cusparseStatus_t, bsric02Info_t* info
cusparseCreateBsrilu02Info: cusparseStatus_t, bsrilu02Info_t* info
cusparseCreateBsrsm2Info: cusparseStatus_t, bsrsm2Info_t* info
cusparseCreateBsrsv2Info: cusparseStatus_t, bsrsv2Info_t* info
cusparseCreateColorInfo: cusparseStatus_t, cusparseColorInfo_t* info
cusparseCreateConstBlockedEll: cusparseStatus_t, cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void* ellColInd, const void* ellValue, cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateConstBsr: cusparseStatus_t, cusparseConstSpMatDescr_t* spMatDescr, int64_t brows, int64_t bcols, int64_t bnnz, int64_t rowBlockDim, int64_t colBlockDim, const void* bsrRowOffsets, const void* bsrColInd, const void* bsrValues, cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order
cusparseCreateConstCoo: cusparseStatus_t, cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cooRowInd, const void* cooColInd, const void* cooValues, cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateConstCsc: cusparseStatus_t, cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* cscColOffsets, const void* cscRowInd, const void* cscValues, cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateConstCsr: cusparseStatus_t, cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, const void* csrRowOffsets, const void* csrColInd, const void* csrValues, cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateConstDnMat: cusparseStatus_t, cusparseConstDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, const void* values, cudaDataType valueType, cusparseOrder_t order
cusparseCreateConstDnVec: cusparseStatus_t, cusparseConstDnVecDescr_t* dnVecDescr, int64_t size, const void* values, cudaDataType valueType
cusparseCreateConstSlicedEll: cusparseStatus_t, cusparseConstSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, const void* sellSliceOffsets, const void* sellColInd, const void* sellValues, cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateConstSpVec: cusparseStatus_t, cusparseConstSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, const void* indices, const void* values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateCoo: cusparseStatus_t, cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cooRowInd, void* cooColInd, void* cooValues, cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateCsc: cusparseStatus_t, cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* cscColOffsets, void* cscRowInd, void* cscValues, cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateCsr: cusparseStatus_t, cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, void* csrRowOffsets, void* csrColInd, void* csrValues, cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateCsric02Info: cusparseStatus_t, csric02Info_t* info
cusparseCreateCsrilu02Info: cusparseStatus_t, csrilu02Info_t* info
cusparseCreateCsru2csrInfo: cusparseStatus_t, csru2csrInfo_t* info
cusparseCreateDnMat: cusparseStatus_t, cusparseDnMatDescr_t* dnMatDescr, int64_t rows, int64_t cols, int64_t ld, void* values, cudaDataType valueType, cusparseOrder_t order
cusparseCreateDnVec: cusparseStatus_t, cusparseDnVecDescr_t* dnVecDescr, int64_t size, void* values, cudaDataType valueType
cusparseCreateIdentityPermutation: cusparseStatus_t, cusparseHandle_t handle, int n, int* p
cusparseCreateMatDescr: cusparseStatus_t, cusparseMatDescr_t* descrA
cusparseCreatePruneInfo: cusparseStatus_t, pruneInfo_t* info
cusparseCreateSlicedEll: cusparseStatus_t, cusparseSpMatDescr_t* spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, void* sellSliceOffsets, void* sellColInd, void* sellValues, cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCreateSpVec: cusparseStatus_t, cusparseSpVecDescr_t* spVecDescr, int64_t size, int64_t nnz, void* indices, void* values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType
cusparseCscGet: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** cscColOffsets, void** cscRowInd, void** cscValues, cusparseIndexType_t* cscColOffsetsType, cusparseIndexType_t* cscRowIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseCscSetPointers: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, void* cscColOffsets, void* cscRowInd, void* cscValues
cusparseCsr2cscEx2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, cudaDataType valType, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, void* buffer
cusparseCsr2cscEx2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const void* csrVal, const int* csrRowPtr, const int* csrColInd, void* cscVal, int* cscColPtr, int* cscRowInd, cudaDataType valType, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, size_t* bufferSize
cusparseCsrGet: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz, void** csrRowOffsets, void** csrColInd, void** csrValues, cusparseIndexType_t* csrRowOffsetsType, cusparseIndexType_t* csrColIndType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseCsrSetPointers: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, void* csrRowOffsets, void* csrColInd, void* csrValues
cusparseCsrSetStridedBatch: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride, int64_t columnsValuesBatchStride
cusparseDbsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseDbsric02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer
cusparseDbsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
cusparseDbsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize
cusparseDbsrilu02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
cusparseDbsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize
cusparseDbsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, double* boost_val
cusparseDbsrmm: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const double* B, const int ldb, const double* beta, double* C, int ldc
cusparseDbsrmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y
cusparseDbsrsm2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsrsm2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes
cusparseDbsrsm2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize
cusparseDbsrsm2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const double* B, int ldb, double* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsrsv2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsrsv2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
cusparseDbsrsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize
cusparseDbsrsv2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double* f, double* x, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDbsrxmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const double* alpha, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const double* x, const double* beta, double* y
cusparseDcsr2bsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC
cusparseDcsr2csr_compress: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, double* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, double tol
cusparseDcsr2csru: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseDcsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer
cusparseDcsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseDcsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseDcsrcolor: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info
cusparseDcsrgeam2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* alpha, const cusparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const cusparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseDcsrgeam2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* alpha, const cusparseMatDescr_t descrA, int nnzA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* beta, const cusparseMatDescr_t descrB, int nnzB, const double* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseDcsric02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDcsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDcsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
cusparseDcsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize
cusparseDcsrilu02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDcsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseDcsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
cusparseDcsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, double* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize
cusparseDcsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, double* boost_val
cusparseDcsru2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseDcsru2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, double* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
cusparseDenseToSparse_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* externalBuffer
cusparseDenseToSparse_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, size_t* bufferSize
cusparseDenseToSparse_convert: cusparseStatus_t, cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* externalBuffer
cusparseDestroy: cusparseStatus_t, cusparseHandle_t handle
cusparseDestroyBsric02Info: cusparseStatus_t, bsric02Info_t info
cusparseDestroyBsrilu02Info: cusparseStatus_t, bsrilu02Info_t info
cusparseDestroyBsrsm2Info: cusparseStatus_t, bsrsm2Info_t info
cusparseDestroyBsrsv2Info: cusparseStatus_t, bsrsv2Info_t info
cusparseDestroyColorInfo: cusparseStatus_t, cusparseColorInfo_t info
cusparseDestroyCsric02Info: cusparseStatus_t, csric02Info_t info
cusparseDestroyCsrilu02Info: cusparseStatus_t, csrilu02Info_t info
cusparseDestroyCsru2csrInfo: cusparseStatus_t, csru2csrInfo_t info
cusparseDestroyDnMat: cusparseStatus_t, cusparseConstDnMatDescr_t dnMatDescr
cusparseDestroyDnVec: cusparseStatus_t, cusparseConstDnVecDescr_t dnVecDescr
cusparseDestroyMatDescr: cusparseStatus_t, cusparseMatDescr_t descrA
cusparseDestroyPruneInfo: cusparseStatus_t, pruneInfo_t info
cusparseDestroySpMat: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr
cusparseDestroySpVec: cusparseStatus_t, cusparseConstSpVecDescr_t spVecDescr
cusparseDgebsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, double* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseDgebsr2gebsc: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, double* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer
cusparseDgebsr2gebsc_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseDgebsr2gebsc_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const double* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseDgebsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, double* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer
cusparseDgebsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
cusparseDgebsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const double* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize
cusparseDgemvi: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const double* alpha, const double* A, int lda, int nnz, const double* xVal, const int* xInd, const double* beta, double* y, cusparseIndexBase_t idxBase, void* pBuffer
cusparseDgemvi_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize
cusparseDgpsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, double* ds, double* dl, double* d, double* du, double* dw, double* x, int batchCount, void* pBuffer
cusparseDgpsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const double* ds, const double* dl, const double* d, const double* du, const double* dw, const double* x, int batchCount, size_t* pBufferSizeInBytes
cusparseDgtsv2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer
cusparseDgtsv2StridedBatch: cusparseStatus_t, cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int batchCount, int batchStride, void* pBuffer
cusparseDgtsv2StridedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, int batchStride, size_t* bufferSizeInBytes
cusparseDgtsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* bufferSizeInBytes
cusparseDgtsv2_nopivot: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* B, int ldb, void* pBuffer
cusparseDgtsv2_nopivot_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* B, int ldb, size_t* bufferSizeInBytes
cusparseDgtsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, double* dl, double* d, double* du, double* x, int batchCount, void* pBuffer
cusparseDgtsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const double* dl, const double* d, const double* du, const double* x, int batchCount, size_t* pBufferSizeInBytes
cusparseDnMatGet: cusparseStatus_t, cusparseDnMatDescr_t dnMatDescr, int64_t* rows, int64_t* cols, int64_t* ld, void** values, cudaDataType* type, cusparseOrder_t* order
cusparseDnMatGetStridedBatch: cusparseStatus_t, cusparseConstDnMatDescr_t dnMatDescr, int* batchCount, int64_t* batchStride
cusparseDnMatGetValues: cusparseStatus_t, cusparseDnMatDescr_t dnMatDescr, void** values
cusparseDnMatSetStridedBatch: cusparseStatus_t, cusparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride
cusparseDnMatSetValues: cusparseStatus_t, cusparseDnMatDescr_t dnMatDescr, void* values
cusparseDnVecGet: cusparseStatus_t, cusparseDnVecDescr_t dnVecDescr, int64_t* size, void** values, cudaDataType* valueType
cusparseDnVecGetValues: cusparseStatus_t, cusparseDnVecDescr_t dnVecDescr, void** values
cusparseDnVecSetValues: cusparseStatus_t, cusparseDnVecDescr_t dnVecDescr, void* values
cusparseDnnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const double* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr
cusparseDnnz_compress: cusparseStatus_t, cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const double* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, double tol
cusparseDpruneCsr2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseDpruneCsr2csrByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer
cusparseDpruneCsr2csrByPercentage_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
cusparseDpruneCsr2csrNnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseDpruneCsr2csrNnzByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer
cusparseDpruneCsr2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* threshold, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseDpruneDense2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseDpruneDense2csrByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, double* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer
cusparseDpruneDense2csrByPercentage_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
cusparseDpruneDense2csrNnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseDpruneDense2csrNnzByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer
cusparseDpruneDense2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const double* A, int lda, const double* threshold, const cusparseMatDescr_t descrC, const double* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseGather: cusparseStatus_t, cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY, cusparseSpVecDescr_t vecX
cusparseGetErrorName: const char*, cusparseStatus_t status
cusparseGetErrorString: const char*, cusparseStatus_t status
cusparseGetMatDiagType: cusparseDiagType_t, const cusparseMatDescr_t descrA
cusparseGetMatFillMode: cusparseFillMode_t, const cusparseMatDescr_t descrA
cusparseGetMatIndexBase: cusparseIndexBase_t, const cusparseMatDescr_t descrA
cusparseGetMatType: cusparseMatrixType_t, const cusparseMatDescr_t descrA
cusparseGetPointerMode: cusparseStatus_t, cusparseHandle_t handle, cusparsePointerMode_t* mode
cusparseGetProperty: cusparseStatus_t, libraryPropertyType type, int* value
cusparseGetStream: cusparseStatus_t, cusparseHandle_t handle, cudaStream_t* streamId
cusparseGetVersion: cusparseStatus_t, cusparseHandle_t handle, int* version
cusparseHpruneCsr2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct___half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct___half* threshold, const cusparseMatDescr_t descrC, struct___half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseHpruneCsr2csrByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct___half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, struct___half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer
cusparseHpruneCsr2csrByPercentage_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct___half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const struct___half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
cusparseHpruneCsr2csrNnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct___half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct___half* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseHpruneCsr2csrNnzByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct___half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer
cusparseHpruneCsr2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const struct___half* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const struct___half* threshold, const cusparseMatDescr_t descrC, const struct___half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseHpruneDense2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const struct___half* A, int lda, const struct___half* threshold, const cusparseMatDescr_t descrC, struct___half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseHpruneDense2csrByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const struct___half* A, int lda, float percentage, const cusparseMatDescr_t descrC, struct___half* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer
cusparseHpruneDense2csrByPercentage_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const struct___half* A, int lda, float percentage, const cusparseMatDescr_t descrC, const struct___half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
cusparseHpruneDense2csrNnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const struct___half* A, int lda, const struct___half* threshold, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseHpruneDense2csrNnzByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const struct___half* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer
cusparseHpruneDense2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const struct___half* A, int lda, const struct___half* threshold, const cusparseMatDescr_t descrC, const struct___half* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseLoggerForceDisable: cusparseStatus_t
cusparseLoggerOpenFile: cusparseStatus_t, const char* logFile
cusparseLoggerSetCallback: cusparseStatus_t, cusparseLoggerCallback_t callback
cusparseLoggerSetFile: cusparseStatus_t, FILE* file
cusparseLoggerSetLevel: cusparseStatus_t, int level
cusparseLoggerSetMask: cusparseStatus_t, int mask
cusparseRot: cusparseStatus_t, cusparseHandle_t handle, const void* c_coeff, const void* s_coeff, cusparseSpVecDescr_t vecX, cusparseDnVecDescr_t vecY
cusparseSDDMM: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* externalBuffer
cusparseSDDMM_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, size_t* bufferSize
cusparseSDDMM_preprocess: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* externalBuffer
cusparseSbsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseSbsric02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer
cusparseSbsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
cusparseSbsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize
cusparseSbsrilu02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
cusparseSbsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize
cusparseSbsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, float* boost_val
cusparseSbsrmm: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const float* B, const int ldb, const float* beta, float* C, int ldc
cusparseSbsrmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y
cusparseSbsrsm2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsrsm2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes
cusparseSbsrsm2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize
cusparseSbsrsm2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const float* B, int ldb, float* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsrsv2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsrsv2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
cusparseSbsrsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize
cusparseSbsrsv2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float* f, float* x, cusparseSolvePolicy_t policy, void* pBuffer
cusparseSbsrxmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const float* alpha, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const float* x, const float* beta, float* y
cusparseScatter: cusparseStatus_t, cusparseHandle_t handle, cusparseConstSpVecDescr_t vecX, cusparseDnVecDescr_t vecY
cusparseScsr2bsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC
cusparseScsr2csr_compress: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, float* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, float tol
cusparseScsr2csru: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseScsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer
cusparseScsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseScsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseScsrcolor: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info
cusparseScsrgeam2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* alpha, const cusparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const cusparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseScsrgeam2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* alpha, const cusparseMatDescr_t descrA, int nnzA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* beta, const cusparseMatDescr_t descrB, int nnzB, const float* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseScsric02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseScsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseScsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
cusparseScsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize
cusparseScsrilu02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseScsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseScsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
cusparseScsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, float* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize
cusparseScsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, float* boost_val
cusparseScsru2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseScsru2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, float* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
cusparseSetMatDiagType: cusparseStatus_t, cusparseMatDescr_t descrA, cusparseDiagType_t diagType
cusparseSetMatFillMode: cusparseStatus_t, cusparseMatDescr_t descrA, cusparseFillMode_t fillMode
cusparseSetMatIndexBase: cusparseStatus_t, cusparseMatDescr_t descrA, cusparseIndexBase_t base
cusparseSetMatType: cusparseStatus_t, cusparseMatDescr_t descrA, cusparseMatrixType_t type
cusparseSetPointerMode: cusparseStatus_t, cusparseHandle_t handle, cusparsePointerMode_t mode
cusparseSetStream: cusparseStatus_t, cusparseHandle_t handle, cudaStream_t streamId
cusparseSgebsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, float* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseSgebsr2gebsc: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, float* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer
cusparseSgebsr2gebsc_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseSgebsr2gebsc_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const float* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseSgebsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, float* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer
cusparseSgebsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
cusparseSgebsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const float* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize
cusparseSgemvi: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const float* alpha, const float* A, int lda, int nnz, const float* xVal, const int* xInd, const float* beta, float* y, cusparseIndexBase_t idxBase, void* pBuffer
cusparseSgemvi_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize
cusparseSgpsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, float* ds, float* dl, float* d, float* du, float* dw, float* x, int batchCount, void* pBuffer
cusparseSgpsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const float* ds, const float* dl, const float* d, const float* du, const float* dw, const float* x, int batchCount, size_t* pBufferSizeInBytes
cusparseSgtsv2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer
cusparseSgtsv2StridedBatch: cusparseStatus_t, cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int batchCount, int batchStride, void* pBuffer
cusparseSgtsv2StridedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, int batchStride, size_t* bufferSizeInBytes
cusparseSgtsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* bufferSizeInBytes
cusparseSgtsv2_nopivot: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* B, int ldb, void* pBuffer
cusparseSgtsv2_nopivot_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* B, int ldb, size_t* bufferSizeInBytes
cusparseSgtsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, float* dl, float* d, float* du, float* x, int batchCount, void* pBuffer
cusparseSgtsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const float* dl, const float* d, const float* du, const float* x, int batchCount, size_t* pBufferSizeInBytes
cusparseSnnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const float* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr
cusparseSnnz_compress: cusparseStatus_t, cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const float* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, float tol
cusparseSpGEMM_compute: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2
cusparseSpGEMM_copy: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr
cusparseSpGEMM_createDescr: cusparseStatus_t, cusparseSpGEMMDescr_t* descr
cusparseSpGEMM_destroyDescr: cusparseStatus_t, cusparseSpGEMMDescr_t descr
cusparseSpGEMM_estimateMemory: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, float chunk_fraction, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize2
cusparseSpGEMM_getNumProducts: cusparseStatus_t, cusparseSpGEMMDescr_t spgemmDescr, int64_t* num_prods
cusparseSpGEMM_workEstimation: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1
cusparseSpGEMMreuse_compute: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr
cusparseSpGEMMreuse_copy: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize5, void* externalBuffer5
cusparseSpGEMMreuse_nnz: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize2, void* externalBuffer2, size_t* bufferSize3, void* externalBuffer3, size_t* bufferSize4, void* externalBuffer4
cusparseSpGEMMreuse_workEstimation: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, size_t* bufferSize1, void* externalBuffer1
cusparseSpMM: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* externalBuffer
cusparseSpMMOp: cusparseStatus_t, cusparseSpMMOpPlan_t plan, void* externalBuffer
cusparseSpMMOp_createPlan: cusparseStatus_t, cusparseHandle_t handle, cusparseSpMMOpPlan_t* plan, cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMOpAlg_t alg, const void* addOperationLtoirBuffer, size_t addOperationBufferSize, const void* mulOperationLtoirBuffer, size_t mulOperationBufferSize, const void* epilogueLtoirBuffer, size_t epilogueBufferSize, size_t* SpMMWorkspaceSize
cusparseSpMMOp_destroyPlan: cusparseStatus_t, cusparseSpMMOpPlan_t plan
cusparseSpMM_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, size_t* bufferSize
cusparseSpMM_preprocess: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* externalBuffer
cusparseSpMV: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* externalBuffer
cusparseSpMV_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, size_t* bufferSize
cusparseSpMV_preprocess: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* externalBuffer
cusparseSpMatGetAttribute: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute, void* data, size_t dataSize
cusparseSpMatGetFormat: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, cusparseFormat_t* format
cusparseSpMatGetIndexBase: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, cusparseIndexBase_t* idxBase
cusparseSpMatGetSize: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, int64_t* rows, int64_t* cols, int64_t* nnz
cusparseSpMatGetStridedBatch: cusparseStatus_t, cusparseConstSpMatDescr_t spMatDescr, int* batchCount
cusparseSpMatGetValues: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, void** values
cusparseSpMatSetAttribute: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute, void* data, size_t dataSize
cusparseSpMatSetValues: cusparseStatus_t, cusparseSpMatDescr_t spMatDescr, void* values
cusparseSpSM_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, void* externalBuffer
cusparseSpSM_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, size_t* bufferSize
cusparseSpSM_createDescr: cusparseStatus_t, cusparseSpSMDescr_t* descr
cusparseSpSM_destroyDescr: cusparseStatus_t, cusparseSpSMDescr_t descr
cusparseSpSM_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr
cusparseSpSM_updateMatrix: cusparseStatus_t, cusparseHandle_t handle, cusparseSpSMDescr_t spsmDescr, void* newValues, cusparseSpSMUpdate_t updatePart
cusparseSpSV_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, void* externalBuffer
cusparseSpSV_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, size_t* bufferSize
cusparseSpSV_createDescr: cusparseStatus_t, cusparseSpSVDescr_t* descr
cusparseSpSV_destroyDescr: cusparseStatus_t, cusparseSpSVDescr_t descr
cusparseSpSV_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr
cusparseSpSV_updateMatrix: cusparseStatus_t, cusparseHandle_t handle, cusparseSpSVDescr_t spsvDescr, void* newValues, cusparseSpSVUpdate_t updatePart
cusparseSpVV: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opX, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, void* result, cudaDataType computeType, void* externalBuffer
cusparseSpVV_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t opX, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, const void* result, cudaDataType computeType, size_t* bufferSize
cusparseSpVecGet: cusparseStatus_t, cusparseSpVecDescr_t spVecDescr, int64_t* size, int64_t* nnz, void** indices, void** values, cusparseIndexType_t* idxType, cusparseIndexBase_t* idxBase, cudaDataType* valueType
cusparseSpVecGetIndexBase: cusparseStatus_t, cusparseConstSpVecDescr_t spVecDescr, cusparseIndexBase_t* idxBase
cusparseSpVecGetValues: cusparseStatus_t, cusparseSpVecDescr_t spVecDescr, void** values
cusparseSpVecSetValues: cusparseStatus_t, cusparseSpVecDescr_t spVecDescr, void* values
cusparseSparseToDense: cusparseStatus_t, cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, void* externalBuffer
cusparseSparseToDense_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, size_t* bufferSize
cusparseSpruneCsr2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseSpruneCsr2csrByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer
cusparseSpruneCsr2csrByPercentage_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
cusparseSpruneCsr2csrNnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseSpruneCsr2csrNnzByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, float percentage, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer
cusparseSpruneCsr2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const float* threshold, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseSpruneDense2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseSpruneDense2csrByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, float* csrSortedValC, const int* csrSortedRowPtrC, int* csrSortedColIndC, pruneInfo_t info, void* pBuffer
cusparseSpruneDense2csrByPercentage_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, pruneInfo_t info, size_t* pBufferSizeInBytes
cusparseSpruneDense2csrNnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseSpruneDense2csrNnzByPercentage: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* A, int lda, float percentage, const cusparseMatDescr_t descrC, int* csrRowPtrC, int* nnzTotalDevHostPtr, pruneInfo_t info, void* pBuffer
cusparseSpruneDense2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const float* A, int lda, const float* threshold, const cusparseMatDescr_t descrC, const float* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseXbsric02_zeroPivot: cusparseStatus_t, cusparseHandle_t handle, bsric02Info_t info, int* position
cusparseXbsrilu02_zeroPivot: cusparseStatus_t, cusparseHandle_t handle, bsrilu02Info_t info, int* position
cusparseXbsrsm2_zeroPivot: cusparseStatus_t, cusparseHandle_t handle, bsrsm2Info_t info, int* position
cusparseXbsrsv2_zeroPivot: cusparseStatus_t, cusparseHandle_t handle, bsrsv2Info_t info, int* position
cusparseXcoo2csr: cusparseStatus_t, cusparseHandle_t handle, const int* cooRowInd, int nnz, int m, int* csrSortedRowPtr, cusparseIndexBase_t idxBase
cusparseXcoosortByColumn: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, int* cooRowsA, int* cooColsA, int* P, void* pBuffer
cusparseXcoosortByRow: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, int* cooRowsA, int* cooColsA, int* P, void* pBuffer
cusparseXcoosort_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const int* cooRowsA, const int* cooColsA, size_t* pBufferSizeInBytes
cusparseXcscsort: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const int* cscColPtrA, int* cscRowIndA, int* P, void* pBuffer
cusparseXcscsort_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const int* cscColPtrA, const int* cscRowIndA, size_t* pBufferSizeInBytes
cusparseXcsr2bsrNnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int* nnzTotalDevHostPtr
cusparseXcsr2coo: cusparseStatus_t, cusparseHandle_t handle, const int* csrSortedRowPtr, int nnz, int m, int* cooRowInd, cusparseIndexBase_t idxBase
cusparseXcsr2gebsrNnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int rowBlockDim, int colBlockDim, int* nnzTotalDevHostPtr, void* pBuffer
cusparseXcsrgeam2Nnz: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, int nnzA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrB, int nnzB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* nnzTotalDevHostPtr, void* workspace
cusparseXcsric02_zeroPivot: cusparseStatus_t, cusparseHandle_t handle, csric02Info_t info, int* position
cusparseXcsrilu02_zeroPivot: cusparseStatus_t, cusparseHandle_t handle, csrilu02Info_t info, int* position
cusparseXcsrsort: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const int* csrRowPtrA, int* csrColIndA, int* P, void* pBuffer
cusparseXcsrsort_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const int* csrRowPtrA, const int* csrColIndA, size_t* pBufferSizeInBytes
cusparseXgebsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseXgebsr2gebsrNnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, int* bsrSortedRowPtrC, int rowBlockDimC, int colBlockDimC, int* nnzTotalDevHostPtr, void* pBuffer
cusparseZbsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseZbsric02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void* pInputBuffer
cusparseZbsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsric02Info_t info, int* pBufferSizeInBytes
cusparseZbsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsric02Info_t info, size_t* pBufferSize
cusparseZbsrilu02: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockDim, bsrilu02Info_t info, int* pBufferSizeInBytes
cusparseZbsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrilu02Info_t info, size_t* pBufferSize
cusparseZbsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double* tol, cuDoubleComplex* boost_val
cusparseZbsrmm: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, const int blockSize, const cuDoubleComplex* B, const int ldb, const cuDoubleComplex* beta, cuDoubleComplex* C, int ldc
cusparseZbsrmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, const cuDoubleComplex* x, const cuDoubleComplex* beta, cuDoubleComplex* y
cusparseZbsrsm2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsrsm2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, int* pBufferSizeInBytes
cusparseZbsrsm2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, size_t* pBufferSize
cusparseZbsrsm2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int blockSize, bsrsm2Info_t info, const cuDoubleComplex* B, int ldb, cuDoubleComplex* X, int ldx, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsrsv2_analysis: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsrsv2_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int* pBufferSizeInBytes
cusparseZbsrsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cusparseMatDescr_t descrA, cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockSize, bsrsv2Info_t info, size_t* pBufferSize
cusparseZbsrsv2_solve: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuDoubleComplex* f, cuDoubleComplex* x, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZbsrxmv: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int sizeOfMask, int mb, int nb, int nnzb, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedMaskPtrA, const int* bsrSortedRowPtrA, const int* bsrSortedEndPtrA, const int* bsrSortedColIndA, int blockDim, const cuDoubleComplex* x, const cuDoubleComplex* beta, cuDoubleComplex* y
cusparseZcsr2bsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int blockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC
cusparseZcsr2csr_compress: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedColIndA, const int* csrSortedRowPtrA, int nnzA, const int* nnzPerRow, cuDoubleComplex* csrSortedValC, int* csrSortedColIndC, int* csrSortedRowPtrC, cuDoubleComplex tol
cusparseZcsr2csru: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseZcsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDim, int colBlockDim, void* pBuffer
cusparseZcsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseZcsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseZcsrcolor: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const double* fractionToColor, int* ncolors, int* coloring, int* reordering, const cusparseColorInfo_t info
cusparseZcsrgeam2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuDoubleComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC, void* pBuffer
cusparseZcsrgeam2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, const cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, const cuDoubleComplex* beta, const cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex* csrSortedValB, const int* csrSortedRowPtrB, const int* csrSortedColIndB, const cusparseMatDescr_t descrC, const cuDoubleComplex* csrSortedValC, const int* csrSortedRowPtrC, const int* csrSortedColIndC, size_t* pBufferSizeInBytes
cusparseZcsric02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZcsric02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZcsric02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csric02Info_t info, int* pBufferSizeInBytes
cusparseZcsric02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csric02Info_t info, size_t* pBufferSize
cusparseZcsrilu02: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA_valM, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZcsrilu02_analysis: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* pBuffer
cusparseZcsrilu02_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, const int* csrSortedColIndA, csrilu02Info_t info, int* pBufferSizeInBytes
cusparseZcsrilu02_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrSortedVal, const int* csrSortedRowPtr, const int* csrSortedColInd, csrilu02Info_t info, size_t* pBufferSize
cusparseZcsrilu02_numericBoost: cusparseStatus_t, cusparseHandle_t handle, csrilu02Info_t info, int enable_boost, double* tol, cuDoubleComplex* boost_val
cusparseZcsru2csr: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, void* pBuffer
cusparseZcsru2csr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, int nnz, cuDoubleComplex* csrVal, const int* csrRowPtr, int* csrColInd, csru2csrInfo_t info, size_t* pBufferSizeInBytes
cusparseZgebsr2csr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDim, int colBlockDim, const cusparseMatDescr_t descrC, cuDoubleComplex* csrSortedValC, int* csrSortedRowPtrC, int* csrSortedColIndC
cusparseZgebsr2gebsc: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, cuDoubleComplex* bscVal, int* bscRowInd, int* bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void* pBuffer
cusparseZgebsr2gebsc_bufferSize: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, int* pBufferSizeInBytes
cusparseZgebsr2gebsc_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int mb, int nb, int nnzb, const cuDoubleComplex* bsrSortedVal, const int* bsrSortedRowPtr, const int* bsrSortedColInd, int rowBlockDim, int colBlockDim, size_t* pBufferSize
cusparseZgebsr2gebsr: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, const cusparseMatDescr_t descrC, cuDoubleComplex* bsrSortedValC, int* bsrSortedRowPtrC, int* bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void* pBuffer
cusparseZgebsr2gebsr_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, int* pBufferSizeInBytes
cusparseZgebsr2gebsr_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb, const cusparseMatDescr_t descrA, const cuDoubleComplex* bsrSortedValA, const int* bsrSortedRowPtrA, const int* bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, size_t* pBufferSize
cusparseZgemvi: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, int nnz, const cuDoubleComplex* xVal, const int* xInd, const cuDoubleComplex* beta, cuDoubleComplex* y, cusparseIndexBase_t idxBase, void* pBuffer
cusparseZgemvi_bufferSize: cusparseStatus_t, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, int* pBufferSize
cusparseZgpsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, cuDoubleComplex* ds, cuDoubleComplex* dl, cuDoubleComplex* d, cuDoubleComplex* du, cuDoubleComplex* dw, cuDoubleComplex* x, int batchCount, void* pBuffer
cusparseZgpsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const cuDoubleComplex* ds, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* dw, const cuDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes
cusparseZgtsv2: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* B, int ldb, void* pBuffer
cusparseZgtsv2StridedBatch: cusparseStatus_t, cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* x, int batchCount, int batchStride, void* pBuffer
cusparseZgtsv2StridedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int batchCount, int batchStride, size_t* bufferSizeInBytes
cusparseZgtsv2_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* B, int ldb, size_t* bufferSizeInBytes
cusparseZgtsv2_nopivot: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* B, int ldb, void* pBuffer
cusparseZgtsv2_nopivot_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* B, int ldb, size_t* bufferSizeInBytes
cusparseZgtsvInterleavedBatch: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, cuDoubleComplex* dl, cuDoubleComplex* d, cuDoubleComplex* du, cuDoubleComplex* x, int batchCount, void* pBuffer
cusparseZgtsvInterleavedBatch_bufferSizeExt: cusparseStatus_t, cusparseHandle_t handle, int algo, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int batchCount, size_t* pBufferSizeInBytes
cusparseZnnz: cusparseStatus_t, cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n, const cusparseMatDescr_t descrA, const cuDoubleComplex* A, int lda, int* nnzPerRowCol, int* nnzTotalDevHostPtr
cusparseZnnz_compress: cusparseStatus_t, cusparseHandle_t handle, int m, const cusparseMatDescr_t descr, const cuDoubleComplex* csrSortedValA, const int* csrSortedRowPtrA, int* nnzPerRow, int* nnzC, cuDoubleComplex tol
""",
        },
        statuses={
            "cusparseStatus_t": schema.StatusType(
                successes=(0,),
                names="cusparseStatus_t__enumvalues",
                answers={
                    "cusparseXbsric02_zeroPivot": (9,),
                    "cusparseXbsrilu02_zeroPivot": (9,),
                    "cusparseXbsrsm2_zeroPivot": (9,),
                    "cusparseXbsrsv2_zeroPivot": (9,),
                    "cusparseXcsric02_zeroPivot": (9,),
                    "cusparseXcsrilu02_zeroPivot": (9,),
                },
                describer="cusparseGetErrorString",
            ),
        },
        roles="""
cusparseAxpby: either alpha, either beta
cusparseCbsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseCbsric02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseCbsric02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pInputBuffer
cusparseCbsric02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCbsric02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCbsrilu02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseCbsrilu02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseCbsrilu02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCbsrilu02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCbsrilu02_numericBoost: either tol, either boost_val
cusparseCbsrmm: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, either beta, device C
cusparseCbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseCbsrsm2_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseCbsrsm2_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCbsrsm2_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCbsrsm2_solve: either alpha, device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device B, device X, device pBuffer
cusparseCbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
cusparseCbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseCbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseCbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
cusparseCbsrxmv: either alpha, device bsrSortedValA, device bsrSortedMaskPtrA, device bsrSortedRowPtrA, device bsrSortedEndPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseCcsr2bsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC
cusparseCcsr2csr_compress: device csrSortedValA, device csrSortedColIndA, device csrSortedRowPtrA, device nnzPerRow, device csrSortedValC, device csrSortedColIndC, device csrSortedRowPtrC
cusparseCcsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseCcsr2gebsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseCcsr2gebsr_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseCcsr2gebsr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseCcsrcolor: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either fractionToColor, either ncolors, device coloring, device reordering
cusparseCcsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseCcsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseCcsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseCcsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseCcsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseCcsric02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseCcsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseCcsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseCcsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseCcsrilu02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseCcsrilu02_numericBoost: either tol, either boost_val
cusparseCcsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseCcsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
cusparseCgebsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseCgebsr2gebsc: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device bscVal, device bscRowInd, device bscColPtr, device pBuffer
cusparseCgebsr2gebsc_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCgebsr2gebsc_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseCgebsr2gebsr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseCgebsr2gebsr_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseCgebsr2gebsr_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseCgemvi: either alpha, device A, device xVal, device xInd, either beta, device y, device pBuffer
cusparseCgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
cusparseCgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
cusparseCgtsv2: device dl, device d, device du, device B, device pBuffer
cusparseCgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
cusparseCgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseCgtsv2_bufferSizeExt: device dl, device d, device du, device B
cusparseCgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
cusparseCgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
cusparseCgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
cusparseCgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseCnnz: device A, device nnzPerRowCol, either nnzTotalDevHostPtr
cusparseCnnz_compress: device csrSortedValA, device csrSortedRowPtrA, device nnzPerRow, either nnzC
cusparseCooSetPointers: device cooRows, device cooColumns, device cooValues
cusparseCreateBlockedEll: device ellColInd, device ellValue
cusparseCreateBsr: device bsrRowOffsets, device bsrColInd, device bsrValues
cusparseCreateConstBlockedEll: device ellColInd, device ellValue
cusparseCreateConstBsr: device bsrRowOffsets, device bsrColInd, device bsrValues
cusparseCreateConstCoo: device cooRowInd, device cooColInd, device cooValues
cusparseCreateConstCsc: device cscColOffsets, device cscRowInd, device cscValues
cusparseCreateConstCsr: device csrRowOffsets, device csrColInd, device csrValues
cusparseCreateConstDnMat: device values
cusparseCreateConstDnVec: device values
cusparseCreateConstSlicedEll: device sellSliceOffsets, device sellColInd, device sellValues
cusparseCreateConstSpVec: device indices, device values
cusparseCreateCoo: device cooRowInd, device cooColInd, device cooValues
cusparseCreateCsc: device cscColOffsets, device cscRowInd, device cscValues
cusparseCreateCsr: device csrRowOffsets, device csrColInd, device csrValues
cusparseCreateDnMat: device values
cusparseCreateDnVec: device values
cusparseCreateIdentityPermutation: device p
cusparseCreateSlicedEll: device sellSliceOffsets, device sellColInd, device sellValues
cusparseCreateSpVec: device indices, device values
cusparseCscSetPointers: device cscColOffsets, device cscRowInd, device cscValues
cusparseCsr2cscEx2: device csrVal, device csrRowPtr, device csrColInd, device cscVal, device cscColPtr, device cscRowInd, device buffer
cusparseCsr2cscEx2_bufferSize: device csrVal, device csrRowPtr, device csrColInd, device cscVal, device cscColPtr, device cscRowInd
cusparseCsrSetPointers: device csrRowOffsets, device csrColInd, device csrValues
cusparseDbsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseDbsric02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseDbsric02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pInputBuffer
cusparseDbsric02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDbsric02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDbsrilu02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseDbsrilu02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseDbsrilu02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDbsrilu02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDbsrilu02_numericBoost: either tol, either boost_val
cusparseDbsrmm: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, either beta, device C
cusparseDbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseDbsrsm2_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseDbsrsm2_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDbsrsm2_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDbsrsm2_solve: either alpha, device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device B, device X, device pBuffer
cusparseDbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
cusparseDbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseDbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseDbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
cusparseDbsrxmv: either alpha, device bsrSortedValA, device bsrSortedMaskPtrA, device bsrSortedRowPtrA, device bsrSortedEndPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseDcsr2bsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC
cusparseDcsr2csr_compress: device csrSortedValA, device csrSortedColIndA, device csrSortedRowPtrA, device nnzPerRow, device csrSortedValC, device csrSortedColIndC, device csrSortedRowPtrC
cusparseDcsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseDcsr2gebsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseDcsr2gebsr_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseDcsr2gebsr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseDcsrcolor: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either fractionToColor, either ncolors, device coloring, device reordering
cusparseDcsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseDcsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseDcsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseDcsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseDcsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseDcsric02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseDcsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseDcsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseDcsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseDcsrilu02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseDcsrilu02_numericBoost: either tol, either boost_val
cusparseDcsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseDcsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
cusparseDenseToSparse_analysis: device externalBuffer
cusparseDenseToSparse_convert: device externalBuffer
cusparseDgebsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseDgebsr2gebsc: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device bscVal, device bscRowInd, device bscColPtr, device pBuffer
cusparseDgebsr2gebsc_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDgebsr2gebsc_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseDgebsr2gebsr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseDgebsr2gebsr_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseDgebsr2gebsr_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseDgemvi: either alpha, device A, device xVal, device xInd, either beta, device y, device pBuffer
cusparseDgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
cusparseDgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
cusparseDgtsv2: device dl, device d, device du, device B, device pBuffer
cusparseDgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
cusparseDgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseDgtsv2_bufferSizeExt: device dl, device d, device du, device B
cusparseDgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
cusparseDgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
cusparseDgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
cusparseDgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseDnMatSetValues: device values
cusparseDnVecSetValues: device values
cusparseDnnz: device A, device nnzPerRowCol, either nnzTotalDevHostPtr
cusparseDnnz_compress: device csrSortedValA, device csrSortedRowPtrA, device nnzPerRow, either nnzC
cusparseDpruneCsr2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseDpruneCsr2csrByPercentage: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseDpruneCsr2csrByPercentage_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseDpruneCsr2csrNnz: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseDpruneCsr2csrNnzByPercentage: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseDpruneCsr2csr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseDpruneDense2csr: device A, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseDpruneDense2csrByPercentage: device A, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseDpruneDense2csrByPercentage_bufferSizeExt: device A, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseDpruneDense2csrNnz: device A, either threshold, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseDpruneDense2csrNnzByPercentage: device A, device csrRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseDpruneDense2csr_bufferSizeExt: device A, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseHpruneCsr2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseHpruneCsr2csrByPercentage: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseHpruneCsr2csrByPercentage_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseHpruneCsr2csrNnz: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseHpruneCsr2csrNnzByPercentage: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseHpruneCsr2csr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseHpruneDense2csr: device A, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseHpruneDense2csrByPercentage: device A, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseHpruneDense2csrByPercentage_bufferSizeExt: device A, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseHpruneDense2csrNnz: device A, either threshold, device csrRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseHpruneDense2csrNnzByPercentage: device A, device csrRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseHpruneDense2csr_bufferSizeExt: device A, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseLoggerSetCallback: forever callback
cusparseRot: either c_coeff, either s_coeff
cusparseSDDMM: either alpha, either beta, device externalBuffer
cusparseSDDMM_bufferSize: either alpha, either beta
cusparseSDDMM_preprocess: either alpha, either beta, device externalBuffer
cusparseSbsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseSbsric02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseSbsric02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pInputBuffer
cusparseSbsric02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSbsric02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSbsrilu02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseSbsrilu02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseSbsrilu02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSbsrilu02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSbsrilu02_numericBoost: either tol, either boost_val
cusparseSbsrmm: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, either beta, device C
cusparseSbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseSbsrsm2_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseSbsrsm2_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSbsrsm2_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSbsrsm2_solve: either alpha, device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device B, device X, device pBuffer
cusparseSbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
cusparseSbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseSbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseSbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
cusparseSbsrxmv: either alpha, device bsrSortedValA, device bsrSortedMaskPtrA, device bsrSortedRowPtrA, device bsrSortedEndPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseScsr2bsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC
cusparseScsr2csr_compress: device csrSortedValA, device csrSortedColIndA, device csrSortedRowPtrA, device nnzPerRow, device csrSortedValC, device csrSortedColIndC, device csrSortedRowPtrC
cusparseScsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseScsr2gebsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseScsr2gebsr_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseScsr2gebsr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseScsrcolor: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either fractionToColor, either ncolors, device coloring, device reordering
cusparseScsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseScsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseScsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseScsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseScsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseScsric02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseScsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseScsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseScsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseScsrilu02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseScsrilu02_numericBoost: either tol, either boost_val
cusparseScsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseScsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
cusparseSetStream: stream streamId
cusparseSgebsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseSgebsr2gebsc: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device bscVal, device bscRowInd, device bscColPtr, device pBuffer
cusparseSgebsr2gebsc_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSgebsr2gebsc_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseSgebsr2gebsr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseSgebsr2gebsr_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseSgebsr2gebsr_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseSgemvi: either alpha, device A, device xVal, device xInd, either beta, device y, device pBuffer
cusparseSgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
cusparseSgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
cusparseSgtsv2: device dl, device d, device du, device B, device pBuffer
cusparseSgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
cusparseSgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseSgtsv2_bufferSizeExt: device dl, device d, device du, device B
cusparseSgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
cusparseSgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
cusparseSgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
cusparseSgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseSnnz: device A, device nnzPerRowCol, either nnzTotalDevHostPtr
cusparseSnnz_compress: device csrSortedValA, device csrSortedRowPtrA, device nnzPerRow, either nnzC
cusparseSpGEMM_compute: either alpha, either beta, device externalBuffer2
cusparseSpGEMM_copy: either alpha, either beta
cusparseSpGEMM_estimateMemory: either alpha, either beta, device externalBuffer3
cusparseSpGEMM_workEstimation: either alpha, either beta, device externalBuffer1
cusparseSpGEMMreuse_compute: either alpha, either beta
cusparseSpGEMMreuse_copy: device externalBuffer5
cusparseSpGEMMreuse_nnz: device externalBuffer2, device externalBuffer3, device externalBuffer4
cusparseSpGEMMreuse_workEstimation: device externalBuffer1
cusparseSpMM: either alpha, either beta, device externalBuffer
cusparseSpMMOp: device externalBuffer
cusparseSpMM_bufferSize: either alpha, either beta
cusparseSpMM_preprocess: either alpha, either beta, device externalBuffer
cusparseSpMV: either alpha, either beta, device externalBuffer
cusparseSpMV_bufferSize: either alpha, either beta
cusparseSpMV_preprocess: either alpha, either beta, device externalBuffer
cusparseSpMatGetAttribute: length:dataSize data
cusparseSpMatSetAttribute: length:dataSize data
cusparseSpMatSetValues: device values
cusparseSpSM_analysis: either alpha, device externalBuffer
cusparseSpSM_bufferSize: either alpha
cusparseSpSM_solve: either alpha
cusparseSpSM_updateMatrix: device newValues
cusparseSpSV_analysis: either alpha, device externalBuffer
cusparseSpSV_bufferSize: either alpha
cusparseSpSV_solve: either alpha
cusparseSpSV_updateMatrix: device newValues
cusparseSpVV: either result, device externalBuffer
cusparseSpVV_bufferSize: either result
cusparseSpVecSetValues: device values
cusparseSparseToDense: device externalBuffer
cusparseSpruneCsr2csr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseSpruneCsr2csrByPercentage: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseSpruneCsr2csrByPercentage_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseSpruneCsr2csrNnz: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseSpruneCsr2csrNnzByPercentage: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseSpruneCsr2csr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseSpruneDense2csr: device A, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseSpruneDense2csrByPercentage: device A, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseSpruneDense2csrByPercentage_bufferSizeExt: device A, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseSpruneDense2csrNnz: device A, either threshold, device csrRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseSpruneDense2csrNnzByPercentage: device A, device csrRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseSpruneDense2csr_bufferSizeExt: device A, either threshold, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseXbsric02_zeroPivot: either position
cusparseXbsrilu02_zeroPivot: either position
cusparseXbsrsm2_zeroPivot: either position
cusparseXbsrsv2_zeroPivot: either position
cusparseXcoo2csr: device cooRowInd, device csrSortedRowPtr
cusparseXcoosortByColumn: device cooRowsA, device cooColsA, device P, device pBuffer
cusparseXcoosortByRow: device cooRowsA, device cooColsA, device P, device pBuffer
cusparseXcoosort_bufferSizeExt: device cooRowsA, device cooColsA
cusparseXcscsort: device cscColPtrA, device cscRowIndA, device P, device pBuffer
cusparseXcscsort_bufferSizeExt: device cscColPtrA, device cscRowIndA
cusparseXcsr2bsrNnz: device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedRowPtrC, either nnzTotalDevHostPtr
cusparseXcsr2coo: device csrSortedRowPtr, device cooRowInd
cusparseXcsr2gebsrNnz: device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseXcsrgeam2Nnz: device csrSortedRowPtrA, device csrSortedColIndA, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedRowPtrC, either nnzTotalDevHostPtr, device workspace
cusparseXcsric02_zeroPivot: either position
cusparseXcsrilu02_zeroPivot: either position
cusparseXcsrsort: device csrRowPtrA, device csrColIndA, device P, device pBuffer
cusparseXcsrsort_bufferSizeExt: device csrRowPtrA, device csrColIndA
cusparseXgebsr2csr: device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedRowPtrC, device csrSortedColIndC
cusparseXgebsr2gebsrNnz: device bsrSortedRowPtrA, device bsrSortedColIndA, device bsrSortedRowPtrC, either nnzTotalDevHostPtr, device pBuffer
cusparseZbsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseZbsric02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseZbsric02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pInputBuffer
cusparseZbsric02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZbsric02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZbsrilu02: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseZbsrilu02_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseZbsrilu02_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZbsrilu02_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZbsrilu02_numericBoost: either tol, either boost_val
cusparseZbsrmm: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device B, either beta, device C
cusparseZbsrmv: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseZbsrsm2_analysis: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device pBuffer
cusparseZbsrsm2_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZbsrsm2_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZbsrsm2_solve: either alpha, device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device B, device X, device pBuffer
cusparseZbsrsv2_analysis: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device pBuffer
cusparseZbsrsv2_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseZbsrsv2_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseZbsrsv2_solve: either alpha, device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device f, device x, device pBuffer
cusparseZbsrxmv: either alpha, device bsrSortedValA, device bsrSortedMaskPtrA, device bsrSortedRowPtrA, device bsrSortedEndPtrA, device bsrSortedColIndA, device x, either beta, device y
cusparseZcsr2bsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC
cusparseZcsr2csr_compress: device csrSortedValA, device csrSortedColIndA, device csrSortedRowPtrA, device nnzPerRow, device csrSortedValC, device csrSortedColIndC, device csrSortedRowPtrC
cusparseZcsr2csru: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseZcsr2gebsr: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseZcsr2gebsr_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseZcsr2gebsr_bufferSizeExt: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseZcsrcolor: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either fractionToColor, either ncolors, device coloring, device reordering
cusparseZcsrgeam2: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC, device pBuffer
cusparseZcsrgeam2_bufferSizeExt: either alpha, device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, either beta, device csrSortedValB, device csrSortedRowPtrB, device csrSortedColIndB, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseZcsric02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseZcsric02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseZcsric02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseZcsric02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseZcsrilu02: device csrSortedValA_valM, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseZcsrilu02_analysis: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA, device pBuffer
cusparseZcsrilu02_bufferSize: device csrSortedValA, device csrSortedRowPtrA, device csrSortedColIndA
cusparseZcsrilu02_bufferSizeExt: device csrSortedVal, device csrSortedRowPtr, device csrSortedColInd
cusparseZcsrilu02_numericBoost: either tol, either boost_val
cusparseZcsru2csr: device csrVal, device csrRowPtr, device csrColInd, device pBuffer
cusparseZcsru2csr_bufferSizeExt: device csrVal, device csrRowPtr, device csrColInd
cusparseZgebsr2csr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device csrSortedValC, device csrSortedRowPtrC, device csrSortedColIndC
cusparseZgebsr2gebsc: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd, device bscVal, device bscRowInd, device bscColPtr, device pBuffer
cusparseZgebsr2gebsc_bufferSize: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZgebsr2gebsc_bufferSizeExt: device bsrSortedVal, device bsrSortedRowPtr, device bsrSortedColInd
cusparseZgebsr2gebsr: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA, device bsrSortedValC, device bsrSortedRowPtrC, device bsrSortedColIndC, device pBuffer
cusparseZgebsr2gebsr_bufferSize: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseZgebsr2gebsr_bufferSizeExt: device bsrSortedValA, device bsrSortedRowPtrA, device bsrSortedColIndA
cusparseZgemvi: either alpha, device A, device xVal, device xInd, either beta, device y, device pBuffer
cusparseZgpsvInterleavedBatch: device ds, device dl, device d, device du, device dw, device x, device pBuffer
cusparseZgpsvInterleavedBatch_bufferSizeExt: device ds, device dl, device d, device du, device dw, device x
cusparseZgtsv2: device dl, device d, device du, device B, device pBuffer
cusparseZgtsv2StridedBatch: device dl, device d, device du, device x, device pBuffer
cusparseZgtsv2StridedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseZgtsv2_bufferSizeExt: device dl, device d, device du, device B
cusparseZgtsv2_nopivot: device dl, device d, device du, device B, device pBuffer
cusparseZgtsv2_nopivot_bufferSizeExt: device dl, device d, device du, device B
cusparseZgtsvInterleavedBatch: device dl, device d, device du, device x, device pBuffer
cusparseZgtsvInterleavedBatch_bufferSizeExt: device dl, device d, device du, device x
cusparseZnnz: device A, device nnzPerRowCol, either nnzTotalDevHostPtr
cusparseZnnz_compress: device csrSortedValA, device csrSortedRowPtrA, device nnzPerRow, either nnzC
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

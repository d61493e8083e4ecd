"""hipSOLVER: factorisations, solvers and eigenvalues.

Covers ROCm 6.4, ROCm 7.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

HIPBLAS_DIAG_NON_UNIT = 131
HIPBLAS_DIAG_UNIT = 132
HIPBLAS_FILL_MODE_FULL = 123
HIPBLAS_FILL_MODE_LOWER = 122
HIPBLAS_FILL_MODE_UPPER = 121
HIPBLAS_OP_C = 113
HIPBLAS_OP_N = 111
HIPBLAS_OP_T = 112
HIPBLAS_SIDE_BOTH = 143
HIPBLAS_SIDE_LEFT = 141
HIPBLAS_SIDE_RIGHT = 142
HIPSOLVERDN_GETRF = 0
HIPSOLVERRF_FACTORIZATION_ALG0 = 0
HIPSOLVERRF_FACTORIZATION_ALG1 = 1
HIPSOLVERRF_FACTORIZATION_ALG2 = 2
HIPSOLVERRF_MATRIX_FORMAT_CSC = 1
HIPSOLVERRF_MATRIX_FORMAT_CSR = 0
HIPSOLVERRF_NUMERIC_BOOST_NOT_USED = 0
HIPSOLVERRF_NUMERIC_BOOST_USED = 1
HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0
HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1
HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1
HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2
HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3
HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2
HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3
HIPSOLVERRF_UNIT_DIAGONAL_STORED_L = 0
HIPSOLVERRF_UNIT_DIAGONAL_STORED_U = 1
HIPSOLVER_ALG_0 = 231
HIPSOLVER_ALG_1 = 232
HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 242
HIPSOLVER_DETERMINISTIC_RESULTS = 241
HIPSOLVER_EIG_MODE_NOVECTOR = 201
HIPSOLVER_EIG_MODE_VECTOR = 202
HIPSOLVER_EIG_RANGE_ALL = 221
HIPSOLVER_EIG_RANGE_I = 223
HIPSOLVER_EIG_RANGE_V = 222
HIPSOLVER_EIG_TYPE_1 = 211
HIPSOLVER_EIG_TYPE_2 = 212
HIPSOLVER_EIG_TYPE_3 = 213
HIPSOLVER_FILL_MODE_LOWER = 122
HIPSOLVER_FILL_MODE_UPPER = 121
HIPSOLVER_OP_C = 113
HIPSOLVER_OP_N = 111
HIPSOLVER_OP_T = 112
HIPSOLVER_SIDE_LEFT = 141
HIPSOLVER_SIDE_RIGHT = 142
HIPSOLVER_STATUS_ALLOC_FAILED = 2
HIPSOLVER_STATUS_ARCH_MISMATCH = 8
HIPSOLVER_STATUS_EXECUTION_FAILED = 5
HIPSOLVER_STATUS_HANDLE_IS_NULLPTR = 9
HIPSOLVER_STATUS_INTERNAL_ERROR = 6
HIPSOLVER_STATUS_INVALID_ENUM = 10
HIPSOLVER_STATUS_INVALID_VALUE = 3
HIPSOLVER_STATUS_MAPPING_ERROR = 4
HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 13
HIPSOLVER_STATUS_NOT_INITIALIZED = 1
HIPSOLVER_STATUS_NOT_SUPPORTED = 7
HIPSOLVER_STATUS_SUCCESS = 0
HIPSOLVER_STATUS_UNKNOWN = 11
HIPSOLVER_STATUS_ZERO_PIVOT = 12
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
hipsolverVersionMajor = 3
hipsolverVersionMinor = 2
hipsolverVersionPatch = 0


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="HIPSOLVER",
                title="hipSOLVER",
                stem="hipsolver",
                headers=("hipsolver/hipsolver.h", "hipsolver/internal/*.h"),
                remedy="Install ROCm's hipsolver package, or set ROCM_PATH",
                linux=("libhipsolver.so.1", "libhipsolver.so.0"),
                windows=("hipsolver.dll",),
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
hipblasDiagType_t__enumvalues:
    HIPBLAS_DIAG_*
    NON_UNIT
    UNIT
hipblasFillMode_t__enumvalues:
    HIPBLAS_FILL_MODE_*
    UPPER
    LOWER
    FULL
hipblasOperation_t__enumvalues:
    HIPBLAS_OP_*
    N
    T
    C
hipblasSideMode_t__enumvalues:
    HIPBLAS_SIDE_*
    LEFT
    RIGHT
    BOTH
hipsolverAlgMode_t__enumvalues:
    HIPSOLVER_ALG_*
    0
    1
hipsolverDeterministicMode_t__enumvalues:
    HIPSOLVER_*
    DETERMINISTIC_RESULTS
    ALLOW_NON_DETERMINISTIC_RESULTS
hipsolverDnFunction_t__enumvalues:
    HIPSOLVERDN_*
    GETRF
hipsolverEigMode_t__enumvalues:
    HIPSOLVER_EIG_MODE_*
    NOVECTOR
    VECTOR
hipsolverEigRange_t__enumvalues:
    HIPSOLVER_EIG_RANGE_*
    ALL
    V
    I
hipsolverEigType_t__enumvalues:
    HIPSOLVER_EIG_TYPE_*
    1
    2
    3
hipsolverRfFactorization_t__enumvalues:
    HIPSOLVERRF_FACTORIZATION_*
    ALG0
    ALG1
    ALG2
hipsolverRfMatrixFormat_t__enumvalues:
    HIPSOLVERRF_MATRIX_FORMAT_*
    CSR
    CSC
hipsolverRfNumericBoostReport_t__enumvalues:
    HIPSOLVERRF_NUMERIC_BOOST_*
    NOT_USED
    USED
hipsolverRfResetValuesFastMode_t__enumvalues:
    HIPSOLVERRF_RESET_VALUES_FAST_MODE_*
    OFF
    ON
hipsolverRfTriangularSolve_t__enumvalues:
    HIPSOLVERRF_TRIANGULAR_SOLVE_*
    ALG1
    ALG2
    ALG3
hipsolverRfUnitDiagonal_t__enumvalues:
    HIPSOLVERRF_UNIT_DIAGONAL_*
    STORED_L
    STORED_U
    ASSUMED_L
    ASSUMED_U
hipsolverStatus_t__enumvalues:
    HIPSOLVER_STATUS_*
    SUCCESS
    NOT_INITIALIZED
    ALLOC_FAILED
    INVALID_VALUE
    MAPPING_ERROR
    EXECUTION_FAILED
    INTERNAL_ERROR
    NOT_SUPPORTED
    ARCH_MISMATCH
    HANDLE_IS_NULLPTR
    INVALID_ENUM
    UNKNOWN
    ZERO_PIVOT
    MATRIX_TYPE_NOT_SUPPORTED
""",
        aliases="""
hipDataType: unsigned int
hipDoubleComplex: struct_hipDoubleComplex
hipFloatComplex: struct_hipFloatComplex
hipStream_t: struct_ihipStream_t*
hipblasDiagType_t: unsigned int
hipblasFillMode_t: unsigned int
hipblasOperation_t: unsigned int
hipblasSideMode_t: unsigned int
hipsolverAlgMode_t: unsigned int
hipsolverDeterministicMode_t: unsigned int
hipsolverDnFunction_t: unsigned int
hipsolverDnHandle_t: hipsolverHandle_t
hipsolverDnParams_t: void*
hipsolverEigMode_t: unsigned int
hipsolverEigRange_t: unsigned int
hipsolverEigType_t: unsigned int
hipsolverFillMode_t: hipblasFillMode_t
hipsolverFillMode_t__enumvalues: hipblasFillMode_t__enumvalues
hipsolverGesvdjInfo_t: void*
hipsolverHandle_t: void*
hipsolverOperation_t: hipblasOperation_t
hipsolverOperation_t__enumvalues: hipblasOperation_t__enumvalues
hipsolverRfFactorization_t: unsigned int
hipsolverRfHandle_t: void*
hipsolverRfMatrixFormat_t: unsigned int
hipsolverRfNumericBoostReport_t: unsigned int
hipsolverRfResetValuesFastMode_t: unsigned int
hipsolverRfTriangularSolve_t: unsigned int
hipsolverRfUnitDiagonal_t: unsigned int
hipsolverSideMode_t: hipblasSideMode_t
hipsolverSideMode_t__enumvalues: hipblasSideMode_t__enumvalues
hipsolverSpHandle_t: void*
hipsolverStatus_t: unsigned int
hipsolverSyevjInfo_t: void*
hipsparseMatDescr_t: void*
int64_t: long long
size_t: unsigned long long
""",
        borrowed={
            "struct_hipDoubleComplex": ".hip",
            "struct_hipFloatComplex": ".hip",
            "struct_ihipStream_t": ".hip",
        },
        functions={
            "HIPSOLVER": """
hipsolverCCgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverCCgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, size_t* lwork
hipsolverCCgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverCCgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, size_t* lwork
hipsolverCgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tauq, hipFloatComplex* taup, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverCgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverCgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, float* rwork, int* devInfo
hipsolverCgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork
hipsolverCgesvdj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverCgesvdjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverCgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverCgesvdj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverCgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devIpiv, int* devInfo
hipsolverCgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverCgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCgetrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, int* lwork
hipsolverCheevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCheevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, int* lwork
hipsolverCheevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCheevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverCheevj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverCheevjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverCheevjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverCheevj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverChegvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverChegvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, int* lwork
hipsolverChegvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverChegvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverChegvj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverChegvj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverChetrd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverChetrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, int* lwork
hipsolverCpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex** A, int lda, hipFloatComplex* work, int lwork, int* devInfo, int batch_count
hipsolverCpotrfBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex** A, int lda, int* lwork, int batch_count
hipsolverCpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverCpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverCpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, hipFloatComplex* work, int lwork, int* devInfo, int batch_count
hipsolverCpotrsBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, int* lwork, int batch_count
hipsolverCpotrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, int* lwork
hipsolverCreate: hipsolverStatus_t, hipsolverHandle_t* handle
hipsolverCreateGesvdjInfo: hipsolverStatus_t, hipsolverGesvdjInfo_t* info
hipsolverCreateSyevjInfo: hipsolverStatus_t, hipsolverSyevjInfo_t* info
hipsolverCsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* ipiv, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverCungbr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCungbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork
hipsolverCungqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCungqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork
hipsolverCungtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCungtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, int* lwork
hipsolverCunmqr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCunmqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, int* lwork
hipsolverCunmtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo
hipsolverCunmtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, int* lwork
hipsolverDDgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDDgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, size_t* lwork
hipsolverDDgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDDgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, size_t* lwork
hipsolverDestroy: hipsolverStatus_t, hipsolverHandle_t handle
hipsolverDestroyGesvdjInfo: hipsolverStatus_t, hipsolverGesvdjInfo_t info
hipsolverDestroySyevjInfo: hipsolverStatus_t, hipsolverSyevjInfo_t info
hipsolverDgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* tauq, double* taup, double* work, int lwork, int* devInfo
hipsolverDgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo
hipsolverDgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork
hipsolverDgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, double* rwork, int* devInfo
hipsolverDgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork
hipsolverDgesvdj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverDgesvdjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDgesvdj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverDgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, double* work, int lwork, int* devIpiv, int* devInfo
hipsolverDgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork
hipsolverDgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* work, int lwork, int* devInfo
hipsolverDgetrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, int* lwork
hipsolverDnCCgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnCCgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t* lwork
hipsolverDnCCgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnCCgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex* A, int lda, int* devIpiv, hipFloatComplex* B, int ldb, hipFloatComplex* X, int ldx, void* work, size_t* lwork
hipsolverDnCgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tauq, hipFloatComplex* taup, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnCgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverDnCgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, float* rwork, int* devInfo
hipsolverDnCgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnCgesvdaStridedBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipFloatComplex* A, int lda, long long strideA, float* S, long long strideS, hipFloatComplex* U, int ldu, long long strideU, hipFloatComplex* V, int ldv, long long strideV, hipFloatComplex* work, int lwork, int* devInfo, double* hRnrmF, int batch_count
hipsolverDnCgesvdaStridedBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipFloatComplex* A, int lda, long long strideA, const float* S, long long strideS, const hipFloatComplex* U, int ldu, long long strideU, const hipFloatComplex* V, int ldv, long long strideV, int* lwork, int batch_count
hipsolverDnCgesvdj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverDnCgesvdjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipFloatComplex* A, int lda, float* S, hipFloatComplex* U, int ldu, hipFloatComplex* V, int ldv, hipFloatComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnCgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnCgesvdj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipFloatComplex* A, int lda, const float* S, const hipFloatComplex* U, int ldu, const hipFloatComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverDnCgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int* devIpiv, int* devInfo
hipsolverDnCgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverDnCgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipFloatComplex* A, int lda, const int* devIpiv, hipFloatComplex* B, int ldb, int* devInfo
hipsolverDnCheevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCheevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork
hipsolverDnCheevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCheevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverDnCheevj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnCheevjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnCheevjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnCheevj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnChegvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnChegvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, const float* W, int* lwork
hipsolverDnChegvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnChegvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverDnChegvj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, float* W, hipFloatComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnChegvj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* B, int ldb, const float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnChetrd: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, float* D, float* E, hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnChetrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const float* D, const float* E, const hipFloatComplex* tau, int* lwork
hipsolverDnCpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex** A, int lda, int* devInfo, int batch_count
hipsolverDnCpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverDnCpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverDnCpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipFloatComplex* A, int lda, hipFloatComplex* B, int ldb, int* devInfo
hipsolverDnCpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipFloatComplex** A, int lda, hipFloatComplex** B, int ldb, int* devInfo, int batch_count
hipsolverDnCreate: hipsolverStatus_t, hipsolverHandle_t* handle
hipsolverDnCreateGesvdjInfo: hipsolverStatus_t, hipsolverGesvdjInfo_t* info
hipsolverDnCreateParams: hipsolverStatus_t, hipsolverDnParams_t* params
hipsolverDnCreateSyevjInfo: hipsolverStatus_t, hipsolverSyevjInfo_t* info
hipsolverDnCsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, int* ipiv, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, hipFloatComplex* A, int lda, int* lwork
hipsolverDnCungbr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCungbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork
hipsolverDnCungqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCungqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork
hipsolverDnCungtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCungtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, int* lwork
hipsolverDnCunmqr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCunmqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, const hipFloatComplex* C, int ldc, int* lwork
hipsolverDnCunmtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, hipFloatComplex* A, int lda, hipFloatComplex* tau, hipFloatComplex* C, int ldc, hipFloatComplex* work, int lwork, int* devInfo
hipsolverDnCunmtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const hipFloatComplex* A, int lda, const hipFloatComplex* tau, const hipFloatComplex* C, int ldc, int* lwork
hipsolverDnDDgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnDDgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, double* A, int lda, double* B, int ldb, double* X, int ldx, void* work, size_t* lwork
hipsolverDnDDgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnDDgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, double* A, int lda, int* devIpiv, double* B, int ldb, double* X, int ldx, void* work, size_t* lwork
hipsolverDnDestroy: hipsolverStatus_t, hipsolverHandle_t handle
hipsolverDnDestroyGesvdjInfo: hipsolverStatus_t, hipsolverGesvdjInfo_t info
hipsolverDnDestroyParams: hipsolverStatus_t, hipsolverDnParams_t params
hipsolverDnDestroySyevjInfo: hipsolverStatus_t, hipsolverSyevjInfo_t info
hipsolverDnDgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* tauq, double* taup, double* work, int lwork, int* devInfo
hipsolverDnDgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnDgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo
hipsolverDnDgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork
hipsolverDnDgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, double* rwork, int* devInfo
hipsolverDnDgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnDgesvdaStridedBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double* A, int lda, long long strideA, double* S, long long strideS, double* U, int ldu, long long strideU, double* V, int ldv, long long strideV, double* work, int lwork, int* devInfo, double* hRnrmF, int batch_count
hipsolverDnDgesvdaStridedBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double* A, int lda, long long strideA, const double* S, long long strideS, const double* U, int ldu, long long strideU, const double* V, int ldv, long long strideV, int* lwork, int batch_count
hipsolverDnDgesvdj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverDnDgesvdjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnDgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnDgesvdj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverDnDgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, double* work, int* devIpiv, int* devInfo
hipsolverDnDgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, double* A, int lda, int* lwork
hipsolverDnDgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const double* A, int lda, const int* devIpiv, double* B, int ldb, int* devInfo
hipsolverDnDorgbr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo
hipsolverDnDorgbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork
hipsolverDnDorgqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo
hipsolverDnDorgqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork
hipsolverDnDorgtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, const double* tau, double* work, int lwork, int* devInfo
hipsolverDnDorgtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* tau, int* lwork
hipsolverDnDormqr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork, int* devInfo
hipsolverDnDormqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork
hipsolverDnDormtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo
hipsolverDnDormtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork
hipsolverDnDpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo
hipsolverDnDpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double** A, int lda, int* devInfo, int batch_count
hipsolverDnDpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* lwork
hipsolverDnDpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo
hipsolverDnDpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* lwork
hipsolverDnDpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double* A, int lda, double* B, int ldb, int* devInfo
hipsolverDnDpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* devInfo, int batch_count
hipsolverDnDsyevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo
hipsolverDnDsyevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork
hipsolverDnDsyevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo
hipsolverDnDsyevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverDnDsyevj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnDsyevjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnDsyevjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnDsyevj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnDsygvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo
hipsolverDnDsygvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork
hipsolverDnDsygvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo
hipsolverDnDsygvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverDnDsygvj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnDsygvj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnDsytrd: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, double* work, int lwork, int* devInfo
hipsolverDnDsytrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* D, const double* E, const double* tau, int* lwork
hipsolverDnDsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* devInfo
hipsolverDnDsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, double* A, int lda, int* lwork
hipsolverDnGetDeterministicMode: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverDeterministicMode_t* mode
hipsolverDnGetStream: hipsolverStatus_t, hipsolverHandle_t handle, hipStream_t* streamId
hipsolverDnSSgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnSSgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t* lwork
hipsolverDnSSgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnSSgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t* lwork
hipsolverDnSetAdvOptions: hipsolverStatus_t, hipsolverDnParams_t params, hipsolverDnFunction_t func, hipsolverAlgMode_t alg
hipsolverDnSetDeterministicMode: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverDeterministicMode_t mode
hipsolverDnSetStream: hipsolverStatus_t, hipsolverHandle_t handle, hipStream_t streamId
hipsolverDnSgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* tauq, float* taup, float* work, int lwork, int* devInfo
hipsolverDnSgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnSgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo
hipsolverDnSgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork
hipsolverDnSgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, float* rwork, int* devInfo
hipsolverDnSgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnSgesvdaStridedBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float* A, int lda, long long strideA, float* S, long long strideS, float* U, int ldu, long long strideU, float* V, int ldv, long long strideV, float* work, int lwork, int* devInfo, double* hRnrmF, int batch_count
hipsolverDnSgesvdaStridedBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float* A, int lda, long long strideA, const float* S, long long strideS, const float* U, int ldu, long long strideU, const float* V, int ldv, long long strideV, int* lwork, int batch_count
hipsolverDnSgesvdj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverDnSgesvdjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnSgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnSgesvdj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverDnSgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, float* work, int* devIpiv, int* devInfo
hipsolverDnSgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork
hipsolverDnSgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float* A, int lda, const int* devIpiv, float* B, int ldb, int* devInfo
hipsolverDnSorgbr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo
hipsolverDnSorgbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork
hipsolverDnSorgqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo
hipsolverDnSorgqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork
hipsolverDnSorgtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, const float* tau, float* work, int lwork, int* devInfo
hipsolverDnSorgtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* tau, int* lwork
hipsolverDnSormqr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork, int* devInfo
hipsolverDnSormqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork
hipsolverDnSormtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo
hipsolverDnSormtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork
hipsolverDnSpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo
hipsolverDnSpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float** A, int lda, int* devInfo, int batch_count
hipsolverDnSpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* lwork
hipsolverDnSpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo
hipsolverDnSpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* lwork
hipsolverDnSpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float* A, int lda, float* B, int ldb, int* devInfo
hipsolverDnSpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* devInfo, int batch_count
hipsolverDnSsyevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo
hipsolverDnSsyevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork
hipsolverDnSsyevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo
hipsolverDnSsyevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverDnSsyevj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnSsyevjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnSsyevjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnSsyevj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnSsygvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo
hipsolverDnSsygvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork
hipsolverDnSsygvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo
hipsolverDnSsygvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverDnSsygvj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnSsygvj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnSsytrd: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, float* work, int lwork, int* devInfo
hipsolverDnSsytrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* D, const float* E, const float* tau, int* lwork
hipsolverDnSsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* devInfo
hipsolverDnSsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, float* A, int lda, int* lwork
hipsolverDnXgeqrf: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, hipDataType dataTypeTau, void* tau, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* devInfo
hipsolverDnXgeqrf_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType dataTypeTau, const void* tau, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost
hipsolverDnXgesvdjGetResidual: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t info, double* residual
hipsolverDnXgesvdjGetSweeps: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t info, int* executed_sweeps
hipsolverDnXgesvdjSetMaxSweeps: hipsolverStatus_t, hipsolverGesvdjInfo_t info, int max_sweeps
hipsolverDnXgesvdjSetSortEig: hipsolverStatus_t, hipsolverGesvdjInfo_t info, int sort_eig
hipsolverDnXgesvdjSetTolerance: hipsolverStatus_t, hipsolverGesvdjInfo_t info, double tolerance
hipsolverDnXgetrf: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, int64_t* devIpiv, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* devInfo
hipsolverDnXgetrf_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost
hipsolverDnXgetrs: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverOperation_t trans, int64_t n, int64_t nrhs, hipDataType dataTypeA, const void* A, int64_t lda, const int64_t* devIpiv, hipDataType dataTypeB, void* B, int64_t ldb, int* devInfo
hipsolverDnXpotrf: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, hipDataType dataTypeA, void* A, int64_t lda, hipDataType computeType, void* workOnDevice, size_t lworkOnDevice, void* workOnHost, size_t lworkOnHost, int* info
hipsolverDnXpotrf_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType computeType, size_t* lworkOnDevice, size_t* lworkOnHost
hipsolverDnXpotrs: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverDnParams_t params, hipsolverFillMode_t uplo, int64_t n, int64_t nrhs, hipDataType dataTypeA, const void* A, int64_t lda, hipDataType dataTypeB, void* B, int64_t ldb, int* info
hipsolverDnXsyevjGetResidual: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info, double* residual
hipsolverDnXsyevjGetSweeps: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverSyevjInfo_t info, int* executed_sweeps
hipsolverDnXsyevjSetMaxSweeps: hipsolverStatus_t, hipsolverSyevjInfo_t info, int max_sweeps
hipsolverDnXsyevjSetSortEig: hipsolverStatus_t, hipsolverSyevjInfo_t info, int sort_eig
hipsolverDnXsyevjSetTolerance: hipsolverStatus_t, hipsolverSyevjInfo_t info, double tolerance
hipsolverDnZZgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnZZgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t* lwork
hipsolverDnZZgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverDnZZgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t* lwork
hipsolverDnZgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tauq, hipDoubleComplex* taup, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnZgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverDnZgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, double* rwork, int* devInfo
hipsolverDnZgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverDnZgesvdaStridedBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipDoubleComplex* A, int lda, long long strideA, double* S, long long strideS, hipDoubleComplex* U, int ldu, long long strideU, hipDoubleComplex* V, int ldv, long long strideV, hipDoubleComplex* work, int lwork, int* devInfo, double* hRnrmF, int batch_count
hipsolverDnZgesvdaStridedBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const hipDoubleComplex* A, int lda, long long strideA, const double* S, long long strideS, const hipDoubleComplex* U, int ldu, long long strideU, const hipDoubleComplex* V, int ldv, long long strideV, int* lwork, int batch_count
hipsolverDnZgesvdj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverDnZgesvdjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnZgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverDnZgesvdj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverDnZgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int* devIpiv, int* devInfo
hipsolverDnZgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverDnZgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipDoubleComplex* A, int lda, const int* devIpiv, hipDoubleComplex* B, int ldb, int* devInfo
hipsolverDnZheevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZheevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork
hipsolverDnZheevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZheevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverDnZheevj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnZheevjBatched: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnZheevjBatched_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverDnZheevj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnZhegvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZhegvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, const double* W, int* lwork
hipsolverDnZhegvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZhegvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverDnZhegvj: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDnZhegvj_bufferSize: hipsolverStatus_t, hipsolverDnHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, const double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDnZhetrd: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZhetrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const double* D, const double* E, const hipDoubleComplex* tau, int* lwork
hipsolverDnZpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex** A, int lda, int* devInfo, int batch_count
hipsolverDnZpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverDnZpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverDnZpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, int* devInfo
hipsolverDnZpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, int* devInfo, int batch_count
hipsolverDnZsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* ipiv, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverDnZungbr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZungbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork
hipsolverDnZungqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZungqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork
hipsolverDnZungtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZungtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, int* lwork
hipsolverDnZunmqr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZunmqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* C, int ldc, int* lwork
hipsolverDnZunmtr: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverDnZunmtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* C, int ldc, int* lwork
hipsolverDorgbr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, double* A, int lda, double* tau, double* work, int lwork, int* devInfo
hipsolverDorgbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, double* A, int lda, double* tau, int* lwork
hipsolverDorgqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, double* tau, double* work, int lwork, int* devInfo
hipsolverDorgqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, double* A, int lda, double* tau, int* lwork
hipsolverDorgtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* tau, double* work, int lwork, int* devInfo
hipsolverDorgtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* tau, int* lwork
hipsolverDormqr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo
hipsolverDormqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, double* A, int lda, double* tau, double* C, int ldc, int* lwork
hipsolverDormtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* devInfo
hipsolverDormtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, int* lwork
hipsolverDpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo
hipsolverDpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double** A, int lda, double* work, int lwork, int* devInfo, int batch_count
hipsolverDpotrfBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double** A, int lda, int* lwork, int batch_count
hipsolverDpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* lwork
hipsolverDpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo
hipsolverDpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* lwork
hipsolverDpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double* A, int lda, double* B, int ldb, double* work, int lwork, int* devInfo
hipsolverDpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, double* work, int lwork, int* devInfo, int batch_count
hipsolverDpotrsBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* lwork, int batch_count
hipsolverDpotrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, double* A, int lda, double* B, int ldb, int* lwork
hipsolverDsyevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* work, int lwork, int* devInfo
hipsolverDsyevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, int* lwork
hipsolverDsyevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo
hipsolverDsyevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverDsyevj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDsyevjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverDsyevjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverDsyevj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDsygvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo
hipsolverDsygvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, int* lwork
hipsolverDsygvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, double* work, int lwork, int* devInfo
hipsolverDsygvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverDsygvj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverDsygvj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverDsytrd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, double* work, int lwork, int* devInfo
hipsolverDsytrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, double* D, double* E, double* tau, int* lwork
hipsolverDsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* devInfo
hipsolverDsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, double* A, int lda, int* lwork
hipsolverGetDeterministicMode: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverDeterministicMode_t* mode
hipsolverGetStream: hipsolverStatus_t, hipsolverHandle_t handle, hipStream_t* streamId
hipsolverRfAccessBundledFactorsDevice: hipsolverStatus_t, hipsolverRfHandle_t handle, int* nnzM, int** Mp, int** Mi, double** Mx
hipsolverRfAnalyze: hipsolverStatus_t, hipsolverRfHandle_t handle
hipsolverRfBatchAnalyze: hipsolverStatus_t, hipsolverRfHandle_t handle
hipsolverRfBatchRefactor: hipsolverStatus_t, hipsolverRfHandle_t handle
hipsolverRfBatchResetValues: hipsolverStatus_t, int batchSize, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double** csrValA_array, int* P, int* Q, hipsolverRfHandle_t handle
hipsolverRfBatchSetupHost: hipsolverStatus_t, int batchSize, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double** h_csrValA_array, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, hipsolverRfHandle_t handle
hipsolverRfBatchSolve: hipsolverStatus_t, hipsolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double** XF_array, int ldxf
hipsolverRfBatchZeroPivot: hipsolverStatus_t, hipsolverRfHandle_t handle, int* position
hipsolverRfCreate: hipsolverStatus_t, hipsolverRfHandle_t* handle
hipsolverRfDestroy: hipsolverStatus_t, hipsolverRfHandle_t handle
hipsolverRfExtractBundledFactorsHost: hipsolverStatus_t, hipsolverRfHandle_t handle, int* h_nnzM, int** h_Mp, int** h_Mi, double** h_Mx
hipsolverRfExtractSplitFactorsHost: hipsolverStatus_t, hipsolverRfHandle_t handle, int* h_nnzL, int** h_Lp, int** h_Li, double** h_Lx, int* h_nnzU, int** h_Up, int** h_Ui, double** h_Ux
hipsolverRfGetMatrixFormat: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfMatrixFormat_t* format, hipsolverRfUnitDiagonal_t* diag
hipsolverRfGetNumericBoostReport: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfNumericBoostReport_t* report
hipsolverRfGetNumericProperties: hipsolverStatus_t, hipsolverRfHandle_t handle, double* zero, double* boost
hipsolverRfGetResetValuesFastMode: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t* fastMode
hipsolverRfGet_Algs: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfFactorization_t* fact_alg, hipsolverRfTriangularSolve_t* solve_alg
hipsolverRfRefactor: hipsolverStatus_t, hipsolverRfHandle_t handle
hipsolverRfResetValues: hipsolverStatus_t, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int* P, int* Q, hipsolverRfHandle_t handle
hipsolverRfSetAlgs: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfFactorization_t fact_alg, hipsolverRfTriangularSolve_t solve_alg
hipsolverRfSetMatrixFormat: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfMatrixFormat_t format, hipsolverRfUnitDiagonal_t diag
hipsolverRfSetNumericProperties: hipsolverStatus_t, hipsolverRfHandle_t handle, double effective_zero, double boost_val
hipsolverRfSetResetValuesFastMode: hipsolverStatus_t, hipsolverRfHandle_t handle, hipsolverRfResetValuesFastMode_t fastMode
hipsolverRfSetupDevice: hipsolverStatus_t, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int nnzL, int* csrRowPtrL, int* csrColIndL, double* csrValL, int nnzU, int* csrRowPtrU, int* csrColIndU, double* csrValU, int* P, int* Q, hipsolverRfHandle_t handle
hipsolverRfSetupHost: hipsolverStatus_t, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double* h_csrValA, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, hipsolverRfHandle_t handle
hipsolverRfSolve: hipsolverStatus_t, hipsolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double* XF, int ldxf
hipsolverSSgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverSSgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, float* A, int lda, float* B, int ldb, float* X, int ldx, size_t* lwork
hipsolverSSgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverSSgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* X, int ldx, size_t* lwork
hipsolverSetDeterministicMode: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverDeterministicMode_t mode
hipsolverSetStream: hipsolverStatus_t, hipsolverHandle_t handle, hipStream_t streamId
hipsolverSgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* tauq, float* taup, float* work, int lwork, int* devInfo
hipsolverSgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverSgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo
hipsolverSgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork
hipsolverSgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, float* rwork, int* devInfo
hipsolverSgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork
hipsolverSgesvdj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverSgesvdjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverSgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverSgesvdj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverSgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, float* work, int lwork, int* devIpiv, int* devInfo
hipsolverSgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, float* A, int lda, int* lwork
hipsolverSgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, float* work, int lwork, int* devInfo
hipsolverSgetrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, float* A, int lda, int* devIpiv, float* B, int ldb, int* lwork
hipsolverSorgbr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, float* A, int lda, float* tau, float* work, int lwork, int* devInfo
hipsolverSorgbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, float* A, int lda, float* tau, int* lwork
hipsolverSorgqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, float* tau, float* work, int lwork, int* devInfo
hipsolverSorgqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, float* A, int lda, float* tau, int* lwork
hipsolverSorgtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* tau, float* work, int lwork, int* devInfo
hipsolverSorgtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* tau, int* lwork
hipsolverSormqr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo
hipsolverSormqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, float* A, int lda, float* tau, float* C, int ldc, int* lwork
hipsolverSormtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* devInfo
hipsolverSormtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, int* lwork
hipsolverSpCcsrlsvqr: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const hipFloatComplex* csrVal, const int* csrRowPts, const int* csrColInd, const hipFloatComplex* b, double tolerance, int reorder, hipFloatComplex* x, int* singularity
hipsolverSpCreate: hipsolverStatus_t, hipsolverSpHandle_t* handle
hipsolverSpDcsrlsvchol: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity
hipsolverSpDcsrlsvcholHost: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity
hipsolverSpDcsrlsvqr: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const double* csrVal, const int* csrRowPts, const int* csrColInd, const double* b, double tolerance, int reorder, double* x, int* singularity
hipsolverSpDestroy: hipsolverStatus_t, hipsolverSpHandle_t handle
hipsolverSpScsrlsvchol: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tolerance, int reorder, float* x, int* singularity
hipsolverSpScsrlsvcholHost: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnzA, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tolerance, int reorder, float* x, int* singularity
hipsolverSpScsrlsvqr: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const float* csrVal, const int* csrRowPts, const int* csrColInd, const float* b, double tolerance, int reorder, float* x, int* singularity
hipsolverSpSetStream: hipsolverStatus_t, hipsolverSpHandle_t handle, hipStream_t streamId
hipsolverSpZcsrlsvqr: hipsolverStatus_t, hipsolverSpHandle_t handle, int n, int nnz, const hipsparseMatDescr_t descrA, const hipDoubleComplex* csrVal, const int* csrRowPts, const int* csrColInd, const hipDoubleComplex* b, double tolerance, int reorder, hipDoubleComplex* x, int* singularity
hipsolverSpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo
hipsolverSpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float** A, int lda, float* work, int lwork, int* devInfo, int batch_count
hipsolverSpotrfBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float** A, int lda, int* lwork, int batch_count
hipsolverSpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* lwork
hipsolverSpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo
hipsolverSpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* lwork
hipsolverSpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float* A, int lda, float* B, int ldb, float* work, int lwork, int* devInfo
hipsolverSpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, float* work, int lwork, int* devInfo, int batch_count
hipsolverSpotrsBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* lwork, int batch_count
hipsolverSpotrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float* A, int lda, float* B, int ldb, int* lwork
hipsolverSsyevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* work, int lwork, int* devInfo
hipsolverSsyevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, int* lwork
hipsolverSsyevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo
hipsolverSsyevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverSsyevj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverSsyevjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverSsyevjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverSsyevj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverSsygvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo
hipsolverSsygvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, int* lwork
hipsolverSsygvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* nev, float* W, float* work, int lwork, int* devInfo
hipsolverSsygvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* nev, const float* W, int* lwork
hipsolverSsygvj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverSsygvj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverSsytrd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, float* work, int lwork, int* devInfo
hipsolverSsytrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, float* D, float* E, float* tau, int* lwork
hipsolverSsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* devInfo
hipsolverSsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, float* A, int lda, int* lwork
hipsolverXgesvdjGetResidual: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, double* residual
hipsolverXgesvdjGetSweeps: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, int* executed_sweeps
hipsolverXgesvdjSetMaxSweeps: hipsolverStatus_t, hipsolverGesvdjInfo_t info, int max_sweeps
hipsolverXgesvdjSetSortEig: hipsolverStatus_t, hipsolverGesvdjInfo_t info, int sort_eig
hipsolverXgesvdjSetTolerance: hipsolverStatus_t, hipsolverGesvdjInfo_t info, double tolerance
hipsolverXsyevjGetResidual: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSyevjInfo_t info, double* residual
hipsolverXsyevjGetSweeps: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSyevjInfo_t info, int* executed_sweeps
hipsolverXsyevjSetMaxSweeps: hipsolverStatus_t, hipsolverSyevjInfo_t info, int max_sweeps
hipsolverXsyevjSetSortEig: hipsolverStatus_t, hipsolverSyevjInfo_t info, int sort_eig
hipsolverXsyevjSetTolerance: hipsolverStatus_t, hipsolverSyevjInfo_t info, double tolerance
hipsolverZZgels: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverZZgels_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, size_t* lwork
hipsolverZZgesv: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, void* work, size_t lwork, int* niters, int* devInfo
hipsolverZZgesv_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* X, int ldx, size_t* lwork
hipsolverZgebrd: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tauq, hipDoubleComplex* taup, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZgebrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int* lwork
hipsolverZgeqrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZgeqrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverZgesvd: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, double* rwork, int* devInfo
hipsolverZgesvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, int* lwork
hipsolverZgesvdj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params
hipsolverZgesvdjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* A, int lda, double* S, hipDoubleComplex* U, int ldu, hipDoubleComplex* V, int ldv, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverGesvdjInfo_t params, int batch_count
hipsolverZgesvdjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params, int batch_count
hipsolverZgesvdj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* A, int lda, const double* S, const hipDoubleComplex* U, int ldu, const hipDoubleComplex* V, int ldv, int* lwork, hipsolverGesvdjInfo_t params
hipsolverZgetrf: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devIpiv, int* devInfo
hipsolverZgetrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverZgetrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZgetrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverOperation_t trans, int n, int nrhs, hipDoubleComplex* A, int lda, int* devIpiv, hipDoubleComplex* B, int ldb, int* lwork
hipsolverZheevd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZheevd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, int* lwork
hipsolverZheevdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZheevdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverZheevj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverZheevjBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params, int batch_count
hipsolverZheevjBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params, int batch_count
hipsolverZheevj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverZhegvd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZhegvd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, int* lwork
hipsolverZhegvdx: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, double* W, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZhegvdx_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* nev, const double* W, int* lwork
hipsolverZhegvj: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, hipDoubleComplex* work, int lwork, int* devInfo, hipsolverSyevjInfo_t params
hipsolverZhegvj_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, double* W, int* lwork, hipsolverSyevjInfo_t params
hipsolverZhetrd: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZhetrd_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, double* D, double* E, hipDoubleComplex* tau, int* lwork
hipsolverZpotrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZpotrfBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex** A, int lda, hipDoubleComplex* work, int lwork, int* devInfo, int batch_count
hipsolverZpotrfBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex** A, int lda, int* lwork, int batch_count
hipsolverZpotrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverZpotri: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZpotri_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverZpotrs: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZpotrsBatched: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, hipDoubleComplex* work, int lwork, int* devInfo, int batch_count
hipsolverZpotrsBatched_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex** A, int lda, hipDoubleComplex** B, int ldb, int* lwork, int batch_count
hipsolverZpotrs_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, hipDoubleComplex* A, int lda, hipDoubleComplex* B, int ldb, int* lwork
hipsolverZsytrf: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, int* ipiv, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZsytrf_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int n, hipDoubleComplex* A, int lda, int* lwork
hipsolverZungbr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZungbr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork
hipsolverZungqr: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZungqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork
hipsolverZungtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZungtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, int* lwork
hipsolverZunmqr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZunmqr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverOperation_t trans, int m, int n, int k, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, int* lwork
hipsolverZunmtr: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, hipDoubleComplex* work, int lwork, int* devInfo
hipsolverZunmtr_bufferSize: hipsolverStatus_t, hipsolverHandle_t handle, hipsolverSideMode_t side, hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m, int n, hipDoubleComplex* A, int lda, hipDoubleComplex* tau, hipDoubleComplex* C, int ldc, int* lwork
""",
        },
        statuses={"hipsolverStatus_t": schema.StatusType(successes=(0,), names="hipsolverStatus_t__enumvalues")},
        roles="""
hipsolverCCgels: device A, device B, device X, device work, device devInfo
hipsolverCCgels_bufferSize: device A, device B, device X
hipsolverCCgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverCCgesv_bufferSize: device A, device devIpiv, device B, device X
hipsolverCgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverCgeqrf: device A, device tau, device work, device devInfo
hipsolverCgeqrf_bufferSize: device A
hipsolverCgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverCgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverCgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverCgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverCgesvdj_bufferSize: device A, device S, device U, device V
hipsolverCgetrf: device A, device work, device devIpiv, device devInfo
hipsolverCgetrf_bufferSize: device A
hipsolverCgetrs: device A, device devIpiv, device B, device work, device devInfo
hipsolverCgetrs_bufferSize: device A, device devIpiv, device B
hipsolverCheevd: device A, device D, device work, device devInfo
hipsolverCheevd_bufferSize: device A, device D
hipsolverCheevdx: device A, device W, device work, device devInfo
hipsolverCheevdx_bufferSize: device A, device W
hipsolverCheevj: device A, device W, device work, device devInfo
hipsolverCheevjBatched: device A, device W, device work, device devInfo
hipsolverCheevjBatched_bufferSize: device A, device W
hipsolverCheevj_bufferSize: device A, device W
hipsolverChegvd: device A, device B, device W, device work, device devInfo
hipsolverChegvd_bufferSize: device A, device B, device W
hipsolverChegvdx: device A, device B, device W, device work, device devInfo
hipsolverChegvdx_bufferSize: device A, device B, device W
hipsolverChegvj: device A, device B, device W, device work, device devInfo
hipsolverChegvj_bufferSize: device A, device B, device W
hipsolverChetrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverChetrd_bufferSize: device A, device D, device E, device tau
hipsolverCpotrf: device A, device work, device devInfo
hipsolverCpotrfBatched: device A, device work, device devInfo
hipsolverCpotrfBatched_bufferSize: device A
hipsolverCpotrf_bufferSize: device A
hipsolverCpotri: device A, device work, device devInfo
hipsolverCpotri_bufferSize: device A
hipsolverCpotrs: device A, device B, device work, device devInfo
hipsolverCpotrsBatched: device A, device B, device work, device devInfo
hipsolverCpotrsBatched_bufferSize: device A, device B
hipsolverCpotrs_bufferSize: device A, device B
hipsolverCsytrf: device A, device ipiv, device work, device devInfo
hipsolverCsytrf_bufferSize: device A
hipsolverCungbr: device A, device tau, device work, device devInfo
hipsolverCungbr_bufferSize: device A, device tau
hipsolverCungqr: device A, device tau, device work, device devInfo
hipsolverCungqr_bufferSize: device A, device tau
hipsolverCungtr: device A, device tau, device work, device devInfo
hipsolverCungtr_bufferSize: device A, device tau
hipsolverCunmqr: device A, device tau, device C, device work, device devInfo
hipsolverCunmqr_bufferSize: device A, device tau, device C
hipsolverCunmtr: device A, device tau, device C, device work, device devInfo
hipsolverCunmtr_bufferSize: device A, device tau, device C
hipsolverDDgels: device A, device B, device X, device work, device devInfo
hipsolverDDgels_bufferSize: device A, device B, device X
hipsolverDDgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverDDgesv_bufferSize: device A, device devIpiv, device B, device X
hipsolverDgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverDgeqrf: device A, device tau, device work, device devInfo
hipsolverDgeqrf_bufferSize: device A
hipsolverDgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverDgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverDgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverDgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverDgesvdj_bufferSize: device A, device S, device U, device V
hipsolverDgetrf: device A, device work, device devIpiv, device devInfo
hipsolverDgetrf_bufferSize: device A
hipsolverDgetrs: device A, device devIpiv, device B, device work, device devInfo
hipsolverDgetrs_bufferSize: device A, device devIpiv, device B
hipsolverDnCCgels: device A, device B, device X, device work, device devInfo
hipsolverDnCCgels_bufferSize: device A, device B, device X, device work
hipsolverDnCCgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverDnCCgesv_bufferSize: device A, device devIpiv, device B, device X, device work
hipsolverDnCgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverDnCgeqrf: device A, device tau, device work, device devInfo
hipsolverDnCgeqrf_bufferSize: device A
hipsolverDnCgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverDnCgesvdaStridedBatched: device A, device S, device U, device V, device work, device devInfo, length:batch_count hRnrmF
hipsolverDnCgesvdaStridedBatched_bufferSize: device A, device S, device U, device V
hipsolverDnCgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverDnCgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverDnCgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverDnCgesvdj_bufferSize: device A, device S, device U, device V
hipsolverDnCgetrf: device A, device work, device devIpiv, device devInfo
hipsolverDnCgetrf_bufferSize: device A
hipsolverDnCgetrs: device A, device devIpiv, device B, device devInfo
hipsolverDnCheevd: device A, device W, device work, device devInfo
hipsolverDnCheevd_bufferSize: device A, device W
hipsolverDnCheevdx: device A, device W, device work, device devInfo
hipsolverDnCheevdx_bufferSize: device A, device W
hipsolverDnCheevj: device A, device W, device work, device devInfo
hipsolverDnCheevjBatched: device A, device W, device work, device devInfo
hipsolverDnCheevjBatched_bufferSize: device A, device W
hipsolverDnCheevj_bufferSize: device A, device W
hipsolverDnChegvd: device A, device B, device W, device work, device devInfo
hipsolverDnChegvd_bufferSize: device A, device B, device W
hipsolverDnChegvdx: device A, device B, device W, device work, device devInfo
hipsolverDnChegvdx_bufferSize: device A, device B, device W
hipsolverDnChegvj: device A, device B, device W, device work, device devInfo
hipsolverDnChegvj_bufferSize: device A, device B, device W
hipsolverDnChetrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverDnChetrd_bufferSize: device A, device D, device E, device tau
hipsolverDnCpotrf: device A, device work, device devInfo
hipsolverDnCpotrfBatched: device A, device devInfo
hipsolverDnCpotrf_bufferSize: device A
hipsolverDnCpotri: device A, device work, device devInfo
hipsolverDnCpotri_bufferSize: device A
hipsolverDnCpotrs: device A, device B, device devInfo
hipsolverDnCpotrsBatched: device A, device B, device devInfo
hipsolverDnCsytrf: device A, device ipiv, device work, device devInfo
hipsolverDnCsytrf_bufferSize: device A
hipsolverDnCungbr: device A, device tau, device work, device devInfo
hipsolverDnCungbr_bufferSize: device A, device tau
hipsolverDnCungqr: device A, device tau, device work, device devInfo
hipsolverDnCungqr_bufferSize: device A, device tau
hipsolverDnCungtr: device A, device tau, device work, device devInfo
hipsolverDnCungtr_bufferSize: device A, device tau
hipsolverDnCunmqr: device A, device tau, device C, device work, device devInfo
hipsolverDnCunmqr_bufferSize: device A, device tau, device C
hipsolverDnCunmtr: device A, device tau, device C, device work, device devInfo
hipsolverDnCunmtr_bufferSize: device A, device tau, device C
hipsolverDnDDgels: device A, device B, device X, device work, device devInfo
hipsolverDnDDgels_bufferSize: device A, device B, device X, device work
hipsolverDnDDgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverDnDDgesv_bufferSize: device A, device devIpiv, device B, device X, device work
hipsolverDnDgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverDnDgeqrf: device A, device tau, device work, device devInfo
hipsolverDnDgeqrf_bufferSize: device A
hipsolverDnDgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverDnDgesvdaStridedBatched: device A, device S, device U, device V, device work, device devInfo, length:batch_count hRnrmF
hipsolverDnDgesvdaStridedBatched_bufferSize: device A, device S, device U, device V
hipsolverDnDgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverDnDgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverDnDgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverDnDgesvdj_bufferSize: device A, device S, device U, device V
hipsolverDnDgetrf: device A, device work, device devIpiv, device devInfo
hipsolverDnDgetrf_bufferSize: device A
hipsolverDnDgetrs: device A, device devIpiv, device B, device devInfo
hipsolverDnDorgbr: device A, device tau, device work, device devInfo
hipsolverDnDorgbr_bufferSize: device A, device tau
hipsolverDnDorgqr: device A, device tau, device work, device devInfo
hipsolverDnDorgqr_bufferSize: device A, device tau
hipsolverDnDorgtr: device A, device tau, device work, device devInfo
hipsolverDnDorgtr_bufferSize: device A, device tau
hipsolverDnDormqr: device A, device tau, device C, device work, device devInfo
hipsolverDnDormqr_bufferSize: device A, device tau, device C
hipsolverDnDormtr: device A, device tau, device C, device work, device devInfo
hipsolverDnDormtr_bufferSize: device A, device tau, device C
hipsolverDnDpotrf: device A, device work, device devInfo
hipsolverDnDpotrfBatched: device A, device devInfo
hipsolverDnDpotrf_bufferSize: device A
hipsolverDnDpotri: device A, device work, device devInfo
hipsolverDnDpotri_bufferSize: device A
hipsolverDnDpotrs: device A, device B, device devInfo
hipsolverDnDpotrsBatched: device A, device B, device devInfo
hipsolverDnDsyevd: device A, device W, device work, device devInfo
hipsolverDnDsyevd_bufferSize: device A, device W
hipsolverDnDsyevdx: device A, device W, device work, device devInfo
hipsolverDnDsyevdx_bufferSize: device A, device W
hipsolverDnDsyevj: device A, device W, device work, device devInfo
hipsolverDnDsyevjBatched: device A, device W, device work, device devInfo
hipsolverDnDsyevjBatched_bufferSize: device A, device W
hipsolverDnDsyevj_bufferSize: device A, device W
hipsolverDnDsygvd: device A, device B, device W, device work, device devInfo
hipsolverDnDsygvd_bufferSize: device A, device B, device W
hipsolverDnDsygvdx: device A, device B, device W, device work, device devInfo
hipsolverDnDsygvdx_bufferSize: device A, device B, device W
hipsolverDnDsygvj: device A, device B, device W, device work, device devInfo
hipsolverDnDsygvj_bufferSize: device A, device B, device W
hipsolverDnDsytrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverDnDsytrd_bufferSize: device A, device D, device E, device tau
hipsolverDnDsytrf: device A, device ipiv, device work, device devInfo
hipsolverDnDsytrf_bufferSize: device A
hipsolverDnSSgels: device A, device B, device X, device work, device devInfo
hipsolverDnSSgels_bufferSize: device A, device B, device X, device work
hipsolverDnSSgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverDnSSgesv_bufferSize: device A, device devIpiv, device B, device X, device work
hipsolverDnSetStream: stream streamId
hipsolverDnSgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverDnSgeqrf: device A, device tau, device work, device devInfo
hipsolverDnSgeqrf_bufferSize: device A
hipsolverDnSgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverDnSgesvdaStridedBatched: device A, device S, device U, device V, device work, device devInfo, length:batch_count hRnrmF
hipsolverDnSgesvdaStridedBatched_bufferSize: device A, device S, device U, device V
hipsolverDnSgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverDnSgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverDnSgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverDnSgesvdj_bufferSize: device A, device S, device U, device V
hipsolverDnSgetrf: device A, device work, device devIpiv, device devInfo
hipsolverDnSgetrf_bufferSize: device A
hipsolverDnSgetrs: device A, device devIpiv, device B, device devInfo
hipsolverDnSorgbr: device A, device tau, device work, device devInfo
hipsolverDnSorgbr_bufferSize: device A, device tau
hipsolverDnSorgqr: device A, device tau, device work, device devInfo
hipsolverDnSorgqr_bufferSize: device A, device tau
hipsolverDnSorgtr: device A, device tau, device work, device devInfo
hipsolverDnSorgtr_bufferSize: device A, device tau
hipsolverDnSormqr: device A, device tau, device C, device work, device devInfo
hipsolverDnSormqr_bufferSize: device A, device tau, device C
hipsolverDnSormtr: device A, device tau, device C, device work, device devInfo
hipsolverDnSormtr_bufferSize: device A, device tau, device C
hipsolverDnSpotrf: device A, device work, device devInfo
hipsolverDnSpotrfBatched: device A, device devInfo
hipsolverDnSpotrf_bufferSize: device A
hipsolverDnSpotri: device A, device work, device devInfo
hipsolverDnSpotri_bufferSize: device A
hipsolverDnSpotrs: device A, device B, device devInfo
hipsolverDnSpotrsBatched: device A, device B, device devInfo
hipsolverDnSsyevd: device A, device W, device work, device devInfo
hipsolverDnSsyevd_bufferSize: device A, device W
hipsolverDnSsyevdx: device A, device W, device work, device devInfo
hipsolverDnSsyevdx_bufferSize: device A, device W
hipsolverDnSsyevj: device A, device W, device work, device devInfo
hipsolverDnSsyevjBatched: device A, device W, device work, device devInfo
hipsolverDnSsyevjBatched_bufferSize: device A, device W
hipsolverDnSsyevj_bufferSize: device A, device W
hipsolverDnSsygvd: device A, device B, device W, device work, device devInfo
hipsolverDnSsygvd_bufferSize: device A, device B, device W
hipsolverDnSsygvdx: device A, device B, device W, device work, device devInfo
hipsolverDnSsygvdx_bufferSize: device A, device B, device W
hipsolverDnSsygvj: device A, device B, device W, device work, device devInfo
hipsolverDnSsygvj_bufferSize: device A, device B, device W
hipsolverDnSsytrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverDnSsytrd_bufferSize: device A, device D, device E, device tau
hipsolverDnSsytrf: device A, device ipiv, device work, device devInfo
hipsolverDnSsytrf_bufferSize: device A
hipsolverDnXgeqrf: device A, device tau, device workOnDevice, length:lworkOnHost workOnHost, device devInfo
hipsolverDnXgeqrf_bufferSize: device A, device tau
hipsolverDnXgetrf: device A, device devIpiv, device workOnDevice, length:lworkOnHost workOnHost, device devInfo
hipsolverDnXgetrf_bufferSize: device A
hipsolverDnXgetrs: device A, device devIpiv, device B, device devInfo
hipsolverDnXpotrf: device A, device workOnDevice, length:lworkOnHost workOnHost, device info
hipsolverDnXpotrf_bufferSize: device A
hipsolverDnXpotrs: device A, device B, device info
hipsolverDnZZgels: device A, device B, device X, device work, device devInfo
hipsolverDnZZgels_bufferSize: device A, device B, device X, device work
hipsolverDnZZgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverDnZZgesv_bufferSize: device A, device devIpiv, device B, device X, device work
hipsolverDnZgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverDnZgeqrf: device A, device tau, device work, device devInfo
hipsolverDnZgeqrf_bufferSize: device A
hipsolverDnZgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverDnZgesvdaStridedBatched: device A, device S, device U, device V, device work, device devInfo, length:batch_count hRnrmF
hipsolverDnZgesvdaStridedBatched_bufferSize: device A, device S, device U, device V
hipsolverDnZgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverDnZgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverDnZgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverDnZgesvdj_bufferSize: device A, device S, device U, device V
hipsolverDnZgetrf: device A, device work, device devIpiv, device devInfo
hipsolverDnZgetrf_bufferSize: device A
hipsolverDnZgetrs: device A, device devIpiv, device B, device devInfo
hipsolverDnZheevd: device A, device W, device work, device devInfo
hipsolverDnZheevd_bufferSize: device A, device W
hipsolverDnZheevdx: device A, device W, device work, device devInfo
hipsolverDnZheevdx_bufferSize: device A, device W
hipsolverDnZheevj: device A, device W, device work, device devInfo
hipsolverDnZheevjBatched: device A, device W, device work, device devInfo
hipsolverDnZheevjBatched_bufferSize: device A, device W
hipsolverDnZheevj_bufferSize: device A, device W
hipsolverDnZhegvd: device A, device B, device W, device work, device devInfo
hipsolverDnZhegvd_bufferSize: device A, device B, device W
hipsolverDnZhegvdx: device A, device B, device W, device work, device devInfo
hipsolverDnZhegvdx_bufferSize: device A, device B, device W
hipsolverDnZhegvj: device A, device B, device W, device work, device devInfo
hipsolverDnZhegvj_bufferSize: device A, device B, device W
hipsolverDnZhetrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverDnZhetrd_bufferSize: device A, device D, device E, device tau
hipsolverDnZpotrf: device A, device work, device devInfo
hipsolverDnZpotrfBatched: device A, device devInfo
hipsolverDnZpotrf_bufferSize: device A
hipsolverDnZpotri: device A, device work, device devInfo
hipsolverDnZpotri_bufferSize: device A
hipsolverDnZpotrs: device A, device B, device devInfo
hipsolverDnZpotrsBatched: device A, device B, device devInfo
hipsolverDnZsytrf: device A, device ipiv, device work, device devInfo
hipsolverDnZsytrf_bufferSize: device A
hipsolverDnZungbr: device A, device tau, device work, device devInfo
hipsolverDnZungbr_bufferSize: device A, device tau
hipsolverDnZungqr: device A, device tau, device work, device devInfo
hipsolverDnZungqr_bufferSize: device A, device tau
hipsolverDnZungtr: device A, device tau, device work, device devInfo
hipsolverDnZungtr_bufferSize: device A, device tau
hipsolverDnZunmqr: device A, device tau, device C, device work, device devInfo
hipsolverDnZunmqr_bufferSize: device A, device tau, device C
hipsolverDnZunmtr: device A, device tau, device C, device work, device devInfo
hipsolverDnZunmtr_bufferSize: device A, device tau, device C
hipsolverDorgbr: device A, device tau, device work, device devInfo
hipsolverDorgbr_bufferSize: device A, device tau
hipsolverDorgqr: device A, device tau, device work, device devInfo
hipsolverDorgqr_bufferSize: device A, device tau
hipsolverDorgtr: device A, device tau, device work, device devInfo
hipsolverDorgtr_bufferSize: device A, device tau
hipsolverDormqr: device A, device tau, device C, device work, device devInfo
hipsolverDormqr_bufferSize: device A, device tau, device C
hipsolverDormtr: device A, device tau, device C, device work, device devInfo
hipsolverDormtr_bufferSize: device A, device tau, device C
hipsolverDpotrf: device A, device work, device devInfo
hipsolverDpotrfBatched: device A, device work, device devInfo
hipsolverDpotrfBatched_bufferSize: device A
hipsolverDpotrf_bufferSize: device A
hipsolverDpotri: device A, device work, device devInfo
hipsolverDpotri_bufferSize: device A
hipsolverDpotrs: device A, device B, device work, device devInfo
hipsolverDpotrsBatched: device A, device B, device work, device devInfo
hipsolverDpotrsBatched_bufferSize: device A, device B
hipsolverDpotrs_bufferSize: device A, device B
hipsolverDsyevd: device A, device D, device work, device devInfo
hipsolverDsyevd_bufferSize: device A, device D
hipsolverDsyevdx: device A, device W, device work, device devInfo
hipsolverDsyevdx_bufferSize: device A, device W
hipsolverDsyevj: device A, device W, device work, device devInfo
hipsolverDsyevjBatched: device A, device W, device work, device devInfo
hipsolverDsyevjBatched_bufferSize: device A, device W
hipsolverDsyevj_bufferSize: device A, device W
hipsolverDsygvd: device A, device B, device W, device work, device devInfo
hipsolverDsygvd_bufferSize: device A, device B, device W
hipsolverDsygvdx: device A, device B, device W, device work, device devInfo
hipsolverDsygvdx_bufferSize: device A, device B, device W
hipsolverDsygvj: device A, device B, device W, device work, device devInfo
hipsolverDsygvj_bufferSize: device A, device B, device W
hipsolverDsytrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverDsytrd_bufferSize: device A, device D, device E, device tau
hipsolverDsytrf: device A, device ipiv, device work, device devInfo
hipsolverDsytrf_bufferSize: device A
hipsolverRfBatchResetValues: device csrRowPtrA, device csrColIndA, device csrValA_array, device P, device Q
hipsolverRfBatchSolve: device P, device Q, device Temp, device XF_array
hipsolverRfResetValues: device csrRowPtrA, device csrColIndA, device csrValA, device P, device Q
hipsolverRfSetupDevice: device csrRowPtrA, device csrColIndA, device csrValA, device csrRowPtrL, device csrColIndL, device csrValL, device csrRowPtrU, device csrColIndU, device csrValU, device P, device Q
hipsolverRfSolve: device P, device Q, device Temp, device XF
hipsolverSSgels: device A, device B, device X, device work, device devInfo
hipsolverSSgels_bufferSize: device A, device B, device X
hipsolverSSgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverSSgesv_bufferSize: device A, device devIpiv, device B, device X
hipsolverSetStream: stream streamId
hipsolverSgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverSgeqrf: device A, device tau, device work, device devInfo
hipsolverSgeqrf_bufferSize: device A
hipsolverSgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverSgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverSgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverSgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverSgesvdj_bufferSize: device A, device S, device U, device V
hipsolverSgetrf: device A, device work, device devIpiv, device devInfo
hipsolverSgetrf_bufferSize: device A
hipsolverSgetrs: device A, device devIpiv, device B, device work, device devInfo
hipsolverSgetrs_bufferSize: device A, device devIpiv, device B
hipsolverSorgbr: device A, device tau, device work, device devInfo
hipsolverSorgbr_bufferSize: device A, device tau
hipsolverSorgqr: device A, device tau, device work, device devInfo
hipsolverSorgqr_bufferSize: device A, device tau
hipsolverSorgtr: device A, device tau, device work, device devInfo
hipsolverSorgtr_bufferSize: device A, device tau
hipsolverSormqr: device A, device tau, device C, device work, device devInfo
hipsolverSormqr_bufferSize: device A, device tau, device C
hipsolverSormtr: device A, device tau, device C, device work, device devInfo
hipsolverSormtr_bufferSize: device A, device tau, device C
hipsolverSpCcsrlsvqr: device csrVal, device csrRowPts, device csrColInd, device b, device x
hipsolverSpDcsrlsvchol: device csrVal, device csrRowPtr, device csrColInd, device b, device x
hipsolverSpDcsrlsvqr: device csrVal, device csrRowPts, device csrColInd, device b, device x
hipsolverSpScsrlsvchol: device csrVal, device csrRowPtr, device csrColInd, device b, device x
hipsolverSpScsrlsvqr: device csrVal, device csrRowPts, device csrColInd, device b, device x
hipsolverSpSetStream: stream streamId
hipsolverSpZcsrlsvqr: device csrVal, device csrRowPts, device csrColInd, device b, device x
hipsolverSpotrf: device A, device work, device devInfo
hipsolverSpotrfBatched: device A, device work, device devInfo
hipsolverSpotrfBatched_bufferSize: device A
hipsolverSpotrf_bufferSize: device A
hipsolverSpotri: device A, device work, device devInfo
hipsolverSpotri_bufferSize: device A
hipsolverSpotrs: device A, device B, device work, device devInfo
hipsolverSpotrsBatched: device A, device B, device work, device devInfo
hipsolverSpotrsBatched_bufferSize: device A, device B
hipsolverSpotrs_bufferSize: device A, device B
hipsolverSsyevd: device A, device D, device work, device devInfo
hipsolverSsyevd_bufferSize: device A, device D
hipsolverSsyevdx: device A, device W, device work, device devInfo
hipsolverSsyevdx_bufferSize: device A, device W
hipsolverSsyevj: device A, device W, device work, device devInfo
hipsolverSsyevjBatched: device A, device W, device work, device devInfo
hipsolverSsyevjBatched_bufferSize: device A, device W
hipsolverSsyevj_bufferSize: device A, device W
hipsolverSsygvd: device A, device B, device W, device work, device devInfo
hipsolverSsygvd_bufferSize: device A, device B, device W
hipsolverSsygvdx: device A, device B, device W, device work, device devInfo
hipsolverSsygvdx_bufferSize: device A, device B, device W
hipsolverSsygvj: device A, device B, device W, device work, device devInfo
hipsolverSsygvj_bufferSize: device A, device B, device W
hipsolverSsytrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverSsytrd_bufferSize: device A, device D, device E, device tau
hipsolverSsytrf: device A, device ipiv, device work, device devInfo
hipsolverSsytrf_bufferSize: device A
hipsolverZZgels: device A, device B, device X, device work, device devInfo
hipsolverZZgels_bufferSize: device A, device B, device X
hipsolverZZgesv: device A, device devIpiv, device B, device X, device work, device devInfo
hipsolverZZgesv_bufferSize: device A, device devIpiv, device B, device X
hipsolverZgebrd: device A, device D, device E, device tauq, device taup, device work, device devInfo
hipsolverZgeqrf: device A, device tau, device work, device devInfo
hipsolverZgeqrf_bufferSize: device A
hipsolverZgesvd: device A, device S, device U, device V, device work, device rwork, device devInfo
hipsolverZgesvdj: device A, device S, device U, device V, device work, device devInfo
hipsolverZgesvdjBatched: device A, device S, device U, device V, device work, device devInfo
hipsolverZgesvdjBatched_bufferSize: device A, device S, device U, device V
hipsolverZgesvdj_bufferSize: device A, device S, device U, device V
hipsolverZgetrf: device A, device work, device devIpiv, device devInfo
hipsolverZgetrf_bufferSize: device A
hipsolverZgetrs: device A, device devIpiv, device B, device work, device devInfo
hipsolverZgetrs_bufferSize: device A, device devIpiv, device B
hipsolverZheevd: device A, device D, device work, device devInfo
hipsolverZheevd_bufferSize: device A, device D
hipsolverZheevdx: device A, device W, device work, device devInfo
hipsolverZheevdx_bufferSize: device A, device W
hipsolverZheevj: device A, device W, device work, device devInfo
hipsolverZheevjBatched: device A, device W, device work, device devInfo
hipsolverZheevjBatched_bufferSize: device A, device W
hipsolverZheevj_bufferSize: device A, device W
hipsolverZhegvd: device A, device B, device W, device work, device devInfo
hipsolverZhegvd_bufferSize: device A, device B, device W
hipsolverZhegvdx: device A, device B, device W, device work, device devInfo
hipsolverZhegvdx_bufferSize: device A, device B, device W
hipsolverZhegvj: device A, device B, device W, device work, device devInfo
hipsolverZhegvj_bufferSize: device A, device B, device W
hipsolverZhetrd: device A, device D, device E, device tau, device work, device devInfo
hipsolverZhetrd_bufferSize: device A, device D, device E, device tau
hipsolverZpotrf: device A, device work, device devInfo
hipsolverZpotrfBatched: device A, device work, device devInfo
hipsolverZpotrfBatched_bufferSize: device A
hipsolverZpotrf_bufferSize: device A
hipsolverZpotri: device A, device work, device devInfo
hipsolverZpotri_bufferSize: device A
hipsolverZpotrs: device A, device B, device work, device devInfo
hipsolverZpotrsBatched: device A, device B, device work, device devInfo
hipsolverZpotrsBatched_bufferSize: device A, device B
hipsolverZpotrs_bufferSize: device A, device B
hipsolverZsytrf: device A, device ipiv, device work, device devInfo
hipsolverZsytrf_bufferSize: device A
hipsolverZungbr: device A, device tau, device work, device devInfo
hipsolverZungbr_bufferSize: device A, device tau
hipsolverZungqr: device A, device tau, device work, device devInfo
hipsolverZungqr_bufferSize: device A, device tau
hipsolverZungtr: device A, device tau, device work, device devInfo
hipsolverZungtr_bufferSize: device A, device tau
hipsolverZunmqr: device A, device tau, device C, device work, device devInfo
hipsolverZunmqr_bufferSize: device A, device tau, device C
hipsolverZunmtr: device A, device tau, device C, device work, device devInfo
hipsolverZunmtr_bufferSize: device A, device tau, device C
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

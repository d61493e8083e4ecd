"""cuSOLVER: factorisations, solvers and eigenvalues.

Covers CUDA 12.9, CUDA 13.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

CUBLAS_DIAG_NON_UNIT = 0
CUBLAS_DIAG_UNIT = 1
CUBLAS_DIRECT_BACKWARD = 1
CUBLAS_DIRECT_FORWARD = 0
CUBLAS_FILL_MODE_FULL = 2
CUBLAS_FILL_MODE_LOWER = 0
CUBLAS_FILL_MODE_UPPER = 1
CUBLAS_OP_C = 2
CUBLAS_OP_CONJG = 3
CUBLAS_OP_HERMITAN = 2
CUBLAS_OP_N = 0
CUBLAS_OP_T = 1
CUBLAS_SIDE_LEFT = 0
CUBLAS_SIDE_RIGHT = 1
CUBLAS_STOREV_COLUMNWISE = 0
CUBLAS_STOREV_ROWWISE = 1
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
CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 0
CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 65535
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 2
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0
CUDA_EMULATION_STRATEGY_DEFAULT = 0
CUDA_EMULATION_STRATEGY_EAGER = 2
CUDA_EMULATION_STRATEGY_PERFORMANT = 1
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
CUSOLVERDN_GETRF = 0
CUSOLVERDN_POTRF = 1
CUSOLVERDN_SYEVBATCHED = 2
CUSOLVERRF_FACTORIZATION_ALG0 = 0
CUSOLVERRF_FACTORIZATION_ALG1 = 1
CUSOLVERRF_FACTORIZATION_ALG2 = 2
CUSOLVERRF_MATRIX_FORMAT_CSC = 1
CUSOLVERRF_MATRIX_FORMAT_CSR = 0
CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0
CUSOLVERRF_NUMERIC_BOOST_USED = 1
CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0
CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1
CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1
CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2
CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3
CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2
CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3
CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0
CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1
CUSOLVER_ALG_0 = 0
CUSOLVER_ALG_1 = 1
CUSOLVER_ALG_2 = 2
CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2
CUSOLVER_C_16BF = 1216
CUSOLVER_C_16F = 1215
CUSOLVER_C_32F = 1214
CUSOLVER_C_64F = 1213
CUSOLVER_C_8I = 1211
CUSOLVER_C_8U = 1212
CUSOLVER_C_AP = 1218
CUSOLVER_C_TF32 = 1217
CUSOLVER_DEFAULT_MATH = 1
CUSOLVER_DETERMINISTIC_RESULTS = 1
CUSOLVER_EIG_MODE_NOVECTOR = 0
CUSOLVER_EIG_MODE_VECTOR = 1
CUSOLVER_EIG_RANGE_ALL = 1001
CUSOLVER_EIG_RANGE_I = 1002
CUSOLVER_EIG_RANGE_V = 1003
CUSOLVER_EIG_TYPE_1 = 1
CUSOLVER_EIG_TYPE_2 = 2
CUSOLVER_EIG_TYPE_3 = 3
CUSOLVER_FP32_EMULATED_BF16X9_MATH = 2
CUSOLVER_FP32_FP64_EMULATED_MATH = 6
CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 4
CUSOLVER_FRO_NORM = 107
CUSOLVER_INF_NORM = 104
CUSOLVER_IRS_REFINE_CLASSICAL = 1102
CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1103
CUSOLVER_IRS_REFINE_GMRES = 1104
CUSOLVER_IRS_REFINE_GMRES_GMRES = 1105
CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1106
CUSOLVER_IRS_REFINE_NONE = 1101
CUSOLVER_IRS_REFINE_NOT_SET = 1100
CUSOLVER_MAX_NORM = 105
CUSOLVER_ONE_NORM = 106
CUSOLVER_PREC_DD = 1150
CUSOLVER_PREC_SHT = 1152
CUSOLVER_PREC_SS = 1151
CUSOLVER_R_16BF = 1206
CUSOLVER_R_16F = 1205
CUSOLVER_R_32F = 1204
CUSOLVER_R_64F = 1203
CUSOLVER_R_8I = 1201
CUSOLVER_R_8U = 1202
CUSOLVER_R_AP = 1208
CUSOLVER_R_TF32 = 1207
CUSOLVER_STATUS_ALLOC_FAILED = 2
CUSOLVER_STATUS_ARCH_MISMATCH = 4
CUSOLVER_STATUS_EXECUTION_FAILED = 6
CUSOLVER_STATUS_INTERNAL_ERROR = 7
CUSOLVER_STATUS_INVALID_LICENSE = 11
CUSOLVER_STATUS_INVALID_VALUE = 3
CUSOLVER_STATUS_INVALID_WORKSPACE = 31
CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26
CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25
CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20
CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30
CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21
CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23
CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22
CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13
CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16
CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14
CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15
CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12
CUSOLVER_STATUS_MAPPING_ERROR = 5
CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
CUSOLVER_STATUS_NOT_INITIALIZED = 1
CUSOLVER_STATUS_NOT_SUPPORTED = 9
CUSOLVER_STATUS_SUCCESS = 0
CUSOLVER_STATUS_ZERO_PIVOT = 10
CUSOLVER_VERSION = 12100
CUSOLVER_VER_BUILD = 51
CUSOLVER_VER_MAJOR = 12
CUSOLVER_VER_MINOR = 1
CUSOLVER_VER_PATCH = 0
MAJOR_VERSION = 0
MINOR_VERSION = 1
PATCH_LEVEL = 2


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="CUSOLVER",
                title="cuSOLVER",
                stem="cusolver",
                headers=("cusolver_common.h", "cusolverDn.h", "cusolverSp.h", "cusolverRf.h"),
                remedy="pip install nvidia-cusolver (for a CUDA 12 driver, nvidia-cusolver-cu12)",
                linux=("libcusolver.so.12", "libcusolver.so.11"),
                windows=("cusolver64_12.dll", "cusolver64_11.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cusolver/lib", "nvidia/cusolver/bin", "torch/lib"),
                distribution="nvidia_cusolver",
                places=("/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                needs=("NVJITLINK", "CUSPARSE", "CUBLASLT", "CUBLAS"),
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="cusolverGetProperty", style="property", numbers=(0, 1, 2)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(12,), files=("libcusolver.so.12", "cusolver64_12")),
                    12: schema.Since(version=(11, 4, 2)),
                },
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
            schema.Library(
                key="CUBLASLT",
                title="cuBLASLt",
                stem="cublasLt",
                headers=("cublasLt.h",),
                remedy="pip install nvidia-cublas (for a CUDA 12 driver, nvidia-cublas-cu12)",
                linux=("libcublasLt.so.13", "libcublasLt.so.12"),
                windows=("cublasLt64_13.dll", "cublasLt64_12.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cublas/lib", "nvidia/cublas/bin", "torch/lib"),
                distribution="nvidia_cublas",
                places=("/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                chosen_with="CUBLAS",
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="cublasLtGetProperty", style="property", numbers=(0, 1, 2)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(13,), files=("libcublasLt.so.13", "cublasLt64_13")),
                    12: schema.Since(version=(12,), files=("libcublasLt.so.12", "cublasLt64_12")),
                },
            ),
            schema.Library(
                key="CUBLAS",
                title="cuBLAS",
                stem="cublas",
                headers=("cublas_v2.h", "cublas_api.h", "cublasXt.h", "cuComplex.h"),
                remedy="pip install nvidia-cublas (for a CUDA 12 driver, nvidia-cublas-cu12)",
                linux=("libcublas.so.13", "libcublas.so.12"),
                windows=("cublas64_13.dll", "cublas64_12.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cublas/lib", "nvidia/cublas/bin", "torch/lib"),
                distribution="nvidia_cublas",
                places=("/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                needs=("CUBLASLT",),
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="cublasGetProperty", style="property", numbers=(0, 1, 2)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(13,), files=("libcublas.so.13", "cublas64_13")),
                    12: schema.Since(version=(12,), files=("libcublas.so.12", "cublas64_12")),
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
cublasDiagType_t__enumvalues:
    CUBLAS_DIAG_*
    NON_UNIT
    UNIT
cublasFillMode_t__enumvalues:
    CUBLAS_FILL_MODE_*
    LOWER
    UPPER
    FULL
cublasOperation_t__enumvalues:
    CUBLAS_OP_*
    N
    T
    C
    HERMITAN
    CONJG
cublasSideMode_t__enumvalues:
    CUBLAS_SIDE_*
    LEFT
    RIGHT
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
cudaEmulationMantissaControl_t__enumvalues:
    CUDA_EMULATION_MANTISSA_CONTROL_*
    DYNAMIC
    FIXED
cudaEmulationSpecialValuesSupport_t__enumvalues:
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_*
    NONE
    INFINITY
    NAN
    DEFAULT
cudaEmulationStrategy_t__enumvalues:
    CUDA_EMULATION_STRATEGY_*
    DEFAULT
    PERFORMANT
    EAGER
cusolverAlgMode_t__enumvalues:
    CUSOLVER_ALG_*
    0
    1
    2
cusolverDeterministicMode_t__enumvalues:
    CUSOLVER_*
    DETERMINISTIC_RESULTS
    ALLOW_NON_DETERMINISTIC_RESULTS
cusolverDirectMode_t__enumvalues:
    CUBLAS_DIRECT_*
    FORWARD
    BACKWARD
cusolverDnFunction_t__enumvalues:
    CUSOLVERDN_*
    GETRF
    POTRF
    SYEVBATCHED
cusolverEigMode_t__enumvalues:
    CUSOLVER_EIG_MODE_*
    NOVECTOR
    VECTOR
cusolverEigRange_t__enumvalues:
    CUSOLVER_EIG_RANGE_*
    ALL
    I
    V
cusolverEigType_t__enumvalues:
    CUSOLVER_EIG_TYPE_*
    1
    2
    3
cusolverIRSRefinement_t__enumvalues:
    CUSOLVER_*
    IRS_REFINE_NOT_SET
    IRS_REFINE_NONE
    IRS_REFINE_CLASSICAL
    IRS_REFINE_CLASSICAL_GMRES
    IRS_REFINE_GMRES
    IRS_REFINE_GMRES_GMRES
    IRS_REFINE_GMRES_NOPCOND
    PREC_DD
    PREC_SS
    PREC_SHT
cusolverMathMode_t__enumvalues:
    CUSOLVER_*
    DEFAULT_MATH
    FP32_EMULATED_BF16X9_MATH
    FP64_EMULATED_FIXEDPOINT_MATH
    FP32_FP64_EMULATED_MATH
cusolverNorm_t__enumvalues:
    CUSOLVER_*
    INF_NORM
    MAX_NORM
    ONE_NORM
    FRO_NORM
cusolverPrecType_t__enumvalues:
    CUSOLVER_*
    R_8I
    R_8U
    R_64F
    R_32F
    R_16F
    R_16BF
    R_TF32
    R_AP
    C_8I
    C_8U
    C_64F
    C_32F
    C_16F
    C_16BF
    C_TF32
    C_AP
cusolverRfFactorization_t__enumvalues:
    CUSOLVERRF_FACTORIZATION_*
    ALG0
    ALG1
    ALG2
cusolverRfMatrixFormat_t__enumvalues:
    CUSOLVERRF_MATRIX_FORMAT_*
    CSR
    CSC
cusolverRfNumericBoostReport_t__enumvalues:
    CUSOLVERRF_NUMERIC_BOOST_*
    NOT_USED
    USED
cusolverRfResetValuesFastMode_t__enumvalues:
    CUSOLVERRF_RESET_VALUES_FAST_MODE_*
    OFF
    ON
cusolverRfTriangularSolve_t__enumvalues:
    CUSOLVERRF_TRIANGULAR_SOLVE_*
    ALG1
    ALG2
    ALG3
cusolverRfUnitDiagonal_t__enumvalues:
    CUSOLVERRF_UNIT_DIAGONAL_*
    STORED_L
    STORED_U
    ASSUMED_L
    ASSUMED_U
cusolverStatus_t__enumvalues:
    CUSOLVER_STATUS_*
    SUCCESS
    NOT_INITIALIZED
    ALLOC_FAILED
    INVALID_VALUE
    ARCH_MISMATCH
    MAPPING_ERROR
    EXECUTION_FAILED
    INTERNAL_ERROR
    MATRIX_TYPE_NOT_SUPPORTED
    NOT_SUPPORTED
    ZERO_PIVOT
    INVALID_LICENSE
    IRS_PARAMS_NOT_INITIALIZED
    IRS_PARAMS_INVALID
    IRS_PARAMS_INVALID_PREC
    IRS_PARAMS_INVALID_REFINE
    IRS_PARAMS_INVALID_MAXITER
    IRS_INTERNAL_ERROR
    IRS_NOT_SUPPORTED
    IRS_OUT_OF_RANGE
    IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES
    IRS_INFOS_NOT_INITIALIZED
    IRS_INFOS_NOT_DESTROYED
    IRS_MATRIX_SINGULAR
    INVALID_WORKSPACE
cusolverStorevMode_t__enumvalues:
    CUBLAS_STOREV_*
    COLUMNWISE
    ROWWISE
libraryPropertyType_t__enumvalues:
    *
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
""",
        aliases="""
FILE: struct__IO_FILE
csrqrInfo_t: struct_csrqrInfo*
cuComplex: cuFloatComplex
cuDoubleComplex: double2
cuFloatComplex: float2
cublasDiagType_t: unsigned int
cublasFillMode_t: unsigned int
cublasOperation_t: unsigned int
cublasSideMode_t: unsigned int
cudaDataType: cudaDataType_t
cudaDataType__enumvalues: cudaDataType_t__enumvalues
cudaDataType_t: unsigned int
cudaEmulationMantissaControl_t: unsigned int
cudaEmulationSpecialValuesSupport_t: unsigned int
cudaEmulationStrategy_t: unsigned int
cudaStream_t: struct_CUstream_st*
cusolverAlgMode_t: unsigned int
cusolverDeterministicMode_t: unsigned int
cusolverDirectMode_t: unsigned int
cusolverDnFunction_t: unsigned int
cusolverDnHandle_t: struct_cusolverDnContext*
cusolverDnIRSInfos_t: struct_cusolverDnIRSInfos*
cusolverDnIRSParams_t: struct_cusolverDnIRSParams*
cusolverDnParams_t: struct_cusolverDnParams*
cusolverEigMode_t: unsigned int
cusolverEigRange_t: unsigned int
cusolverEigType_t: unsigned int
cusolverIRSRefinement_t: unsigned int
cusolverMathMode_t: unsigned int
cusolverNorm_t: unsigned int
cusolverPrecType_t: unsigned int
cusolverRfFactorization_t: unsigned int
cusolverRfHandle_t: struct_cusolverRfCommon*
cusolverRfMatrixFormat_t: unsigned int
cusolverRfNumericBoostReport_t: unsigned int
cusolverRfResetValuesFastMode_t: unsigned int
cusolverRfTriangularSolve_t: unsigned int
cusolverRfUnitDiagonal_t: unsigned int
cusolverSpHandle_t: struct_cusolverSpContext*
cusolverStatus_t: unsigned int
cusolverStorevMode_t: unsigned int
cusolver_int_t: int
cusparseMatDescr_t: struct_cusparseMatDescr*
double2: struct_double2
float2: struct_float2
gesvdjInfo_t: struct_gesvdjInfo*
int64_t: long long
libraryPropertyType: libraryPropertyType_t
libraryPropertyType__enumvalues: libraryPropertyType_t__enumvalues
libraryPropertyType_t: unsigned int
size_t: unsigned long long
syevjInfo_t: struct_syevjInfo*
""",
        callbacks="""
cusolverDnLoggerCallback_t: void, int logLevel, const char* functionName, const char* message
""",
        records="""
struct_csrqrInfo:
struct_cusolverDnContext:
struct_cusolverDnIRSInfos:
struct_cusolverDnIRSParams:
struct_cusolverDnParams:
struct_cusolverRfCommon:
struct_cusolverSpContext:
struct_gesvdjInfo:
struct_syevjInfo:
""",
        borrowed={
            "struct_CUstream_st": ".cuda",
            "struct__IO_FILE": ".cublas",
            "struct_cusparseMatDescr": ".cusparse",
            "struct_double2": ".cudart",
            "struct_float2": ".cudart",
        },
        functions={
            "CUSOLVER": """
cusolverDnCCgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCCgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCCgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCCgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCEgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCEgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCEgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCEgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCKgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCKgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCKgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCKgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCYgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCYgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCYgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnCYgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnCgebrd: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, float* D, float* E, cuComplex* TAUQ, cuComplex* TAUP, cuComplex* Work, int Lwork, int* devInfo
cusolverDnCgebrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* Lwork
cusolverDnCgeqrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* TAU, cuComplex* Workspace, int Lwork, int* devInfo
cusolverDnCgeqrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* lwork
cusolverDnCgesvd: cusolverStatus_t, cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* VT, int ldvt, cuComplex* work, int lwork, float* rwork, int* info
cusolverDnCgesvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* lwork
cusolverDnCgesvdaStridedBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A, int lda, long long strideA, float* d_S, long long strideS, cuComplex* d_U, int ldu, long long strideU, cuComplex* d_V, int ldv, long long strideV, cuComplex* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize
cusolverDnCgesvdaStridedBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A, int lda, long long strideA, const float* d_S, long long strideS, const cuComplex* d_U, int ldu, long long strideU, const cuComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize
cusolverDnCgesvdj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info, gesvdjInfo_t params
cusolverDnCgesvdjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex* A, int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info, gesvdjInfo_t params, int batchSize
cusolverDnCgesvdjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuComplex* A, int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize
cusolverDnCgesvdj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuComplex* A, int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork, gesvdjInfo_t params
cusolverDnCgetrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* Workspace, int* devIpiv, int* devInfo
cusolverDnCgetrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* Lwork
cusolverDnCgetrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* A, int lda, const int* devIpiv, cuComplex* B, int ldb, int* devInfo
cusolverDnCheevd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info
cusolverDnCheevd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork
cusolverDnCheevdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork, int* info
cusolverDnCheevdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork
cusolverDnCheevj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params
cusolverDnCheevjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize
cusolverDnCheevjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize
cusolverDnCheevj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params
cusolverDnChegvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W, cuComplex* work, int lwork, int* info
cusolverDnChegvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, const float* W, int* lwork
cusolverDnChegvdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork, int* info
cusolverDnChegvdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork
cusolverDnChegvj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params
cusolverDnChegvj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb, const float* W, int* lwork, syevjInfo_t params
cusolverDnChetrd: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* d, float* e, cuComplex* tau, cuComplex* work, int lwork, int* info
cusolverDnChetrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const float* d, const float* e, const cuComplex* tau, int* lwork
cusolverDnClaswp: cusolverStatus_t, cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int k1, int k2, const int* devIpiv, int incx
cusolverDnClauum: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work, int lwork, int* devInfo
cusolverDnClauum_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork
cusolverDnCpotrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* Workspace, int Lwork, int* devInfo
cusolverDnCpotrfBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex** Aarray, int lda, int* infoArray, int batchSize
cusolverDnCpotrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* Lwork
cusolverDnCpotri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work, int lwork, int* devInfo
cusolverDnCpotri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork
cusolverDnCpotrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex* A, int lda, cuComplex* B, int ldb, int* devInfo
cusolverDnCpotrsBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuComplex** A, int lda, cuComplex** B, int ldb, int* d_info, int batchSize
cusolverDnCreate: cusolverStatus_t, cusolverDnHandle_t* handle
cusolverDnCreateGesvdjInfo: cusolverStatus_t, gesvdjInfo_t* info
cusolverDnCreateParams: cusolverStatus_t, cusolverDnParams_t* params
cusolverDnCreateSyevjInfo: cusolverStatus_t, syevjInfo_t* info
cusolverDnCsytrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* ipiv, cuComplex* work, int lwork, int* info
cusolverDnCsytrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int* lwork
cusolverDnCsytri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv, cuComplex* work, int lwork, int* info
cusolverDnCsytri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv, int* lwork
cusolverDnCungbr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info
cusolverDnCungbr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, int* lwork
cusolverDnCungqr: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info
cusolverDnCungqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, int* lwork
cusolverDnCungtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info
cusolverDnCungtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* tau, int* lwork
cusolverDnCunmqr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, cuComplex* C, int ldc, cuComplex* work, int lwork, int* devInfo
cusolverDnCunmqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork
cusolverDnCunmtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, cuComplex* A, int lda, cuComplex* tau, cuComplex* C, int ldc, cuComplex* work, int lwork, int* info
cusolverDnCunmtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork
cusolverDnDBgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDBgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDBgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDBgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDDgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDDgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDDgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDDgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDHgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDHgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDHgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDHgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDSgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDSgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDSgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDSgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDXgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDXgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDXgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnDXgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnDestroy: cusolverStatus_t, cusolverDnHandle_t handle
cusolverDnDestroyGesvdjInfo: cusolverStatus_t, gesvdjInfo_t info
cusolverDnDestroyParams: cusolverStatus_t, cusolverDnParams_t params
cusolverDnDestroySyevjInfo: cusolverStatus_t, syevjInfo_t info
cusolverDnDgebrd: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* TAUQ, double* TAUP, double* Work, int Lwork, int* devInfo
cusolverDnDgebrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* Lwork
cusolverDnDgeqrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* TAU, double* Workspace, int Lwork, int* devInfo
cusolverDnDgeqrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* lwork
cusolverDnDgesvd: cusolverStatus_t, cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* VT, int ldvt, double* work, int lwork, double* rwork, int* info
cusolverDnDgesvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* lwork
cusolverDnDgesvdaStridedBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A, int lda, long long strideA, double* d_S, long long strideS, double* d_U, int ldu, long long strideU, double* d_V, int ldv, long long strideV, double* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize
cusolverDnDgesvdaStridedBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A, int lda, long long strideA, const double* d_S, long long strideS, const double* d_U, int ldu, long long strideU, const double* d_V, int ldv, long long strideV, int* lwork, int batchSize
cusolverDnDgesvdj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params
cusolverDnDgesvdjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double* A, int lda, double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params, int batchSize
cusolverDnDgesvdjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize
cusolverDnDgesvdj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const double* A, int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork, gesvdjInfo_t params
cusolverDnDgetrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* Workspace, int* devIpiv, int* devInfo
cusolverDnDgetrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* Lwork
cusolverDnDgetrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* A, int lda, const int* devIpiv, double* B, int ldb, int* devInfo
cusolverDnDlaswp: cusolverStatus_t, cusolverDnHandle_t handle, int n, double* A, int lda, int k1, int k2, const int* devIpiv, int incx
cusolverDnDlauum: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo
cusolverDnDlauum_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork
cusolverDnDorgbr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* info
cusolverDnDorgbr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork
cusolverDnDorgqr: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau, double* work, int lwork, int* info
cusolverDnDorgqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau, int* lwork
cusolverDnDorgtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const double* tau, double* work, int lwork, int* info
cusolverDnDorgtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda, const double* tau, int* lwork
cusolverDnDormqr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork, int* devInfo
cusolverDnDormqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork
cusolverDnDormtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc, double* work, int lwork, int* info
cusolverDnDormtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork
cusolverDnDpotrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* Workspace, int Lwork, int* devInfo
cusolverDnDpotrfBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double** Aarray, int lda, int* infoArray, int batchSize
cusolverDnDpotrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* Lwork
cusolverDnDpotri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work, int lwork, int* devInfo
cusolverDnDpotri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork
cusolverDnDpotrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double* A, int lda, double* B, int ldb, int* devInfo
cusolverDnDpotrsBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, double** A, int lda, double** B, int ldb, int* d_info, int batchSize
cusolverDnDsyevd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info
cusolverDnDsyevd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork
cusolverDnDsyevdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info
cusolverDnDsyevdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork
cusolverDnDsyevj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params
cusolverDnDsyevjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params, int batchSize
cusolverDnDsyevjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize
cusolverDnDsyevj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* W, int* lwork, syevjInfo_t params
cusolverDnDsygvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* info
cusolverDnDsygvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork
cusolverDnDsygvdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info
cusolverDnDsygvdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork
cusolverDnDsygvj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work, int lwork, int* info, syevjInfo_t params
cusolverDnDsygvj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb, const double* W, int* lwork, syevjInfo_t params
cusolverDnDsytrd: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* d, double* e, double* tau, double* work, int lwork, int* info
cusolverDnDsytrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda, const double* d, const double* e, const double* tau, int* lwork
cusolverDnDsytrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* ipiv, double* work, int lwork, int* info
cusolverDnDsytrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int n, double* A, int lda, int* lwork
cusolverDnDsytri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv, double* work, int lwork, int* info
cusolverDnDsytri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv, int* lwork
cusolverDnGeqrf: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info
cusolverDnGeqrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau, cudaDataType computeType, size_t* workspaceInBytes
cusolverDnGesvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT, int64_t ldvt, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info
cusolverDnGesvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType, size_t* workspaceInBytes
cusolverDnGetDeterministicMode: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDeterministicMode_t* mode
cusolverDnGetEmulationSpecialValuesSupport: cusolverStatus_t, cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t* mask
cusolverDnGetEmulationStrategy: cusolverStatus_t, cusolverDnHandle_t handle, cudaEmulationStrategy_t* strategy
cusolverDnGetFixedPointEmulationMantissaBitOffset: cusolverStatus_t, cusolverDnHandle_t handle, int* mantissaBitOffset
cusolverDnGetFixedPointEmulationMantissaControl: cusolverStatus_t, cusolverDnHandle_t handle, cudaEmulationMantissaControl_t* control
cusolverDnGetFixedPointEmulationMaxMantissaBitCount: cusolverStatus_t, cusolverDnHandle_t handle, int* mantissaBitCount
cusolverDnGetMathMode: cusolverStatus_t, cusolverDnHandle_t handle, cusolverMathMode_t* mode
cusolverDnGetStream: cusolverStatus_t, cusolverDnHandle_t handle, cudaStream_t* streamId
cusolverDnGetrf: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info
cusolverDnGetrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytes
cusolverDnGetrs: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, int* info
cusolverDnIRSInfosCreate: cusolverStatus_t, cusolverDnIRSInfos_t* infos_ptr
cusolverDnIRSInfosDestroy: cusolverStatus_t, cusolverDnIRSInfos_t infos
cusolverDnIRSInfosGetMaxIters: cusolverStatus_t, cusolverDnIRSInfos_t infos, cusolver_int_t* maxiters
cusolverDnIRSInfosGetNiters: cusolverStatus_t, cusolverDnIRSInfos_t infos, cusolver_int_t* niters
cusolverDnIRSInfosGetOuterNiters: cusolverStatus_t, cusolverDnIRSInfos_t infos, cusolver_int_t* outer_niters
cusolverDnIRSInfosGetResidualHistory: cusolverStatus_t, cusolverDnIRSInfos_t infos, void** residual_history
cusolverDnIRSInfosRequestResidual: cusolverStatus_t, cusolverDnIRSInfos_t infos
cusolverDnIRSParamsCreate: cusolverStatus_t, cusolverDnIRSParams_t* params_ptr
cusolverDnIRSParamsDestroy: cusolverStatus_t, cusolverDnIRSParams_t params
cusolverDnIRSParamsDisableFallback: cusolverStatus_t, cusolverDnIRSParams_t params
cusolverDnIRSParamsEnableFallback: cusolverStatus_t, cusolverDnIRSParams_t params
cusolverDnIRSParamsGetMaxIters: cusolverStatus_t, cusolverDnIRSParams_t params, cusolver_int_t* maxiters
cusolverDnIRSParamsSetMaxIters: cusolverStatus_t, cusolverDnIRSParams_t params, cusolver_int_t maxiters
cusolverDnIRSParamsSetMaxItersInner: cusolverStatus_t, cusolverDnIRSParams_t params, cusolver_int_t maxiters_inner
cusolverDnIRSParamsSetRefinementSolver: cusolverStatus_t, cusolverDnIRSParams_t params, cusolverIRSRefinement_t refinement_solver
cusolverDnIRSParamsSetSolverLowestPrecision: cusolverStatus_t, cusolverDnIRSParams_t params, cusolverPrecType_t solver_lowest_precision
cusolverDnIRSParamsSetSolverMainPrecision: cusolverStatus_t, cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision
cusolverDnIRSParamsSetSolverPrecisions: cusolverStatus_t, cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision, cusolverPrecType_t solver_lowest_precision
cusolverDnIRSParamsSetTol: cusolverStatus_t, cusolverDnIRSParams_t params, double val
cusolverDnIRSParamsSetTolInner: cusolverStatus_t, cusolverDnIRSParams_t params, double val
cusolverDnIRSXgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnIRSParams_t gels_irs_params, cusolverDnIRSInfos_t gels_irs_infos, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info
cusolverDnIRSXgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, size_t* lwork_bytes
cusolverDnIRSXgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnIRSParams_t gesv_irs_params, cusolverDnIRSInfos_t gesv_irs_infos, cusolver_int_t n, cusolver_int_t nrhs, void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info
cusolverDnIRSXgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t n, cusolver_int_t nrhs, size_t* lwork_bytes
cusolverDnLoggerForceDisable: cusolverStatus_t
cusolverDnLoggerOpenFile: cusolverStatus_t, const char* logFile
cusolverDnLoggerSetCallback: cusolverStatus_t, cusolverDnLoggerCallback_t callback
cusolverDnLoggerSetFile: cusolverStatus_t, FILE* file
cusolverDnLoggerSetLevel: cusolverStatus_t, int level
cusolverDnLoggerSetMask: cusolverStatus_t, int mask
cusolverDnPotrf: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info
cusolverDnPotrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytes
cusolverDnPotrs: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB, void* B, int64_t ldb, int* info
cusolverDnSBgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSBgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSBgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSBgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSHgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSHgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSHgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSHgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSSgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSSgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSSgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSSgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSXgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSXgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSXgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnSXgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnSetAdvOptions: cusolverStatus_t, cusolverDnParams_t params, cusolverDnFunction_t function, cusolverAlgMode_t algo
cusolverDnSetDeterministicMode: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDeterministicMode_t mode
cusolverDnSetEmulationSpecialValuesSupport: cusolverStatus_t, cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t mask
cusolverDnSetEmulationStrategy: cusolverStatus_t, cusolverDnHandle_t handle, cudaEmulationStrategy_t strategy
cusolverDnSetFixedPointEmulationMantissaBitOffset: cusolverStatus_t, cusolverDnHandle_t handle, int mantissaBitOffset
cusolverDnSetFixedPointEmulationMantissaControl: cusolverStatus_t, cusolverDnHandle_t handle, cudaEmulationMantissaControl_t control
cusolverDnSetFixedPointEmulationMaxMantissaBitCount: cusolverStatus_t, cusolverDnHandle_t handle, int mantissaBitCount
cusolverDnSetMathMode: cusolverStatus_t, cusolverDnHandle_t handle, cusolverMathMode_t mode
cusolverDnSetStream: cusolverStatus_t, cusolverDnHandle_t handle, cudaStream_t streamId
cusolverDnSgebrd: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* TAUQ, float* TAUP, float* Work, int Lwork, int* devInfo
cusolverDnSgebrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* Lwork
cusolverDnSgeqrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* TAU, float* Workspace, int Lwork, int* devInfo
cusolverDnSgeqrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* lwork
cusolverDnSgesvd: cusolverStatus_t, cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* VT, int ldvt, float* work, int lwork, float* rwork, int* info
cusolverDnSgesvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* lwork
cusolverDnSgesvdaStridedBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A, int lda, long long strideA, float* d_S, long long strideS, float* d_U, int ldu, long long strideU, float* d_V, int ldv, long long strideV, float* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize
cusolverDnSgesvdaStridedBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A, int lda, long long strideA, const float* d_S, long long strideS, const float* d_U, int ldu, long long strideU, const float* d_V, int ldv, long long strideV, int* lwork, int batchSize
cusolverDnSgesvdj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params
cusolverDnSgesvdjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float* A, int lda, float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params, int batchSize
cusolverDnSgesvdjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize
cusolverDnSgesvdj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const float* A, int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork, gesvdjInfo_t params
cusolverDnSgetrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* Workspace, int* devIpiv, int* devInfo
cusolverDnSgetrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* Lwork
cusolverDnSgetrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* A, int lda, const int* devIpiv, float* B, int ldb, int* devInfo
cusolverDnSlaswp: cusolverStatus_t, cusolverDnHandle_t handle, int n, float* A, int lda, int k1, int k2, const int* devIpiv, int incx
cusolverDnSlauum: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo
cusolverDnSlauum_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork
cusolverDnSorgbr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* info
cusolverDnSorgbr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork
cusolverDnSorgqr: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau, float* work, int lwork, int* info
cusolverDnSorgqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau, int* lwork
cusolverDnSorgtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const float* tau, float* work, int lwork, int* info
cusolverDnSorgtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda, const float* tau, int* lwork
cusolverDnSormqr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork, int* devInfo
cusolverDnSormqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork
cusolverDnSormtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc, float* work, int lwork, int* info
cusolverDnSormtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork
cusolverDnSpotrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* Workspace, int Lwork, int* devInfo
cusolverDnSpotrfBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float** Aarray, int lda, int* infoArray, int batchSize
cusolverDnSpotrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* Lwork
cusolverDnSpotri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work, int lwork, int* devInfo
cusolverDnSpotri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork
cusolverDnSpotrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float* A, int lda, float* B, int ldb, int* devInfo
cusolverDnSpotrsBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float** A, int lda, float** B, int ldb, int* d_info, int batchSize
cusolverDnSsyevd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info
cusolverDnSsyevd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork
cusolverDnSsyevdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info
cusolverDnSsyevdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork
cusolverDnSsyevj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params
cusolverDnSsyevjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params, int batchSize
cusolverDnSsyevjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize
cusolverDnSsyevj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* W, int* lwork, syevjInfo_t params
cusolverDnSsygvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* info
cusolverDnSsygvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork
cusolverDnSsygvdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info
cusolverDnSsygvdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork
cusolverDnSsygvj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work, int lwork, int* info, syevjInfo_t params
cusolverDnSsygvj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W, int* lwork, syevjInfo_t params
cusolverDnSsytrd: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* d, float* e, float* tau, float* work, int lwork, int* info
cusolverDnSsytrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda, const float* d, const float* e, const float* tau, int* lwork
cusolverDnSsytrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* ipiv, float* work, int lwork, int* info
cusolverDnSsytrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int n, float* A, int lda, int* lwork
cusolverDnSsytri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv, float* work, int lwork, int* info
cusolverDnSsytri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv, int* lwork
cusolverDnSyevd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info
cusolverDnSyevd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytes
cusolverDnSyevdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* pBuffer, size_t workspaceInBytes, int* info
cusolverDnSyevdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytes
cusolverDnXgeev: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType dataTypeVL, void* VL, int64_t ldvl, cudaDataType dataTypeVR, void* VR, int64_t ldvr, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXgeev_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType dataTypeVL, const void* VL, int64_t ldvl, cudaDataType dataTypeVR, const void* VR, int64_t ldvr, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXgeqrf: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXgeqrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXgesvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT, int64_t ldvt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXgesvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXgesvdjGetResidual: cusolverStatus_t, cusolverDnHandle_t handle, gesvdjInfo_t info, double* residual
cusolverDnXgesvdjGetSweeps: cusolverStatus_t, cusolverDnHandle_t handle, gesvdjInfo_t info, int* executed_sweeps
cusolverDnXgesvdjSetMaxSweeps: cusolverStatus_t, gesvdjInfo_t info, int max_sweeps
cusolverDnXgesvdjSetSortEig: cusolverStatus_t, gesvdjInfo_t info, int sort_svd
cusolverDnXgesvdjSetTolerance: cusolverStatus_t, gesvdjInfo_t info, double tolerance
cusolverDnXgesvdp: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS, void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeV, void* V, int64_t ldv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info, double* h_err_sigma
cusolverDnXgesvdp_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXgesvdr: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeSrand, void* Srand, cudaDataType dataTypeUrand, void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand, void* Vrand, int64_t ldVrand, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info
cusolverDnXgesvdr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeSrand, const void* Srand, cudaDataType dataTypeUrand, const void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand, const void* Vrand, int64_t ldVrand, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXgetrf: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXgetrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXgetrs: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, int* info
cusolverDnXlarft: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T, int64_t ldt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost
cusolverDnXlarft_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T, int64_t ldt, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXpotrf: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXpotrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXpotrs: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB, void* B, int64_t ldb, int* info
cusolverDnXsyevBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info, int64_t batchSize
cusolverDnXsyevBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost, int64_t batchSize
cusolverDnXsyevd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXsyevd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXsyevdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64, cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXsyevdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig, cudaDataType dataTypeW, const void* W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXsyevjGetResidual: cusolverStatus_t, cusolverDnHandle_t handle, syevjInfo_t info, double* residual
cusolverDnXsyevjGetSweeps: cusolverStatus_t, cusolverDnHandle_t handle, syevjInfo_t info, int* executed_sweeps
cusolverDnXsyevjSetMaxSweeps: cusolverStatus_t, syevjInfo_t info, int max_sweeps
cusolverDnXsyevjSetSortEig: cusolverStatus_t, syevjInfo_t info, int sort_eig
cusolverDnXsyevjSetTolerance: cusolverStatus_t, syevjInfo_t info, double tolerance
cusolverDnXsygvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, cudaDataType dataTypeW, void* d_W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info
cusolverDnXsygvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, cudaDataType dataTypeW, const void* d_W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXsygvdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, void* d_W, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info
cusolverDnXsygvdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, const void* d_W, cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXsytrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info
cusolverDnXsytrs_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB, void* B, int64_t ldb, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnXtrtri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* devInfo
cusolverDnXtrtri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost
cusolverDnZCgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZCgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZCgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZCgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZEgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZEgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZEgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZEgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZKgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZKgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZKgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZKgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZYgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZYgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZYgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZYgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZZgels: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZZgels_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZZgesv: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info
cusolverDnZZgesv_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA, cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb, cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes
cusolverDnZgebrd: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, double* D, double* E, cuDoubleComplex* TAUQ, cuDoubleComplex* TAUP, cuDoubleComplex* Work, int Lwork, int* devInfo
cusolverDnZgebrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* Lwork
cusolverDnZgeqrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* TAU, cuDoubleComplex* Workspace, int Lwork, int* devInfo
cusolverDnZgeqrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* lwork
cusolverDnZgesvd: cusolverStatus_t, cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* VT, int ldvt, cuDoubleComplex* work, int lwork, double* rwork, int* info
cusolverDnZgesvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int* lwork
cusolverDnZgesvdaStridedBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* d_A, int lda, long long strideA, double* d_S, long long strideS, cuDoubleComplex* d_U, int ldu, long long strideU, cuDoubleComplex* d_V, int ldv, long long strideV, cuDoubleComplex* d_work, int lwork, int* d_info, double* h_R_nrmF, int batchSize
cusolverDnZgesvdaStridedBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* d_A, int lda, long long strideA, const double* d_S, long long strideS, const cuDoubleComplex* d_U, int ldu, long long strideU, const cuDoubleComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize
cusolverDnZgesvdj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params
cusolverDnZgesvdjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params, int batchSize
cusolverDnZgesvdjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params, int batchSize
cusolverDnZgesvdj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params
cusolverDnZgetrf: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* Workspace, int* devIpiv, int* devInfo
cusolverDnZgetrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* Lwork
cusolverDnZgetrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuDoubleComplex* A, int lda, const int* devIpiv, cuDoubleComplex* B, int ldb, int* devInfo
cusolverDnZheevd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info
cusolverDnZheevd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork
cusolverDnZheevdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* meig, double* W, cuDoubleComplex* work, int lwork, int* info
cusolverDnZheevdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork
cusolverDnZheevj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params
cusolverDnZheevjBatched: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize
cusolverDnZheevjBatched_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize
cusolverDnZheevj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params
cusolverDnZhegvd: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double* W, cuDoubleComplex* work, int lwork, int* info
cusolverDnZhegvd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, const double* W, int* lwork
cusolverDnZhegvdx: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W, cuDoubleComplex* work, int lwork, int* info
cusolverDnZhegvdx_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W, int* lwork
cusolverDnZhegvj: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params
cusolverDnZhegvj_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B, int ldb, const double* W, int* lwork, syevjInfo_t params
cusolverDnZhetrd: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* d, double* e, cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info
cusolverDnZhetrd_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const double* d, const double* e, const cuDoubleComplex* tau, int* lwork
cusolverDnZlaswp: cusolverStatus_t, cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int k1, int k2, const int* devIpiv, int incx
cusolverDnZlauum: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* work, int lwork, int* devInfo
cusolverDnZlauum_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* lwork
cusolverDnZpotrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* Workspace, int Lwork, int* devInfo
cusolverDnZpotrfBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex** Aarray, int lda, int* infoArray, int batchSize
cusolverDnZpotrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* Lwork
cusolverDnZpotri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* work, int lwork, int* devInfo
cusolverDnZpotri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* lwork
cusolverDnZpotrs: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb, int* devInfo
cusolverDnZpotrsBatched: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuDoubleComplex** A, int lda, cuDoubleComplex** B, int ldb, int* d_info, int batchSize
cusolverDnZsytrf: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* ipiv, cuDoubleComplex* work, int lwork, int* info
cusolverDnZsytrf_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int* lwork
cusolverDnZsytri: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const int* ipiv, cuDoubleComplex* work, int lwork, int* info
cusolverDnZsytri_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const int* ipiv, int* lwork
cusolverDnZungbr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info
cusolverDnZungbr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork
cusolverDnZungqr: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info
cusolverDnZungqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork
cusolverDnZungtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info
cusolverDnZungtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, int* lwork
cusolverDnZunmqr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* devInfo
cusolverDnZunmqr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork
cusolverDnZunmtr: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* tau, cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* info
cusolverDnZunmtr_bufferSize: cusolverStatus_t, cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans, int m, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork
cusolverGetProperty: cusolverStatus_t, libraryPropertyType type, int* value
cusolverGetVersion: cusolverStatus_t, int* version
cusolverRfAccessBundledFactorsDevice: cusolverStatus_t, cusolverRfHandle_t handle, int* nnzM, int** Mp, int** Mi, double** Mx
cusolverRfAnalyze: cusolverStatus_t, cusolverRfHandle_t handle
cusolverRfBatchAnalyze: cusolverStatus_t, cusolverRfHandle_t handle
cusolverRfBatchRefactor: cusolverStatus_t, cusolverRfHandle_t handle
cusolverRfBatchResetValues: cusolverStatus_t, int batchSize, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double** csrValA_array, int* P, int* Q, cusolverRfHandle_t handle
cusolverRfBatchSetupHost: cusolverStatus_t, int batchSize, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double** h_csrValA_array, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, cusolverRfHandle_t handle
cusolverRfBatchSolve: cusolverStatus_t, cusolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double** XF_array, int ldxf
cusolverRfBatchZeroPivot: cusolverStatus_t, cusolverRfHandle_t handle, int* position
cusolverRfCreate: cusolverStatus_t, cusolverRfHandle_t* handle
cusolverRfDestroy: cusolverStatus_t, cusolverRfHandle_t handle
cusolverRfExtractBundledFactorsHost: cusolverStatus_t, cusolverRfHandle_t handle, int* h_nnzM, int** h_Mp, int** h_Mi, double** h_Mx
cusolverRfExtractSplitFactorsHost: cusolverStatus_t, cusolverRfHandle_t handle, int* h_nnzL, int** h_csrRowPtrL, int** h_csrColIndL, double** h_csrValL, int* h_nnzU, int** h_csrRowPtrU, int** h_csrColIndU, double** h_csrValU
cusolverRfGetAlgs: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfFactorization_t* factAlg, cusolverRfTriangularSolve_t* solveAlg
cusolverRfGetMatrixFormat: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfMatrixFormat_t* format, cusolverRfUnitDiagonal_t* diag
cusolverRfGetNumericBoostReport: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfNumericBoostReport_t* report
cusolverRfGetNumericProperties: cusolverStatus_t, cusolverRfHandle_t handle, double* zero, double* boost
cusolverRfGetResetValuesFastMode: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t* fastMode
cusolverRfRefactor: cusolverStatus_t, cusolverRfHandle_t handle
cusolverRfResetValues: cusolverStatus_t, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int* P, int* Q, cusolverRfHandle_t handle
cusolverRfSetAlgs: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfFactorization_t factAlg, cusolverRfTriangularSolve_t solveAlg
cusolverRfSetMatrixFormat: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format, cusolverRfUnitDiagonal_t diag
cusolverRfSetNumericProperties: cusolverStatus_t, cusolverRfHandle_t handle, double zero, double boost
cusolverRfSetResetValuesFastMode: cusolverStatus_t, cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t fastMode
cusolverRfSetupDevice: cusolverStatus_t, int n, int nnzA, int* csrRowPtrA, int* csrColIndA, double* csrValA, int nnzL, int* csrRowPtrL, int* csrColIndL, double* csrValL, int nnzU, int* csrRowPtrU, int* csrColIndU, double* csrValU, int* P, int* Q, cusolverRfHandle_t handle
cusolverRfSetupHost: cusolverStatus_t, int n, int nnzA, int* h_csrRowPtrA, int* h_csrColIndA, double* h_csrValA, int nnzL, int* h_csrRowPtrL, int* h_csrColIndL, double* h_csrValL, int nnzU, int* h_csrRowPtrU, int* h_csrColIndU, double* h_csrValU, int* h_P, int* h_Q, cusolverRfHandle_t handle
cusolverRfSolve: cusolverStatus_t, cusolverRfHandle_t handle, int* P, int* Q, int nrhs, double* Temp, int ldt, double* XF, int ldxf
cusolverSpCcsreigsHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex left_bottom_corner, cuComplex right_upper_corner, int* num_eigs
cusolverSpCcsreigvsi: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex mu0, const cuComplex* x0, int maxite, float eps, cuComplex* mu, cuComplex* x
cusolverSpCcsreigvsiHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex mu0, const cuComplex* x0, int maxite, float tol, cuComplex* mu, cuComplex* x
cusolverSpCcsrlsqvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int* rankA, cuComplex* x, int* p, float* min_norm
cusolverSpCcsrlsvchol: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity
cusolverSpCcsrlsvcholHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity
cusolverSpCcsrlsvluHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity
cusolverSpCcsrlsvqr: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity
cusolverSpCcsrlsvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, float tol, int reorder, cuComplex* x, int* singularity
cusolverSpCcsrqrBufferInfoBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes
cusolverSpCcsrqrsvBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuComplex* b, cuComplex* x, int batchSize, csrqrInfo_t info, void* pBuffer
cusolverSpCcsrzfdHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const cuComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz
cusolverSpCreate: cusolverStatus_t, cusolverSpHandle_t* handle
cusolverSpCreateCsrqrInfo: cusolverStatus_t, csrqrInfo_t* info
cusolverSpDcsreigsHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex left_bottom_corner, cuDoubleComplex right_upper_corner, int* num_eigs
cusolverSpDcsreigvsi: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double mu0, const double* x0, int maxite, double eps, double* mu, double* x
cusolverSpDcsreigvsiHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, double mu0, const double* x0, int maxite, double tol, double* mu, double* x
cusolverSpDcsrlsqvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int* rankA, double* x, int* p, double* min_norm
cusolverSpDcsrlsvchol: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity
cusolverSpDcsrlsvcholHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity
cusolverSpDcsrlsvluHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int reorder, double* x, int* singularity
cusolverSpDcsrlsvqr: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, const double* b, double tol, int reorder, double* x, int* singularity
cusolverSpDcsrlsvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double tol, int reorder, double* x, int* singularity
cusolverSpDcsrqrBufferInfoBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes
cusolverSpDcsrqrsvBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, const double* b, double* x, int batchSize, csrqrInfo_t info, void* pBuffer
cusolverSpDcsrzfdHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const double* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz
cusolverSpDestroy: cusolverStatus_t, cusolverSpHandle_t handle
cusolverSpDestroyCsrqrInfo: cusolverStatus_t, csrqrInfo_t info
cusolverSpGetStream: cusolverStatus_t, cusolverSpHandle_t handle, cudaStream_t* streamId
cusolverSpScsreigsHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuComplex left_bottom_corner, cuComplex right_upper_corner, int* num_eigs
cusolverSpScsreigvsi: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float mu0, const float* x0, int maxite, float eps, float* mu, float* x
cusolverSpScsreigvsiHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, float mu0, const float* x0, int maxite, float tol, float* mu, float* x
cusolverSpScsrlsqvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int* rankA, float* x, int* p, float* min_norm
cusolverSpScsrlsvchol: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity
cusolverSpScsrlsvcholHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity
cusolverSpScsrlsvluHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int reorder, float* x, int* singularity
cusolverSpScsrlsvqr: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, const float* b, float tol, int reorder, float* x, int* singularity
cusolverSpScsrlsvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float tol, int reorder, float* x, int* singularity
cusolverSpScsrqrBufferInfoBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes
cusolverSpScsrqrsvBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, const float* b, float* x, int batchSize, csrqrInfo_t info, void* pBuffer
cusolverSpScsrzfdHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const float* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz
cusolverSpSetStream: cusolverStatus_t, cusolverSpHandle_t handle, cudaStream_t streamId
cusolverSpXcsrissymHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrEndPtrA, const int* csrColIndA, int* issym
cusolverSpXcsrmetisndHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, const int64_t* options, int* p
cusolverSpXcsrpermHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, int* csrRowPtrA, int* csrColIndA, const int* p, const int* q, int* map, void* pBuffer
cusolverSpXcsrperm_bufferSizeHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, const int* p, const int* q, size_t* bufferSizeInBytes
cusolverSpXcsrqrAnalysisBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, csrqrInfo_t info
cusolverSpXcsrsymamdHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p
cusolverSpXcsrsymmdqHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p
cusolverSpXcsrsymrcmHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const int* csrRowPtrA, const int* csrColIndA, int* p
cusolverSpZcsreigsHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex left_bottom_corner, cuDoubleComplex right_upper_corner, int* num_eigs
cusolverSpZcsreigvsi: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex mu0, const cuDoubleComplex* x0, int maxite, double eps, cuDoubleComplex* mu, cuDoubleComplex* x
cusolverSpZcsreigvsiHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, cuDoubleComplex mu0, const cuDoubleComplex* x0, int maxite, double tol, cuDoubleComplex* mu, cuDoubleComplex* x
cusolverSpZcsrlsqvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int* rankA, cuDoubleComplex* x, int* p, double* min_norm
cusolverSpZcsrlsvchol: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity
cusolverSpZcsrlsvcholHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity
cusolverSpZcsrlsvluHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnzA, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity
cusolverSpZcsrlsvqr: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity
cusolverSpZcsrlsvqrHost: cusolverStatus_t, cusolverSpHandle_t handle, int m, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, double tol, int reorder, cuDoubleComplex* x, int* singularity
cusolverSpZcsrqrBufferInfoBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrVal, const int* csrRowPtr, const int* csrColInd, int batchSize, csrqrInfo_t info, size_t* internalDataInBytes, size_t* workspaceInBytes
cusolverSpZcsrqrsvBatched: cusolverStatus_t, cusolverSpHandle_t handle, int m, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, const cuDoubleComplex* b, cuDoubleComplex* x, int batchSize, csrqrInfo_t info, void* pBuffer
cusolverSpZcsrzfdHost: cusolverStatus_t, cusolverSpHandle_t handle, int n, int nnz, const cusparseMatDescr_t descrA, const cuDoubleComplex* csrValA, const int* csrRowPtrA, const int* csrColIndA, int* P, int* numnz
""",
        },
        statuses={"cusolverStatus_t": schema.StatusType(successes=(0,), names="cusolverStatus_t__enumvalues")},
        roles="""
cusolverDnCCgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnCCgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnCCgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnCCgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnCEgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnCEgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnCEgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnCEgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnCKgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnCKgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnCKgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnCKgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnCYgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnCYgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnCYgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnCYgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnCgebrd: device A, device D, device E, device TAUQ, device TAUP, device Work, device devInfo
cusolverDnCgeqrf: device A, device TAU, device Workspace, device devInfo
cusolverDnCgeqrf_bufferSize: device A
cusolverDnCgesvd: device A, device S, device U, device VT, device work, device rwork, device info
cusolverDnCgesvdaStridedBatched: device d_A, device d_S, device d_U, device d_V, device d_work, device d_info
cusolverDnCgesvdaStridedBatched_bufferSize: device d_A, device d_S, device d_U, device d_V
cusolverDnCgesvdj: device A, device S, device U, device V, device work, device info
cusolverDnCgesvdjBatched: device A, device S, device U, device V, device work, device info
cusolverDnCgesvdjBatched_bufferSize: device A, device S, device U, device V
cusolverDnCgesvdj_bufferSize: device A, device S, device U, device V
cusolverDnCgetrf: device A, device Workspace, device devIpiv, device devInfo
cusolverDnCgetrf_bufferSize: device A
cusolverDnCgetrs: device A, device devIpiv, device B, device devInfo
cusolverDnCheevd: device A, device W, device work, device info
cusolverDnCheevd_bufferSize: device A, device W
cusolverDnCheevdx: device A, device W, device work, device info
cusolverDnCheevdx_bufferSize: device A, device W
cusolverDnCheevj: device A, device W, device work, device info
cusolverDnCheevjBatched: device A, device W, device work, device info
cusolverDnCheevjBatched_bufferSize: device A, device W
cusolverDnCheevj_bufferSize: device A, device W
cusolverDnChegvd: device A, device B, device W, device work, device info
cusolverDnChegvd_bufferSize: device A, device B, device W
cusolverDnChegvdx: device A, device B, device W, device work, device info
cusolverDnChegvdx_bufferSize: device A, device B, device W
cusolverDnChegvj: device A, device B, device W, device work, device info
cusolverDnChegvj_bufferSize: device A, device B, device W
cusolverDnChetrd: device A, device d, device e, device tau, device work, device info
cusolverDnChetrd_bufferSize: device A, device d, device e, device tau
cusolverDnClaswp: device A, device devIpiv
cusolverDnClauum: device A, device work, device devInfo
cusolverDnClauum_bufferSize: device A
cusolverDnCpotrf: device A, device Workspace, device devInfo
cusolverDnCpotrfBatched: device Aarray, device infoArray
cusolverDnCpotrf_bufferSize: device A
cusolverDnCpotri: device A, device work, device devInfo
cusolverDnCpotri_bufferSize: device A
cusolverDnCpotrs: device A, device B, device devInfo
cusolverDnCpotrsBatched: device A, device B, device d_info
cusolverDnCsytrf: device A, device ipiv, device work, device info
cusolverDnCsytrf_bufferSize: device A
cusolverDnCsytri: device A, device ipiv, device work, device info
cusolverDnCsytri_bufferSize: device A, device ipiv
cusolverDnCungbr: device A, device tau, device work, device info
cusolverDnCungbr_bufferSize: device A, device tau
cusolverDnCungqr: device A, device tau, device work, device info
cusolverDnCungqr_bufferSize: device A, device tau
cusolverDnCungtr: device A, device tau, device work, device info
cusolverDnCungtr_bufferSize: device A, device tau
cusolverDnCunmqr: device A, device tau, device C, device work, device devInfo
cusolverDnCunmqr_bufferSize: device A, device tau, device C
cusolverDnCunmtr: device A, device tau, device C, device work, device info
cusolverDnCunmtr_bufferSize: device A, device tau, device C
cusolverDnDBgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnDBgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnDBgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnDBgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnDDgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnDDgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnDDgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnDDgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnDHgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnDHgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnDHgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnDHgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnDSgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnDSgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnDSgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnDSgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnDXgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnDXgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnDXgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnDXgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnDgebrd: device A, device D, device E, device TAUQ, device TAUP, device Work, device devInfo
cusolverDnDgeqrf: device A, device TAU, device Workspace, device devInfo
cusolverDnDgeqrf_bufferSize: device A
cusolverDnDgesvd: device A, device S, device U, device VT, device work, device rwork, device info
cusolverDnDgesvdaStridedBatched: device d_A, device d_S, device d_U, device d_V, device d_work, device d_info
cusolverDnDgesvdaStridedBatched_bufferSize: device d_A, device d_S, device d_U, device d_V
cusolverDnDgesvdj: device A, device S, device U, device V, device work, device info
cusolverDnDgesvdjBatched: device A, device S, device U, device V, device work, device info
cusolverDnDgesvdjBatched_bufferSize: device A, device S, device U, device V
cusolverDnDgesvdj_bufferSize: device A, device S, device U, device V
cusolverDnDgetrf: device A, device Workspace, device devIpiv, device devInfo
cusolverDnDgetrf_bufferSize: device A
cusolverDnDgetrs: device A, device devIpiv, device B, device devInfo
cusolverDnDlaswp: device A, device devIpiv
cusolverDnDlauum: device A, device work, device devInfo
cusolverDnDlauum_bufferSize: device A
cusolverDnDorgbr: device A, device tau, device work, device info
cusolverDnDorgbr_bufferSize: device A, device tau
cusolverDnDorgqr: device A, device tau, device work, device info
cusolverDnDorgqr_bufferSize: device A, device tau
cusolverDnDorgtr: device A, device tau, device work, device info
cusolverDnDorgtr_bufferSize: device A, device tau
cusolverDnDormqr: device A, device tau, device C, device work, device devInfo
cusolverDnDormqr_bufferSize: device A, device tau, device C
cusolverDnDormtr: device A, device tau, device C, device work, device info
cusolverDnDormtr_bufferSize: device A, device tau, device C
cusolverDnDpotrf: device A, device Workspace, device devInfo
cusolverDnDpotrfBatched: device Aarray, device infoArray
cusolverDnDpotrf_bufferSize: device A
cusolverDnDpotri: device A, device work, device devInfo
cusolverDnDpotri_bufferSize: device A
cusolverDnDpotrs: device A, device B, device devInfo
cusolverDnDpotrsBatched: device A, device B, device d_info
cusolverDnDsyevd: device A, device W, device work, device info
cusolverDnDsyevd_bufferSize: device A, device W
cusolverDnDsyevdx: device A, device W, device work, device info
cusolverDnDsyevdx_bufferSize: device A, device W
cusolverDnDsyevj: device A, device W, device work, device info
cusolverDnDsyevjBatched: device A, device W, device work, device info
cusolverDnDsyevjBatched_bufferSize: device A, device W
cusolverDnDsyevj_bufferSize: device A, device W
cusolverDnDsygvd: device A, device B, device W, device work, device info
cusolverDnDsygvd_bufferSize: device A, device B, device W
cusolverDnDsygvdx: device A, device B, device W, device work, device info
cusolverDnDsygvdx_bufferSize: device A, device B, device W
cusolverDnDsygvj: device A, device B, device W, device work, device info
cusolverDnDsygvj_bufferSize: device A, device B, device W
cusolverDnDsytrd: device A, device d, device e, device tau, device work, device info
cusolverDnDsytrd_bufferSize: device A, device d, device e, device tau
cusolverDnDsytrf: device A, device ipiv, device work, device info
cusolverDnDsytrf_bufferSize: device A
cusolverDnDsytri: device A, device ipiv, device work, device info
cusolverDnDsytri_bufferSize: device A, device ipiv
cusolverDnGeqrf: device A, device tau, device pBuffer, device info
cusolverDnGeqrf_bufferSize: device A, device tau
cusolverDnGesvd: device A, device S, device U, device VT, device pBuffer, device info
cusolverDnGesvd_bufferSize: device A, device S, device U, device VT
cusolverDnGetrf: device A, device ipiv, device pBuffer, device info
cusolverDnGetrf_bufferSize: device A
cusolverDnGetrs: device A, device ipiv, device B, device info
cusolverDnIRSXgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnIRSXgesv: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnLoggerSetCallback: forever callback
cusolverDnPotrf: device A, device pBuffer, device info
cusolverDnPotrf_bufferSize: device A
cusolverDnPotrs: device A, device B, device info
cusolverDnSBgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnSBgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnSBgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnSBgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnSHgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnSHgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnSHgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnSHgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnSSgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnSSgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnSSgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnSSgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnSXgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnSXgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnSXgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnSXgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnSetStream: stream streamId
cusolverDnSgebrd: device A, device D, device E, device TAUQ, device TAUP, device Work, device devInfo
cusolverDnSgeqrf: device A, device TAU, device Workspace, device devInfo
cusolverDnSgeqrf_bufferSize: device A
cusolverDnSgesvd: device A, device S, device U, device VT, device work, device rwork, device info
cusolverDnSgesvdaStridedBatched: device d_A, device d_S, device d_U, device d_V, device d_work, device d_info
cusolverDnSgesvdaStridedBatched_bufferSize: device d_A, device d_S, device d_U, device d_V
cusolverDnSgesvdj: device A, device S, device U, device V, device work, device info
cusolverDnSgesvdjBatched: device A, device S, device U, device V, device work, device info
cusolverDnSgesvdjBatched_bufferSize: device A, device S, device U, device V
cusolverDnSgesvdj_bufferSize: device A, device S, device U, device V
cusolverDnSgetrf: device A, device Workspace, device devIpiv, device devInfo
cusolverDnSgetrf_bufferSize: device A
cusolverDnSgetrs: device A, device devIpiv, device B, device devInfo
cusolverDnSlaswp: device A, device devIpiv
cusolverDnSlauum: device A, device work, device devInfo
cusolverDnSlauum_bufferSize: device A
cusolverDnSorgbr: device A, device tau, device work, device info
cusolverDnSorgbr_bufferSize: device A, device tau
cusolverDnSorgqr: device A, device tau, device work, device info
cusolverDnSorgqr_bufferSize: device A, device tau
cusolverDnSorgtr: device A, device tau, device work, device info
cusolverDnSorgtr_bufferSize: device A, device tau
cusolverDnSormqr: device A, device tau, device C, device work, device devInfo
cusolverDnSormqr_bufferSize: device A, device tau, device C
cusolverDnSormtr: device A, device tau, device C, device work, device info
cusolverDnSormtr_bufferSize: device A, device tau, device C
cusolverDnSpotrf: device A, device Workspace, device devInfo
cusolverDnSpotrfBatched: device Aarray, device infoArray
cusolverDnSpotrf_bufferSize: device A
cusolverDnSpotri: device A, device work, device devInfo
cusolverDnSpotri_bufferSize: device A
cusolverDnSpotrs: device A, device B, device devInfo
cusolverDnSpotrsBatched: device A, device B, device d_info
cusolverDnSsyevd: device A, device W, device work, device info
cusolverDnSsyevd_bufferSize: device A, device W
cusolverDnSsyevdx: device A, device W, device work, device info
cusolverDnSsyevdx_bufferSize: device A, device W
cusolverDnSsyevj: device A, device W, device work, device info
cusolverDnSsyevjBatched: device A, device W, device work, device info
cusolverDnSsyevjBatched_bufferSize: device A, device W
cusolverDnSsyevj_bufferSize: device A, device W
cusolverDnSsygvd: device A, device B, device W, device work, device info
cusolverDnSsygvd_bufferSize: device A, device B, device W
cusolverDnSsygvdx: device A, device B, device W, device work, device info
cusolverDnSsygvdx_bufferSize: device A, device B, device W
cusolverDnSsygvj: device A, device B, device W, device work, device info
cusolverDnSsygvj_bufferSize: device A, device B, device W
cusolverDnSsytrd: device A, device d, device e, device tau, device work, device info
cusolverDnSsytrd_bufferSize: device A, device d, device e, device tau
cusolverDnSsytrf: device A, device ipiv, device work, device info
cusolverDnSsytrf_bufferSize: device A
cusolverDnSsytri: device A, device ipiv, device work, device info
cusolverDnSsytri_bufferSize: device A, device ipiv
cusolverDnSyevd: device A, device W, device pBuffer, device info
cusolverDnSyevd_bufferSize: device A, device W
cusolverDnSyevdx: device A, device W, device pBuffer, device info
cusolverDnSyevdx_bufferSize: device A, device W
cusolverDnXgeev: device A, device W, device VL, device VR, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXgeev_bufferSize: device A, device W, device VL, device VR
cusolverDnXgeqrf: device A, device tau, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXgeqrf_bufferSize: device A, device tau
cusolverDnXgesvd: device A, device S, device U, device VT, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXgesvd_bufferSize: device A, device S, device U, device VT
cusolverDnXgesvdp: device A, device S, device U, device V, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device d_info
cusolverDnXgesvdp_bufferSize: device A, device S, device U, device V
cusolverDnXgesvdr: device A, device Srand, device Urand, device Vrand, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device d_info
cusolverDnXgesvdr_bufferSize: device A, device Srand, device Urand, device Vrand
cusolverDnXgetrf: device A, device ipiv, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXgetrf_bufferSize: device A
cusolverDnXgetrs: device A, device ipiv, device B, device info
cusolverDnXlarft: device V, device tau, device T, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost
cusolverDnXlarft_bufferSize: device V, device tau, device T
cusolverDnXpotrf: device A, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXpotrf_bufferSize: device A
cusolverDnXpotrs: device A, device B, device info
cusolverDnXsyevBatched: device A, device W, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXsyevBatched_bufferSize: device A, device W
cusolverDnXsyevd: device A, device W, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXsyevd_bufferSize: device A, device W
cusolverDnXsyevdx: device A, device W, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXsyevdx_bufferSize: device A, device W
cusolverDnXsygvd: device d_A, device d_B, device d_W, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device d_info
cusolverDnXsygvd_bufferSize: device d_A, device d_B, device d_W
cusolverDnXsygvdx: device d_A, device d_B, device d_W, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device d_info
cusolverDnXsygvdx_bufferSize: device d_A, device d_B, device d_W
cusolverDnXsytrs: device A, device ipiv, device B, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device info
cusolverDnXsytrs_bufferSize: device A, device ipiv, device B
cusolverDnXtrtri: device A, device bufferOnDevice, length:workspaceInBytesOnHost bufferOnHost, device devInfo
cusolverDnXtrtri_bufferSize: device A
cusolverDnZCgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnZCgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnZCgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnZCgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnZEgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnZEgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnZEgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnZEgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnZKgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnZKgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnZKgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnZKgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnZYgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnZYgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnZYgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnZYgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnZZgels: device dA, device dB, device dX, device dWorkspace, device d_info
cusolverDnZZgels_bufferSize: device dA, device dB, device dX, device dWorkspace
cusolverDnZZgesv: device dA, device dipiv, device dB, device dX, device dWorkspace, device d_info
cusolverDnZZgesv_bufferSize: device dA, device dipiv, device dB, device dX, device dWorkspace
cusolverDnZgebrd: device A, device D, device E, device TAUQ, device TAUP, device Work, device devInfo
cusolverDnZgeqrf: device A, device TAU, device Workspace, device devInfo
cusolverDnZgeqrf_bufferSize: device A
cusolverDnZgesvd: device A, device S, device U, device VT, device work, device rwork, device info
cusolverDnZgesvdaStridedBatched: device d_A, device d_S, device d_U, device d_V, device d_work, device d_info
cusolverDnZgesvdaStridedBatched_bufferSize: device d_A, device d_S, device d_U, device d_V
cusolverDnZgesvdj: device A, device S, device U, device V, device work, device info
cusolverDnZgesvdjBatched: device A, device S, device U, device V, device work, device info
cusolverDnZgesvdjBatched_bufferSize: device A, device S, device U, device V
cusolverDnZgesvdj_bufferSize: device A, device S, device U, device V
cusolverDnZgetrf: device A, device Workspace, device devIpiv, device devInfo
cusolverDnZgetrf_bufferSize: device A
cusolverDnZgetrs: device A, device devIpiv, device B, device devInfo
cusolverDnZheevd: device A, device W, device work, device info
cusolverDnZheevd_bufferSize: device A, device W
cusolverDnZheevdx: device A, device W, device work, device info
cusolverDnZheevdx_bufferSize: device A, device W
cusolverDnZheevj: device A, device W, device work, device info
cusolverDnZheevjBatched: device A, device W, device work, device info
cusolverDnZheevjBatched_bufferSize: device A, device W
cusolverDnZheevj_bufferSize: device A, device W
cusolverDnZhegvd: device A, device B, device W, device work, device info
cusolverDnZhegvd_bufferSize: device A, device B, device W
cusolverDnZhegvdx: device A, device B, device W, device work, device info
cusolverDnZhegvdx_bufferSize: device A, device B, device W
cusolverDnZhegvj: device A, device B, device W, device work, device info
cusolverDnZhegvj_bufferSize: device A, device B, device W
cusolverDnZhetrd: device A, device d, device e, device tau, device work, device info
cusolverDnZhetrd_bufferSize: device A, device d, device e, device tau
cusolverDnZlaswp: device A, device devIpiv
cusolverDnZlauum: device A, device work, device devInfo
cusolverDnZlauum_bufferSize: device A
cusolverDnZpotrf: device A, device Workspace, device devInfo
cusolverDnZpotrfBatched: device Aarray, device infoArray
cusolverDnZpotrf_bufferSize: device A
cusolverDnZpotri: device A, device work, device devInfo
cusolverDnZpotri_bufferSize: device A
cusolverDnZpotrs: device A, device B, device devInfo
cusolverDnZpotrsBatched: device A, device B, device d_info
cusolverDnZsytrf: device A, device ipiv, device work, device info
cusolverDnZsytrf_bufferSize: device A
cusolverDnZsytri: device A, device ipiv, device work, device info
cusolverDnZsytri_bufferSize: device A, device ipiv
cusolverDnZungbr: device A, device tau, device work, device info
cusolverDnZungbr_bufferSize: device A, device tau
cusolverDnZungqr: device A, device tau, device work, device info
cusolverDnZungqr_bufferSize: device A, device tau
cusolverDnZungtr: device A, device tau, device work, device info
cusolverDnZungtr_bufferSize: device A, device tau
cusolverDnZunmqr: device A, device tau, device C, device work, device devInfo
cusolverDnZunmqr_bufferSize: device A, device tau, device C
cusolverDnZunmtr: device A, device tau, device C, device work, device info
cusolverDnZunmtr_bufferSize: device A, device tau, device C
cusolverRfBatchResetValues: device csrRowPtrA, device csrColIndA, device csrValA_array, device P, device Q
cusolverRfBatchSolve: device P, device Q, device Temp, device XF_array
cusolverRfResetValues: device csrRowPtrA, device csrColIndA, device csrValA, device P, device Q
cusolverRfSetupDevice: device csrRowPtrA, device csrColIndA, device csrValA, device csrRowPtrL, device csrColIndL, device csrValL, device csrRowPtrU, device csrColIndU, device csrValU, device P, device Q
cusolverRfSolve: device P, device Q, device Temp, device XF
cusolverSpCcsreigvsi: device csrValA, device csrRowPtrA, device csrColIndA, device x0, device mu, device x
cusolverSpCcsrlsvchol: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpCcsrlsvqr: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpCcsrqrBufferInfoBatched: device csrVal, device csrRowPtr, device csrColInd
cusolverSpCcsrqrsvBatched: device csrValA, device csrRowPtrA, device csrColIndA, device b, device x, device pBuffer
cusolverSpDcsreigvsi: device csrValA, device csrRowPtrA, device csrColIndA, device x0, device mu, device x
cusolverSpDcsrlsvchol: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpDcsrlsvqr: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpDcsrqrBufferInfoBatched: device csrVal, device csrRowPtr, device csrColInd
cusolverSpDcsrqrsvBatched: device csrValA, device csrRowPtrA, device csrColIndA, device b, device x, device pBuffer
cusolverSpScsreigvsi: device csrValA, device csrRowPtrA, device csrColIndA, device x0, device mu, device x
cusolverSpScsrlsvchol: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpScsrlsvqr: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpScsrqrBufferInfoBatched: device csrVal, device csrRowPtr, device csrColInd
cusolverSpScsrqrsvBatched: device csrValA, device csrRowPtrA, device csrColIndA, device b, device x, device pBuffer
cusolverSpSetStream: stream streamId
cusolverSpXcsrqrAnalysisBatched: device csrRowPtrA, device csrColIndA
cusolverSpZcsreigvsi: device csrValA, device csrRowPtrA, device csrColIndA, device x0, device mu, device x
cusolverSpZcsrlsvchol: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpZcsrlsvqr: device csrVal, device csrRowPtr, device csrColInd, device b, device x
cusolverSpZcsrqrBufferInfoBatched: device csrVal, device csrRowPtr, device csrColInd
cusolverSpZcsrqrsvBatched: device csrValA, device csrRowPtrA, device csrColIndA, device b, device x, device pBuffer
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

"""hipBLAS and hipBLASLt: dense linear algebra.

Covers ROCm 6.4, ROCm 7.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

HIPBLASLT_COMPUTE_TYPE_INVALID = 0
HIPBLASLT_DATATYPE_INVALID = 255
HIPBLASLT_EPILOGUE_BGRADA = 256
HIPBLASLT_EPILOGUE_BGRADB = 512
HIPBLASLT_EPILOGUE_BIAS = 4
HIPBLASLT_EPILOGUE_CLAMP_AUX_BIAS_EXT = 131204
HIPBLASLT_EPILOGUE_CLAMP_AUX_EXT = 131200
HIPBLASLT_EPILOGUE_CLAMP_BIAS_EXT = 131076
HIPBLASLT_EPILOGUE_CLAMP_EXT = 131072
HIPBLASLT_EPILOGUE_DEFAULT = 1
HIPBLASLT_EPILOGUE_DGELU = 192
HIPBLASLT_EPILOGUE_DGELU_BGRAD = 208
HIPBLASLT_EPILOGUE_GELU = 32
HIPBLASLT_EPILOGUE_GELU_AUX = 160
HIPBLASLT_EPILOGUE_GELU_AUX_BIAS = 164
HIPBLASLT_EPILOGUE_GELU_BIAS = 36
HIPBLASLT_EPILOGUE_RELU = 2
HIPBLASLT_EPILOGUE_RELU_AUX = 130
HIPBLASLT_EPILOGUE_RELU_AUX_BIAS = 134
HIPBLASLT_EPILOGUE_RELU_BIAS = 6
HIPBLASLT_EPILOGUE_SIGMOID_BIAS_EXT = 262148
HIPBLASLT_EPILOGUE_SIGMOID_EXT = 262144
HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT = 65540
HIPBLASLT_EPILOGUE_SWISH_EXT = 65536
HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER = 14
HIPBLASLT_MATMUL_DESC_A_SCALE_MODE = 31
HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 5
HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 4
HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 3
HIPBLASLT_MATMUL_DESC_B_SCALE_MODE = 32
HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 6
HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT = 100
HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_B_EXT = 101
HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER = 7
HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER = 8
HIPBLASLT_MATMUL_DESC_EPILOGUE = 2
HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG0_EXT = 102
HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG1_EXT = 103
HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 12
HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22
HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 11
HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 10
HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 9
HIPBLASLT_MATMUL_DESC_MAX = 104
HIPBLASLT_MATMUL_DESC_POINTER_MODE = 13
HIPBLASLT_MATMUL_DESC_TRANSA = 0
HIPBLASLT_MATMUL_DESC_TRANSB = 1
HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F = 5
HIPBLASLT_MATMUL_MATRIX_SCALE_END = 6
HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3
HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F = 0
HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F = 4
HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3 = 1
HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2
HIPBLASLT_MATMUL_PREF_MAX = 2
HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1
HIPBLASLT_MATMUL_PREF_SEARCH_MODE = 0
HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 0
HIPBLASLT_MATRIX_LAYOUT_COLS = 5
HIPBLASLT_MATRIX_LAYOUT_LD = 6
HIPBLASLT_MATRIX_LAYOUT_ORDER = 3
HIPBLASLT_MATRIX_LAYOUT_ROWS = 4
HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 1
HIPBLASLT_MATRIX_LAYOUT_TYPE = 2
HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1
HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0
HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA = 2
HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB = 3
HIPBLASLT_OPERATION_INVALID = 0
HIPBLASLT_ORDER_COL = 0
HIPBLASLT_ORDER_COL16_4R16 = 100
HIPBLASLT_ORDER_COL16_4R2 = 103
HIPBLASLT_ORDER_COL16_4R4 = 102
HIPBLASLT_ORDER_COL16_4R8 = 101
HIPBLASLT_ORDER_ROW = 1
HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4
HIPBLASLT_POINTER_MODE_DEVICE = 1
HIPBLASLT_POINTER_MODE_HOST = 0
HIPBLASLT_VERSION_MAJOR = 1
HIPBLASLT_VERSION_MINOR = 2
HIPBLASLT_VERSION_PATCH = 2
HIPBLAS_ATOMICS_ALLOWED = 1
HIPBLAS_ATOMICS_NOT_ALLOWED = 0
HIPBLAS_COMPUTE_16F = 0
HIPBLAS_COMPUTE_16F_PEDANTIC = 1
HIPBLAS_COMPUTE_32F = 2
HIPBLAS_COMPUTE_32F_FAST_16BF = 5
HIPBLAS_COMPUTE_32F_FAST_16F = 4
HIPBLAS_COMPUTE_32F_FAST_8BF8F_FNUZ = 103
HIPBLAS_COMPUTE_32F_FAST_8BF_FNUZ = 101
HIPBLAS_COMPUTE_32F_FAST_8F8BF_FNUZ = 102
HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ = 100
HIPBLAS_COMPUTE_32F_FAST_TF32 = 6
HIPBLAS_COMPUTE_32F_PEDANTIC = 3
HIPBLAS_COMPUTE_32I = 9
HIPBLAS_COMPUTE_32I_PEDANTIC = 10
HIPBLAS_COMPUTE_64F = 7
HIPBLAS_COMPUTE_64F_PEDANTIC = 8
HIPBLAS_C_16B = 15
HIPBLAS_C_16F = 6
HIPBLAS_C_32F = 4
HIPBLAS_C_32I = 11
HIPBLAS_C_32U = 13
HIPBLAS_C_64F = 5
HIPBLAS_C_8I = 7
HIPBLAS_C_8U = 9
HIPBLAS_DATATYPE_INVALID = 31
HIPBLAS_DEFAULT_MATH = 0
HIPBLAS_DIAG_NON_UNIT = 131
HIPBLAS_DIAG_UNIT = 132
HIPBLAS_FILL_MODE_FULL = 123
HIPBLAS_FILL_MODE_LOWER = 122
HIPBLAS_FILL_MODE_UPPER = 121
HIPBLAS_GEMM_DEFAULT = 160
HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX = 8
HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL = 4
HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ = 16
HIPBLAS_GEMM_FLAGS_NONE = 0
HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY = 2
HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 4
HIPBLAS_OP_C = 113
HIPBLAS_OP_N = 111
HIPBLAS_OP_T = 112
HIPBLAS_PEDANTIC_MATH = 2
HIPBLAS_POINTER_MODE_DEVICE = 1
HIPBLAS_POINTER_MODE_HOST = 0
HIPBLAS_R_16B = 14
HIPBLAS_R_16F = 2
HIPBLAS_R_32F = 0
HIPBLAS_R_32I = 10
HIPBLAS_R_32U = 12
HIPBLAS_R_64F = 1
HIPBLAS_R_8I = 3
HIPBLAS_R_8U = 8
HIPBLAS_SIDE_BOTH = 143
HIPBLAS_SIDE_LEFT = 141
HIPBLAS_SIDE_RIGHT = 142
HIPBLAS_STATUS_ALLOC_FAILED = 2
HIPBLAS_STATUS_ARCH_MISMATCH = 8
HIPBLAS_STATUS_EXECUTION_FAILED = 5
HIPBLAS_STATUS_HANDLE_IS_NULLPTR = 9
HIPBLAS_STATUS_INTERNAL_ERROR = 6
HIPBLAS_STATUS_INVALID_ENUM = 10
HIPBLAS_STATUS_INVALID_VALUE = 3
HIPBLAS_STATUS_MAPPING_ERROR = 4
HIPBLAS_STATUS_NOT_INITIALIZED = 1
HIPBLAS_STATUS_NOT_SUPPORTED = 7
HIPBLAS_STATUS_SUCCESS = 0
HIPBLAS_STATUS_UNKNOWN = 11
HIPBLAS_TENSOR_OP_MATH = 5
HIPBLAS_TF32_TENSOR_OP_MATH = 3
HIPBLAS_XF32_XDL_MATH = 1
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
hipblasVersionMajor = 3
hipblasVersionMinor = 2
hipblasVersionPatch = 0
hipblaseVersionMinor = 2


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="HIPBLAS",
                title="hipBLAS",
                stem="hipblas",
                headers=("hipblas/hipblas.h", "hipblas/*-version.h", "hipblas-common/*.h"),
                remedy="Install ROCm's hipblas package, or set ROCM_PATH",
                linux=("libhipblas.so.3", "libhipblas.so.2"),
                windows=("hipblas.dll",),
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
            schema.Library(
                key="HIPBLASLT",
                title="hipBLASLt",
                stem="hipblaslt",
                headers=("hipblaslt/hipblaslt.h?", "hipblaslt/hipblaslt-ext-op.h?", "hipblaslt/*-version.h?"),
                remedy="Install ROCm's hipblaslt package, or set ROCM_PATH",
                linux=("libhipblaslt.so.1", "libhipblaslt.so.0"),
                windows=("hipblaslt.dll", "libhipblaslt.dll"),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_libraries*/lib", "_rocm_sdk_libraries*/bin", "_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                chosen_with="HIPBLAS",
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
                oldest=schema.Oldest(title="ROCm 6.1", older_files=("libhipblaslt.so.0.6",)),
            ),
        ),
        changes=(schema.Change(label="ROCm 7", library="HIPBLAS", since=schema.Since(symbol="hipblasSetWorkspace")),),
        variants="""
hipblasAxpyBatchedEx: 1
hipblasAxpyBatchedEx_64: 1
hipblasAxpyEx: 1
hipblasAxpyEx_64: 1
hipblasAxpyStridedBatchedEx: 1
hipblasAxpyStridedBatchedEx_64: 1
hipblasCaxpy: 1
hipblasCaxpyBatched: 1
hipblasCaxpyBatched_64: 1
hipblasCaxpyStridedBatched: 1
hipblasCaxpyStridedBatched_64: 1
hipblasCaxpy_64: 1
hipblasCcopy: 1
hipblasCcopyBatched: 1
hipblasCcopyBatched_64: 1
hipblasCcopyStridedBatched: 1
hipblasCcopyStridedBatched_64: 1
hipblasCcopy_64: 1
hipblasCdgmm: 1
hipblasCdgmmBatched: 1
hipblasCdgmmBatched_64: 1
hipblasCdgmmStridedBatched: 1
hipblasCdgmmStridedBatched_64: 1
hipblasCdgmm_64: 1
hipblasCdotc: 1
hipblasCdotcBatched: 1
hipblasCdotcBatched_64: 1
hipblasCdotcStridedBatched: 1
hipblasCdotcStridedBatched_64: 1
hipblasCdotc_64: 1
hipblasCdotu: 1
hipblasCdotuBatched: 1
hipblasCdotuBatched_64: 1
hipblasCdotuStridedBatched: 1
hipblasCdotuStridedBatched_64: 1
hipblasCdotu_64: 1
hipblasCgbmv: 1
hipblasCgbmvBatched: 1
hipblasCgbmvBatched_64: 1
hipblasCgbmvStridedBatched: 1
hipblasCgbmvStridedBatched_64: 1
hipblasCgbmv_64: 1
hipblasCgeam: 1
hipblasCgeamBatched: 1
hipblasCgeamBatched_64: 1
hipblasCgeamStridedBatched: 1
hipblasCgeamStridedBatched_64: 1
hipblasCgeam_64: 1
hipblasCgels: 1
hipblasCgelsBatched: 1
hipblasCgelsStridedBatched: 1
hipblasCgemm: 1
hipblasCgemmBatched: 1
hipblasCgemmBatched_64: 1
hipblasCgemmStridedBatched: 1
hipblasCgemmStridedBatched_64: 1
hipblasCgemm_64: 1
hipblasCgemv: 1
hipblasCgemvBatched: 1
hipblasCgemvBatched_64: 1
hipblasCgemvStridedBatched: 1
hipblasCgemvStridedBatched_64: 1
hipblasCgemv_64: 1
hipblasCgeqrf: 1
hipblasCgeqrfBatched: 1
hipblasCgeqrfStridedBatched: 1
hipblasCgerc: 1
hipblasCgercBatched: 1
hipblasCgercBatched_64: 1
hipblasCgercStridedBatched: 1
hipblasCgercStridedBatched_64: 1
hipblasCgerc_64: 1
hipblasCgeru: 1
hipblasCgeruBatched: 1
hipblasCgeruBatched_64: 1
hipblasCgeruStridedBatched: 1
hipblasCgeruStridedBatched_64: 1
hipblasCgeru_64: 1
hipblasCgetrf: 1
hipblasCgetrfBatched: 1
hipblasCgetrfStridedBatched: 1
hipblasCgetriBatched: 1
hipblasCgetrs: 1
hipblasCgetrsBatched: 1
hipblasCgetrsStridedBatched: 1
hipblasChbmv: 1
hipblasChbmvBatched: 1
hipblasChbmvBatched_64: 1
hipblasChbmvStridedBatched: 1
hipblasChbmvStridedBatched_64: 1
hipblasChbmv_64: 1
hipblasChemm: 1
hipblasChemmBatched: 1
hipblasChemmBatched_64: 1
hipblasChemmStridedBatched: 1
hipblasChemmStridedBatched_64: 1
hipblasChemm_64: 1
hipblasChemv: 1
hipblasChemvBatched: 1
hipblasChemvBatched_64: 1
hipblasChemvStridedBatched: 1
hipblasChemvStridedBatched_64: 1
hipblasChemv_64: 1
hipblasCher: 1
hipblasCher2: 1
hipblasCher2Batched: 1
hipblasCher2Batched_64: 1
hipblasCher2StridedBatched: 1
hipblasCher2StridedBatched_64: 1
hipblasCher2_64: 1
hipblasCher2k: 1
hipblasCher2kBatched: 1
hipblasCher2kBatched_64: 1
hipblasCher2kStridedBatched: 1
hipblasCher2kStridedBatched_64: 1
hipblasCher2k_64: 1
hipblasCherBatched: 1
hipblasCherBatched_64: 1
hipblasCherStridedBatched: 1
hipblasCherStridedBatched_64: 1
hipblasCher_64: 1
hipblasCherk: 1
hipblasCherkBatched: 1
hipblasCherkBatched_64: 1
hipblasCherkStridedBatched: 1
hipblasCherkStridedBatched_64: 1
hipblasCherk_64: 1
hipblasCherkx: 1
hipblasCherkxBatched: 1
hipblasCherkxBatched_64: 1
hipblasCherkxStridedBatched: 1
hipblasCherkxStridedBatched_64: 1
hipblasCherkx_64: 1
hipblasChpmv: 1
hipblasChpmvBatched: 1
hipblasChpmvBatched_64: 1
hipblasChpmvStridedBatched: 1
hipblasChpmvStridedBatched_64: 1
hipblasChpmv_64: 1
hipblasChpr: 1
hipblasChpr2: 1
hipblasChpr2Batched: 1
hipblasChpr2Batched_64: 1
hipblasChpr2StridedBatched: 1
hipblasChpr2StridedBatched_64: 1
hipblasChpr2_64: 1
hipblasChprBatched: 1
hipblasChprBatched_64: 1
hipblasChprStridedBatched: 1
hipblasChprStridedBatched_64: 1
hipblasChpr_64: 1
hipblasCrot: 1
hipblasCrotBatched: 1
hipblasCrotBatched_64: 1
hipblasCrotStridedBatched: 1
hipblasCrotStridedBatched_64: 1
hipblasCrot_64: 1
hipblasCrotg: 1
hipblasCrotgBatched: 1
hipblasCrotgBatched_64: 1
hipblasCrotgStridedBatched: 1
hipblasCrotgStridedBatched_64: 1
hipblasCrotg_64: 1
hipblasCscal: 1
hipblasCscalBatched: 1
hipblasCscalBatched_64: 1
hipblasCscalStridedBatched: 1
hipblasCscalStridedBatched_64: 1
hipblasCscal_64: 1
hipblasCspr: 1
hipblasCsprBatched: 1
hipblasCsprBatched_64: 1
hipblasCsprStridedBatched: 1
hipblasCsprStridedBatched_64: 1
hipblasCspr_64: 1
hipblasCsrot: 1
hipblasCsrotBatched: 1
hipblasCsrotBatched_64: 1
hipblasCsrotStridedBatched: 1
hipblasCsrotStridedBatched_64: 1
hipblasCsrot_64: 1
hipblasCsscal: 1
hipblasCsscalBatched: 1
hipblasCsscalBatched_64: 1
hipblasCsscalStridedBatched: 1
hipblasCsscalStridedBatched_64: 1
hipblasCsscal_64: 1
hipblasCswap: 1
hipblasCswapBatched: 1
hipblasCswapBatched_64: 1
hipblasCswapStridedBatched: 1
hipblasCswapStridedBatched_64: 1
hipblasCswap_64: 1
hipblasCsymm: 1
hipblasCsymmBatched: 1
hipblasCsymmBatched_64: 1
hipblasCsymmStridedBatched: 1
hipblasCsymmStridedBatched_64: 1
hipblasCsymm_64: 1
hipblasCsymv: 1
hipblasCsymvBatched: 1
hipblasCsymvBatched_64: 1
hipblasCsymvStridedBatched: 1
hipblasCsymvStridedBatched_64: 1
hipblasCsymv_64: 1
hipblasCsyr: 1
hipblasCsyr2: 1
hipblasCsyr2Batched: 1
hipblasCsyr2Batched_64: 1
hipblasCsyr2StridedBatched: 1
hipblasCsyr2StridedBatched_64: 1
hipblasCsyr2_64: 1
hipblasCsyr2k: 1
hipblasCsyr2kBatched: 1
hipblasCsyr2kBatched_64: 1
hipblasCsyr2kStridedBatched: 1
hipblasCsyr2kStridedBatched_64: 1
hipblasCsyr2k_64: 1
hipblasCsyrBatched: 1
hipblasCsyrBatched_64: 1
hipblasCsyrStridedBatched: 1
hipblasCsyrStridedBatched_64: 1
hipblasCsyr_64: 1
hipblasCsyrk: 1
hipblasCsyrkBatched: 1
hipblasCsyrkBatched_64: 1
hipblasCsyrkStridedBatched: 1
hipblasCsyrkStridedBatched_64: 1
hipblasCsyrk_64: 1
hipblasCsyrkx: 1
hipblasCsyrkxBatched: 1
hipblasCsyrkxBatched_64: 1
hipblasCsyrkxStridedBatched: 1
hipblasCsyrkxStridedBatched_64: 1
hipblasCsyrkx_64: 1
hipblasCtbmv: 1
hipblasCtbmvBatched: 1
hipblasCtbmvBatched_64: 1
hipblasCtbmvStridedBatched: 1
hipblasCtbmvStridedBatched_64: 1
hipblasCtbmv_64: 1
hipblasCtbsv: 1
hipblasCtbsvBatched: 1
hipblasCtbsvBatched_64: 1
hipblasCtbsvStridedBatched: 1
hipblasCtbsvStridedBatched_64: 1
hipblasCtbsv_64: 1
hipblasCtpmv: 1
hipblasCtpmvBatched: 1
hipblasCtpmvBatched_64: 1
hipblasCtpmvStridedBatched: 1
hipblasCtpmvStridedBatched_64: 1
hipblasCtpmv_64: 1
hipblasCtpsv: 1
hipblasCtpsvBatched: 1
hipblasCtpsvBatched_64: 1
hipblasCtpsvStridedBatched: 1
hipblasCtpsvStridedBatched_64: 1
hipblasCtpsv_64: 1
hipblasCtrmm: 1
hipblasCtrmmBatched: 1
hipblasCtrmmBatched_64: 1
hipblasCtrmmStridedBatched: 1
hipblasCtrmmStridedBatched_64: 1
hipblasCtrmm_64: 1
hipblasCtrmv: 1
hipblasCtrmvBatched: 1
hipblasCtrmvBatched_64: 1
hipblasCtrmvStridedBatched: 1
hipblasCtrmvStridedBatched_64: 1
hipblasCtrmv_64: 1
hipblasCtrsm: 1
hipblasCtrsmBatched: 1
hipblasCtrsmBatched_64: 1
hipblasCtrsmStridedBatched: 1
hipblasCtrsmStridedBatched_64: 1
hipblasCtrsm_64: 1
hipblasCtrsv: 1
hipblasCtrsvBatched: 1
hipblasCtrsvBatched_64: 1
hipblasCtrsvStridedBatched: 1
hipblasCtrsvStridedBatched_64: 1
hipblasCtrsv_64: 1
hipblasCtrtri: 1
hipblasCtrtriBatched: 1
hipblasCtrtriStridedBatched: 1
hipblasDotBatchedEx: 1
hipblasDotBatchedEx_64: 1
hipblasDotEx: 1
hipblasDotEx_64: 1
hipblasDotStridedBatchedEx: 1
hipblasDotStridedBatchedEx_64: 1
hipblasDotcBatchedEx: 1
hipblasDotcBatchedEx_64: 1
hipblasDotcEx: 1
hipblasDotcEx_64: 1
hipblasDotcStridedBatchedEx: 1
hipblasDotcStridedBatchedEx_64: 1
hipblasDzasum: 1
hipblasDzasumBatched: 1
hipblasDzasumBatched_64: 1
hipblasDzasumStridedBatched: 1
hipblasDzasumStridedBatched_64: 1
hipblasDzasum_64: 1
hipblasDznrm2: 1
hipblasDznrm2Batched: 1
hipblasDznrm2Batched_64: 1
hipblasDznrm2StridedBatched: 1
hipblasDznrm2StridedBatched_64: 1
hipblasDznrm2_64: 1
hipblasGemmBatchedEx: 1
hipblasGemmBatchedExWithFlags: 1
hipblasGemmBatchedExWithFlags_64: 1
hipblasGemmBatchedEx_64: 1
hipblasGemmEx: 1
hipblasGemmExWithFlags: 1
hipblasGemmExWithFlags_64: 1
hipblasGemmEx_64: 1
hipblasGemmStridedBatchedEx: 1
hipblasGemmStridedBatchedExWithFlags: 1
hipblasGemmStridedBatchedExWithFlags_64: 1
hipblasGemmStridedBatchedEx_64: 1
hipblasIcamax: 1
hipblasIcamaxBatched: 1
hipblasIcamaxBatched_64: 1
hipblasIcamaxStridedBatched: 1
hipblasIcamaxStridedBatched_64: 1
hipblasIcamax_64: 1
hipblasIcamin: 1
hipblasIcaminBatched: 1
hipblasIcaminBatched_64: 1
hipblasIcaminStridedBatched: 1
hipblasIcaminStridedBatched_64: 1
hipblasIcamin_64: 1
hipblasIzamax: 1
hipblasIzamaxBatched: 1
hipblasIzamaxBatched_64: 1
hipblasIzamaxStridedBatched: 1
hipblasIzamaxStridedBatched_64: 1
hipblasIzamax_64: 1
hipblasIzamin: 1
hipblasIzaminBatched: 1
hipblasIzaminBatched_64: 1
hipblasIzaminStridedBatched: 1
hipblasIzaminStridedBatched_64: 1
hipblasIzamin_64: 1
hipblasNrm2BatchedEx: 1
hipblasNrm2BatchedEx_64: 1
hipblasNrm2Ex: 1
hipblasNrm2Ex_64: 1
hipblasNrm2StridedBatchedEx: 1
hipblasNrm2StridedBatchedEx_64: 1
hipblasRotBatchedEx: 1
hipblasRotBatchedEx_64: 1
hipblasRotEx: 1
hipblasRotEx_64: 1
hipblasRotStridedBatchedEx: 1
hipblasRotStridedBatchedEx_64: 1
hipblasScalBatchedEx: 1
hipblasScalBatchedEx_64: 1
hipblasScalEx: 1
hipblasScalEx_64: 1
hipblasScalStridedBatchedEx: 1
hipblasScalStridedBatchedEx_64: 1
hipblasScasum: 1
hipblasScasumBatched: 1
hipblasScasumBatched_64: 1
hipblasScasumStridedBatched: 1
hipblasScasumStridedBatched_64: 1
hipblasScasum_64: 1
hipblasScnrm2: 1
hipblasScnrm2Batched: 1
hipblasScnrm2Batched_64: 1
hipblasScnrm2StridedBatched: 1
hipblasScnrm2StridedBatched_64: 1
hipblasScnrm2_64: 1
hipblasTrsmBatchedEx: 1
hipblasTrsmEx: 1
hipblasTrsmStridedBatchedEx: 1
hipblasZaxpy: 1
hipblasZaxpyBatched: 1
hipblasZaxpyBatched_64: 1
hipblasZaxpyStridedBatched: 1
hipblasZaxpyStridedBatched_64: 1
hipblasZaxpy_64: 1
hipblasZcopy: 1
hipblasZcopyBatched: 1
hipblasZcopyBatched_64: 1
hipblasZcopyStridedBatched: 1
hipblasZcopyStridedBatched_64: 1
hipblasZcopy_64: 1
hipblasZdgmm: 1
hipblasZdgmmBatched: 1
hipblasZdgmmBatched_64: 1
hipblasZdgmmStridedBatched: 1
hipblasZdgmmStridedBatched_64: 1
hipblasZdgmm_64: 1
hipblasZdotc: 1
hipblasZdotcBatched: 1
hipblasZdotcBatched_64: 1
hipblasZdotcStridedBatched: 1
hipblasZdotcStridedBatched_64: 1
hipblasZdotc_64: 1
hipblasZdotu: 1
hipblasZdotuBatched: 1
hipblasZdotuBatched_64: 1
hipblasZdotuStridedBatched: 1
hipblasZdotuStridedBatched_64: 1
hipblasZdotu_64: 1
hipblasZdrot: 1
hipblasZdrotBatched: 1
hipblasZdrotBatched_64: 1
hipblasZdrotStridedBatched: 1
hipblasZdrotStridedBatched_64: 1
hipblasZdrot_64: 1
hipblasZdscal: 1
hipblasZdscalBatched: 1
hipblasZdscalBatched_64: 1
hipblasZdscalStridedBatched: 1
hipblasZdscalStridedBatched_64: 1
hipblasZdscal_64: 1
hipblasZgbmv: 1
hipblasZgbmvBatched: 1
hipblasZgbmvBatched_64: 1
hipblasZgbmvStridedBatched: 1
hipblasZgbmvStridedBatched_64: 1
hipblasZgbmv_64: 1
hipblasZgeam: 1
hipblasZgeamBatched: 1
hipblasZgeamBatched_64: 1
hipblasZgeamStridedBatched: 1
hipblasZgeamStridedBatched_64: 1
hipblasZgeam_64: 1
hipblasZgels: 1
hipblasZgelsBatched: 1
hipblasZgelsStridedBatched: 1
hipblasZgemm: 1
hipblasZgemmBatched: 1
hipblasZgemmBatched_64: 1
hipblasZgemmStridedBatched: 1
hipblasZgemmStridedBatched_64: 1
hipblasZgemm_64: 1
hipblasZgemv: 1
hipblasZgemvBatched: 1
hipblasZgemvBatched_64: 1
hipblasZgemvStridedBatched: 1
hipblasZgemvStridedBatched_64: 1
hipblasZgemv_64: 1
hipblasZgeqrf: 1
hipblasZgeqrfBatched: 1
hipblasZgeqrfStridedBatched: 1
hipblasZgerc: 1
hipblasZgercBatched: 1
hipblasZgercBatched_64: 1
hipblasZgercStridedBatched: 1
hipblasZgercStridedBatched_64: 1
hipblasZgerc_64: 1
hipblasZgeru: 1
hipblasZgeruBatched: 1
hipblasZgeruBatched_64: 1
hipblasZgeruStridedBatched: 1
hipblasZgeruStridedBatched_64: 1
hipblasZgeru_64: 1
hipblasZgetrf: 1
hipblasZgetrfBatched: 1
hipblasZgetrfStridedBatched: 1
hipblasZgetriBatched: 1
hipblasZgetrs: 1
hipblasZgetrsBatched: 1
hipblasZgetrsStridedBatched: 1
hipblasZhbmv: 1
hipblasZhbmvBatched: 1
hipblasZhbmvBatched_64: 1
hipblasZhbmvStridedBatched: 1
hipblasZhbmvStridedBatched_64: 1
hipblasZhbmv_64: 1
hipblasZhemm: 1
hipblasZhemmBatched: 1
hipblasZhemmBatched_64: 1
hipblasZhemmStridedBatched: 1
hipblasZhemmStridedBatched_64: 1
hipblasZhemm_64: 1
hipblasZhemv: 1
hipblasZhemvBatched: 1
hipblasZhemvBatched_64: 1
hipblasZhemvStridedBatched: 1
hipblasZhemvStridedBatched_64: 1
hipblasZhemv_64: 1
hipblasZher: 1
hipblasZher2: 1
hipblasZher2Batched: 1
hipblasZher2Batched_64: 1
hipblasZher2StridedBatched: 1
hipblasZher2StridedBatched_64: 1
hipblasZher2_64: 1
hipblasZher2k: 1
hipblasZher2kBatched: 1
hipblasZher2kBatched_64: 1
hipblasZher2kStridedBatched: 1
hipblasZher2kStridedBatched_64: 1
hipblasZher2k_64: 1
hipblasZherBatched: 1
hipblasZherBatched_64: 1
hipblasZherStridedBatched: 1
hipblasZherStridedBatched_64: 1
hipblasZher_64: 1
hipblasZherk: 1
hipblasZherkBatched: 1
hipblasZherkBatched_64: 1
hipblasZherkStridedBatched: 1
hipblasZherkStridedBatched_64: 1
hipblasZherk_64: 1
hipblasZherkx: 1
hipblasZherkxBatched: 1
hipblasZherkxBatched_64: 1
hipblasZherkxStridedBatched: 1
hipblasZherkxStridedBatched_64: 1
hipblasZherkx_64: 1
hipblasZhpmv: 1
hipblasZhpmvBatched: 1
hipblasZhpmvBatched_64: 1
hipblasZhpmvStridedBatched: 1
hipblasZhpmvStridedBatched_64: 1
hipblasZhpmv_64: 1
hipblasZhpr: 1
hipblasZhpr2: 1
hipblasZhpr2Batched: 1
hipblasZhpr2Batched_64: 1
hipblasZhpr2StridedBatched: 1
hipblasZhpr2StridedBatched_64: 1
hipblasZhpr2_64: 1
hipblasZhprBatched: 1
hipblasZhprBatched_64: 1
hipblasZhprStridedBatched: 1
hipblasZhprStridedBatched_64: 1
hipblasZhpr_64: 1
hipblasZrot: 1
hipblasZrotBatched: 1
hipblasZrotBatched_64: 1
hipblasZrotStridedBatched: 1
hipblasZrotStridedBatched_64: 1
hipblasZrot_64: 1
hipblasZrotg: 1
hipblasZrotgBatched: 1
hipblasZrotgBatched_64: 1
hipblasZrotgStridedBatched: 1
hipblasZrotgStridedBatched_64: 1
hipblasZrotg_64: 1
hipblasZscal: 1
hipblasZscalBatched: 1
hipblasZscalBatched_64: 1
hipblasZscalStridedBatched: 1
hipblasZscalStridedBatched_64: 1
hipblasZscal_64: 1
hipblasZspr: 1
hipblasZsprBatched: 1
hipblasZsprBatched_64: 1
hipblasZsprStridedBatched: 1
hipblasZsprStridedBatched_64: 1
hipblasZspr_64: 1
hipblasZswap: 1
hipblasZswapBatched: 1
hipblasZswapBatched_64: 1
hipblasZswapStridedBatched: 1
hipblasZswapStridedBatched_64: 1
hipblasZswap_64: 1
hipblasZsymm: 1
hipblasZsymmBatched: 1
hipblasZsymmBatched_64: 1
hipblasZsymmStridedBatched: 1
hipblasZsymmStridedBatched_64: 1
hipblasZsymm_64: 1
hipblasZsymv: 1
hipblasZsymvBatched: 1
hipblasZsymvBatched_64: 1
hipblasZsymvStridedBatched: 1
hipblasZsymvStridedBatched_64: 1
hipblasZsymv_64: 1
hipblasZsyr: 1
hipblasZsyr2: 1
hipblasZsyr2Batched: 1
hipblasZsyr2Batched_64: 1
hipblasZsyr2StridedBatched: 1
hipblasZsyr2StridedBatched_64: 1
hipblasZsyr2_64: 1
hipblasZsyr2k: 1
hipblasZsyr2kBatched: 1
hipblasZsyr2kBatched_64: 1
hipblasZsyr2kStridedBatched: 1
hipblasZsyr2kStridedBatched_64: 1
hipblasZsyr2k_64: 1
hipblasZsyrBatched: 1
hipblasZsyrBatched_64: 1
hipblasZsyrStridedBatched: 1
hipblasZsyrStridedBatched_64: 1
hipblasZsyr_64: 1
hipblasZsyrk: 1
hipblasZsyrkBatched: 1
hipblasZsyrkBatched_64: 1
hipblasZsyrkStridedBatched: 1
hipblasZsyrkStridedBatched_64: 1
hipblasZsyrk_64: 1
hipblasZsyrkx: 1
hipblasZsyrkxBatched: 1
hipblasZsyrkxBatched_64: 1
hipblasZsyrkxStridedBatched: 1
hipblasZsyrkxStridedBatched_64: 1
hipblasZsyrkx_64: 1
hipblasZtbmv: 1
hipblasZtbmvBatched: 1
hipblasZtbmvBatched_64: 1
hipblasZtbmvStridedBatched: 1
hipblasZtbmvStridedBatched_64: 1
hipblasZtbmv_64: 1
hipblasZtbsv: 1
hipblasZtbsvBatched: 1
hipblasZtbsvBatched_64: 1
hipblasZtbsvStridedBatched: 1
hipblasZtbsvStridedBatched_64: 1
hipblasZtbsv_64: 1
hipblasZtpmv: 1
hipblasZtpmvBatched: 1
hipblasZtpmvBatched_64: 1
hipblasZtpmvStridedBatched: 1
hipblasZtpmvStridedBatched_64: 1
hipblasZtpmv_64: 1
hipblasZtpsv: 1
hipblasZtpsvBatched: 1
hipblasZtpsvBatched_64: 1
hipblasZtpsvStridedBatched: 1
hipblasZtpsvStridedBatched_64: 1
hipblasZtpsv_64: 1
hipblasZtrmm: 1
hipblasZtrmmBatched: 1
hipblasZtrmmBatched_64: 1
hipblasZtrmmStridedBatched: 1
hipblasZtrmmStridedBatched_64: 1
hipblasZtrmm_64: 1
hipblasZtrmv: 1
hipblasZtrmvBatched: 1
hipblasZtrmvBatched_64: 1
hipblasZtrmvStridedBatched: 1
hipblasZtrmvStridedBatched_64: 1
hipblasZtrmv_64: 1
hipblasZtrsm: 1
hipblasZtrsmBatched: 1
hipblasZtrsmBatched_64: 1
hipblasZtrsmStridedBatched: 1
hipblasZtrsmStridedBatched_64: 1
hipblasZtrsm_64: 1
hipblasZtrsv: 1
hipblasZtrsvBatched: 1
hipblasZtrsvBatched_64: 1
hipblasZtrsvStridedBatched: 1
hipblasZtrsvStridedBatched_64: 1
hipblasZtrsv_64: 1
hipblasZtrtri: 1
hipblasZtrtriBatched: 1
hipblasZtrtriStridedBatched: 1
""",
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
hipblasAtomicsMode_t__enumvalues:
    HIPBLAS_ATOMICS_*
    NOT_ALLOWED
    ALLOWED
hipblasComputeType_t__enumvalues:
    HIPBLAS_COMPUTE_*
    16F
    16F_PEDANTIC
    32F
    32F_PEDANTIC
    32F_FAST_16F
    32F_FAST_16BF
    32F_FAST_TF32
    64F
    64F_PEDANTIC
    32I
    32I_PEDANTIC
    32F_FAST_8F_FNUZ
    32F_FAST_8BF_FNUZ
    32F_FAST_8F8BF_FNUZ
    32F_FAST_8BF8F_FNUZ
hipblasDiagType_t__enumvalues:
    HIPBLAS_DIAG_*
    NON_UNIT
    UNIT
hipblasFillMode_t__enumvalues:
    HIPBLAS_FILL_MODE_*
    UPPER
    LOWER
    FULL
hipblasGemmAlgo_t__enumvalues:
    HIPBLAS_GEMM_*
    DEFAULT
hipblasGemmFlags_t__enumvalues:
    HIPBLAS_GEMM_FLAGS_*
    NONE
    USE_CU_EFFICIENCY
    FP16_ALT_IMPL
    CHECK_SOLUTION_INDEX
    FP16_ALT_IMPL_RNZ
hipblasLtEpilogue_t__enumvalues:
    HIPBLASLT_EPILOGUE_*
    DEFAULT
    RELU
    BIAS
    RELU_BIAS
    GELU
    GELU_BIAS
    RELU_AUX
    RELU_AUX_BIAS
    GELU_AUX
    GELU_AUX_BIAS
    DGELU
    DGELU_BGRAD
    BGRADA
    BGRADB
    SWISH_EXT
    SWISH_BIAS_EXT
    CLAMP_EXT
    CLAMP_BIAS_EXT
    CLAMP_AUX_EXT
    CLAMP_AUX_BIAS_EXT
    SIGMOID_EXT
    SIGMOID_BIAS_EXT
hipblasLtMatmulDescAttributes_t__enumvalues:
    HIPBLASLT_MATMUL_DESC_*
    TRANSA
    TRANSB
    EPILOGUE
    BIAS_POINTER
    BIAS_DATA_TYPE
    A_SCALE_POINTER
    B_SCALE_POINTER
    C_SCALE_POINTER
    D_SCALE_POINTER
    EPILOGUE_AUX_SCALE_POINTER
    EPILOGUE_AUX_POINTER
    EPILOGUE_AUX_LD
    EPILOGUE_AUX_BATCH_STRIDE
    POINTER_MODE
    AMAX_D_POINTER
    EPILOGUE_AUX_DATA_TYPE
    A_SCALE_MODE
    B_SCALE_MODE
    COMPUTE_INPUT_TYPE_A_EXT
    COMPUTE_INPUT_TYPE_B_EXT
    EPILOGUE_ACT_ARG0_EXT
    EPILOGUE_ACT_ARG1_EXT
    MAX
hipblasLtMatmulMatrixScale_t__enumvalues:
    HIPBLASLT_MATMUL_MATRIX_SCALE_*
    SCALAR_32F
    VEC16_UE4M3
    VEC32_UE8M0
    OUTER_VEC_32F
    VEC128_32F
    BLK128x128_32F
    END
hipblasLtMatmulPreferenceAttributes_t__enumvalues:
    HIPBLASLT_MATMUL_PREF_*
    SEARCH_MODE
    MAX_WORKSPACE_BYTES
    MAX
hipblasLtMatrixLayoutAttribute_t__enumvalues:
    HIPBLASLT_MATRIX_LAYOUT_*
    BATCH_COUNT
    STRIDED_BATCH_OFFSET
    TYPE
    ORDER
    ROWS
    COLS
    LD
hipblasLtMatrixTransformDescAttributes_t__enumvalues:
    HIPBLASLT_MATRIX_TRANSFORM_DESC_*
    SCALE_TYPE
    POINTER_MODE
    TRANSA
    TRANSB
hipblasLtOrder_t__enumvalues:
    HIPBLASLT_ORDER_*
    COL
    ROW
    COL16_4R16
    COL16_4R8
    COL16_4R4
    COL16_4R2
hipblasLtPointerMode_t__enumvalues:
    HIPBLASLT_POINTER_MODE_*
    HOST
    DEVICE
    ALPHA_DEVICE_VECTOR_BETA_HOST
hipblasMath_t__enumvalues:
    HIPBLAS_*
    DEFAULT_MATH
    XF32_XDL_MATH
    PEDANTIC_MATH
    TF32_TENSOR_OP_MATH
    MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
    TENSOR_OP_MATH
hipblasOperation_t__enumvalues:
    HIPBLAS_OP_*
    N
    T
    C
hipblasPointerMode_t__enumvalues:
    HIPBLAS_POINTER_MODE_*
    HOST
    DEVICE
hipblasSideMode_t__enumvalues:
    HIPBLAS_SIDE_*
    LEFT
    RIGHT
    BOTH
hipblasStatus_t__enumvalues:
    HIPBLAS_STATUS_*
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
""",
        aliases="""
hipComplex: hipFloatComplex
hipDataType: unsigned int
hipDoubleComplex: struct_hipDoubleComplex
hipFloatComplex: struct_hipFloatComplex
hipStream_t: struct_ihipStream_t*
hipblasAtomicsMode_t: unsigned int
hipblasAxpyBatchedEx@1: hipblasAxpyBatchedEx_v2
hipblasAxpyBatchedEx_64@1: hipblasAxpyBatchedEx_v2_64
hipblasAxpyEx@1: hipblasAxpyEx_v2
hipblasAxpyEx_64@1: hipblasAxpyEx_v2_64
hipblasAxpyStridedBatchedEx@1: hipblasAxpyStridedBatchedEx_v2
hipblasAxpyStridedBatchedEx_64@1: hipblasAxpyStridedBatchedEx_v2_64
hipblasBfloat16: struct_hipblasBfloat16
hipblasCaxpy@1: hipblasCaxpy_v2
hipblasCaxpyBatched@1: hipblasCaxpyBatched_v2
hipblasCaxpyBatched_64@1: hipblasCaxpyBatched_v2_64
hipblasCaxpyStridedBatched@1: hipblasCaxpyStridedBatched_v2
hipblasCaxpyStridedBatched_64@1: hipblasCaxpyStridedBatched_v2_64
hipblasCaxpy_64@1: hipblasCaxpy_v2_64
hipblasCcopy@1: hipblasCcopy_v2
hipblasCcopyBatched@1: hipblasCcopyBatched_v2
hipblasCcopyBatched_64@1: hipblasCcopyBatched_v2_64
hipblasCcopyStridedBatched@1: hipblasCcopyStridedBatched_v2
hipblasCcopyStridedBatched_64@1: hipblasCcopyStridedBatched_v2_64
hipblasCcopy_64@1: hipblasCcopy_v2_64
hipblasCdgmm@1: hipblasCdgmm_v2
hipblasCdgmmBatched@1: hipblasCdgmmBatched_v2
hipblasCdgmmBatched_64@1: hipblasCdgmmBatched_v2_64
hipblasCdgmmStridedBatched@1: hipblasCdgmmStridedBatched_v2
hipblasCdgmmStridedBatched_64@1: hipblasCdgmmStridedBatched_v2_64
hipblasCdgmm_64@1: hipblasCdgmm_v2_64
hipblasCdotc@1: hipblasCdotc_v2
hipblasCdotcBatched@1: hipblasCdotcBatched_v2
hipblasCdotcBatched_64@1: hipblasCdotcBatched_v2_64
hipblasCdotcStridedBatched@1: hipblasCdotcStridedBatched_v2
hipblasCdotcStridedBatched_64@1: hipblasCdotcStridedBatched_v2_64
hipblasCdotc_64@1: hipblasCdotc_v2_64
hipblasCdotu@1: hipblasCdotu_v2
hipblasCdotuBatched@1: hipblasCdotuBatched_v2
hipblasCdotuBatched_64@1: hipblasCdotuBatched_v2_64
hipblasCdotuStridedBatched@1: hipblasCdotuStridedBatched_v2
hipblasCdotuStridedBatched_64@1: hipblasCdotuStridedBatched_v2_64
hipblasCdotu_64@1: hipblasCdotu_v2_64
hipblasCgbmv@1: hipblasCgbmv_v2
hipblasCgbmvBatched@1: hipblasCgbmvBatched_v2
hipblasCgbmvBatched_64@1: hipblasCgbmvBatched_v2_64
hipblasCgbmvStridedBatched@1: hipblasCgbmvStridedBatched_v2
hipblasCgbmvStridedBatched_64@1: hipblasCgbmvStridedBatched_v2_64
hipblasCgbmv_64@1: hipblasCgbmv_v2_64
hipblasCgeam@1: hipblasCgeam_v2
hipblasCgeamBatched@1: hipblasCgeamBatched_v2
hipblasCgeamBatched_64@1: hipblasCgeamBatched_v2_64
hipblasCgeamStridedBatched@1: hipblasCgeamStridedBatched_v2
hipblasCgeamStridedBatched_64@1: hipblasCgeamStridedBatched_v2_64
hipblasCgeam_64@1: hipblasCgeam_v2_64
hipblasCgels@1: hipblasCgels_v2
hipblasCgelsBatched@1: hipblasCgelsBatched_v2
hipblasCgelsStridedBatched@1: hipblasCgelsStridedBatched_v2
hipblasCgemm@1: hipblasCgemm_v2
hipblasCgemmBatched@1: hipblasCgemmBatched_v2
hipblasCgemmBatched_64@1: hipblasCgemmBatched_v2_64
hipblasCgemmStridedBatched@1: hipblasCgemmStridedBatched_v2
hipblasCgemmStridedBatched_64@1: hipblasCgemmStridedBatched_v2_64
hipblasCgemm_64@1: hipblasCgemm_v2_64
hipblasCgemv@1: hipblasCgemv_v2
hipblasCgemvBatched@1: hipblasCgemvBatched_v2
hipblasCgemvBatched_64@1: hipblasCgemvBatched_v2_64
hipblasCgemvStridedBatched@1: hipblasCgemvStridedBatched_v2
hipblasCgemvStridedBatched_64@1: hipblasCgemvStridedBatched_v2_64
hipblasCgemv_64@1: hipblasCgemv_v2_64
hipblasCgeqrf@1: hipblasCgeqrf_v2
hipblasCgeqrfBatched@1: hipblasCgeqrfBatched_v2
hipblasCgeqrfStridedBatched@1: hipblasCgeqrfStridedBatched_v2
hipblasCgerc@1: hipblasCgerc_v2
hipblasCgercBatched@1: hipblasCgercBatched_v2
hipblasCgercBatched_64@1: hipblasCgercBatched_v2_64
hipblasCgercStridedBatched@1: hipblasCgercStridedBatched_v2
hipblasCgercStridedBatched_64@1: hipblasCgercStridedBatched_v2_64
hipblasCgerc_64@1: hipblasCgerc_v2_64
hipblasCgeru@1: hipblasCgeru_v2
hipblasCgeruBatched@1: hipblasCgeruBatched_v2
hipblasCgeruBatched_64@1: hipblasCgeruBatched_v2_64
hipblasCgeruStridedBatched@1: hipblasCgeruStridedBatched_v2
hipblasCgeruStridedBatched_64@1: hipblasCgeruStridedBatched_v2_64
hipblasCgeru_64@1: hipblasCgeru_v2_64
hipblasCgetrf@1: hipblasCgetrf_v2
hipblasCgetrfBatched@1: hipblasCgetrfBatched_v2
hipblasCgetrfStridedBatched@1: hipblasCgetrfStridedBatched_v2
hipblasCgetriBatched@1: hipblasCgetriBatched_v2
hipblasCgetrs@1: hipblasCgetrs_v2
hipblasCgetrsBatched@1: hipblasCgetrsBatched_v2
hipblasCgetrsStridedBatched@1: hipblasCgetrsStridedBatched_v2
hipblasChbmv@1: hipblasChbmv_v2
hipblasChbmvBatched@1: hipblasChbmvBatched_v2
hipblasChbmvBatched_64@1: hipblasChbmvBatched_v2_64
hipblasChbmvStridedBatched@1: hipblasChbmvStridedBatched_v2
hipblasChbmvStridedBatched_64@1: hipblasChbmvStridedBatched_v2_64
hipblasChbmv_64@1: hipblasChbmv_v2_64
hipblasChemm@1: hipblasChemm_v2
hipblasChemmBatched@1: hipblasChemmBatched_v2
hipblasChemmBatched_64@1: hipblasChemmBatched_v2_64
hipblasChemmStridedBatched@1: hipblasChemmStridedBatched_v2
hipblasChemmStridedBatched_64@1: hipblasChemmStridedBatched_v2_64
hipblasChemm_64@1: hipblasChemm_v2_64
hipblasChemv@1: hipblasChemv_v2
hipblasChemvBatched@1: hipblasChemvBatched_v2
hipblasChemvBatched_64@1: hipblasChemvBatched_v2_64
hipblasChemvStridedBatched@1: hipblasChemvStridedBatched_v2
hipblasChemvStridedBatched_64@1: hipblasChemvStridedBatched_v2_64
hipblasChemv_64@1: hipblasChemv_v2_64
hipblasCher2@1: hipblasCher2_v2
hipblasCher2Batched@1: hipblasCher2Batched_v2
hipblasCher2Batched_64@1: hipblasCher2Batched_v2_64
hipblasCher2StridedBatched@1: hipblasCher2StridedBatched_v2
hipblasCher2StridedBatched_64@1: hipblasCher2StridedBatched_v2_64
hipblasCher2_64@1: hipblasCher2_v2_64
hipblasCher2k@1: hipblasCher2k_v2
hipblasCher2kBatched@1: hipblasCher2kBatched_v2
hipblasCher2kBatched_64@1: hipblasCher2kBatched_v2_64
hipblasCher2kStridedBatched@1: hipblasCher2kStridedBatched_v2
hipblasCher2kStridedBatched_64@1: hipblasCher2kStridedBatched_v2_64
hipblasCher2k_64@1: hipblasCher2k_v2_64
hipblasCher@1: hipblasCher_v2
hipblasCherBatched@1: hipblasCherBatched_v2
hipblasCherBatched_64@1: hipblasCherBatched_v2_64
hipblasCherStridedBatched@1: hipblasCherStridedBatched_v2
hipblasCherStridedBatched_64@1: hipblasCherStridedBatched_v2_64
hipblasCher_64@1: hipblasCher_v2_64
hipblasCherk@1: hipblasCherk_v2
hipblasCherkBatched@1: hipblasCherkBatched_v2
hipblasCherkBatched_64@1: hipblasCherkBatched_v2_64
hipblasCherkStridedBatched@1: hipblasCherkStridedBatched_v2
hipblasCherkStridedBatched_64@1: hipblasCherkStridedBatched_v2_64
hipblasCherk_64@1: hipblasCherk_v2_64
hipblasCherkx@1: hipblasCherkx_v2
hipblasCherkxBatched@1: hipblasCherkxBatched_v2
hipblasCherkxBatched_64@1: hipblasCherkxBatched_v2_64
hipblasCherkxStridedBatched@1: hipblasCherkxStridedBatched_v2
hipblasCherkxStridedBatched_64@1: hipblasCherkxStridedBatched_v2_64
hipblasCherkx_64@1: hipblasCherkx_v2_64
hipblasChpmv@1: hipblasChpmv_v2
hipblasChpmvBatched@1: hipblasChpmvBatched_v2
hipblasChpmvBatched_64@1: hipblasChpmvBatched_v2_64
hipblasChpmvStridedBatched@1: hipblasChpmvStridedBatched_v2
hipblasChpmvStridedBatched_64@1: hipblasChpmvStridedBatched_v2_64
hipblasChpmv_64@1: hipblasChpmv_v2_64
hipblasChpr2@1: hipblasChpr2_v2
hipblasChpr2Batched@1: hipblasChpr2Batched_v2
hipblasChpr2Batched_64@1: hipblasChpr2Batched_v2_64
hipblasChpr2StridedBatched@1: hipblasChpr2StridedBatched_v2
hipblasChpr2StridedBatched_64@1: hipblasChpr2StridedBatched_v2_64
hipblasChpr2_64@1: hipblasChpr2_v2_64
hipblasChpr@1: hipblasChpr_v2
hipblasChprBatched@1: hipblasChprBatched_v2
hipblasChprBatched_64@1: hipblasChprBatched_v2_64
hipblasChprStridedBatched@1: hipblasChprStridedBatched_v2
hipblasChprStridedBatched_64@1: hipblasChprStridedBatched_v2_64
hipblasChpr_64@1: hipblasChpr_v2_64
hipblasComplex: struct_hipblasComplex
hipblasComputeType_t: unsigned int
hipblasCrot@1: hipblasCrot_v2
hipblasCrotBatched@1: hipblasCrotBatched_v2
hipblasCrotBatched_64@1: hipblasCrotBatched_v2_64
hipblasCrotStridedBatched@1: hipblasCrotStridedBatched_v2
hipblasCrotStridedBatched_64@1: hipblasCrotStridedBatched_v2_64
hipblasCrot_64@1: hipblasCrot_v2_64
hipblasCrotg@1: hipblasCrotg_v2
hipblasCrotgBatched@1: hipblasCrotgBatched_v2
hipblasCrotgBatched_64@1: hipblasCrotgBatched_v2_64
hipblasCrotgStridedBatched@1: hipblasCrotgStridedBatched_v2
hipblasCrotgStridedBatched_64@1: hipblasCrotgStridedBatched_v2_64
hipblasCrotg_64@1: hipblasCrotg_v2_64
hipblasCscal@1: hipblasCscal_v2
hipblasCscalBatched@1: hipblasCscalBatched_v2
hipblasCscalBatched_64@1: hipblasCscalBatched_v2_64
hipblasCscalStridedBatched@1: hipblasCscalStridedBatched_v2
hipblasCscalStridedBatched_64@1: hipblasCscalStridedBatched_v2_64
hipblasCscal_64@1: hipblasCscal_v2_64
hipblasCspr@1: hipblasCspr_v2
hipblasCsprBatched@1: hipblasCsprBatched_v2
hipblasCsprBatched_64@1: hipblasCsprBatched_v2_64
hipblasCsprStridedBatched@1: hipblasCsprStridedBatched_v2
hipblasCsprStridedBatched_64@1: hipblasCsprStridedBatched_v2_64
hipblasCspr_64@1: hipblasCspr_v2_64
hipblasCsrot@1: hipblasCsrot_v2
hipblasCsrotBatched@1: hipblasCsrotBatched_v2
hipblasCsrotBatched_64@1: hipblasCsrotBatched_v2_64
hipblasCsrotStridedBatched@1: hipblasCsrotStridedBatched_v2
hipblasCsrotStridedBatched_64@1: hipblasCsrotStridedBatched_v2_64
hipblasCsrot_64@1: hipblasCsrot_v2_64
hipblasCsscal@1: hipblasCsscal_v2
hipblasCsscalBatched@1: hipblasCsscalBatched_v2
hipblasCsscalBatched_64@1: hipblasCsscalBatched_v2_64
hipblasCsscalStridedBatched@1: hipblasCsscalStridedBatched_v2
hipblasCsscalStridedBatched_64@1: hipblasCsscalStridedBatched_v2_64
hipblasCsscal_64@1: hipblasCsscal_v2_64
hipblasCswap@1: hipblasCswap_v2
hipblasCswapBatched@1: hipblasCswapBatched_v2
hipblasCswapBatched_64@1: hipblasCswapBatched_v2_64
hipblasCswapStridedBatched@1: hipblasCswapStridedBatched_v2
hipblasCswapStridedBatched_64@1: hipblasCswapStridedBatched_v2_64
hipblasCswap_64@1: hipblasCswap_v2_64
hipblasCsymm@1: hipblasCsymm_v2
hipblasCsymmBatched@1: hipblasCsymmBatched_v2
hipblasCsymmBatched_64@1: hipblasCsymmBatched_v2_64
hipblasCsymmStridedBatched@1: hipblasCsymmStridedBatched_v2
hipblasCsymmStridedBatched_64@1: hipblasCsymmStridedBatched_v2_64
hipblasCsymm_64@1: hipblasCsymm_v2_64
hipblasCsymv@1: hipblasCsymv_v2
hipblasCsymvBatched@1: hipblasCsymvBatched_v2
hipblasCsymvBatched_64@1: hipblasCsymvBatched_v2_64
hipblasCsymvStridedBatched@1: hipblasCsymvStridedBatched_v2
hipblasCsymvStridedBatched_64@1: hipblasCsymvStridedBatched_v2_64
hipblasCsymv_64@1: hipblasCsymv_v2_64
hipblasCsyr2@1: hipblasCsyr2_v2
hipblasCsyr2Batched@1: hipblasCsyr2Batched_v2
hipblasCsyr2Batched_64@1: hipblasCsyr2Batched_v2_64
hipblasCsyr2StridedBatched@1: hipblasCsyr2StridedBatched_v2
hipblasCsyr2StridedBatched_64@1: hipblasCsyr2StridedBatched_v2_64
hipblasCsyr2_64@1: hipblasCsyr2_v2_64
hipblasCsyr2k@1: hipblasCsyr2k_v2
hipblasCsyr2kBatched@1: hipblasCsyr2kBatched_v2
hipblasCsyr2kBatched_64@1: hipblasCsyr2kBatched_v2_64
hipblasCsyr2kStridedBatched@1: hipblasCsyr2kStridedBatched_v2
hipblasCsyr2kStridedBatched_64@1: hipblasCsyr2kStridedBatched_v2_64
hipblasCsyr2k_64@1: hipblasCsyr2k_v2_64
hipblasCsyr@1: hipblasCsyr_v2
hipblasCsyrBatched@1: hipblasCsyrBatched_v2
hipblasCsyrBatched_64@1: hipblasCsyrBatched_v2_64
hipblasCsyrStridedBatched@1: hipblasCsyrStridedBatched_v2
hipblasCsyrStridedBatched_64@1: hipblasCsyrStridedBatched_v2_64
hipblasCsyr_64@1: hipblasCsyr_v2_64
hipblasCsyrk@1: hipblasCsyrk_v2
hipblasCsyrkBatched@1: hipblasCsyrkBatched_v2
hipblasCsyrkBatched_64@1: hipblasCsyrkBatched_v2_64
hipblasCsyrkStridedBatched@1: hipblasCsyrkStridedBatched_v2
hipblasCsyrkStridedBatched_64@1: hipblasCsyrkStridedBatched_v2_64
hipblasCsyrk_64@1: hipblasCsyrk_v2_64
hipblasCsyrkx@1: hipblasCsyrkx_v2
hipblasCsyrkxBatched@1: hipblasCsyrkxBatched_v2
hipblasCsyrkxBatched_64@1: hipblasCsyrkxBatched_v2_64
hipblasCsyrkxStridedBatched@1: hipblasCsyrkxStridedBatched_v2
hipblasCsyrkxStridedBatched_64@1: hipblasCsyrkxStridedBatched_v2_64
hipblasCsyrkx_64@1: hipblasCsyrkx_v2_64
hipblasCtbmv@1: hipblasCtbmv_v2
hipblasCtbmvBatched@1: hipblasCtbmvBatched_v2
hipblasCtbmvBatched_64@1: hipblasCtbmvBatched_v2_64
hipblasCtbmvStridedBatched@1: hipblasCtbmvStridedBatched_v2
hipblasCtbmvStridedBatched_64@1: hipblasCtbmvStridedBatched_v2_64
hipblasCtbmv_64@1: hipblasCtbmv_v2_64
hipblasCtbsv@1: hipblasCtbsv_v2
hipblasCtbsvBatched@1: hipblasCtbsvBatched_v2
hipblasCtbsvBatched_64@1: hipblasCtbsvBatched_v2_64
hipblasCtbsvStridedBatched@1: hipblasCtbsvStridedBatched_v2
hipblasCtbsvStridedBatched_64@1: hipblasCtbsvStridedBatched_v2_64
hipblasCtbsv_64@1: hipblasCtbsv_v2_64
hipblasCtpmv@1: hipblasCtpmv_v2
hipblasCtpmvBatched@1: hipblasCtpmvBatched_v2
hipblasCtpmvBatched_64@1: hipblasCtpmvBatched_v2_64
hipblasCtpmvStridedBatched@1: hipblasCtpmvStridedBatched_v2
hipblasCtpmvStridedBatched_64@1: hipblasCtpmvStridedBatched_v2_64
hipblasCtpmv_64@1: hipblasCtpmv_v2_64
hipblasCtpsv@1: hipblasCtpsv_v2
hipblasCtpsvBatched@1: hipblasCtpsvBatched_v2
hipblasCtpsvBatched_64@1: hipblasCtpsvBatched_v2_64
hipblasCtpsvStridedBatched@1: hipblasCtpsvStridedBatched_v2
hipblasCtpsvStridedBatched_64@1: hipblasCtpsvStridedBatched_v2_64
hipblasCtpsv_64@1: hipblasCtpsv_v2_64
hipblasCtrmm@1: hipblasCtrmm_v2
hipblasCtrmmBatched@1: hipblasCtrmmBatched_v2
hipblasCtrmmBatched_64@1: hipblasCtrmmBatched_v2_64
hipblasCtrmmStridedBatched@1: hipblasCtrmmStridedBatched_v2
hipblasCtrmmStridedBatched_64@1: hipblasCtrmmStridedBatched_v2_64
hipblasCtrmm_64@1: hipblasCtrmm_v2_64
hipblasCtrmv@1: hipblasCtrmv_v2
hipblasCtrmvBatched@1: hipblasCtrmvBatched_v2
hipblasCtrmvBatched_64@1: hipblasCtrmvBatched_v2_64
hipblasCtrmvStridedBatched@1: hipblasCtrmvStridedBatched_v2
hipblasCtrmvStridedBatched_64@1: hipblasCtrmvStridedBatched_v2_64
hipblasCtrmv_64@1: hipblasCtrmv_v2_64
hipblasCtrsm@1: hipblasCtrsm_v2
hipblasCtrsmBatched@1: hipblasCtrsmBatched_v2
hipblasCtrsmBatched_64@1: hipblasCtrsmBatched_v2_64
hipblasCtrsmStridedBatched@1: hipblasCtrsmStridedBatched_v2
hipblasCtrsmStridedBatched_64@1: hipblasCtrsmStridedBatched_v2_64
hipblasCtrsm_64@1: hipblasCtrsm_v2_64
hipblasCtrsv@1: hipblasCtrsv_v2
hipblasCtrsvBatched@1: hipblasCtrsvBatched_v2
hipblasCtrsvBatched_64@1: hipblasCtrsvBatched_v2_64
hipblasCtrsvStridedBatched@1: hipblasCtrsvStridedBatched_v2
hipblasCtrsvStridedBatched_64@1: hipblasCtrsvStridedBatched_v2_64
hipblasCtrsv_64@1: hipblasCtrsv_v2_64
hipblasCtrtri@1: hipblasCtrtri_v2
hipblasCtrtriBatched@1: hipblasCtrtriBatched_v2
hipblasCtrtriStridedBatched@1: hipblasCtrtriStridedBatched_v2
hipblasDatatype_t: hipDataType
hipblasDatatype_t__enumvalues: hipDataType__enumvalues
hipblasDiagType_t: unsigned int
hipblasDotBatchedEx@1: hipblasDotBatchedEx_v2
hipblasDotBatchedEx_64@1: hipblasDotBatchedEx_v2_64
hipblasDotEx@1: hipblasDotEx_v2
hipblasDotEx_64@1: hipblasDotEx_v2_64
hipblasDotStridedBatchedEx@1: hipblasDotStridedBatchedEx_v2
hipblasDotStridedBatchedEx_64@1: hipblasDotStridedBatchedEx_v2_64
hipblasDotcBatchedEx@1: hipblasDotcBatchedEx_v2
hipblasDotcBatchedEx_64@1: hipblasDotcBatchedEx_v2_64
hipblasDotcEx@1: hipblasDotcEx_v2
hipblasDotcEx_64@1: hipblasDotcEx_v2_64
hipblasDotcStridedBatchedEx@1: hipblasDotcStridedBatchedEx_v2
hipblasDotcStridedBatchedEx_64@1: hipblasDotcStridedBatchedEx_v2_64
hipblasDoubleComplex: struct_hipblasDoubleComplex
hipblasDzasum@1: hipblasDzasum_v2
hipblasDzasumBatched@1: hipblasDzasumBatched_v2
hipblasDzasumBatched_64@1: hipblasDzasumBatched_v2_64
hipblasDzasumStridedBatched@1: hipblasDzasumStridedBatched_v2
hipblasDzasumStridedBatched_64@1: hipblasDzasumStridedBatched_v2_64
hipblasDzasum_64@1: hipblasDzasum_v2_64
hipblasDznrm2@1: hipblasDznrm2_v2
hipblasDznrm2Batched@1: hipblasDznrm2Batched_v2
hipblasDznrm2Batched_64@1: hipblasDznrm2Batched_v2_64
hipblasDznrm2StridedBatched@1: hipblasDznrm2StridedBatched_v2
hipblasDznrm2StridedBatched_64@1: hipblasDznrm2StridedBatched_v2_64
hipblasDznrm2_64@1: hipblasDznrm2_v2_64
hipblasFillMode_t: unsigned int
hipblasGemmAlgo_t: unsigned int
hipblasGemmBatchedEx@1: hipblasGemmBatchedEx_v2
hipblasGemmBatchedExWithFlags@1: hipblasGemmBatchedExWithFlags_v2
hipblasGemmBatchedExWithFlags_64@1: hipblasGemmBatchedExWithFlags_v2_64
hipblasGemmBatchedEx_64@1: hipblasGemmBatchedEx_v2_64
hipblasGemmEx@1: hipblasGemmEx_v2
hipblasGemmExWithFlags@1: hipblasGemmExWithFlags_v2
hipblasGemmExWithFlags_64@1: hipblasGemmExWithFlags_v2_64
hipblasGemmEx_64@1: hipblasGemmEx_v2_64
hipblasGemmFlags_t: unsigned int
hipblasGemmStridedBatchedEx@1: hipblasGemmStridedBatchedEx_v2
hipblasGemmStridedBatchedExWithFlags@1: hipblasGemmStridedBatchedExWithFlags_v2
hipblasGemmStridedBatchedExWithFlags_64@1: hipblasGemmStridedBatchedExWithFlags_v2_64
hipblasGemmStridedBatchedEx_64@1: hipblasGemmStridedBatchedEx_v2_64
hipblasHalf: uint16_t
hipblasHandle_t: void*
hipblasIcamax@1: hipblasIcamax_v2
hipblasIcamaxBatched@1: hipblasIcamaxBatched_v2
hipblasIcamaxBatched_64@1: hipblasIcamaxBatched_v2_64
hipblasIcamaxStridedBatched@1: hipblasIcamaxStridedBatched_v2
hipblasIcamaxStridedBatched_64@1: hipblasIcamaxStridedBatched_v2_64
hipblasIcamax_64@1: hipblasIcamax_v2_64
hipblasIcamin@1: hipblasIcamin_v2
hipblasIcaminBatched@1: hipblasIcaminBatched_v2
hipblasIcaminBatched_64@1: hipblasIcaminBatched_v2_64
hipblasIcaminStridedBatched@1: hipblasIcaminStridedBatched_v2
hipblasIcaminStridedBatched_64@1: hipblasIcaminStridedBatched_v2_64
hipblasIcamin_64@1: hipblasIcamin_v2_64
hipblasInt8: int8_t
hipblasIzamax@1: hipblasIzamax_v2
hipblasIzamaxBatched@1: hipblasIzamaxBatched_v2
hipblasIzamaxBatched_64@1: hipblasIzamaxBatched_v2_64
hipblasIzamaxStridedBatched@1: hipblasIzamaxStridedBatched_v2
hipblasIzamaxStridedBatched_64@1: hipblasIzamaxStridedBatched_v2_64
hipblasIzamax_64@1: hipblasIzamax_v2_64
hipblasIzamin@1: hipblasIzamin_v2
hipblasIzaminBatched@1: hipblasIzaminBatched_v2
hipblasIzaminBatched_64@1: hipblasIzaminBatched_v2_64
hipblasIzaminStridedBatched@1: hipblasIzaminStridedBatched_v2
hipblasIzaminStridedBatched_64@1: hipblasIzaminStridedBatched_v2_64
hipblasIzamin_64@1: hipblasIzamin_v2_64
hipblasLtEpilogue_t: unsigned int
hipblasLtHandle_t: void*
hipblasLtMatmulAlgo_t: struct__hipblasLtMatmulAlgo_t
hipblasLtMatmulDescAttributes_t: unsigned int
hipblasLtMatmulDescOpaque_t: struct_hipblasLtMatmulDescOpaque_t
hipblasLtMatmulDesc_t: hipblasLtMatmulDescOpaque_t*
hipblasLtMatmulHeuristicResult_t: struct__hipblasLtMatmulHeuristicResult_t
hipblasLtMatmulMatrixScale_t: unsigned int
hipblasLtMatmulPreferenceAttributes_t: unsigned int
hipblasLtMatmulPreferenceOpaque_t: struct_hipblasLtMatmulPreferenceOpaque_t
hipblasLtMatmulPreference_t: hipblasLtMatmulPreferenceOpaque_t*
hipblasLtMatrixLayoutAttribute_t: unsigned int
hipblasLtMatrixLayoutOpaque_t: struct_hipblasLtMatrixLayoutOpaque_t
hipblasLtMatrixLayout_t: hipblasLtMatrixLayoutOpaque_t*
hipblasLtMatrixTransformDescAttributes_t: unsigned int
hipblasLtMatrixTransformDescOpaque_t: struct_hipblasLtMatrixTransformDescOpaque_t
hipblasLtMatrixTransformDesc_t: hipblasLtMatrixTransformDescOpaque_t*
hipblasLtOrder_t: unsigned int
hipblasLtPointerMode_t: unsigned int
hipblasMath_t: unsigned int
hipblasNrm2BatchedEx@1: hipblasNrm2BatchedEx_v2
hipblasNrm2BatchedEx_64@1: hipblasNrm2BatchedEx_v2_64
hipblasNrm2Ex@1: hipblasNrm2Ex_v2
hipblasNrm2Ex_64@1: hipblasNrm2Ex_v2_64
hipblasNrm2StridedBatchedEx@1: hipblasNrm2StridedBatchedEx_v2
hipblasNrm2StridedBatchedEx_64@1: hipblasNrm2StridedBatchedEx_v2_64
hipblasOperation_t: unsigned int
hipblasPointerMode_t: unsigned int
hipblasRotBatchedEx@1: hipblasRotBatchedEx_v2
hipblasRotBatchedEx_64@1: hipblasRotBatchedEx_v2_64
hipblasRotEx@1: hipblasRotEx_v2
hipblasRotEx_64@1: hipblasRotEx_v2_64
hipblasRotStridedBatchedEx@1: hipblasRotStridedBatchedEx_v2
hipblasRotStridedBatchedEx_64@1: hipblasRotStridedBatchedEx_v2_64
hipblasScalBatchedEx@1: hipblasScalBatchedEx_v2
hipblasScalBatchedEx_64@1: hipblasScalBatchedEx_v2_64
hipblasScalEx@1: hipblasScalEx_v2
hipblasScalEx_64@1: hipblasScalEx_v2_64
hipblasScalStridedBatchedEx@1: hipblasScalStridedBatchedEx_v2
hipblasScalStridedBatchedEx_64@1: hipblasScalStridedBatchedEx_v2_64
hipblasScasum@1: hipblasScasum_v2
hipblasScasumBatched@1: hipblasScasumBatched_v2
hipblasScasumBatched_64@1: hipblasScasumBatched_v2_64
hipblasScasumStridedBatched@1: hipblasScasumStridedBatched_v2
hipblasScasumStridedBatched_64@1: hipblasScasumStridedBatched_v2_64
hipblasScasum_64@1: hipblasScasum_v2_64
hipblasScnrm2@1: hipblasScnrm2_v2
hipblasScnrm2Batched@1: hipblasScnrm2Batched_v2
hipblasScnrm2Batched_64@1: hipblasScnrm2Batched_v2_64
hipblasScnrm2StridedBatched@1: hipblasScnrm2StridedBatched_v2
hipblasScnrm2StridedBatched_64@1: hipblasScnrm2StridedBatched_v2_64
hipblasScnrm2_64@1: hipblasScnrm2_v2_64
hipblasSideMode_t: unsigned int
hipblasStatus_t: unsigned int
hipblasStride: int64_t
hipblasTrsmBatchedEx@1: hipblasTrsmBatchedEx_v2
hipblasTrsmEx@1: hipblasTrsmEx_v2
hipblasTrsmStridedBatchedEx@1: hipblasTrsmStridedBatchedEx_v2
hipblasZaxpy@1: hipblasZaxpy_v2
hipblasZaxpyBatched@1: hipblasZaxpyBatched_v2
hipblasZaxpyBatched_64@1: hipblasZaxpyBatched_v2_64
hipblasZaxpyStridedBatched@1: hipblasZaxpyStridedBatched_v2
hipblasZaxpyStridedBatched_64@1: hipblasZaxpyStridedBatched_v2_64
hipblasZaxpy_64@1: hipblasZaxpy_v2_64
hipblasZcopy@1: hipblasZcopy_v2
hipblasZcopyBatched@1: hipblasZcopyBatched_v2
hipblasZcopyBatched_64@1: hipblasZcopyBatched_v2_64
hipblasZcopyStridedBatched@1: hipblasZcopyStridedBatched_v2
hipblasZcopyStridedBatched_64@1: hipblasZcopyStridedBatched_v2_64
hipblasZcopy_64@1: hipblasZcopy_v2_64
hipblasZdgmm@1: hipblasZdgmm_v2
hipblasZdgmmBatched@1: hipblasZdgmmBatched_v2
hipblasZdgmmBatched_64@1: hipblasZdgmmBatched_v2_64
hipblasZdgmmStridedBatched@1: hipblasZdgmmStridedBatched_v2
hipblasZdgmmStridedBatched_64@1: hipblasZdgmmStridedBatched_v2_64
hipblasZdgmm_64@1: hipblasZdgmm_v2_64
hipblasZdotc@1: hipblasZdotc_v2
hipblasZdotcBatched@1: hipblasZdotcBatched_v2
hipblasZdotcBatched_64@1: hipblasZdotcBatched_v2_64
hipblasZdotcStridedBatched@1: hipblasZdotcStridedBatched_v2
hipblasZdotcStridedBatched_64@1: hipblasZdotcStridedBatched_v2_64
hipblasZdotc_64@1: hipblasZdotc_v2_64
hipblasZdotu@1: hipblasZdotu_v2
hipblasZdotuBatched@1: hipblasZdotuBatched_v2
hipblasZdotuBatched_64@1: hipblasZdotuBatched_v2_64
hipblasZdotuStridedBatched@1: hipblasZdotuStridedBatched_v2
hipblasZdotuStridedBatched_64@1: hipblasZdotuStridedBatched_v2_64
hipblasZdotu_64@1: hipblasZdotu_v2_64
hipblasZdrot@1: hipblasZdrot_v2
hipblasZdrotBatched@1: hipblasZdrotBatched_v2
hipblasZdrotBatched_64@1: hipblasZdrotBatched_v2_64
hipblasZdrotStridedBatched@1: hipblasZdrotStridedBatched_v2
hipblasZdrotStridedBatched_64@1: hipblasZdrotStridedBatched_v2_64
hipblasZdrot_64@1: hipblasZdrot_v2_64
hipblasZdscal@1: hipblasZdscal_v2
hipblasZdscalBatched@1: hipblasZdscalBatched_v2
hipblasZdscalBatched_64@1: hipblasZdscalBatched_v2_64
hipblasZdscalStridedBatched@1: hipblasZdscalStridedBatched_v2
hipblasZdscalStridedBatched_64@1: hipblasZdscalStridedBatched_v2_64
hipblasZdscal_64@1: hipblasZdscal_v2_64
hipblasZgbmv@1: hipblasZgbmv_v2
hipblasZgbmvBatched@1: hipblasZgbmvBatched_v2
hipblasZgbmvBatched_64@1: hipblasZgbmvBatched_v2_64
hipblasZgbmvStridedBatched@1: hipblasZgbmvStridedBatched_v2
hipblasZgbmvStridedBatched_64@1: hipblasZgbmvStridedBatched_v2_64
hipblasZgbmv_64@1: hipblasZgbmv_v2_64
hipblasZgeam@1: hipblasZgeam_v2
hipblasZgeamBatched@1: hipblasZgeamBatched_v2
hipblasZgeamBatched_64@1: hipblasZgeamBatched_v2_64
hipblasZgeamStridedBatched@1: hipblasZgeamStridedBatched_v2
hipblasZgeamStridedBatched_64@1: hipblasZgeamStridedBatched_v2_64
hipblasZgeam_64@1: hipblasZgeam_v2_64
hipblasZgels@1: hipblasZgels_v2
hipblasZgelsBatched@1: hipblasZgelsBatched_v2
hipblasZgelsStridedBatched@1: hipblasZgelsStridedBatched_v2
hipblasZgemm@1: hipblasZgemm_v2
hipblasZgemmBatched@1: hipblasZgemmBatched_v2
hipblasZgemmBatched_64@1: hipblasZgemmBatched_v2_64
hipblasZgemmStridedBatched@1: hipblasZgemmStridedBatched_v2
hipblasZgemmStridedBatched_64@1: hipblasZgemmStridedBatched_v2_64
hipblasZgemm_64@1: hipblasZgemm_v2_64
hipblasZgemv@1: hipblasZgemv_v2
hipblasZgemvBatched@1: hipblasZgemvBatched_v2
hipblasZgemvBatched_64@1: hipblasZgemvBatched_v2_64
hipblasZgemvStridedBatched@1: hipblasZgemvStridedBatched_v2
hipblasZgemvStridedBatched_64@1: hipblasZgemvStridedBatched_v2_64
hipblasZgemv_64@1: hipblasZgemv_v2_64
hipblasZgeqrf@1: hipblasZgeqrf_v2
hipblasZgeqrfBatched@1: hipblasZgeqrfBatched_v2
hipblasZgeqrfStridedBatched@1: hipblasZgeqrfStridedBatched_v2
hipblasZgerc@1: hipblasZgerc_v2
hipblasZgercBatched@1: hipblasZgercBatched_v2
hipblasZgercBatched_64@1: hipblasZgercBatched_v2_64
hipblasZgercStridedBatched@1: hipblasZgercStridedBatched_v2
hipblasZgercStridedBatched_64@1: hipblasZgercStridedBatched_v2_64
hipblasZgerc_64@1: hipblasZgerc_v2_64
hipblasZgeru@1: hipblasZgeru_v2
hipblasZgeruBatched@1: hipblasZgeruBatched_v2
hipblasZgeruBatched_64@1: hipblasZgeruBatched_v2_64
hipblasZgeruStridedBatched@1: hipblasZgeruStridedBatched_v2
hipblasZgeruStridedBatched_64@1: hipblasZgeruStridedBatched_v2_64
hipblasZgeru_64@1: hipblasZgeru_v2_64
hipblasZgetrf@1: hipblasZgetrf_v2
hipblasZgetrfBatched@1: hipblasZgetrfBatched_v2
hipblasZgetrfStridedBatched@1: hipblasZgetrfStridedBatched_v2
hipblasZgetriBatched@1: hipblasZgetriBatched_v2
hipblasZgetrs@1: hipblasZgetrs_v2
hipblasZgetrsBatched@1: hipblasZgetrsBatched_v2
hipblasZgetrsStridedBatched@1: hipblasZgetrsStridedBatched_v2
hipblasZhbmv@1: hipblasZhbmv_v2
hipblasZhbmvBatched@1: hipblasZhbmvBatched_v2
hipblasZhbmvBatched_64@1: hipblasZhbmvBatched_v2_64
hipblasZhbmvStridedBatched@1: hipblasZhbmvStridedBatched_v2
hipblasZhbmvStridedBatched_64@1: hipblasZhbmvStridedBatched_v2_64
hipblasZhbmv_64@1: hipblasZhbmv_v2_64
hipblasZhemm@1: hipblasZhemm_v2
hipblasZhemmBatched@1: hipblasZhemmBatched_v2
hipblasZhemmBatched_64@1: hipblasZhemmBatched_v2_64
hipblasZhemmStridedBatched@1: hipblasZhemmStridedBatched_v2
hipblasZhemmStridedBatched_64@1: hipblasZhemmStridedBatched_v2_64
hipblasZhemm_64@1: hipblasZhemm_v2_64
hipblasZhemv@1: hipblasZhemv_v2
hipblasZhemvBatched@1: hipblasZhemvBatched_v2
hipblasZhemvBatched_64@1: hipblasZhemvBatched_v2_64
hipblasZhemvStridedBatched@1: hipblasZhemvStridedBatched_v2
hipblasZhemvStridedBatched_64@1: hipblasZhemvStridedBatched_v2_64
hipblasZhemv_64@1: hipblasZhemv_v2_64
hipblasZher2@1: hipblasZher2_v2
hipblasZher2Batched@1: hipblasZher2Batched_v2
hipblasZher2Batched_64@1: hipblasZher2Batched_v2_64
hipblasZher2StridedBatched@1: hipblasZher2StridedBatched_v2
hipblasZher2StridedBatched_64@1: hipblasZher2StridedBatched_v2_64
hipblasZher2_64@1: hipblasZher2_v2_64
hipblasZher2k@1: hipblasZher2k_v2
hipblasZher2kBatched@1: hipblasZher2kBatched_v2
hipblasZher2kBatched_64@1: hipblasZher2kBatched_v2_64
hipblasZher2kStridedBatched@1: hipblasZher2kStridedBatched_v2
hipblasZher2kStridedBatched_64@1: hipblasZher2kStridedBatched_v2_64
hipblasZher2k_64@1: hipblasZher2k_v2_64
hipblasZher@1: hipblasZher_v2
hipblasZherBatched@1: hipblasZherBatched_v2
hipblasZherBatched_64@1: hipblasZherBatched_v2_64
hipblasZherStridedBatched@1: hipblasZherStridedBatched_v2
hipblasZherStridedBatched_64@1: hipblasZherStridedBatched_v2_64
hipblasZher_64@1: hipblasZher_v2_64
hipblasZherk@1: hipblasZherk_v2
hipblasZherkBatched@1: hipblasZherkBatched_v2
hipblasZherkBatched_64@1: hipblasZherkBatched_v2_64
hipblasZherkStridedBatched@1: hipblasZherkStridedBatched_v2
hipblasZherkStridedBatched_64@1: hipblasZherkStridedBatched_v2_64
hipblasZherk_64@1: hipblasZherk_v2_64
hipblasZherkx@1: hipblasZherkx_v2
hipblasZherkxBatched@1: hipblasZherkxBatched_v2
hipblasZherkxBatched_64@1: hipblasZherkxBatched_v2_64
hipblasZherkxStridedBatched@1: hipblasZherkxStridedBatched_v2
hipblasZherkxStridedBatched_64@1: hipblasZherkxStridedBatched_v2_64
hipblasZherkx_64@1: hipblasZherkx_v2_64
hipblasZhpmv@1: hipblasZhpmv_v2
hipblasZhpmvBatched@1: hipblasZhpmvBatched_v2
hipblasZhpmvBatched_64@1: hipblasZhpmvBatched_v2_64
hipblasZhpmvStridedBatched@1: hipblasZhpmvStridedBatched_v2
hipblasZhpmvStridedBatched_64@1: hipblasZhpmvStridedBatched_v2_64
hipblasZhpmv_64@1: hipblasZhpmv_v2_64
hipblasZhpr2@1: hipblasZhpr2_v2
hipblasZhpr2Batched@1: hipblasZhpr2Batched_v2
hipblasZhpr2Batched_64@1: hipblasZhpr2Batched_v2_64
hipblasZhpr2StridedBatched@1: hipblasZhpr2StridedBatched_v2
hipblasZhpr2StridedBatched_64@1: hipblasZhpr2StridedBatched_v2_64
hipblasZhpr2_64@1: hipblasZhpr2_v2_64
hipblasZhpr@1: hipblasZhpr_v2
hipblasZhprBatched@1: hipblasZhprBatched_v2
hipblasZhprBatched_64@1: hipblasZhprBatched_v2_64
hipblasZhprStridedBatched@1: hipblasZhprStridedBatched_v2
hipblasZhprStridedBatched_64@1: hipblasZhprStridedBatched_v2_64
hipblasZhpr_64@1: hipblasZhpr_v2_64
hipblasZrot@1: hipblasZrot_v2
hipblasZrotBatched@1: hipblasZrotBatched_v2
hipblasZrotBatched_64@1: hipblasZrotBatched_v2_64
hipblasZrotStridedBatched@1: hipblasZrotStridedBatched_v2
hipblasZrotStridedBatched_64@1: hipblasZrotStridedBatched_v2_64
hipblasZrot_64@1: hipblasZrot_v2_64
hipblasZrotg@1: hipblasZrotg_v2
hipblasZrotgBatched@1: hipblasZrotgBatched_v2
hipblasZrotgBatched_64@1: hipblasZrotgBatched_v2_64
hipblasZrotgStridedBatched@1: hipblasZrotgStridedBatched_v2
hipblasZrotgStridedBatched_64@1: hipblasZrotgStridedBatched_v2_64
hipblasZrotg_64@1: hipblasZrotg_v2_64
hipblasZscal@1: hipblasZscal_v2
hipblasZscalBatched@1: hipblasZscalBatched_v2
hipblasZscalBatched_64@1: hipblasZscalBatched_v2_64
hipblasZscalStridedBatched@1: hipblasZscalStridedBatched_v2
hipblasZscalStridedBatched_64@1: hipblasZscalStridedBatched_v2_64
hipblasZscal_64@1: hipblasZscal_v2_64
hipblasZspr@1: hipblasZspr_v2
hipblasZsprBatched@1: hipblasZsprBatched_v2
hipblasZsprBatched_64@1: hipblasZsprBatched_v2_64
hipblasZsprStridedBatched@1: hipblasZsprStridedBatched_v2
hipblasZsprStridedBatched_64@1: hipblasZsprStridedBatched_v2_64
hipblasZspr_64@1: hipblasZspr_v2_64
hipblasZswap@1: hipblasZswap_v2
hipblasZswapBatched@1: hipblasZswapBatched_v2
hipblasZswapBatched_64@1: hipblasZswapBatched_v2_64
hipblasZswapStridedBatched@1: hipblasZswapStridedBatched_v2
hipblasZswapStridedBatched_64@1: hipblasZswapStridedBatched_v2_64
hipblasZswap_64@1: hipblasZswap_v2_64
hipblasZsymm@1: hipblasZsymm_v2
hipblasZsymmBatched@1: hipblasZsymmBatched_v2
hipblasZsymmBatched_64@1: hipblasZsymmBatched_v2_64
hipblasZsymmStridedBatched@1: hipblasZsymmStridedBatched_v2
hipblasZsymmStridedBatched_64@1: hipblasZsymmStridedBatched_v2_64
hipblasZsymm_64@1: hipblasZsymm_v2_64
hipblasZsymv@1: hipblasZsymv_v2
hipblasZsymvBatched@1: hipblasZsymvBatched_v2
hipblasZsymvBatched_64@1: hipblasZsymvBatched_v2_64
hipblasZsymvStridedBatched@1: hipblasZsymvStridedBatched_v2
hipblasZsymvStridedBatched_64@1: hipblasZsymvStridedBatched_v2_64
hipblasZsymv_64@1: hipblasZsymv_v2_64
hipblasZsyr2@1: hipblasZsyr2_v2
hipblasZsyr2Batched@1: hipblasZsyr2Batched_v2
hipblasZsyr2Batched_64@1: hipblasZsyr2Batched_v2_64
hipblasZsyr2StridedBatched@1: hipblasZsyr2StridedBatched_v2
hipblasZsyr2StridedBatched_64@1: hipblasZsyr2StridedBatched_v2_64
hipblasZsyr2_64@1: hipblasZsyr2_v2_64
hipblasZsyr2k@1: hipblasZsyr2k_v2
hipblasZsyr2kBatched@1: hipblasZsyr2kBatched_v2
hipblasZsyr2kBatched_64@1: hipblasZsyr2kBatched_v2_64
hipblasZsyr2kStridedBatched@1: hipblasZsyr2kStridedBatched_v2
hipblasZsyr2kStridedBatched_64@1: hipblasZsyr2kStridedBatched_v2_64
hipblasZsyr2k_64@1: hipblasZsyr2k_v2_64
hipblasZsyr@1: hipblasZsyr_v2
hipblasZsyrBatched@1: hipblasZsyrBatched_v2
hipblasZsyrBatched_64@1: hipblasZsyrBatched_v2_64
hipblasZsyrStridedBatched@1: hipblasZsyrStridedBatched_v2
hipblasZsyrStridedBatched_64@1: hipblasZsyrStridedBatched_v2_64
hipblasZsyr_64@1: hipblasZsyr_v2_64
hipblasZsyrk@1: hipblasZsyrk_v2
hipblasZsyrkBatched@1: hipblasZsyrkBatched_v2
hipblasZsyrkBatched_64@1: hipblasZsyrkBatched_v2_64
hipblasZsyrkStridedBatched@1: hipblasZsyrkStridedBatched_v2
hipblasZsyrkStridedBatched_64@1: hipblasZsyrkStridedBatched_v2_64
hipblasZsyrk_64@1: hipblasZsyrk_v2_64
hipblasZsyrkx@1: hipblasZsyrkx_v2
hipblasZsyrkxBatched@1: hipblasZsyrkxBatched_v2
hipblasZsyrkxBatched_64@1: hipblasZsyrkxBatched_v2_64
hipblasZsyrkxStridedBatched@1: hipblasZsyrkxStridedBatched_v2
hipblasZsyrkxStridedBatched_64@1: hipblasZsyrkxStridedBatched_v2_64
hipblasZsyrkx_64@1: hipblasZsyrkx_v2_64
hipblasZtbmv@1: hipblasZtbmv_v2
hipblasZtbmvBatched@1: hipblasZtbmvBatched_v2
hipblasZtbmvBatched_64@1: hipblasZtbmvBatched_v2_64
hipblasZtbmvStridedBatched@1: hipblasZtbmvStridedBatched_v2
hipblasZtbmvStridedBatched_64@1: hipblasZtbmvStridedBatched_v2_64
hipblasZtbmv_64@1: hipblasZtbmv_v2_64
hipblasZtbsv@1: hipblasZtbsv_v2
hipblasZtbsvBatched@1: hipblasZtbsvBatched_v2
hipblasZtbsvBatched_64@1: hipblasZtbsvBatched_v2_64
hipblasZtbsvStridedBatched@1: hipblasZtbsvStridedBatched_v2
hipblasZtbsvStridedBatched_64@1: hipblasZtbsvStridedBatched_v2_64
hipblasZtbsv_64@1: hipblasZtbsv_v2_64
hipblasZtpmv@1: hipblasZtpmv_v2
hipblasZtpmvBatched@1: hipblasZtpmvBatched_v2
hipblasZtpmvBatched_64@1: hipblasZtpmvBatched_v2_64
hipblasZtpmvStridedBatched@1: hipblasZtpmvStridedBatched_v2
hipblasZtpmvStridedBatched_64@1: hipblasZtpmvStridedBatched_v2_64
hipblasZtpmv_64@1: hipblasZtpmv_v2_64
hipblasZtpsv@1: hipblasZtpsv_v2
hipblasZtpsvBatched@1: hipblasZtpsvBatched_v2
hipblasZtpsvBatched_64@1: hipblasZtpsvBatched_v2_64
hipblasZtpsvStridedBatched@1: hipblasZtpsvStridedBatched_v2
hipblasZtpsvStridedBatched_64@1: hipblasZtpsvStridedBatched_v2_64
hipblasZtpsv_64@1: hipblasZtpsv_v2_64
hipblasZtrmm@1: hipblasZtrmm_v2
hipblasZtrmmBatched@1: hipblasZtrmmBatched_v2
hipblasZtrmmBatched_64@1: hipblasZtrmmBatched_v2_64
hipblasZtrmmStridedBatched@1: hipblasZtrmmStridedBatched_v2
hipblasZtrmmStridedBatched_64@1: hipblasZtrmmStridedBatched_v2_64
hipblasZtrmm_64@1: hipblasZtrmm_v2_64
hipblasZtrmv@1: hipblasZtrmv_v2
hipblasZtrmvBatched@1: hipblasZtrmvBatched_v2
hipblasZtrmvBatched_64@1: hipblasZtrmvBatched_v2_64
hipblasZtrmvStridedBatched@1: hipblasZtrmvStridedBatched_v2
hipblasZtrmvStridedBatched_64@1: hipblasZtrmvStridedBatched_v2_64
hipblasZtrmv_64@1: hipblasZtrmv_v2_64
hipblasZtrsm@1: hipblasZtrsm_v2
hipblasZtrsmBatched@1: hipblasZtrsmBatched_v2
hipblasZtrsmBatched_64@1: hipblasZtrsmBatched_v2_64
hipblasZtrsmStridedBatched@1: hipblasZtrsmStridedBatched_v2
hipblasZtrsmStridedBatched_64@1: hipblasZtrsmStridedBatched_v2_64
hipblasZtrsm_64@1: hipblasZtrsm_v2_64
hipblasZtrsv@1: hipblasZtrsv_v2
hipblasZtrsvBatched@1: hipblasZtrsvBatched_v2
hipblasZtrsvBatched_64@1: hipblasZtrsvBatched_v2_64
hipblasZtrsvStridedBatched@1: hipblasZtrsvStridedBatched_v2
hipblasZtrsvStridedBatched_64@1: hipblasZtrsvStridedBatched_v2_64
hipblasZtrsv_64@1: hipblasZtrsv_v2_64
hipblasZtrtri@1: hipblasZtrtri_v2
hipblasZtrtriBatched@1: hipblasZtrtriBatched_v2
hipblasZtrtriStridedBatched@1: hipblasZtrtriStridedBatched_v2
int64_t: long long
int8_t: signed char
size_t: unsigned long long
uint16_t: unsigned short
uint32_t: unsigned int
uint64_t: unsigned long long
uint8_t: unsigned char
""",
        records="""
struct__hipblasLtMatmulAlgo_t:
    uint8_t[16] data
    size_t max_workspace_bytes
struct__hipblasLtMatmulHeuristicResult_t:
    hipblasLtMatmulAlgo_t algo
    size_t workspaceSize
    hipblasStatus_t state
    float wavesCount
    int[4] reserved
struct_hipblasBfloat16:
    uint16_t data
struct_hipblasComplex:
struct_hipblasDoubleComplex:
struct_hipblasLtMatmulDescOpaque_t:
    uint64_t[4] data
struct_hipblasLtMatmulPreferenceOpaque_t:
    uint64_t[5] data
struct_hipblasLtMatrixLayoutOpaque_t:
    uint64_t[4] data
struct_hipblasLtMatrixTransformDescOpaque_t:
    uint64_t[8] data
""",
        borrowed={
            "struct_hipDoubleComplex": ".hip",
            "struct_hipFloatComplex": ".hip",
            "struct_ihipStream_t": ".hip",
        },
        functions={
            "HIPBLAS": """
hipblasAxpyBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, int batchCount, hipDataType executionType
hipblasAxpyBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, int64_t batchCount, hipDataType executionType
hipblasAxpyBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, int batchCount, hipDataType executionType
hipblasAxpyBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, int64_t batchCount, hipDataType executionType
hipblasAxpyEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, hipDataType executionType
hipblasAxpyEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, hipDataType executionType
hipblasAxpyEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, hipDataType executionType
hipblasAxpyEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, hipDataType executionType
hipblasAxpyStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int incx, hipblasStride stridex, void* y, hipDataType yType, int incy, hipblasStride stridey, int batchCount, hipDataType executionType
hipblasAxpyStridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, void* y, hipDataType yType, int64_t incy, hipblasStride stridey, int64_t batchCount, hipDataType executionType
hipblasAxpyStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int incx, hipblasStride stridex, void* y, hipDataType yType, int incy, hipblasStride stridey, int batchCount, hipDataType executionType
hipblasAxpyStridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, void* y, hipDataType yType, int64_t incy, hipblasStride stridey, int64_t batchCount, hipDataType executionType
hipblasBfdot: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasBfloat16* x, int incx, const hipblasBfloat16* y, int incy, hipblasBfloat16* result
hipblasBfdotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasBfloat16* const* x, int incx, const hipblasBfloat16* const* y, int incy, int batchCount, hipblasBfloat16* result
hipblasBfdotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasBfloat16* const* x, int64_t incx, const hipblasBfloat16* const* y, int64_t incy, int64_t batchCount, hipblasBfloat16* result
hipblasBfdotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasBfloat16* x, int incx, hipblasStride stridex, const hipblasBfloat16* y, int incy, hipblasStride stridey, int batchCount, hipblasBfloat16* result
hipblasBfdotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasBfloat16* x, int64_t incx, hipblasStride stridex, const hipblasBfloat16* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipblasBfloat16* result
hipblasBfdot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasBfloat16* x, int64_t incx, const hipblasBfloat16* y, int64_t incy, hipblasBfloat16* result
hipblasCaxpy: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* y, int incy
hipblasCaxpyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, hipComplex* const* y, int incy, int batchCount
hipblasCaxpyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCaxpyBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, hipComplex* const* y, int incy, int batchCount
hipblasCaxpyBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCaxpyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCaxpyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCaxpyStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCaxpyStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCaxpy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* y, int64_t incy
hipblasCaxpy_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* y, int incy
hipblasCaxpy_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* y, int64_t incy
hipblasCcopy: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipComplex* y, int incy
hipblasCcopyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, hipComplex* const* y, int incy, int batchCount
hipblasCcopyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCcopyBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, hipComplex* const* y, int incy, int batchCount
hipblasCcopyBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCcopyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCcopyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCcopyStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCcopyStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCcopy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipComplex* y, int64_t incy
hipblasCcopy_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipComplex* y, int incy
hipblasCcopy_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipComplex* y, int64_t incy
hipblasCdgmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* AP, int lda, const hipComplex* x, int incx, hipComplex* CP, int ldc
hipblasCdgmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, hipComplex* const* CP, int ldc, int batchCount
hipblasCdgmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCdgmmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, hipComplex* const* CP, int ldc, int batchCount
hipblasCdgmmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCdgmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCdgmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCdgmmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCdgmmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCdgmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, hipComplex* CP, int64_t ldc
hipblasCdgmm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* AP, int lda, const hipComplex* x, int incx, hipComplex* CP, int ldc
hipblasCdgmm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, hipComplex* CP, int64_t ldc
hipblasCdotc: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* result
hipblasCdotcBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, int batchCount, hipComplex* result
hipblasCdotcBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, int64_t batchCount, hipComplex* result
hipblasCdotcBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, int batchCount, hipComplex* result
hipblasCdotcBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, int64_t batchCount, hipComplex* result
hipblasCdotcStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, int batchCount, hipComplex* result
hipblasCdotcStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipComplex* result
hipblasCdotcStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, int batchCount, hipComplex* result
hipblasCdotcStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipComplex* result
hipblasCdotc_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* result
hipblasCdotc_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* result
hipblasCdotc_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* result
hipblasCdotu: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* result
hipblasCdotuBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, int batchCount, hipComplex* result
hipblasCdotuBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, int64_t batchCount, hipComplex* result
hipblasCdotuBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, int batchCount, hipComplex* result
hipblasCdotuBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, int64_t batchCount, hipComplex* result
hipblasCdotuStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, int batchCount, hipComplex* result
hipblasCdotuStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipComplex* result
hipblasCdotuStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, int batchCount, hipComplex* result
hipblasCdotuStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipComplex* result
hipblasCdotu_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* result
hipblasCdotu_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* result
hipblasCdotu_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* result
hipblasCgbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasCgbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasCgbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCgbmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasCgbmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCgbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCgbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCgbmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCgbmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCgbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCgbmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasCgbmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCgeam: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* beta, const hipComplex* BP, int ldb, hipComplex* CP, int ldc
hipblasCgeamBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* beta, const hipComplex* const* BP, int ldb, hipComplex* const* CP, int ldc, int batchCount
hipblasCgeamBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* beta, const hipComplex* const* BP, int64_t ldb, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCgeamBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* beta, const hipComplex* const* BP, int ldb, hipComplex* const* CP, int ldc, int batchCount
hipblasCgeamBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* beta, const hipComplex* const* BP, int64_t ldb, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCgeamStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* beta, const hipComplex* BP, int ldb, hipblasStride strideB, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCgeamStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* beta, const hipComplex* BP, int64_t ldb, hipblasStride strideB, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCgeamStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* beta, const hipComplex* BP, int ldb, hipblasStride strideB, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCgeamStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* beta, const hipComplex* BP, int64_t ldb, hipblasStride strideB, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCgeam_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* beta, const hipComplex* BP, int64_t ldb, hipComplex* CP, int64_t ldc
hipblasCgeam_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* beta, const hipComplex* BP, int ldb, hipComplex* CP, int ldc
hipblasCgeam_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* beta, const hipComplex* BP, int64_t ldb, hipComplex* CP, int64_t ldc
hipblasCgels: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipComplex* A, const int lda, hipComplex* B, const int ldb, int* info, int* deviceInfo
hipblasCgelsBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipComplex* const* A, const int lda, hipComplex* const* B, const int ldb, int* info, int* deviceInfo, const int batchCount
hipblasCgelsBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipComplex* const* A, const int lda, hipComplex* const* B, const int ldb, int* info, int* deviceInfo, const int batchCount
hipblasCgelsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipComplex* A, const int lda, const hipblasStride strideA, hipComplex* B, const int ldb, const hipblasStride strideB, int* info, int* deviceInfo, const int batchCount
hipblasCgelsStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipComplex* A, const int lda, const hipblasStride strideA, hipComplex* B, const int ldb, const hipblasStride strideB, int* info, int* deviceInfo, const int batchCount
hipblasCgels_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipComplex* A, const int lda, hipComplex* B, const int ldb, int* info, int* deviceInfo
hipblasCgemm: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCgemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCgemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCgemmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCgemmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCgemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, long long strideA, const hipComplex* BP, int ldb, long long strideB, const hipComplex* beta, hipComplex* CP, int ldc, long long strideC, int batchCount
hipblasCgemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, long long strideA, const hipComplex* BP, int64_t ldb, long long strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasCgemmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, long long strideA, const hipComplex* BP, int ldb, long long strideB, const hipComplex* beta, hipComplex* CP, int ldc, long long strideC, int batchCount
hipblasCgemmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, long long strideA, const hipComplex* BP, int64_t ldb, long long strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasCgemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCgemm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCgemm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCgemv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasCgemvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasCgemvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCgemvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasCgemvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCgemvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCgemvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCgemvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCgemvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCgemv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCgemv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasCgemv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCgeqrf: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipComplex* A, const int lda, hipComplex* ipiv, int* info
hipblasCgeqrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipComplex* const* A, const int lda, hipComplex* const* ipiv, int* info, const int batchCount
hipblasCgeqrfBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipComplex* const* A, const int lda, hipComplex* const* ipiv, int* info, const int batchCount
hipblasCgeqrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipComplex* A, const int lda, const hipblasStride strideA, hipComplex* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasCgeqrfStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipComplex* A, const int lda, const hipblasStride strideA, hipComplex* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasCgeqrf_v2: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipComplex* A, const int lda, hipComplex* ipiv, int* info
hipblasCgerc: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCgercBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCgercBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCgercBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCgercBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCgercStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCgercStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCgercStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCgercStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCgerc_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCgerc_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCgerc_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCgeru: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCgeruBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCgeruBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCgeruBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCgeruBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCgeruStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCgeruStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCgeruStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCgeruStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCgeru_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCgeru_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCgeru_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCgetrf: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* A, const int lda, int* ipiv, int* info
hipblasCgetrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* const* A, const int lda, int* ipiv, int* info, const int batchCount
hipblasCgetrfBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* const* A, const int lda, int* ipiv, int* info, const int batchCount
hipblasCgetrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* A, const int lda, const hipblasStride strideA, int* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasCgetrfStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* A, const int lda, const hipblasStride strideA, int* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasCgetrf_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* A, const int lda, int* ipiv, int* info
hipblasCgetriBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* const* A, const int lda, int* ipiv, hipComplex* const* C, const int ldc, int* info, const int batchCount
hipblasCgetriBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipComplex* const* A, const int lda, int* ipiv, hipComplex* const* C, const int ldc, int* info, const int batchCount
hipblasCgetrs: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipComplex* A, const int lda, const int* ipiv, hipComplex* B, const int ldb, int* info
hipblasCgetrsBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipComplex* const* A, const int lda, const int* ipiv, hipComplex* const* B, const int ldb, int* info, const int batchCount
hipblasCgetrsBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipComplex* const* A, const int lda, const int* ipiv, hipComplex* const* B, const int ldb, int* info, const int batchCount
hipblasCgetrsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipComplex* A, const int lda, const hipblasStride strideA, const int* ipiv, const hipblasStride strideP, hipComplex* B, const int ldb, const hipblasStride strideB, int* info, const int batchCount
hipblasCgetrsStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipComplex* A, const int lda, const hipblasStride strideA, const int* ipiv, const hipblasStride strideP, hipComplex* B, const int ldb, const hipblasStride strideB, int* info, const int batchCount
hipblasCgetrs_v2: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipComplex* A, const int lda, const int* ipiv, hipComplex* B, const int ldb, int* info
hipblasChbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasChbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasChbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasChbmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasChbmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasChbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasChbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasChbmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasChbmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasChbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasChbmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasChbmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasChemm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasChemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasChemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasChemmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasChemmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasChemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasChemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasChemmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasChemmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasChemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasChemm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasChemm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasChemv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasChemvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasChemvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasChemvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasChemvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasChemvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasChemvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasChemvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasChemvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasChemv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasChemv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasChemv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCher: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipComplex* AP, int lda
hipblasCher2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCher2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCher2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCher2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCher2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCher2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCher2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCher2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCher2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCher2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCher2_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCher2_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCher2k: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const float* beta, hipComplex* CP, int ldc
hipblasCher2kBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const float* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCher2kBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const float* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCher2kBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const float* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCher2kBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const float* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCher2kStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCher2kStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCher2kStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCher2kStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCher2k_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const float* beta, hipComplex* CP, int64_t ldc
hipblasCher2k_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const float* beta, hipComplex* CP, int ldc
hipblasCher2k_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const float* beta, hipComplex* CP, int64_t ldc
hipblasCherBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int lda, int batchCount
hipblasCherBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCherBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int lda, int batchCount
hipblasCherBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCherStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCherStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCherStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCherStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCher_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipComplex* AP, int64_t lda
hipblasCher_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipComplex* AP, int lda
hipblasCher_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipComplex* AP, int64_t lda
hipblasCherk: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const hipComplex* AP, int lda, const float* beta, hipComplex* CP, int ldc
hipblasCherkBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const hipComplex* const* AP, int lda, const float* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCherkBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const hipComplex* const* AP, int64_t lda, const float* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCherkBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const hipComplex* const* AP, int lda, const float* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCherkBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const hipComplex* const* AP, int64_t lda, const float* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCherkStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const float* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCherkStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const float* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCherkStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const float* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCherkStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const float* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCherk_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const hipComplex* AP, int64_t lda, const float* beta, hipComplex* CP, int64_t ldc
hipblasCherk_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const hipComplex* AP, int lda, const float* beta, hipComplex* CP, int ldc
hipblasCherk_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const hipComplex* AP, int64_t lda, const float* beta, hipComplex* CP, int64_t ldc
hipblasCherkx: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const float* beta, hipComplex* CP, int ldc
hipblasCherkxBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const float* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCherkxBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const float* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCherkxBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const float* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCherkxBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const float* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCherkxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCherkxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCherkxStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCherkxStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const float* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCherkx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const float* beta, hipComplex* CP, int64_t ldc
hipblasCherkx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const float* beta, hipComplex* CP, int ldc
hipblasCherkx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const float* beta, hipComplex* CP, int64_t ldc
hipblasChpmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasChpmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* AP, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasChpmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasChpmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* AP, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasChpmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasChpmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasChpmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasChpmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasChpmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasChpmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasChpmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasChpmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasChpr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipComplex* AP
hipblasChpr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP
hipblasChpr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int batchCount
hipblasChpr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t batchCount
hipblasChpr2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int batchCount
hipblasChpr2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t batchCount
hipblasChpr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, hipblasStride strideA, int batchCount
hipblasChpr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasChpr2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, hipblasStride strideA, int batchCount
hipblasChpr2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasChpr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP
hipblasChpr2_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP
hipblasChpr2_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP
hipblasChprBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int batchCount
hipblasChprBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t batchCount
hipblasChprBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int batchCount
hipblasChprBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t batchCount
hipblasChprStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int batchCount
hipblasChprStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasChprStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int batchCount
hipblasChprStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasChpr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipComplex* AP
hipblasChpr_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipComplex* AP
hipblasChpr_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipComplex* AP
hipblasCreate: hipblasStatus_t, hipblasHandle_t* handle
hipblasCrot: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy, const float* c, const hipComplex* s
hipblasCrotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* const* x, int incx, hipComplex* const* y, int incy, const float* c, const hipComplex* s, int batchCount
hipblasCrotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, const float* c, const hipComplex* s, int64_t batchCount
hipblasCrotBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* const* x, int incx, hipComplex* const* y, int incy, const float* c, const hipComplex* s, int batchCount
hipblasCrotBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, const float* c, const hipComplex* s, int64_t batchCount
hipblasCrotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, const float* c, const hipComplex* s, int batchCount
hipblasCrotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, const float* c, const hipComplex* s, int64_t batchCount
hipblasCrotStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, const float* c, const hipComplex* s, int batchCount
hipblasCrotStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, const float* c, const hipComplex* s, int64_t batchCount
hipblasCrot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy, const float* c, const hipComplex* s
hipblasCrot_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy, const float* c, const hipComplex* s
hipblasCrot_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy, const float* c, const hipComplex* s
hipblasCrotg: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipComplex* b, float* c, hipComplex* s
hipblasCrotgBatched: hipblasStatus_t, hipblasHandle_t handle, hipComplex* const* a, hipComplex* const* b, float* const* c, hipComplex* const* s, int batchCount
hipblasCrotgBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipComplex* const* a, hipComplex* const* b, float* const* c, hipComplex* const* s, int64_t batchCount
hipblasCrotgBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipComplex* const* a, hipComplex* const* b, float* const* c, hipComplex* const* s, int batchCount
hipblasCrotgBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipComplex* const* a, hipComplex* const* b, float* const* c, hipComplex* const* s, int64_t batchCount
hipblasCrotgStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipblasStride stridea, hipComplex* b, hipblasStride strideb, float* c, hipblasStride stridec, hipComplex* s, hipblasStride strides, int batchCount
hipblasCrotgStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipblasStride stridea, hipComplex* b, hipblasStride strideb, float* c, hipblasStride stridec, hipComplex* s, hipblasStride strides, int64_t batchCount
hipblasCrotgStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipblasStride stridea, hipComplex* b, hipblasStride strideb, float* c, hipblasStride stridec, hipComplex* s, hipblasStride strides, int batchCount
hipblasCrotgStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipblasStride stridea, hipComplex* b, hipblasStride strideb, float* c, hipblasStride stridec, hipComplex* s, hipblasStride strides, int64_t batchCount
hipblasCrotg_64: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipComplex* b, float* c, hipComplex* s
hipblasCrotg_v2: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipComplex* b, float* c, hipComplex* s
hipblasCrotg_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipComplex* a, hipComplex* b, float* c, hipComplex* s
hipblasCscal: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* x, int incx
hipblasCscalBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* const* x, int incx, int batchCount
hipblasCscalBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCscalBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* const* x, int incx, int batchCount
hipblasCscalBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCscalStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCscalStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCscalStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCscalStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCscal_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* x, int64_t incx
hipblasCscal_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* x, int incx
hipblasCscal_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* x, int64_t incx
hipblasCspr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* AP
hipblasCsprBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int batchCount
hipblasCsprBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t batchCount
hipblasCsprBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int batchCount
hipblasCsprBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t batchCount
hipblasCsprStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int batchCount
hipblasCsprStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasCsprStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int batchCount
hipblasCsprStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasCspr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* AP
hipblasCspr_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* AP
hipblasCspr_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* AP
hipblasCsrot: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy, const float* c, const float* s
hipblasCsrotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* const* x, int incx, hipComplex* const* y, int incy, const float* c, const float* s, int batchCount
hipblasCsrotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, const float* c, const float* s, int64_t batchCount
hipblasCsrotBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* const* x, int incx, hipComplex* const* y, int incy, const float* c, const float* s, int batchCount
hipblasCsrotBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, const float* c, const float* s, int64_t batchCount
hipblasCsrotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, const float* c, const float* s, int batchCount
hipblasCsrotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, const float* c, const float* s, int64_t batchCount
hipblasCsrotStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, const float* c, const float* s, int batchCount
hipblasCsrotStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, const float* c, const float* s, int64_t batchCount
hipblasCsrot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy, const float* c, const float* s
hipblasCsrot_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy, const float* c, const float* s
hipblasCsrot_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy, const float* c, const float* s
hipblasCsscal: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, hipComplex* x, int incx
hipblasCsscalBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, hipComplex* const* x, int incx, int batchCount
hipblasCsscalBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCsscalBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, hipComplex* const* x, int incx, int batchCount
hipblasCsscalBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCsscalStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCsscalStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCsscalStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCsscalStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCsscal_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* x, int64_t incx
hipblasCsscal_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, hipComplex* x, int incx
hipblasCsscal_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* x, int64_t incx
hipblasCswap: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy
hipblasCswapBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* const* x, int incx, hipComplex* const* y, int incy, int batchCount
hipblasCswapBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCswapBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* const* x, int incx, hipComplex* const* y, int incy, int batchCount
hipblasCswapBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* const* x, int64_t incx, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCswapStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCswapStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCswapStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipblasStride stridex, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCswapStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCswap_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy
hipblasCswap_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy
hipblasCswap_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy
hipblasCsymm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsymmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsymmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsymmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsymmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsymmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsymmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsymmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsymmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsymm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsymm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsymm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsymv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasCsymvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasCsymvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCsymvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batchCount
hipblasCsymvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batchCount
hipblasCsymvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCsymvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCsymvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasCsymvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* beta, hipComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasCsymv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCsymv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy
hipblasCsymv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy
hipblasCsyr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* AP, int lda
hipblasCsyr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCsyr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCsyr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCsyr2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, const hipComplex* const* y, int incy, hipComplex* const* AP, int lda, int batchCount
hipblasCsyr2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, const hipComplex* const* y, int64_t incy, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCsyr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCsyr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCsyr2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, const hipComplex* y, int incy, hipblasStride stridey, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCsyr2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, const hipComplex* y, int64_t incy, hipblasStride stridey, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCsyr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCsyr2_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* AP, int lda
hipblasCsyr2_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* AP, int64_t lda
hipblasCsyr2k: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsyr2kBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsyr2kBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsyr2kBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsyr2kBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsyr2kStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsyr2kStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsyr2kStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsyr2kStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsyr2k_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsyr2k_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsyr2k_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsyrBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int lda, int batchCount
hipblasCsyrBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCsyrBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* const* x, int incx, hipComplex* const* AP, int lda, int batchCount
hipblasCsyrBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* const* x, int64_t incx, hipComplex* const* AP, int64_t lda, int64_t batchCount
hipblasCsyrStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCsyrStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCsyrStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipblasStride stridex, hipComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasCsyrStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipblasStride stridex, hipComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasCsyr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* AP, int64_t lda
hipblasCsyr_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* AP, int lda
hipblasCsyr_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* AP, int64_t lda
hipblasCsyrk: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsyrkBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsyrkBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsyrkBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsyrkBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsyrkStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsyrkStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsyrkStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsyrkStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsyrk_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsyrk_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsyrk_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsyrkx: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsyrkxBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsyrkxBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsyrkxBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* const* AP, int lda, const hipComplex* const* BP, int ldb, const hipComplex* beta, hipComplex* const* CP, int ldc, int batchCount
hipblasCsyrkxBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, const hipComplex* const* BP, int64_t ldb, const hipComplex* beta, hipComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasCsyrkxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsyrkxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsyrkxStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, const hipComplex* BP, int ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasCsyrkxStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, const hipComplex* BP, int64_t ldb, hipblasStride strideB, const hipComplex* beta, hipComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCsyrkx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCsyrkx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipComplex* alpha, const hipComplex* AP, int lda, const hipComplex* BP, int ldb, const hipComplex* beta, hipComplex* CP, int ldc
hipblasCsyrkx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* AP, int64_t lda, const hipComplex* BP, int64_t ldb, const hipComplex* beta, hipComplex* CP, int64_t ldc
hipblasCtbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtbmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtbmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtbmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtbmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtbmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtbmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtbsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtbsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtbsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtbsvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtbsvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtbsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtbsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtbsvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtbsvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtbsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtbsv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtbsv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtpmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipComplex* x, int incx
hipblasCtpmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, hipComplex* const* x, int incx, int batchCount
hipblasCtpmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtpmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, hipComplex* const* x, int incx, int batchCount
hipblasCtpmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtpmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtpmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtpmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtpmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtpmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipComplex* x, int64_t incx
hipblasCtpmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipComplex* x, int incx
hipblasCtpmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipComplex* x, int64_t incx
hipblasCtpsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipComplex* x, int incx
hipblasCtpsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, hipComplex* const* x, int incx, int batchCount
hipblasCtpsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtpsvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, hipComplex* const* x, int incx, int batchCount
hipblasCtpsvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtpsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtpsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtpsvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtpsvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtpsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipComplex* x, int64_t incx
hipblasCtpsv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, hipComplex* x, int incx
hipblasCtpsv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, hipComplex* x, int64_t incx
hipblasCtrmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, const hipComplex* B, int ldb, hipComplex* C, int ldc
hipblasCtrmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* const* A, int lda, const hipComplex* const* B, int ldb, hipComplex* const* C, int ldc, int batchCount
hipblasCtrmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* A, int64_t lda, const hipComplex* const* B, int64_t ldb, hipComplex* const* C, int64_t ldc, int64_t batchCount
hipblasCtrmmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* const* A, int lda, const hipComplex* const* B, int ldb, hipComplex* const* C, int ldc, int batchCount
hipblasCtrmmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* A, int64_t lda, const hipComplex* const* B, int64_t ldb, hipComplex* const* C, int64_t ldc, int64_t batchCount
hipblasCtrmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, hipblasStride strideA, const hipComplex* B, int ldb, hipblasStride strideB, hipComplex* C, int ldc, hipblasStride strideC, int batchCount
hipblasCtrmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* A, int64_t lda, hipblasStride strideA, const hipComplex* B, int64_t ldb, hipblasStride strideB, hipComplex* C, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCtrmmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, hipblasStride strideA, const hipComplex* B, int ldb, hipblasStride strideB, hipComplex* C, int ldc, hipblasStride strideC, int batchCount
hipblasCtrmmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* A, int64_t lda, hipblasStride strideA, const hipComplex* B, int64_t ldb, hipblasStride strideB, hipComplex* C, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasCtrmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* A, int64_t lda, const hipComplex* B, int64_t ldb, hipComplex* C, int64_t ldc
hipblasCtrmm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* A, int lda, const hipComplex* B, int ldb, hipComplex* C, int ldc
hipblasCtrmm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* A, int64_t lda, const hipComplex* B, int64_t ldb, hipComplex* C, int64_t ldc
hipblasCtrmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtrmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtrmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtrmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtrmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtrmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtrmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtrmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtrmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtrmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtrmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtrmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtrsm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipComplex* BP, int ldb
hipblasCtrsmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, hipComplex* const* BP, int ldb, int batchCount
hipblasCtrsmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, hipComplex* const* BP, int64_t ldb, int64_t batchCount
hipblasCtrsmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* const* AP, int lda, hipComplex* const* BP, int ldb, int batchCount
hipblasCtrsmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* AP, int64_t lda, hipComplex* const* BP, int64_t ldb, int64_t batchCount
hipblasCtrsmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* BP, int ldb, hipblasStride strideB, int batchCount
hipblasCtrsmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* BP, int64_t ldb, hipblasStride strideB, int64_t batchCount
hipblasCtrsmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* BP, int ldb, hipblasStride strideB, int batchCount
hipblasCtrsmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* BP, int64_t ldb, hipblasStride strideB, int64_t batchCount
hipblasCtrsm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipComplex* BP, int64_t ldb
hipblasCtrsm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* AP, int lda, hipComplex* BP, int ldb
hipblasCtrsm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* AP, int64_t lda, hipComplex* BP, int64_t ldb
hipblasCtrsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtrsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtrsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtrsvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* const* AP, int lda, hipComplex* const* x, int incx, int batchCount
hipblasCtrsvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* const* AP, int64_t lda, hipComplex* const* x, int64_t incx, int64_t batchCount
hipblasCtrsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtrsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtrsvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasCtrsvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipblasStride strideA, hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasCtrsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtrsv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipComplex* x, int incx
hipblasCtrsv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipComplex* AP, int64_t lda, hipComplex* x, int64_t incx
hipblasCtrtri: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipComplex* invA, int ldinvA
hipblasCtrtriBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipComplex* const* AP, int lda, hipComplex** invA, int ldinvA, int batchCount
hipblasCtrtriBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipComplex* const* AP, int lda, hipComplex** invA, int ldinvA, int batchCount
hipblasCtrtriStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* invA, int ldinvA, hipblasStride stride_invA, int batchCount
hipblasCtrtriStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipblasStride strideA, hipComplex* invA, int ldinvA, hipblasStride stride_invA, int batchCount
hipblasCtrtri_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipComplex* AP, int lda, hipComplex* invA, int ldinvA
hipblasDasum: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, double* result
hipblasDasumBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* const* x, int incx, int batchCount, double* result
hipblasDasumBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* const* x, int64_t incx, int64_t batchCount, double* result
hipblasDasumStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, hipblasStride stridex, int batchCount, double* result
hipblasDasumStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, hipblasStride stridex, int64_t batchCount, double* result
hipblasDasum_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result
hipblasDaxpy: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, const double* x, int incx, double* y, int incy
hipblasDaxpyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, const double* const* x, int incx, double* const* y, int incy, int batchCount
hipblasDaxpyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, const double* const* x, int64_t incx, double* const* y, int64_t incy, int64_t batchCount
hipblasDaxpyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, const double* x, int incx, hipblasStride stridex, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDaxpyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx, hipblasStride stridex, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDaxpy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx, double* y, int64_t incy
hipblasDcopy: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, double* y, int incy
hipblasDcopyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* const* x, int incx, double* const* y, int incy, int batchCount
hipblasDcopyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* const* x, int64_t incx, double* const* y, int64_t incy, int64_t batchCount
hipblasDcopyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, hipblasStride stridex, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDcopyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, hipblasStride stridex, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDcopy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y, int64_t incy
hipblasDdgmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const double* AP, int lda, const double* x, int incx, double* CP, int ldc
hipblasDdgmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const double* const* AP, int lda, const double* const* x, int incx, double* const* CP, int ldc, int batchCount
hipblasDdgmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const double* const* AP, int64_t lda, const double* const* x, int64_t incx, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDdgmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const double* AP, int lda, hipblasStride strideA, const double* x, int incx, hipblasStride stridex, double* CP, int ldc, hipblasStride strideC, int batchCount
hipblasDdgmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const double* AP, int64_t lda, hipblasStride strideA, const double* x, int64_t incx, hipblasStride stridex, double* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDdgmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const double* AP, int64_t lda, const double* x, int64_t incx, double* CP, int64_t ldc
hipblasDdot: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, const double* y, int incy, double* result
hipblasDdotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* const* x, int incx, const double* const* y, int incy, int batchCount, double* result
hipblasDdotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* const* x, int64_t incx, const double* const* y, int64_t incy, int64_t batchCount, double* result
hipblasDdotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, hipblasStride stridex, const double* y, int incy, hipblasStride stridey, int batchCount, double* result
hipblasDdotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, hipblasStride stridex, const double* y, int64_t incy, hipblasStride stridey, int64_t batchCount, double* result
hipblasDdot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, const double* y, int64_t incy, double* result
hipblasDestroy: hipblasStatus_t, hipblasHandle_t handle
hipblasDgbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const double* alpha, const double* AP, int lda, const double* x, int incx, const double* beta, double* y, int incy
hipblasDgbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const double* alpha, const double* const* AP, int lda, const double* const* x, int incx, const double* beta, double* const* y, int incy, int batchCount
hipblasDgbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const double* alpha, const double* const* AP, int64_t lda, const double* const* x, int64_t incx, const double* beta, double* const* y, int64_t incy, int64_t batchCount
hipblasDgbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* x, int incx, hipblasStride stridex, const double* beta, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDgbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* x, int64_t incx, hipblasStride stridex, const double* beta, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDgbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const double* alpha, const double* AP, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy
hipblasDgeam: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const double* alpha, const double* AP, int lda, const double* beta, const double* BP, int ldb, double* CP, int ldc
hipblasDgeamBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const double* alpha, const double* const* AP, int lda, const double* beta, const double* const* BP, int ldb, double* const* CP, int ldc, int batchCount
hipblasDgeamBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const double* alpha, const double* const* AP, int64_t lda, const double* beta, const double* const* BP, int64_t ldb, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDgeamStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* beta, const double* BP, int ldb, hipblasStride strideB, double* CP, int ldc, hipblasStride strideC, int batchCount
hipblasDgeamStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* beta, const double* BP, int64_t ldb, hipblasStride strideB, double* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDgeam_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, const double* beta, const double* BP, int64_t ldb, double* CP, int64_t ldc
hipblasDgels: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, double* A, const int lda, double* B, const int ldb, int* info, int* deviceInfo
hipblasDgelsBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, double* const* A, const int lda, double* const* B, const int ldb, int* info, int* deviceInfo, const int batchCount
hipblasDgelsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, double* A, const int lda, const hipblasStride strideA, double* B, const int ldb, const hipblasStride strideB, int* info, int* deviceInfo, const int batchCount
hipblasDgemm: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const double* alpha, const double* AP, int lda, const double* BP, int ldb, const double* beta, double* CP, int ldc
hipblasDgemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const double* alpha, const double* const* AP, int lda, const double* const* BP, int ldb, const double* beta, double* const* CP, int ldc, int batchCount
hipblasDgemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const double* alpha, const double* const* AP, int64_t lda, const double* const* BP, int64_t ldb, const double* beta, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDgemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const double* alpha, const double* AP, int lda, long long strideA, const double* BP, int ldb, long long strideB, const double* beta, double* CP, int ldc, long long strideC, int batchCount
hipblasDgemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, long long strideA, const double* BP, int64_t ldb, long long strideB, const double* beta, double* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasDgemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, const double* BP, int64_t ldb, const double* beta, double* CP, int64_t ldc
hipblasDgemv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double* alpha, const double* AP, int lda, const double* x, int incx, const double* beta, double* y, int incy
hipblasDgemvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double* alpha, const double* const* AP, int lda, const double* const* x, int incx, const double* beta, double* const* y, int incy, int batchCount
hipblasDgemvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const double* alpha, const double* const* AP, int64_t lda, const double* const* x, int64_t incx, const double* beta, double* const* y, int64_t incy, int64_t batchCount
hipblasDgemvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int m, int n, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* x, int incx, hipblasStride stridex, const double* beta, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDgemvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* x, int64_t incx, hipblasStride stridex, const double* beta, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDgemv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy
hipblasDgeqrf: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, double* A, const int lda, double* ipiv, int* info
hipblasDgeqrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, double* const* A, const int lda, double* const* ipiv, int* info, const int batchCount
hipblasDgeqrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, double* A, const int lda, const hipblasStride strideA, double* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasDger: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx, const double* y, int incy, double* AP, int lda
hipblasDgerBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const double* alpha, const double* const* x, int incx, const double* const* y, int incy, double* const* AP, int lda, int batchCount
hipblasDgerBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* const* x, int64_t incx, const double* const* y, int64_t incy, double* const* AP, int64_t lda, int64_t batchCount
hipblasDgerStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx, hipblasStride stridex, const double* y, int incy, hipblasStride stridey, double* AP, int lda, hipblasStride strideA, int batchCount
hipblasDgerStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x, int64_t incx, hipblasStride stridex, const double* y, int64_t incy, hipblasStride stridey, double* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasDger_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* AP, int64_t lda
hipblasDgetrf: hipblasStatus_t, hipblasHandle_t handle, const int n, double* A, const int lda, int* ipiv, int* info
hipblasDgetrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, double* const* A, const int lda, int* ipiv, int* info, const int batchCount
hipblasDgetrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, double* A, const int lda, const hipblasStride strideA, int* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasDgetriBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, double* const* A, const int lda, int* ipiv, double* const* C, const int ldc, int* info, const int batchCount
hipblasDgetrs: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, double* A, const int lda, const int* ipiv, double* B, const int ldb, int* info
hipblasDgetrsBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, double* const* A, const int lda, const int* ipiv, double* const* B, const int ldb, int* info, const int batchCount
hipblasDgetrsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, double* A, const int lda, const hipblasStride strideA, const int* ipiv, const hipblasStride strideP, double* B, const int ldb, const hipblasStride strideB, int* info, const int batchCount
hipblasDnrm2: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, double* result
hipblasDnrm2Batched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* const* x, int incx, int batchCount, double* result
hipblasDnrm2Batched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* const* x, int64_t incx, int64_t batchCount, double* result
hipblasDnrm2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, hipblasStride stridex, int batchCount, double* result
hipblasDnrm2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, hipblasStride stridex, int64_t batchCount, double* result
hipblasDnrm2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result
hipblasDotBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, hipblasStride stridex, const void* y, hipDataType yType, int incy, hipblasStride stridey, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotStridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, const void* y, hipDataType yType, int64_t incy, hipblasStride stridey, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, hipblasStride stridex, const void* y, hipDataType yType, int incy, hipblasStride stridey, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotStridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, const void* y, hipDataType yType, int64_t incy, hipblasStride stridey, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, const void* y, hipDataType yType, int incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, const void* y, hipDataType yType, int64_t incy, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, hipblasStride stridex, const void* y, hipDataType yType, int incy, hipblasStride stridey, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcStridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, const void* y, hipDataType yType, int64_t incy, hipblasStride stridey, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, hipblasStride stridex, const void* y, hipDataType yType, int incy, hipblasStride stridey, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDotcStridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, const void* y, hipDataType yType, int64_t incy, hipblasStride stridey, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasDrot: hipblasStatus_t, hipblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* c, const double* s
hipblasDrotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, double* const* x, int incx, double* const* y, int incy, const double* c, const double* s, int batchCount
hipblasDrotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* const* x, int64_t incx, double* const* y, int64_t incy, const double* c, const double* s, int64_t batchCount
hipblasDrotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, double* x, int incx, hipblasStride stridex, double* y, int incy, hipblasStride stridey, const double* c, const double* s, int batchCount
hipblasDrotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* x, int64_t incx, hipblasStride stridex, double* y, int64_t incy, hipblasStride stridey, const double* c, const double* s, int64_t batchCount
hipblasDrot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy, const double* c, const double* s
hipblasDrotg: hipblasStatus_t, hipblasHandle_t handle, double* a, double* b, double* c, double* s
hipblasDrotgBatched: hipblasStatus_t, hipblasHandle_t handle, double* const* a, double* const* b, double* const* c, double* const* s, int batchCount
hipblasDrotgBatched_64: hipblasStatus_t, hipblasHandle_t handle, double* const* a, double* const* b, double* const* c, double* const* s, int64_t batchCount
hipblasDrotgStridedBatched: hipblasStatus_t, hipblasHandle_t handle, double* a, hipblasStride stridea, double* b, hipblasStride strideb, double* c, hipblasStride stridec, double* s, hipblasStride strides, int batchCount
hipblasDrotgStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, double* a, hipblasStride stridea, double* b, hipblasStride strideb, double* c, hipblasStride stridec, double* s, hipblasStride strides, int64_t batchCount
hipblasDrotg_64: hipblasStatus_t, hipblasHandle_t handle, double* a, double* b, double* c, double* s
hipblasDrotm: hipblasStatus_t, hipblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* param
hipblasDrotmBatched: hipblasStatus_t, hipblasHandle_t handle, int n, double* const* x, int incx, double* const* y, int incy, const double* const* param, int batchCount
hipblasDrotmBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* const* x, int64_t incx, double* const* y, int64_t incy, const double* const* param, int64_t batchCount
hipblasDrotmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, double* x, int incx, hipblasStride stridex, double* y, int incy, hipblasStride stridey, const double* param, hipblasStride strideParam, int batchCount
hipblasDrotmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* x, int64_t incx, hipblasStride stridex, double* y, int64_t incy, hipblasStride stridey, const double* param, hipblasStride strideParam, int64_t batchCount
hipblasDrotm_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy, const double* param
hipblasDrotmg: hipblasStatus_t, hipblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1, double* param
hipblasDrotmgBatched: hipblasStatus_t, hipblasHandle_t handle, double* const* d1, double* const* d2, double* const* x1, const double* const* y1, double* const* param, int batchCount
hipblasDrotmgBatched_64: hipblasStatus_t, hipblasHandle_t handle, double* const* d1, double* const* d2, double* const* x1, const double* const* y1, double* const* param, int64_t batchCount
hipblasDrotmgStridedBatched: hipblasStatus_t, hipblasHandle_t handle, double* d1, hipblasStride strided1, double* d2, hipblasStride strided2, double* x1, hipblasStride stridex1, const double* y1, hipblasStride stridey1, double* param, hipblasStride strideParam, int batchCount
hipblasDrotmgStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, double* d1, hipblasStride strided1, double* d2, hipblasStride strided2, double* x1, hipblasStride stridex1, const double* y1, hipblasStride stridey1, double* param, hipblasStride strideParam, int64_t batchCount
hipblasDrotmg_64: hipblasStatus_t, hipblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1, double* param
hipblasDsbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const double* alpha, const double* AP, int lda, const double* x, int incx, const double* beta, double* y, int incy
hipblasDsbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const double* alpha, const double* const* AP, int lda, const double* const* x, int incx, const double* beta, double* const* y, int incy, int batchCount
hipblasDsbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha, const double* const* AP, int64_t lda, const double* const* x, int64_t incx, const double* beta, double* const* y, int64_t incy, int64_t batchCount
hipblasDsbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* x, int incx, hipblasStride stridex, const double* beta, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDsbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* x, int64_t incx, hipblasStride stridex, const double* beta, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDsbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy
hipblasDscal: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, double* x, int incx
hipblasDscalBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, double* const* x, int incx, int batchCount
hipblasDscalBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, double* const* x, int64_t incx, int64_t batchCount
hipblasDscalStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDscalStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDscal_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx
hipblasDspmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* AP, const double* x, int incx, const double* beta, double* y, int incy
hipblasDspmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* const* AP, const double* const* x, int incx, const double* beta, double* const* y, int incy, int batchCount
hipblasDspmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* const* AP, const double* const* x, int64_t incx, const double* beta, double* const* y, int64_t incy, int64_t batchCount
hipblasDspmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* AP, hipblasStride strideA, const double* x, int incx, hipblasStride stridex, const double* beta, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDspmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* AP, hipblasStride strideA, const double* x, int64_t incx, hipblasStride stridex, const double* beta, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDspmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* AP, const double* x, int64_t incx, const double* beta, double* y, int64_t incy
hipblasDspr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, double* AP
hipblasDspr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, const double* y, int incy, double* AP
hipblasDspr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* const* x, int incx, const double* const* y, int incy, double* const* AP, int batchCount
hipblasDspr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* const* x, int64_t incx, const double* const* y, int64_t incy, double* const* AP, int64_t batchCount
hipblasDspr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, hipblasStride stridex, const double* y, int incy, hipblasStride stridey, double* AP, hipblasStride strideA, int batchCount
hipblasDspr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, hipblasStride stridex, const double* y, int64_t incy, hipblasStride stridey, double* AP, hipblasStride strideA, int64_t batchCount
hipblasDspr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* AP
hipblasDsprBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* const* x, int incx, double* const* AP, int batchCount
hipblasDsprBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* const* x, int64_t incx, double* const* AP, int64_t batchCount
hipblasDsprStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, hipblasStride stridex, double* AP, hipblasStride strideA, int batchCount
hipblasDsprStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, hipblasStride stridex, double* AP, hipblasStride strideA, int64_t batchCount
hipblasDspr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, double* AP
hipblasDswap: hipblasStatus_t, hipblasHandle_t handle, int n, double* x, int incx, double* y, int incy
hipblasDswapBatched: hipblasStatus_t, hipblasHandle_t handle, int n, double* const* x, int incx, double* const* y, int incy, int batchCount
hipblasDswapBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* const* x, int64_t incx, double* const* y, int64_t incy, int64_t batchCount
hipblasDswapStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, double* x, int incx, hipblasStride stridex, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDswapStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* x, int64_t incx, hipblasStride stridex, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDswap_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy
hipblasDsymm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const double* alpha, const double* AP, int lda, const double* BP, int ldb, const double* beta, double* CP, int ldc
hipblasDsymmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const double* alpha, const double* const* AP, int lda, const double* const* BP, int ldb, const double* beta, double* const* CP, int ldc, int batchCount
hipblasDsymmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const double* alpha, const double* const* AP, int64_t lda, const double* const* BP, int64_t ldb, const double* beta, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDsymmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* BP, int ldb, hipblasStride strideB, const double* beta, double* CP, int ldc, hipblasStride strideC, int batchCount
hipblasDsymmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* BP, int64_t ldb, hipblasStride strideB, const double* beta, double* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDsymm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, const double* BP, int64_t ldb, const double* beta, double* CP, int64_t ldc
hipblasDsymv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* AP, int lda, const double* x, int incx, const double* beta, double* y, int incy
hipblasDsymvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* const* AP, int lda, const double* const* x, int incx, const double* beta, double* const* y, int incy, int batchCount
hipblasDsymvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* const* AP, int64_t lda, const double* const* x, int64_t incx, const double* beta, double* const* y, int64_t incy, int64_t batchCount
hipblasDsymvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* x, int incx, hipblasStride stridex, const double* beta, double* y, int incy, hipblasStride stridey, int batchCount
hipblasDsymvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* x, int64_t incx, hipblasStride stridex, const double* beta, double* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasDsymv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* AP, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy
hipblasDsyr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, double* AP, int lda
hipblasDsyr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, const double* y, int incy, double* AP, int lda
hipblasDsyr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* const* x, int incx, const double* const* y, int incy, double* const* AP, int lda, int batchCount
hipblasDsyr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* const* x, int64_t incx, const double* const* y, int64_t incy, double* const* AP, int64_t lda, int64_t batchCount
hipblasDsyr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, hipblasStride stridex, const double* y, int incy, hipblasStride stridey, double* AP, int lda, hipblasStride strideA, int batchCount
hipblasDsyr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, hipblasStride stridex, const double* y, int64_t incy, hipblasStride stridey, double* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasDsyr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* AP, int64_t lda
hipblasDsyr2k: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* AP, int lda, const double* BP, int ldb, const double* beta, double* CP, int ldc
hipblasDsyr2kBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* const* AP, int lda, const double* const* BP, int ldb, const double* beta, double* const* CP, int ldc, int batchCount
hipblasDsyr2kBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* const* AP, int64_t lda, const double* const* BP, int64_t ldb, const double* beta, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDsyr2kStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* BP, int ldb, hipblasStride strideB, const double* beta, double* CP, int ldc, hipblasStride strideC, int batchCount
hipblasDsyr2kStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* BP, int64_t ldb, hipblasStride strideB, const double* beta, double* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDsyr2k_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, const double* BP, int64_t ldb, const double* beta, double* CP, int64_t ldc
hipblasDsyrBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* const* x, int incx, double* const* AP, int lda, int batchCount
hipblasDsyrBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* const* x, int64_t incx, double* const* AP, int64_t lda, int64_t batchCount
hipblasDsyrStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, hipblasStride stridex, double* AP, int lda, hipblasStride strideA, int batchCount
hipblasDsyrStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, hipblasStride stridex, double* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasDsyr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, double* AP, int64_t lda
hipblasDsyrk: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* AP, int lda, const double* beta, double* CP, int ldc
hipblasDsyrkBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* const* AP, int lda, const double* beta, double* const* CP, int ldc, int batchCount
hipblasDsyrkBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* const* AP, int64_t lda, const double* beta, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDsyrkStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* beta, double* CP, int ldc, hipblasStride strideC, int batchCount
hipblasDsyrkStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* beta, double* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDsyrk_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, const double* beta, double* CP, int64_t ldc
hipblasDsyrkx: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* AP, int lda, const double* BP, int ldb, const double* beta, double* CP, int ldc
hipblasDsyrkxBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* const* AP, int lda, const double* const* BP, int ldb, const double* beta, double* const* CP, int ldc, int batchCount
hipblasDsyrkxBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* const* AP, int64_t lda, const double* const* BP, int64_t ldb, const double* beta, double* const* CP, int64_t ldc, int64_t batchCount
hipblasDsyrkxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const double* AP, int lda, hipblasStride strideA, const double* BP, int ldb, hipblasStride strideB, const double* beta, double* CP, int ldc, hipblasStride strideC, int batchCount
hipblasDsyrkxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, const double* BP, int64_t ldb, hipblasStride strideB, const double* beta, double* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDsyrkx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const double* AP, int64_t lda, const double* BP, int64_t ldb, const double* beta, double* CP, int64_t ldc
hipblasDtbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const double* AP, int lda, double* x, int incx
hipblasDtbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const double* const* AP, int lda, double* const* x, int incx, int batchCount
hipblasDtbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const double* const* AP, int64_t lda, double* const* x, int64_t incx, int64_t batchCount
hipblasDtbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const double* AP, int lda, hipblasStride strideA, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDtbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const double* AP, int64_t lda, hipblasStride strideA, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDtbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const double* AP, int64_t lda, double* x, int64_t incx
hipblasDtbsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const double* AP, int lda, double* x, int incx
hipblasDtbsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const double* const* AP, int lda, double* const* x, int incx, int batchCount
hipblasDtbsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const double* const* AP, int64_t lda, double* const* x, int64_t incx, int64_t batchCount
hipblasDtbsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const double* AP, int lda, hipblasStride strideA, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDtbsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const double* AP, int64_t lda, hipblasStride strideA, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDtbsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const double* AP, int64_t lda, double* x, int64_t incx
hipblasDtpmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, double* x, int incx
hipblasDtpmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* const* AP, double* const* x, int incx, int batchCount
hipblasDtpmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* const* AP, double* const* x, int64_t incx, int64_t batchCount
hipblasDtpmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, hipblasStride strideA, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDtpmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, hipblasStride strideA, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDtpmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx
hipblasDtpsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, double* x, int incx
hipblasDtpsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* const* AP, double* const* x, int incx, int batchCount
hipblasDtpsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* const* AP, double* const* x, int64_t incx, int64_t batchCount
hipblasDtpsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, hipblasStride strideA, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDtpsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, hipblasStride strideA, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDtpsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, double* x, int64_t incx
hipblasDtrmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda, const double* B, int ldb, double* C, int ldc
hipblasDtrmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* const* A, int lda, const double* const* B, int ldb, double* const* C, int ldc, int batchCount
hipblasDtrmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* const* A, int64_t lda, const double* const* B, int64_t ldb, double* const* C, int64_t ldc, int64_t batchCount
hipblasDtrmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda, hipblasStride strideA, const double* B, int ldb, hipblasStride strideB, double* C, int ldc, hipblasStride strideC, int batchCount
hipblasDtrmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda, hipblasStride strideA, const double* B, int64_t ldb, hipblasStride strideB, double* C, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasDtrmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb, double* C, int64_t ldc
hipblasDtrmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, int lda, double* x, int incx
hipblasDtrmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* const* AP, int lda, double* const* x, int incx, int batchCount
hipblasDtrmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* const* AP, int64_t lda, double* const* x, int64_t incx, int64_t batchCount
hipblasDtrmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, int lda, hipblasStride strideA, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDtrmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, int64_t lda, hipblasStride strideA, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDtrmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, int64_t lda, double* x, int64_t incx
hipblasDtrsm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* AP, int lda, double* BP, int ldb
hipblasDtrsmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* const* AP, int lda, double* const* BP, int ldb, int batchCount
hipblasDtrsmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* const* AP, int64_t lda, double* const* BP, int64_t ldb, int64_t batchCount
hipblasDtrsmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* AP, int lda, hipblasStride strideA, double* BP, int ldb, hipblasStride strideB, int batchCount
hipblasDtrsmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, hipblasStride strideA, double* BP, int64_t ldb, hipblasStride strideB, int64_t batchCount
hipblasDtrsm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* AP, int64_t lda, double* BP, int64_t ldb
hipblasDtrsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, int lda, double* x, int incx
hipblasDtrsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* const* AP, int lda, double* const* x, int incx, int batchCount
hipblasDtrsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* const* AP, int64_t lda, double* const* x, int64_t incx, int64_t batchCount
hipblasDtrsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const double* AP, int lda, hipblasStride strideA, double* x, int incx, hipblasStride stridex, int batchCount
hipblasDtrsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, int64_t lda, hipblasStride strideA, double* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasDtrsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const double* AP, int64_t lda, double* x, int64_t incx
hipblasDtrtri: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const double* AP, int lda, double* invA, int ldinvA
hipblasDtrtriBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const double* const* AP, int lda, double** invA, int ldinvA, int batchCount
hipblasDtrtriStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const double* AP, int lda, hipblasStride strideA, double* invA, int ldinvA, hipblasStride stride_invA, int batchCount
hipblasDzasum: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, double* result
hipblasDzasumBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, double* result
hipblasDzasumBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, double* result
hipblasDzasumBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, double* result
hipblasDzasumBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, double* result
hipblasDzasumStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, double* result
hipblasDzasumStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, double* result
hipblasDzasumStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, double* result
hipblasDzasumStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, double* result
hipblasDzasum_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, double* result
hipblasDzasum_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, double* result
hipblasDzasum_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, double* result
hipblasDznrm2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, double* result
hipblasDznrm2Batched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, double* result
hipblasDznrm2Batched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, double* result
hipblasDznrm2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, double* result
hipblasDznrm2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, double* result
hipblasDznrm2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, double* result
hipblasDznrm2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, double* result
hipblasDznrm2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, double* result
hipblasDznrm2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, double* result
hipblasDznrm2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, double* result
hipblasDznrm2_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, double* result
hipblasDznrm2_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, double* result
hipblasGemmBatchedEx: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void** A, hipDataType aType, int lda, const void** B, hipDataType bType, int ldb, const void* beta, void** C, hipDataType cType, int ldc, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmBatchedExWithFlags: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void** A, hipDataType aType, int lda, const void** B, hipDataType bType, int ldb, const void* beta, void** C, hipDataType cType, int ldc, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmBatchedExWithFlags_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void** A, hipDataType aType, int64_t lda, const void** B, hipDataType bType, int64_t ldb, const void* beta, void** C, hipDataType cType, int64_t ldc, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmBatchedExWithFlags_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void** A, hipDataType aType, int lda, const void** B, hipDataType bType, int ldb, const void* beta, void** C, hipDataType cType, int ldc, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmBatchedExWithFlags_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void** A, hipDataType aType, int64_t lda, const void** B, hipDataType bType, int64_t ldb, const void* beta, void** C, hipDataType cType, int64_t ldc, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void** A, hipDataType aType, int64_t lda, const void** B, hipDataType bType, int64_t ldb, const void* beta, void** C, hipDataType cType, int64_t ldc, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void** A, hipDataType aType, int lda, const void** B, hipDataType bType, int ldb, const void* beta, void** C, hipDataType cType, int ldc, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void** A, hipDataType aType, int64_t lda, const void** B, hipDataType bType, int64_t ldb, const void* beta, void** C, hipDataType cType, int64_t ldc, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmEx: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, const void* B, hipDataType bType, int ldb, const void* beta, void* C, hipDataType cType, int ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmExWithFlags: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, const void* B, hipDataType bType, int ldb, const void* beta, void* C, hipDataType cType, int ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmExWithFlags_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, const void* B, hipDataType bType, int64_t ldb, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmExWithFlags_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, const void* B, hipDataType bType, int ldb, const void* beta, void* C, hipDataType cType, int ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmExWithFlags_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, const void* B, hipDataType bType, int64_t ldb, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmEx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, const void* B, hipDataType bType, int64_t ldb, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmEx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, const void* B, hipDataType bType, int ldb, const void* beta, void* C, hipDataType cType, int ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, const void* B, hipDataType bType, int64_t ldb, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, hipblasStride strideA, const void* B, hipDataType bType, int ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int ldc, hipblasStride strideC, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmStridedBatchedExWithFlags: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, hipblasStride strideA, const void* B, hipDataType bType, int ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int ldc, hipblasStride strideC, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmStridedBatchedExWithFlags_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, hipblasStride strideA, const void* B, hipDataType bType, int64_t ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasStride strideC, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmStridedBatchedExWithFlags_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, hipblasStride strideA, const void* B, hipDataType bType, int ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int ldc, hipblasStride strideC, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmStridedBatchedExWithFlags_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, hipblasStride strideA, const void* B, hipDataType bType, int64_t ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasStride strideC, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags
hipblasGemmStridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, hipblasStride strideA, const void* B, hipDataType bType, int64_t ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasStride strideC, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const void* alpha, const void* A, hipDataType aType, int lda, hipblasStride strideA, const void* B, hipDataType bType, int ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int ldc, hipblasStride strideC, int batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGemmStridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, hipDataType aType, int64_t lda, hipblasStride strideA, const void* B, hipDataType bType, int64_t ldb, hipblasStride strideB, const void* beta, void* C, hipDataType cType, int64_t ldc, hipblasStride strideC, int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo
hipblasGetAtomicsMode: hipblasStatus_t, hipblasHandle_t handle, hipblasAtomicsMode_t* atomics_mode
hipblasGetMathMode: hipblasStatus_t, hipblasHandle_t handle, hipblasMath_t* mode
hipblasGetMatrix: hipblasStatus_t, int rows, int cols, int elemSize, const void* AP, int lda, void* BP, int ldb
hipblasGetMatrixAsync: hipblasStatus_t, int rows, int cols, int elemSize, const void* AP, int lda, void* BP, int ldb, hipStream_t stream
hipblasGetPointerMode: hipblasStatus_t, hipblasHandle_t handle, hipblasPointerMode_t* mode
hipblasGetStream: hipblasStatus_t, hipblasHandle_t handle, hipStream_t* streamId
hipblasGetVector: hipblasStatus_t, int n, int elemSize, const void* x, int incx, void* y, int incy
hipblasGetVectorAsync: hipblasStatus_t, int n, int elemSize, const void* x, int incx, void* y, int incy, hipStream_t stream
hipblasHaxpy: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasHalf* alpha, const hipblasHalf* x, int incx, hipblasHalf* y, int incy
hipblasHaxpyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasHalf* alpha, const hipblasHalf* const* x, int incx, hipblasHalf* const* y, int incy, int batchCount
hipblasHaxpyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasHalf* alpha, const hipblasHalf* const* x, int64_t incx, hipblasHalf* const* y, int64_t incy, int64_t batchCount
hipblasHaxpyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasHalf* alpha, const hipblasHalf* x, int incx, hipblasStride stridex, hipblasHalf* y, int incy, hipblasStride stridey, int batchCount
hipblasHaxpyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasHalf* alpha, const hipblasHalf* x, int64_t incx, hipblasStride stridex, hipblasHalf* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasHaxpy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasHalf* alpha, const hipblasHalf* x, int64_t incx, hipblasHalf* y, int64_t incy
hipblasHdot: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasHalf* x, int incx, const hipblasHalf* y, int incy, hipblasHalf* result
hipblasHdotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasHalf* const* x, int incx, const hipblasHalf* const* y, int incy, int batchCount, hipblasHalf* result
hipblasHdotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasHalf* const* x, int64_t incx, const hipblasHalf* const* y, int64_t incy, int64_t batchCount, hipblasHalf* result
hipblasHdotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipblasHalf* x, int incx, hipblasStride stridex, const hipblasHalf* y, int incy, hipblasStride stridey, int batchCount, hipblasHalf* result
hipblasHdotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasHalf* x, int64_t incx, hipblasStride stridex, const hipblasHalf* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipblasHalf* result
hipblasHdot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipblasHalf* x, int64_t incx, const hipblasHalf* y, int64_t incy, hipblasHalf* result
hipblasHgemm: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipblasHalf* alpha, const hipblasHalf* AP, int lda, const hipblasHalf* BP, int ldb, const hipblasHalf* beta, hipblasHalf* CP, int ldc
hipblasHgemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipblasHalf* alpha, const hipblasHalf* const* AP, int lda, const hipblasHalf* const* BP, int ldb, const hipblasHalf* beta, hipblasHalf* const* CP, int ldc, int batchCount
hipblasHgemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipblasHalf* alpha, const hipblasHalf* const* AP, int64_t lda, const hipblasHalf* const* BP, int64_t ldb, const hipblasHalf* beta, hipblasHalf* const* CP, int64_t ldc, int64_t batchCount
hipblasHgemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipblasHalf* alpha, const hipblasHalf* AP, int lda, long long strideA, const hipblasHalf* BP, int ldb, long long strideB, const hipblasHalf* beta, hipblasHalf* CP, int ldc, long long strideC, int batchCount
hipblasHgemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipblasHalf* alpha, const hipblasHalf* AP, int64_t lda, long long strideA, const hipblasHalf* BP, int64_t ldb, long long strideB, const hipblasHalf* beta, hipblasHalf* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasHgemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipblasHalf* alpha, const hipblasHalf* AP, int64_t lda, const hipblasHalf* BP, int64_t ldb, const hipblasHalf* beta, hipblasHalf* CP, int64_t ldc
hipblasIcamax: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, int* result
hipblasIcamaxBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, int* result
hipblasIcamaxBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIcamaxBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, int* result
hipblasIcamaxBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIcamaxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIcamaxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIcamaxStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIcamaxStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIcamax_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, int64_t* result
hipblasIcamax_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, int* result
hipblasIcamax_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, int64_t* result
hipblasIcamin: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, int* result
hipblasIcaminBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, int* result
hipblasIcaminBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIcaminBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, int* result
hipblasIcaminBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIcaminStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIcaminStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIcaminStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIcaminStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIcamin_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, int64_t* result
hipblasIcamin_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, int* result
hipblasIcamin_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, int64_t* result
hipblasIdamax: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, int* result
hipblasIdamaxBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* const* x, int incx, int batchCount, int* result
hipblasIdamaxBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIdamaxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIdamaxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIdamax_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result
hipblasIdamin: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, int* result
hipblasIdaminBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* const* x, int incx, int batchCount, int* result
hipblasIdaminBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIdaminStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIdaminStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIdamin_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result
hipblasIsamax: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, int* result
hipblasIsamaxBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* const* x, int incx, int batchCount, int* result
hipblasIsamaxBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIsamaxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIsamaxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIsamax_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result
hipblasIsamin: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, int* result
hipblasIsaminBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* const* x, int incx, int batchCount, int* result
hipblasIsaminBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIsaminStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIsaminStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIsamin_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result
hipblasIzamax: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, int* result
hipblasIzamaxBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, int* result
hipblasIzamaxBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIzamaxBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, int* result
hipblasIzamaxBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIzamaxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIzamaxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIzamaxStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIzamaxStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIzamax_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, int64_t* result
hipblasIzamax_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, int* result
hipblasIzamax_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, int64_t* result
hipblasIzamin: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, int* result
hipblasIzaminBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, int* result
hipblasIzaminBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIzaminBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, int batchCount, int* result
hipblasIzaminBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, int64_t batchCount, int64_t* result
hipblasIzaminStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIzaminStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIzaminStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount, int* result
hipblasIzaminStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, int64_t* result
hipblasIzamin_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, int64_t* result
hipblasIzamin_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, int* result
hipblasIzamin_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, int64_t* result
hipblasNrm2BatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2BatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2BatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2BatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2Ex: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2Ex_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2Ex_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2Ex_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2StridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, hipblasStride stridex, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2StridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2StridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* x, hipDataType xType, int incx, hipblasStride stridex, int batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasNrm2StridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* x, hipDataType xType, int64_t incx, hipblasStride stridex, int64_t batchCount, void* result, hipDataType resultType, hipDataType executionType
hipblasRotBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, const void* c, const void* s, hipDataType csType, int batchCount, hipDataType executionType
hipblasRotBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, const void* c, const void* s, hipDataType csType, int64_t batchCount, hipDataType executionType
hipblasRotBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, const void* c, const void* s, hipDataType csType, int batchCount, hipDataType executionType
hipblasRotBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, const void* c, const void* s, hipDataType csType, int64_t batchCount, hipDataType executionType
hipblasRotEx: hipblasStatus_t, hipblasHandle_t handle, int n, void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, const void* c, const void* s, hipDataType csType, hipDataType executionType
hipblasRotEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, const void* c, const void* s, hipDataType csType, hipDataType executionType
hipblasRotEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, void* x, hipDataType xType, int incx, void* y, hipDataType yType, int incy, const void* c, const void* s, hipDataType csType, hipDataType executionType
hipblasRotEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, void* x, hipDataType xType, int64_t incx, void* y, hipDataType yType, int64_t incy, const void* c, const void* s, hipDataType csType, hipDataType executionType
hipblasRotStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, void* x, hipDataType xType, int incx, hipblasStride stridex, void* y, hipDataType yType, int incy, hipblasStride stridey, const void* c, const void* s, hipDataType csType, int batchCount, hipDataType executionType
hipblasRotStridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, void* x, hipDataType xType, int64_t incx, hipblasStride stridex, void* y, hipDataType yType, int64_t incy, hipblasStride stridey, const void* c, const void* s, hipDataType csType, int64_t batchCount, hipDataType executionType
hipblasRotStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, void* x, hipDataType xType, int incx, hipblasStride stridex, void* y, hipDataType yType, int incy, hipblasStride stridey, const void* c, const void* s, hipDataType csType, int batchCount, hipDataType executionType
hipblasRotStridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, void* x, hipDataType xType, int64_t incx, hipblasStride stridex, void* y, hipDataType yType, int64_t incy, hipblasStride stridey, const void* c, const void* s, hipDataType csType, int64_t batchCount, hipDataType executionType
hipblasSasum: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, float* result
hipblasSasumBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* const* x, int incx, int batchCount, float* result
hipblasSasumBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* const* x, int64_t incx, int64_t batchCount, float* result
hipblasSasumStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, hipblasStride stridex, int batchCount, float* result
hipblasSasumStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, hipblasStride stridex, int64_t batchCount, float* result
hipblasSasum_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result
hipblasSaxpy: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, const float* x, int incx, float* y, int incy
hipblasSaxpyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, const float* const* x, int incx, float* const* y, int incy, int batchCount
hipblasSaxpyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, const float* const* x, int64_t incx, float* const* y, int64_t incy, int64_t batchCount
hipblasSaxpyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, const float* x, int incx, hipblasStride stridex, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSaxpyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx, hipblasStride stridex, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSaxpy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx, float* y, int64_t incy
hipblasScalBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int incx, int batchCount, hipDataType executionType
hipblasScalBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int64_t incx, int64_t batchCount, hipDataType executionType
hipblasScalBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int incx, int batchCount, hipDataType executionType
hipblasScalBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int64_t incx, int64_t batchCount, hipDataType executionType
hipblasScalEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int incx, hipDataType executionType
hipblasScalEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int64_t incx, hipDataType executionType
hipblasScalEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int incx, hipDataType executionType
hipblasScalEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int64_t incx, hipDataType executionType
hipblasScalStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int incx, hipblasStride stridex, int batchCount, hipDataType executionType
hipblasScalStridedBatchedEx_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int64_t incx, hipblasStride stridex, int64_t batchCount, hipDataType executionType
hipblasScalStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int incx, hipblasStride stridex, int batchCount, hipDataType executionType
hipblasScalStridedBatchedEx_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alphaType, void* x, hipDataType xType, int64_t incx, hipblasStride stridex, int64_t batchCount, hipDataType executionType
hipblasScasum: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, float* result
hipblasScasumBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, float* result
hipblasScasumBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, float* result
hipblasScasumBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, float* result
hipblasScasumBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, float* result
hipblasScasumStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, float* result
hipblasScasumStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, float* result
hipblasScasumStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, float* result
hipblasScasumStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, float* result
hipblasScasum_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, float* result
hipblasScasum_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, float* result
hipblasScasum_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, float* result
hipblasScnrm2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, float* result
hipblasScnrm2Batched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, float* result
hipblasScnrm2Batched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, float* result
hipblasScnrm2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* const* x, int incx, int batchCount, float* result
hipblasScnrm2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* const* x, int64_t incx, int64_t batchCount, float* result
hipblasScnrm2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, float* result
hipblasScnrm2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, float* result
hipblasScnrm2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipblasStride stridex, int batchCount, float* result
hipblasScnrm2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount, float* result
hipblasScnrm2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, float* result
hipblasScnrm2_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipComplex* x, int incx, float* result
hipblasScnrm2_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, float* result
hipblasScopy: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, float* y, int incy
hipblasScopyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* const* x, int incx, float* const* y, int incy, int batchCount
hipblasScopyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* const* x, int64_t incx, float* const* y, int64_t incy, int64_t batchCount
hipblasScopyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, hipblasStride stridex, float* y, int incy, hipblasStride stridey, int batchCount
hipblasScopyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, hipblasStride stridex, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasScopy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y, int64_t incy
hipblasSdgmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const float* AP, int lda, const float* x, int incx, float* CP, int ldc
hipblasSdgmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const float* const* AP, int lda, const float* const* x, int incx, float* const* CP, int ldc, int batchCount
hipblasSdgmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const float* const* AP, int64_t lda, const float* const* x, int64_t incx, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSdgmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const float* AP, int lda, hipblasStride strideA, const float* x, int incx, hipblasStride stridex, float* CP, int ldc, hipblasStride strideC, int batchCount
hipblasSdgmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const float* AP, int64_t lda, hipblasStride strideA, const float* x, int64_t incx, hipblasStride stridex, float* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasSdgmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const float* AP, int64_t lda, const float* x, int64_t incx, float* CP, int64_t ldc
hipblasSdot: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy, float* result
hipblasSdotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* const* x, int incx, const float* const* y, int incy, int batchCount, float* result
hipblasSdotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* const* x, int64_t incx, const float* const* y, int64_t incy, int64_t batchCount, float* result
hipblasSdotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, hipblasStride stridex, const float* y, int incy, hipblasStride stridey, int batchCount, float* result
hipblasSdotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, hipblasStride stridex, const float* y, int64_t incy, hipblasStride stridey, int64_t batchCount, float* result
hipblasSdot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y, int64_t incy, float* result
hipblasSetAtomicsMode: hipblasStatus_t, hipblasHandle_t handle, hipblasAtomicsMode_t atomics_mode
hipblasSetMathMode: hipblasStatus_t, hipblasHandle_t handle, hipblasMath_t mode
hipblasSetMatrix: hipblasStatus_t, int rows, int cols, int elemSize, const void* AP, int lda, void* BP, int ldb
hipblasSetMatrixAsync: hipblasStatus_t, int rows, int cols, int elemSize, const void* AP, int lda, void* BP, int ldb, hipStream_t stream
hipblasSetPointerMode: hipblasStatus_t, hipblasHandle_t handle, hipblasPointerMode_t mode
hipblasSetStream: hipblasStatus_t, hipblasHandle_t handle, hipStream_t streamId
hipblasSetVector: hipblasStatus_t, int n, int elemSize, const void* x, int incx, void* y, int incy
hipblasSetVectorAsync: hipblasStatus_t, int n, int elemSize, const void* x, int incx, void* y, int incy, hipStream_t stream
hipblasSetWorkspace: hipblasStatus_t, hipblasHandle_t handle, void* workspace, size_t workspaceSizeInBytes
hipblasSgbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const float* alpha, const float* AP, int lda, const float* x, int incx, const float* beta, float* y, int incy
hipblasSgbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const float* alpha, const float* const* AP, int lda, const float* const* x, int incx, const float* beta, float* const* y, int incy, int batchCount
hipblasSgbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const float* alpha, const float* const* AP, int64_t lda, const float* const* x, int64_t incx, const float* beta, float* const* y, int64_t incy, int64_t batchCount
hipblasSgbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* x, int incx, hipblasStride stridex, const float* beta, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSgbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* x, int64_t incx, hipblasStride stridex, const float* beta, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSgbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const float* alpha, const float* AP, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy
hipblasSgeam: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const float* alpha, const float* AP, int lda, const float* beta, const float* BP, int ldb, float* CP, int ldc
hipblasSgeamBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const float* alpha, const float* const* AP, int lda, const float* beta, const float* const* BP, int ldb, float* const* CP, int ldc, int batchCount
hipblasSgeamBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const float* alpha, const float* const* AP, int64_t lda, const float* beta, const float* const* BP, int64_t ldb, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSgeamStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* beta, const float* BP, int ldb, hipblasStride strideB, float* CP, int ldc, hipblasStride strideC, int batchCount
hipblasSgeamStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* beta, const float* BP, int64_t ldb, hipblasStride strideB, float* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasSgeam_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, const float* beta, const float* BP, int64_t ldb, float* CP, int64_t ldc
hipblasSgels: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, float* A, const int lda, float* B, const int ldb, int* info, int* deviceInfo
hipblasSgelsBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, float* const* A, const int lda, float* const* B, const int ldb, int* info, int* deviceInfo, const int batchCount
hipblasSgelsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, float* A, const int lda, const hipblasStride strideA, float* B, const int ldb, const hipblasStride strideB, int* info, int* deviceInfo, const int batchCount
hipblasSgemm: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const float* alpha, const float* AP, int lda, const float* BP, int ldb, const float* beta, float* CP, int ldc
hipblasSgemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const float* alpha, const float* const* AP, int lda, const float* const* BP, int ldb, const float* beta, float* const* CP, int ldc, int batchCount
hipblasSgemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const float* alpha, const float* const* AP, int64_t lda, const float* const* BP, int64_t ldb, const float* beta, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSgemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const float* alpha, const float* AP, int lda, long long strideA, const float* BP, int ldb, long long strideB, const float* beta, float* CP, int ldc, long long strideC, int batchCount
hipblasSgemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, long long strideA, const float* BP, int64_t ldb, long long strideB, const float* beta, float* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasSgemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, const float* BP, int64_t ldb, const float* beta, float* CP, int64_t ldc
hipblasSgemv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float* alpha, const float* AP, int lda, const float* x, int incx, const float* beta, float* y, int incy
hipblasSgemvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float* alpha, const float* const* AP, int lda, const float* const* x, int incx, const float* beta, float* const* y, int incy, int batchCount
hipblasSgemvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const float* alpha, const float* const* AP, int64_t lda, const float* const* x, int64_t incx, const float* beta, float* const* y, int64_t incy, int64_t batchCount
hipblasSgemvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int m, int n, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* x, int incx, hipblasStride stridex, const float* beta, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSgemvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* x, int64_t incx, hipblasStride stridex, const float* beta, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSgemv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy
hipblasSgeqrf: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, float* A, const int lda, float* ipiv, int* info
hipblasSgeqrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, float* const* A, const int lda, float* const* ipiv, int* info, const int batchCount
hipblasSgeqrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, float* A, const int lda, const hipblasStride strideA, float* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasSger: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx, const float* y, int incy, float* AP, int lda
hipblasSgerBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const float* alpha, const float* const* x, int incx, const float* const* y, int incy, float* const* AP, int lda, int batchCount
hipblasSgerBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* const* x, int64_t incx, const float* const* y, int64_t incy, float* const* AP, int64_t lda, int64_t batchCount
hipblasSgerStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx, hipblasStride stridex, const float* y, int incy, hipblasStride stridey, float* AP, int lda, hipblasStride strideA, int batchCount
hipblasSgerStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x, int64_t incx, hipblasStride stridex, const float* y, int64_t incy, hipblasStride stridey, float* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasSger_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* AP, int64_t lda
hipblasSgetrf: hipblasStatus_t, hipblasHandle_t handle, const int n, float* A, const int lda, int* ipiv, int* info
hipblasSgetrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, float* const* A, const int lda, int* ipiv, int* info, const int batchCount
hipblasSgetrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, float* A, const int lda, const hipblasStride strideA, int* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasSgetriBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, float* const* A, const int lda, int* ipiv, float* const* C, const int ldc, int* info, const int batchCount
hipblasSgetrs: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, float* A, const int lda, const int* ipiv, float* B, const int ldb, int* info
hipblasSgetrsBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, float* const* A, const int lda, const int* ipiv, float* const* B, const int ldb, int* info, const int batchCount
hipblasSgetrsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, float* A, const int lda, const hipblasStride strideA, const int* ipiv, const hipblasStride strideP, float* B, const int ldb, const hipblasStride strideB, int* info, const int batchCount
hipblasSnrm2: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, float* result
hipblasSnrm2Batched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* const* x, int incx, int batchCount, float* result
hipblasSnrm2Batched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* const* x, int64_t incx, int64_t batchCount, float* result
hipblasSnrm2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* x, int incx, hipblasStride stridex, int batchCount, float* result
hipblasSnrm2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, hipblasStride stridex, int64_t batchCount, float* result
hipblasSnrm2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result
hipblasSrot: hipblasStatus_t, hipblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* c, const float* s
hipblasSrotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, float* const* x, int incx, float* const* y, int incy, const float* c, const float* s, int batchCount
hipblasSrotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* const* x, int64_t incx, float* const* y, int64_t incy, const float* c, const float* s, int64_t batchCount
hipblasSrotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, float* x, int incx, hipblasStride stridex, float* y, int incy, hipblasStride stridey, const float* c, const float* s, int batchCount
hipblasSrotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* x, int64_t incx, hipblasStride stridex, float* y, int64_t incy, hipblasStride stridey, const float* c, const float* s, int64_t batchCount
hipblasSrot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy, const float* c, const float* s
hipblasSrotg: hipblasStatus_t, hipblasHandle_t handle, float* a, float* b, float* c, float* s
hipblasSrotgBatched: hipblasStatus_t, hipblasHandle_t handle, float* const* a, float* const* b, float* const* c, float* const* s, int batchCount
hipblasSrotgBatched_64: hipblasStatus_t, hipblasHandle_t handle, float* const* a, float* const* b, float* const* c, float* const* s, int64_t batchCount
hipblasSrotgStridedBatched: hipblasStatus_t, hipblasHandle_t handle, float* a, hipblasStride stridea, float* b, hipblasStride strideb, float* c, hipblasStride stridec, float* s, hipblasStride strides, int batchCount
hipblasSrotgStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, float* a, hipblasStride stridea, float* b, hipblasStride strideb, float* c, hipblasStride stridec, float* s, hipblasStride strides, int64_t batchCount
hipblasSrotg_64: hipblasStatus_t, hipblasHandle_t handle, float* a, float* b, float* c, float* s
hipblasSrotm: hipblasStatus_t, hipblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* param
hipblasSrotmBatched: hipblasStatus_t, hipblasHandle_t handle, int n, float* const* x, int incx, float* const* y, int incy, const float* const* param, int batchCount
hipblasSrotmBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* const* x, int64_t incx, float* const* y, int64_t incy, const float* const* param, int64_t batchCount
hipblasSrotmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, float* x, int incx, hipblasStride stridex, float* y, int incy, hipblasStride stridey, const float* param, hipblasStride strideParam, int batchCount
hipblasSrotmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* x, int64_t incx, hipblasStride stridex, float* y, int64_t incy, hipblasStride stridey, const float* param, hipblasStride strideParam, int64_t batchCount
hipblasSrotm_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy, const float* param
hipblasSrotmg: hipblasStatus_t, hipblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1, float* param
hipblasSrotmgBatched: hipblasStatus_t, hipblasHandle_t handle, float* const* d1, float* const* d2, float* const* x1, const float* const* y1, float* const* param, int batchCount
hipblasSrotmgBatched_64: hipblasStatus_t, hipblasHandle_t handle, float* const* d1, float* const* d2, float* const* x1, const float* const* y1, float* const* param, int64_t batchCount
hipblasSrotmgStridedBatched: hipblasStatus_t, hipblasHandle_t handle, float* d1, hipblasStride strided1, float* d2, hipblasStride strided2, float* x1, hipblasStride stridex1, const float* y1, hipblasStride stridey1, float* param, hipblasStride strideParam, int batchCount
hipblasSrotmgStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, float* d1, hipblasStride strided1, float* d2, hipblasStride strided2, float* x1, hipblasStride stridex1, const float* y1, hipblasStride stridey1, float* param, hipblasStride strideParam, int64_t batchCount
hipblasSrotmg_64: hipblasStatus_t, hipblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1, float* param
hipblasSsbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const float* alpha, const float* AP, int lda, const float* x, int incx, const float* beta, float* y, int incy
hipblasSsbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const float* alpha, const float* const* AP, int lda, const float* const* x, int incx, const float* beta, float* const* y, int incy, int batchCount
hipblasSsbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha, const float* const* AP, int64_t lda, const float* const* x, int64_t incx, const float* beta, float* const* y, int64_t incy, int64_t batchCount
hipblasSsbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* x, int incx, hipblasStride stridex, const float* beta, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSsbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* x, int64_t incx, hipblasStride stridex, const float* beta, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSsbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy
hipblasSscal: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, float* x, int incx
hipblasSscalBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, float* const* x, int incx, int batchCount
hipblasSscalBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, float* const* x, int64_t incx, int64_t batchCount
hipblasSscalStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const float* alpha, float* x, int incx, hipblasStride stridex, int batchCount
hipblasSscalStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasSscal_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx
hipblasSspmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* AP, const float* x, int incx, const float* beta, float* y, int incy
hipblasSspmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* const* AP, const float* const* x, int incx, const float* beta, float* const* y, int incy, int batchCount
hipblasSspmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* const* AP, const float* const* x, int64_t incx, const float* beta, float* const* y, int64_t incy, int64_t batchCount
hipblasSspmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* AP, hipblasStride strideA, const float* x, int incx, hipblasStride stridex, const float* beta, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSspmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* AP, hipblasStride strideA, const float* x, int64_t incx, hipblasStride stridex, const float* beta, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSspmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* AP, const float* x, int64_t incx, const float* beta, float* y, int64_t incy
hipblasSspr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, float* AP
hipblasSspr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, const float* y, int incy, float* AP
hipblasSspr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* const* x, int incx, const float* const* y, int incy, float* const* AP, int batchCount
hipblasSspr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* const* x, int64_t incx, const float* const* y, int64_t incy, float* const* AP, int64_t batchCount
hipblasSspr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, hipblasStride stridex, const float* y, int incy, hipblasStride stridey, float* AP, hipblasStride strideA, int batchCount
hipblasSspr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, hipblasStride stridex, const float* y, int64_t incy, hipblasStride stridey, float* AP, hipblasStride strideA, int64_t batchCount
hipblasSspr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* AP
hipblasSsprBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* const* x, int incx, float* const* AP, int batchCount
hipblasSsprBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* const* x, int64_t incx, float* const* AP, int64_t batchCount
hipblasSsprStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, hipblasStride stridex, float* AP, hipblasStride strideA, int batchCount
hipblasSsprStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, hipblasStride stridex, float* AP, hipblasStride strideA, int64_t batchCount
hipblasSspr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, float* AP
hipblasSswap: hipblasStatus_t, hipblasHandle_t handle, int n, float* x, int incx, float* y, int incy
hipblasSswapBatched: hipblasStatus_t, hipblasHandle_t handle, int n, float* const* x, int incx, float* const* y, int incy, int batchCount
hipblasSswapBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* const* x, int64_t incx, float* const* y, int64_t incy, int64_t batchCount
hipblasSswapStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, float* x, int incx, hipblasStride stridex, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSswapStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* x, int64_t incx, hipblasStride stridex, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSswap_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy
hipblasSsymm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const float* alpha, const float* AP, int lda, const float* BP, int ldb, const float* beta, float* CP, int ldc
hipblasSsymmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const float* alpha, const float* const* AP, int lda, const float* const* BP, int ldb, const float* beta, float* const* CP, int ldc, int batchCount
hipblasSsymmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const float* alpha, const float* const* AP, int64_t lda, const float* const* BP, int64_t ldb, const float* beta, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSsymmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* BP, int ldb, hipblasStride strideB, const float* beta, float* CP, int ldc, hipblasStride strideC, int batchCount
hipblasSsymmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* BP, int64_t ldb, hipblasStride strideB, const float* beta, float* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasSsymm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, const float* BP, int64_t ldb, const float* beta, float* CP, int64_t ldc
hipblasSsymv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* AP, int lda, const float* x, int incx, const float* beta, float* y, int incy
hipblasSsymvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* const* AP, int lda, const float* const* x, int incx, const float* beta, float* const* y, int incy, int batchCount
hipblasSsymvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* const* AP, int64_t lda, const float* const* x, int64_t incx, const float* beta, float* const* y, int64_t incy, int64_t batchCount
hipblasSsymvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* x, int incx, hipblasStride stridex, const float* beta, float* y, int incy, hipblasStride stridey, int batchCount
hipblasSsymvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* x, int64_t incx, hipblasStride stridex, const float* beta, float* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasSsymv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* AP, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy
hipblasSsyr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, float* AP, int lda
hipblasSsyr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, const float* y, int incy, float* AP, int lda
hipblasSsyr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* const* x, int incx, const float* const* y, int incy, float* const* AP, int lda, int batchCount
hipblasSsyr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* const* x, int64_t incx, const float* const* y, int64_t incy, float* const* AP, int64_t lda, int64_t batchCount
hipblasSsyr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, hipblasStride stridex, const float* y, int incy, hipblasStride stridey, float* AP, int lda, hipblasStride strideA, int batchCount
hipblasSsyr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, hipblasStride stridex, const float* y, int64_t incy, hipblasStride stridey, float* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasSsyr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* AP, int64_t lda
hipblasSsyr2k: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* AP, int lda, const float* BP, int ldb, const float* beta, float* CP, int ldc
hipblasSsyr2kBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* const* AP, int lda, const float* const* BP, int ldb, const float* beta, float* const* CP, int ldc, int batchCount
hipblasSsyr2kBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* const* AP, int64_t lda, const float* const* BP, int64_t ldb, const float* beta, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSsyr2kStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* BP, int ldb, hipblasStride strideB, const float* beta, float* CP, int ldc, hipblasStride strideC, int batchCount
hipblasSsyr2kStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* BP, int64_t ldb, hipblasStride strideB, const float* beta, float* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasSsyr2k_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, const float* BP, int64_t ldb, const float* beta, float* CP, int64_t ldc
hipblasSsyrBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* const* x, int incx, float* const* AP, int lda, int batchCount
hipblasSsyrBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* const* x, int64_t incx, float* const* AP, int64_t lda, int64_t batchCount
hipblasSsyrStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, hipblasStride stridex, float* AP, int lda, hipblasStride strideA, int batchCount
hipblasSsyrStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, hipblasStride stridex, float* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasSsyr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, float* AP, int64_t lda
hipblasSsyrk: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* AP, int lda, const float* beta, float* CP, int ldc
hipblasSsyrkBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* const* AP, int lda, const float* beta, float* const* CP, int ldc, int batchCount
hipblasSsyrkBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* const* AP, int64_t lda, const float* beta, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSsyrkStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* beta, float* CP, int ldc, hipblasStride strideC, int batchCount
hipblasSsyrkStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* beta, float* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasSsyrk_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, const float* beta, float* CP, int64_t ldc
hipblasSsyrkx: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* AP, int lda, const float* BP, int ldb, const float* beta, float* CP, int ldc
hipblasSsyrkxBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* const* AP, int lda, const float* const* BP, int ldb, const float* beta, float* const* CP, int ldc, int batchCount
hipblasSsyrkxBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* const* AP, int64_t lda, const float* const* BP, int64_t ldb, const float* beta, float* const* CP, int64_t ldc, int64_t batchCount
hipblasSsyrkxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const float* alpha, const float* AP, int lda, hipblasStride strideA, const float* BP, int ldb, hipblasStride strideB, const float* beta, float* CP, int ldc, hipblasStride strideC, int batchCount
hipblasSsyrkxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, const float* BP, int64_t ldb, hipblasStride strideB, const float* beta, float* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasSsyrkx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const float* alpha, const float* AP, int64_t lda, const float* BP, int64_t ldb, const float* beta, float* CP, int64_t ldc
hipblasStatusToString: const char*, hipblasStatus_t status
hipblasStbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const float* AP, int lda, float* x, int incx
hipblasStbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const float* const* AP, int lda, float* const* x, int incx, int batchCount
hipblasStbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const float* const* AP, int64_t lda, float* const* x, int64_t incx, int64_t batchCount
hipblasStbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const float* AP, int lda, hipblasStride strideA, float* x, int incx, hipblasStride stridex, int batchCount
hipblasStbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const float* AP, int64_t lda, hipblasStride strideA, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasStbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const float* AP, int64_t lda, float* x, int64_t incx
hipblasStbsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const float* AP, int lda, float* x, int incx
hipblasStbsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const float* const* AP, int lda, float* const* x, int incx, int batchCount
hipblasStbsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const float* const* AP, int64_t lda, float* const* x, int64_t incx, int64_t batchCount
hipblasStbsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const float* AP, int lda, hipblasStride strideA, float* x, int incx, hipblasStride stridex, int batchCount
hipblasStbsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const float* AP, int64_t lda, hipblasStride strideA, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasStbsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const float* AP, int64_t lda, float* x, int64_t incx
hipblasStpmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, float* x, int incx
hipblasStpmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* const* AP, float* const* x, int incx, int batchCount
hipblasStpmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* const* AP, float* const* x, int64_t incx, int64_t batchCount
hipblasStpmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, hipblasStride strideA, float* x, int incx, hipblasStride stridex, int batchCount
hipblasStpmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, hipblasStride strideA, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasStpmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx
hipblasStpsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, float* x, int incx
hipblasStpsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* const* AP, float* const* x, int incx, int batchCount
hipblasStpsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* const* AP, float* const* x, int64_t incx, int64_t batchCount
hipblasStpsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, hipblasStride strideA, float* x, int incx, hipblasStride stridex, int batchCount
hipblasStpsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, hipblasStride strideA, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasStpsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, float* x, int64_t incx
hipblasStrmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda, const float* B, int ldb, float* C, int ldc
hipblasStrmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* const* A, int lda, const float* const* B, int ldb, float* const* C, int ldc, int batchCount
hipblasStrmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* const* A, int64_t lda, const float* const* B, int64_t ldb, float* const* C, int64_t ldc, int64_t batchCount
hipblasStrmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda, hipblasStride strideA, const float* B, int ldb, hipblasStride strideB, float* C, int ldc, hipblasStride strideC, int batchCount
hipblasStrmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda, hipblasStride strideA, const float* B, int64_t ldb, hipblasStride strideB, float* C, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasStrmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb, float* C, int64_t ldc
hipblasStrmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, int lda, float* x, int incx
hipblasStrmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* const* AP, int lda, float* const* x, int incx, int batchCount
hipblasStrmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* const* AP, int64_t lda, float* const* x, int64_t incx, int64_t batchCount
hipblasStrmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, int lda, hipblasStride strideA, float* x, int incx, hipblasStride stridex, int batchCount
hipblasStrmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, int64_t lda, hipblasStride strideA, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasStrmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, int64_t lda, float* x, int64_t incx
hipblasStrsm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* AP, int lda, float* BP, int ldb
hipblasStrsmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* const* AP, int lda, float* const* BP, int ldb, int batchCount
hipblasStrsmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* const* AP, int64_t lda, float* const* BP, int64_t ldb, int64_t batchCount
hipblasStrsmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* AP, int lda, hipblasStride strideA, float* BP, int ldb, hipblasStride strideB, int batchCount
hipblasStrsmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, hipblasStride strideA, float* BP, int64_t ldb, hipblasStride strideB, int64_t batchCount
hipblasStrsm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* AP, int64_t lda, float* BP, int64_t ldb
hipblasStrsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, int lda, float* x, int incx
hipblasStrsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* const* AP, int lda, float* const* x, int incx, int batchCount
hipblasStrsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* const* AP, int64_t lda, float* const* x, int64_t incx, int64_t batchCount
hipblasStrsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const float* AP, int lda, hipblasStride strideA, float* x, int incx, hipblasStride stridex, int batchCount
hipblasStrsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, int64_t lda, hipblasStride strideA, float* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasStrsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const float* AP, int64_t lda, float* x, int64_t incx
hipblasStrtri: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const float* AP, int lda, float* invA, int ldinvA
hipblasStrtriBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const float* const* AP, int lda, float** invA, int ldinvA, int batchCount
hipblasStrtriStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const float* AP, int lda, hipblasStride strideA, float* invA, int ldinvA, hipblasStride stride_invA, int batchCount
hipblasTrsmBatchedEx: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const void* alpha, void* A, int lda, void* B, int ldb, int batchCount, const void* invA, int invAsize, hipDataType computeType
hipblasTrsmBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const void* alpha, void* A, int lda, void* B, int ldb, int batchCount, const void* invA, int invAsize, hipDataType computeType
hipblasTrsmEx: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const void* alpha, void* A, int lda, void* B, int ldb, const void* invA, int invAsize, hipDataType computeType
hipblasTrsmEx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const void* alpha, void* A, int lda, void* B, int ldb, const void* invA, int invAsize, hipDataType computeType
hipblasTrsmStridedBatchedEx: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const void* alpha, void* A, int lda, hipblasStride strideA, void* B, int ldb, hipblasStride strideB, int batchCount, const void* invA, int invAsize, hipblasStride strideInvA, hipDataType computeType
hipblasTrsmStridedBatchedEx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const void* alpha, void* A, int lda, hipblasStride strideA, void* B, int ldb, hipblasStride strideB, int batchCount, const void* invA, int invAsize, hipblasStride strideInvA, hipDataType computeType
hipblasZaxpy: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy
hipblasZaxpyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZaxpyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZaxpyBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZaxpyBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZaxpyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZaxpyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZaxpyStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZaxpyStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZaxpy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy
hipblasZaxpy_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy
hipblasZaxpy_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy
hipblasZcopy: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy
hipblasZcopyBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZcopyBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZcopyBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZcopyBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZcopyStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZcopyStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZcopyStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZcopyStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZcopy_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy
hipblasZcopy_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy
hipblasZcopy_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy
hipblasZdgmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, hipDoubleComplex* CP, int ldc
hipblasZdgmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZdgmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZdgmmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZdgmmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZdgmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZdgmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZdgmmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZdgmmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZdgmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* CP, int64_t ldc
hipblasZdgmm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, hipDoubleComplex* CP, int ldc
hipblasZdgmm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* CP, int64_t ldc
hipblasZdotc: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* result
hipblasZdotcBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, int batchCount, hipDoubleComplex* result
hipblasZdotcBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, int64_t batchCount, hipDoubleComplex* result
hipblasZdotcBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, int batchCount, hipDoubleComplex* result
hipblasZdotcBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, int64_t batchCount, hipDoubleComplex* result
hipblasZdotcStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount, hipDoubleComplex* result
hipblasZdotcStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipDoubleComplex* result
hipblasZdotcStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount, hipDoubleComplex* result
hipblasZdotcStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipDoubleComplex* result
hipblasZdotc_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* result
hipblasZdotc_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* result
hipblasZdotc_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* result
hipblasZdotu: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* result
hipblasZdotuBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, int batchCount, hipDoubleComplex* result
hipblasZdotuBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, int64_t batchCount, hipDoubleComplex* result
hipblasZdotuBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, int batchCount, hipDoubleComplex* result
hipblasZdotuBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, int64_t batchCount, hipDoubleComplex* result
hipblasZdotuStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount, hipDoubleComplex* result
hipblasZdotuStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipDoubleComplex* result
hipblasZdotuStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount, hipDoubleComplex* result
hipblasZdotuStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount, hipDoubleComplex* result
hipblasZdotu_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* result
hipblasZdotu_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* result
hipblasZdotu_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* result
hipblasZdrot: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy, const double* c, const double* s
hipblasZdrotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, const double* c, const double* s, int batchCount
hipblasZdrotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, const double* c, const double* s, int64_t batchCount
hipblasZdrotBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, const double* c, const double* s, int batchCount
hipblasZdrotBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, const double* c, const double* s, int64_t batchCount
hipblasZdrotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, const double* c, const double* s, int batchCount
hipblasZdrotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, const double* c, const double* s, int64_t batchCount
hipblasZdrotStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, const double* c, const double* s, int batchCount
hipblasZdrotStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, const double* c, const double* s, int64_t batchCount
hipblasZdrot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy, const double* c, const double* s
hipblasZdrot_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy, const double* c, const double* s
hipblasZdrot_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy, const double* c, const double* s
hipblasZdscal: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* x, int incx
hipblasZdscalBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZdscalBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZdscalBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZdscalBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZdscalStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZdscalStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZdscalStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZdscalStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZdscal_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* x, int64_t incx
hipblasZdscal_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* x, int incx
hipblasZdscal_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* x, int64_t incx
hipblasZgbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZgbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZgbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZgbmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZgbmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZgbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZgbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZgbmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZgbmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZgbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZgbmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZgbmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZgeam: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int ldb, hipDoubleComplex* CP, int ldc
hipblasZgeamBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* beta, const hipDoubleComplex* const* BP, int ldb, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZgeamBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* beta, const hipDoubleComplex* const* BP, int64_t ldb, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZgeamBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* beta, const hipDoubleComplex* const* BP, int ldb, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZgeamBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* beta, const hipDoubleComplex* const* BP, int64_t ldb, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZgeamStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZgeamStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZgeamStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZgeamStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZgeam_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int64_t ldb, hipDoubleComplex* CP, int64_t ldc
hipblasZgeam_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int ldb, hipDoubleComplex* CP, int ldc
hipblasZgeam_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* beta, const hipDoubleComplex* BP, int64_t ldb, hipDoubleComplex* CP, int64_t ldc
hipblasZgels: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipDoubleComplex* A, const int lda, hipDoubleComplex* B, const int ldb, int* info, int* deviceInfo
hipblasZgelsBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipDoubleComplex* const* A, const int lda, hipDoubleComplex* const* B, const int ldb, int* info, int* deviceInfo, const int batchCount
hipblasZgelsBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipDoubleComplex* const* A, const int lda, hipDoubleComplex* const* B, const int ldb, int* info, int* deviceInfo, const int batchCount
hipblasZgelsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipDoubleComplex* A, const int lda, const hipblasStride strideA, hipDoubleComplex* B, const int ldb, const hipblasStride strideB, int* info, int* deviceInfo, const int batchCount
hipblasZgelsStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipDoubleComplex* A, const int lda, const hipblasStride strideA, hipDoubleComplex* B, const int ldb, const hipblasStride strideB, int* info, int* deviceInfo, const int batchCount
hipblasZgels_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, const int m, const int n, const int nrhs, hipDoubleComplex* A, const int lda, hipDoubleComplex* B, const int ldb, int* info, int* deviceInfo
hipblasZgemm: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZgemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZgemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZgemmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZgemmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZgemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, long long strideA, const hipDoubleComplex* BP, int ldb, long long strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, long long strideC, int batchCount
hipblasZgemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, long long strideA, const hipDoubleComplex* BP, int64_t ldb, long long strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasZgemmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, long long strideA, const hipDoubleComplex* BP, int ldb, long long strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, long long strideC, int batchCount
hipblasZgemmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, long long strideA, const hipDoubleComplex* BP, int64_t ldb, long long strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, long long strideC, int64_t batchCount
hipblasZgemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZgemm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZgemm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZgemv: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZgemvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZgemvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZgemvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZgemvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZgemvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZgemvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZgemvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZgemvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t transA, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZgemv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZgemv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZgemv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZgeqrf: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipDoubleComplex* A, const int lda, hipDoubleComplex* ipiv, int* info
hipblasZgeqrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipDoubleComplex* const* A, const int lda, hipDoubleComplex* const* ipiv, int* info, const int batchCount
hipblasZgeqrfBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipDoubleComplex* const* A, const int lda, hipDoubleComplex* const* ipiv, int* info, const int batchCount
hipblasZgeqrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipDoubleComplex* A, const int lda, const hipblasStride strideA, hipDoubleComplex* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasZgeqrfStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipDoubleComplex* A, const int lda, const hipblasStride strideA, hipDoubleComplex* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasZgeqrf_v2: hipblasStatus_t, hipblasHandle_t handle, const int m, const int n, hipDoubleComplex* A, const int lda, hipDoubleComplex* ipiv, int* info
hipblasZgerc: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZgercBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZgercBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZgercBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZgercBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZgercStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZgercStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZgercStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZgercStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZgerc_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZgerc_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZgerc_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZgeru: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZgeruBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZgeruBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZgeruBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZgeruBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZgeruStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZgeruStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZgeruStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZgeruStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZgeru_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZgeru_v2: hipblasStatus_t, hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZgeru_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZgetrf: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* A, const int lda, int* ipiv, int* info
hipblasZgetrfBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* const* A, const int lda, int* ipiv, int* info, const int batchCount
hipblasZgetrfBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* const* A, const int lda, int* ipiv, int* info, const int batchCount
hipblasZgetrfStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* A, const int lda, const hipblasStride strideA, int* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasZgetrfStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* A, const int lda, const hipblasStride strideA, int* ipiv, const hipblasStride strideP, int* info, const int batchCount
hipblasZgetrf_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* A, const int lda, int* ipiv, int* info
hipblasZgetriBatched: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* const* A, const int lda, int* ipiv, hipDoubleComplex* const* C, const int ldc, int* info, const int batchCount
hipblasZgetriBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const int n, hipDoubleComplex* const* A, const int lda, int* ipiv, hipDoubleComplex* const* C, const int ldc, int* info, const int batchCount
hipblasZgetrs: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipDoubleComplex* A, const int lda, const int* ipiv, hipDoubleComplex* B, const int ldb, int* info
hipblasZgetrsBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipDoubleComplex* const* A, const int lda, const int* ipiv, hipDoubleComplex* const* B, const int ldb, int* info, const int batchCount
hipblasZgetrsBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipDoubleComplex* const* A, const int lda, const int* ipiv, hipDoubleComplex* const* B, const int ldb, int* info, const int batchCount
hipblasZgetrsStridedBatched: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipDoubleComplex* A, const int lda, const hipblasStride strideA, const int* ipiv, const hipblasStride strideP, hipDoubleComplex* B, const int ldb, const hipblasStride strideB, int* info, const int batchCount
hipblasZgetrsStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipDoubleComplex* A, const int lda, const hipblasStride strideA, const int* ipiv, const hipblasStride strideP, hipDoubleComplex* B, const int ldb, const hipblasStride strideB, int* info, const int batchCount
hipblasZgetrs_v2: hipblasStatus_t, hipblasHandle_t handle, const hipblasOperation_t trans, const int n, const int nrhs, hipDoubleComplex* A, const int lda, const int* ipiv, hipDoubleComplex* B, const int ldb, int* info
hipblasZhbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZhbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZhbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZhbmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZhbmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZhbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZhbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZhbmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZhbmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZhbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZhbmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZhbmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZhemm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZhemmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZhemmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZhemmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZhemmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZhemmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZhemmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZhemmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZhemmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZhemm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZhemm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZhemm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZhemv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZhemvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZhemvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZhemvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZhemvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZhemvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZhemvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZhemvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZhemvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZhemv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZhemv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZhemv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZher: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP, int lda
hipblasZher2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZher2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZher2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZher2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZher2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZher2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZher2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZher2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZher2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZher2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZher2_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZher2_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZher2k: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const double* beta, hipDoubleComplex* CP, int ldc
hipblasZher2kBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const double* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZher2kBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const double* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZher2kBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const double* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZher2kBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const double* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZher2kStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZher2kStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZher2kStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZher2kStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZher2k_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const double* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZher2k_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const double* beta, hipDoubleComplex* CP, int ldc
hipblasZher2k_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const double* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZherBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZherBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZherBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZherBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZherStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZherStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZherStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZherStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZher_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP, int64_t lda
hipblasZher_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP, int lda
hipblasZher_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP, int64_t lda
hipblasZherk: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const hipDoubleComplex* AP, int lda, const double* beta, hipDoubleComplex* CP, int ldc
hipblasZherkBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const hipDoubleComplex* const* AP, int lda, const double* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZherkBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* const* AP, int64_t lda, const double* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZherkBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const hipDoubleComplex* const* AP, int lda, const double* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZherkBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* const* AP, int64_t lda, const double* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZherkStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const double* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZherkStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const double* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZherkStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const double* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZherkStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const double* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZherk_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* AP, int64_t lda, const double* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZherk_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const double* alpha, const hipDoubleComplex* AP, int lda, const double* beta, hipDoubleComplex* CP, int ldc
hipblasZherk_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* AP, int64_t lda, const double* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZherkx: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const double* beta, hipDoubleComplex* CP, int ldc
hipblasZherkxBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const double* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZherkxBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const double* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZherkxBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const double* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZherkxBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const double* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZherkxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZherkxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZherkxStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZherkxStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const double* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZherkx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const double* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZherkx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const double* beta, hipDoubleComplex* CP, int ldc
hipblasZherkx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const double* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZhpmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZhpmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZhpmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZhpmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZhpmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZhpmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZhpmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZhpmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZhpmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZhpmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZhpmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZhpmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZhpr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP
hipblasZhpr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP
hipblasZhpr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int batchCount
hipblasZhpr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t batchCount
hipblasZhpr2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int batchCount
hipblasZhpr2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t batchCount
hipblasZhpr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, hipblasStride strideA, int batchCount
hipblasZhpr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasZhpr2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, hipblasStride strideA, int batchCount
hipblasZhpr2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasZhpr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP
hipblasZhpr2_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP
hipblasZhpr2_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP
hipblasZhprBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int batchCount
hipblasZhprBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t batchCount
hipblasZhprBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int batchCount
hipblasZhprBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t batchCount
hipblasZhprStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int batchCount
hipblasZhprStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasZhprStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int batchCount
hipblasZhprStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasZhpr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP
hipblasZhpr_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP
hipblasZhpr_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP
hipblasZrot: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy, const double* c, const hipDoubleComplex* s
hipblasZrotBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, const double* c, const hipDoubleComplex* s, int batchCount
hipblasZrotBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, const double* c, const hipDoubleComplex* s, int64_t batchCount
hipblasZrotBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, const double* c, const hipDoubleComplex* s, int batchCount
hipblasZrotBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, const double* c, const hipDoubleComplex* s, int64_t batchCount
hipblasZrotStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, const double* c, const hipDoubleComplex* s, int batchCount
hipblasZrotStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, const double* c, const hipDoubleComplex* s, int64_t batchCount
hipblasZrotStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, const double* c, const hipDoubleComplex* s, int batchCount
hipblasZrotStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, const double* c, const hipDoubleComplex* s, int64_t batchCount
hipblasZrot_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy, const double* c, const hipDoubleComplex* s
hipblasZrot_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy, const double* c, const hipDoubleComplex* s
hipblasZrot_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy, const double* c, const hipDoubleComplex* s
hipblasZrotg: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipDoubleComplex* b, double* c, hipDoubleComplex* s
hipblasZrotgBatched: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* const* a, hipDoubleComplex* const* b, double* const* c, hipDoubleComplex* const* s, int batchCount
hipblasZrotgBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* const* a, hipDoubleComplex* const* b, double* const* c, hipDoubleComplex* const* s, int64_t batchCount
hipblasZrotgBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* const* a, hipDoubleComplex* const* b, double* const* c, hipDoubleComplex* const* s, int batchCount
hipblasZrotgBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* const* a, hipDoubleComplex* const* b, double* const* c, hipDoubleComplex* const* s, int64_t batchCount
hipblasZrotgStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipblasStride stridea, hipDoubleComplex* b, hipblasStride strideb, double* c, hipblasStride stridec, hipDoubleComplex* s, hipblasStride strides, int batchCount
hipblasZrotgStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipblasStride stridea, hipDoubleComplex* b, hipblasStride strideb, double* c, hipblasStride stridec, hipDoubleComplex* s, hipblasStride strides, int64_t batchCount
hipblasZrotgStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipblasStride stridea, hipDoubleComplex* b, hipblasStride strideb, double* c, hipblasStride stridec, hipDoubleComplex* s, hipblasStride strides, int batchCount
hipblasZrotgStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipblasStride stridea, hipDoubleComplex* b, hipblasStride strideb, double* c, hipblasStride stridec, hipDoubleComplex* s, hipblasStride strides, int64_t batchCount
hipblasZrotg_64: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipDoubleComplex* b, double* c, hipDoubleComplex* s
hipblasZrotg_v2: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipDoubleComplex* b, double* c, hipDoubleComplex* s
hipblasZrotg_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipDoubleComplex* a, hipDoubleComplex* b, double* c, hipDoubleComplex* s
hipblasZscal: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int incx
hipblasZscalBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZscalBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZscalBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZscalBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZscalStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZscalStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZscalStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZscalStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZscal_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int64_t incx
hipblasZscal_v2: hipblasStatus_t, hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int incx
hipblasZscal_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int64_t incx
hipblasZspr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP
hipblasZsprBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int batchCount
hipblasZsprBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t batchCount
hipblasZsprBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int batchCount
hipblasZsprBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t batchCount
hipblasZsprStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int batchCount
hipblasZsprStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasZsprStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int batchCount
hipblasZsprStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, hipblasStride strideA, int64_t batchCount
hipblasZspr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP
hipblasZspr_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP
hipblasZspr_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP
hipblasZswap: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy
hipblasZswapBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZswapBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZswapBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZswapBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZswapStridedBatched: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZswapStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZswapStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZswapStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZswap_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy
hipblasZswap_v2: hipblasStatus_t, hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy
hipblasZswap_v2_64: hipblasStatus_t, hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy
hipblasZsymm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsymmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsymmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsymmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsymmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsymmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsymmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsymmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsymmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsymm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsymm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsymm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsymv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZsymvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZsymvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZsymvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batchCount
hipblasZsymvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batchCount
hipblasZsymvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZsymvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZsymvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, hipblasStride stridey, int batchCount
hipblasZsymvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, hipblasStride stridey, int64_t batchCount
hipblasZsymv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZsymv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy
hipblasZsymv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy
hipblasZsyr: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP, int lda
hipblasZsyr2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZsyr2Batched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZsyr2Batched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZsyr2Batched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* const* y, int incy, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZsyr2Batched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* const* y, int64_t incy, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZsyr2StridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZsyr2StridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZsyr2StridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, const hipDoubleComplex* y, int incy, hipblasStride stridey, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZsyr2StridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, const hipDoubleComplex* y, int64_t incy, hipblasStride stridey, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZsyr2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZsyr2_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* AP, int lda
hipblasZsyr2_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* AP, int64_t lda
hipblasZsyr2k: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsyr2kBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsyr2kBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsyr2kBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsyr2kBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsyr2kStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsyr2kStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsyr2kStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsyr2kStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsyr2k_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsyr2k_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsyr2k_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsyrBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZsyrBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZsyrBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int incx, hipDoubleComplex* const* AP, int lda, int batchCount
hipblasZsyrBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* x, int64_t incx, hipDoubleComplex* const* AP, int64_t lda, int64_t batchCount
hipblasZsyrStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZsyrStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZsyrStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipblasStride stridex, hipDoubleComplex* AP, int lda, hipblasStride strideA, int batchCount
hipblasZsyrStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipblasStride stridex, hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, int64_t batchCount
hipblasZsyr_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP, int64_t lda
hipblasZsyr_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* AP, int lda
hipblasZsyr_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* AP, int64_t lda
hipblasZsyrk: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsyrkBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsyrkBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsyrkBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsyrkBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsyrkStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsyrkStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsyrkStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsyrkStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsyrk_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsyrk_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsyrk_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsyrkx: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsyrkxBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsyrkxBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsyrkxBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, const hipDoubleComplex* const* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int ldc, int batchCount
hipblasZsyrkxBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, const hipDoubleComplex* const* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* CP, int64_t ldc, int64_t batchCount
hipblasZsyrkxStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsyrkxStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsyrkxStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, const hipDoubleComplex* BP, int ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc, hipblasStride strideC, int batchCount
hipblasZsyrkxStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, const hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZsyrkx_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZsyrkx_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, const hipDoubleComplex* BP, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int ldc
hipblasZsyrkx_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, const hipDoubleComplex* BP, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* CP, int64_t ldc
hipblasZtbmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtbmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtbmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtbmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtbmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtbmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtbmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtbmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtbmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtbmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtbmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtbmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtbsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtbsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtbsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtbsvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtbsvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtbsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtbsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtbsvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtbsvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtbsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtbsv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtbsv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtpmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipDoubleComplex* x, int incx
hipblasZtpmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtpmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtpmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtpmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtpmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtpmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtpmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtpmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtpmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipDoubleComplex* x, int64_t incx
hipblasZtpmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipDoubleComplex* x, int incx
hipblasZtpmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipDoubleComplex* x, int64_t incx
hipblasZtpsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipDoubleComplex* x, int incx
hipblasZtpsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtpsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtpsvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtpsvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtpsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtpsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtpsvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtpsvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtpsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipDoubleComplex* x, int64_t incx
hipblasZtpsv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, hipDoubleComplex* x, int incx
hipblasZtpsv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, hipDoubleComplex* x, int64_t incx
hipblasZtrmm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, hipDoubleComplex* C, int ldc
hipblasZtrmmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* A, int lda, const hipDoubleComplex* const* B, int ldb, hipDoubleComplex* const* C, int ldc, int batchCount
hipblasZtrmmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* A, int64_t lda, const hipDoubleComplex* const* B, int64_t ldb, hipDoubleComplex* const* C, int64_t ldc, int64_t batchCount
hipblasZtrmmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* A, int lda, const hipDoubleComplex* const* B, int ldb, hipDoubleComplex* const* C, int ldc, int batchCount
hipblasZtrmmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* A, int64_t lda, const hipDoubleComplex* const* B, int64_t ldb, hipDoubleComplex* const* C, int64_t ldc, int64_t batchCount
hipblasZtrmmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, hipblasStride strideA, const hipDoubleComplex* B, int ldb, hipblasStride strideB, hipDoubleComplex* C, int ldc, hipblasStride strideC, int batchCount
hipblasZtrmmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int64_t lda, hipblasStride strideA, const hipDoubleComplex* B, int64_t ldb, hipblasStride strideB, hipDoubleComplex* C, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZtrmmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, hipblasStride strideA, const hipDoubleComplex* B, int ldb, hipblasStride strideB, hipDoubleComplex* C, int ldc, hipblasStride strideC, int batchCount
hipblasZtrmmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int64_t lda, hipblasStride strideA, const hipDoubleComplex* B, int64_t ldb, hipblasStride strideB, hipDoubleComplex* C, int64_t ldc, hipblasStride strideC, int64_t batchCount
hipblasZtrmm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int64_t lda, const hipDoubleComplex* B, int64_t ldb, hipDoubleComplex* C, int64_t ldc
hipblasZtrmm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int lda, const hipDoubleComplex* B, int ldb, hipDoubleComplex* C, int ldc
hipblasZtrmm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* A, int64_t lda, const hipDoubleComplex* B, int64_t ldb, hipDoubleComplex* C, int64_t ldc
hipblasZtrmv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtrmvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtrmvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtrmvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtrmvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtrmvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtrmvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtrmvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtrmvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtrmv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtrmv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtrmv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtrsm: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipDoubleComplex* BP, int ldb
hipblasZtrsmBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* BP, int ldb, int batchCount
hipblasZtrsmBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* BP, int64_t ldb, int64_t batchCount
hipblasZtrsmBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* BP, int ldb, int batchCount
hipblasZtrsmBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* BP, int64_t ldb, int64_t batchCount
hipblasZtrsmStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* BP, int ldb, hipblasStride strideB, int batchCount
hipblasZtrsmStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, int64_t batchCount
hipblasZtrsmStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* BP, int ldb, hipblasStride strideB, int batchCount
hipblasZtrsmStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* BP, int64_t ldb, hipblasStride strideB, int64_t batchCount
hipblasZtrsm_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* BP, int64_t ldb
hipblasZtrsm_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int lda, hipDoubleComplex* BP, int ldb
hipblasZtrsm_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* BP, int64_t ldb
hipblasZtrsv: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtrsvBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtrsvBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtrsvBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex* const* x, int incx, int batchCount
hipblasZtrsvBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* const* AP, int64_t lda, hipDoubleComplex* const* x, int64_t incx, int64_t batchCount
hipblasZtrsvStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtrsvStridedBatched_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtrsvStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* x, int incx, hipblasStride stridex, int batchCount
hipblasZtrsvStridedBatched_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipblasStride strideA, hipDoubleComplex* x, int64_t incx, hipblasStride stridex, int64_t batchCount
hipblasZtrsv_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtrsv_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipDoubleComplex* x, int incx
hipblasZtrsv_v2_64: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t transA, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* AP, int64_t lda, hipDoubleComplex* x, int64_t incx
hipblasZtrtri: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipDoubleComplex* invA, int ldinvA
hipblasZtrtriBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex** invA, int ldinvA, int batchCount
hipblasZtrtriBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipDoubleComplex* const* AP, int lda, hipDoubleComplex** invA, int ldinvA, int batchCount
hipblasZtrtriStridedBatched: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* invA, int ldinvA, hipblasStride stride_invA, int batchCount
hipblasZtrtriStridedBatched_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipblasStride strideA, hipDoubleComplex* invA, int ldinvA, hipblasStride stride_invA, int batchCount
hipblasZtrtri_v2: hipblasStatus_t, hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int n, const hipDoubleComplex* AP, int lda, hipDoubleComplex* invA, int ldinvA
""",
            "HIPBLASLT": """
hipblasLtCreate: hipblasStatus_t, hipblasLtHandle_t* handle
hipblasLtDestroy: hipblasStatus_t, const hipblasLtHandle_t handle
hipblasLtGetArchName: hipblasStatus_t, char** archName
hipblasLtGetGitRevision: hipblasStatus_t, hipblasLtHandle_t handle, char* rev
hipblasLtGetVersion: hipblasStatus_t, hipblasLtHandle_t handle, int* version
hipblasLtMatmul: hipblasStatus_t, hipblasLtHandle_t handle, hipblasLtMatmulDesc_t matmulDesc, const void* alpha, const void* A, hipblasLtMatrixLayout_t Adesc, const void* B, hipblasLtMatrixLayout_t Bdesc, const void* beta, const void* C, hipblasLtMatrixLayout_t Cdesc, void* D, hipblasLtMatrixLayout_t Ddesc, const hipblasLtMatmulAlgo_t* algo, void* workspace, size_t workspaceSizeInBytes, hipStream_t stream
hipblasLtMatmulAlgoGetHeuristic: hipblasStatus_t, hipblasLtHandle_t handle, hipblasLtMatmulDesc_t matmulDesc, hipblasLtMatrixLayout_t Adesc, hipblasLtMatrixLayout_t Bdesc, hipblasLtMatrixLayout_t Cdesc, hipblasLtMatrixLayout_t Ddesc, hipblasLtMatmulPreference_t pref, int requestedAlgoCount, hipblasLtMatmulHeuristicResult_t* heuristicResultsArray, int* returnAlgoCount
hipblasLtMatmulDescCreate: hipblasStatus_t, hipblasLtMatmulDesc_t* matmulDesc, hipblasComputeType_t computeType, hipDataType scaleType
hipblasLtMatmulDescDestroy: hipblasStatus_t, const hipblasLtMatmulDesc_t matmulDesc
hipblasLtMatmulDescGetAttribute: hipblasStatus_t, hipblasLtMatmulDesc_t matmulDesc, hipblasLtMatmulDescAttributes_t attr, void* buf, size_t sizeInBytes, size_t* sizeWritten
hipblasLtMatmulDescSetAttribute: hipblasStatus_t, hipblasLtMatmulDesc_t matmulDesc, hipblasLtMatmulDescAttributes_t attr, const void* buf, size_t sizeInBytes
hipblasLtMatmulPreferenceCreate: hipblasStatus_t, hipblasLtMatmulPreference_t* pref
hipblasLtMatmulPreferenceDestroy: hipblasStatus_t, const hipblasLtMatmulPreference_t pref
hipblasLtMatmulPreferenceGetAttribute: hipblasStatus_t, hipblasLtMatmulPreference_t pref, hipblasLtMatmulPreferenceAttributes_t attr, void* buf, size_t sizeInBytes, size_t* sizeWritten
hipblasLtMatmulPreferenceSetAttribute: hipblasStatus_t, hipblasLtMatmulPreference_t pref, hipblasLtMatmulPreferenceAttributes_t attr, const void* buf, size_t sizeInBytes
hipblasLtMatrixLayoutCreate: hipblasStatus_t, hipblasLtMatrixLayout_t* matLayout, hipDataType type, uint64_t rows, uint64_t cols, int64_t ld
hipblasLtMatrixLayoutDestroy: hipblasStatus_t, const hipblasLtMatrixLayout_t matLayout
hipblasLtMatrixLayoutGetAttribute: hipblasStatus_t, hipblasLtMatrixLayout_t matLayout, hipblasLtMatrixLayoutAttribute_t attr, void* buf, size_t sizeInBytes, size_t* sizeWritten
hipblasLtMatrixLayoutSetAttribute: hipblasStatus_t, hipblasLtMatrixLayout_t matLayout, hipblasLtMatrixLayoutAttribute_t attr, const void* buf, size_t sizeInBytes
hipblasLtMatrixTransform: hipblasStatus_t, hipblasLtHandle_t lightHandle, hipblasLtMatrixTransformDesc_t transformDesc, const void* alpha, const void* A, hipblasLtMatrixLayout_t Adesc, const void* beta, const void* B, hipblasLtMatrixLayout_t Bdesc, void* C, hipblasLtMatrixLayout_t Cdesc, hipStream_t stream
hipblasLtMatrixTransformDescCreate: hipblasStatus_t, hipblasLtMatrixTransformDesc_t* transformDesc, hipDataType scaleType
hipblasLtMatrixTransformDescDestroy: hipblasStatus_t, hipblasLtMatrixTransformDesc_t transformDesc
hipblasLtMatrixTransformDescGetAttribute: hipblasStatus_t, hipblasLtMatrixTransformDesc_t transformDesc, hipblasLtMatrixTransformDescAttributes_t attr, void* buf, size_t sizeInBytes, size_t* sizeWritten
hipblasLtMatrixTransformDescSetAttribute: hipblasStatus_t, hipblasLtMatrixTransformDesc_t transformDesc, hipblasLtMatrixTransformDescAttributes_t attr, const void* buf, size_t sizeInBytes
hipblasltExtAMax: hipblasStatus_t, const hipDataType datatype, const hipDataType outDatatype, void* output, void* input, uint32_t m, uint32_t n, hipStream_t stream
hipblasltExtLayerNorm: hipblasStatus_t, hipDataType datatype, void* output, void* mean, void* invvar, void* input, uint32_t m, uint32_t n, float eps, void* gamma, void* beta, hipStream_t stream
hipblasltExtSoftmax: hipblasStatus_t, hipDataType datatype, uint32_t m, uint32_t n, uint32_t dim, void* output, void* input, hipStream_t stream
hipblasltGetCUs: int
hipblasltGetCuGranularity: double
hipblasltGetMemReadBytes: size_t
hipblasltGetMemWriteBytesD: size_t
hipblasltGetTile0Granularity: double
hipblasltGetTile1Granularity: double
hipblasltGetTilesPerCuValue: double
hipblasltGetTotalGranularityValue: double
hipblasltGetWaveGranularity: double
hipblasltSetColdIterationsValue: void, int newColdIterations
hipblasltSetFlushValue: void, bool newFlush
hipblasltSetHotIterationsValue: void, int newHotIterations
hipblasltSetRotatingBufferSizeValue: void, int newrotatingBufferSize
""",
        },
        statuses={
            "hipblasStatus_t": schema.StatusType(
                successes=(0,),
                names="hipblasStatus_t__enumvalues",
                describer="hipblasStatusToString",
            ),
        },
        roles="""
hipblasAxpyBatchedEx: either alpha, device x, device y
hipblasAxpyBatchedEx_64: either alpha, device x, device y
hipblasAxpyBatchedEx_v2: either alpha, device x, device y
hipblasAxpyBatchedEx_v2_64: either alpha, device x, device y
hipblasAxpyEx: either alpha, device x, device y
hipblasAxpyEx_64: either alpha, device x, device y
hipblasAxpyEx_v2: either alpha, device x, device y
hipblasAxpyEx_v2_64: either alpha, device x, device y
hipblasAxpyStridedBatchedEx: either alpha, device x, device y
hipblasAxpyStridedBatchedEx_64: either alpha, device x, device y
hipblasAxpyStridedBatchedEx_v2: either alpha, device x, device y
hipblasAxpyStridedBatchedEx_v2_64: either alpha, device x, device y
hipblasBfdot: device x, device y, either result
hipblasBfdotBatched: device x, device y, either result
hipblasBfdotBatched_64: device x, device y, either result
hipblasBfdotStridedBatched: device x, device y, either result
hipblasBfdotStridedBatched_64: device x, device y, either result
hipblasBfdot_64: device x, device y, either result
hipblasCaxpy: either alpha, device x, device y
hipblasCaxpyBatched: either alpha, device x, device y
hipblasCaxpyBatched_64: either alpha, device x, device y
hipblasCaxpyBatched_v2: either alpha, device x, device y
hipblasCaxpyBatched_v2_64: either alpha, device x, device y
hipblasCaxpyStridedBatched: either alpha, device x, device y
hipblasCaxpyStridedBatched_64: either alpha, device x, device y
hipblasCaxpyStridedBatched_v2: either alpha, device x, device y
hipblasCaxpyStridedBatched_v2_64: either alpha, device x, device y
hipblasCaxpy_64: either alpha, device x, device y
hipblasCaxpy_v2: either alpha, device x, device y
hipblasCaxpy_v2_64: either alpha, device x, device y
hipblasCcopy: device x, device y
hipblasCcopyBatched: device x, device y
hipblasCcopyBatched_64: device x, device y
hipblasCcopyBatched_v2: device x, device y
hipblasCcopyBatched_v2_64: device x, device y
hipblasCcopyStridedBatched: device x, device y
hipblasCcopyStridedBatched_64: device x, device y
hipblasCcopyStridedBatched_v2: device x, device y
hipblasCcopyStridedBatched_v2_64: device x, device y
hipblasCcopy_64: device x, device y
hipblasCcopy_v2: device x, device y
hipblasCcopy_v2_64: device x, device y
hipblasCdgmm: device AP, device x, device CP
hipblasCdgmmBatched: device AP, device x, device CP
hipblasCdgmmBatched_64: device AP, device x, device CP
hipblasCdgmmBatched_v2: device AP, device x, device CP
hipblasCdgmmBatched_v2_64: device AP, device x, device CP
hipblasCdgmmStridedBatched: device AP, device x, device CP
hipblasCdgmmStridedBatched_64: device AP, device x, device CP
hipblasCdgmmStridedBatched_v2: device AP, device x, device CP
hipblasCdgmmStridedBatched_v2_64: device AP, device x, device CP
hipblasCdgmm_64: device AP, device x, device CP
hipblasCdgmm_v2: device AP, device x, device CP
hipblasCdgmm_v2_64: device AP, device x, device CP
hipblasCdotc: device x, device y, either result
hipblasCdotcBatched: device x, device y, either result
hipblasCdotcBatched_64: device x, device y, either result
hipblasCdotcBatched_v2: device x, device y, either result
hipblasCdotcBatched_v2_64: device x, device y, either result
hipblasCdotcStridedBatched: device x, device y, either result
hipblasCdotcStridedBatched_64: device x, device y, either result
hipblasCdotcStridedBatched_v2: device x, device y, either result
hipblasCdotcStridedBatched_v2_64: device x, device y, either result
hipblasCdotc_64: device x, device y, either result
hipblasCdotc_v2: device x, device y, either result
hipblasCdotc_v2_64: device x, device y, either result
hipblasCdotu: device x, device y, either result
hipblasCdotuBatched: device x, device y, either result
hipblasCdotuBatched_64: device x, device y, either result
hipblasCdotuBatched_v2: device x, device y, either result
hipblasCdotuBatched_v2_64: device x, device y, either result
hipblasCdotuStridedBatched: device x, device y, either result
hipblasCdotuStridedBatched_64: device x, device y, either result
hipblasCdotuStridedBatched_v2: device x, device y, either result
hipblasCdotuStridedBatched_v2_64: device x, device y, either result
hipblasCdotu_64: device x, device y, either result
hipblasCdotu_v2: device x, device y, either result
hipblasCdotu_v2_64: device x, device y, either result
hipblasCgbmv: either alpha, device AP, device x, either beta, device y
hipblasCgbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasCgbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasCgbmvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasCgbmvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCgbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasCgbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasCgbmvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasCgbmvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCgbmv_64: either alpha, device AP, device x, either beta, device y
hipblasCgbmv_v2: either alpha, device AP, device x, either beta, device y
hipblasCgbmv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCgeam: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamBatched: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamBatched_v2: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamBatched_v2_64: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamStridedBatched: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamStridedBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamStridedBatched_v2: either alpha, device AP, either beta, device BP, device CP
hipblasCgeamStridedBatched_v2_64: either alpha, device AP, either beta, device BP, device CP
hipblasCgeam_64: either alpha, device AP, either beta, device BP, device CP
hipblasCgeam_v2: either alpha, device AP, either beta, device BP, device CP
hipblasCgeam_v2_64: either alpha, device AP, either beta, device BP, device CP
hipblasCgels: device A, device B, device deviceInfo
hipblasCgelsBatched: device A, device B, device deviceInfo
hipblasCgelsBatched_v2: device A, device B, device deviceInfo
hipblasCgelsStridedBatched: device A, device B, device deviceInfo
hipblasCgelsStridedBatched_v2: device A, device B, device deviceInfo
hipblasCgels_v2: device A, device B, device deviceInfo
hipblasCgemm: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCgemmStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCgemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasCgemm_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCgemm_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCgemv: either alpha, device AP, device x, either beta, device y
hipblasCgemvBatched: either alpha, device AP, device x, either beta, device y
hipblasCgemvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasCgemvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasCgemvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCgemvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasCgemvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasCgemvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasCgemvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCgemv_64: either alpha, device AP, device x, either beta, device y
hipblasCgemv_v2: either alpha, device AP, device x, either beta, device y
hipblasCgemv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCgeqrf: device A, device ipiv
hipblasCgeqrfBatched: device A, device ipiv
hipblasCgeqrfBatched_v2: device A, device ipiv
hipblasCgeqrfStridedBatched: device A, device ipiv
hipblasCgeqrfStridedBatched_v2: device A, device ipiv
hipblasCgeqrf_v2: device A, device ipiv
hipblasCgerc: either alpha, device x, device y, device AP
hipblasCgercBatched: either alpha, device x, device y, device AP
hipblasCgercBatched_64: either alpha, device x, device y, device AP
hipblasCgercBatched_v2: either alpha, device x, device y, device AP
hipblasCgercBatched_v2_64: either alpha, device x, device y, device AP
hipblasCgercStridedBatched: either alpha, device x, device y, device AP
hipblasCgercStridedBatched_64: either alpha, device x, device y, device AP
hipblasCgercStridedBatched_v2: either alpha, device x, device y, device AP
hipblasCgercStridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasCgerc_64: either alpha, device x, device y, device AP
hipblasCgerc_v2: either alpha, device x, device y, device AP
hipblasCgerc_v2_64: either alpha, device x, device y, device AP
hipblasCgeru: either alpha, device x, device y, device AP
hipblasCgeruBatched: either alpha, device x, device y, device AP
hipblasCgeruBatched_64: either alpha, device x, device y, device AP
hipblasCgeruBatched_v2: either alpha, device x, device y, device AP
hipblasCgeruBatched_v2_64: either alpha, device x, device y, device AP
hipblasCgeruStridedBatched: either alpha, device x, device y, device AP
hipblasCgeruStridedBatched_64: either alpha, device x, device y, device AP
hipblasCgeruStridedBatched_v2: either alpha, device x, device y, device AP
hipblasCgeruStridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasCgeru_64: either alpha, device x, device y, device AP
hipblasCgeru_v2: either alpha, device x, device y, device AP
hipblasCgeru_v2_64: either alpha, device x, device y, device AP
hipblasCgetrf: device A, device ipiv, device info
hipblasCgetrfBatched: device A, device ipiv, device info
hipblasCgetrfBatched_v2: device A, device ipiv, device info
hipblasCgetrfStridedBatched: device A, device ipiv, device info
hipblasCgetrfStridedBatched_v2: device A, device ipiv, device info
hipblasCgetrf_v2: device A, device ipiv, device info
hipblasCgetriBatched: device A, device ipiv, device C, device info
hipblasCgetriBatched_v2: device A, device ipiv, device C, device info
hipblasCgetrs: device A, device ipiv, device B
hipblasCgetrsBatched: device A, device ipiv, device B
hipblasCgetrsBatched_v2: device A, device ipiv, device B
hipblasCgetrsStridedBatched: device A, device ipiv, device B
hipblasCgetrsStridedBatched_v2: device A, device ipiv, device B
hipblasCgetrs_v2: device A, device ipiv, device B
hipblasChbmv: either alpha, device AP, device x, either beta, device y
hipblasChbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasChbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasChbmvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasChbmvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasChbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasChbmvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasChbmvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChbmv_64: either alpha, device AP, device x, either beta, device y
hipblasChbmv_v2: either alpha, device AP, device x, either beta, device y
hipblasChbmv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChemm: either alpha, device AP, device BP, either beta, device CP
hipblasChemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasChemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasChemmBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasChemmBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasChemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasChemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasChemmStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasChemmStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasChemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasChemm_v2: either alpha, device AP, device BP, either beta, device CP
hipblasChemm_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasChemv: either alpha, device AP, device x, either beta, device y
hipblasChemvBatched: either alpha, device AP, device x, either beta, device y
hipblasChemvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasChemvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasChemvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChemvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasChemvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasChemvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasChemvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChemv_64: either alpha, device AP, device x, either beta, device y
hipblasChemv_v2: either alpha, device AP, device x, either beta, device y
hipblasChemv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCher: either alpha, device x, device AP
hipblasCher2: either alpha, device x, device y, device AP
hipblasCher2Batched: either alpha, device x, device y, device AP
hipblasCher2Batched_64: either alpha, device x, device y, device AP
hipblasCher2Batched_v2: either alpha, device x, device y, device AP
hipblasCher2Batched_v2_64: either alpha, device x, device y, device AP
hipblasCher2StridedBatched: either alpha, device x, device y, device AP
hipblasCher2StridedBatched_64: either alpha, device x, device y, device AP
hipblasCher2StridedBatched_v2: either alpha, device x, device y, device AP
hipblasCher2StridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasCher2_64: either alpha, device x, device y, device AP
hipblasCher2_v2: either alpha, device x, device y, device AP
hipblasCher2_v2_64: either alpha, device x, device y, device AP
hipblasCher2k: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCher2kStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCher2k_64: either alpha, device AP, device BP, either beta, device CP
hipblasCher2k_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCher2k_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCherBatched: either alpha, device x, device AP
hipblasCherBatched_64: either alpha, device x, device AP
hipblasCherBatched_v2: either alpha, device x, device AP
hipblasCherBatched_v2_64: either alpha, device x, device AP
hipblasCherStridedBatched: either alpha, device x, device AP
hipblasCherStridedBatched_64: either alpha, device x, device AP
hipblasCherStridedBatched_v2: either alpha, device x, device AP
hipblasCherStridedBatched_v2_64: either alpha, device x, device AP
hipblasCher_64: either alpha, device x, device AP
hipblasCher_v2: either alpha, device x, device AP
hipblasCher_v2_64: either alpha, device x, device AP
hipblasCherk: either alpha, device AP, either beta, device CP
hipblasCherkBatched: either alpha, device AP, either beta, device CP
hipblasCherkBatched_64: either alpha, device AP, either beta, device CP
hipblasCherkBatched_v2: either alpha, device AP, either beta, device CP
hipblasCherkBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasCherkStridedBatched: either alpha, device AP, either beta, device CP
hipblasCherkStridedBatched_64: either alpha, device AP, either beta, device CP
hipblasCherkStridedBatched_v2: either alpha, device AP, either beta, device CP
hipblasCherkStridedBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasCherk_64: either alpha, device AP, either beta, device CP
hipblasCherk_v2: either alpha, device AP, either beta, device CP
hipblasCherk_v2_64: either alpha, device AP, either beta, device CP
hipblasCherkx: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCherkxStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCherkx_64: either alpha, device AP, device BP, either beta, device CP
hipblasCherkx_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCherkx_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasChpmv: either alpha, device AP, device x, either beta, device y
hipblasChpmvBatched: either alpha, device AP, device x, either beta, device y
hipblasChpmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasChpmvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasChpmvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChpmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasChpmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasChpmvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasChpmvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChpmv_64: either alpha, device AP, device x, either beta, device y
hipblasChpmv_v2: either alpha, device AP, device x, either beta, device y
hipblasChpmv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasChpr: either alpha, device x, device AP
hipblasChpr2: either alpha, device x, device y, device AP
hipblasChpr2Batched: either alpha, device x, device y, device AP
hipblasChpr2Batched_64: either alpha, device x, device y, device AP
hipblasChpr2Batched_v2: either alpha, device x, device y, device AP
hipblasChpr2Batched_v2_64: either alpha, device x, device y, device AP
hipblasChpr2StridedBatched: either alpha, device x, device y, device AP
hipblasChpr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasChpr2StridedBatched_v2: either alpha, device x, device y, device AP
hipblasChpr2StridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasChpr2_64: either alpha, device x, device y, device AP
hipblasChpr2_v2: either alpha, device x, device y, device AP
hipblasChpr2_v2_64: either alpha, device x, device y, device AP
hipblasChprBatched: either alpha, device x, device AP
hipblasChprBatched_64: either alpha, device x, device AP
hipblasChprBatched_v2: either alpha, device x, device AP
hipblasChprBatched_v2_64: either alpha, device x, device AP
hipblasChprStridedBatched: either alpha, device x, device AP
hipblasChprStridedBatched_64: either alpha, device x, device AP
hipblasChprStridedBatched_v2: either alpha, device x, device AP
hipblasChprStridedBatched_v2_64: either alpha, device x, device AP
hipblasChpr_64: either alpha, device x, device AP
hipblasChpr_v2: either alpha, device x, device AP
hipblasChpr_v2_64: either alpha, device x, device AP
hipblasCrot: device x, device y, either c, either s
hipblasCrotBatched: device x, device y, either c, either s
hipblasCrotBatched_64: device x, device y, either c, either s
hipblasCrotBatched_v2: device x, device y, either c, either s
hipblasCrotBatched_v2_64: device x, device y, either c, either s
hipblasCrotStridedBatched: device x, device y, either c, either s
hipblasCrotStridedBatched_64: device x, device y, either c, either s
hipblasCrotStridedBatched_v2: device x, device y, either c, either s
hipblasCrotStridedBatched_v2_64: device x, device y, either c, either s
hipblasCrot_64: device x, device y, either c, either s
hipblasCrot_v2: device x, device y, either c, either s
hipblasCrot_v2_64: device x, device y, either c, either s
hipblasCrotg: either a, either b, either c, either s
hipblasCrotgBatched: either a, either b, either c, either s
hipblasCrotgBatched_64: either a, either b, either c, either s
hipblasCrotgBatched_v2: either a, either b, either c, either s
hipblasCrotgBatched_v2_64: either a, either b, either c, either s
hipblasCrotgStridedBatched: either a, either b, either c, either s
hipblasCrotgStridedBatched_64: either a, either b, either c, either s
hipblasCrotgStridedBatched_v2: either a, either b, either c, either s
hipblasCrotgStridedBatched_v2_64: either a, either b, either c, either s
hipblasCrotg_64: either a, either b, either c, either s
hipblasCrotg_v2: either a, either b, either c, either s
hipblasCrotg_v2_64: either a, either b, either c, either s
hipblasCscal: either alpha, device x
hipblasCscalBatched: either alpha, device x
hipblasCscalBatched_64: either alpha, device x
hipblasCscalBatched_v2: either alpha, device x
hipblasCscalBatched_v2_64: either alpha, device x
hipblasCscalStridedBatched: either alpha, device x
hipblasCscalStridedBatched_64: either alpha, device x
hipblasCscalStridedBatched_v2: either alpha, device x
hipblasCscalStridedBatched_v2_64: either alpha, device x
hipblasCscal_64: either alpha, device x
hipblasCscal_v2: either alpha, device x
hipblasCscal_v2_64: either alpha, device x
hipblasCspr: either alpha, device x, device AP
hipblasCsprBatched: either alpha, device x, device AP
hipblasCsprBatched_64: either alpha, device x, device AP
hipblasCsprBatched_v2: either alpha, device x, device AP
hipblasCsprBatched_v2_64: either alpha, device x, device AP
hipblasCsprStridedBatched: either alpha, device x, device AP
hipblasCsprStridedBatched_64: either alpha, device x, device AP
hipblasCsprStridedBatched_v2: either alpha, device x, device AP
hipblasCsprStridedBatched_v2_64: either alpha, device x, device AP
hipblasCspr_64: either alpha, device x, device AP
hipblasCspr_v2: either alpha, device x, device AP
hipblasCspr_v2_64: either alpha, device x, device AP
hipblasCsrot: device x, device y, either c, either s
hipblasCsrotBatched: device x, device y, either c, either s
hipblasCsrotBatched_64: device x, device y, either c, either s
hipblasCsrotBatched_v2: device x, device y, either c, either s
hipblasCsrotBatched_v2_64: device x, device y, either c, either s
hipblasCsrotStridedBatched: device x, device y, either c, either s
hipblasCsrotStridedBatched_64: device x, device y, either c, either s
hipblasCsrotStridedBatched_v2: device x, device y, either c, either s
hipblasCsrotStridedBatched_v2_64: device x, device y, either c, either s
hipblasCsrot_64: device x, device y, either c, either s
hipblasCsrot_v2: device x, device y, either c, either s
hipblasCsrot_v2_64: device x, device y, either c, either s
hipblasCsscal: either alpha, device x
hipblasCsscalBatched: either alpha, device x
hipblasCsscalBatched_64: either alpha, device x
hipblasCsscalBatched_v2: either alpha, device x
hipblasCsscalBatched_v2_64: either alpha, device x
hipblasCsscalStridedBatched: either alpha, device x
hipblasCsscalStridedBatched_64: either alpha, device x
hipblasCsscalStridedBatched_v2: either alpha, device x
hipblasCsscalStridedBatched_v2_64: either alpha, device x
hipblasCsscal_64: either alpha, device x
hipblasCsscal_v2: either alpha, device x
hipblasCsscal_v2_64: either alpha, device x
hipblasCswap: device x, device y
hipblasCswapBatched: device x, device y
hipblasCswapBatched_64: device x, device y
hipblasCswapBatched_v2: device x, device y
hipblasCswapBatched_v2_64: device x, device y
hipblasCswapStridedBatched: device x, device y
hipblasCswapStridedBatched_64: device x, device y
hipblasCswapStridedBatched_v2: device x, device y
hipblasCswapStridedBatched_v2_64: device x, device y
hipblasCswap_64: device x, device y
hipblasCswap_v2: device x, device y
hipblasCswap_v2_64: device x, device y
hipblasCsymm: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsymmStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsymm_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsymm_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsymm_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsymv: either alpha, device AP, device x, either beta, device y
hipblasCsymvBatched: either alpha, device AP, device x, either beta, device y
hipblasCsymvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasCsymvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasCsymvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCsymvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasCsymvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasCsymvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasCsymvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCsymv_64: either alpha, device AP, device x, either beta, device y
hipblasCsymv_v2: either alpha, device AP, device x, either beta, device y
hipblasCsymv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasCsyr: either alpha, device x, device AP
hipblasCsyr2: either alpha, device x, device y, device AP
hipblasCsyr2Batched: either alpha, device x, device y, device AP
hipblasCsyr2Batched_64: either alpha, device x, device y, device AP
hipblasCsyr2Batched_v2: either alpha, device x, device y, device AP
hipblasCsyr2Batched_v2_64: either alpha, device x, device y, device AP
hipblasCsyr2StridedBatched: either alpha, device x, device y, device AP
hipblasCsyr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasCsyr2StridedBatched_v2: either alpha, device x, device y, device AP
hipblasCsyr2StridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasCsyr2_64: either alpha, device x, device y, device AP
hipblasCsyr2_v2: either alpha, device x, device y, device AP
hipblasCsyr2_v2_64: either alpha, device x, device y, device AP
hipblasCsyr2k: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2kStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2k_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2k_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsyr2k_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrBatched: either alpha, device x, device AP
hipblasCsyrBatched_64: either alpha, device x, device AP
hipblasCsyrBatched_v2: either alpha, device x, device AP
hipblasCsyrBatched_v2_64: either alpha, device x, device AP
hipblasCsyrStridedBatched: either alpha, device x, device AP
hipblasCsyrStridedBatched_64: either alpha, device x, device AP
hipblasCsyrStridedBatched_v2: either alpha, device x, device AP
hipblasCsyrStridedBatched_v2_64: either alpha, device x, device AP
hipblasCsyr_64: either alpha, device x, device AP
hipblasCsyr_v2: either alpha, device x, device AP
hipblasCsyr_v2_64: either alpha, device x, device AP
hipblasCsyrk: either alpha, device AP, either beta, device CP
hipblasCsyrkBatched: either alpha, device AP, either beta, device CP
hipblasCsyrkBatched_64: either alpha, device AP, either beta, device CP
hipblasCsyrkBatched_v2: either alpha, device AP, either beta, device CP
hipblasCsyrkBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasCsyrkStridedBatched: either alpha, device AP, either beta, device CP
hipblasCsyrkStridedBatched_64: either alpha, device AP, either beta, device CP
hipblasCsyrkStridedBatched_v2: either alpha, device AP, either beta, device CP
hipblasCsyrkStridedBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasCsyrk_64: either alpha, device AP, either beta, device CP
hipblasCsyrk_v2: either alpha, device AP, either beta, device CP
hipblasCsyrk_v2_64: either alpha, device AP, either beta, device CP
hipblasCsyrkx: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkxStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkx_64: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkx_v2: either alpha, device AP, device BP, either beta, device CP
hipblasCsyrkx_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasCtbmv: device AP, device x
hipblasCtbmvBatched: device AP, device x
hipblasCtbmvBatched_64: device AP, device x
hipblasCtbmvBatched_v2: device AP, device x
hipblasCtbmvBatched_v2_64: device AP, device x
hipblasCtbmvStridedBatched: device AP, device x
hipblasCtbmvStridedBatched_64: device AP, device x
hipblasCtbmvStridedBatched_v2: device AP, device x
hipblasCtbmvStridedBatched_v2_64: device AP, device x
hipblasCtbmv_64: device AP, device x
hipblasCtbmv_v2: device AP, device x
hipblasCtbmv_v2_64: device AP, device x
hipblasCtbsv: device AP, device x
hipblasCtbsvBatched: device AP, device x
hipblasCtbsvBatched_64: device AP, device x
hipblasCtbsvBatched_v2: device AP, device x
hipblasCtbsvBatched_v2_64: device AP, device x
hipblasCtbsvStridedBatched: device AP, device x
hipblasCtbsvStridedBatched_64: device AP, device x
hipblasCtbsvStridedBatched_v2: device AP, device x
hipblasCtbsvStridedBatched_v2_64: device AP, device x
hipblasCtbsv_64: device AP, device x
hipblasCtbsv_v2: device AP, device x
hipblasCtbsv_v2_64: device AP, device x
hipblasCtpmv: device AP, device x
hipblasCtpmvBatched: device AP, device x
hipblasCtpmvBatched_64: device AP, device x
hipblasCtpmvBatched_v2: device AP, device x
hipblasCtpmvBatched_v2_64: device AP, device x
hipblasCtpmvStridedBatched: device AP, device x
hipblasCtpmvStridedBatched_64: device AP, device x
hipblasCtpmvStridedBatched_v2: device AP, device x
hipblasCtpmvStridedBatched_v2_64: device AP, device x
hipblasCtpmv_64: device AP, device x
hipblasCtpmv_v2: device AP, device x
hipblasCtpmv_v2_64: device AP, device x
hipblasCtpsv: device AP, device x
hipblasCtpsvBatched: device AP, device x
hipblasCtpsvBatched_64: device AP, device x
hipblasCtpsvBatched_v2: device AP, device x
hipblasCtpsvBatched_v2_64: device AP, device x
hipblasCtpsvStridedBatched: device AP, device x
hipblasCtpsvStridedBatched_64: device AP, device x
hipblasCtpsvStridedBatched_v2: device AP, device x
hipblasCtpsvStridedBatched_v2_64: device AP, device x
hipblasCtpsv_64: device AP, device x
hipblasCtpsv_v2: device AP, device x
hipblasCtpsv_v2_64: device AP, device x
hipblasCtrmm: either alpha, device A, device B, device C
hipblasCtrmmBatched: either alpha, device A, device B, device C
hipblasCtrmmBatched_64: either alpha, device A, device B, device C
hipblasCtrmmBatched_v2: either alpha, device A, device B, device C
hipblasCtrmmBatched_v2_64: either alpha, device A, device B, device C
hipblasCtrmmStridedBatched: either alpha, device A, device B, device C
hipblasCtrmmStridedBatched_64: either alpha, device A, device B, device C
hipblasCtrmmStridedBatched_v2: either alpha, device A, device B, device C
hipblasCtrmmStridedBatched_v2_64: either alpha, device A, device B, device C
hipblasCtrmm_64: either alpha, device A, device B, device C
hipblasCtrmm_v2: either alpha, device A, device B, device C
hipblasCtrmm_v2_64: either alpha, device A, device B, device C
hipblasCtrmv: device AP, device x
hipblasCtrmvBatched: device AP, device x
hipblasCtrmvBatched_64: device AP, device x
hipblasCtrmvBatched_v2: device AP, device x
hipblasCtrmvBatched_v2_64: device AP, device x
hipblasCtrmvStridedBatched: device AP, device x
hipblasCtrmvStridedBatched_64: device AP, device x
hipblasCtrmvStridedBatched_v2: device AP, device x
hipblasCtrmvStridedBatched_v2_64: device AP, device x
hipblasCtrmv_64: device AP, device x
hipblasCtrmv_v2: device AP, device x
hipblasCtrmv_v2_64: device AP, device x
hipblasCtrsm: either alpha, device AP, device BP
hipblasCtrsmBatched: either alpha, device AP, device BP
hipblasCtrsmBatched_64: either alpha, device AP, device BP
hipblasCtrsmBatched_v2: either alpha, device AP, device BP
hipblasCtrsmBatched_v2_64: either alpha, device AP, device BP
hipblasCtrsmStridedBatched: either alpha, device AP, device BP
hipblasCtrsmStridedBatched_64: either alpha, device AP, device BP
hipblasCtrsmStridedBatched_v2: either alpha, device AP, device BP
hipblasCtrsmStridedBatched_v2_64: either alpha, device AP, device BP
hipblasCtrsm_64: either alpha, device AP, device BP
hipblasCtrsm_v2: either alpha, device AP, device BP
hipblasCtrsm_v2_64: either alpha, device AP, device BP
hipblasCtrsv: device AP, device x
hipblasCtrsvBatched: device AP, device x
hipblasCtrsvBatched_64: device AP, device x
hipblasCtrsvBatched_v2: device AP, device x
hipblasCtrsvBatched_v2_64: device AP, device x
hipblasCtrsvStridedBatched: device AP, device x
hipblasCtrsvStridedBatched_64: device AP, device x
hipblasCtrsvStridedBatched_v2: device AP, device x
hipblasCtrsvStridedBatched_v2_64: device AP, device x
hipblasCtrsv_64: device AP, device x
hipblasCtrsv_v2: device AP, device x
hipblasCtrsv_v2_64: device AP, device x
hipblasCtrtri: device AP, device invA
hipblasCtrtriBatched: device AP, device invA
hipblasCtrtriBatched_v2: device AP, device invA
hipblasCtrtriStridedBatched: device AP, device invA
hipblasCtrtriStridedBatched_v2: device AP, device invA
hipblasCtrtri_v2: device AP, device invA
hipblasDasum: device x, either result
hipblasDasumBatched: device x, either result
hipblasDasumBatched_64: device x, either result
hipblasDasumStridedBatched: device x, either result
hipblasDasumStridedBatched_64: device x, either result
hipblasDasum_64: device x, either result
hipblasDaxpy: either alpha, device x, device y
hipblasDaxpyBatched: either alpha, device x, device y
hipblasDaxpyBatched_64: either alpha, device x, device y
hipblasDaxpyStridedBatched: either alpha, device x, device y
hipblasDaxpyStridedBatched_64: either alpha, device x, device y
hipblasDaxpy_64: either alpha, device x, device y
hipblasDcopy: device x, device y
hipblasDcopyBatched: device x, device y
hipblasDcopyBatched_64: device x, device y
hipblasDcopyStridedBatched: device x, device y
hipblasDcopyStridedBatched_64: device x, device y
hipblasDcopy_64: device x, device y
hipblasDdgmm: device AP, device x, device CP
hipblasDdgmmBatched: device AP, device x, device CP
hipblasDdgmmBatched_64: device AP, device x, device CP
hipblasDdgmmStridedBatched: device AP, device x, device CP
hipblasDdgmmStridedBatched_64: device AP, device x, device CP
hipblasDdgmm_64: device AP, device x, device CP
hipblasDdot: device x, device y, either result
hipblasDdotBatched: device x, device y, either result
hipblasDdotBatched_64: device x, device y, either result
hipblasDdotStridedBatched: device x, device y, either result
hipblasDdotStridedBatched_64: device x, device y, either result
hipblasDdot_64: device x, device y, either result
hipblasDgbmv: either alpha, device AP, device x, either beta, device y
hipblasDgbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasDgbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDgbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasDgbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDgbmv_64: either alpha, device AP, device x, either beta, device y
hipblasDgeam: either alpha, device AP, either beta, device BP, device CP
hipblasDgeamBatched: either alpha, device AP, either beta, device BP, device CP
hipblasDgeamBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasDgeamStridedBatched: either alpha, device AP, either beta, device BP, device CP
hipblasDgeamStridedBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasDgeam_64: either alpha, device AP, either beta, device BP, device CP
hipblasDgels: device A, device B, device deviceInfo
hipblasDgelsBatched: device A, device B, device deviceInfo
hipblasDgelsStridedBatched: device A, device B, device deviceInfo
hipblasDgemm: either alpha, device AP, device BP, either beta, device CP
hipblasDgemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDgemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDgemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDgemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDgemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasDgemv: either alpha, device AP, device x, either beta, device y
hipblasDgemvBatched: either alpha, device AP, device x, either beta, device y
hipblasDgemvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDgemvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasDgemvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDgemv_64: either alpha, device AP, device x, either beta, device y
hipblasDgeqrf: device A, device ipiv
hipblasDgeqrfBatched: device A, device ipiv
hipblasDgeqrfStridedBatched: device A, device ipiv
hipblasDger: either alpha, device x, device y, device AP
hipblasDgerBatched: either alpha, device x, device y, device AP
hipblasDgerBatched_64: either alpha, device x, device y, device AP
hipblasDgerStridedBatched: either alpha, device x, device y, device AP
hipblasDgerStridedBatched_64: either alpha, device x, device y, device AP
hipblasDger_64: either alpha, device x, device y, device AP
hipblasDgetrf: device A, device ipiv, device info
hipblasDgetrfBatched: device A, device ipiv, device info
hipblasDgetrfStridedBatched: device A, device ipiv, device info
hipblasDgetriBatched: device A, device ipiv, device C, device info
hipblasDgetrs: device A, device ipiv, device B
hipblasDgetrsBatched: device A, device ipiv, device B
hipblasDgetrsStridedBatched: device A, device ipiv, device B
hipblasDnrm2: device x, either result
hipblasDnrm2Batched: device x, either result
hipblasDnrm2Batched_64: device x, either result
hipblasDnrm2StridedBatched: device x, either result
hipblasDnrm2StridedBatched_64: device x, either result
hipblasDnrm2_64: device x, either result
hipblasDotBatchedEx: device x, device y, either result
hipblasDotBatchedEx_64: device x, device y, either result
hipblasDotBatchedEx_v2: device x, device y, either result
hipblasDotBatchedEx_v2_64: device x, device y, either result
hipblasDotEx: device x, device y, either result
hipblasDotEx_64: device x, device y, either result
hipblasDotEx_v2: device x, device y, either result
hipblasDotEx_v2_64: device x, device y, either result
hipblasDotStridedBatchedEx: device x, device y, either result
hipblasDotStridedBatchedEx_64: device x, device y, either result
hipblasDotStridedBatchedEx_v2: device x, device y, either result
hipblasDotStridedBatchedEx_v2_64: device x, device y, either result
hipblasDotcBatchedEx: device x, device y, either result
hipblasDotcBatchedEx_64: device x, device y, either result
hipblasDotcBatchedEx_v2: device x, device y, either result
hipblasDotcBatchedEx_v2_64: device x, device y, either result
hipblasDotcEx: device x, device y, either result
hipblasDotcEx_64: device x, device y, either result
hipblasDotcEx_v2: device x, device y, either result
hipblasDotcEx_v2_64: device x, device y, either result
hipblasDotcStridedBatchedEx: device x, device y, either result
hipblasDotcStridedBatchedEx_64: device x, device y, either result
hipblasDotcStridedBatchedEx_v2: device x, device y, either result
hipblasDotcStridedBatchedEx_v2_64: device x, device y, either result
hipblasDrot: device x, device y, either c, either s
hipblasDrotBatched: device x, device y, either c, either s
hipblasDrotBatched_64: device x, device y, either c, either s
hipblasDrotStridedBatched: device x, device y, either c, either s
hipblasDrotStridedBatched_64: device x, device y, either c, either s
hipblasDrot_64: device x, device y, either c, either s
hipblasDrotg: either a, either b, either c, either s
hipblasDrotgBatched: either a, either b, either c, either s
hipblasDrotgBatched_64: either a, either b, either c, either s
hipblasDrotgStridedBatched: either a, either b, either c, either s
hipblasDrotgStridedBatched_64: either a, either b, either c, either s
hipblasDrotg_64: either a, either b, either c, either s
hipblasDrotm: device x, device y, either param
hipblasDrotmBatched: device x, device y, either param
hipblasDrotmBatched_64: device x, device y, either param
hipblasDrotmStridedBatched: device x, device y, either param
hipblasDrotmStridedBatched_64: device x, device y, either param
hipblasDrotm_64: device x, device y, either param
hipblasDrotmg: either d1, either d2, either x1, either y1, either param
hipblasDrotmgBatched: either d1, either d2, either x1, either y1, either param
hipblasDrotmgBatched_64: either d1, either d2, either x1, either y1, either param
hipblasDrotmgStridedBatched: either d1, either d2, either x1, either y1, either param
hipblasDrotmgStridedBatched_64: either d1, either d2, either x1, either y1, either param
hipblasDrotmg_64: either d1, either d2, either x1, either y1, either param
hipblasDsbmv: either alpha, device AP, device x, either beta, device y
hipblasDsbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasDsbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDsbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasDsbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDsbmv_64: either alpha, device AP, device x, either beta, device y
hipblasDscal: either alpha, device x
hipblasDscalBatched: either alpha, device x
hipblasDscalBatched_64: either alpha, device x
hipblasDscalStridedBatched: either alpha, device x
hipblasDscalStridedBatched_64: either alpha, device x
hipblasDscal_64: either alpha, device x
hipblasDspmv: either alpha, device AP, device x, either beta, device y
hipblasDspmvBatched: either alpha, device AP, device x, either beta, device y
hipblasDspmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDspmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasDspmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDspmv_64: either alpha, device AP, device x, either beta, device y
hipblasDspr: either alpha, device x, device AP
hipblasDspr2: either alpha, device x, device y, device AP
hipblasDspr2Batched: either alpha, device x, device y, device AP
hipblasDspr2Batched_64: either alpha, device x, device y, device AP
hipblasDspr2StridedBatched: either alpha, device x, device y, device AP
hipblasDspr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasDspr2_64: either alpha, device x, device y, device AP
hipblasDsprBatched: either alpha, device x, device AP
hipblasDsprBatched_64: either alpha, device x, device AP
hipblasDsprStridedBatched: either alpha, device x, device AP
hipblasDsprStridedBatched_64: either alpha, device x, device AP
hipblasDspr_64: either alpha, device x, device AP
hipblasDswap: device x, device y
hipblasDswapBatched: device x, device y
hipblasDswapBatched_64: device x, device y
hipblasDswapStridedBatched: device x, device y
hipblasDswapStridedBatched_64: device x, device y
hipblasDswap_64: device x, device y
hipblasDsymm: either alpha, device AP, device BP, either beta, device CP
hipblasDsymmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDsymmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsymmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDsymmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsymm_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsymv: either alpha, device AP, device x, either beta, device y
hipblasDsymvBatched: either alpha, device AP, device x, either beta, device y
hipblasDsymvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDsymvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasDsymvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasDsymv_64: either alpha, device AP, device x, either beta, device y
hipblasDsyr: either alpha, device x, device AP
hipblasDsyr2: either alpha, device x, device y, device AP
hipblasDsyr2Batched: either alpha, device x, device y, device AP
hipblasDsyr2Batched_64: either alpha, device x, device y, device AP
hipblasDsyr2StridedBatched: either alpha, device x, device y, device AP
hipblasDsyr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasDsyr2_64: either alpha, device x, device y, device AP
hipblasDsyr2k: either alpha, device AP, device BP, either beta, device CP
hipblasDsyr2kBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDsyr2kBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsyr2kStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDsyr2kStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsyr2k_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsyrBatched: either alpha, device x, device AP
hipblasDsyrBatched_64: either alpha, device x, device AP
hipblasDsyrStridedBatched: either alpha, device x, device AP
hipblasDsyrStridedBatched_64: either alpha, device x, device AP
hipblasDsyr_64: either alpha, device x, device AP
hipblasDsyrk: either alpha, device AP, either beta, device CP
hipblasDsyrkBatched: either alpha, device AP, either beta, device CP
hipblasDsyrkBatched_64: either alpha, device AP, either beta, device CP
hipblasDsyrkStridedBatched: either alpha, device AP, either beta, device CP
hipblasDsyrkStridedBatched_64: either alpha, device AP, either beta, device CP
hipblasDsyrk_64: either alpha, device AP, either beta, device CP
hipblasDsyrkx: either alpha, device AP, device BP, either beta, device CP
hipblasDsyrkxBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDsyrkxBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsyrkxStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasDsyrkxStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasDsyrkx_64: either alpha, device AP, device BP, either beta, device CP
hipblasDtbmv: device AP, device x
hipblasDtbmvBatched: device AP, device x
hipblasDtbmvBatched_64: device AP, device x
hipblasDtbmvStridedBatched: device AP, device x
hipblasDtbmvStridedBatched_64: device AP, device x
hipblasDtbmv_64: device AP, device x
hipblasDtbsv: device AP, device x
hipblasDtbsvBatched: device AP, device x
hipblasDtbsvBatched_64: device AP, device x
hipblasDtbsvStridedBatched: device AP, device x
hipblasDtbsvStridedBatched_64: device AP, device x
hipblasDtbsv_64: device AP, device x
hipblasDtpmv: device AP, device x
hipblasDtpmvBatched: device AP, device x
hipblasDtpmvBatched_64: device AP, device x
hipblasDtpmvStridedBatched: device AP, device x
hipblasDtpmvStridedBatched_64: device AP, device x
hipblasDtpmv_64: device AP, device x
hipblasDtpsv: device AP, device x
hipblasDtpsvBatched: device AP, device x
hipblasDtpsvBatched_64: device AP, device x
hipblasDtpsvStridedBatched: device AP, device x
hipblasDtpsvStridedBatched_64: device AP, device x
hipblasDtpsv_64: device AP, device x
hipblasDtrmm: either alpha, device A, device B, device C
hipblasDtrmmBatched: either alpha, device A, device B, device C
hipblasDtrmmBatched_64: either alpha, device A, device B, device C
hipblasDtrmmStridedBatched: either alpha, device A, device B, device C
hipblasDtrmmStridedBatched_64: either alpha, device A, device B, device C
hipblasDtrmm_64: either alpha, device A, device B, device C
hipblasDtrmv: device AP, device x
hipblasDtrmvBatched: device AP, device x
hipblasDtrmvBatched_64: device AP, device x
hipblasDtrmvStridedBatched: device AP, device x
hipblasDtrmvStridedBatched_64: device AP, device x
hipblasDtrmv_64: device AP, device x
hipblasDtrsm: either alpha, device AP, device BP
hipblasDtrsmBatched: either alpha, device AP, device BP
hipblasDtrsmBatched_64: either alpha, device AP, device BP
hipblasDtrsmStridedBatched: either alpha, device AP, device BP
hipblasDtrsmStridedBatched_64: either alpha, device AP, device BP
hipblasDtrsm_64: either alpha, device AP, device BP
hipblasDtrsv: device AP, device x
hipblasDtrsvBatched: device AP, device x
hipblasDtrsvBatched_64: device AP, device x
hipblasDtrsvStridedBatched: device AP, device x
hipblasDtrsvStridedBatched_64: device AP, device x
hipblasDtrsv_64: device AP, device x
hipblasDtrtri: device AP, device invA
hipblasDtrtriBatched: device AP, device invA
hipblasDtrtriStridedBatched: device AP, device invA
hipblasDzasum: device x, either result
hipblasDzasumBatched: device x, either result
hipblasDzasumBatched_64: device x, either result
hipblasDzasumBatched_v2: device x, either result
hipblasDzasumBatched_v2_64: device x, either result
hipblasDzasumStridedBatched: device x, either result
hipblasDzasumStridedBatched_64: device x, either result
hipblasDzasumStridedBatched_v2: device x, either result
hipblasDzasumStridedBatched_v2_64: device x, either result
hipblasDzasum_64: device x, either result
hipblasDzasum_v2: device x, either result
hipblasDzasum_v2_64: device x, either result
hipblasDznrm2: device x, either result
hipblasDznrm2Batched: device x, either result
hipblasDznrm2Batched_64: device x, either result
hipblasDznrm2Batched_v2: device x, either result
hipblasDznrm2Batched_v2_64: device x, either result
hipblasDznrm2StridedBatched: device x, either result
hipblasDznrm2StridedBatched_64: device x, either result
hipblasDznrm2StridedBatched_v2: device x, either result
hipblasDznrm2StridedBatched_v2_64: device x, either result
hipblasDznrm2_64: device x, either result
hipblasDznrm2_v2: device x, either result
hipblasDznrm2_v2_64: device x, either result
hipblasGemmBatchedEx: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedExWithFlags: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedExWithFlags_64: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedExWithFlags_v2: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedExWithFlags_v2_64: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedEx_64: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedEx_v2: either alpha, device A, device B, either beta, device C
hipblasGemmBatchedEx_v2_64: either alpha, device A, device B, either beta, device C
hipblasGemmEx: either alpha, device A, device B, either beta, device C
hipblasGemmExWithFlags: either alpha, device A, device B, either beta, device C
hipblasGemmExWithFlags_64: either alpha, device A, device B, either beta, device C
hipblasGemmExWithFlags_v2: either alpha, device A, device B, either beta, device C
hipblasGemmExWithFlags_v2_64: either alpha, device A, device B, either beta, device C
hipblasGemmEx_64: either alpha, device A, device B, either beta, device C
hipblasGemmEx_v2: either alpha, device A, device B, either beta, device C
hipblasGemmEx_v2_64: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedEx: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedExWithFlags: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedExWithFlags_64: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedExWithFlags_v2: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedExWithFlags_v2_64: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedEx_64: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedEx_v2: either alpha, device A, device B, either beta, device C
hipblasGemmStridedBatchedEx_v2_64: either alpha, device A, device B, either beta, device C
hipblasGetMatrix: device AP, length:rows:cols:elemSize BP
hipblasGetMatrixAsync: device AP, retained BP, length:rows:cols:elemSize BP, stream stream
hipblasGetVector: device x, length:n:elemSize y
hipblasGetVectorAsync: device x, retained y, length:n:elemSize y, stream stream
hipblasHaxpy: either alpha, device x, device y
hipblasHaxpyBatched: either alpha, device x, device y
hipblasHaxpyBatched_64: either alpha, device x, device y
hipblasHaxpyStridedBatched: either alpha, device x, device y
hipblasHaxpyStridedBatched_64: either alpha, device x, device y
hipblasHaxpy_64: either alpha, device x, device y
hipblasHdot: device x, device y, either result
hipblasHdotBatched: device x, device y, either result
hipblasHdotBatched_64: device x, device y, either result
hipblasHdotStridedBatched: device x, device y, either result
hipblasHdotStridedBatched_64: device x, device y, either result
hipblasHdot_64: device x, device y, either result
hipblasHgemm: either alpha, device AP, device BP, either beta, device CP
hipblasHgemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasHgemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasHgemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasHgemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasHgemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasIcamax: device x, either result
hipblasIcamaxBatched: device x, either result
hipblasIcamaxBatched_64: device x, either result
hipblasIcamaxBatched_v2: device x, either result
hipblasIcamaxBatched_v2_64: device x, either result
hipblasIcamaxStridedBatched: device x, either result
hipblasIcamaxStridedBatched_64: device x, either result
hipblasIcamaxStridedBatched_v2: device x, either result
hipblasIcamaxStridedBatched_v2_64: device x, either result
hipblasIcamax_64: device x, either result
hipblasIcamax_v2: device x, either result
hipblasIcamax_v2_64: device x, either result
hipblasIcamin: device x, either result
hipblasIcaminBatched: device x, either result
hipblasIcaminBatched_64: device x, either result
hipblasIcaminBatched_v2: device x, either result
hipblasIcaminBatched_v2_64: device x, either result
hipblasIcaminStridedBatched: device x, either result
hipblasIcaminStridedBatched_64: device x, either result
hipblasIcaminStridedBatched_v2: device x, either result
hipblasIcaminStridedBatched_v2_64: device x, either result
hipblasIcamin_64: device x, either result
hipblasIcamin_v2: device x, either result
hipblasIcamin_v2_64: device x, either result
hipblasIdamax: device x, either result
hipblasIdamaxBatched: device x, either result
hipblasIdamaxBatched_64: device x, either result
hipblasIdamaxStridedBatched: device x, either result
hipblasIdamaxStridedBatched_64: device x, either result
hipblasIdamax_64: device x, either result
hipblasIdamin: device x, either result
hipblasIdaminBatched: device x, either result
hipblasIdaminBatched_64: device x, either result
hipblasIdaminStridedBatched: device x, either result
hipblasIdaminStridedBatched_64: device x, either result
hipblasIdamin_64: device x, either result
hipblasIsamax: device x, either result
hipblasIsamaxBatched: device x, either result
hipblasIsamaxBatched_64: device x, either result
hipblasIsamaxStridedBatched: device x, either result
hipblasIsamaxStridedBatched_64: device x, either result
hipblasIsamax_64: device x, either result
hipblasIsamin: device x, either result
hipblasIsaminBatched: device x, either result
hipblasIsaminBatched_64: device x, either result
hipblasIsaminStridedBatched: device x, either result
hipblasIsaminStridedBatched_64: device x, either result
hipblasIsamin_64: device x, either result
hipblasIzamax: device x, either result
hipblasIzamaxBatched: device x, either result
hipblasIzamaxBatched_64: device x, either result
hipblasIzamaxBatched_v2: device x, either result
hipblasIzamaxBatched_v2_64: device x, either result
hipblasIzamaxStridedBatched: device x, either result
hipblasIzamaxStridedBatched_64: device x, either result
hipblasIzamaxStridedBatched_v2: device x, either result
hipblasIzamaxStridedBatched_v2_64: device x, either result
hipblasIzamax_64: device x, either result
hipblasIzamax_v2: device x, either result
hipblasIzamax_v2_64: device x, either result
hipblasIzamin: device x, either result
hipblasIzaminBatched: device x, either result
hipblasIzaminBatched_64: device x, either result
hipblasIzaminBatched_v2: device x, either result
hipblasIzaminBatched_v2_64: device x, either result
hipblasIzaminStridedBatched: device x, either result
hipblasIzaminStridedBatched_64: device x, either result
hipblasIzaminStridedBatched_v2: device x, either result
hipblasIzaminStridedBatched_v2_64: device x, either result
hipblasIzamin_64: device x, either result
hipblasIzamin_v2: device x, either result
hipblasIzamin_v2_64: device x, either result
hipblasLtMatmul: either alpha, device A, device B, either beta, device C, device D, device workspace, stream stream
hipblasLtMatmulAlgoGetHeuristic: length:requestedAlgoCount heuristicResultsArray
hipblasLtMatmulDescGetAttribute: length:sizeInBytes buf
hipblasLtMatmulDescSetAttribute: length:sizeInBytes buf
hipblasLtMatmulPreferenceGetAttribute: length:sizeInBytes buf
hipblasLtMatmulPreferenceSetAttribute: length:sizeInBytes buf
hipblasLtMatrixLayoutGetAttribute: length:sizeInBytes buf
hipblasLtMatrixLayoutSetAttribute: length:sizeInBytes buf
hipblasLtMatrixTransform: either alpha, device A, either beta, device B, device C, stream stream
hipblasLtMatrixTransformDescGetAttribute: length:sizeInBytes buf
hipblasLtMatrixTransformDescSetAttribute: length:sizeInBytes buf
hipblasNrm2BatchedEx: device x, either result
hipblasNrm2BatchedEx_64: device x, either result
hipblasNrm2BatchedEx_v2: device x, either result
hipblasNrm2BatchedEx_v2_64: device x, either result
hipblasNrm2Ex: device x, either result
hipblasNrm2Ex_64: device x, either result
hipblasNrm2Ex_v2: device x, either result
hipblasNrm2Ex_v2_64: device x, either result
hipblasNrm2StridedBatchedEx: device x, either result
hipblasNrm2StridedBatchedEx_64: device x, either result
hipblasNrm2StridedBatchedEx_v2: device x, either result
hipblasNrm2StridedBatchedEx_v2_64: device x, either result
hipblasRotBatchedEx: device x, device y, either c, either s
hipblasRotBatchedEx_64: device x, device y, either c, either s
hipblasRotBatchedEx_v2: device x, device y, either c, either s
hipblasRotBatchedEx_v2_64: device x, device y, either c, either s
hipblasRotEx: device x, device y, either c, either s
hipblasRotEx_64: device x, device y, either c, either s
hipblasRotEx_v2: device x, device y, either c, either s
hipblasRotEx_v2_64: device x, device y, either c, either s
hipblasRotStridedBatchedEx: device x, device y, either c, either s
hipblasRotStridedBatchedEx_64: device x, device y, either c, either s
hipblasRotStridedBatchedEx_v2: device x, device y, either c, either s
hipblasRotStridedBatchedEx_v2_64: device x, device y, either c, either s
hipblasSasum: device x, either result
hipblasSasumBatched: device x, either result
hipblasSasumBatched_64: device x, either result
hipblasSasumStridedBatched: device x, either result
hipblasSasumStridedBatched_64: device x, either result
hipblasSasum_64: device x, either result
hipblasSaxpy: either alpha, device x, device y
hipblasSaxpyBatched: either alpha, device x, device y
hipblasSaxpyBatched_64: either alpha, device x, device y
hipblasSaxpyStridedBatched: either alpha, device x, device y
hipblasSaxpyStridedBatched_64: either alpha, device x, device y
hipblasSaxpy_64: either alpha, device x, device y
hipblasScalBatchedEx: either alpha, device x
hipblasScalBatchedEx_64: either alpha, device x
hipblasScalBatchedEx_v2: either alpha, device x
hipblasScalBatchedEx_v2_64: either alpha, device x
hipblasScalEx: either alpha, device x
hipblasScalEx_64: either alpha, device x
hipblasScalEx_v2: either alpha, device x
hipblasScalEx_v2_64: either alpha, device x
hipblasScalStridedBatchedEx: either alpha, device x
hipblasScalStridedBatchedEx_64: either alpha, device x
hipblasScalStridedBatchedEx_v2: either alpha, device x
hipblasScalStridedBatchedEx_v2_64: either alpha, device x
hipblasScasum: device x, either result
hipblasScasumBatched: device x, either result
hipblasScasumBatched_64: device x, either result
hipblasScasumBatched_v2: device x, either result
hipblasScasumBatched_v2_64: device x, either result
hipblasScasumStridedBatched: device x, either result
hipblasScasumStridedBatched_64: device x, either result
hipblasScasumStridedBatched_v2: device x, either result
hipblasScasumStridedBatched_v2_64: device x, either result
hipblasScasum_64: device x, either result
hipblasScasum_v2: device x, either result
hipblasScasum_v2_64: device x, either result
hipblasScnrm2: device x, either result
hipblasScnrm2Batched: device x, either result
hipblasScnrm2Batched_64: device x, either result
hipblasScnrm2Batched_v2: device x, either result
hipblasScnrm2Batched_v2_64: device x, either result
hipblasScnrm2StridedBatched: device x, either result
hipblasScnrm2StridedBatched_64: device x, either result
hipblasScnrm2StridedBatched_v2: device x, either result
hipblasScnrm2StridedBatched_v2_64: device x, either result
hipblasScnrm2_64: device x, either result
hipblasScnrm2_v2: device x, either result
hipblasScnrm2_v2_64: device x, either result
hipblasScopy: device x, device y
hipblasScopyBatched: device x, device y
hipblasScopyBatched_64: device x, device y
hipblasScopyStridedBatched: device x, device y
hipblasScopyStridedBatched_64: device x, device y
hipblasScopy_64: device x, device y
hipblasSdgmm: device AP, device x, device CP
hipblasSdgmmBatched: device AP, device x, device CP
hipblasSdgmmBatched_64: device AP, device x, device CP
hipblasSdgmmStridedBatched: device AP, device x, device CP
hipblasSdgmmStridedBatched_64: device AP, device x, device CP
hipblasSdgmm_64: device AP, device x, device CP
hipblasSdot: device x, device y, either result
hipblasSdotBatched: device x, device y, either result
hipblasSdotBatched_64: device x, device y, either result
hipblasSdotStridedBatched: device x, device y, either result
hipblasSdotStridedBatched_64: device x, device y, either result
hipblasSdot_64: device x, device y, either result
hipblasSetMatrix: length:rows:cols:elemSize AP, device BP
hipblasSetMatrixAsync: retained AP, length:rows:cols:elemSize AP, device BP, stream stream
hipblasSetStream: stream streamId
hipblasSetVector: length:n:elemSize x, device y
hipblasSetVectorAsync: retained x, length:n:elemSize x, device y, stream stream
hipblasSetWorkspace: device workspace
hipblasSgbmv: either alpha, device AP, device x, either beta, device y
hipblasSgbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasSgbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSgbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasSgbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSgbmv_64: either alpha, device AP, device x, either beta, device y
hipblasSgeam: either alpha, device AP, either beta, device BP, device CP
hipblasSgeamBatched: either alpha, device AP, either beta, device BP, device CP
hipblasSgeamBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasSgeamStridedBatched: either alpha, device AP, either beta, device BP, device CP
hipblasSgeamStridedBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasSgeam_64: either alpha, device AP, either beta, device BP, device CP
hipblasSgels: device A, device B, device deviceInfo
hipblasSgelsBatched: device A, device B, device deviceInfo
hipblasSgelsStridedBatched: device A, device B, device deviceInfo
hipblasSgemm: either alpha, device AP, device BP, either beta, device CP
hipblasSgemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSgemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSgemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSgemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSgemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasSgemv: either alpha, device AP, device x, either beta, device y
hipblasSgemvBatched: either alpha, device AP, device x, either beta, device y
hipblasSgemvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSgemvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasSgemvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSgemv_64: either alpha, device AP, device x, either beta, device y
hipblasSgeqrf: device A, device ipiv
hipblasSgeqrfBatched: device A, device ipiv
hipblasSgeqrfStridedBatched: device A, device ipiv
hipblasSger: either alpha, device x, device y, device AP
hipblasSgerBatched: either alpha, device x, device y, device AP
hipblasSgerBatched_64: either alpha, device x, device y, device AP
hipblasSgerStridedBatched: either alpha, device x, device y, device AP
hipblasSgerStridedBatched_64: either alpha, device x, device y, device AP
hipblasSger_64: either alpha, device x, device y, device AP
hipblasSgetrf: device A, device ipiv, device info
hipblasSgetrfBatched: device A, device ipiv, device info
hipblasSgetrfStridedBatched: device A, device ipiv, device info
hipblasSgetriBatched: device A, device ipiv, device C, device info
hipblasSgetrs: device A, device ipiv, device B
hipblasSgetrsBatched: device A, device ipiv, device B
hipblasSgetrsStridedBatched: device A, device ipiv, device B
hipblasSnrm2: device x, either result
hipblasSnrm2Batched: device x, either result
hipblasSnrm2Batched_64: device x, either result
hipblasSnrm2StridedBatched: device x, either result
hipblasSnrm2StridedBatched_64: device x, either result
hipblasSnrm2_64: device x, either result
hipblasSrot: device x, device y, either c, either s
hipblasSrotBatched: device x, device y, either c, either s
hipblasSrotBatched_64: device x, device y, either c, either s
hipblasSrotStridedBatched: device x, device y, either c, either s
hipblasSrotStridedBatched_64: device x, device y, either c, either s
hipblasSrot_64: device x, device y, either c, either s
hipblasSrotg: either a, either b, either c, either s
hipblasSrotgBatched: either a, either b, either c, either s
hipblasSrotgBatched_64: either a, either b, either c, either s
hipblasSrotgStridedBatched: either a, either b, either c, either s
hipblasSrotgStridedBatched_64: either a, either b, either c, either s
hipblasSrotg_64: either a, either b, either c, either s
hipblasSrotm: device x, device y, either param
hipblasSrotmBatched: device x, device y, either param
hipblasSrotmBatched_64: device x, device y, either param
hipblasSrotmStridedBatched: device x, device y, either param
hipblasSrotmStridedBatched_64: device x, device y, either param
hipblasSrotm_64: device x, device y, either param
hipblasSrotmg: either d1, either d2, either x1, either y1, either param
hipblasSrotmgBatched: either d1, either d2, either x1, either y1, either param
hipblasSrotmgBatched_64: either d1, either d2, either x1, either y1, either param
hipblasSrotmgStridedBatched: either d1, either d2, either x1, either y1, either param
hipblasSrotmgStridedBatched_64: either d1, either d2, either x1, either y1, either param
hipblasSrotmg_64: either d1, either d2, either x1, either y1, either param
hipblasSsbmv: either alpha, device AP, device x, either beta, device y
hipblasSsbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasSsbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSsbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasSsbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSsbmv_64: either alpha, device AP, device x, either beta, device y
hipblasSscal: either alpha, device x
hipblasSscalBatched: either alpha, device x
hipblasSscalBatched_64: either alpha, device x
hipblasSscalStridedBatched: either alpha, device x
hipblasSscalStridedBatched_64: either alpha, device x
hipblasSscal_64: either alpha, device x
hipblasSspmv: either alpha, device AP, device x, either beta, device y
hipblasSspmvBatched: either alpha, device AP, device x, either beta, device y
hipblasSspmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSspmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasSspmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSspmv_64: either alpha, device AP, device x, either beta, device y
hipblasSspr: either alpha, device x, device AP
hipblasSspr2: either alpha, device x, device y, device AP
hipblasSspr2Batched: either alpha, device x, device y, device AP
hipblasSspr2Batched_64: either alpha, device x, device y, device AP
hipblasSspr2StridedBatched: either alpha, device x, device y, device AP
hipblasSspr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasSspr2_64: either alpha, device x, device y, device AP
hipblasSsprBatched: either alpha, device x, device AP
hipblasSsprBatched_64: either alpha, device x, device AP
hipblasSsprStridedBatched: either alpha, device x, device AP
hipblasSsprStridedBatched_64: either alpha, device x, device AP
hipblasSspr_64: either alpha, device x, device AP
hipblasSswap: device x, device y
hipblasSswapBatched: device x, device y
hipblasSswapBatched_64: device x, device y
hipblasSswapStridedBatched: device x, device y
hipblasSswapStridedBatched_64: device x, device y
hipblasSswap_64: device x, device y
hipblasSsymm: either alpha, device AP, device BP, either beta, device CP
hipblasSsymmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSsymmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsymmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSsymmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsymm_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsymv: either alpha, device AP, device x, either beta, device y
hipblasSsymvBatched: either alpha, device AP, device x, either beta, device y
hipblasSsymvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSsymvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasSsymvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasSsymv_64: either alpha, device AP, device x, either beta, device y
hipblasSsyr: either alpha, device x, device AP
hipblasSsyr2: either alpha, device x, device y, device AP
hipblasSsyr2Batched: either alpha, device x, device y, device AP
hipblasSsyr2Batched_64: either alpha, device x, device y, device AP
hipblasSsyr2StridedBatched: either alpha, device x, device y, device AP
hipblasSsyr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasSsyr2_64: either alpha, device x, device y, device AP
hipblasSsyr2k: either alpha, device AP, device BP, either beta, device CP
hipblasSsyr2kBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSsyr2kBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsyr2kStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSsyr2kStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsyr2k_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsyrBatched: either alpha, device x, device AP
hipblasSsyrBatched_64: either alpha, device x, device AP
hipblasSsyrStridedBatched: either alpha, device x, device AP
hipblasSsyrStridedBatched_64: either alpha, device x, device AP
hipblasSsyr_64: either alpha, device x, device AP
hipblasSsyrk: either alpha, device AP, either beta, device CP
hipblasSsyrkBatched: either alpha, device AP, either beta, device CP
hipblasSsyrkBatched_64: either alpha, device AP, either beta, device CP
hipblasSsyrkStridedBatched: either alpha, device AP, either beta, device CP
hipblasSsyrkStridedBatched_64: either alpha, device AP, either beta, device CP
hipblasSsyrk_64: either alpha, device AP, either beta, device CP
hipblasSsyrkx: either alpha, device AP, device BP, either beta, device CP
hipblasSsyrkxBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSsyrkxBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsyrkxStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasSsyrkxStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasSsyrkx_64: either alpha, device AP, device BP, either beta, device CP
hipblasStbmv: device AP, device x
hipblasStbmvBatched: device AP, device x
hipblasStbmvBatched_64: device AP, device x
hipblasStbmvStridedBatched: device AP, device x
hipblasStbmvStridedBatched_64: device AP, device x
hipblasStbmv_64: device AP, device x
hipblasStbsv: device AP, device x
hipblasStbsvBatched: device AP, device x
hipblasStbsvBatched_64: device AP, device x
hipblasStbsvStridedBatched: device AP, device x
hipblasStbsvStridedBatched_64: device AP, device x
hipblasStbsv_64: device AP, device x
hipblasStpmv: device AP, device x
hipblasStpmvBatched: device AP, device x
hipblasStpmvBatched_64: device AP, device x
hipblasStpmvStridedBatched: device AP, device x
hipblasStpmvStridedBatched_64: device AP, device x
hipblasStpmv_64: device AP, device x
hipblasStpsv: device AP, device x
hipblasStpsvBatched: device AP, device x
hipblasStpsvBatched_64: device AP, device x
hipblasStpsvStridedBatched: device AP, device x
hipblasStpsvStridedBatched_64: device AP, device x
hipblasStpsv_64: device AP, device x
hipblasStrmm: either alpha, device A, device B, device C
hipblasStrmmBatched: either alpha, device A, device B, device C
hipblasStrmmBatched_64: either alpha, device A, device B, device C
hipblasStrmmStridedBatched: either alpha, device A, device B, device C
hipblasStrmmStridedBatched_64: either alpha, device A, device B, device C
hipblasStrmm_64: either alpha, device A, device B, device C
hipblasStrmv: device AP, device x
hipblasStrmvBatched: device AP, device x
hipblasStrmvBatched_64: device AP, device x
hipblasStrmvStridedBatched: device AP, device x
hipblasStrmvStridedBatched_64: device AP, device x
hipblasStrmv_64: device AP, device x
hipblasStrsm: either alpha, device AP, device BP
hipblasStrsmBatched: either alpha, device AP, device BP
hipblasStrsmBatched_64: either alpha, device AP, device BP
hipblasStrsmStridedBatched: either alpha, device AP, device BP
hipblasStrsmStridedBatched_64: either alpha, device AP, device BP
hipblasStrsm_64: either alpha, device AP, device BP
hipblasStrsv: device AP, device x
hipblasStrsvBatched: device AP, device x
hipblasStrsvBatched_64: device AP, device x
hipblasStrsvStridedBatched: device AP, device x
hipblasStrsvStridedBatched_64: device AP, device x
hipblasStrsv_64: device AP, device x
hipblasStrtri: device AP, device invA
hipblasStrtriBatched: device AP, device invA
hipblasStrtriStridedBatched: device AP, device invA
hipblasTrsmBatchedEx: either alpha, device A, device B, device invA
hipblasTrsmBatchedEx_v2: either alpha, device A, device B, device invA
hipblasTrsmEx: either alpha, device A, device B, device invA
hipblasTrsmEx_v2: either alpha, device A, device B, device invA
hipblasTrsmStridedBatchedEx: either alpha, device A, device B, device invA
hipblasTrsmStridedBatchedEx_v2: either alpha, device A, device B, device invA
hipblasZaxpy: either alpha, device x, device y
hipblasZaxpyBatched: either alpha, device x, device y
hipblasZaxpyBatched_64: either alpha, device x, device y
hipblasZaxpyBatched_v2: either alpha, device x, device y
hipblasZaxpyBatched_v2_64: either alpha, device x, device y
hipblasZaxpyStridedBatched: either alpha, device x, device y
hipblasZaxpyStridedBatched_64: either alpha, device x, device y
hipblasZaxpyStridedBatched_v2: either alpha, device x, device y
hipblasZaxpyStridedBatched_v2_64: either alpha, device x, device y
hipblasZaxpy_64: either alpha, device x, device y
hipblasZaxpy_v2: either alpha, device x, device y
hipblasZaxpy_v2_64: either alpha, device x, device y
hipblasZcopy: device x, device y
hipblasZcopyBatched: device x, device y
hipblasZcopyBatched_64: device x, device y
hipblasZcopyBatched_v2: device x, device y
hipblasZcopyBatched_v2_64: device x, device y
hipblasZcopyStridedBatched: device x, device y
hipblasZcopyStridedBatched_64: device x, device y
hipblasZcopyStridedBatched_v2: device x, device y
hipblasZcopyStridedBatched_v2_64: device x, device y
hipblasZcopy_64: device x, device y
hipblasZcopy_v2: device x, device y
hipblasZcopy_v2_64: device x, device y
hipblasZdgmm: device AP, device x, device CP
hipblasZdgmmBatched: device AP, device x, device CP
hipblasZdgmmBatched_64: device AP, device x, device CP
hipblasZdgmmBatched_v2: device AP, device x, device CP
hipblasZdgmmBatched_v2_64: device AP, device x, device CP
hipblasZdgmmStridedBatched: device AP, device x, device CP
hipblasZdgmmStridedBatched_64: device AP, device x, device CP
hipblasZdgmmStridedBatched_v2: device AP, device x, device CP
hipblasZdgmmStridedBatched_v2_64: device AP, device x, device CP
hipblasZdgmm_64: device AP, device x, device CP
hipblasZdgmm_v2: device AP, device x, device CP
hipblasZdgmm_v2_64: device AP, device x, device CP
hipblasZdotc: device x, device y, either result
hipblasZdotcBatched: device x, device y, either result
hipblasZdotcBatched_64: device x, device y, either result
hipblasZdotcBatched_v2: device x, device y, either result
hipblasZdotcBatched_v2_64: device x, device y, either result
hipblasZdotcStridedBatched: device x, device y, either result
hipblasZdotcStridedBatched_64: device x, device y, either result
hipblasZdotcStridedBatched_v2: device x, device y, either result
hipblasZdotcStridedBatched_v2_64: device x, device y, either result
hipblasZdotc_64: device x, device y, either result
hipblasZdotc_v2: device x, device y, either result
hipblasZdotc_v2_64: device x, device y, either result
hipblasZdotu: device x, device y, either result
hipblasZdotuBatched: device x, device y, either result
hipblasZdotuBatched_64: device x, device y, either result
hipblasZdotuBatched_v2: device x, device y, either result
hipblasZdotuBatched_v2_64: device x, device y, either result
hipblasZdotuStridedBatched: device x, device y, either result
hipblasZdotuStridedBatched_64: device x, device y, either result
hipblasZdotuStridedBatched_v2: device x, device y, either result
hipblasZdotuStridedBatched_v2_64: device x, device y, either result
hipblasZdotu_64: device x, device y, either result
hipblasZdotu_v2: device x, device y, either result
hipblasZdotu_v2_64: device x, device y, either result
hipblasZdrot: device x, device y, either c, either s
hipblasZdrotBatched: device x, device y, either c, either s
hipblasZdrotBatched_64: device x, device y, either c, either s
hipblasZdrotBatched_v2: device x, device y, either c, either s
hipblasZdrotBatched_v2_64: device x, device y, either c, either s
hipblasZdrotStridedBatched: device x, device y, either c, either s
hipblasZdrotStridedBatched_64: device x, device y, either c, either s
hipblasZdrotStridedBatched_v2: device x, device y, either c, either s
hipblasZdrotStridedBatched_v2_64: device x, device y, either c, either s
hipblasZdrot_64: device x, device y, either c, either s
hipblasZdrot_v2: device x, device y, either c, either s
hipblasZdrot_v2_64: device x, device y, either c, either s
hipblasZdscal: either alpha, device x
hipblasZdscalBatched: either alpha, device x
hipblasZdscalBatched_64: either alpha, device x
hipblasZdscalBatched_v2: either alpha, device x
hipblasZdscalBatched_v2_64: either alpha, device x
hipblasZdscalStridedBatched: either alpha, device x
hipblasZdscalStridedBatched_64: either alpha, device x
hipblasZdscalStridedBatched_v2: either alpha, device x
hipblasZdscalStridedBatched_v2_64: either alpha, device x
hipblasZdscal_64: either alpha, device x
hipblasZdscal_v2: either alpha, device x
hipblasZdscal_v2_64: either alpha, device x
hipblasZgbmv: either alpha, device AP, device x, either beta, device y
hipblasZgbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasZgbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZgbmvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZgbmvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZgbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasZgbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZgbmvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZgbmvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZgbmv_64: either alpha, device AP, device x, either beta, device y
hipblasZgbmv_v2: either alpha, device AP, device x, either beta, device y
hipblasZgbmv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZgeam: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamBatched: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamBatched_v2: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamBatched_v2_64: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamStridedBatched: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamStridedBatched_64: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamStridedBatched_v2: either alpha, device AP, either beta, device BP, device CP
hipblasZgeamStridedBatched_v2_64: either alpha, device AP, either beta, device BP, device CP
hipblasZgeam_64: either alpha, device AP, either beta, device BP, device CP
hipblasZgeam_v2: either alpha, device AP, either beta, device BP, device CP
hipblasZgeam_v2_64: either alpha, device AP, either beta, device BP, device CP
hipblasZgels: device A, device B, device deviceInfo
hipblasZgelsBatched: device A, device B, device deviceInfo
hipblasZgelsBatched_v2: device A, device B, device deviceInfo
hipblasZgelsStridedBatched: device A, device B, device deviceInfo
hipblasZgelsStridedBatched_v2: device A, device B, device deviceInfo
hipblasZgels_v2: device A, device B, device deviceInfo
hipblasZgemm: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZgemmStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZgemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasZgemm_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZgemm_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZgemv: either alpha, device AP, device x, either beta, device y
hipblasZgemvBatched: either alpha, device AP, device x, either beta, device y
hipblasZgemvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZgemvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZgemvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZgemvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasZgemvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZgemvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZgemvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZgemv_64: either alpha, device AP, device x, either beta, device y
hipblasZgemv_v2: either alpha, device AP, device x, either beta, device y
hipblasZgemv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZgeqrf: device A, device ipiv
hipblasZgeqrfBatched: device A, device ipiv
hipblasZgeqrfBatched_v2: device A, device ipiv
hipblasZgeqrfStridedBatched: device A, device ipiv
hipblasZgeqrfStridedBatched_v2: device A, device ipiv
hipblasZgeqrf_v2: device A, device ipiv
hipblasZgerc: either alpha, device x, device y, device AP
hipblasZgercBatched: either alpha, device x, device y, device AP
hipblasZgercBatched_64: either alpha, device x, device y, device AP
hipblasZgercBatched_v2: either alpha, device x, device y, device AP
hipblasZgercBatched_v2_64: either alpha, device x, device y, device AP
hipblasZgercStridedBatched: either alpha, device x, device y, device AP
hipblasZgercStridedBatched_64: either alpha, device x, device y, device AP
hipblasZgercStridedBatched_v2: either alpha, device x, device y, device AP
hipblasZgercStridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasZgerc_64: either alpha, device x, device y, device AP
hipblasZgerc_v2: either alpha, device x, device y, device AP
hipblasZgerc_v2_64: either alpha, device x, device y, device AP
hipblasZgeru: either alpha, device x, device y, device AP
hipblasZgeruBatched: either alpha, device x, device y, device AP
hipblasZgeruBatched_64: either alpha, device x, device y, device AP
hipblasZgeruBatched_v2: either alpha, device x, device y, device AP
hipblasZgeruBatched_v2_64: either alpha, device x, device y, device AP
hipblasZgeruStridedBatched: either alpha, device x, device y, device AP
hipblasZgeruStridedBatched_64: either alpha, device x, device y, device AP
hipblasZgeruStridedBatched_v2: either alpha, device x, device y, device AP
hipblasZgeruStridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasZgeru_64: either alpha, device x, device y, device AP
hipblasZgeru_v2: either alpha, device x, device y, device AP
hipblasZgeru_v2_64: either alpha, device x, device y, device AP
hipblasZgetrf: device A, device ipiv, device info
hipblasZgetrfBatched: device A, device ipiv, device info
hipblasZgetrfBatched_v2: device A, device ipiv, device info
hipblasZgetrfStridedBatched: device A, device ipiv, device info
hipblasZgetrfStridedBatched_v2: device A, device ipiv, device info
hipblasZgetrf_v2: device A, device ipiv, device info
hipblasZgetriBatched: device A, device ipiv, device C, device info
hipblasZgetriBatched_v2: device A, device ipiv, device C, device info
hipblasZgetrs: device A, device ipiv, device B
hipblasZgetrsBatched: device A, device ipiv, device B
hipblasZgetrsBatched_v2: device A, device ipiv, device B
hipblasZgetrsStridedBatched: device A, device ipiv, device B
hipblasZgetrsStridedBatched_v2: device A, device ipiv, device B
hipblasZgetrs_v2: device A, device ipiv, device B
hipblasZhbmv: either alpha, device AP, device x, either beta, device y
hipblasZhbmvBatched: either alpha, device AP, device x, either beta, device y
hipblasZhbmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZhbmvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZhbmvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhbmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasZhbmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZhbmvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZhbmvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhbmv_64: either alpha, device AP, device x, either beta, device y
hipblasZhbmv_v2: either alpha, device AP, device x, either beta, device y
hipblasZhbmv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhemm: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZhemmStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhemm_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhemm_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZhemm_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhemv: either alpha, device AP, device x, either beta, device y
hipblasZhemvBatched: either alpha, device AP, device x, either beta, device y
hipblasZhemvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZhemvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZhemvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhemvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasZhemvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZhemvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZhemvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhemv_64: either alpha, device AP, device x, either beta, device y
hipblasZhemv_v2: either alpha, device AP, device x, either beta, device y
hipblasZhemv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZher: either alpha, device x, device AP
hipblasZher2: either alpha, device x, device y, device AP
hipblasZher2Batched: either alpha, device x, device y, device AP
hipblasZher2Batched_64: either alpha, device x, device y, device AP
hipblasZher2Batched_v2: either alpha, device x, device y, device AP
hipblasZher2Batched_v2_64: either alpha, device x, device y, device AP
hipblasZher2StridedBatched: either alpha, device x, device y, device AP
hipblasZher2StridedBatched_64: either alpha, device x, device y, device AP
hipblasZher2StridedBatched_v2: either alpha, device x, device y, device AP
hipblasZher2StridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasZher2_64: either alpha, device x, device y, device AP
hipblasZher2_v2: either alpha, device x, device y, device AP
hipblasZher2_v2_64: either alpha, device x, device y, device AP
hipblasZher2k: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZher2kStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZher2k_64: either alpha, device AP, device BP, either beta, device CP
hipblasZher2k_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZher2k_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZherBatched: either alpha, device x, device AP
hipblasZherBatched_64: either alpha, device x, device AP
hipblasZherBatched_v2: either alpha, device x, device AP
hipblasZherBatched_v2_64: either alpha, device x, device AP
hipblasZherStridedBatched: either alpha, device x, device AP
hipblasZherStridedBatched_64: either alpha, device x, device AP
hipblasZherStridedBatched_v2: either alpha, device x, device AP
hipblasZherStridedBatched_v2_64: either alpha, device x, device AP
hipblasZher_64: either alpha, device x, device AP
hipblasZher_v2: either alpha, device x, device AP
hipblasZher_v2_64: either alpha, device x, device AP
hipblasZherk: either alpha, device AP, either beta, device CP
hipblasZherkBatched: either alpha, device AP, either beta, device CP
hipblasZherkBatched_64: either alpha, device AP, either beta, device CP
hipblasZherkBatched_v2: either alpha, device AP, either beta, device CP
hipblasZherkBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasZherkStridedBatched: either alpha, device AP, either beta, device CP
hipblasZherkStridedBatched_64: either alpha, device AP, either beta, device CP
hipblasZherkStridedBatched_v2: either alpha, device AP, either beta, device CP
hipblasZherkStridedBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasZherk_64: either alpha, device AP, either beta, device CP
hipblasZherk_v2: either alpha, device AP, either beta, device CP
hipblasZherk_v2_64: either alpha, device AP, either beta, device CP
hipblasZherkx: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZherkxStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZherkx_64: either alpha, device AP, device BP, either beta, device CP
hipblasZherkx_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZherkx_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZhpmv: either alpha, device AP, device x, either beta, device y
hipblasZhpmvBatched: either alpha, device AP, device x, either beta, device y
hipblasZhpmvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZhpmvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZhpmvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhpmvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasZhpmvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZhpmvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZhpmvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhpmv_64: either alpha, device AP, device x, either beta, device y
hipblasZhpmv_v2: either alpha, device AP, device x, either beta, device y
hipblasZhpmv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZhpr: either alpha, device x, device AP
hipblasZhpr2: either alpha, device x, device y, device AP
hipblasZhpr2Batched: either alpha, device x, device y, device AP
hipblasZhpr2Batched_64: either alpha, device x, device y, device AP
hipblasZhpr2Batched_v2: either alpha, device x, device y, device AP
hipblasZhpr2Batched_v2_64: either alpha, device x, device y, device AP
hipblasZhpr2StridedBatched: either alpha, device x, device y, device AP
hipblasZhpr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasZhpr2StridedBatched_v2: either alpha, device x, device y, device AP
hipblasZhpr2StridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasZhpr2_64: either alpha, device x, device y, device AP
hipblasZhpr2_v2: either alpha, device x, device y, device AP
hipblasZhpr2_v2_64: either alpha, device x, device y, device AP
hipblasZhprBatched: either alpha, device x, device AP
hipblasZhprBatched_64: either alpha, device x, device AP
hipblasZhprBatched_v2: either alpha, device x, device AP
hipblasZhprBatched_v2_64: either alpha, device x, device AP
hipblasZhprStridedBatched: either alpha, device x, device AP
hipblasZhprStridedBatched_64: either alpha, device x, device AP
hipblasZhprStridedBatched_v2: either alpha, device x, device AP
hipblasZhprStridedBatched_v2_64: either alpha, device x, device AP
hipblasZhpr_64: either alpha, device x, device AP
hipblasZhpr_v2: either alpha, device x, device AP
hipblasZhpr_v2_64: either alpha, device x, device AP
hipblasZrot: device x, device y, either c, either s
hipblasZrotBatched: device x, device y, either c, either s
hipblasZrotBatched_64: device x, device y, either c, either s
hipblasZrotBatched_v2: device x, device y, either c, either s
hipblasZrotBatched_v2_64: device x, device y, either c, either s
hipblasZrotStridedBatched: device x, device y, either c, either s
hipblasZrotStridedBatched_64: device x, device y, either c, either s
hipblasZrotStridedBatched_v2: device x, device y, either c, either s
hipblasZrotStridedBatched_v2_64: device x, device y, either c, either s
hipblasZrot_64: device x, device y, either c, either s
hipblasZrot_v2: device x, device y, either c, either s
hipblasZrot_v2_64: device x, device y, either c, either s
hipblasZrotg: either a, either b, either c, either s
hipblasZrotgBatched: either a, either b, either c, either s
hipblasZrotgBatched_64: either a, either b, either c, either s
hipblasZrotgBatched_v2: either a, either b, either c, either s
hipblasZrotgBatched_v2_64: either a, either b, either c, either s
hipblasZrotgStridedBatched: either a, either b, either c, either s
hipblasZrotgStridedBatched_64: either a, either b, either c, either s
hipblasZrotgStridedBatched_v2: either a, either b, either c, either s
hipblasZrotgStridedBatched_v2_64: either a, either b, either c, either s
hipblasZrotg_64: either a, either b, either c, either s
hipblasZrotg_v2: either a, either b, either c, either s
hipblasZrotg_v2_64: either a, either b, either c, either s
hipblasZscal: either alpha, device x
hipblasZscalBatched: either alpha, device x
hipblasZscalBatched_64: either alpha, device x
hipblasZscalBatched_v2: either alpha, device x
hipblasZscalBatched_v2_64: either alpha, device x
hipblasZscalStridedBatched: either alpha, device x
hipblasZscalStridedBatched_64: either alpha, device x
hipblasZscalStridedBatched_v2: either alpha, device x
hipblasZscalStridedBatched_v2_64: either alpha, device x
hipblasZscal_64: either alpha, device x
hipblasZscal_v2: either alpha, device x
hipblasZscal_v2_64: either alpha, device x
hipblasZspr: either alpha, device x, device AP
hipblasZsprBatched: either alpha, device x, device AP
hipblasZsprBatched_64: either alpha, device x, device AP
hipblasZsprBatched_v2: either alpha, device x, device AP
hipblasZsprBatched_v2_64: either alpha, device x, device AP
hipblasZsprStridedBatched: either alpha, device x, device AP
hipblasZsprStridedBatched_64: either alpha, device x, device AP
hipblasZsprStridedBatched_v2: either alpha, device x, device AP
hipblasZsprStridedBatched_v2_64: either alpha, device x, device AP
hipblasZspr_64: either alpha, device x, device AP
hipblasZspr_v2: either alpha, device x, device AP
hipblasZspr_v2_64: either alpha, device x, device AP
hipblasZswap: device x, device y
hipblasZswapBatched: device x, device y
hipblasZswapBatched_64: device x, device y
hipblasZswapBatched_v2: device x, device y
hipblasZswapBatched_v2_64: device x, device y
hipblasZswapStridedBatched: device x, device y
hipblasZswapStridedBatched_64: device x, device y
hipblasZswapStridedBatched_v2: device x, device y
hipblasZswapStridedBatched_v2_64: device x, device y
hipblasZswap_64: device x, device y
hipblasZswap_v2: device x, device y
hipblasZswap_v2_64: device x, device y
hipblasZsymm: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsymmStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsymm_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsymm_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsymm_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsymv: either alpha, device AP, device x, either beta, device y
hipblasZsymvBatched: either alpha, device AP, device x, either beta, device y
hipblasZsymvBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZsymvBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZsymvBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZsymvStridedBatched: either alpha, device AP, device x, either beta, device y
hipblasZsymvStridedBatched_64: either alpha, device AP, device x, either beta, device y
hipblasZsymvStridedBatched_v2: either alpha, device AP, device x, either beta, device y
hipblasZsymvStridedBatched_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZsymv_64: either alpha, device AP, device x, either beta, device y
hipblasZsymv_v2: either alpha, device AP, device x, either beta, device y
hipblasZsymv_v2_64: either alpha, device AP, device x, either beta, device y
hipblasZsyr: either alpha, device x, device AP
hipblasZsyr2: either alpha, device x, device y, device AP
hipblasZsyr2Batched: either alpha, device x, device y, device AP
hipblasZsyr2Batched_64: either alpha, device x, device y, device AP
hipblasZsyr2Batched_v2: either alpha, device x, device y, device AP
hipblasZsyr2Batched_v2_64: either alpha, device x, device y, device AP
hipblasZsyr2StridedBatched: either alpha, device x, device y, device AP
hipblasZsyr2StridedBatched_64: either alpha, device x, device y, device AP
hipblasZsyr2StridedBatched_v2: either alpha, device x, device y, device AP
hipblasZsyr2StridedBatched_v2_64: either alpha, device x, device y, device AP
hipblasZsyr2_64: either alpha, device x, device y, device AP
hipblasZsyr2_v2: either alpha, device x, device y, device AP
hipblasZsyr2_v2_64: either alpha, device x, device y, device AP
hipblasZsyr2k: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2kStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2k_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2k_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsyr2k_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrBatched: either alpha, device x, device AP
hipblasZsyrBatched_64: either alpha, device x, device AP
hipblasZsyrBatched_v2: either alpha, device x, device AP
hipblasZsyrBatched_v2_64: either alpha, device x, device AP
hipblasZsyrStridedBatched: either alpha, device x, device AP
hipblasZsyrStridedBatched_64: either alpha, device x, device AP
hipblasZsyrStridedBatched_v2: either alpha, device x, device AP
hipblasZsyrStridedBatched_v2_64: either alpha, device x, device AP
hipblasZsyr_64: either alpha, device x, device AP
hipblasZsyr_v2: either alpha, device x, device AP
hipblasZsyr_v2_64: either alpha, device x, device AP
hipblasZsyrk: either alpha, device AP, either beta, device CP
hipblasZsyrkBatched: either alpha, device AP, either beta, device CP
hipblasZsyrkBatched_64: either alpha, device AP, either beta, device CP
hipblasZsyrkBatched_v2: either alpha, device AP, either beta, device CP
hipblasZsyrkBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasZsyrkStridedBatched: either alpha, device AP, either beta, device CP
hipblasZsyrkStridedBatched_64: either alpha, device AP, either beta, device CP
hipblasZsyrkStridedBatched_v2: either alpha, device AP, either beta, device CP
hipblasZsyrkStridedBatched_v2_64: either alpha, device AP, either beta, device CP
hipblasZsyrk_64: either alpha, device AP, either beta, device CP
hipblasZsyrk_v2: either alpha, device AP, either beta, device CP
hipblasZsyrk_v2_64: either alpha, device AP, either beta, device CP
hipblasZsyrkx: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxStridedBatched: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxStridedBatched_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxStridedBatched_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkxStridedBatched_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkx_64: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkx_v2: either alpha, device AP, device BP, either beta, device CP
hipblasZsyrkx_v2_64: either alpha, device AP, device BP, either beta, device CP
hipblasZtbmv: device AP, device x
hipblasZtbmvBatched: device AP, device x
hipblasZtbmvBatched_64: device AP, device x
hipblasZtbmvBatched_v2: device AP, device x
hipblasZtbmvBatched_v2_64: device AP, device x
hipblasZtbmvStridedBatched: device AP, device x
hipblasZtbmvStridedBatched_64: device AP, device x
hipblasZtbmvStridedBatched_v2: device AP, device x
hipblasZtbmvStridedBatched_v2_64: device AP, device x
hipblasZtbmv_64: device AP, device x
hipblasZtbmv_v2: device AP, device x
hipblasZtbmv_v2_64: device AP, device x
hipblasZtbsv: device AP, device x
hipblasZtbsvBatched: device AP, device x
hipblasZtbsvBatched_64: device AP, device x
hipblasZtbsvBatched_v2: device AP, device x
hipblasZtbsvBatched_v2_64: device AP, device x
hipblasZtbsvStridedBatched: device AP, device x
hipblasZtbsvStridedBatched_64: device AP, device x
hipblasZtbsvStridedBatched_v2: device AP, device x
hipblasZtbsvStridedBatched_v2_64: device AP, device x
hipblasZtbsv_64: device AP, device x
hipblasZtbsv_v2: device AP, device x
hipblasZtbsv_v2_64: device AP, device x
hipblasZtpmv: device AP, device x
hipblasZtpmvBatched: device AP, device x
hipblasZtpmvBatched_64: device AP, device x
hipblasZtpmvBatched_v2: device AP, device x
hipblasZtpmvBatched_v2_64: device AP, device x
hipblasZtpmvStridedBatched: device AP, device x
hipblasZtpmvStridedBatched_64: device AP, device x
hipblasZtpmvStridedBatched_v2: device AP, device x
hipblasZtpmvStridedBatched_v2_64: device AP, device x
hipblasZtpmv_64: device AP, device x
hipblasZtpmv_v2: device AP, device x
hipblasZtpmv_v2_64: device AP, device x
hipblasZtpsv: device AP, device x
hipblasZtpsvBatched: device AP, device x
hipblasZtpsvBatched_64: device AP, device x
hipblasZtpsvBatched_v2: device AP, device x
hipblasZtpsvBatched_v2_64: device AP, device x
hipblasZtpsvStridedBatched: device AP, device x
hipblasZtpsvStridedBatched_64: device AP, device x
hipblasZtpsvStridedBatched_v2: device AP, device x
hipblasZtpsvStridedBatched_v2_64: device AP, device x
hipblasZtpsv_64: device AP, device x
hipblasZtpsv_v2: device AP, device x
hipblasZtpsv_v2_64: device AP, device x
hipblasZtrmm: either alpha, device A, device B, device C
hipblasZtrmmBatched: either alpha, device A, device B, device C
hipblasZtrmmBatched_64: either alpha, device A, device B, device C
hipblasZtrmmBatched_v2: either alpha, device A, device B, device C
hipblasZtrmmBatched_v2_64: either alpha, device A, device B, device C
hipblasZtrmmStridedBatched: either alpha, device A, device B, device C
hipblasZtrmmStridedBatched_64: either alpha, device A, device B, device C
hipblasZtrmmStridedBatched_v2: either alpha, device A, device B, device C
hipblasZtrmmStridedBatched_v2_64: either alpha, device A, device B, device C
hipblasZtrmm_64: either alpha, device A, device B, device C
hipblasZtrmm_v2: either alpha, device A, device B, device C
hipblasZtrmm_v2_64: either alpha, device A, device B, device C
hipblasZtrmv: device AP, device x
hipblasZtrmvBatched: device AP, device x
hipblasZtrmvBatched_64: device AP, device x
hipblasZtrmvBatched_v2: device AP, device x
hipblasZtrmvBatched_v2_64: device AP, device x
hipblasZtrmvStridedBatched: device AP, device x
hipblasZtrmvStridedBatched_64: device AP, device x
hipblasZtrmvStridedBatched_v2: device AP, device x
hipblasZtrmvStridedBatched_v2_64: device AP, device x
hipblasZtrmv_64: device AP, device x
hipblasZtrmv_v2: device AP, device x
hipblasZtrmv_v2_64: device AP, device x
hipblasZtrsm: either alpha, device AP, device BP
hipblasZtrsmBatched: either alpha, device AP, device BP
hipblasZtrsmBatched_64: either alpha, device AP, device BP
hipblasZtrsmBatched_v2: either alpha, device AP, device BP
hipblasZtrsmBatched_v2_64: either alpha, device AP, device BP
hipblasZtrsmStridedBatched: either alpha, device AP, device BP
hipblasZtrsmStridedBatched_64: either alpha, device AP, device BP
hipblasZtrsmStridedBatched_v2: either alpha, device AP, device BP
hipblasZtrsmStridedBatched_v2_64: either alpha, device AP, device BP
hipblasZtrsm_64: either alpha, device AP, device BP
hipblasZtrsm_v2: either alpha, device AP, device BP
hipblasZtrsm_v2_64: either alpha, device AP, device BP
hipblasZtrsv: device AP, device x
hipblasZtrsvBatched: device AP, device x
hipblasZtrsvBatched_64: device AP, device x
hipblasZtrsvBatched_v2: device AP, device x
hipblasZtrsvBatched_v2_64: device AP, device x
hipblasZtrsvStridedBatched: device AP, device x
hipblasZtrsvStridedBatched_64: device AP, device x
hipblasZtrsvStridedBatched_v2: device AP, device x
hipblasZtrsvStridedBatched_v2_64: device AP, device x
hipblasZtrsv_64: device AP, device x
hipblasZtrsv_v2: device AP, device x
hipblasZtrsv_v2_64: device AP, device x
hipblasZtrtri: device AP, device invA
hipblasZtrtriBatched: device AP, device invA
hipblasZtrtriBatched_v2: device AP, device invA
hipblasZtrtriStridedBatched: device AP, device invA
hipblasZtrtriStridedBatched_v2: device AP, device invA
hipblasZtrtri_v2: device AP, device invA
hipblasltExtAMax: device output, device input, stream stream
hipblasltExtLayerNorm: device output, device mean, device invvar, device input, device gamma, device beta, stream stream
hipblasltExtSoftmax: device output, device input, stream stream
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

"""cuFFT: Fourier transforms.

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
CUDA_XT_DESCRIPTOR_VERSION = 16777216
CUFFT_ALLOC_FAILED = 2
CUFFT_C2C = 41
CUFFT_C2R = 44
CUFFT_CB_LD_COMPLEX = 0
CUFFT_CB_LD_COMPLEX_DOUBLE = 1
CUFFT_CB_LD_REAL = 2
CUFFT_CB_LD_REAL_DOUBLE = 3
CUFFT_CB_ST_COMPLEX = 4
CUFFT_CB_ST_COMPLEX_DOUBLE = 5
CUFFT_CB_ST_REAL = 6
CUFFT_CB_ST_REAL_DOUBLE = 7
CUFFT_CB_UNDEFINED = 8
CUFFT_COMPATIBILITY_DEFAULT = 1
CUFFT_COMPATIBILITY_FFTW_PADDING = 1
CUFFT_COPY_DEVICE_TO_DEVICE = 2
CUFFT_COPY_DEVICE_TO_HOST = 1
CUFFT_COPY_HOST_TO_DEVICE = 0
CUFFT_COPY_UNDEFINED = 3
CUFFT_D2Z = 106
CUFFT_EXEC_FAILED = 6
CUFFT_FORMAT_UNDEFINED = 7
CUFFT_FORWARD = -1
CUFFT_INCOMPLETE_PARAMETER_LIST = 10
CUFFT_INTERNAL_ERROR = 5
CUFFT_INVALID_DEVICE = 11
CUFFT_INVALID_PLAN = 1
CUFFT_INVALID_SIZE = 8
CUFFT_INVALID_TYPE = 3
CUFFT_INVALID_VALUE = 4
CUFFT_INVERSE = 1
CUFFT_LICENSE_ERROR = 15
CUFFT_MISSING_DEPENDENCY = 17
CUFFT_NOT_IMPLEMENTED = 14
CUFFT_NOT_SUPPORTED = 16
CUFFT_NO_WORKSPACE = 13
CUFFT_NVJITLINK_FAILURE = 19
CUFFT_NVRTC_FAILURE = 18
CUFFT_NVSHMEM_FAILURE = 20
CUFFT_PARSE_ERROR = 12
CUFFT_PLAN_NULL = -1
CUFFT_QUERY_1D_FACTORS = 0
CUFFT_QUERY_UNDEFINED = 1
CUFFT_R2C = 42
CUFFT_SETUP_FAILED = 7
CUFFT_SUCCESS = 0
CUFFT_UNALIGNED_DATA = 9
CUFFT_VERSION = 12200
CUFFT_VER_BUILD = 37
CUFFT_VER_MAJOR = 12
CUFFT_VER_MINOR = 2
CUFFT_VER_PATCH = 0
CUFFT_WORKAREA_MINIMAL = 0
CUFFT_WORKAREA_PERFORMANCE = 2
CUFFT_WORKAREA_USER = 1
CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4
CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 5
CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 6
CUFFT_XT_FORMAT_INPLACE = 2
CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3
CUFFT_XT_FORMAT_INPUT = 0
CUFFT_XT_FORMAT_OUTPUT = 1
CUFFT_Z2D = 108
CUFFT_Z2Z = 105
LIB_FORMAT_CUFFT = 0
LIB_FORMAT_UNDEFINED = 1
LIB_XT_COPY_DEVICE_TO_DEVICE = 2
LIB_XT_COPY_DEVICE_TO_HOST = 1
LIB_XT_COPY_HOST_TO_DEVICE = 0
MAJOR_VERSION = 0
MAX_CUDA_DESCRIPTOR_GPUS = 64
MAX_SHIM_RANK = 3
MINOR_VERSION = 1
NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2
NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1
PATCH_LEVEL = 2


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="CUFFT",
                title="cuFFT",
                stem="cufft",
                headers=("cufft.h", "cufftXt.h", "cudalibxt.h"),
                remedy="pip install nvidia-cufft (for a CUDA 12 driver, nvidia-cufft-cu12)",
                linux=("libcufft.so.12", "libcufft.so.11"),
                windows=("cufft64_12.dll", "cufft64_11.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/cufft/lib", "nvidia/cufft/bin", "torch/lib"),
                distribution="nvidia_cufft",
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
                version=schema.VersionCall(function="cufftGetProperty", style="property", numbers=(0, 1, 2)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={
                    13: schema.Since(version=(12,), files=("libcufft.so.12", "cufft64_12")),
                    12: schema.Since(version=(11,), files=("libcufft.so.11", "cufft64_11")),
                },
            ),
        ),
        dependencies=(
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
        changes=(
            schema.Change(
                label="CUDA 13",
                library="CUFFT",
                since=schema.Since(version=(12,), files=("libcufft.so.12", "cufft64_12")),
            ),
        ),
        variants="""
MAX_CUFFT_ERROR: 1
cufftXtSetJITCallback: 1
""",
        values={"MAX_CUFFT_ERROR": 21, "MAX_CUFFT_ERROR@1": 17},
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
cudaXtCopyType_t__enumvalues:
    LIB_XT_COPY_*
    HOST_TO_DEVICE
    DEVICE_TO_HOST
    DEVICE_TO_DEVICE
cufftCompatibility_t__enumvalues:
    CUFFT_COMPATIBILITY_FFTW_*
    PADDING
cufftProperty_t__enumvalues:
    NVFFT_PLAN_PROPERTY_INT64_*
    PATIENT_JIT
    MAX_NUM_HOST_THREADS
cufftResult_t__enumvalues:
    CUFFT_*
    SUCCESS
    INVALID_PLAN
    ALLOC_FAILED
    INVALID_TYPE
    INVALID_VALUE
    INTERNAL_ERROR
    EXEC_FAILED
    SETUP_FAILED
    INVALID_SIZE
    UNALIGNED_DATA
    INCOMPLETE_PARAMETER_LIST
    INVALID_DEVICE
    PARSE_ERROR
    NO_WORKSPACE
    NOT_IMPLEMENTED
    LICENSE_ERROR
    NOT_SUPPORTED
    MISSING_DEPENDENCY
    NVRTC_FAILURE
    NVJITLINK_FAILURE
    NVSHMEM_FAILURE
cufftType_t__enumvalues:
    CUFFT_*
    C2C
    R2C
    C2R
    Z2Z
    D2Z
    Z2D
cufftXtCallbackType_t__enumvalues:
    CUFFT_CB_*
    LD_COMPLEX
    LD_COMPLEX_DOUBLE
    LD_REAL
    LD_REAL_DOUBLE
    ST_COMPLEX
    ST_COMPLEX_DOUBLE
    ST_REAL
    ST_REAL_DOUBLE
    UNDEFINED
cufftXtCopyType_t__enumvalues:
    CUFFT_COPY_*
    HOST_TO_DEVICE
    DEVICE_TO_HOST
    DEVICE_TO_DEVICE
    UNDEFINED
cufftXtQueryType_t__enumvalues:
    CUFFT_QUERY_*
    1D_FACTORS
    UNDEFINED
cufftXtSubFormat_t__enumvalues:
    CUFFT_*
    XT_FORMAT_INPUT
    XT_FORMAT_OUTPUT
    XT_FORMAT_INPLACE
    XT_FORMAT_INPLACE_SHUFFLED
    XT_FORMAT_1D_INPUT_SHUFFLED
    XT_FORMAT_DISTRIBUTED_INPUT
    XT_FORMAT_DISTRIBUTED_OUTPUT
    FORMAT_UNDEFINED
cufftXtWorkAreaPolicy_t__enumvalues:
    CUFFT_WORKAREA_*
    MINIMAL
    USER
    PERFORMANCE
libFormat_t__enumvalues:
    LIB_FORMAT_*
    CUFFT
    UNDEFINED
libraryPropertyType_t__enumvalues:
    *
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
""",
        aliases="""
cuComplex: cuFloatComplex
cuDoubleComplex: double2
cuFloatComplex: float2
cudaDataType: cudaDataType_t
cudaDataType__enumvalues: cudaDataType_t__enumvalues
cudaDataType_t: unsigned int
cudaLibXtCopyType: cudaXtCopyType_t
cudaLibXtCopyType__enumvalues: cudaXtCopyType_t__enumvalues
cudaLibXtDesc: struct_cudaLibXtDesc_t
cudaStream_t: struct_CUstream_st*
cudaXtCopyType_t: unsigned int
cudaXtDesc: struct_cudaXtDesc_t
cufftCompatibility: cufftCompatibility_t
cufftCompatibility__enumvalues: cufftCompatibility_t__enumvalues
cufftCompatibility_t: unsigned int
cufftComplex: cuComplex
cufftDoubleComplex: cuDoubleComplex
cufftDoubleReal: double
cufftHandle: int
cufftProperty: cufftProperty_t
cufftProperty__enumvalues: cufftProperty_t__enumvalues
cufftProperty_t: unsigned int
cufftReal: float
cufftResult: cufftResult_t
cufftResult__enumvalues: cufftResult_t__enumvalues
cufftResult_t: unsigned int
cufftType: cufftType_t
cufftType__enumvalues: cufftType_t__enumvalues
cufftType_t: unsigned int
cufftXt1dFactors: struct_cufftXt1dFactors_t
cufftXtCallbackType: cufftXtCallbackType_t
cufftXtCallbackType__enumvalues: cufftXtCallbackType_t__enumvalues
cufftXtCallbackType_t: unsigned int
cufftXtCopyType: cufftXtCopyType_t
cufftXtCopyType__enumvalues: cufftXtCopyType_t__enumvalues
cufftXtCopyType_t: unsigned int
cufftXtQueryType: cufftXtQueryType_t
cufftXtQueryType__enumvalues: cufftXtQueryType_t__enumvalues
cufftXtQueryType_t: unsigned int
cufftXtSetJITCallback@1: __cufftXtSetJITCallback_12_7
cufftXtSubFormat: cufftXtSubFormat_t
cufftXtSubFormat__enumvalues: cufftXtSubFormat_t__enumvalues
cufftXtSubFormat_t: unsigned int
cufftXtWorkAreaPolicy: cufftXtWorkAreaPolicy_t
cufftXtWorkAreaPolicy__enumvalues: cufftXtWorkAreaPolicy_t__enumvalues
cufftXtWorkAreaPolicy_t: unsigned int
double2: struct_double2
float2: struct_float2
libFormat: libFormat_t
libFormat__enumvalues: libFormat_t__enumvalues
libFormat_t: unsigned int
libraryPropertyType: libraryPropertyType_t
libraryPropertyType__enumvalues: libraryPropertyType_t__enumvalues
libraryPropertyType_t: unsigned int
size_t: unsigned long long
""",
        callbacks="""
cufftCallbackLoadC: cufftComplex, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
cufftCallbackLoadD: cufftDoubleReal, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
cufftCallbackLoadR: cufftReal, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
cufftCallbackLoadZ: cufftDoubleComplex, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
cufftCallbackStoreC: void, void* dataOut, size_t offset, cufftComplex element, void* callerInfo, void* sharedPointer
cufftCallbackStoreD: void, void* dataOut, size_t offset, cufftDoubleReal element, void* callerInfo, void* sharedPointer
cufftCallbackStoreR: void, void* dataOut, size_t offset, cufftReal element, void* callerInfo, void* sharedPointer
cufftCallbackStoreZ: void, void* dataOut, size_t offset, cufftDoubleComplex element, void* callerInfo, void* sharedPointer
cufftJITCallbackLoadC: cufftComplex, void* dataIn, unsigned long long offset, void* callerInfo, void* sharedPointer
cufftJITCallbackLoadD: cufftDoubleReal, void* dataIn, unsigned long long offset, void* callerInfo, void* sharedPointer
cufftJITCallbackLoadR: cufftReal, void* dataIn, unsigned long long offset, void* callerInfo, void* sharedPointer
cufftJITCallbackLoadZ: cufftDoubleComplex, void* dataIn, unsigned long long offset, void* callerInfo, void* sharedPointer
cufftJITCallbackStoreC: void, void* dataOut, unsigned long long offset, cufftComplex element, void* callerInfo, void* sharedPointer
cufftJITCallbackStoreD: void, void* dataOut, unsigned long long offset, cufftDoubleReal element, void* callerInfo, void* sharedPointer
cufftJITCallbackStoreR: void, void* dataOut, unsigned long long offset, cufftReal element, void* callerInfo, void* sharedPointer
cufftJITCallbackStoreZ: void, void* dataOut, unsigned long long offset, cufftDoubleComplex element, void* callerInfo, void* sharedPointer
""",
        records="""
struct_cudaLibXtDesc_t:
    int version
    cudaXtDesc* descriptor
    libFormat library
    int subFormat
    void* libDescriptor
struct_cudaXtDesc_t:
    int version
    int nGPUs
    int[64] GPUs
    void*[64] data
    size_t[64] size
    void* cudaXtState
struct_cufftXt1dFactors_t:
    long long size
    long long stringCount
    long long stringLength
    long long substringLength
    long long factor1
    long long factor2
    long long stringMask
    long long substringMask
    long long factor1Mask
    long long factor2Mask
    int stringShift
    int substringShift
    int factor1Shift
    int factor2Shift
""",
        borrowed={"struct_CUstream_st": ".cuda", "struct_double2": ".cudart", "struct_float2": ".cudart"},
        functions={
            "CUFFT": """
__cufftXtSetJITCallback_12_7: cufftResult, cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info
cufftCreate: cufftResult, cufftHandle* handle
cufftDestroy: cufftResult, cufftHandle plan
cufftEstimate1d: cufftResult, int nx, cufftType type, int batch, size_t* workSize
cufftEstimate2d: cufftResult, int nx, int ny, cufftType type, size_t* workSize
cufftEstimate3d: cufftResult, int nx, int ny, int nz, cufftType type, size_t* workSize
cufftEstimateMany: cufftResult, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize
cufftExecC2C: cufftResult, cufftHandle plan, cufftComplex* idata, cufftComplex* odata, int direction
cufftExecC2R: cufftResult, cufftHandle plan, cufftComplex* idata, cufftReal* odata
cufftExecD2Z: cufftResult, cufftHandle plan, cufftDoubleReal* idata, cufftDoubleComplex* odata
cufftExecR2C: cufftResult, cufftHandle plan, cufftReal* idata, cufftComplex* odata
cufftExecZ2D: cufftResult, cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleReal* odata
cufftExecZ2Z: cufftResult, cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleComplex* odata, int direction
cufftGetPlanPropertyInt64: cufftResult, cufftHandle plan, cufftProperty property, long long* returnPtrValue
cufftGetProperty: cufftResult, libraryPropertyType type, int* value
cufftGetSize: cufftResult, cufftHandle handle, size_t* workSize
cufftGetSize1d: cufftResult, cufftHandle handle, int nx, cufftType type, int batch, size_t* workSize
cufftGetSize2d: cufftResult, cufftHandle handle, int nx, int ny, cufftType type, size_t* workSize
cufftGetSize3d: cufftResult, cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t* workSize
cufftGetSizeMany: cufftResult, cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workArea
cufftGetSizeMany64: cufftResult, cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize
cufftGetVersion: cufftResult, int* version
cufftMakePlan1d: cufftResult, cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize
cufftMakePlan2d: cufftResult, cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize
cufftMakePlan3d: cufftResult, cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize
cufftMakePlanMany: cufftResult, cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize
cufftMakePlanMany64: cufftResult, cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize
cufftPlan1d: cufftResult, cufftHandle* plan, int nx, cufftType type, int batch
cufftPlan2d: cufftResult, cufftHandle* plan, int nx, int ny, cufftType type
cufftPlan3d: cufftResult, cufftHandle* plan, int nx, int ny, int nz, cufftType type
cufftPlanMany: cufftResult, cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch
cufftResetPlanProperty: cufftResult, cufftHandle plan, cufftProperty property
cufftSetAutoAllocation: cufftResult, cufftHandle plan, int autoAllocate
cufftSetPlanPropertyInt64: cufftResult, cufftHandle plan, cufftProperty property, const long long inputValueInt
cufftSetStream: cufftResult, cufftHandle plan, cudaStream_t stream
cufftSetWorkArea: cufftResult, cufftHandle plan, void* workArea
cufftXtClearCallback: cufftResult, cufftHandle plan, cufftXtCallbackType cbType
cufftXtExec: cufftResult, cufftHandle plan, void* input, void* output, int direction
cufftXtExecDescriptor: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction
cufftXtExecDescriptorC2C: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction
cufftXtExecDescriptorC2R: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output
cufftXtExecDescriptorD2Z: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output
cufftXtExecDescriptorR2C: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output
cufftXtExecDescriptorZ2D: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output
cufftXtExecDescriptorZ2Z: cufftResult, cufftHandle plan, cudaLibXtDesc* input, cudaLibXtDesc* output, int direction
cufftXtFree: cufftResult, cudaLibXtDesc* descriptor
cufftXtGetSizeMany: cufftResult, cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype
cufftXtMakePlanMany: cufftResult, cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputtype, long long* onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t* workSize, cudaDataType executiontype
cufftXtMalloc: cufftResult, cufftHandle plan, cudaLibXtDesc** descriptor, cufftXtSubFormat format
cufftXtMemcpy: cufftResult, cufftHandle plan, void* dstPointer, void* srcPointer, cufftXtCopyType type
cufftXtQueryPlan: cufftResult, cufftHandle plan, void* queryStruct, cufftXtQueryType queryType
cufftXtSetCallback: cufftResult, cufftHandle plan, void** callback_routine, cufftXtCallbackType cbType, void** caller_info
cufftXtSetCallbackSharedSize: cufftResult, cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize
cufftXtSetGPUs: cufftResult, cufftHandle handle, int nGPUs, int* whichGPUs
cufftXtSetJITCallback: cufftResult, cufftHandle plan, const char* lto_callback_symbol_name, const void* lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void** caller_info
cufftXtSetWorkArea: cufftResult, cufftHandle plan, void** workArea
cufftXtSetWorkAreaPolicy: cufftResult, cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t* workSize
""",
        },
        statuses={"cufftResult": schema.StatusType(successes=(0,), names="cufftResult__enumvalues")},
        roles="""
__cufftXtSetJITCallback_12_7: length:lto_callback_fatbin_size lto_callback_fatbin
cufftEstimateMany: length:rank n, length:rank inembed, length:rank onembed
cufftExecC2C: device idata, device odata
cufftExecC2R: device idata, device odata
cufftExecD2Z: device idata, device odata
cufftExecR2C: device idata, device odata
cufftExecZ2D: device idata, device odata
cufftExecZ2Z: device idata, device odata
cufftGetSizeMany: length:rank n, length:rank inembed, length:rank onembed, device workArea
cufftGetSizeMany64: length:rank n, length:rank inembed, length:rank onembed
cufftMakePlanMany: length:rank n, length:rank inembed, length:rank onembed
cufftMakePlanMany64: length:rank n, length:rank inembed, length:rank onembed
cufftPlanMany: length:rank n, length:rank inembed, length:rank onembed
cufftSetStream: stream stream
cufftSetWorkArea: device workArea
cufftXtExec: device input, device output
cufftXtGetSizeMany: length:rank n, length:rank inembed, length:rank onembed
cufftXtMakePlanMany: length:rank n, length:rank inembed, length:rank onembed
cufftXtMemcpy: either dstPointer, either srcPointer
cufftXtSetGPUs: length:nGPUs whichGPUs
cufftXtSetJITCallback: length:lto_callback_fatbin_size lto_callback_fatbin
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

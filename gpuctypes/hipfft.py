"""hipFFT: Fourier transforms.

Covers ROCm 6.4, ROCm 7.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

HIPFFT_ALLOC_FAILED = 2
HIPFFT_BACKWARD = 1
HIPFFT_C2C = 41
HIPFFT_C2R = 44
HIPFFT_CB_LD_COMPLEX = 0
HIPFFT_CB_LD_COMPLEX_DOUBLE = 1
HIPFFT_CB_LD_REAL = 2
HIPFFT_CB_LD_REAL_DOUBLE = 3
HIPFFT_CB_ST_COMPLEX = 4
HIPFFT_CB_ST_COMPLEX_DOUBLE = 5
HIPFFT_CB_ST_REAL = 6
HIPFFT_CB_ST_REAL_DOUBLE = 7
HIPFFT_CB_UNDEFINED = 8
HIPFFT_COMM_MPI = 0
HIPFFT_COMM_NONE = 1
HIPFFT_COPY_DEVICE_TO_DEVICE = 2
HIPFFT_COPY_DEVICE_TO_HOST = 1
HIPFFT_COPY_HOST_TO_DEVICE = 0
HIPFFT_COPY_UNDEFINED = 3
HIPFFT_D2Z = 106
HIPFFT_EXEC_FAILED = 6
HIPFFT_FORMAT_UNDEFINED = 5
HIPFFT_FORWARD = -1
HIPFFT_INCOMPLETE_PARAMETER_LIST = 10
HIPFFT_INTERNAL_ERROR = 5
HIPFFT_INVALID_DEVICE = 11
HIPFFT_INVALID_PLAN = 1
HIPFFT_INVALID_SIZE = 8
HIPFFT_INVALID_TYPE = 3
HIPFFT_INVALID_VALUE = 4
HIPFFT_MAJOR_VERSION = 0
HIPFFT_MINOR_VERSION = 1
HIPFFT_NOT_IMPLEMENTED = 14
HIPFFT_NOT_SUPPORTED = 16
HIPFFT_NO_WORKSPACE = 13
HIPFFT_PARSE_ERROR = 12
HIPFFT_PATCH_LEVEL = 2
HIPFFT_R2C = 42
HIPFFT_SETUP_FAILED = 7
HIPFFT_SUCCESS = 0
HIPFFT_UNALIGNED_DATA = 9
HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4
HIPFFT_XT_FORMAT_INPLACE = 2
HIPFFT_XT_FORMAT_INPLACE_SHUFFLED = 3
HIPFFT_XT_FORMAT_INPUT = 0
HIPFFT_XT_FORMAT_OUTPUT = 1
HIPFFT_Z2D = 108
HIPFFT_Z2Z = 105
HIPLIB_FORMAT_HIPFFT = 0
HIPLIB_FORMAT_UNDEFINED = 1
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
MAX_HIP_DESCRIPTOR_GPUS = 64
hipfftVersionMajor = 1
hipfftVersionMinor = 0
hipfftVersionPatch = 22


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="HIPFFT",
                title="hipFFT",
                stem="hipfft",
                headers=("hipfft/hipfft.h", "hipfft/hipfftXt.h", "hipfft/hipfftMp.h", "hipfft/hiplibxt.h", "hipfft/*-version.h"),
                remedy="Install ROCm's hipfft package, or set ROCM_PATH",
                linux=("libhipfft.so.0",),
                windows=("hipfft.dll",),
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
                version=schema.VersionCall(function="hipfftGetProperty", style="property", numbers=(0, 1, 2)),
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
hipfftLibraryPropertyType_t__enumvalues:
    HIPFFT_*
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
hipfftMpCommType_t__enumvalues:
    HIPFFT_COMM_*
    MPI
    NONE
hipfftResult_t__enumvalues:
    HIPFFT_*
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
    NOT_SUPPORTED
hipfftType_t__enumvalues:
    HIPFFT_*
    C2C
    R2C
    C2R
    Z2Z
    D2Z
    Z2D
hipfftXtCallbackType_t__enumvalues:
    HIPFFT_CB_*
    LD_COMPLEX
    LD_COMPLEX_DOUBLE
    LD_REAL
    LD_REAL_DOUBLE
    ST_COMPLEX
    ST_COMPLEX_DOUBLE
    ST_REAL
    ST_REAL_DOUBLE
    UNDEFINED
hipfftXtCopyType_t__enumvalues:
    HIPFFT_COPY_*
    HOST_TO_DEVICE
    DEVICE_TO_HOST
    DEVICE_TO_DEVICE
    UNDEFINED
hipfftXtSubFormat_t__enumvalues:
    HIPFFT_*
    XT_FORMAT_INPUT
    XT_FORMAT_OUTPUT
    XT_FORMAT_INPLACE
    XT_FORMAT_INPLACE_SHUFFLED
    XT_FORMAT_1D_INPUT_SHUFFLED
    FORMAT_UNDEFINED
hiplibFormat_t__enumvalues:
    HIPLIB_FORMAT_*
    HIPFFT
    UNDEFINED
""",
        aliases="""
hipComplex: hipFloatComplex
hipDataType: unsigned int
hipDoubleComplex: struct_hipDoubleComplex
hipFloatComplex: struct_hipFloatComplex
hipLibXtDesc: struct_hipLibXtDesc_t
hipStream_t: struct_ihipStream_t*
hipXtDesc: struct_hipXtDesc_t
hipfftComplex: hipComplex
hipfftDoubleComplex: hipDoubleComplex
hipfftDoubleReal: double
hipfftHandle: struct_hipfftHandle_t*
hipfftLibraryPropertyType: hipfftLibraryPropertyType_t
hipfftLibraryPropertyType__enumvalues: hipfftLibraryPropertyType_t__enumvalues
hipfftLibraryPropertyType_t: unsigned int
hipfftMpCommType: hipfftMpCommType_t
hipfftMpCommType__enumvalues: hipfftMpCommType_t__enumvalues
hipfftMpCommType_t: unsigned int
hipfftReal: float
hipfftResult: hipfftResult_t
hipfftResult__enumvalues: hipfftResult_t__enumvalues
hipfftResult_t: unsigned int
hipfftType: hipfftType_t
hipfftType__enumvalues: hipfftType_t__enumvalues
hipfftType_t: unsigned int
hipfftXtCallbackType: hipfftXtCallbackType_t
hipfftXtCallbackType__enumvalues: hipfftXtCallbackType_t__enumvalues
hipfftXtCallbackType_t: unsigned int
hipfftXtCopyType: hipfftXtCopyType_t
hipfftXtCopyType__enumvalues: hipfftXtCopyType_t__enumvalues
hipfftXtCopyType_t: unsigned int
hipfftXtSubFormat: hipfftXtSubFormat_t
hipfftXtSubFormat__enumvalues: hipfftXtSubFormat_t__enumvalues
hipfftXtSubFormat_t: unsigned int
hiplibFormat: hiplibFormat_t
hiplibFormat__enumvalues: hiplibFormat_t__enumvalues
hiplibFormat_t: unsigned int
size_t: unsigned long long
""",
        callbacks="""
hipfftCallbackLoadC: hipfftComplex, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
hipfftCallbackLoadD: hipfftDoubleReal, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
hipfftCallbackLoadR: hipfftReal, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
hipfftCallbackLoadZ: hipfftDoubleComplex, void* dataIn, size_t offset, void* callerInfo, void* sharedPointer
hipfftCallbackStoreC: void, void* dataOut, size_t offset, hipfftComplex element, void* callerInfo, void* sharedPointer
hipfftCallbackStoreD: void, void* dataOut, size_t offset, hipfftDoubleReal element, void* callerInfo, void* sharedPointer
hipfftCallbackStoreR: void, void* dataOut, size_t offset, hipfftReal element, void* callerInfo, void* sharedPointer
hipfftCallbackStoreZ: void, void* dataOut, size_t offset, hipfftDoubleComplex element, void* callerInfo, void* sharedPointer
""",
        records="""
struct_hipLibXtDesc_t:
    int version
    hipXtDesc* descriptor
    hiplibFormat library
    int subFormat
    void* libDescriptor
struct_hipXtDesc_t:
    int version
    int nGPUs
    int[64] GPUs
    void*[64] data
    size_t[64] size
    void* hipXtState
struct_hipfftHandle_t:
""",
        borrowed={
            "struct_hipDoubleComplex": ".hip",
            "struct_hipFloatComplex": ".hip",
            "struct_ihipStream_t": ".hip",
        },
        functions={
            "HIPFFT": """
hipfftCreate: hipfftResult, hipfftHandle* plan
hipfftDestroy: hipfftResult, hipfftHandle plan
hipfftEstimate1d: hipfftResult, int nx, hipfftType type, int batch, size_t* workSize
hipfftEstimate2d: hipfftResult, int nx, int ny, hipfftType type, size_t* workSize
hipfftEstimate3d: hipfftResult, int nx, int ny, int nz, hipfftType type, size_t* workSize
hipfftEstimateMany: hipfftResult, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize
hipfftExecC2C: hipfftResult, hipfftHandle plan, hipfftComplex* idata, hipfftComplex* odata, int direction
hipfftExecC2R: hipfftResult, hipfftHandle plan, hipfftComplex* idata, hipfftReal* odata
hipfftExecD2Z: hipfftResult, hipfftHandle plan, hipfftDoubleReal* idata, hipfftDoubleComplex* odata
hipfftExecR2C: hipfftResult, hipfftHandle plan, hipfftReal* idata, hipfftComplex* odata
hipfftExecZ2D: hipfftResult, hipfftHandle plan, hipfftDoubleComplex* idata, hipfftDoubleReal* odata
hipfftExecZ2Z: hipfftResult, hipfftHandle plan, hipfftDoubleComplex* idata, hipfftDoubleComplex* odata, int direction
hipfftExtPlanScaleFactor: hipfftResult, hipfftHandle plan, double scalefactor
hipfftGetProperty: hipfftResult, hipfftLibraryPropertyType type, int* value
hipfftGetSize: hipfftResult, hipfftHandle plan, size_t* workSize
hipfftGetSize1d: hipfftResult, hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize
hipfftGetSize2d: hipfftResult, hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize
hipfftGetSize3d: hipfftResult, hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize
hipfftGetSizeMany: hipfftResult, hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize
hipfftGetSizeMany64: hipfftResult, hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize
hipfftGetVersion: hipfftResult, int* version
hipfftMakePlan1d: hipfftResult, hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize
hipfftMakePlan2d: hipfftResult, hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize
hipfftMakePlan3d: hipfftResult, hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize
hipfftMakePlanMany: hipfftResult, hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize
hipfftMakePlanMany64: hipfftResult, hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize
hipfftMpAttachComm: hipfftResult, hipfftHandle plan, hipfftMpCommType comm_type, void* comm_handle
hipfftPlan1d: hipfftResult, hipfftHandle* plan, int nx, hipfftType type, int batch
hipfftPlan2d: hipfftResult, hipfftHandle* plan, int nx, int ny, hipfftType type
hipfftPlan3d: hipfftResult, hipfftHandle* plan, int nx, int ny, int nz, hipfftType type
hipfftPlanMany: hipfftResult, hipfftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch
hipfftSetAutoAllocation: hipfftResult, hipfftHandle plan, int autoAllocate
hipfftSetStream: hipfftResult, hipfftHandle plan, hipStream_t stream
hipfftSetWorkArea: hipfftResult, hipfftHandle plan, void* workArea
hipfftXtClearCallback: hipfftResult, hipfftHandle plan, hipfftXtCallbackType cbtype
hipfftXtExec: hipfftResult, hipfftHandle plan, void* input, void* output, int direction
hipfftXtExecDescriptor: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction
hipfftXtExecDescriptorC2C: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction
hipfftXtExecDescriptorC2R: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output
hipfftXtExecDescriptorD2Z: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output
hipfftXtExecDescriptorR2C: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output
hipfftXtExecDescriptorZ2D: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output
hipfftXtExecDescriptorZ2Z: hipfftResult, hipfftHandle plan, hipLibXtDesc* input, hipLibXtDesc* output, int direction
hipfftXtFree: hipfftResult, hipLibXtDesc* desc
hipfftXtGetSizeMany: hipfftResult, hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType
hipfftXtMakePlanMany: hipfftResult, hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType
hipfftXtMalloc: hipfftResult, hipfftHandle plan, hipLibXtDesc** desc, hipfftXtSubFormat format
hipfftXtMemcpy: hipfftResult, hipfftHandle plan, void* dest, void* src, hipfftXtCopyType type
hipfftXtSetCallback: hipfftResult, hipfftHandle plan, void** callbacks, hipfftXtCallbackType cbtype, void** callbackData
hipfftXtSetCallbackSharedSize: hipfftResult, hipfftHandle plan, hipfftXtCallbackType cbtype, size_t sharedSize
hipfftXtSetDistribution: hipfftResult, hipfftHandle plan, int rank, const long long* input_lower, const long long* input_upper, const long long* output_lower, const long long* output_upper, const long long* input_stride, const long long* output_stride
hipfftXtSetGPUs: hipfftResult, hipfftHandle plan, int count, int* gpus
hipfftXtSetSubformatDefault: hipfftResult, hipfftHandle plan, hipfftXtSubFormat subformat_forward, hipfftXtSubFormat subformat_inverse
""",
        },
        statuses={"hipfftResult": schema.StatusType(successes=(0,), names="hipfftResult__enumvalues")},
        roles="""
hipfftEstimateMany: length:rank n, length:rank inembed, length:rank onembed
hipfftExecC2C: device idata, device odata
hipfftExecC2R: device idata, device odata
hipfftExecD2Z: device idata, device odata
hipfftExecR2C: device idata, device odata
hipfftExecZ2D: device idata, device odata
hipfftExecZ2Z: device idata, device odata
hipfftGetSizeMany: length:rank n, length:rank inembed, length:rank onembed
hipfftGetSizeMany64: length:rank n, length:rank inembed, length:rank onembed
hipfftMakePlanMany: length:rank n, length:rank inembed, length:rank onembed
hipfftMakePlanMany64: length:rank n, length:rank inembed, length:rank onembed
hipfftMpAttachComm: retained comm_handle
hipfftPlanMany: length:rank n, length:rank inembed, length:rank onembed
hipfftSetStream: stream stream
hipfftSetWorkArea: device workArea
hipfftXtExec: device input, device output
hipfftXtGetSizeMany: length:rank n, length:rank inembed, length:rank onembed
hipfftXtMakePlanMany: length:rank n, length:rank inembed, length:rank onembed
hipfftXtMemcpy: either dest, either src
hipfftXtSetDistribution: length:rank input_lower, length:rank input_upper, length:rank output_lower, length:rank output_upper, length:rank input_stride, length:rank output_stride
hipfftXtSetGPUs: length:count gpus
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

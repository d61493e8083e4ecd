"""NVTX, which names ranges and objects for a profiler.

Covers CUDA 12.9, CUDA 13.5.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

NVTX_COLOR_ARGB = 1
NVTX_COLOR_UNKNOWN = 0
NVTX_ERR_INIT_ACCESS_LIBRARY = 3
NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT = 6
NVTX_ERR_INIT_LOAD_LIBRARY = 4
NVTX_ERR_INIT_LOAD_PROPERTY = 2
NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT = 5
NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE = 7
NVTX_EVENT_ATTRIB_STRUCT_SIZE = 48
NVTX_FAIL = 1
NVTX_MESSAGE_TYPE_ASCII = 1
NVTX_MESSAGE_TYPE_REGISTERED = 3
NVTX_MESSAGE_TYPE_UNICODE = 2
NVTX_MESSAGE_UNKNOWN = 0
NVTX_NO_PUSH_POP_TRACKING = -2
NVTX_NULLPTR = 0
NVTX_PAYLOAD_TYPE_DOUBLE = 3
NVTX_PAYLOAD_TYPE_FLOAT = 6
NVTX_PAYLOAD_TYPE_INT32 = 5
NVTX_PAYLOAD_TYPE_INT64 = 2
NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 = 4
NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1
NVTX_PAYLOAD_UNKNOWN = 0
NVTX_RESOURCE_ATTRIB_STRUCT_SIZE = 32
NVTX_RESOURCE_CLASS_CUDA = 4
NVTX_RESOURCE_CLASS_CUDART = 5
NVTX_RESOURCE_CLASS_GENERIC = 1
NVTX_RESOURCE_CLASS_SYNC_OS = 2
NVTX_RESOURCE_CLASS_SYNC_PTHREAD = 3
NVTX_RESOURCE_TYPE_CUDART_DEVICE = 327680
NVTX_RESOURCE_TYPE_CUDART_EVENT = 327682
NVTX_RESOURCE_TYPE_CUDART_STREAM = 327681
NVTX_RESOURCE_TYPE_CUDA_CONTEXT = 262146
NVTX_RESOURCE_TYPE_CUDA_DEVICE = 262145
NVTX_RESOURCE_TYPE_CUDA_EVENT = 262148
NVTX_RESOURCE_TYPE_CUDA_STREAM = 262147
NVTX_RESOURCE_TYPE_GENERIC_HANDLE = 65538
NVTX_RESOURCE_TYPE_GENERIC_POINTER = 65537
NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE = 65539
NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX = 65540
NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION = 131076
NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX = 131074
NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX = 131073
NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU = 131079
NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE = 131075
NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK = 131078
NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK = 131077
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER = 196612
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION = 196610
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX = 196609
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE = 196614
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK = 196611
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK = 196613
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION = 131076
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT = 131075
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX = 131073
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE = 131074
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK = 131077
NVTX_RESOURCE_TYPE_UNKNOWN = 0
NVTX_SUCCESS = 0
NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE = 16
NVTX_VERSION = 3


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="NVTX",
                title="NVTX",
                stem="nvtx3interop",
                headers=("nvtx3/nvToolsExt.h", "nvtx3/nvToolsExtCuda.h", "nvtx3/nvToolsExtCudaRt.h", "nvtx3/nvToolsExtSync.h"),
                remedy="pip install nvidia-nvtx (for a CUDA 12 driver, nvidia-nvtx-cu12)",
                linux=("libnvtx3interop.so.1", "libnvToolsExt.so.1"),
                windows=("nvtx3interop.dll", "nvToolsExt64_1.dll"),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/nvtx/lib", "nvidia/nvtx/bin", "torch/lib"),
                distribution="nvidia_nvtx",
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
            ),
        ),
        enums="""
nvtxColorType_t__enumvalues:
    NVTX_COLOR_*
    UNKNOWN
    ARGB
nvtxMessageType_t__enumvalues:
    NVTX_MESSAGE_*
    UNKNOWN
    TYPE_ASCII
    TYPE_UNICODE
    TYPE_REGISTERED
nvtxPayloadType_t__enumvalues:
    NVTX_PAYLOAD_*
    UNKNOWN
    TYPE_UNSIGNED_INT64
    TYPE_INT64
    TYPE_DOUBLE
    TYPE_UNSIGNED_INT32
    TYPE_INT32
    TYPE_FLOAT
nvtxResourceCUDARTType_t__enumvalues:
    NVTX_RESOURCE_TYPE_CUDART_*
    DEVICE
    STREAM
    EVENT
nvtxResourceCUDAType_t__enumvalues:
    NVTX_RESOURCE_TYPE_CUDA_*
    DEVICE
    CONTEXT
    STREAM
    EVENT
nvtxResourceGenericType_t__enumvalues:
    NVTX_RESOURCE_TYPE_*
    UNKNOWN
    GENERIC_POINTER
    GENERIC_HANDLE
    GENERIC_THREAD_NATIVE
    GENERIC_THREAD_POSIX
nvtxResourceSyncLinuxType_t__enumvalues:
    NVTX_RESOURCE_TYPE_SYNC_LINUX_*
    MUTEX
    FUTEX
    SEMAPHORE
    COMPLETION
    SPINLOCK
    SEQLOCK
    RCU
nvtxResourceSyncPosixThreadType_t__enumvalues:
    NVTX_RESOURCE_TYPE_SYNC_PTHREAD_*
    MUTEX
    CONDITION
    RWLOCK
    BARRIER
    SPINLOCK
    ONCE
nvtxResourceSyncWindowsType_t__enumvalues:
    NVTX_RESOURCE_TYPE_SYNC_WINDOWS_*
    MUTEX
    SEMAPHORE
    EVENT
    CRITICAL_SECTION
    SRWLOCK
""",
        aliases="""
CUcontext: struct_CUctx_st*
CUdevice: CUdevice_v1
CUdevice_v1: int
CUevent: struct_CUevent_st*
CUstream: struct_CUstream_st*
cudaEvent_t: struct_CUevent_st*
cudaStream_t: struct_CUstream_st*
int32_t: int
int64_t: long long
nvtxColorType_t: unsigned int
nvtxDomainCreate: nvtxDomainCreateA
nvtxDomainHandle_t: nvtxDomainRegistration*
nvtxDomainNameCategory: nvtxDomainNameCategoryA
nvtxDomainRegisterString: nvtxDomainRegisterStringA
nvtxDomainRegistration: struct_nvtxDomainRegistration_st
nvtxEventAttributes_t: struct_nvtxEventAttributes_v2
nvtxEventAttributes_v2: struct_nvtxEventAttributes_v2
nvtxMark: nvtxMarkA
nvtxMessageType_t: unsigned int
nvtxMessageValue_t: union_nvtxMessageValue_t
nvtxNameCategory: nvtxNameCategoryA
nvtxNameCuContext: nvtxNameCuContextA
nvtxNameCuDevice: nvtxNameCuDeviceA
nvtxNameCuEvent: nvtxNameCuEventA
nvtxNameCuStream: nvtxNameCuStreamA
nvtxNameCudaDevice: nvtxNameCudaDeviceA
nvtxNameCudaEvent: nvtxNameCudaEventA
nvtxNameCudaStream: nvtxNameCudaStreamA
nvtxNameOsThread: nvtxNameOsThreadA
nvtxPayloadType_t: unsigned int
nvtxRangeId_t: uint64_t
nvtxRangePush: nvtxRangePushA
nvtxRangeStart: nvtxRangeStartA
nvtxResourceAttributes_t: struct_nvtxResourceAttributes_v0
nvtxResourceAttributes_v0: struct_nvtxResourceAttributes_v0
nvtxResourceCUDARTType_t: unsigned int
nvtxResourceCUDAType_t: unsigned int
nvtxResourceGenericType_t: unsigned int
nvtxResourceHandle_t: struct_nvtxResourceHandle*
nvtxResourceSyncAndroidType_t: nvtxResourceSyncLinuxType_t
nvtxResourceSyncAndroidType_t__enumvalues: nvtxResourceSyncLinuxType_t__enumvalues
nvtxResourceSyncLinuxType_t: unsigned int
nvtxResourceSyncPosixThreadType_t: unsigned int
nvtxResourceSyncWindowsType_t: unsigned int
nvtxStringHandle_t: nvtxStringRegistration*
nvtxStringRegistration: struct_nvtxStringRegistration_st
nvtxSyncUserAttributes_t: struct_nvtxSyncUserAttributes_v0
nvtxSyncUserAttributes_v0: struct_nvtxSyncUserAttributes_v0
nvtxSyncUser_t: struct_nvtxSyncUser*
uint16_t: unsigned short
uint32_t: unsigned int
uint64_t: unsigned long long
""",
        records="""
struct_nvtxDomainRegistration_st:
struct_nvtxEventAttributes_v2:
    uint16_t version
    uint16_t size
    uint32_t category
    int32_t colorType
    uint32_t color
    int32_t payloadType
    int32_t reserved0
    union_payload_t payload
    int32_t messageType
    nvtxMessageValue_t message
struct_nvtxResourceAttributes_v0:
    uint16_t version
    uint16_t size
    int32_t identifierType
    union_identifier_t identifier
    int32_t messageType
    nvtxMessageValue_t message
struct_nvtxResourceHandle:
struct_nvtxStringRegistration_st:
struct_nvtxSyncUser:
struct_nvtxSyncUserAttributes_v0:
    uint16_t version
    uint16_t size
    int32_t messageType
    nvtxMessageValue_t message
union_identifier_t:
    const void* pValue
    uint64_t ullValue
union_nvtxMessageValue_t:
    const char* ascii
    const wchar_t* unicode
    nvtxStringHandle_t registered
union_payload_t:
    uint64_t ullValue
    int64_t llValue
    double dValue
    uint32_t uiValue
    int32_t iValue
    float fValue
""",
        borrowed={"struct_CUctx_st": ".cuda", "struct_CUevent_st": ".cuda", "struct_CUstream_st": ".cuda"},
        functions={
            "NVTX": """
nvtxDomainCreateA: nvtxDomainHandle_t, const char* name
nvtxDomainCreateW: nvtxDomainHandle_t, const wchar_t* name
nvtxDomainDestroy: void, nvtxDomainHandle_t domain
nvtxDomainMarkEx: void, nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib
nvtxDomainNameCategoryA: void, nvtxDomainHandle_t domain, uint32_t category, const char* name
nvtxDomainNameCategoryW: void, nvtxDomainHandle_t domain, uint32_t category, const wchar_t* name
nvtxDomainRangeEnd: void, nvtxDomainHandle_t domain, nvtxRangeId_t id
nvtxDomainRangePop: int, nvtxDomainHandle_t domain
nvtxDomainRangePushEx: int, nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib
nvtxDomainRangeStartEx: nvtxRangeId_t, nvtxDomainHandle_t domain, const nvtxEventAttributes_t* eventAttrib
nvtxDomainRegisterStringA: nvtxStringHandle_t, nvtxDomainHandle_t domain, const char* string
nvtxDomainRegisterStringW: nvtxStringHandle_t, nvtxDomainHandle_t domain, const wchar_t* string
nvtxDomainResourceCreate: nvtxResourceHandle_t, nvtxDomainHandle_t domain, nvtxResourceAttributes_t* attribs
nvtxDomainResourceDestroy: void, nvtxResourceHandle_t resource
nvtxDomainSyncUserAcquireFailed: void, nvtxSyncUser_t handle
nvtxDomainSyncUserAcquireStart: void, nvtxSyncUser_t handle
nvtxDomainSyncUserAcquireSuccess: void, nvtxSyncUser_t handle
nvtxDomainSyncUserCreate: nvtxSyncUser_t, nvtxDomainHandle_t domain, const nvtxSyncUserAttributes_t* attribs
nvtxDomainSyncUserDestroy: void, nvtxSyncUser_t handle
nvtxDomainSyncUserReleasing: void, nvtxSyncUser_t handle
nvtxInitialize: void, const void* reserved
nvtxMarkA: void, const char* message
nvtxMarkEx: void, const nvtxEventAttributes_t* eventAttrib
nvtxMarkW: void, const wchar_t* message
nvtxNameCategoryA: void, uint32_t category, const char* name
nvtxNameCategoryW: void, uint32_t category, const wchar_t* name
nvtxNameCuContextA: void, CUcontext context, const char* name
nvtxNameCuContextW: void, CUcontext context, const wchar_t* name
nvtxNameCuDeviceA: void, CUdevice device, const char* name
nvtxNameCuDeviceW: void, CUdevice device, const wchar_t* name
nvtxNameCuEventA: void, CUevent event, const char* name
nvtxNameCuEventW: void, CUevent event, const wchar_t* name
nvtxNameCuStreamA: void, CUstream stream, const char* name
nvtxNameCuStreamW: void, CUstream stream, const wchar_t* name
nvtxNameCudaDeviceA: void, int device, const char* name
nvtxNameCudaDeviceW: void, int device, const wchar_t* name
nvtxNameCudaEventA: void, cudaEvent_t event, const char* name
nvtxNameCudaEventW: void, cudaEvent_t event, const wchar_t* name
nvtxNameCudaStreamA: void, cudaStream_t stream, const char* name
nvtxNameCudaStreamW: void, cudaStream_t stream, const wchar_t* name
nvtxNameOsThreadA: void, uint32_t threadId, const char* name
nvtxNameOsThreadW: void, uint32_t threadId, const wchar_t* name
nvtxRangeEnd: void, nvtxRangeId_t id
nvtxRangePop: int
nvtxRangePushA: int, const char* message
nvtxRangePushEx: int, const nvtxEventAttributes_t* eventAttrib
nvtxRangePushW: int, const wchar_t* message
nvtxRangeStartA: nvtxRangeId_t, const char* message
nvtxRangeStartEx: nvtxRangeId_t, const nvtxEventAttributes_t* eventAttrib
nvtxRangeStartW: nvtxRangeId_t, const wchar_t* message
""",
        },
        roles="""
nvtxNameCuStreamA: stream stream
nvtxNameCuStreamW: stream stream
nvtxNameCudaStreamA: stream stream
nvtxNameCudaStreamW: stream stream
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

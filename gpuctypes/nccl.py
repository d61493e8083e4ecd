"""NCCL: collective communication between GPUs.

Covers NCCL 2.30.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

NCCL_API_MAGIC = 3405692655
NCCL_COMM_NULL = 0
NCCL_CONFIG_UNDEF_INT = -2147483648
NCCL_CONFIG_UNDEF_PTR = 0
NCCL_CTA_POLICY_DEFAULT = 0
NCCL_CTA_POLICY_EFFICIENCY = 1
NCCL_CTA_POLICY_ZERO = 2
NCCL_MAJOR = 2
NCCL_MINOR = 30
NCCL_PATCH = 7
NCCL_REVOKE_DEFAULT = 0
NCCL_SHRINK_ABORT = 1
NCCL_SHRINK_DEFAULT = 0
NCCL_SPLIT_NOCOLOR = -1
NCCL_SUFFIX = ""
NCCL_SUSPEND_MEM = 1
NCCL_UNDEF_FLOAT = -1.0
NCCL_UNIQUE_ID_BYTES = 128
NCCL_VERSION_CODE = 23007
NCCL_WIN_COLL_SYMMETRIC = 1
NCCL_WIN_DEFAULT = 0
NCCL_WIN_REQUIRED_ALIGNMENT = 4096
NCCL_WIN_STRICT_ORDERING = 2
ncclAvg = 4
ncclBfloat16 = 9
ncclChar = 0
ncclDouble = 8
ncclFloat = 7
ncclFloat16 = 6
ncclFloat32 = 7
ncclFloat64 = 8
ncclFloat8e4m3 = 10
ncclFloat8e5m2 = 11
ncclHalf = 6
ncclInProgress = 7
ncclInt = 2
ncclInt32 = 2
ncclInt64 = 4
ncclInt8 = 0
ncclInternalError = 3
ncclInvalidArgument = 4
ncclInvalidUsage = 5
ncclMax = 2
ncclMaxRedOp = 2147483647
ncclMin = 3
ncclNumOps = 5
ncclNumOps_dummy = 5
ncclNumResults = 9
ncclNumTypes = 12
ncclProd = 1
ncclRemoteError = 6
ncclScalarDevice = 0
ncclScalarHostImmediate = 1
ncclStatGpuMemPersist = 2
ncclStatGpuMemSuspend = 0
ncclStatGpuMemSuspended = 1
ncclStatGpuMemTotal = 3
ncclSuccess = 0
ncclSum = 0
ncclSystemError = 2
ncclTimeout = 8
ncclUint32 = 3
ncclUint64 = 5
ncclUint8 = 1
ncclUnhandledCudaError = 1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="NCCL",
                title="NCCL",
                stem="nccl",
                headers=("nccl.h",),
                remedy="pip install nvidia-nccl-cu13 (for a CUDA 12 driver, nvidia-nccl-cu12)",
                linux=("libnccl.so.2",),
                roots=("NCCL_HOME", "CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/nccl/lib", "nvidia/nccl/bin", "torch/lib"),
                distribution="nvidia_nccl",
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
                version=schema.VersionCall(function="ncclGetVersion", style="packed", numbers=(10000, 100)),
            ),
        ),
        initialisers={
            "NCCL_CONFIG_INITIALIZER": (
                "ncclConfig_t",
                {
                    "size": 96,
                    "magic": 3405692655,
                    "version": 23007,
                    "blocking": -2147483648,
                    "cgaClusterSize": -2147483648,
                    "minCTAs": -2147483648,
                    "maxCTAs": -2147483648,
                    "splitShare": -2147483648,
                    "trafficClass": -2147483648,
                    "collnetEnable": -2147483648,
                    "CTAPolicy": -2147483648,
                    "shrinkShare": -2147483648,
                    "nvlsCTAs": -2147483648,
                    "nChannelsPerNetPeer": -2147483648,
                    "nvlinkCentricSched": -2147483648,
                    "graphUsageMode": -2147483648,
                    "numRmaCtx": -2147483648,
                    "maxP2pPeers": -2147483648,
                    "graphStreamOrdering": -2147483648,
                },
            ),
            "NCCL_SIM_INFO_INITIALIZER": ("ncclSimInfo_t", {"size": 24, "magic": 1952993923, "version": 23007, "estimatedTime": -1.0}),
        },
        enums="""
ncclCommMemStat_t__enumvalues:
    ncclStatGpuMem*
    Suspend
    Suspended
    Persist
    Total
ncclDataType_t__enumvalues:
    nccl*
    Int8
    Char
    Uint8
    Int32
    Int
    Uint32
    Int64
    Uint64
    Float16
    Half
    Float32
    Float
    Float64
    Double
    Bfloat16
    Float8e4m3
    Float8e5m2
    NumTypes
ncclRedOp_dummy_t__enumvalues:
    ncclNumOps_dumm*
    y
ncclRedOp_t__enumvalues:
    nccl*
    Sum
    Prod
    Max
    Min
    Avg
    NumOps
    MaxRedOp
ncclResult_t__enumvalues:
    nccl*
    Success
    UnhandledCudaError
    SystemError
    InternalError
    InvalidArgument
    InvalidUsage
    RemoteError
    InProgress
    Timeout
    NumResults
ncclScalarResidence_t__enumvalues:
    ncclScalar*
    Device
    HostImmediate
""",
        aliases="""
cudaStream_t: struct_CUstream_st*
int16_t: short
int32_t: int
int64_t: long long
int8_t: signed char
ncclCommMemStat_t: unsigned int
ncclComm_t: struct_ncclComm*
ncclConfig_t: struct_ncclConfig_v23000
ncclDataType_t: unsigned int
ncclParamHandle_t: struct_ncclParamHandle*
ncclRedOp_dummy_t: unsigned int
ncclRedOp_t: unsigned int
ncclResult_t: unsigned int
ncclScalarResidence_t: unsigned int
ncclSimInfo_t: struct_ncclSimInfo_v22200
ncclUniqueId: struct_ncclUniqueId
ncclWaitSignalDesc_t: struct_ncclWaitSignalDesc_t
ncclWindow_t: struct_ncclWindow_vidmem*
size_t: unsigned long long
uint16_t: unsigned short
uint32_t: unsigned int
uint64_t: unsigned long long
uint8_t: unsigned char
""",
        records="""
struct_ncclComm:
struct_ncclConfig_v23000:
    size_t size
    unsigned int magic
    unsigned int version
    int blocking
    int cgaClusterSize
    int minCTAs
    int maxCTAs
    const char* netName
    int splitShare
    int trafficClass
    const char* commName
    int collnetEnable
    int CTAPolicy
    int shrinkShare
    int nvlsCTAs
    int nChannelsPerNetPeer
    int nvlinkCentricSched
    int graphUsageMode
    int numRmaCtx
    int maxP2pPeers
    int graphStreamOrdering
struct_ncclParamHandle:
struct_ncclSimInfo_v22200:
    size_t size
    unsigned int magic
    unsigned int version
    float estimatedTime
struct_ncclUniqueId:
    char[128] internal
struct_ncclWaitSignalDesc_t:
    int opCnt
    int peer
    int sigIdx
    int ctx
struct_ncclWindow_vidmem:
""",
        borrowed={"struct_CUstream_st": ".cuda"},
        field_roles="""
struct_ncclUniqueId: binary internal
""",
        functions={
            "NCCL": """
ncclAllGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream
ncclAllReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream
ncclAlltoAll: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream
ncclBcast: ncclResult_t, void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
ncclBroadcast: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
ncclCommAbort: ncclResult_t, ncclComm_t comm
ncclCommCount: ncclResult_t, const ncclComm_t comm, int* count
ncclCommCuDevice: ncclResult_t, const ncclComm_t comm, int* device
ncclCommDeregister: ncclResult_t, const ncclComm_t comm, void* handle
ncclCommDestroy: ncclResult_t, ncclComm_t comm
ncclCommFinalize: ncclResult_t, ncclComm_t comm
ncclCommGetAsyncError: ncclResult_t, ncclComm_t comm, ncclResult_t* asyncError
ncclCommGetUniqueId: ncclResult_t, ncclComm_t comm, ncclUniqueId* uniqueId
ncclCommGrow: ncclResult_t, ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config
ncclCommInitAll: ncclResult_t, ncclComm_t* comm, int ndev, const int* devlist
ncclCommInitRank: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank
ncclCommInitRankConfig: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config
ncclCommInitRankScalable: ncclResult_t, ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config
ncclCommMemStats: ncclResult_t, ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value
ncclCommRegister: ncclResult_t, const ncclComm_t comm, void* buff, size_t size, void** handle
ncclCommResume: ncclResult_t, ncclComm_t comm
ncclCommRevoke: ncclResult_t, ncclComm_t comm, int revokeFlags
ncclCommShrink: ncclResult_t, ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags
ncclCommSplit: ncclResult_t, ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config
ncclCommSuspend: ncclResult_t, ncclComm_t comm, int flags
ncclCommUserRank: ncclResult_t, const ncclComm_t comm, int* rank
ncclCommWindowDeregister: ncclResult_t, ncclComm_t comm, ncclWindow_t win
ncclCommWindowRegister: ncclResult_t, ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags
ncclGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
ncclGetErrorString: const char*, ncclResult_t result
ncclGetLastError: const char*, ncclComm_t comm
ncclGetUniqueId: ncclResult_t, ncclUniqueId* uniqueId
ncclGetVersion: ncclResult_t, int* version
ncclGroupEnd: ncclResult_t
ncclGroupSimulateEnd: ncclResult_t, ncclSimInfo_t* simInfo
ncclGroupStart: ncclResult_t
ncclMemAlloc: ncclResult_t, void** ptr, size_t size
ncclMemFree: ncclResult_t, void* ptr
ncclParamBind: ncclResult_t, ncclParamHandle_t* out, const char* key
ncclParamDumpAll: void
ncclParamGet: ncclResult_t, ncclParamHandle_t h, void* out, int maxLen, int* len
ncclParamGetAllParameterKeys: ncclResult_t, const char*** table, int* tableLen
ncclParamGetI16: ncclResult_t, ncclParamHandle_t h, int16_t* out
ncclParamGetI32: ncclResult_t, ncclParamHandle_t h, int32_t* out
ncclParamGetI64: ncclResult_t, ncclParamHandle_t h, int64_t* out
ncclParamGetI8: ncclResult_t, ncclParamHandle_t h, int8_t* out
ncclParamGetParameter: ncclResult_t, const char* key, const char** value, int* valueLen
ncclParamGetStr: ncclResult_t, ncclParamHandle_t h, const char** out
ncclParamGetU16: ncclResult_t, ncclParamHandle_t h, uint16_t* out
ncclParamGetU32: ncclResult_t, ncclParamHandle_t h, uint32_t* out
ncclParamGetU64: ncclResult_t, ncclParamHandle_t h, uint64_t* out
ncclParamGetU8: ncclResult_t, ncclParamHandle_t h, uint8_t* out
ncclPutSignal: ncclResult_t, const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream
ncclRecv: ncclResult_t, void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream
ncclRedOpCreatePreMulSum: ncclResult_t, ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm
ncclRedOpDestroy: ncclResult_t, ncclRedOp_t op, ncclComm_t comm
ncclReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream
ncclReduceScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream
ncclScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
ncclSend: ncclResult_t, const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream
ncclSignal: ncclResult_t, int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream
ncclWaitSignal: ncclResult_t, int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream
ncclWinGetUserPtr: ncclResult_t, ncclComm_t comm, ncclWindow_t win, void** outUserPtr
pncclAllGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream
pncclAllReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream
pncclAlltoAll: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream
pncclBcast: ncclResult_t, void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
pncclBroadcast: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
pncclCommAbort: ncclResult_t, ncclComm_t comm
pncclCommCount: ncclResult_t, const ncclComm_t comm, int* count
pncclCommCuDevice: ncclResult_t, const ncclComm_t comm, int* device
pncclCommDeregister: ncclResult_t, const ncclComm_t comm, void* handle
pncclCommDestroy: ncclResult_t, ncclComm_t comm
pncclCommFinalize: ncclResult_t, ncclComm_t comm
pncclCommGetAsyncError: ncclResult_t, ncclComm_t comm, ncclResult_t* asyncError
pncclCommGetUniqueId: ncclResult_t, ncclComm_t comm, ncclUniqueId* uniqueId
pncclCommGrow: ncclResult_t, ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config
pncclCommInitAll: ncclResult_t, ncclComm_t* comm, int ndev, const int* devlist
pncclCommInitRank: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank
pncclCommInitRankConfig: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config
pncclCommInitRankScalable: ncclResult_t, ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config
pncclCommMemStats: ncclResult_t, ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value
pncclCommRegister: ncclResult_t, const ncclComm_t comm, void* buff, size_t size, void** handle
pncclCommResume: ncclResult_t, ncclComm_t comm
pncclCommRevoke: ncclResult_t, ncclComm_t comm, int revokeFlags
pncclCommShrink: ncclResult_t, ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags
pncclCommSplit: ncclResult_t, ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config
pncclCommSuspend: ncclResult_t, ncclComm_t comm, int flags
pncclCommUserRank: ncclResult_t, const ncclComm_t comm, int* rank
pncclCommWindowDeregister: ncclResult_t, ncclComm_t comm, ncclWindow_t win
pncclCommWindowRegister: ncclResult_t, ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags
pncclGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
pncclGetErrorString: const char*, ncclResult_t result
pncclGetLastError: const char*, ncclComm_t comm
pncclGetUniqueId: ncclResult_t, ncclUniqueId* uniqueId
pncclGetVersion: ncclResult_t, int* version
pncclGroupEnd: ncclResult_t
pncclGroupSimulateEnd: ncclResult_t, ncclSimInfo_t* simInfo
pncclGroupStart: ncclResult_t
pncclMemAlloc: ncclResult_t, void** ptr, size_t size
pncclMemFree: ncclResult_t, void* ptr
pncclParamBind: ncclResult_t, ncclParamHandle_t* out, const char* key
pncclParamDumpAll: void
pncclParamGet: ncclResult_t, ncclParamHandle_t h, void* out, int maxLen, int* len
pncclParamGetAllParameterKeys: ncclResult_t, const char*** table, int* tableLen
pncclParamGetI16: ncclResult_t, ncclParamHandle_t h, int16_t* out
pncclParamGetI32: ncclResult_t, ncclParamHandle_t h, int32_t* out
pncclParamGetI64: ncclResult_t, ncclParamHandle_t h, int64_t* out
pncclParamGetI8: ncclResult_t, ncclParamHandle_t h, int8_t* out
pncclParamGetParameter: ncclResult_t, const char* key, const char** value, int* valueLen
pncclParamGetStr: ncclResult_t, ncclParamHandle_t h, const char** out
pncclParamGetU16: ncclResult_t, ncclParamHandle_t h, uint16_t* out
pncclParamGetU32: ncclResult_t, ncclParamHandle_t h, uint32_t* out
pncclParamGetU64: ncclResult_t, ncclParamHandle_t h, uint64_t* out
pncclParamGetU8: ncclResult_t, ncclParamHandle_t h, uint8_t* out
pncclPutSignal: ncclResult_t, const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream
pncclRecv: ncclResult_t, void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream
pncclRedOpCreatePreMulSum: ncclResult_t, ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm
pncclRedOpDestroy: ncclResult_t, ncclRedOp_t op, ncclComm_t comm
pncclReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream
pncclReduceScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream
pncclScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream
pncclSend: ncclResult_t, const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream
pncclSignal: ncclResult_t, int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream
pncclWaitSignal: ncclResult_t, int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream
pncclWinGetUserPtr: ncclResult_t, ncclComm_t comm, ncclWindow_t win, void** outUserPtr
""",
        },
        statuses={
            "ncclResult_t": schema.StatusType(
                successes=(0, 7),
                names="ncclResult_t__enumvalues",
                describer="ncclGetErrorString",
            ),
        },
        hints={
            "ncclUnhandledCudaError": "ncclGetLastError(None) says more, and so does NCCL_DEBUG=WARN.",
            "ncclSystemError": "ncclGetLastError(None) says more, and so does NCCL_DEBUG=WARN.",
            "ncclInvalidUsage": "ncclGetLastError(None) says more, and so does NCCL_DEBUG=WARN.",
        },
        roles="""
ncclAllGather: device sendbuff, device recvbuff, stream stream
ncclAllReduce: device sendbuff, device recvbuff, stream stream
ncclAlltoAll: device sendbuff, device recvbuff, stream stream
ncclBcast: device buff, stream stream
ncclBroadcast: device sendbuff, device recvbuff, stream stream
ncclCommInitAll: length:ndev comm, length:ndev devlist
ncclCommInitRankScalable: length:nId commIds
ncclCommRegister: device buff
ncclCommShrink: length:excludeRanksCount excludeRanksList
ncclCommWindowRegister: device buff
ncclGather: device sendbuff, device recvbuff, stream stream
ncclMemFree: device ptr
ncclParamGet: length:maxLen out
ncclPutSignal: device localbuff, stream stream
ncclRecv: device recvbuff, stream stream
ncclRedOpCreatePreMulSum: either scalar
ncclReduce: device sendbuff, device recvbuff, stream stream
ncclReduceScatter: device sendbuff, device recvbuff, stream stream
ncclScatter: device sendbuff, device recvbuff, stream stream
ncclSend: device sendbuff, stream stream
ncclSignal: stream stream
ncclWaitSignal: length:nDesc signalDescs, stream stream
pncclAllGather: device sendbuff, device recvbuff, stream stream
pncclAllReduce: device sendbuff, device recvbuff, stream stream
pncclAlltoAll: device sendbuff, device recvbuff, stream stream
pncclBcast: device buff, stream stream
pncclBroadcast: device sendbuff, device recvbuff, stream stream
pncclCommInitAll: length:ndev comm, length:ndev devlist
pncclCommInitRankScalable: length:nId commIds
pncclCommRegister: device buff
pncclCommShrink: length:excludeRanksCount excludeRanksList
pncclCommWindowRegister: device buff
pncclGather: device sendbuff, device recvbuff, stream stream
pncclMemFree: device ptr
pncclParamGet: length:maxLen out
pncclPutSignal: device localbuff, stream stream
pncclRecv: device recvbuff, stream stream
pncclRedOpCreatePreMulSum: either scalar
pncclReduce: device sendbuff, device recvbuff, stream stream
pncclReduceScatter: device sendbuff, device recvbuff, stream stream
pncclScatter: device sendbuff, device recvbuff, stream stream
pncclSend: device sendbuff, stream stream
pncclSignal: stream stream
pncclWaitSignal: length:nDesc signalDescs, stream stream
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

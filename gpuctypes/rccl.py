"""RCCL: collective communication between GPUs, under NCCL's names.

Covers ROCm 7.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

NCCL_COMM_NULL = 0
NCCL_CONFIG_UNDEF_INT = -2147483648
NCCL_CONFIG_UNDEF_PTR = 0
NCCL_CTA_POLICY_DEFAULT = 0
NCCL_CTA_POLICY_EFFICIENCY = 1
NCCL_MAJOR = 2
NCCL_MINOR = 27
NCCL_PATCH = 7
NCCL_SHRINK_ABORT = 1
NCCL_SHRINK_DEFAULT = 0
NCCL_SPLIT_NOCOLOR = -1
NCCL_SUFFIX = ""
NCCL_UNDEF_FLOAT = -1.0
NCCL_UNIQUE_ID_BYTES = 128
NCCL_VERSION_CODE = 22707
NCCL_WIN_COLL_SYMMETRIC = 1
NCCL_WIN_DEFAULT = 0
RCCL_ALLREDUCE_WITH_BIAS = 1
RCCL_ALLTOALLV = 1
RCCL_BFLOAT16 = 1
RCCL_FLOAT8 = 1
RCCL_GATHER_SCATTER = 1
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
ncclNumResults = 8
ncclNumTypes = 12
ncclProd = 1
ncclRemoteError = 6
ncclScalarDevice = 0
ncclScalarHostImmediate = 1
ncclSuccess = 0
ncclSum = 0
ncclSystemError = 2
ncclUint32 = 3
ncclUint64 = 5
ncclUint8 = 1
ncclUnhandledCudaError = 1


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="RCCL",
                title="RCCL",
                stem="rccl",
                headers=("rccl/rccl.h",),
                remedy="Install ROCm's rccl package, or set ROCM_PATH",
                linux=("librccl.so.1",),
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
                version=schema.VersionCall(function="ncclGetVersion", style="packed", numbers=(10000, 100)),
            ),
        ),
        initialisers={
            "NCCL_CONFIG_INITIALIZER": (
                "ncclConfig_t",
                {
                    "size": 72,
                    "magic": 3405692655,
                    "version": 22707,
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
                },
            ),
            "NCCL_SIM_INFO_INITIALIZER": ("ncclSimInfo_t", {"size": 24, "magic": 1952993923, "version": 22707, "estimatedTime": -1.0}),
        },
        enums="""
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
    NumResults
ncclScalarResidence_t__enumvalues:
    ncclScalar*
    Device
    HostImmediate
""",
        aliases="""
hipStream_t: struct_ihipStream_t*
mscclAlgoHandle_t: int
ncclComm_t: struct_ncclComm*
ncclConfig_t: struct_ncclConfig_v22700
ncclDataType_t: unsigned int
ncclRedOp_dummy_t: unsigned int
ncclRedOp_t: unsigned int
ncclResult_t: unsigned int
ncclScalarResidence_t: unsigned int
ncclSimInfo_t: struct_ncclSimInfo_v22200
ncclUniqueId: struct_ncclUniqueId
ncclWindow_t: struct_ncclWindow*
size_t: unsigned long long
""",
        records="""
struct_ncclComm:
struct_ncclConfig_v22700:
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
struct_ncclSimInfo_v22200:
    size_t size
    unsigned int magic
    unsigned int version
    float estimatedTime
struct_ncclUniqueId:
    char[128] internal
struct_ncclWindow:
""",
        borrowed={"struct_ihipStream_t": ".hip"},
        field_roles="""
struct_ncclUniqueId: binary internal
""",
        functions={
            "RCCL": """
mscclLoadAlgo: ncclResult_t, const char* mscclAlgoFilePath, mscclAlgoHandle_t* mscclAlgoHandle, int rank
mscclRunAlgo: ncclResult_t, const void* sendBuff, const size_t* sendCounts, const size_t* sDisPls, void* recvBuff, const size_t* recvCounts, const size_t* rDisPls, size_t count, ncclDataType_t dataType, int root, int peer, ncclRedOp_t op, mscclAlgoHandle_t mscclAlgoHandle, ncclComm_t comm, hipStream_t stream
mscclUnloadAlgo: ncclResult_t, mscclAlgoHandle_t mscclAlgoHandle
ncclAllGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream
ncclAllReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream
ncclAllReduceWithBias: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream, const void* acc
ncclAllToAll: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream
ncclAllToAllv: ncclResult_t, const void* sendbuff, const size_t* sendcounts, const size_t* sdispls, void* recvbuff, const size_t* recvcounts, const size_t* rdispls, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream
ncclBcast: ncclResult_t, void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
ncclBroadcast: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
ncclCommAbort: ncclResult_t, ncclComm_t comm
ncclCommCount: ncclResult_t, const ncclComm_t comm, int* count
ncclCommCuDevice: ncclResult_t, const ncclComm_t comm, int* device
ncclCommDeregister: ncclResult_t, const ncclComm_t comm, void* handle
ncclCommDestroy: ncclResult_t, ncclComm_t comm
ncclCommFinalize: ncclResult_t, ncclComm_t comm
ncclCommGetAsyncError: ncclResult_t, ncclComm_t comm, ncclResult_t* asyncError
ncclCommInitAll: ncclResult_t, ncclComm_t* comm, int ndev, const int* devlist
ncclCommInitRank: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank
ncclCommInitRankConfig: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config
ncclCommInitRankScalable: ncclResult_t, ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config
ncclCommRegister: ncclResult_t, const ncclComm_t comm, void* buff, size_t size, void** handle
ncclCommShrink: ncclResult_t, ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags
ncclCommSplit: ncclResult_t, ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config
ncclCommUserRank: ncclResult_t, const ncclComm_t comm, int* rank
ncclCommWindowDeregister: ncclResult_t, ncclComm_t comm, ncclWindow_t win
ncclCommWindowRegister: ncclResult_t, ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags
ncclGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
ncclGetErrorString: const char*, ncclResult_t result
ncclGetLastError: const char*, ncclComm_t comm
ncclGetUniqueId: ncclResult_t, ncclUniqueId* uniqueId
ncclGetVersion: ncclResult_t, int* version
ncclGroupEnd: ncclResult_t
ncclGroupSimulateEnd: ncclResult_t, ncclSimInfo_t* simInfo
ncclGroupStart: ncclResult_t
ncclMemAlloc: ncclResult_t, void** ptr, size_t size
ncclMemFree: ncclResult_t, void* ptr
ncclRecv: ncclResult_t, void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream
ncclRedOpCreatePreMulSum: ncclResult_t, ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm
ncclRedOpDestroy: ncclResult_t, ncclRedOp_t op, ncclComm_t comm
ncclReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream
ncclReduceScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream
ncclResetDebugInit: void
ncclScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
ncclSend: ncclResult_t, const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream
pmscclLoadAlgo: ncclResult_t, const char* mscclAlgoFilePath, mscclAlgoHandle_t* mscclAlgoHandle, int rank
pmscclRunAlgo: ncclResult_t, const void* sendBuff, const size_t* sendCounts, const size_t* sDisPls, void* recvBuff, const size_t* recvCounts, const size_t* rDisPls, size_t count, ncclDataType_t dataType, int root, int peer, ncclRedOp_t op, mscclAlgoHandle_t mscclAlgoHandle, ncclComm_t comm, hipStream_t stream
pmscclUnloadAlgo: ncclResult_t, mscclAlgoHandle_t mscclAlgoHandle
pncclAllGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream
pncclAllReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream
pncclAllReduceWithBias: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream, const void* acc
pncclAllToAll: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream
pncclAllToAllv: ncclResult_t, const void* sendbuff, const size_t* sendcounts, const size_t* sdispls, void* recvbuff, const size_t* recvcounts, const size_t* rdispls, ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream
pncclBcast: ncclResult_t, void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
pncclBroadcast: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
pncclCommAbort: ncclResult_t, ncclComm_t comm
pncclCommCount: ncclResult_t, const ncclComm_t comm, int* count
pncclCommCuDevice: ncclResult_t, const ncclComm_t comm, int* device
pncclCommDeregister: ncclResult_t, const ncclComm_t comm, void* handle
pncclCommDestroy: ncclResult_t, ncclComm_t comm
pncclCommFinalize: ncclResult_t, ncclComm_t comm
pncclCommGetAsyncError: ncclResult_t, ncclComm_t comm, ncclResult_t* asyncError
pncclCommInitAll: ncclResult_t, ncclComm_t* comm, int ndev, const int* devlist
pncclCommInitRank: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank
pncclCommInitRankConfig: ncclResult_t, ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config
pncclCommInitRankScalable: ncclResult_t, ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config
pncclCommRegister: ncclResult_t, const ncclComm_t comm, void* buff, size_t size, void** handle
pncclCommShrink: ncclResult_t, ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags
pncclCommSplit: ncclResult_t, ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config
pncclCommUserRank: ncclResult_t, const ncclComm_t comm, int* rank
pncclCommWindowDeregister: ncclResult_t, ncclComm_t comm, ncclWindow_t win
pncclCommWindowRegister: ncclResult_t, ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags
pncclGather: ncclResult_t, const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
pncclGetErrorString: const char*, ncclResult_t result
pncclGetLastError: const char*, ncclComm_t comm
pncclGetUniqueId: ncclResult_t, ncclUniqueId* uniqueId
pncclGetVersion: ncclResult_t, int* version
pncclGroupEnd: ncclResult_t
pncclGroupSimulateEnd: ncclResult_t, ncclSimInfo_t* simInfo
pncclGroupStart: ncclResult_t
pncclMemAlloc: ncclResult_t, void** ptr, size_t size
pncclMemFree: ncclResult_t, void* ptr
pncclRecv: ncclResult_t, void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream
pncclRedOpCreatePreMulSum: ncclResult_t, ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm
pncclRedOpDestroy: ncclResult_t, ncclRedOp_t op, ncclComm_t comm
pncclReduce: ncclResult_t, const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream
pncclReduceScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, hipStream_t stream
pncclResetDebugInit: void
pncclScatter: ncclResult_t, const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream
pncclSend: ncclResult_t, const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, hipStream_t stream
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
mscclRunAlgo: device sendBuff, device recvBuff, stream stream
ncclAllGather: device sendbuff, device recvbuff, stream stream
ncclAllReduce: device sendbuff, device recvbuff, stream stream
ncclAllReduceWithBias: device sendbuff, device recvbuff, stream stream, device acc
ncclAllToAll: device sendbuff, device recvbuff, stream stream
ncclAllToAllv: device sendbuff, device recvbuff, stream stream
ncclBcast: device buff, stream stream
ncclBroadcast: device sendbuff, device recvbuff, stream stream
ncclCommInitAll: length:ndev comm, length:ndev devlist
ncclCommInitRankScalable: length:nId commIds
ncclCommRegister: device buff
ncclCommShrink: length:excludeRanksCount excludeRanksList
ncclCommWindowRegister: device buff
ncclGather: device sendbuff, device recvbuff, stream stream
ncclMemFree: device ptr
ncclRecv: device recvbuff, stream stream
ncclRedOpCreatePreMulSum: either scalar
ncclReduce: device sendbuff, device recvbuff, stream stream
ncclReduceScatter: device sendbuff, device recvbuff, stream stream
ncclScatter: device sendbuff, device recvbuff, stream stream
ncclSend: device sendbuff, stream stream
pmscclRunAlgo: device sendBuff, device recvBuff, stream stream
pncclAllGather: device sendbuff, device recvbuff, stream stream
pncclAllReduce: device sendbuff, device recvbuff, stream stream
pncclAllReduceWithBias: device sendbuff, device recvbuff, stream stream, device acc
pncclAllToAll: device sendbuff, device recvbuff, stream stream
pncclAllToAllv: device sendbuff, device recvbuff, stream stream
pncclBcast: device buff, stream stream
pncclBroadcast: device sendbuff, device recvbuff, stream stream
pncclCommInitAll: length:ndev comm, length:ndev devlist
pncclCommInitRankScalable: length:nId commIds
pncclCommRegister: device buff
pncclCommShrink: length:excludeRanksCount excludeRanksList
pncclCommWindowRegister: device buff
pncclGather: device sendbuff, device recvbuff, stream stream
pncclMemFree: device ptr
pncclRecv: device recvbuff, stream stream
pncclRedOpCreatePreMulSum: either scalar
pncclReduce: device sendbuff, device recvbuff, stream stream
pncclReduceScatter: device sendbuff, device recvbuff, stream stream
pncclScatter: device sendbuff, device recvbuff, stream stream
pncclSend: device sendbuff, stream stream
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)

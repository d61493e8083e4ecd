# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa

import ctypes as _c
from typing import Any as _Any

from . import _typing as _t
from . import nccl as _raw
from ._typing.helpers import *

NCCL_API_MAGIC: int
NCCL_COMM_NULL: int
def NCCL_CONFIG_INITIALIZER(**fields: _Any) -> struct_ncclConfig_v23000: ...
NCCL_CONFIG_UNDEF_INT: int
NCCL_CONFIG_UNDEF_PTR: int
NCCL_CTA_POLICY_DEFAULT: int
NCCL_CTA_POLICY_EFFICIENCY: int
NCCL_CTA_POLICY_ZERO: int
NCCL_MAJOR: int
NCCL_MINOR: int
NCCL_PATCH: int
NCCL_REVOKE_DEFAULT: int
NCCL_SHRINK_ABORT: int
NCCL_SHRINK_DEFAULT: int
def NCCL_SIM_INFO_INITIALIZER(**fields: _Any) -> struct_ncclSimInfo_v22200: ...
NCCL_SPLIT_NOCOLOR: int
NCCL_SUFFIX: str
NCCL_SUSPEND_MEM: int
NCCL_UNDEF_FLOAT: float
NCCL_UNIQUE_ID_BYTES: int
NCCL_VERSION_CODE: int
NCCL_WIN_COLL_SYMMETRIC: int
NCCL_WIN_DEFAULT: int
NCCL_WIN_REQUIRED_ALIGNMENT: int
NCCL_WIN_STRICT_ORDERING: int
cudaStream_t: _t.TypeAlias = _c._Pointer[struct_CUstream_st]
int16_t: _t.TypeAlias = _c.c_int16
int32_t: _t.TypeAlias = _c.c_int32
int64_t: _t.TypeAlias = _c.c_int64
int8_t: _t.TypeAlias = _c.c_int8
@_t.c_function
def ncclAllGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclAllReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclAlltoAll(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
ncclAvg: int
@_t.c_function
def ncclBcast(buff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
ncclBfloat16: int
@_t.c_function
def ncclBroadcast(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
ncclChar: int
@_t.c_function
def ncclCommAbort(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclCommAbort(ncclComm_t comm)"""
@_t.c_function
def ncclCommCount(comm: _t.PointerTo[struct_ncclComm], count: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclCommCount(const ncclComm_t comm, int* count)"""
@_t.c_function
def ncclCommCuDevice(comm: _t.PointerTo[struct_ncclComm], device: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclCommCuDevice(const ncclComm_t comm, int* device)"""
@_t.c_function
def ncclCommDeregister(comm: _t.PointerTo[struct_ncclComm], handle: _t.VoidPointer, /) -> int:
    """ncclResult_t ncclCommDeregister(const ncclComm_t comm, void* handle)"""
@_t.c_function
def ncclCommDestroy(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclCommDestroy(ncclComm_t comm)"""
@_t.c_function
def ncclCommFinalize(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclCommFinalize(ncclComm_t comm)"""
@_t.c_function
def ncclCommGetAsyncError(comm: _t.PointerTo[struct_ncclComm], asyncError: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
@_t.c_function
def ncclCommGetUniqueId(comm: _t.PointerTo[struct_ncclComm], uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t ncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
@_t.c_function
def ncclCommGrow(comm: _t.PointerTo[struct_ncclComm], nRanks: int | _t.Scalar, uniqueId: _t.PointerTo[struct_ncclUniqueId], rank: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def ncclCommInitAll(comm: _t.PointerTo[_c._Pointer[struct_ncclComm]], ndev: int | _t.Scalar, devlist: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
@_t.c_function
def ncclCommInitRank(comm: _t.PointerTo[_c._Pointer[struct_ncclComm]], nranks: int | _t.Scalar, commId: struct_ncclUniqueId, rank: int | _t.Scalar, /) -> int:
    """ncclResult_t ncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
@_t.c_function
def ncclCommInitRankConfig(comm: _t.PointerTo[_c._Pointer[struct_ncclComm]], nranks: int | _t.Scalar, commId: struct_ncclUniqueId, rank: int | _t.Scalar, config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
@_t.c_function
def ncclCommInitRankScalable(newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], nranks: int | _t.Scalar, myrank: int | _t.Scalar, nId: int | _t.Scalar, commIds: _t.PointerTo[struct_ncclUniqueId], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
ncclCommMemStat_t: _t.TypeAlias = _c.c_uint32
ncclCommMemStat_t__enumvalues: dict[int, str]
@_t.c_function
def ncclCommMemStats(comm: _t.PointerTo[struct_ncclComm], stat: int | _t.Scalar, value: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
@_t.c_function
def ncclCommRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: int | _t.Scalar, handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t ncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
@_t.c_function
def ncclCommResume(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclCommResume(ncclComm_t comm)"""
@_t.c_function
def ncclCommRevoke(comm: _t.PointerTo[struct_ncclComm], revokeFlags: int | _t.Scalar, /) -> int:
    """ncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
@_t.c_function
def ncclCommShrink(comm: _t.PointerTo[struct_ncclComm], excludeRanksList: _t.PointerToLike[_c._SimpleCData[int]], excludeRanksCount: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], config: _t.PointerTo[struct_ncclConfig_v23000], shrinkFlags: int | _t.Scalar, /) -> int:
    """ncclResult_t ncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
@_t.c_function
def ncclCommSplit(comm: _t.PointerTo[struct_ncclComm], color: int | _t.Scalar, key: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def ncclCommSuspend(comm: _t.PointerTo[struct_ncclComm], flags: int | _t.Scalar, /) -> int:
    """ncclResult_t ncclCommSuspend(ncclComm_t comm, int flags)"""
@_t.c_function
def ncclCommUserRank(comm: _t.PointerTo[struct_ncclComm], rank: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclCommUserRank(const ncclComm_t comm, int* rank)"""
@_t.c_function
def ncclCommWindowDeregister(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], /) -> int:
    """ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
@_t.c_function
def ncclCommWindowRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: int | _t.Scalar, win: _t.PointerTo[_c._Pointer[struct_ncclWindow_vidmem]], winFlags: int | _t.Scalar, /) -> int:
    """ncclResult_t ncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
ncclComm_t: _t.TypeAlias = _c._Pointer[struct_ncclComm]
ncclConfig_t: _t.TypeAlias = struct_ncclConfig_v23000
ncclDataType_t: _t.TypeAlias = _c.c_uint32
ncclDataType_t__enumvalues: dict[int, str]
ncclDouble: int
ncclFloat: int
ncclFloat16: int
ncclFloat32: int
ncclFloat64: int
ncclFloat8e4m3: int
ncclFloat8e5m2: int
@_t.c_function
def ncclGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
    """const char* ncclGetErrorString(ncclResult_t result)"""
@_t.c_function
def ncclGetLastError(comm: _t.PointerTo[struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
    """const char* ncclGetLastError(ncclComm_t comm)"""
@_t.c_function
def ncclGetUniqueId(uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t ncclGetUniqueId(ncclUniqueId* uniqueId)"""
@_t.c_function
def ncclGetVersion(version: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclGetVersion(int* version)"""
@_t.c_function
def ncclGroupEnd() -> int:
    """ncclResult_t ncclGroupEnd(void)"""
@_t.c_function
def ncclGroupSimulateEnd(simInfo: _t.PointerTo[struct_ncclSimInfo_v22200], /) -> int:
    """ncclResult_t ncclGroupSimulateEnd(ncclSimInfo_t* simInfo)"""
@_t.c_function
def ncclGroupStart() -> int:
    """ncclResult_t ncclGroupStart(void)"""
ncclHalf: int
ncclInProgress: int
ncclInt: int
ncclInt32: int
ncclInt64: int
ncclInt8: int
ncclInternalError: int
ncclInvalidArgument: int
ncclInvalidUsage: int
ncclMax: int
ncclMaxRedOp: int
@_t.c_function
def ncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p], size: int | _t.Scalar, /) -> int:
    """ncclResult_t ncclMemAlloc(void** ptr, size_t size)"""
@_t.c_function
def ncclMemFree(ptr: _t.VoidPointer, /) -> int:
    """ncclResult_t ncclMemFree(void* ptr)"""
ncclMin: int
ncclNumOps: int
ncclNumOps_dummy: int
ncclNumResults: int
ncclNumTypes: int
@_t.c_function
def ncclParamBind(out: _t.PointerTo[_c._Pointer[struct_ncclParamHandle]], key: _t.CharPointer, /) -> int:
    """ncclResult_t ncclParamBind(ncclParamHandle_t* out, const char* key)"""
@_t.c_function
def ncclParamDumpAll() -> None:
    """void ncclParamDumpAll(void)"""
@_t.c_function
def ncclParamGet(h: _t.PointerTo[struct_ncclParamHandle], out: _t.VoidPointer, maxLen: int | _t.Scalar, len: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
@_t.c_function
def ncclParamGetAllParameterKeys(table: _t.PointerTo[_c._Pointer[_c._Pointer[_c.c_char]]], tableLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
@_t.c_function
def ncclParamGetI16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
@_t.c_function
def ncclParamGetI32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
@_t.c_function
def ncclParamGetI64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
@_t.c_function
def ncclParamGetI8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
@_t.c_function
def ncclParamGetParameter(key: _t.CharPointer, value: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], valueLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
@_t.c_function
def ncclParamGetStr(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], /) -> int:
    """ncclResult_t ncclParamGetStr(ncclParamHandle_t h, const char** out)"""
@_t.c_function
def ncclParamGetU16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
@_t.c_function
def ncclParamGetU32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
@_t.c_function
def ncclParamGetU64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
@_t.c_function
def ncclParamGetU8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t ncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
ncclParamHandle_t: _t.TypeAlias = _c._Pointer[struct_ncclParamHandle]
ncclProd: int
@_t.c_function
def ncclPutSignal(localbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, peerWin: _t.PointerTo[struct_ncclWindow_vidmem], peerWinOffset: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclRecv(recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclRedOpCreatePreMulSum(op: _t.PointerToLike[_c._SimpleCData[int]], scalar: _t.VoidPointer, datatype: int | _t.Scalar, residence: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
@_t.c_function
def ncclRedOpDestroy(op: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t ncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
ncclRedOp_dummy_t: _t.TypeAlias = _c.c_uint32
ncclRedOp_dummy_t__enumvalues: dict[int, str]
ncclRedOp_t: _t.TypeAlias = _c.c_uint32
ncclRedOp_t__enumvalues: dict[int, str]
@_t.c_function
def ncclReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclReduceScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
ncclRemoteError: int
ncclResult_t: _t.TypeAlias = _c.c_uint32
ncclResult_t__enumvalues: dict[int, str]
ncclScalarDevice: int
ncclScalarHostImmediate: int
ncclScalarResidence_t: _t.TypeAlias = _c.c_uint32
ncclScalarResidence_t__enumvalues: dict[int, str]
@_t.c_function
def ncclScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclSend(sendbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def ncclSignal(peer: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclSignal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
ncclSimInfo_t: _t.TypeAlias = struct_ncclSimInfo_v22200
ncclStatGpuMemPersist: int
ncclStatGpuMemSuspend: int
ncclStatGpuMemSuspended: int
ncclStatGpuMemTotal: int
ncclSuccess: int
ncclSum: int
ncclSystemError: int
ncclTimeout: int
ncclUint32: int
ncclUint64: int
ncclUint8: int
ncclUnhandledCudaError: int
ncclUniqueId: _t.TypeAlias = struct_ncclUniqueId
@_t.c_function
def ncclWaitSignal(nDesc: int | _t.Scalar, signalDescs: _t.PointerTo[struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t ncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
ncclWaitSignalDesc_t: _t.TypeAlias = struct_ncclWaitSignalDesc_t
@_t.c_function
def ncclWinGetUserPtr(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t ncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
ncclWindow_t: _t.TypeAlias = _c._Pointer[struct_ncclWindow_vidmem]
@_t.c_function
def pncclAllGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, sendcount: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclAllReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclAlltoAll(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclBcast(buff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclBroadcast(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclCommAbort(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclCommAbort(ncclComm_t comm)"""
@_t.c_function
def pncclCommCount(comm: _t.PointerTo[struct_ncclComm], count: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclCommCount(const ncclComm_t comm, int* count)"""
@_t.c_function
def pncclCommCuDevice(comm: _t.PointerTo[struct_ncclComm], device: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclCommCuDevice(const ncclComm_t comm, int* device)"""
@_t.c_function
def pncclCommDeregister(comm: _t.PointerTo[struct_ncclComm], handle: _t.VoidPointer, /) -> int:
    """ncclResult_t pncclCommDeregister(const ncclComm_t comm, void* handle)"""
@_t.c_function
def pncclCommDestroy(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclCommDestroy(ncclComm_t comm)"""
@_t.c_function
def pncclCommFinalize(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclCommFinalize(ncclComm_t comm)"""
@_t.c_function
def pncclCommGetAsyncError(comm: _t.PointerTo[struct_ncclComm], asyncError: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
@_t.c_function
def pncclCommGetUniqueId(comm: _t.PointerTo[struct_ncclComm], uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t pncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
@_t.c_function
def pncclCommGrow(comm: _t.PointerTo[struct_ncclComm], nRanks: int | _t.Scalar, uniqueId: _t.PointerTo[struct_ncclUniqueId], rank: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def pncclCommInitAll(comm: _t.PointerTo[_c._Pointer[struct_ncclComm]], ndev: int | _t.Scalar, devlist: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
@_t.c_function
def pncclCommInitRank(comm: _t.PointerTo[_c._Pointer[struct_ncclComm]], nranks: int | _t.Scalar, commId: struct_ncclUniqueId, rank: int | _t.Scalar, /) -> int:
    """ncclResult_t pncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
@_t.c_function
def pncclCommInitRankConfig(comm: _t.PointerTo[_c._Pointer[struct_ncclComm]], nranks: int | _t.Scalar, commId: struct_ncclUniqueId, rank: int | _t.Scalar, config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
@_t.c_function
def pncclCommInitRankScalable(newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], nranks: int | _t.Scalar, myrank: int | _t.Scalar, nId: int | _t.Scalar, commIds: _t.PointerTo[struct_ncclUniqueId], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
@_t.c_function
def pncclCommMemStats(comm: _t.PointerTo[struct_ncclComm], stat: int | _t.Scalar, value: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
@_t.c_function
def pncclCommRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: int | _t.Scalar, handle: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t pncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
@_t.c_function
def pncclCommResume(comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclCommResume(ncclComm_t comm)"""
@_t.c_function
def pncclCommRevoke(comm: _t.PointerTo[struct_ncclComm], revokeFlags: int | _t.Scalar, /) -> int:
    """ncclResult_t pncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
@_t.c_function
def pncclCommShrink(comm: _t.PointerTo[struct_ncclComm], excludeRanksList: _t.PointerToLike[_c._SimpleCData[int]], excludeRanksCount: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], config: _t.PointerTo[struct_ncclConfig_v23000], shrinkFlags: int | _t.Scalar, /) -> int:
    """ncclResult_t pncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
@_t.c_function
def pncclCommSplit(comm: _t.PointerTo[struct_ncclComm], color: int | _t.Scalar, key: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[struct_ncclComm]], config: _t.PointerTo[struct_ncclConfig_v23000], /) -> int:
    """ncclResult_t pncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
@_t.c_function
def pncclCommSuspend(comm: _t.PointerTo[struct_ncclComm], flags: int | _t.Scalar, /) -> int:
    """ncclResult_t pncclCommSuspend(ncclComm_t comm, int flags)"""
@_t.c_function
def pncclCommUserRank(comm: _t.PointerTo[struct_ncclComm], rank: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclCommUserRank(const ncclComm_t comm, int* rank)"""
@_t.c_function
def pncclCommWindowDeregister(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], /) -> int:
    """ncclResult_t pncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
@_t.c_function
def pncclCommWindowRegister(comm: _t.PointerTo[struct_ncclComm], buff: _t.VoidPointer, size: int | _t.Scalar, win: _t.PointerTo[_c._Pointer[struct_ncclWindow_vidmem]], winFlags: int | _t.Scalar, /) -> int:
    """ncclResult_t pncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
@_t.c_function
def pncclGather(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
    """const char* pncclGetErrorString(ncclResult_t result)"""
@_t.c_function
def pncclGetLastError(comm: _t.PointerTo[struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
    """const char* pncclGetLastError(ncclComm_t comm)"""
@_t.c_function
def pncclGetUniqueId(uniqueId: _t.PointerTo[struct_ncclUniqueId], /) -> int:
    """ncclResult_t pncclGetUniqueId(ncclUniqueId* uniqueId)"""
@_t.c_function
def pncclGetVersion(version: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclGetVersion(int* version)"""
@_t.c_function
def pncclGroupEnd() -> int:
    """ncclResult_t pncclGroupEnd(void)"""
@_t.c_function
def pncclGroupSimulateEnd(simInfo: _t.PointerTo[struct_ncclSimInfo_v22200], /) -> int:
    """ncclResult_t pncclGroupSimulateEnd(ncclSimInfo_t* simInfo)"""
@_t.c_function
def pncclGroupStart() -> int:
    """ncclResult_t pncclGroupStart(void)"""
@_t.c_function
def pncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p], size: int | _t.Scalar, /) -> int:
    """ncclResult_t pncclMemAlloc(void** ptr, size_t size)"""
@_t.c_function
def pncclMemFree(ptr: _t.VoidPointer, /) -> int:
    """ncclResult_t pncclMemFree(void* ptr)"""
@_t.c_function
def pncclParamBind(out: _t.PointerTo[_c._Pointer[struct_ncclParamHandle]], key: _t.CharPointer, /) -> int:
    """ncclResult_t pncclParamBind(ncclParamHandle_t* out, const char* key)"""
@_t.c_function
def pncclParamDumpAll() -> None:
    """void pncclParamDumpAll(void)"""
@_t.c_function
def pncclParamGet(h: _t.PointerTo[struct_ncclParamHandle], out: _t.VoidPointer, maxLen: int | _t.Scalar, len: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
@_t.c_function
def pncclParamGetAllParameterKeys(table: _t.PointerTo[_c._Pointer[_c._Pointer[_c.c_char]]], tableLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
@_t.c_function
def pncclParamGetI16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
@_t.c_function
def pncclParamGetI32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
@_t.c_function
def pncclParamGetI64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
@_t.c_function
def pncclParamGetI8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
@_t.c_function
def pncclParamGetParameter(key: _t.CharPointer, value: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], valueLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
@_t.c_function
def pncclParamGetStr(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]], /) -> int:
    """ncclResult_t pncclParamGetStr(ncclParamHandle_t h, const char** out)"""
@_t.c_function
def pncclParamGetU16(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
@_t.c_function
def pncclParamGetU32(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
@_t.c_function
def pncclParamGetU64(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
@_t.c_function
def pncclParamGetU8(h: _t.PointerTo[struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
    """ncclResult_t pncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
@_t.c_function
def pncclPutSignal(localbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, peerWin: _t.PointerTo[struct_ncclWindow_vidmem], peerWinOffset: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclRecv(recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclRedOpCreatePreMulSum(op: _t.PointerToLike[_c._SimpleCData[int]], scalar: _t.VoidPointer, datatype: int | _t.Scalar, residence: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
@_t.c_function
def pncclRedOpDestroy(op: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], /) -> int:
    """ncclResult_t pncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
@_t.c_function
def pncclReduce(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclReduceScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, recvcount: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclScatter(sendbuff: _t.VoidPointer, recvbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclSend(sendbuff: _t.VoidPointer, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclSignal(peer: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclSignal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclWaitSignal(nDesc: int | _t.Scalar, signalDescs: _t.PointerTo[struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[struct_ncclComm], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """ncclResult_t pncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
@_t.c_function
def pncclWinGetUserPtr(comm: _t.PointerTo[struct_ncclComm], win: _t.PointerTo[struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p], /) -> int:
    """ncclResult_t pncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUstream_st as struct_CUstream_st
class struct_ncclComm(_t.Structure):
    def __init__(self) -> None: ...
class struct_ncclConfig_v23000(_t.Structure):
    size: _t.Field[int, int | _t.Scalar]
    magic: _t.Field[int, int | _t.Scalar]
    version: _t.Field[int, int | _t.Scalar]
    blocking: _t.Field[int, int | _t.Scalar]
    cgaClusterSize: _t.Field[int, int | _t.Scalar]
    minCTAs: _t.Field[int, int | _t.Scalar]
    maxCTAs: _t.Field[int, int | _t.Scalar]
    netName: _t.Field[_c._Pointer[_c.c_char], _t.PointerField]
    splitShare: _t.Field[int, int | _t.Scalar]
    trafficClass: _t.Field[int, int | _t.Scalar]
    commName: _t.Field[_c._Pointer[_c.c_char], _t.PointerField]
    collnetEnable: _t.Field[int, int | _t.Scalar]
    CTAPolicy: _t.Field[int, int | _t.Scalar]
    shrinkShare: _t.Field[int, int | _t.Scalar]
    nvlsCTAs: _t.Field[int, int | _t.Scalar]
    nChannelsPerNetPeer: _t.Field[int, int | _t.Scalar]
    nvlinkCentricSched: _t.Field[int, int | _t.Scalar]
    graphUsageMode: _t.Field[int, int | _t.Scalar]
    numRmaCtx: _t.Field[int, int | _t.Scalar]
    maxP2pPeers: _t.Field[int, int | _t.Scalar]
    graphStreamOrdering: _t.Field[int, int | _t.Scalar]
    def __init__(self, size: int | _t.Scalar = ..., magic: int | _t.Scalar = ..., version: int | _t.Scalar = ..., blocking: int | _t.Scalar = ..., cgaClusterSize: int | _t.Scalar = ..., minCTAs: int | _t.Scalar = ..., maxCTAs: int | _t.Scalar = ..., netName: _t.PointerField = ..., splitShare: int | _t.Scalar = ..., trafficClass: int | _t.Scalar = ..., commName: _t.PointerField = ..., collnetEnable: int | _t.Scalar = ..., CTAPolicy: int | _t.Scalar = ..., shrinkShare: int | _t.Scalar = ..., nvlsCTAs: int | _t.Scalar = ..., nChannelsPerNetPeer: int | _t.Scalar = ..., nvlinkCentricSched: int | _t.Scalar = ..., graphUsageMode: int | _t.Scalar = ..., numRmaCtx: int | _t.Scalar = ..., maxP2pPeers: int | _t.Scalar = ..., graphStreamOrdering: int | _t.Scalar = ...) -> None: ...
class struct_ncclParamHandle(_t.Structure):
    def __init__(self) -> None: ...
class struct_ncclSimInfo_v22200(_t.Structure):
    size: _t.Field[int, int | _t.Scalar]
    magic: _t.Field[int, int | _t.Scalar]
    version: _t.Field[int, int | _t.Scalar]
    estimatedTime: _t.Field[float, float | _t.Scalar]
    def __init__(self, size: int | _t.Scalar = ..., magic: int | _t.Scalar = ..., version: int | _t.Scalar = ..., estimatedTime: float | _t.Scalar = ...) -> None: ...
class struct_ncclUniqueId(_t.Structure):
    internal: _t.Field[_t.Bytes, _t.Bytes]
    def __init__(self, internal: _t.Bytes = ...) -> None: ...
class struct_ncclWaitSignalDesc_t(_t.Structure):
    opCnt: _t.Field[int, int | _t.Scalar]
    peer: _t.Field[int, int | _t.Scalar]
    sigIdx: _t.Field[int, int | _t.Scalar]
    ctx: _t.Field[int, int | _t.Scalar]
    def __init__(self, opCnt: int | _t.Scalar = ..., peer: int | _t.Scalar = ..., sigIdx: int | _t.Scalar = ..., ctx: int | _t.Scalar = ...) -> None: ...
class struct_ncclWindow_vidmem(_t.Structure):
    def __init__(self) -> None: ...
uint16_t: _t.TypeAlias = _c.c_uint16
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64
uint8_t: _t.TypeAlias = _c.c_uint8

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    NCCL_API_MAGIC: int
    NCCL_COMM_NULL: int
    NCCL_CONFIG_INITIALIZER = staticmethod(_raw.NCCL_CONFIG_INITIALIZER)
    NCCL_CONFIG_UNDEF_INT: int
    NCCL_CONFIG_UNDEF_PTR: int
    NCCL_CTA_POLICY_DEFAULT: int
    NCCL_CTA_POLICY_EFFICIENCY: int
    NCCL_CTA_POLICY_ZERO: int
    NCCL_MAJOR: int
    NCCL_MINOR: int
    NCCL_PATCH: int
    NCCL_REVOKE_DEFAULT: int
    NCCL_SHRINK_ABORT: int
    NCCL_SHRINK_DEFAULT: int
    NCCL_SIM_INFO_INITIALIZER = staticmethod(_raw.NCCL_SIM_INFO_INITIALIZER)
    NCCL_SPLIT_NOCOLOR: int
    NCCL_SUFFIX: str
    NCCL_SUSPEND_MEM: int
    NCCL_UNDEF_FLOAT: float
    NCCL_UNIQUE_ID_BYTES: int
    NCCL_VERSION_CODE: int
    NCCL_WIN_COLL_SYMMETRIC: int
    NCCL_WIN_DEFAULT: int
    NCCL_WIN_REQUIRED_ALIGNMENT: int
    NCCL_WIN_STRICT_ORDERING: int
    cudaStream_t = _raw.cudaStream_t
    int16_t = _raw.int16_t
    int32_t = _raw.int32_t
    int64_t = _raw.int64_t
    int8_t = _raw.int8_t
    @staticmethod
    def ncclAllGather(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, sendcount: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclAllReduce(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclAlltoAll(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    ncclAvg: int
    @staticmethod
    def ncclBcast(buff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    ncclBfloat16: int
    @staticmethod
    def ncclBroadcast(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    ncclChar: int
    @staticmethod
    def ncclCommAbort(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommAbort(ncclComm_t comm)"""
    @staticmethod
    def ncclCommCount(comm: _t.PointerTo[_raw.struct_ncclComm], count: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclCommCount(const ncclComm_t comm, int* count)"""
    @staticmethod
    def ncclCommCuDevice(comm: _t.PointerTo[_raw.struct_ncclComm], device: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclCommCuDevice(const ncclComm_t comm, int* device)"""
    @staticmethod
    def ncclCommDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], handle: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, /) -> int:
        """ncclResult_t ncclCommDeregister(const ncclComm_t comm, void* handle)"""
    @staticmethod
    def ncclCommDestroy(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommDestroy(ncclComm_t comm)"""
    @staticmethod
    def ncclCommFinalize(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommFinalize(ncclComm_t comm)"""
    @staticmethod
    def ncclCommGetAsyncError(comm: _t.PointerTo[_raw.struct_ncclComm], asyncError: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
    @staticmethod
    def ncclCommGetUniqueId(comm: _t.PointerTo[_raw.struct_ncclComm], uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t ncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
    @staticmethod
    def ncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: int | _t.Scalar, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId], rank: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @staticmethod
    def ncclCommInitAll(comm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], ndev: int | _t.Scalar, devlist: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
    @staticmethod
    def ncclCommInitRank(comm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], nranks: int | _t.Scalar, commId: _raw.struct_ncclUniqueId, rank: int | _t.Scalar, /) -> int:
        """ncclResult_t ncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
    @staticmethod
    def ncclCommInitRankConfig(comm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], nranks: int | _t.Scalar, commId: _raw.struct_ncclUniqueId, rank: int | _t.Scalar, config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
    @staticmethod
    def ncclCommInitRankScalable(newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], nranks: int | _t.Scalar, myrank: int | _t.Scalar, nId: int | _t.Scalar, commIds: _t.PointerTo[_raw.struct_ncclUniqueId], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
    ncclCommMemStat_t = _raw.ncclCommMemStat_t
    ncclCommMemStat_t__enumvalues: dict[int, str]
    @staticmethod
    def ncclCommMemStats(comm: _t.PointerTo[_raw.struct_ncclComm], stat: int | _t.Scalar, value: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
    @staticmethod
    def ncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, size: int | _t.Scalar, handle: _t.PointerTo[_c.c_void_p], /) -> int:
        """ncclResult_t ncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
    @staticmethod
    def ncclCommResume(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclCommResume(ncclComm_t comm)"""
    @staticmethod
    def ncclCommRevoke(comm: _t.PointerTo[_raw.struct_ncclComm], revokeFlags: int | _t.Scalar, /) -> int:
        """ncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
    @staticmethod
    def ncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.PointerToLike[_c._SimpleCData[int]], excludeRanksCount: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], shrinkFlags: int | _t.Scalar, /) -> int:
        """ncclResult_t ncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
    @staticmethod
    def ncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: int | _t.Scalar, key: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @staticmethod
    def ncclCommSuspend(comm: _t.PointerTo[_raw.struct_ncclComm], flags: int | _t.Scalar, /) -> int:
        """ncclResult_t ncclCommSuspend(ncclComm_t comm, int flags)"""
    @staticmethod
    def ncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclCommUserRank(const ncclComm_t comm, int* rank)"""
    @staticmethod
    def ncclCommWindowDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], /) -> int:
        """ncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
    @staticmethod
    def ncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, size: int | _t.Scalar, win: _t.PointerTo[_c._Pointer[_raw.struct_ncclWindow_vidmem]], winFlags: int | _t.Scalar, /) -> int:
        """ncclResult_t ncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
    ncclComm_t = _raw.ncclComm_t
    ncclConfig_t = _raw.ncclConfig_t
    ncclDataType_t = _raw.ncclDataType_t
    ncclDataType_t__enumvalues: dict[int, str]
    ncclDouble: int
    ncclFloat: int
    ncclFloat16: int
    ncclFloat32: int
    ncclFloat64: int
    ncclFloat8e4m3: int
    ncclFloat8e5m2: int
    @staticmethod
    def ncclGather(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
        """const char* ncclGetErrorString(ncclResult_t result)"""
    @staticmethod
    def ncclGetLastError(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
        """const char* ncclGetLastError(ncclComm_t comm)"""
    @staticmethod
    def ncclGetUniqueId(uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t ncclGetUniqueId(ncclUniqueId* uniqueId)"""
    @staticmethod
    def ncclGetVersion(version: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclGetVersion(int* version)"""
    @staticmethod
    def ncclGroupEnd() -> int:
        """ncclResult_t ncclGroupEnd(void)"""
    @staticmethod
    def ncclGroupSimulateEnd(simInfo: _t.PointerTo[_raw.struct_ncclSimInfo_v22200], /) -> int:
        """ncclResult_t ncclGroupSimulateEnd(ncclSimInfo_t* simInfo)"""
    @staticmethod
    def ncclGroupStart() -> int:
        """ncclResult_t ncclGroupStart(void)"""
    ncclHalf: int
    ncclInProgress: int
    ncclInt: int
    ncclInt32: int
    ncclInt64: int
    ncclInt8: int
    ncclInternalError: int
    ncclInvalidArgument: int
    ncclInvalidUsage: int
    ncclMax: int
    ncclMaxRedOp: int
    @staticmethod
    def ncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p], size: int | _t.Scalar, /) -> int:
        """ncclResult_t ncclMemAlloc(void** ptr, size_t size)"""
    @staticmethod
    def ncclMemFree(ptr: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, /) -> int:
        """ncclResult_t ncclMemFree(void* ptr)"""
    ncclMin: int
    ncclNumOps: int
    ncclNumOps_dummy: int
    ncclNumResults: int
    ncclNumTypes: int
    @staticmethod
    def ncclParamBind(out: _t.PointerTo[_c._Pointer[_raw.struct_ncclParamHandle]], key: _t.CharPointer | str | _t.Buffer, /) -> int:
        """ncclResult_t ncclParamBind(ncclParamHandle_t* out, const char* key)"""
    @staticmethod
    def ncclParamDumpAll() -> None:
        """void ncclParamDumpAll(void)"""
    @staticmethod
    def ncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, maxLen: int | _t.Scalar, len: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
    @staticmethod
    def ncclParamGetAllParameterKeys(table: _t.PointerTo[_c._Pointer[_c._Pointer[_c.c_char]]], tableLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
    @staticmethod
    def ncclParamGetI16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
    @staticmethod
    def ncclParamGetI32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
    @staticmethod
    def ncclParamGetI64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
    @staticmethod
    def ncclParamGetI8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
    @staticmethod
    def ncclParamGetParameter(key: _t.CharPointer | str | _t.Buffer, value: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, valueLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
    @staticmethod
    def ncclParamGetStr(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, /) -> int:
        """ncclResult_t ncclParamGetStr(ncclParamHandle_t h, const char** out)"""
    @staticmethod
    def ncclParamGetU16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
    @staticmethod
    def ncclParamGetU32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
    @staticmethod
    def ncclParamGetU64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
    @staticmethod
    def ncclParamGetU8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t ncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
    ncclParamHandle_t = _raw.ncclParamHandle_t
    ncclProd: int
    @staticmethod
    def ncclPutSignal(localbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, peerWin: _t.PointerTo[_raw.struct_ncclWindow_vidmem], peerWinOffset: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclRecv(recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclRedOpCreatePreMulSum(op: _t.PointerToLike[_c._SimpleCData[int]], scalar: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, datatype: int | _t.Scalar, residence: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
    @staticmethod
    def ncclRedOpDestroy(op: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t ncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
    ncclRedOp_dummy_t = _raw.ncclRedOp_dummy_t
    ncclRedOp_dummy_t__enumvalues: dict[int, str]
    ncclRedOp_t = _raw.ncclRedOp_t
    ncclRedOp_t__enumvalues: dict[int, str]
    @staticmethod
    def ncclReduce(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclReduceScatter(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvcount: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    ncclRemoteError: int
    ncclResult_t = _raw.ncclResult_t
    ncclResult_t__enumvalues: dict[int, str]
    ncclScalarDevice: int
    ncclScalarHostImmediate: int
    ncclScalarResidence_t = _raw.ncclScalarResidence_t
    ncclScalarResidence_t__enumvalues: dict[int, str]
    @staticmethod
    def ncclScatter(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclSend(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def ncclSignal(peer: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclSignal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    ncclSimInfo_t = _raw.ncclSimInfo_t
    ncclStatGpuMemPersist: int
    ncclStatGpuMemSuspend: int
    ncclStatGpuMemSuspended: int
    ncclStatGpuMemTotal: int
    ncclSuccess: int
    ncclSum: int
    ncclSystemError: int
    ncclTimeout: int
    ncclUint32: int
    ncclUint64: int
    ncclUint8: int
    ncclUnhandledCudaError: int
    ncclUniqueId = _raw.ncclUniqueId
    @staticmethod
    def ncclWaitSignal(nDesc: int | _t.Scalar, signalDescs: _t.PointerTo[_raw.struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t ncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
    ncclWaitSignalDesc_t = _raw.ncclWaitSignalDesc_t
    @staticmethod
    def ncclWinGetUserPtr(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p], /) -> int:
        """ncclResult_t ncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
    ncclWindow_t = _raw.ncclWindow_t
    @staticmethod
    def pncclAllGather(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, sendcount: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllGather(const void* sendbuff, void* recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclAllReduce(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclAllReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclAlltoAll(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclAlltoAll(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclBcast(buff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclBcast(void* buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclBroadcast(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclBroadcast(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclCommAbort(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommAbort(ncclComm_t comm)"""
    @staticmethod
    def pncclCommCount(comm: _t.PointerTo[_raw.struct_ncclComm], count: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclCommCount(const ncclComm_t comm, int* count)"""
    @staticmethod
    def pncclCommCuDevice(comm: _t.PointerTo[_raw.struct_ncclComm], device: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclCommCuDevice(const ncclComm_t comm, int* device)"""
    @staticmethod
    def pncclCommDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], handle: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, /) -> int:
        """ncclResult_t pncclCommDeregister(const ncclComm_t comm, void* handle)"""
    @staticmethod
    def pncclCommDestroy(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommDestroy(ncclComm_t comm)"""
    @staticmethod
    def pncclCommFinalize(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommFinalize(ncclComm_t comm)"""
    @staticmethod
    def pncclCommGetAsyncError(comm: _t.PointerTo[_raw.struct_ncclComm], asyncError: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclCommGetAsyncError(ncclComm_t comm, ncclResult_t* asyncError)"""
    @staticmethod
    def pncclCommGetUniqueId(comm: _t.PointerTo[_raw.struct_ncclComm], uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t pncclCommGetUniqueId(ncclComm_t comm, ncclUniqueId* uniqueId)"""
    @staticmethod
    def pncclCommGrow(comm: _t.PointerTo[_raw.struct_ncclComm], nRanks: int | _t.Scalar, uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId], rank: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommGrow(ncclComm_t comm, int nRanks, const ncclUniqueId* uniqueId, int rank, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @staticmethod
    def pncclCommInitAll(comm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], ndev: int | _t.Scalar, devlist: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclCommInitAll(ncclComm_t* comm, int ndev, const int* devlist)"""
    @staticmethod
    def pncclCommInitRank(comm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], nranks: int | _t.Scalar, commId: _raw.struct_ncclUniqueId, rank: int | _t.Scalar, /) -> int:
        """ncclResult_t pncclCommInitRank(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank)"""
    @staticmethod
    def pncclCommInitRankConfig(comm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], nranks: int | _t.Scalar, commId: _raw.struct_ncclUniqueId, rank: int | _t.Scalar, config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommInitRankConfig(ncclComm_t* comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t* config)"""
    @staticmethod
    def pncclCommInitRankScalable(newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], nranks: int | _t.Scalar, myrank: int | _t.Scalar, nId: int | _t.Scalar, commIds: _t.PointerTo[_raw.struct_ncclUniqueId], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommInitRankScalable(ncclComm_t* newcomm, int nranks, int myrank, int nId, ncclUniqueId* commIds, ncclConfig_t* config)"""
    @staticmethod
    def pncclCommMemStats(comm: _t.PointerTo[_raw.struct_ncclComm], stat: int | _t.Scalar, value: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclCommMemStats(ncclComm_t comm, ncclCommMemStat_t stat, uint64_t* value)"""
    @staticmethod
    def pncclCommRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, size: int | _t.Scalar, handle: _t.PointerTo[_c.c_void_p], /) -> int:
        """ncclResult_t pncclCommRegister(const ncclComm_t comm, void* buff, size_t size, void** handle)"""
    @staticmethod
    def pncclCommResume(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclCommResume(ncclComm_t comm)"""
    @staticmethod
    def pncclCommRevoke(comm: _t.PointerTo[_raw.struct_ncclComm], revokeFlags: int | _t.Scalar, /) -> int:
        """ncclResult_t pncclCommRevoke(ncclComm_t comm, int revokeFlags)"""
    @staticmethod
    def pncclCommShrink(comm: _t.PointerTo[_raw.struct_ncclComm], excludeRanksList: _t.PointerToLike[_c._SimpleCData[int]], excludeRanksCount: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], shrinkFlags: int | _t.Scalar, /) -> int:
        """ncclResult_t pncclCommShrink(ncclComm_t comm, int* excludeRanksList, int excludeRanksCount, ncclComm_t* newcomm, ncclConfig_t* config, int shrinkFlags)"""
    @staticmethod
    def pncclCommSplit(comm: _t.PointerTo[_raw.struct_ncclComm], color: int | _t.Scalar, key: int | _t.Scalar, newcomm: _t.PointerTo[_c._Pointer[_raw.struct_ncclComm]], config: _t.PointerTo[_raw.struct_ncclConfig_v23000], /) -> int:
        """ncclResult_t pncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t* newcomm, ncclConfig_t* config)"""
    @staticmethod
    def pncclCommSuspend(comm: _t.PointerTo[_raw.struct_ncclComm], flags: int | _t.Scalar, /) -> int:
        """ncclResult_t pncclCommSuspend(ncclComm_t comm, int flags)"""
    @staticmethod
    def pncclCommUserRank(comm: _t.PointerTo[_raw.struct_ncclComm], rank: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclCommUserRank(const ncclComm_t comm, int* rank)"""
    @staticmethod
    def pncclCommWindowDeregister(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], /) -> int:
        """ncclResult_t pncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)"""
    @staticmethod
    def pncclCommWindowRegister(comm: _t.PointerTo[_raw.struct_ncclComm], buff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, size: int | _t.Scalar, win: _t.PointerTo[_c._Pointer[_raw.struct_ncclWindow_vidmem]], winFlags: int | _t.Scalar, /) -> int:
        """ncclResult_t pncclCommWindowRegister(ncclComm_t comm, void* buff, size_t size, ncclWindow_t* win, int winFlags)"""
    @staticmethod
    def pncclGather(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclGather(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclGetErrorString(result: int | _t.Scalar, /) -> _c._Pointer[_c.c_char]:
        """const char* pncclGetErrorString(ncclResult_t result)"""
    @staticmethod
    def pncclGetLastError(comm: _t.PointerTo[_raw.struct_ncclComm], /) -> _c._Pointer[_c.c_char]:
        """const char* pncclGetLastError(ncclComm_t comm)"""
    @staticmethod
    def pncclGetUniqueId(uniqueId: _t.PointerTo[_raw.struct_ncclUniqueId], /) -> int:
        """ncclResult_t pncclGetUniqueId(ncclUniqueId* uniqueId)"""
    @staticmethod
    def pncclGetVersion(version: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclGetVersion(int* version)"""
    @staticmethod
    def pncclGroupEnd() -> int:
        """ncclResult_t pncclGroupEnd(void)"""
    @staticmethod
    def pncclGroupSimulateEnd(simInfo: _t.PointerTo[_raw.struct_ncclSimInfo_v22200], /) -> int:
        """ncclResult_t pncclGroupSimulateEnd(ncclSimInfo_t* simInfo)"""
    @staticmethod
    def pncclGroupStart() -> int:
        """ncclResult_t pncclGroupStart(void)"""
    @staticmethod
    def pncclMemAlloc(ptr: _t.PointerTo[_c.c_void_p], size: int | _t.Scalar, /) -> int:
        """ncclResult_t pncclMemAlloc(void** ptr, size_t size)"""
    @staticmethod
    def pncclMemFree(ptr: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, /) -> int:
        """ncclResult_t pncclMemFree(void* ptr)"""
    @staticmethod
    def pncclParamBind(out: _t.PointerTo[_c._Pointer[_raw.struct_ncclParamHandle]], key: _t.CharPointer | str | _t.Buffer, /) -> int:
        """ncclResult_t pncclParamBind(ncclParamHandle_t* out, const char* key)"""
    @staticmethod
    def pncclParamDumpAll() -> None:
        """void pncclParamDumpAll(void)"""
    @staticmethod
    def pncclParamGet(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, maxLen: int | _t.Scalar, len: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGet(ncclParamHandle_t h, void* out, int maxLen, int* len)"""
    @staticmethod
    def pncclParamGetAllParameterKeys(table: _t.PointerTo[_c._Pointer[_c._Pointer[_c.c_char]]], tableLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetAllParameterKeys(const char*** table, int* tableLen)"""
    @staticmethod
    def pncclParamGetI16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetI16(ncclParamHandle_t h, int16_t* out)"""
    @staticmethod
    def pncclParamGetI32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetI32(ncclParamHandle_t h, int32_t* out)"""
    @staticmethod
    def pncclParamGetI64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetI64(ncclParamHandle_t h, int64_t* out)"""
    @staticmethod
    def pncclParamGetI8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetI8(ncclParamHandle_t h, int8_t* out)"""
    @staticmethod
    def pncclParamGetParameter(key: _t.CharPointer | str | _t.Buffer, value: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, valueLen: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetParameter(const char* key, const char** value, int* valueLen)"""
    @staticmethod
    def pncclParamGetStr(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._Pointer[_Any] | _c.Array[_Any]] | _t.Strings, /) -> int:
        """ncclResult_t pncclParamGetStr(ncclParamHandle_t h, const char** out)"""
    @staticmethod
    def pncclParamGetU16(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetU16(ncclParamHandle_t h, uint16_t* out)"""
    @staticmethod
    def pncclParamGetU32(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetU32(ncclParamHandle_t h, uint32_t* out)"""
    @staticmethod
    def pncclParamGetU64(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetU64(ncclParamHandle_t h, uint64_t* out)"""
    @staticmethod
    def pncclParamGetU8(h: _t.PointerTo[_raw.struct_ncclParamHandle], out: _t.PointerToLike[_c._SimpleCData[int]], /) -> int:
        """ncclResult_t pncclParamGetU8(ncclParamHandle_t h, uint8_t* out)"""
    @staticmethod
    def pncclPutSignal(localbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, peerWin: _t.PointerTo[_raw.struct_ncclWindow_vidmem], peerWinOffset: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclPutSignal(const void* localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclRecv(recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclRecv(void* recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclRedOpCreatePreMulSum(op: _t.PointerToLike[_c._SimpleCData[int]], scalar: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, datatype: int | _t.Scalar, residence: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclRedOpCreatePreMulSum(ncclRedOp_t* op, void* scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)"""
    @staticmethod
    def pncclRedOpDestroy(op: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], /) -> int:
        """ncclResult_t pncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)"""
    @staticmethod
    def pncclReduce(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclReduce(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclReduceScatter(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvcount: int | _t.Scalar, datatype: int | _t.Scalar, op: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclReduceScatter(const void* sendbuff, void* recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclScatter(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, recvbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, root: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclScatter(const void* sendbuff, void* recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclSend(sendbuff: _t.VoidPointer | _t.Buffer | _t.DeviceMemory, count: int | _t.Scalar, datatype: int | _t.Scalar, peer: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclSend(const void* sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclSignal(peer: int | _t.Scalar, sigIdx: int | _t.Scalar, ctx: int | _t.Scalar, flags: int | _t.Scalar, comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclSignal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclWaitSignal(nDesc: int | _t.Scalar, signalDescs: _t.PointerTo[_raw.struct_ncclWaitSignalDesc_t], comm: _t.PointerTo[_raw.struct_ncclComm], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """ncclResult_t pncclWaitSignal(int nDesc, ncclWaitSignalDesc_t* signalDescs, ncclComm_t comm, cudaStream_t stream)"""
    @staticmethod
    def pncclWinGetUserPtr(comm: _t.PointerTo[_raw.struct_ncclComm], win: _t.PointerTo[_raw.struct_ncclWindow_vidmem], outUserPtr: _t.PointerTo[_c.c_void_p], /) -> int:
        """ncclResult_t pncclWinGetUserPtr(ncclComm_t comm, ncclWindow_t win, void** outUserPtr)"""
    size_t = _raw.size_t
    struct_CUstream_st = _raw.struct_CUstream_st
    struct_ncclComm = _raw.struct_ncclComm
    struct_ncclConfig_v23000 = _raw.struct_ncclConfig_v23000
    struct_ncclParamHandle = _raw.struct_ncclParamHandle
    struct_ncclSimInfo_v22200 = _raw.struct_ncclSimInfo_v22200
    struct_ncclUniqueId = _raw.struct_ncclUniqueId
    struct_ncclWaitSignalDesc_t = _raw.struct_ncclWaitSignalDesc_t
    struct_ncclWindow_vidmem = _raw.struct_ncclWindow_vidmem
    uint16_t = _raw.uint16_t
    uint32_t = _raw.uint32_t
    uint64_t = _raw.uint64_t
    uint8_t = _raw.uint8_t
